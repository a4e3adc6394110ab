// A database in a worker, so that the page answers while a query runs.
import type { Database } from '@sqlite.org/sqlite-wasm';
import { expose, transfer } from 'comlink';
import { SCHEMA, SCHEMA_VERSION } from '../schema';
import { runConsole } from './console';
import { addFile, type FileToAdd } from './files';
import { addLoad, type Progress } from './loads';
import { type Bind, openDatabase, rowsOf, sqlite3, start } from './sqlite';
import { upgrade } from './upgrade';

let db: Database;
let stampOfSnapshot = '';

const stamp = () => `${db.changes(true)} ${db.selectValue('PRAGMA schema_version') as number}`;

function serialize(schema: string) {
  const bytes = sqlite3.capi.sqlite3_js_db_export(db, schema);
  return transfer(bytes, [bytes.buffer]);
}

const api = {
  /** Starts from a snapshot, or else with empty tables. */
  async open(snapshot?: Uint8Array) {
    await start();
    db = snapshot ? openDatabase(snapshot) : openDatabase().exec(SCHEMA);
    stampOfSnapshot = stamp();
    if (db.selectValue('PRAGMA user_version') !== SCHEMA_VERSION) upgrade(db);
  },

  removeEverything() {
    db.close();
    db = openDatabase().exec(SCHEMA);
    stampOfSnapshot = '';
  },

  /** Null if nothing has changed since the last one. */
  snapshot() {
    if (stampOfSnapshot === stamp()) return null;
    const bytes = serialize('main');
    stampOfSnapshot = stamp();
    return bytes;
  },

  select: (sql: string, bind?: Bind) => db.selectObjects(sql, bind),
  runConsole: (sql: string) => runConsole(db, sql),
  addFile: (file: FileToAdd, progress: Progress) => addFile(db, file, progress),

  /** Adds the rows of some queries, such as those of queries.ts, as one load. */
  addRows(name: string, queries: string[], bind: Bind, progress: Progress) {
    function* rows() {
      for (const sql of queries) yield* rowsOf(db, sql, bind);
    }
    return addLoad(db, name, rows(), progress);
  },

  /** The ratings of the first boards: as many as take so long, and at least one. */
  rate(boards: string[], milliseconds: number) {
    const [ratings, end] = [[] as number[], performance.now() + milliseconds];
    const query = db.prepare('SELECT sudoku_rating(?)');
    for (const board of boards) {
      query.reset().bind(board).step();
      ratings.push(query.get(0) as number);
      if (performance.now() > end) break;
    }
    query.finalize();
    return ratings;
  },

  /** A SQLite file whose one table, `bank`, has the rows of a query. */
  saveAsDatabase(query: string) {
    db.exec("ATTACH ':memory:' AS saved");
    try {
      db.exec(`CREATE TABLE saved.bank AS ${query}`);
      return serialize('saved');
    } finally {
      db.exec('DETACH saved');
    }
  },
};

export type Api = typeof api;
expose(api);

// If SQLite's module cannot be downloaded, its loader rejects a promise that nobody awaits.
addEventListener('unhandledrejection', (event) => reportError(event.reason));
