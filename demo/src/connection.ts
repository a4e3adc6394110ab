// The page's side of one worker. A running query cannot be told to stop, since its worker hears
// nothing until it ends. So the way to stop one is to end the worker.
import { type Remote, wrap } from 'comlink';
import type { Api } from './worker/main';
import type { Bind } from './worker/sqlite';

export class Stopped extends Error {}

export class Connection {
  private readonly worker = new Worker(new URL('./worker/main.ts', import.meta.url), {
    type: 'module',
  });
  private readonly api = wrap<Api>(this.worker);
  private readonly waiting = new Set<(reason: Error) => void>();
  private readonly opened: Promise<void>;
  isStopped = false;

  /** If the worker cannot start, it calls `onFailure`, and every question waits until stop(). */
  constructor(onFailure: () => void, snapshot?: Promise<Uint8Array | undefined>) {
    this.worker.onerror = (event) => {
      event.preventDefault();
      onFailure();
    };
    this.opened = new Promise((resolve) => {
      Promise.resolve(snapshot)
        .then((bytes) => this.api.open(bytes))
        .then(resolve, onFailure);
    });
  }

  /** If stop() comes before the answer, it throws Stopped. */
  ask<T>(call: (api: Remote<Api>) => Promise<T>) {
    return new Promise<T>((resolve, reject) => {
      if (this.isStopped) throw new Stopped();
      this.waiting.add(reject);
      this.opened
        .then(() => call(this.api))
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  async select<Row>(sql: string, bind?: Bind) {
    return (await this.ask((api) => api.select(sql, bind))) as Row[];
  }

  stop() {
    this.isStopped = true;
    this.worker.terminate();
    for (const reject of this.waiting) reject(new Stopped());
  }
}
