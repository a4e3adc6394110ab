// Long work: one job at a time, with progress, and a way to cancel it.
import { signal } from '@preact/signals';
import { ask, type Bind, Cancelled, causeOf, keep, restart, select } from './database';
import { CHECK_SOME, PENDING, RATE_SOME } from './schema';

export const progress = signal<{ label: string; done?: number; total?: number } | null>(null);
export const notice = signal<{ text: string; isError?: boolean } | null>(null);

/** Counts the changes of the database, so that views know when to ask again. */
export const version = signal(0);

const REFRESH_MS = 2500;
const PATIENCE_MS = 700;

let running: { isCancelled: boolean; ended: Promise<void>; givesWay: boolean } | null = null;

/** A job of small steps stops after the next one. A step that goes on is cut off. */
async function stop() {
  if (!running) return;
  running.isCancelled = true;
  const timer = setTimeout(restart, PATIENCE_MS);
  await running.ended;
  clearTimeout(timer);
}

export async function cancel() {
  await stop();
  notice.value = { text: 'Cancelled. All that was loaded is still here.' };
}

async function start(work: () => Promise<void>, givesWay: boolean) {
  while (running) await (running.givesWay ? stop() : running.ended);
  const job = { isCancelled: false, givesWay, ended: Promise.resolve() };
  running = job;
  job.ended = work()
    .catch((error: unknown) => {
      if (!(error instanceof Cancelled))
        notice.value = { text: `That failed: ${causeOf(error)}`, isError: true };
    })
    .finally(() => {
      running = progress.value = null;
      version.value++;
    });
  await job.ended;
  return !job.isCancelled;
}

/** Runs a statement on `total` rows, `step` at a time. Other queries get their turn in between. */
export async function inBatches(
  label: string,
  sql: string,
  step: number,
  total: number,
  bind: Bind = {},
) {
  let refreshed = performance.now();
  let done = 0;
  while (done < total && !running?.isCancelled) {
    progress.value = { label, done, total };
    const changed = await ask((api) => api.changeSome(sql, bind, step, total - done));
    if (changed === 0) break;
    done += changed;
    if (performance.now() - refreshed < REFRESH_MS) continue;
    await keep();
    version.value++;
    refreshed = performance.now();
  }
  if (done > 0) await keep();
}

const pending = async () => (await select<{ unchecked: number; unrated: number }>(PENDING))[0]!;

/** Checks and rates the boards that wait for it. It gives way to any other job. */
export const audit = () =>
  start(async () => {
    await inBatches('Checking', CHECK_SOME, 500, (await pending()).unchecked);
    version.value++;
    await inBatches('Rating', RATE_SOME, 1, (await pending()).unrated);
  }, true);

/** Runs a job. The audit goes on after it, if it was under way or `addsBoards`. */
export async function runJob(label: string, work: () => Promise<void>, addsBoards = false) {
  const resumes = addsBoards || running?.givesWay;
  const isDone = await start(() => {
    progress.value = { label };
    notice.value = null;
    return work();
  }, false);
  if (isDone && resumes) void audit();
}
