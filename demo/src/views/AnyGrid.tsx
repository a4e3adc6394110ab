// Checks one board under any rules. It is also where a new puzzle is typed in.
import { addressOf, go } from '../address';
import { useAnswer, useRows } from '../answers';
import { addLoad } from '../files';
import { UndoButtons } from '../grid/Entry';
import { readShape } from '../grid/shape';
import { runJob } from '../jobs';
import { record } from '../records';
import { counted, JobButton } from '../shared';
import { Editor } from './Editor';
import { EXAMPLES } from './examples';
import { asCsv, save } from './Save';

const EMPTY = { rules: '', text: '.'.repeat(81) };

const MOST_LISTED = 50;
const MADE = `SELECT id, rules, board AS text, count(*) OVER () AS total FROM grids ORDER BY id DESC LIMIT ${MOST_LISTED}`;

export function openGrid(grid = EMPTY) {
  record('grid', EMPTY).set(grid);
  go({ view: 'grid' });
}

const addBoard = (cells: string) =>
  runJob('Adding', async (bank) => {
    const queries = [`SELECT 'typed in', NULL, :board, NULL`];
    await addLoad(bank, 'Adding', {
      name: 'typed in',
      into: 'boards',
      queries,
      bind: { ':board': cells },
    });
    return { text: 'Added 1 board.' };
  });

function Made({ onPick }: { onPick: (grid: typeof EMPTY) => void }) {
  const made = useRows<typeof EMPTY & { id: number; total: number }>(MADE);
  if (!made?.[0]) return null;
  return (
    <section aria-label="Generated grids">
      <div class="heading">
        <h2>{counted(made[0].total, 'generated grid')}</h2>
        {made[0].total > MOST_LISTED && <span>These are the latest.</span>}
        <JobButton
          onClick={() => save('grids.csv', 'SELECT rules, board, solution FROM grids', asCsv)}
        >
          Save as CSV
        </JobButton>
      </div>
      <div class="examples">
        {made.map(({ id, rules, text }) => (
          <button key={id} onClick={() => onPick({ rules, text })}>
            #{id}, {rules}
          </button>
        ))}
      </div>
    </section>
  );
}

export function AnyGrid() {
  const grid = record('grid', EMPTY);
  const rules = grid.now.rules.trim();
  const { value: shape, error } = useAnswer(rules, (bank) => readShape(bank, rules));
  const text = {
    ...grid,
    now: grid.now.text,
    set: (text: string) => grid.set({ ...grid.now, text }),
  };
  const actions = (cells: string, status: string) =>
    !rules && (
      <>
        <JobButton onClick={() => void addBoard(cells)}>Add to my boards</JobButton>
        {status === 'proper' && (
          <a class="button" href={addressOf({ view: 'play', puzzle: cells })}>
            Play it
          </a>
        )}
      </>
    );

  return (
    <>
      <section aria-label="Any grid" class="with-grid">
        <div class="examples">
          {Object.entries({ 'Empty 9x9': EMPTY, ...EXAMPLES }).map(([name, example]) => (
            <button key={name} onClick={() => grid.set(example)}>
              {name}
            </button>
          ))}
        </div>
        <textarea
          class="rules"
          aria-label="Rules"
          placeholder="Rules, such as 6x6, diagonal, regions=… or cages=… sums=…. None is the classic 9x9."
          spellcheck={false}
          value={grid.now.rules}
          onInput={(event) => grid.set({ ...grid.now, rules: event.currentTarget.value })}
        />
        {error && (
          <div class="examples">
            <p role="alert" class="error">
              These rules do not read: {error}.
            </p>
            <UndoButtons {...grid} />
          </div>
        )}
        {shape && <Editor text={text} rules={rules} shape={shape} actions={actions} />}
      </section>
      <Made onPick={grid.set} />
    </>
  );
}
