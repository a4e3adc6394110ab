// A game: digits, pencil marks, and a hint in stages.
import { useEffect, useState } from 'preact/hooks';
import { adjust, go } from '../address';
import { useRows } from '../answers';
import { connection } from '../database';
import { Entry, UndoButtons } from '../grid/Entry';
import { Links, useUpTo } from '../grid/Links';
import { type Candidate, candidatesIn, Marks, type Step, tintsOf } from '../grid/Marks';
import { cellAt, CLASSIC, rowAndColOf, withCell } from '../grid/shape';
import { report } from '../jobs';
import { record } from '../records';
import { LEVELS } from '../schema';
import { Behind, literal } from '../shared';
import { storedRecord, storeRecord } from '../storage';

interface Position {
  board: string;
  marks: string[]; // the digits of each cell
}

interface Hint extends Step {
  kind: string;
  units: string | null;
  nudge: string;
  marks_after: string;
}

const CELLS = Array.from({ length: 81 }, (_, cell) => cell);

/** What the hint's button does next, by how much of the hint is shown. */
const STAGES = ['Hint', 'Show where', 'Explain', 'Apply'];
const [NUDGED, HIGHLIGHTED, EXPLAINED] = [1, 2, 3];

const CANDIDATES =
  "SELECT row, col, group_concat(digit, '') AS digits FROM sudoku_candidates(:board) GROUP BY row, col";

const replaced = (marks: string[], cell: number, digits: string) =>
  marks.map((old, i) => (i === cell ? digits : old));

const asCandidates = (marks: string[]) =>
  marks.flatMap((digits, cell) => {
    const { row, col } = rowAndColOf(cell);
    return [...digits].map((digit): Candidate => [row, col, Number(digit)]);
  });

function cellsOfUnits(json: string | null) {
  const units = JSON.parse(json ?? '[]') as [string, number][];
  const unitsOf = (cell: number): Record<string, number | undefined> => {
    const { row, col } = rowAndColOf(cell);
    return { row, column: col, box: CLASSIC.areas[cell] };
  };
  return CELLS.filter((cell) => units.some(([kind, unit]) => unitsOf(cell)[kind] === unit));
}

function applied({ board, marks }: Position, hint: Hint): Position {
  const cell = hint.row && cellAt({ row: hint.row, col: hint.col });
  if (hint.kind === 'wrong digit') return { board: withCell(board, cell!, '.'), marks };
  if (hint.kind === 'missing mark') return { board, marks: replaced(marks, cell!, '') };
  const after = JSON.parse(hint.marks_after) as string[];
  if (cell === null) return { board, marks: after };
  // A digit adds no marks where the player had none.
  return {
    board: withCell(board, cell, hint.digit),
    marks: after.map((digits, i) => (marks[i] ? digits : '')),
  };
}

function Playing({ puzzle }: { puzzle: string }) {
  const start: Position = { board: puzzle, marks: CELLS.map(() => '') };
  const game = record(`game ${puzzle}`, start);
  const { board, marks } = game.now;
  const [isPencil, setIsPencil] = useState(false);

  const sql = `SELECT * FROM sudoku_hint(${[puzzle, board, JSON.stringify(marks)].map(literal).join(',\n  ')})`;
  const hints = useRows<Hint>(sql, undefined, 'solver');
  const hint = hints?.[0];
  const [asked, setAsked] = useState({ sql, stage: 0 });
  const stage = asked.sql === sql ? asked.stage : 0;
  const isOver = hint?.kind === 'solved' || hint?.kind === 'error';
  const wrong = hints?.filter(({ kind }) => kind === 'wrong digit') ?? [];

  // The pattern of a step that fills a cell gives its digit away.
  const isDrawn = hint?.kind === 'step' && stage >= (hint.row ? EXPLAINED : HIGHLIGHTED);
  const step = isDrawn ? hint : undefined;
  const following = useUpTo(step);
  const shownMarks =
    step && !step.row
      ? [...asCandidates(JSON.parse(step.marks_after) as string[]), ...candidatesIn(step.removes)]
      : asCandidates(marks.map((digits, cell) => (board[cell] === '.' ? digits : '')));

  function enter(cell: number, digit: string, isShifted: boolean) {
    const old = marks[cell]!;
    if (puzzle[cell] !== '.') return;
    if (digit === '.' && board[cell] === '.') {
      game.set({ board, marks: replaced(marks, cell, '') });
    } else if (digit === '.' || isPencil === isShifted) {
      game.set({ board: withCell(board, cell, digit), marks });
    } else if (board[cell] === '.') {
      const digits = old.includes(digit) ? old.replace(digit, '') : [...old, digit].sort().join('');
      game.set({ board, marks: replaced(marks, cell, digits) });
    }
  }

  async function fillInMarks() {
    const rows = await connection('bank').select<{ row: number; col: number; digits: string }>(
      CANDIDATES,
      { ':board': board },
    );
    const digits = new Map(rows.map((row) => [cellAt(row), row.digits]));
    const latest = record(`game ${puzzle}`, start);
    if (latest.now === game.now)
      latest.set({ board, marks: marks.map((old, cell) => old || (digits.get(cell) ?? '')) });
  }

  function advance() {
    if (stage < EXPLAINED) setAsked({ sql, stage: stage + 1 });
    else if (hint) game.set(applied(game.now, hint));
  }

  function words() {
    if (!hint) return stage > 0 ? 'Thinking…' : '';
    if (isOver || stage === EXPLAINED) return hint.message;
    return stage >= NUDGED ? hint.nudge : wrong.map(({ message }) => message).join('\n');
  }

  return (
    <>
      <div class="beside">
        <div class="pinned">
          <Entry
            clues={puzzle}
            board={board}
            tints={
              hint && stage >= HIGHLIGHTED
                ? { unit: cellsOfUnits(hint.units), ...tintsOf(hint) }
                : {}
            }
            conflicts={wrong.map(({ row, col }) => cellAt({ row: row!, col }))}
            onEnter={enter}
            steps={game}
          >
            <Marks marks={shownMarks} step={step} upTo={following.upTo} />
          </Entry>
        </div>
        <div class="panel">
          <div class="stepper">
            <button class="primary" disabled={isOver} onClick={advance}>
              {STAGES[stage]}
            </button>
            <button aria-pressed={isPencil} onClick={() => setIsPencil(!isPencil)}>
              Pencil
            </button>
            <UndoButtons {...game} />
          </div>
          <div class="step" hidden={!words()}>
            <Links step={step} {...following} />
            <p aria-live="polite">{words()}</p>
          </div>
          <div class="examples">
            <button onClick={() => void fillInMarks().catch(report)}>Fill in the marks</button>
            <button onClick={() => game.set(start)}>Start again</button>
          </div>
          <p class="legend">
            Pick a cell, and type or tap a digit. Shift or Pencil makes it a mark. A hint takes a
            cell’s marks as all that it may still be.
          </p>
        </div>
      </div>
      <Behind sql={sql} />
    </>
  );
}

async function newGame(level: string) {
  const sql = 'SELECT board FROM sudoku_puzzles(1, random(), :wishes)';
  const [made] = await connection('bank').select<{ board: string }>(sql, {
    ':wishes': `${level} rotate180`,
  });
  go({ view: 'play', puzzle: made!.board });
}

export function Game({ puzzle }: { puzzle?: string }) {
  const isBoard = puzzle !== undefined && /^[1-9.]{81}$/.test(puzzle);
  useEffect(() => {
    const last = storedRecord('last game') as string | null;
    if (isBoard && last !== puzzle) storeRecord('last game', puzzle);
    if (!puzzle && last) adjust({ puzzle: last });
  }, []);
  return (
    <section aria-label="Play" class="with-grid">
      {isBoard && <Playing puzzle={puzzle} />}
      {puzzle && !isBoard && <p class="error">This address has no puzzle in it.</p>}
      <div class="examples new-game">
        <h2>New game</h2>
        {LEVELS.map((level) => (
          <button key={level} onClick={() => void newGame(level).catch(report)}>
            {level}
          </button>
        ))}
      </div>
    </section>
  );
}
