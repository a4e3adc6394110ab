// Adds some boards as one load, which can be removed again.
import type { Database, PreparedStatement, SqlValue } from '@sqlite.org/sqlite-wasm';
import { causeOf } from '../causes';
import { sqlite3, whole } from './sqlite';

/** A source, a line, a board, its solution, its rules and a note. */
export type Row = SqlValue[];

export type Progress = (added: number) => unknown;

const INSERT = `INSERT INTO boards(load, source, line, board, solution, rules, note)
VALUES (?, ?, ?, ?, ?, ?, ?)`;

const MOMENT_MS = 100;

/** A board whose rules do not read is kept with its size alone, and the note has those rules. */
function addRow(insert: PreparedStatement, load: SqlValue, row: Row) {
  try {
    insert.bind([load, ...row]).stepReset();
  } catch (error) {
    if (!causeOf(error).startsWith('sudoku_')) throw error;
    sqlite3.capi.sqlite3_reset(insert); // its own reset() would throw the error again
    const rules = row[4] as string;
    const size = /\b([4-9]|1\d|2[0-5])x\1\b/.exec(rules)?.[0] ?? '9x9';
    const note = `${row[5] as string}. They are: ${rules}`;
    insert.bind([load, ...row.slice(0, 4), `${size} incomplete`, note]).stepReset();
  }
}

/** It pauses after each moment, so that the page's other queries get their turn. */
export const addLoad = (db: Database, name: string, rows: Iterable<Row>, progress: Progress) =>
  whole(db, async () => {
    const load = db.selectValue('INSERT INTO loads(name) VALUES (?) RETURNING load', [name])!;
    const insert = db.prepare(INSERT);
    let [added, paused] = [0, performance.now()];
    try {
      for (const row of rows) {
        addRow(insert, load, row);
        added++;
        if (performance.now() - paused < MOMENT_MS) continue;
        await progress(added);
        paused = performance.now();
      }
    } finally {
      insert.finalize();
    }
    if (added === 0) db.exec({ sql: 'DELETE FROM loads WHERE load = ?', bind: [load] });
    const wrong = db.selectValue(
      'SELECT count(*) FROM boards WHERE load = ? AND has_wrong_solution',
      [load],
    );
    return { added, wrong: wrong as number };
  });
