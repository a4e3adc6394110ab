// Steps through a puzzle's explanation.
import { useEffect, useState } from 'preact/hooks';
import { select } from '../database';
import { progress, runJob } from '../jobs';
import { Behind, literal, useRows } from '../shared';
import { type Candidate, type ChainNode, Grid, keyOf } from './Grid';

interface Step {
  technique: string;
  rating: number;
  row: number | null;
  col: number;
  digit: number;
  removes: string;
  pattern: string;
  chain: string | null;
  message: string;
}

const MARKS = 'SELECT row, col, digit FROM sudoku_candidates(:board)';

const filledBy = ({ row, col, digit }: Step): Candidate | null =>
  row === null ? null : [row, col, digit];

function withDigitsOf(steps: Step[], cells: string) {
  const board = [...cells];
  for (const { row, col, digit } of steps)
    if (row !== null) board[9 * row + col - 10] = String(digit);
  return board.join('');
}

export function Explanation({ cells }: { cells: string }) {
  const sql = `SELECT * FROM sudoku_explain(${literal(cells)})`;
  const [steps, setSteps] = useState<Step[]>([]);
  const [at, setAt] = useState(0);
  const explain = () => void runJob('Explaining', async () => setSteps(await select<Step>(sql)));
  useEffect(explain, []);

  const step = steps[at];
  const earlier = steps.slice(0, at);
  const board = withDigitsOf(earlier, cells);
  const gone = new Set(
    earlier.flatMap(({ removes }) => (JSON.parse(removes) as Candidate[]).map(keyOf)),
  );
  const marks = useRows<{ row: number; col: number; digit: number }>(MARKS, { ':board': board })
    .map(({ row, col, digit }): Candidate => [row, col, digit])
    .filter(
      ([row, col, digit]) =>
        !gone.has(keyOf([row, col, digit])) && board[9 * row + col - 10] === '.',
    );
  const rating = Math.max(...steps.map((each) => each.rating));

  return (
    <>
      <div class="beside">
        <Grid
          clues={cells}
          board={board}
          marks={marks}
          fills={step && filledBy(step)}
          pattern={JSON.parse(step?.pattern ?? '[]') as Candidate[]}
          removes={JSON.parse(step?.removes ?? '[]') as Candidate[]}
          chain={JSON.parse(step?.chain ?? '[]') as ChainNode[]}
        />
        {steps.length === 0 ? (
          <p>
            {progress.value ? (
              'Working out the steps…'
            ) : (
              <button onClick={explain}>Explain it</button>
            )}
          </p>
        ) : (
          <div>
            <div class="stepper">
              <button aria-disabled={at === 0} onClick={() => setAt(Math.max(0, at - 1))}>
                ← Back
              </button>
              <button
                class="primary"
                aria-disabled={!step}
                onClick={() => setAt(Math.min(steps.length, at + 1))}
              >
                Next →
              </button>
              <button onClick={() => setAt(steps.findIndex((each) => each.rating === rating))}>
                Hardest ({rating.toFixed(1)})
              </button>
              <input
                type="range"
                aria-label="Step"
                min={0}
                max={steps.length}
                value={at}
                onInput={(event) => setAt(event.currentTarget.valueAsNumber)}
              />
            </div>
            <div class="step" aria-live="polite">
              <small>
                {step
                  ? `Step ${at + 1} of ${steps.length} · rated ${step.rating.toFixed(1)}`
                  : `${steps.length} steps`}
              </small>
              <h3>{step?.technique ?? 'Solved'}</h3>
              <p>{step?.message}</p>
            </div>
            <p class="legend">
              Ringed candidates are the pattern, and struck ones go. In a chain, a solid ring or
              arrow means “is”, and a dashed one “is not”.
            </p>
          </div>
        )}
      </div>
      <Behind sql={sql} />
    </>
  );
}
