// Rates the boards that wait for it, whenever no job is under way.
import { effect, signal } from '@preact/signals';
import { Stopped } from './connection';
import { connection, keep, restart, version } from './database';
import { job, report } from './jobs';

export const UNRATED = "FROM boards WHERE status = 'proper' AND rating IS NULL";

const RATE = `SELECT json_group_array(json_array(value ->> 0, value ->> 1, sudoku_rating(value ->> 1, 12))) AS json
FROM json_each(:json)`;

/** A board may have been edited in the meantime. */
const WRITE = `UPDATE boards SET rating = value ->> 2 FROM json_each(:json) AS rated
WHERE boards.id = value ->> 0 AND cells = value ->> 1`;

const [MOMENT_MS, REFRESH_MS, KEEP_MS] = [300, 2500, 20_000];

export const isPaused = signal(false);
let isRunning = false;

const mayRate = () => !isPaused.value && !job.value;

async function rateSome(count: number) {
  const json = async (role: 'bank' | 'rater', sql: string, given?: string) =>
    (
      await connection(role).select<{ json: string }>(sql, given ? { ':json': given } : undefined)
    )[0]?.json;
  const boards = await json(
    'bank',
    `SELECT json_group_array(json_array(id, cells)) AS json FROM (SELECT id, cells ${UNRATED} LIMIT ${count})`,
  );
  if (boards === '[]') return false;
  const rated = await json('rater', RATE, boards);
  if (mayRate()) await json('bank', WRITE, rated);
  return true;
}

async function rateAll() {
  let [count, refreshed, kept] = [1, performance.now(), performance.now()];
  let hasRated = false;
  for (let now = kept; mayRate() && (await rateSome(count)); now = performance.now()) {
    hasRated = true;
    count = performance.now() - now < MOMENT_MS ? Math.min(2 * count, 1000) : Math.ceil(count / 4);
    if (now - refreshed < REFRESH_MS) continue;
    version.value++;
    refreshed = now;
    if (now - kept < KEEP_MS || job.value) continue;
    await keep(false);
    kept = now;
  }
  if (hasRated && !job.value) await keep(false);
  return hasRated;
}

async function run() {
  isRunning = true;
  const seen = version.peek();
  const hasRated = await rateAll().catch((error: unknown) => {
    report(error);
    if (!(error instanceof Stopped)) isPaused.value = true;
    return true;
  });
  isRunning = false;
  if (hasRated || version.value !== seen) version.value++; // which looks for work again
}

export function pauseRating() {
  isPaused.value = true;
  restart('rater');
}

export const startRating = () =>
  effect(() => {
    void version.value;
    if (mayRate() && !isRunning) void run();
  });
