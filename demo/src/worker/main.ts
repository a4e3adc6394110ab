// The database. It lives in a worker, so that the page answers while a query runs.
import init, { type BindingSpec, type Database, type SqlValue } from '@sqlite.org/sqlite-wasm';
import { expose, transfer } from 'comlink';
import { install } from 'sqlite-sudoku-wasm';
import { COLUMNS_CHECK, SCHEMA } from '../schema';

export interface Result {
  columns: string[];
  rows: SqlValue[][];
  hasMore: boolean;
}

const MOST_ROWS = 500;
const MOMENT_MS = 100;

let sqlite3: Awaited<ReturnType<typeof init>>;
let db: Database;

/** Makes a file's bytes the content of a schema. */
function deserialize(into: Database, schema: string, bytes: Uint8Array) {
  const { capi, wasm } = sqlite3;
  const pointer = wasm.allocFromTypedArray(bytes);
  const flags = capi.SQLITE_DESERIALIZE_FREEONCLOSE | capi.SQLITE_DESERIALIZE_RESIZEABLE;
  into.checkRc(capi.sqlite3_deserialize(into, schema, pointer, bytes.length, bytes.length, flags));
}

/** On a connection of its own: once attached, a damaged file could not even be detached. */
function checkDatabase(bytes: Uint8Array) {
  const apart = new sqlite3.oo1.DB(':memory:');
  try {
    deserialize(apart, 'main', bytes);
    apart.exec('SELECT count(*) FROM sqlite_schema');
  } finally {
    apart.close();
  }
}

function serialize(schema: string) {
  const bytes = sqlite3.capi.sqlite3_js_db_export(db, schema);
  return transfer(bytes, [bytes.buffer]);
}

function withAttached<T>(schema: string, work: () => T) {
  db.exec(`ATTACH ':memory:' AS ${schema}`);
  try {
    return work();
  } finally {
    db.exec(`DETACH ${schema}`);
  }
}

/** The first statement of a text, or null if only comments are left. */
function firstStatement(sql: string) {
  try {
    return db.prepare(sql);
  } catch (error) {
    if (String(error).includes('empty SQL')) return null;
    throw error;
  }
}

/** Runs the user's statements, and keeps the first rows of the last one that has columns.
 * `db.exec` would give the rows of the first. */
function runStatements(sql: string) {
  let result: Result = { columns: [], rows: [], hasMore: false };
  for (let statement; (statement = firstStatement(sql));) {
    sql = sql.slice(sqlite3.capi.sqlite3_sql(statement).length);
    try {
      const rows = [];
      while (rows.length <= MOST_ROWS && statement.step()) rows.push(statement.get([]));
      if (statement.columnCount === 0) continue;
      const hasMore = rows.length > MOST_ROWS;
      result = { columns: statement.getColumnNames(), rows: rows.slice(0, MOST_ROWS), hasMore };
    } finally {
      statement.finalize();
    }
  }
  return result;
}

const api = {
  /** Starts from a snapshot, or else empty. */
  async open(snapshot?: Uint8Array) {
    sqlite3 = await init();
    await install(sqlite3);
    db = new sqlite3.oo1.DB(':memory:');
    if (snapshot) deserialize(db, 'main', snapshot);
    else db.exec(SCHEMA);
    db.exec('PRAGMA trusted_schema = OFF');
  },

  snapshot: () => serialize('main'),

  select: (sql: string, bind?: BindingSpec) => db.selectObjects(sql, bind),

  /** Returns how many rows it changed. */
  change(sql: string, bind?: BindingSpec) {
    db.exec({ sql, bind });
    return db.changes();
  },

  /** Runs a statement on up to `most` rows, `step` at a time, but only for a moment. */
  changeSome(sql: string, bind: Record<string, SqlValue>, step: number, most: number) {
    const statement = db.prepare(sql);
    const end = performance.now() + MOMENT_MS;
    try {
      return db.transaction(() => {
        let done = 0;
        do {
          statement.bind({ ...bind, ':count': Math.min(step, most - done) }).stepReset();
          done += db.changes();
        } while (db.changes() > 0 && done < most && performance.now() < end);
        return done;
      });
    } finally {
      statement.finalize();
    }
  },

  /** Adds the boards of each table of a SQLite file that has a column named `board`. */
  addDatabase(name: string, bytes: Uint8Array) {
    bytes.fill(1, 18, 20); // a file in WAL mode cannot be opened in memory as it is
    checkDatabase(bytes);
    return withAttached('opened', () => {
      deserialize(db, 'opened', bytes);
      const inserts = db.selectValues(`
        SELECT format('INSERT INTO main.boards(source, line, board, solution)
            SELECT %s, %s, board, %s FROM opened."%w" WHERE board NOT NULL',
          iif(sum(c.name = 'source'), 'coalesce(source, ?1)', '?1'),
          iif(sum(c.name = 'line'), 'line', 'row_number() OVER ()'),
          iif(sum(c.name = 'solution'), 'solution', 'NULL'), t.name)
        FROM opened.sqlite_schema AS t, pragma_table_info(t.name, 'opened') AS c
        WHERE t.type = 'table' GROUP BY t.name HAVING sum(c.name = 'board' COLLATE NOCASE)`);
      return db.transaction(() =>
        inserts.reduce((added: number, sql) => added + api.change(sql as string, [name]), 0),
      );
    });
  },

  /** A SQLite file whose one table, `bank`, has the rows of a query. */
  saveAsDatabase: (query: string) =>
    withAttached('saved', () => {
      db.exec(`CREATE TABLE saved.bank AS ${query}`);
      return serialize('saved');
    }),

  /** Runs the user's SQL whole or not at all. It may not end that transaction, or break the page. */
  runConsole(sql: string) {
    const { capi } = sqlite3;
    const refused: number[] = [capi.SQLITE_TRANSACTION, capi.SQLITE_SAVEPOINT, capi.SQLITE_ATTACH];
    const version = () =>
      `${db.changes(true)} ${db.selectValue('PRAGMA schema_version') as number}`;
    const before = version();
    const result = db.transaction(() => {
      capi.sqlite3_set_authorizer(
        db,
        (_, action) => (refused.includes(action) ? capi.SQLITE_DENY : capi.SQLITE_OK),
        0,
      );
      let rows: Result;
      try {
        rows = runStatements(sql);
      } finally {
        capi.sqlite3_set_authorizer(db, () => capi.SQLITE_OK, 0);
        db.exec('PRAGMA query_only = OFF');
      }
      try {
        db.exec(COLUMNS_CHECK);
      } catch (cause) {
        throw new Error('the page needs the table boards and its views as they are', { cause });
      }
      return rows;
    });
    return { ...result, hasChanged: version() !== before };
  },
};

export type Api = typeof api;
expose(api);
