// A grid that takes digits, from the keyboard or from buttons.
import { useRef, useState } from 'preact/hooks';
import type { Undoable } from '../records';
import { Grid, type GridProps } from './Grid';
import { CLASSIC, rowAndColOf } from './shape';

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

export function Entry({ onEnter, steps, movesOn, ...grid }: Props) {
  const { size, symbols } = grid.shape ?? CLASSIC;
  const [picked, setPicked] = useState(0);
  const frame = useRef<HTMLDivElement>(null);
  const cell = Math.min(picked, size * size - 1);
  const move = (by: number) => setPicked((cell + by + size * size) % (size * size));
  const moves: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -size,
    ArrowDown: size,
  };

  function press(event: KeyboardEvent) {
    const key = /^Digit(\d)$/.exec(event.code)?.[1] ?? event.key.toUpperCase();
    const isSymbol = key.length === 1 && symbols.includes(key);
    if (event.ctrlKey || event.metaKey || event.altKey) {
      if (key !== 'Z') return;
      (event.shiftKey ? steps.redo : steps.undo)?.();
    } else if (event.key in moves) {
      move(moves[event.key]!);
    } else if (isSymbol || ['0', '.', ' '].includes(key)) {
      // Some keyboards need Shift for a plain digit.
      onEnter(cell, isSymbol ? key : '.', event.shiftKey && event.key !== key);
      if (movesOn) move(1);
    } else if (key === 'BACKSPACE' || key === 'DELETE') {
      onEnter(cell, '.', false);
    } else {
      return;
    }
    event.preventDefault();
  }

  const pick = (other: number) => {
    setPicked(other);
    frame.current?.focus({ preventScroll: true });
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
        onKeyDown={press}
      >
        <Grid {...grid} tints={{ ...grid.tints, picked: [cell] }} onPick={pick} />
        <span class="unseen" aria-live="polite">
          Row {row}, column {col}: {symbol === '.' ? 'blank' : symbol}
        </span>
      </div>
      <div class="keys" role="group" aria-label="Digits">
        {[...symbols].map((key) => (
          <button key={key} onClick={() => onEnter(cell, key, false)}>
            {key}
          </button>
        ))}
        <button aria-label="Erase" onClick={() => onEnter(cell, '.', false)}>
          ⌫
        </button>
      </div>
    </div>
  );
}
