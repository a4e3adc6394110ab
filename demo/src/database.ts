// The page's side of the worker.
//
// A running query cannot be told to stop, since the worker hears nothing until it ends. So the page
// keeps a snapshot of the database, and stops a query by starting a new worker from that.
import { type Remote, wrap } from 'comlink';
import type { Api } from './worker/main';

export class Cancelled extends Error {}

let snapshot: Uint8Array | undefined;
let connection = connect();

function connect() {
  const worker = new Worker(new URL('./worker/main.ts', import.meta.url), { type: 'module' });
  const api = wrap<Api>(worker);
  const waiting = new Set<(reason: Error) => void>();
  const opened = new Promise((resolve, reject) => {
    worker.onerror = () => reject(new Error('the database could not be started'));
    api.open(snapshot).then(resolve, reject);
  });
  return { worker, api, opened, waiting };
}

/** Calls the worker. If restart() comes first, it throws Cancelled. */
export function ask<T>(call: (api: Remote<Api>) => Promise<T>) {
  const { api, opened, waiting } = connection;
  return new Promise<T>((resolve, reject) => {
    waiting.add(reject);
    opened
      .then(() => call(api))
      .then(resolve, reject)
      .finally(() => waiting.delete(reject));
  });
}

export type Bind = Record<string, string | number | Uint8Array | null>;

export const select = async <Row>(sql: string, bind?: Bind) =>
  (await ask((api) => api.select(sql, bind))) as Row[];
export const change = (sql: string, bind?: Bind) => ask((api) => api.change(sql, bind));

/** Makes the database as it is now the one that a restart goes back to. */
export async function keep() {
  snapshot = await ask((api) => api.snapshot());
}

export function restart() {
  connection.worker.terminate();
  for (const reject of connection.waiting) reject(new Cancelled());
  connection = connect();
}

/** SQLite's message, without the code that its JavaScript API puts in front. */
export const causeOf = (error: unknown) =>
  error instanceof Error
    ? error.message.replace(/^.*sqlite3 result code \d+:? */, '')
    : String(error);
