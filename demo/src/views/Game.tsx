// A game: digits, pencil marks, and a hint in stages.
import { useEffect, useState } from 'preact/hooks';
import { adjust, go } from '../address';
import { useRows } from '../answers';
import { connection } from '../database';
import { Entry, UndoButtons } from '../grid/Entry';
import { Links, useUpTo } from '../grid/Links';
import { keyOf, Marks, tintsOf } from '../grid/Marks';
import { cellAt, useClassicShape, withCell } from '../grid/shape';
import { notice, report } from '../jobs';
import {
  candidateAt,
  CELLS,
  cellOf,
  cellsOfHint,
  type Hint,
  leftToStrike,
  nextOf,
  seesDigit,
  shownMarks,
  startOf,
  withDigit,
  withMarks,
  withStruck,
} from '../position';
import { record, store } from '../records';
import { LEVELS } from '../schema';
import { Behind, inLines, literal } from '../shared';
import { storedRecord } from '../storage';

/** What the hint's button does next, by how much of the hint is shown. */
const STAGES = ['Hint', 'Show where', 'Explain', 'Apply'];
const [NUDGED, HIGHLIGHTED, EXPLAINED] = [1, 2, 3];

const WRONG = "SELECT row, col FROM sudoku_hint(:puzzle, :board) WHERE kind = 'wrong digit'";
const CANDIDATES =
  "SELECT row, col, group_concat(digit, '') AS digits FROM sudoku_candidates(:board) GROUP BY row, col";

const without = (board: string, cells: number[]) =>
  cells.reduce((rest, cell) => withCell(rest, cell, '.'), board);

/** The digits that each cell may be, whatever wrong ones the player has placed. */
async function allMarks(puzzle: string, board: string) {
  type Row = { row: number; col: number; digits: string };
  const bank = connection('bank');
  const wrong = await bank.select<Row>(WRONG, { ':puzzle': puzzle, ':board': board });
  const right = without(
    board,
    wrong.map((row) => cellAt(row)),
  );
  const rows = await bank.select<Row>(CANDIDATES, { ':board': right });
  const digits = new Map(rows.map((row) => [cellAt(row), row.digits]));
  return CELLS.map((cell) => digits.get(cell) ?? '');
}

function Playing({ puzzle }: { puzzle: string }) {
  const shape = useClassicShape();
  const latest = () => record(`game ${puzzle}`, startOf(puzzle));
  const game = latest();
  const { now } = game;
  const { board, marks } = now;
  const [isPencil, setIsPencil] = useState(false);

  const sql = `SELECT * FROM sudoku_hint(${[puzzle, board, JSON.stringify(marks)].map(literal).join(',\n  ')})`;
  const hints = useRows<Hint>(sql, undefined, 'solver') ?? [];
  const hint = nextOf(now, hints);
  const [asked, setAsked] = useState({ position: now, stage: 0 });
  const stage = asked.position === now ? asked.stage : 0;
  const isOver = hint?.kind === 'solved' || hint?.kind === 'error';
  const wrong = hints.filter(({ kind }) => kind === 'wrong digit');
  const rightBoard = without(board, wrong.map(cellOf));

  // The pattern of a step that fills a cell gives its digit away.
  const isDrawn = hint?.kind === 'step' && stage >= (hint.row ? EXPLAINED : HIGHLIGHTED);
  const following = useUpTo(isDrawn ? hint : undefined);
  const toStrike = isDrawn ? leftToStrike(now, hint) : [];
  const step = isDrawn ? { ...hint, removes: JSON.stringify(toStrike) } : undefined;

  function pencil(cell: number, digit: string) {
    const [old, candidate] = [marks[cell]!, candidateAt(cell, digit)];
    if (toStrike.map(keyOf).includes(keyOf(candidate))) {
      const position = withStruck(now, [candidate]);
      game.set(position);
      if (toStrike.length > 1) setAsked({ position, stage });
    } else if (seesDigit(rightBoard, cell, digit)) {
      notice.value = { text: `That cell’s row, column or box has its ${digit} already.` };
    } else {
      const digits = old.includes(digit) ? old.replace(digit, '') : [...old, digit].sort().join('');
      game.set(withMarks(now, cell, digits));
    }
  }

  function enter(cell: number, digit: string, isShifted: boolean) {
    if (puzzle[cell] !== '.') return;
    if (digit === '.' && board[cell] === '.') game.set(withMarks(now, cell, ''));
    else if (digit === '.' || isPencil === isShifted) game.set(withDigit(now, cell, digit));
    else if (board[cell] === '.') pencil(cell, digit);
  }

  /** Those of one cell, or else of all. */
  async function fillInMarks(cell?: number) {
    const all = await allMarks(puzzle, board);
    if (latest().now !== now) return;
    const chosen = all.map((digits, i) => (cell === undefined || i === cell ? digits : marks[i]!));
    latest().set({ board, marks: chosen });
  }

  function apply(hint: Hint) {
    if (hint.kind === 'missing mark') fillInMarks(cellOf(hint)).catch(report);
    else if (hint.kind === 'wrong digit') game.set(withDigit(now, cellOf(hint), '.'));
    else if (hint.row) game.set(withDigit(now, cellOf(hint), hint.digit));
    else game.set(withStruck(now, leftToStrike(now, hint)));
  }

  function advance() {
    if (stage < EXPLAINED) setAsked({ position: now, stage: stage + 1 });
    else if (hint) apply(hint);
  }

  function words() {
    if (!hint) return stage > 0 ? 'Thinking…' : '';
    if (isOver || stage === EXPLAINED) return inLines(hint.message);
    return stage >= NUDGED ? hint.nudge : wrong.map(({ message }) => message).join('\n');
  }

  return (
    <>
      <div class="beside">
        <div class="pinned">
          <Entry
            shape={shape}
            clues={puzzle}
            board={board}
            tints={
              hint && stage >= HIGHLIGHTED ? { unit: cellsOfHint(hint), ...tintsOf(hint) } : {}
            }
            conflicts={wrong.map(cellOf)}
            onEnter={enter}
            steps={game}
          >
            <Marks marks={shownMarks(now, rightBoard)} step={step} upTo={following.upTo} />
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
            <Links step={isDrawn ? hint : undefined} {...following} />
            <p aria-live="polite">{words()}</p>
          </div>
          <div class="examples">
            <button onClick={() => void fillInMarks().catch(report)}>Fill in the marks</button>
            <button onClick={() => game.set(startOf(puzzle))}>Start again</button>
          </div>
          <p class="legend">
            Pick a cell, and type or tap a digit. Shift or Pencil makes it a mark. Mark as few as
            you like: a hint goes by your marks only once every blank has some.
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
    if (isBoard && last !== puzzle) store('last game', puzzle);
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
