// Runs the user's SQL whole or not at all, and refuses what would break the page.
import type { Database, SqlValue } from '@sqlite.org/sqlite-wasm';
import { OWN_TABLES } from '../schema';
import { sqlite3, whole } from './sqlite';

export interface Result {
  columns: string[];
  rows: SqlValue[][];
  hasMore: boolean;
  changed: number | null; // null if no statement wrote rows of a table that was there
}

const MOST_ROWS = 500;

const REPORTING_PRAGMA = /^(table_|index_|foreign_key_|integrity_check|quick_check)/i;

/** The page's own schema, and any table that would hide one of the extension's or SQLite's. */
const OWN_SCHEMA = `SELECT json_group_array(sql) FROM sqlite_schema
  WHERE lower(tbl_name) IN ('${OWN_TABLES.join("', '")}')
    OR lower(name) IN (SELECT name FROM pragma_module_list UNION VALUES ('pragma_module_list'), ('json_each'))`;

type Name = string | 0;

/** Why an action is refused, if it is. The arguments are an authorizer's. */
function objection(action: number, first: Name, second: Name, schema: Name, trigger: Name) {
  const { capi } = sqlite3;
  if (action === capi.SQLITE_TRANSACTION || action === capi.SQLITE_SAVEPOINT)
    return 'each run is one transaction already, so leave out BEGIN, COMMIT, ROLLBACK and savepoints';
  if (action === capi.SQLITE_ATTACH || (action === capi.SQLITE_INSERT && schema === 'temp'))
    return 'only the main database is kept, so use an ordinary table, and no TEMP or ATTACH';
  if (action === capi.SQLITE_PRAGMA && second && !REPORTING_PRAGMA.test(first || ''))
    return `the page relies on SQLite's settings, so PRAGMA ${first} cannot be set`;
  const isOwnTrigger = /^boards_(added|edited)$/.test(trigger || '');
  if (action !== capi.SQLITE_UPDATE || first !== 'boards' || isOwnTrigger) return '';
  if (second === 'searched') return 'a status follows from its board';
  return second === 'rating' ? 'a rating follows from its board' : '';
}

function guarded<T>(db: Database, work: () => T) {
  const { capi } = sqlite3;
  let refusal = '';
  capi.sqlite3_set_authorizer(
    db,
    (_, ...action) => {
      refusal ||= objection(...action);
      return refusal ? capi.SQLITE_DENY : capi.SQLITE_OK;
    },
    0,
  );
  try {
    return work();
  } catch (cause) {
    throw refusal ? new Error(refusal, { cause }) : cause;
  } finally {
    capi.sqlite3_set_authorizer(db, () => capi.SQLITE_OK, 0);
  }
}

/** The first statement of a text, or null if only comments are left. */
function firstStatement(db: Database, sql: string) {
  try {
    return db.prepare(sql);
  } catch (error) {
    if (String(error).includes('empty SQL')) return null;
    throw error;
  }
}

const schemaVersion = (db: Database) => db.selectValue('PRAGMA schema_version');

/** Keeps the first rows of the last statement that has columns. `db.exec` would give the first's. */
function runStatements(db: Database, sql: string) {
  const result: Result = { columns: [], rows: [], hasMore: false, changed: null };
  for (let statement; (statement = firstStatement(db, sql));) {
    sql = sql.slice(sqlite3.capi.sqlite3_sql(statement).length);
    const [before, writes] = [db.changes(true), !sqlite3.capi.sqlite3_stmt_readonly(statement)];
    const schemaBefore = schemaVersion(db);
    try {
      const rows = [];
      while (rows.length <= MOST_ROWS && statement.step()) rows.push(statement.get([]));
      if (statement.columnCount > 0) {
        result.columns = statement.getColumnNames();
        result.rows = rows.slice(0, MOST_ROWS);
        result.hasMore = rows.length > MOST_ROWS;
      }
    } finally {
      statement.finalize();
    }
    // SQLite counts no rows for CREATE TABLE ... AS, and changes() is then an earlier statement's.
    if (writes && schemaVersion(db) === schemaBefore)
      result.changed = (result.changed ?? 0) + (db.changes(true) > before ? db.changes() : 0);
  }
  return result;
}

export const runConsole = (db: Database, sql: string) =>
  whole(db, () => {
    const before = db.selectValue(OWN_SCHEMA);
    const result = guarded(db, () => runStatements(db, sql));
    if (db.selectValue(OWN_SCHEMA) !== before) {
      throw new Error(
        `the page needs ${OWN_TABLES.join(', ')} and the sudoku_ tables as they are. Their rows may change, and so may tables of your own`,
      );
    }
    return result;
  });
