// What the loaded boards are like: counts by status, twins, and ratings. Each is also a filter.
import { useState } from 'preact/hooks';
import { audit, progress } from '../jobs';
import { PENDING } from '../schema';
import { Behind, counted, literal, number, Status, STATUSES, useRows } from '../shared';
import { List } from './List';

const COUNTS = 'SELECT status, count(*) AS boards FROM boards GROUP BY status';
const TWINS = `SELECT count(canonical) - count(DISTINCT canonical) AS twins FROM boards`;
const RATINGS = `SELECT min(CAST(2 * rating AS INTEGER), 23) / 2.0 AS level, count(*) AS boards
FROM boards WHERE status = 'proper' AND rating NOT NULL GROUP BY level`;

const LEVELS = Array.from({ length: 22 }, (_, i) => 1 + i / 2);

export function Audit() {
  const [filter, setFilter] = useState('true');
  const counts = useRows<{ status: string | null; boards: number }>(COUNTS);
  const twins = useRows<{ twins: number }>(TWINS)[0]?.twins ?? 0;
  const ratings = useRows<{ level: number; boards: number }>(RATINGS);
  const pending = useRows<{ unchecked: number; unrated: number }>(PENDING)[0];
  const waiting = pending ? pending.unchecked + pending.unrated : 0;
  const tallest = Math.max(1, ...ratings.map(({ boards }) => boards));

  const toggles = (condition: string) => ({
    'aria-pressed': filter === condition,
    onClick: () => setFilter(filter === condition ? 'true' : condition),
  });

  return (
    <>
      <section aria-label="Audit">
        <div class="heading">
          <h2>
            {counted(
              counts.reduce((sum, { boards }) => sum + boards, 0),
              'board',
            )}
          </h2>
          {waiting > 0 && !progress.value && (
            <button onClick={() => void audit()}>Go on with the last {number(waiting)}</button>
          )}
        </div>
        <div class="overview">
          <div class="tiles">
            {Object.entries(STATUSES).map(([status, { meaning }]) => (
              <button key={status} {...toggles(`status = ${literal(status)}`)}>
                <b>{number(counts.find((row) => row.status === status)?.boards ?? 0)}</b>
                <Status status={status} />
                <small>{meaning}</small>
              </button>
            ))}
            <button class="wide" {...toggles('twin_of NOT NULL')}>
              <b>{number(twins)}</b>
              <span>{twins === 1 ? 'twin' : 'twins'}</span>
              <small>the same puzzle as an earlier one, perhaps in disguise</small>
            </button>
          </div>
          <figure>
            <div class="chart">
              {LEVELS.map((level) => {
                const boards = ratings.find((row) => row.level === level)?.boards ?? 0;
                const label = `${counted(boards, 'puzzle')} from ${level.toFixed(1)}`;
                const below = level < 11.5 ? ` AND rating < ${level + 0.5}` : '';
                return (
                  <button
                    key={level}
                    aria-label={label}
                    title={label}
                    disabled={boards === 0}
                    {...toggles(`rating >= ${level}${below}`)}
                  >
                    <span
                      style={{ height: boards ? `max(2px, ${(100 * boards) / tallest}%)` : 0 }}
                    />
                    <small>{Number.isInteger(level) ? level : ''}</small>
                  </button>
                );
              })}
            </div>
            <figcaption>
              Ratings, on Sukaku Explainer’s scale. The tallest bar is{' '}
              {counted(ratings.length ? tallest : 0, 'puzzle')}.
            </figcaption>
          </figure>
        </div>
        <Behind sql={[COUNTS, TWINS, RATINGS].join(';\n\n')} />
      </section>
      <List filter={filter} clearFilter={() => setFilter('true')} />
    </>
  );
}
