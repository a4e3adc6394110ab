// What the boards are like: counts by status, level and rating. Each is also a filter of the list.
import { adjust, type Place } from '../address';
import { useAnswer } from '../answers';
import type { Connection } from '../connection';
import { isPaused, pauseRating, resumeRating, UNRATED } from '../rater';
import { LEVELS } from '../schema';
import { Behind, counted, number, Status, STATUSES } from '../shared';
import { List } from './List';
import { Save } from './Save';

const BARS = Array.from({ length: 22 }, (_, i) => 1 + i / 2);

/** The condition of each filter, by its name in the address. */
const FILTERS = new Map<string | undefined, string>([
  ...Object.keys(STATUSES).map((status) => [status, `status = '${status}'`] as const),
  ...LEVELS.map((level) => [level, `level = '${level}'`] as const),
  ...BARS.map(
    (from) =>
      [`${from}`, `rating >= ${from}${from < 11.5 ? ` AND rating < ${from + 0.5}` : ''}`] as const,
  ),
  ['twins', 'twin_of NOT NULL'],
  ['wrong', 'has_wrong_solution'],
]);

/** How many boards each filter has. A level is looked up once for each rating. */
const COUNTS = `WITH rated AS (
  SELECT rating, min(id) AS id, count(*) AS n FROM boards WHERE status = 'proper' AND rating NOT NULL GROUP BY rating)
SELECT status AS name, count(*) AS boards FROM boards GROUP BY status
UNION ALL SELECT level, sum(n) FROM rated JOIN boards USING (id) GROUP BY level
UNION ALL SELECT format('%g', min(CAST(2 * rating AS INTEGER), 23) / 2.0), sum(n) FROM rated GROUP BY 1
UNION ALL SELECT 'twins', count(canonical) - count(DISTINCT canonical) FROM boards
UNION ALL SELECT 'wrong', count(*) FROM boards WHERE has_wrong_solution
UNION ALL SELECT 'unrated', count(*) ${UNRATED}`;

async function countAll(bank: Connection) {
  const rows = await bank.select<{ name: string; boards: number }>(COUNTS);
  return new Map(rows.map(({ name, boards }) => [name, boards]));
}

export function Audit({ place }: { place: Place }) {
  const counts = useAnswer('counts', countAll).value;
  const count = (name: string | number) => counts?.get(`${name}`) ?? 0;
  const total = Object.keys(STATUSES).reduce((sum, status) => sum + count(status), 0);
  const tallest = Math.max(...BARS.map(count));
  const toggles = (name: string) => ({
    'aria-pressed': place.filter === name,
    onClick: () => adjust({ filter: place.filter === name ? '' : name, page: '' }),
  });
  const statuses = Object.entries(STATUSES).filter(([name]) => name !== 'unknown' || count(name));
  if (total === 0) return null;

  return (
    <>
      <section aria-label="Audit">
        <div class="heading">
          <h2>{counted(total, 'board')}</h2>
          {count('unrated') > 0 && (
            <>
              <span>{number(count('unrated'))} to be rated</span>
              <button onClick={isPaused.value ? resumeRating : pauseRating}>
                {isPaused.value ? 'Go on' : 'Pause'}
              </button>
            </>
          )}
        </div>
        <div class="overview">
          <div class="tiles">
            {statuses.map(([status, { meaning }]) => (
              <button key={status} {...toggles(status)}>
                <b>{number(count(status))}</b>
                <Status status={status} />
                <small>{meaning}</small>
              </button>
            ))}
            <button class="wide" {...toggles('twins')}>
              <b>{number(count('twins'))}</b>
              <span>{count('twins') === 1 ? 'twin' : 'twins'}</span>
              <small>the same puzzle as an earlier one, perhaps in disguise</small>
            </button>
            {count('wrong') > 0 && (
              <button class="wide" {...toggles('wrong')}>
                <b>{number(count('wrong'))}</b>
                <span>with a wrong solution</span>
                <small>the one that came with it does not solve it</small>
              </button>
            )}
          </div>
          <figure>
            <div class="tiles levels">
              {LEVELS.map((level) => (
                <button key={level} {...toggles(level)}>
                  <b>{number(count(level))}</b>
                  <span>{level}</span>
                </button>
              ))}
            </div>
            <div class="chart">
              {BARS.map((from) => {
                const label = `${counted(count(from), 'puzzle')} from ${from.toFixed(1)}`;
                const height = count(from) && `max(2px, ${(100 * count(from)) / tallest}%)`;
                return (
                  <button
                    key={from}
                    aria-label={label}
                    title={label}
                    disabled={!height}
                    {...toggles(`${from}`)}
                  >
                    <span style={{ height }} />
                    <small>{Number.isInteger(from) ? from : ''}</small>
                  </button>
                );
              })}
            </div>
            <figcaption>
              Ratings of classic 9x9 puzzles, on Sukaku Explainer’s scale. The tallest bar is{' '}
              {counted(tallest, 'puzzle')}.
            </figcaption>
          </figure>
        </div>
        <Behind sql={COUNTS} />
      </section>
      <List place={place} filter={FILTERS.get(place.filter)} />
      <Save />
    </>
  );
}
