// What was loaded, and ways to remove it.
import { clearFilters } from '../address';
import { useRows } from '../answers';
import type { Connection } from '../connection';
import { runJob } from '../jobs';
import { removeRecords } from '../records';
import { counted, JobButton } from '../shared';
import { recordKeyOf } from './OneBoard';

const LOADS = `SELECT CAST(load AS TEXT) AS load, ifnull(name, 'added in SQL') AS name, boards
FROM (SELECT load, count(*) AS boards FROM boards GROUP BY load) AS held LEFT JOIN loads USING (load)
ORDER BY held.load DESC`;

/** VACUUM, since SQLite leaves the text of deleted rows in its file. */
async function removeLoad(load: string | null) {
  let keys = new Set<string>();
  async function remove(bank: Connection) {
    const bind = { ':load': load };
    const gone = await bank.select<{ id: number }>(
      'DELETE FROM boards WHERE load IS :load RETURNING id',
      bind,
    );
    await bank.select('DELETE FROM loads WHERE load IS :load', bind);
    await bank.select('VACUUM');
    keys = new Set(gone.map(({ id }) => recordKeyOf(id)));
    return { text: 'Removed.' };
  }
  if (await runJob('Removing', remove)) removeRecords((key) => keys.has(key));
}

async function removeEverything() {
  const isDone = await runJob('Removing', async (bank) => {
    await bank.ask((api) => api.removeEverything());
    return { text: 'Removed everything.' };
  });
  if (!isDone) return;
  removeRecords(() => true);
  clearFilters();
}

export function Loads() {
  const loads = useRows<{ load: string | null; name: string; boards: number }>(LOADS) ?? [];
  return (
    <section aria-label="Loads">
      <div class="heading">
        <h2>In this browser</h2>
        <JobButton
          onClick={() =>
            confirm('Remove all boards, games and tables from this browser?') &&
            void removeEverything()
          }
        >
          Remove everything
        </JobButton>
      </div>
      <ul class="loads">
        {loads.map(({ load, name, boards }) => (
          <li key={load}>
            <span>
              {name}: {counted(boards, 'board')}
            </span>
            <JobButton
              aria-label={`Remove ${name}`}
              onClick={() =>
                confirm(`Remove ${name}, with its ${counted(boards, 'board')}?`) &&
                void removeLoad(load)
              }
            >
              Remove
            </JobButton>
          </li>
        ))}
      </ul>
    </section>
  );
}
