// Checks one board under any rules. It is also where a new puzzle is typed in.
import { addressOf, go } from '../address';
import { addRows } from '../files';
import { runJob } from '../jobs';
import { record } from '../records';
import { JobButton } from '../shared';
import { Editor } from './Editor';
import { EXAMPLES } from './examples';

const EMPTY = { rules: '', text: '.'.repeat(81) };

export function openEmptyGrid() {
  record('grid', EMPTY).set(EMPTY);
  go({ view: 'grid' });
}

const addBoard = (cells: string, rules: string) =>
  runJob('Adding', async (bank) => {
    await addRows(bank, 'Adding', {
      name: 'typed in',
      queries: [`SELECT 'typed in', NULL, :board, NULL, :rules, NULL`],
      bind: { ':board': cells, ':rules': rules },
    });
    return { text: 'Added 1 board.' };
  });

export function AnyGrid() {
  const grid = record('grid', EMPTY);
  const rules = grid.now.rules.trim();
  const actions = (cells: string, status: string) => (
    <>
      <JobButton onClick={() => void addBoard(cells, rules)}>Add to my boards</JobButton>
      {status === 'proper' && ['', '9x9'].includes(rules) && (
        <a class="button" href={addressOf({ view: 'play', puzzle: cells })}>
          Play it
        </a>
      )}
    </>
  );

  return (
    <section aria-label="Any grid" class="with-grid">
      <div class="examples">
        {Object.entries({ 'Empty 9x9': EMPTY, ...EXAMPLES }).map(([name, example]) => (
          <button key={name} onClick={() => grid.set(example)}>
            {name}
          </button>
        ))}
      </div>
      <Editor puzzle={grid} resizes actions={actions} />
    </section>
  );
}
