// Draws a board's digits, and what the page marks on it, over sudoku_svg's picture of its rules.
import type { ComponentChildren } from 'preact';
import type { Shape } from './shape';

export const CELL = 60;
const CELL_IN_PICTURE = 40;
const LABEL = 12;

export interface GridProps {
  shape: Shape;
  clues: string;
  board?: string; // with the digits that were added
  tints?: Record<string, number[]>; // cells, by the class that colours them
  conflicts?: number[];
  onPick?: (cell: number) => void;
  children?: ComponentChildren; // drawn on top
}

/** A picture has room round its grid, for outside clues and a key. Both have the grid's corner at 0, 0. */
function frameOf({ picture, size }: Shape) {
  const box = /viewBox="([^"]*)"/.exec(picture)?.[1]!.split(' ').map(Number);
  const side = size * CELL_IN_PICTURE + 12;
  const [left = -6, top = -6, width = side, height = side] = box ?? [];
  const scale = CELL / CELL_IN_PICTURE;
  return {
    left: scale * left,
    top: scale * top,
    width: scale * width,
    height: scale * height,
    scale,
  };
}

export function Grid({
  shape,
  clues,
  board = clues,
  tints = {},
  conflicts = [],
  onPick,
  children,
}: GridProps) {
  const { size } = shape;
  const { left, top, width, height, scale } = frameOf(shape);
  const lines = Array.from({ length: size }, (_, i) => i);
  const at = (cell: number, x = 0, y = x) => ({
    x: (cell % size) * CELL + x,
    y: Math.floor(cell / size) * CELL + y,
  });
  const words = lines.map(
    (row) =>
      `Row ${row + 1}: ${[...board.slice(size * row, size * (row + 1))].join(' ').replaceAll('.', 'blank')}.`,
  );
  return (
    <svg
      class="grid"
      role="img"
      aria-label={words.join(' ')}
      viewBox={`${left - LABEL} ${top - LABEL} ${width + LABEL} ${height + LABEL}`}
    >
      {Object.entries(tints).flatMap(([name, cells]) =>
        [...new Set(cells)].map((cell) => (
          <rect key={name + cell} class={name} {...at(cell)} width={CELL} height={CELL} />
        )),
      )}
      <g
        transform={`translate(${left} ${top}) scale(${scale})`}
        dangerouslySetInnerHTML={{ __html: shape.picture }}
      />
      {[...new Set(conflicts)].map((cell) => (
        <circle
          key={cell}
          class="conflict"
          cx={at(cell, CELL / 2).x}
          cy={at(cell, CELL / 2).y}
          r={24}
        />
      ))}
      {lines.map((i) => (
        <g key={i} class="label">
          <text x={(i + 0.5) * CELL} y={top - 3}>
            {i + 1}
          </text>
          <text x={left - 3} y={(i + 0.5) * CELL}>
            {i + 1}
          </text>
        </g>
      ))}
      {[...board].map(
        (digit, cell) =>
          digit !== '.' && (
            <text
              key={cell}
              class={clues[cell] === '.' ? 'digit added' : 'digit'}
              {...at(cell, CELL / 2)}
            >
              {digit}
            </text>
          ),
      )}
      {children}
      {onPick &&
        [...board].map((_, cell) => (
          <rect
            key={cell}
            class="cell"
            {...at(cell)}
            width={CELL}
            height={CELL}
            onClick={() => onPick(cell)}
          />
        ))}
    </svg>
  );
}
