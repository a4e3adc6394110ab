// Rates the boards that wait for it, whenever no job is under way.
import { effect, signal } from '@preact/signals';
import { Stopped } from './connection';
import { connection, keep, restart, version } from './database';
import { job, report } from './jobs';

export const UNRATED = "FROM boards WHERE status = 'proper' AND rating IS NULL AND is_classic";

const NEXT = `SELECT id, cells ${UNRATED} LIMIT 500`;

/** A board may have been edited in the meantime. */
const WRITE = `UPDATE boards SET rating = value ->> 2 FROM json_each(:json) AS rated
WHERE boards.id = value ->> 0 AND cells = value ->> 1 AND is_classic`;

const [MOMENT_MS, SHORTEST_WAIT_MS] = [100, 1000];

/** Storing a large bank takes long, and so it is done less often. */
const WAITS_FOR_EACH_STORING = 5;

export const isPaused = signal(false);
let isRunning = false;
let hasNewRatings = false;

const mayRate = () => !isPaused.value && !job.value;

async function rateForAMoment() {
  const boards = await connection('bank').select<{ id: number; cells: string }>(NEXT);
  if (boards.length === 0) return false;
  const cells = boards.map((board) => board.cells);
  const ratings = await connection('rater').ask((api) => api.rate(cells, MOMENT_MS));
  if (!mayRate()) return false;
  const rated = ratings.map((rating, i) => [boards[i]!.id, cells[i], rating]);
  await connection('bank').select(WRITE, { ':json': JSON.stringify(rated) });
  return (hasNewRatings = true);
}

/** Ratings are stored before they are shown. A job stores them itself, before it starts. */
async function showRatings() {
  if (!hasNewRatings || job.value) return;
  hasNewRatings = false;
  await keep(false);
  version.value++;
}

/** It goes by the clock, since one puzzle may take as long as thousands of others. */
async function showRatingsUntil(end: Promise<unknown>) {
  for (let [wait, isOver] = [SHORTEST_WAIT_MS, false]; !isOver;) {
    const timer = new Promise<boolean>((resolve) => setTimeout(resolve, wait, false));
    isOver = await Promise.race([timer, end.then(() => true)]);
    const start = performance.now();
    await showRatings().catch(report);
    wait = Math.max(SHORTEST_WAIT_MS, WAITS_FOR_EACH_STORING * (performance.now() - start));
  }
}

async function rateAll() {
  try {
    while (mayRate() && (await rateForAMoment()));
  } catch (error) {
    report(error);
    if (!(error instanceof Stopped)) isPaused.value = true;
  }
}

async function run() {
  isRunning = true;
  const seen = version.peek();
  await showRatingsUntil(rateAll());
  isRunning = false;
  if (version.value !== seen && mayRate()) void run(); // boards may have come in the meantime
}

export function pauseRating() {
  isPaused.value = true;
  restart('rater');
}

export function resumeRating() {
  isPaused.value = false;
  version.value++;
}

export const startRating = () =>
  effect(() => {
    void version.value;
    if (mayRate() && !isRunning) void run();
  });
