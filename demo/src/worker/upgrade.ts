// Brings a database that release 0.4.0 stored up to today's schema.
import type { Database } from '@sqlite.org/sqlite-wasm';
import { AROUND_BOARDS, BOARDS } from '../schema';
import { quoted, sqlite3 } from './sqlite';

const KEPT = 'id, source, line, board, solution, rating, load';

/** A board's undo steps are kept under its id, so the id of a removed one must not come back. */
const REBUILD = `
CREATE TEMP TABLE old_boards AS SELECT ${KEPT} FROM boards;
CREATE TEMP TABLE old_sequence AS SELECT * FROM main.sqlite_sequence WHERE name = 'boards';
DROP VIEW bank; DROP VIEW audit; DROP TABLE boards;
${BOARDS}
INSERT INTO main.sqlite_sequence SELECT * FROM old_sequence;
INSERT INTO boards(${KEPT}) SELECT * FROM old_boards;
${AROUND_BOARDS}
INSERT INTO boards(source, line, board, solution, load, rules)
  SELECT 'generated', row_number() OVER (PARTITION BY load ORDER BY id), board, solution, load, rules
  FROM grids ORDER BY id;
DROP TABLE grids; DROP TABLE old_boards; DROP TABLE old_sequence;`;

/** The user's tables that have a STORED column, each with a column that can be set. */
const WITH_STORED = `SELECT t.name AS name, min(iif(c.hidden, NULL, c.name)) AS ordinary
FROM sqlite_schema AS t, pragma_table_xinfo(t.name) AS c
WHERE t.rootpage AND t.type = 'table' AND t.name <> 'boards' GROUP BY t.name HAVING max(c.hidden) = 3`;

/** The changelog's step, for what was made in the console. It changes no value of the user's. */
function refreshResults(db: Database) {
  const { capi } = sqlite3;
  const allowTriggers = (on: number) =>
    capi.sqlite3_db_config(db, capi.SQLITE_DBCONFIG_ENABLE_TRIGGER, on, 0);
  allowTriggers(0);
  db.exec('PRAGMA ignore_check_constraints = ON; REINDEX');
  for (const { name, ordinary } of db.selectObjects(WITH_STORED)) {
    const column = quoted(ordinary as string);
    db.exec(`UPDATE ${quoted(name as string)} SET ${column} = ${column}`);
  }
  db.exec('PRAGMA ignore_check_constraints = OFF');
  allowTriggers(1);
}

export function upgrade(db: Database) {
  db.exec(REBUILD);
  refreshResults(db);
  db.exec('VACUUM');
}
