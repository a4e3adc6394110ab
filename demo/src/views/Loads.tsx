// What was loaded, and ways to remove it.
import { useRows } from '../answers';
import type { Connection } from '../connection';
import { runJob } from '../jobs';
import { removeRecords } from '../records';
import { counted, JobButton } from '../shared';

const LOADS = `SELECT CAST(load AS TEXT) AS load, ifnull(name, 'added in SQL') AS name, sum(boards) AS boards
FROM (SELECT load, count(*) AS boards FROM boards GROUP BY load
  UNION ALL SELECT load, count(*) FROM grids GROUP BY load) AS held LEFT JOIN loads USING (load)
GROUP BY held.load ORDER BY held.load DESC`;

async function removeLoad(bank: Connection, load: string | null) {
  for (const table of ['boards', 'grids', 'loads'])
    await bank.select(`DELETE FROM ${table} WHERE load IS :load`, { ':load': load });
  return { text: 'Removed.' };
}

async function removeEverything() {
  let isDone = false;
  await runJob('Removing', async (bank) => {
    await bank.ask((api) => api.removeEverything());
    isDone = true;
    return { text: 'Removed everything.' };
  });
  if (isDone) await removeRecords();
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
                void runJob('Removing', (bank) => removeLoad(bank, load))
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
