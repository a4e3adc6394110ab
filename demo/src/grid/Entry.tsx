// A grid that takes digits, from the keyboard or from buttons.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Undoable } from '../records';
import { Grid, type GridProps } from './Grid';
import { rowAndColOf } from './shape';

type Steps = Pick<Undoable<unknown>, 'undo' | 'redo'>;

export function UndoButtons({ undo, redo }: Steps) {
  return (
    <>
      <button aria-disabled={!undo} onClick={undo}>
        Undo
      </button>
      <button aria-disabled={!redo} onClick={redo}>
        Redo
      </button>
    </>
  );
}

interface Props extends GridProps {
  /** The symbol is a dot to erase. */
  onEnter: (cell: number, symbol: string, isShifted: boolean) => void;
  steps: Steps;
  movesOn?: boolean; // to the next cell after a key, as in a text
}

/** Where the next key goes. */
interface Cursor {
  cell: number;
  typed?: number; // how many cells before it were just typed, which Backspace takes back
  tens?: number; // the digit just typed in it, if a second one may follow
}

/** Whether its numbers from 10 up can be typed as two digits. */
const hasTens = ({ symbols }: GridProps['shape']) => symbols.startsWith('123456789A');

/** The keys work wherever the focus is, unless the element there needs them. */
function isForGrid({ target, key }: KeyboardEvent) {
  const element = target as Element;
  return !element.matches(key === ' ' ? 'textarea, input, button, summary' : 'textarea, input');
}

export function Entry({ onEnter, steps, movesOn, ...grid }: Props) {
  const { size, symbols } = grid.shape;
  const [cursor, setCursor] = useState<Cursor>({ cell: 0 });
  const frame = useRef<HTMLDivElement>(null);
  const { typed = 0, tens } = cursor;
  const cell = Math.min(cursor.cell, size * size - 1);
  const cellAfter = (by: number) => (cell + by + size * size) % (size * size);
  const moves: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -size,
    ArrowDown: size,
  };

  function type(key: string, isShifted: boolean) {
    const number = tens && /\d/.test(key) ? symbols[10 * tens + Number(key) - 1] : undefined;
    if (tens && key === ' ') return setCursor({ cell: cellAfter(1), typed: typed + 1 });
    const skipped = tens && !number ? 1 : 0;
    const symbol = number ?? (symbols.includes(key) ? key : '.');
    onEnter(cellAfter(skipped), symbol, isShifted);
    const mayGoOn = hasTens(grid.shape) && /[1-9]/.test(symbol) && 10 * Number(symbol) <= size;
    const by = skipped + (movesOn && !mayGoOn ? 1 : 0);
    setCursor({ cell: cellAfter(by), typed: typed + by, tens: mayGoOn ? Number(symbol) : 0 });
  }

  function erase(goesBack: boolean) {
    const by = goesBack && typed > 0 && !tens ? -1 : 0;
    onEnter(cellAfter(by), '.', false);
    setCursor({ cell: cellAfter(by), typed: typed + by });
  }

  function press(event: KeyboardEvent) {
    const key = /^Digit(\d)$/.exec(event.code)?.[1] ?? event.key.toUpperCase();
    if (!isForGrid(event)) return;
    if (event.ctrlKey || event.metaKey || event.altKey) {
      if (key !== 'Z') return;
      (event.shiftKey ? steps.redo : steps.undo)?.();
      setCursor({ cell });
    } else if (event.key in moves) {
      setCursor({ cell: cellAfter(moves[event.key]!) });
    } else if (key.length === 1 && `${symbols}0. `.includes(key)) {
      // Some keyboards need Shift for a plain digit.
      type(key, event.shiftKey && event.key !== key);
    } else if (key === 'BACKSPACE' || key === 'DELETE') {
      erase(key === 'BACKSPACE');
    } else {
      return;
    }
    event.preventDefault();
  }

  useLayoutEffect(() => {
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  });

  const pick = (other: number) => {
    setCursor({ cell: other });
    frame.current?.focus({ preventScroll: true });
  };
  const tap = (symbol: string) => {
    onEnter(cell, symbol, false);
    setCursor({ cell });
  };
  const symbol = (grid.board ?? grid.clues)[cell];
  const { row, col } = rowAndColOf(cell, size);

  return (
    <div>
      <div
        ref={frame}
        tabIndex={0}
        role="application"
        aria-label="Grid. Move with the arrow keys, and type digits."
      >
        <Grid {...grid} tints={{ ...grid.tints, picked: [cell] }} onPick={pick} />
        <span class="unseen" aria-live="polite">
          Row {row}, column {col}: {symbol === '.' ? 'blank' : symbol}
        </span>
      </div>
      <div class="keys" role="group" aria-label="Digits">
        {[...symbols].map((key) => (
          <button key={key} onClick={() => tap(key)}>
            {key}
          </button>
        ))}
        <button aria-label="Erase" onClick={() => tap('.')}>
          ⌫
        </button>
      </div>
      {hasTens(grid.shape) && (
        <p class="legend">
          A is 10, B is 11, and so on. Type the letter or the number. A space ends a number of one
          digit.
        </p>
      )}
    </div>
  );
}
