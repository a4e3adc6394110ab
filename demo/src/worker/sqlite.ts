// SQLite with the extension, and what the worker's parts need of it.
import init, { type Database } from '@sqlite.org/sqlite-wasm';
import { install } from 'sqlite-sudoku-wasm';

export type Bind = Record<string, string | number | bigint | Uint8Array | null>;

export let sqlite3: Awaited<ReturnType<typeof init>>;

export async function start() {
  sqlite3 = await init();
  await install(sqlite3);
}

/** A database in memory: empty, or with the bytes of a file. */
export function openDatabase(bytes?: Uint8Array) {
  const { capi, wasm, oo1 } = sqlite3;
  const db = new oo1.DB(':memory:');
  db.exec('PRAGMA trusted_schema = OFF');
  if (!bytes) return db;
  const pointer = wasm.allocFromTypedArray(bytes);
  const flags = capi.SQLITE_DESERIALIZE_FREEONCLOSE | capi.SQLITE_DESERIALIZE_RESIZEABLE;
  db.checkRc(capi.sqlite3_deserialize(db, 'main', pointer, bytes.length, bytes.length, flags));
  return db;
}

/** Does all of some work, or none. Some errors end the transaction by themselves. */
export async function whole<T>(db: Database, work: () => T | Promise<T>) {
  db.exec('BEGIN');
  try {
    const result = await work();
    db.exec('COMMIT');
    return result;
  } finally {
    if (!sqlite3.capi.sqlite3_get_autocommit(db)) db.exec('ROLLBACK');
  }
}

export const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;

/** A query's rows, one at a time. `bind` may have values that the query does not use. */
export function* rowsOf(db: Database, sql: string, bind: Bind) {
  const query = db.prepare(sql);
  try {
    for (const [name, value] of Object.entries(bind))
      if (query.getParamIndex(name)) query.bind({ [name]: value });
    while (query.step()) yield query.get([]);
  } finally {
    query.finalize();
  }
}
