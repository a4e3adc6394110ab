// Steps through a puzzle's explanation.
import { useState } from 'preact/hooks';
import { useAnswer } from '../answers';
import type { Connection } from '../connection';
import { Grid } from '../grid/Grid';
import { Links, useUpTo } from '../grid/Links';
import { type Candidate, candidatesIn, keyOf, Marks, type Step, tintsOf } from '../grid/Marks';
import { cellAt, useClassicShape, withCell } from '../grid/shape';
import { Behind, inLines, literal } from '../shared';

const MARKS = `SELECT json_group_array(json_array(row, col, digit)) AS marks FROM sudoku_candidates(:board)`;

/** Each step, and then the end, with the board and the marks that it starts from. */
async function explain(solver: Connection, sql: string, board: string) {
  const steps = await solver.select<Step & { rating: number }>(sql);
  const gone = new Set<string>();
  const positions = [];
  let marks: Candidate[] | undefined;
  for (const step of [...steps, undefined]) {
    marks ??= candidatesIn(
      (await solver.select<{ marks: string }>(MARKS, { ':board': board }))[0]?.marks,
    );
    positions.push({ step, board, marks: marks.filter((mark) => !gone.has(keyOf(mark))) });
    for (const mark of candidatesIn(step?.removes)) gone.add(keyOf(mark));
    if (!step?.row) continue;
    board = withCell(board, cellAt({ row: step.row, col: step.col }), step.digit);
    marks = undefined;
  }
  return positions;
}

export function Explanation({ cells }: { cells: string }) {
  const shape = useClassicShape();
  const sql = `SELECT * FROM sudoku_explain(${literal(cells)})`;
  const { value: positions = [], error } = useAnswer(
    sql,
    (solver) => explain(solver, sql, cells),
    'solver',
  );
  const [at, setAt] = useState(0);
  const { step, board, marks = [] } = positions[at] ?? {};
  const following = useUpTo(step);
  const steps = positions.length - 1;
  const ratings = positions.map((position) => position.step?.rating ?? 0);
  const rating = Math.max(...ratings);

  return (
    <>
      <div class="beside">
        <div class="pinned">
          <Grid shape={shape} clues={cells} board={board} tints={tintsOf(step)}>
            <Marks marks={marks} step={step} upTo={following.upTo} />
          </Grid>
        </div>
        {positions.length === 0 ? (
          <p>{error ?? 'Working out the steps…'}</p>
        ) : (
          <div>
            <div class="stepper">
              <button aria-disabled={at === 0} onClick={() => setAt(Math.max(0, at - 1))}>
                ← Back
              </button>
              <button
                class="primary"
                aria-disabled={!step}
                onClick={() => setAt(Math.min(steps, at + 1))}
              >
                Next →
              </button>
              <button onClick={() => setAt(ratings.indexOf(rating))}>
                Hardest ({rating.toFixed(1)})
              </button>
            </div>
            <div class="step">
              <Links step={step} {...following} />
              <div aria-live="polite">
                <h3>
                  {step?.technique ?? 'Solved'}{' '}
                  <small>
                    {step
                      ? `Step ${at + 1} of ${steps} · rated ${step.rating.toFixed(1)}`
                      : `${steps} steps`}
                  </small>
                </h3>
                <p>{inLines(step?.message)}</p>
              </div>
            </div>
            <input
              type="range"
              aria-label="Step"
              min={0}
              max={steps}
              value={at}
              onInput={(event) => setAt(event.currentTarget.valueAsNumber)}
            />
            <p class="legend">
              Ringed candidates are the pattern, and struck ones go. A chain starts by assuming the
              one in a square. A solid ring means “is”, and a dashed one with a bar “is not”.
            </p>
          </div>
        )}
      </div>
      <Behind sql={sql} />
    </>
  );
}
