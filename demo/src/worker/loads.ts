// Adds the rows of some queries as one load, which can be removed again.
import type { Database } from '@sqlite.org/sqlite-wasm';
import { queriesOfFile } from './columns';
import { type Bind, openDatabase, whole } from './sqlite';

export interface Load {
  name: string;
  into: keyof typeof INSERTS;
  queries: string[];
  bind: Bind;
}

export type Progress = (added: number) => unknown;

const INSERTS = {
  boards: 'INSERT INTO boards(load, source, line, board, solution) VALUES (?, ?, ?, ?, ?)',
  grids: 'INSERT INTO grids(load, rules, board, solution) VALUES (?, ?, ?, ?)',
};

const MOMENT_MS = 100;

function* rowsOf(from: Database, { queries, bind }: Load) {
  for (const sql of queries) {
    const query = from.prepare(sql);
    try {
      for (const [name, value] of Object.entries(bind))
        if (query.getParamIndex(name)) query.bind({ [name]: value });
      while (query.step()) yield query.get([]);
    } finally {
      query.finalize();
    }
  }
}

/** It pauses after each moment, so that the page's other queries get their turn. */
export const addLoad = (db: Database, load: Load, progress: Progress, from = db) =>
  whole(db, async () => {
    const id = db.selectValue('INSERT INTO loads(name) VALUES (?) RETURNING load', [load.name])!;
    const insert = db.prepare(INSERTS[load.into]);
    let [added, paused] = [0, performance.now()];
    try {
      for (const row of rowsOf(from, load)) {
        insert.bind([id, ...row]).stepReset();
        added++;
        if (performance.now() - paused < MOMENT_MS) continue;
        await progress(added);
        paused = performance.now();
      }
    } finally {
      insert.finalize();
    }
    const wrong = db.selectValue(
      'SELECT count(*) FROM boards WHERE load = ? AND has_wrong_solution',
      [id],
    );
    return { added, wrong: wrong as number, unread: [] as string[] };
  });

export async function addDatabase(
  db: Database,
  name: string,
  bytes: Uint8Array,
  progress: Progress,
) {
  bytes.fill(1, 18, 20); // a file in WAL mode cannot be opened in memory as it is
  const file = openDatabase(bytes);
  try {
    const { queries, unread } = queriesOfFile(file);
    const load: Load = { name, into: 'boards', queries, bind: { ':source': name } };
    return { ...(await addLoad(db, load, progress, file)), unread };
  } finally {
    file.close();
  }
}
