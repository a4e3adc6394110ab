// Edits a board, as a grid or as text, and its rules. It says at once what is wrong with them.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { useAnswer, useRows } from '../answers';
import { Entry, UndoButtons } from '../grid/Entry';
import { cellAt, type Shape, useShape, withCell } from '../grid/shape';
import type { Undoable } from '../records';
import { Behind, counted, literal, Status, STATUSES } from '../shared';

const MOST_CONFLICTS_TOLD = 12;

interface Repair {
  row: number;
  col: number;
  was: number | null;
  digit: number | null;
  repaired: string;
}

function Repairs(props: { sql: string; symbols: string; onPick: (board: string) => void }) {
  const { sql, symbols, onPick } = props;
  const { value: repairs, error } = useAnswer(sql, (from) => from.select<Repair>(sql), 'solver');
  const named = (digit: number | null) => (digit ? symbols[digit - 1] : 'blank');
  if (error) return <p>The search for repairs gave up.</p>;
  if (!repairs) return null;
  return (
    <>
      <h3>Repairs</h3>
      <p>
        {repairs.length > 0
          ? 'Each of these changes leaves exactly one solution.'
          : 'No change of one cell leaves exactly one solution.'}
      </p>
      <div class="repairs">
        {repairs.map(({ row, col, was, digit, repaired }) => (
          <button key={repaired} onClick={() => onPick(repaired)}>
            r{row}c{col}: {named(was)} → {named(digit)}
          </button>
        ))}
      </div>
    </>
  );
}

export interface Puzzle {
  rules: string;
  text: string;
}

/** What can be done with a board that reads. */
type Actions = (cells: string, status: string) => ComponentChildren;

interface Props {
  text: Undoable<string>;
  rules: string;
  shape: Shape;
  actions?: Actions;
}

function BoardEditor({ text, rules, shape, actions }: Props) {
  const given = rules ? `${literal(text.now)}, ${literal(rules)}` : literal(text.now);
  const conflictsSql = `SELECT row, col, message FROM sudoku_conflicts(${given})`;
  const statusSql = `SELECT sudoku_status(${given}) AS status`;
  const repairsSql = `SELECT row, col, was, digit, repaired FROM sudoku_repairs(${given})`;
  const cellsSql = `SELECT iif(sudoku_wellformed(${given}), sudoku_normalize(${given}), '') AS cells`;
  const solveSql = `SELECT sudoku_solve(${given}) AS solution`;

  const conflicts =
    useRows<{ row: number | null; col: number; message: string }>(conflictsSql) ?? [];
  const status = useRows<{ status: string }>(statusSql, undefined, 'solver')?.[0]?.status;
  const read = useAnswer(
    cellsSql,
    async (bank) => (await bank.select<{ cells: string }>(cellsSql))[0]!.cells,
  );
  // What was entered on the grid is in normal form, so the next key need not wait for SQL.
  const [entered, setEntered] = useState('');
  const blank = '.'.repeat(shape.size ** 2);
  const cells = entered === text.now && entered.length === blank.length ? entered : read.value;
  const drawn = cells ?? (read.last?.length === blank.length ? read.last : '');

  const [solving, setSolving] = useState('');
  const isSolving = solving === solveSql;
  const solution = useRows<{ solution: string }>(
    isSolving ? solveSql : 'SELECT NULL',
    undefined,
    'solver',
  )?.[0]?.solution;

  const needsRepair =
    ['conflicting', 'unsolvable', 'ambiguous'].includes(status ?? '') && cells !== blank;

  function enter(cell: number, symbol: string) {
    if (cells === undefined) return;
    const board = withCell(cells || blank, cell, symbol);
    if (board === cells) return;
    setEntered(board);
    text.set(board);
  }

  return (
    <>
      <div class="beside">
        {drawn || cells === undefined ? (
          <Entry
            shape={shape}
            clues={drawn || blank}
            board={solution}
            conflicts={conflicts.flatMap(({ row, col }) =>
              row ? [cellAt({ row, col }, shape.size)] : [],
            )}
            onEnter={enter}
            steps={text}
            movesOn
          />
        ) : (
          <p class="no-grid">
            This text does not read as a board. Mend it, or start from an empty grid.
          </p>
        )}
        <div class="panel">
          <p aria-live="polite">
            {status ? (
              <>
                <Status status={status} />: {STATUSES[status]?.meaning}
              </>
            ) : (
              'Checking…'
            )}
          </p>
          <ul class="conflicts">
            {conflicts.slice(0, MOST_CONFLICTS_TOLD).map(({ message }) => (
              <li key={message}>{message}</li>
            ))}
            {conflicts.length > MOST_CONFLICTS_TOLD && (
              <li>and {counted(conflicts.length - MOST_CONFLICTS_TOLD, 'other')}</li>
            )}
          </ul>
          <div class="examples">
            <UndoButtons {...text} />
            <button onClick={() => text.set(blank)}>Empty the grid</button>
            {(status === 'proper' || status === 'ambiguous') && (
              <button
                aria-pressed={isSolving}
                onClick={() => setSolving(isSolving ? '' : solveSql)}
              >
                Show {status === 'proper' ? 'the' : 'a'} solution
              </button>
            )}
            {cells && status && actions?.(cells, status)}
          </div>
          <textarea
            aria-label="The board as text"
            spellcheck={false}
            value={text.now}
            onInput={(event) => text.set(event.currentTarget.value)}
          />
          {needsRepair && <Repairs sql={repairsSql} symbols={shape.symbols} onPick={text.set} />}
        </div>
      </div>
      <Behind sql={[statusSql, cells && repairsSql, conflictsSql].filter(Boolean).join(';\n\n')} />
    </>
  );
}

const isEmptyGrid = (text: string) => /^\.+$/.test(text) && Number.isInteger(text.length ** 0.5);

/** With `resizes`, an empty grid takes the size of the rules. */
export function Editor(props: { puzzle: Undoable<Puzzle>; resizes?: boolean; actions?: Actions }) {
  const { puzzle, resizes, actions } = props;
  const rules = puzzle.now.rules.trim();
  const { value: shape, error } = useShape(rules);
  const follows = resizes && shape && isEmptyGrid(puzzle.now.text);
  const text = {
    ...puzzle,
    now: follows ? '.'.repeat(shape.size ** 2) : puzzle.now.text,
    set: (text: string) => puzzle.set({ ...puzzle.now, text }),
  };
  return (
    <>
      <textarea
        class="rules"
        aria-label="Rules"
        placeholder="Rules, such as 6x6, diagonal, antiknight or thermo=r1c1-r1c4. None is the classic 9x9."
        spellcheck={false}
        value={puzzle.now.rules}
        onInput={(event) => puzzle.set({ ...puzzle.now, rules: event.currentTarget.value })}
      />
      {error && (
        <div class="examples">
          <p role="alert" class="error">
            These rules do not read: {error}.
          </p>
          <UndoButtons {...puzzle} />
        </div>
      )}
      {shape && <BoardEditor text={text} rules={rules} shape={shape} actions={actions} />}
    </>
  );
}
