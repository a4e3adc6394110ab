// A database in a worker, so that the page answers while a query runs.
import type { Database } from '@sqlite.org/sqlite-wasm';
import { expose, transfer } from 'comlink';
import { SCHEMA } from '../schema';
import { runConsole } from './console';
import { addDatabase, addLoad, type Load, type Progress } from './loads';
import { type Bind, openDatabase, sqlite3, start } from './sqlite';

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
  addLoad: (load: Load, progress: Progress) => addLoad(db, load, progress),
  addDatabase: (name: string, bytes: Uint8Array, progress: Progress) =>
    addDatabase(db, name, bytes, progress),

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
