// One board: what is wrong with it and how to mend it, or else how to solve it.
import { useEffect, useRef } from 'preact/hooks';
import { change, keep } from '../database';
import { runJob } from '../jobs';
import { Behind, Status, STATUSES, useRows } from '../shared';
import { Explanation } from './Explanation';
import { Grid } from './Grid';

interface Details {
  source: string;
  line: number;
  text: string;
  cells: string | null;
  status: string;
  cause: string | null;
}

interface Repair {
  row: number;
  col: number;
  was: number | null;
  digit: number | null;
  repaired: string;
}

function Faults({ id, cells }: { id: number; cells: string }) {
  const conflictsSql = `SELECT row, col, message FROM boards, sudoku_conflicts(board) WHERE id = ${id}`;
  const repairsSql = `SELECT row, col, was, digit, repaired FROM boards, sudoku_repairs(board) WHERE id = ${id}`;
  const conflicts = useRows<{ row: number; col: number; message: string }>(conflictsSql);
  const repairs = useRows<Repair>(repairsSql);
  const mend = async (board: string) => {
    await change('UPDATE boards SET board = :board, status = NULL WHERE id = :id', {
      ':board': board,
      ':id': id,
    });
    await keep();
  };
  return (
    <>
      <div class="beside">
        <Grid
          clues={cells}
          conflicts={[...new Map(conflicts.map((at) => [9 * at.row + at.col, at])).values()]}
        />
        <div>
          {conflicts.length > 0 && <h3>Conflicts</h3>}
          <ul>
            {conflicts.map(({ message }) => (
              <li key={message}>{message}</li>
            ))}
          </ul>
          <h3>Repairs</h3>
          <p>
            {repairs.length > 0
              ? 'Each of these changes leaves exactly one solution.'
              : 'No change of one cell leaves exactly one solution.'}
          </p>
          <div class="repairs">
            {repairs.map(({ row, col, was, digit, repaired }) => (
              <button
                key={repaired}
                onClick={() => void runJob('Repairing', () => mend(repaired), true)}
              >
                r{row}c{col}: {was ?? 'blank'} → {digit ?? 'blank'}
              </button>
            ))}
          </div>
        </div>
      </div>
      <Behind sql={`${conflictsSql};\n\n${repairsSql}`} />
    </>
  );
}

export function OneBoard({ id }: { id: number }) {
  const sql = `SELECT source, line, substr(CAST(board AS TEXT), 1, 5000) AS text, sudoku_status(board) AS status,
  sudoku_error(board) AS cause, iif(sudoku_wellformed(board), sudoku_normalize(board), NULL) AS cells
FROM boards WHERE id = ${id}`;
  const board = useRows<Details>(sql)[0];
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <section aria-label="One board">
      <div class="heading">
        <h2 ref={heading} tabIndex={-1}>
          Board {id}
        </h2>
        {board && (
          <span>
            <Status status={board.status} />: {STATUSES[board.status]?.meaning} · {board.source},{' '}
            {board.source === 'generated' ? 'seed' : 'line'} {board.line}
          </span>
        )}
      </div>
      {board && !board.cells && (
        <>
          <p>{board.cause}</p>
          <pre>{board.text}</pre>
          <Behind sql={sql} />
        </>
      )}
      {board?.cells && board.status === 'proper' && (
        <Explanation key={board.cells} cells={board.cells} />
      )}
      {board?.cells && board.status === 'solved' && <Grid clues={board.cells} />}
      {board?.cells && !['proper', 'solved'].includes(board.status) && (
        <Faults id={id} cells={board.cells} />
      )}
    </section>
  );
}
