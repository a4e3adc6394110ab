// Draws a board of any shape. It knows where cells are, and nothing of what may stand in them.
import type { ComponentChildren } from 'preact';
import { CLASSIC, type Shape } from './shape';

export const CELL = 60;
const MARGIN = 16;
const CAGE_INSET = 4;

export interface GridProps {
  shape?: Shape;
  clues: string;
  board?: string; // with the digits that were added
  tints?: Record<string, number[]>; // cells, by the class that colours them
  conflicts?: number[];
  onPick?: (cell: number) => void;
  children?: ComponentChildren; // drawn on top
}

const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** The path round each group of cells, so far inside it. */
function outlines(groups: number[], size: number, inset: number) {
  const groupAt = (x: number, y: number) => (x >= 0 && x < size ? groups[y * size + x] : undefined);
  const lines = groups.flatMap((group, cell) => {
    const [x, y] = [cell % size, Math.floor(cell / size)];
    return SIDES.filter(([dx, dy]) => group && groupAt(x + dx, y + dy) !== group).map(
      ([dx, dy]) => {
        const end = (ax: number, ay: number) => {
          // A side stops short at a corner, and goes on where the group turns round it.
          const reach =
            groupAt(x + ax, y + ay) !== group
              ? -inset
              : groupAt(x + ax + dx, y + ay + dy) === group
                ? inset
                : 0;
          const [out, along] = [CELL / 2 - inset, CELL / 2 + reach];
          return `${(x + 0.5) * CELL + dx * out + ax * along} ${(y + 0.5) * CELL + dy * out + ay * along}`;
        };
        return `M${end(dy, dx)}L${end(-dy, -dx)}`;
      },
    );
  });
  return lines.join('');
}

export function Grid({
  shape = CLASSIC,
  clues,
  board = clues,
  tints = {},
  conflicts = [],
  onPick,
  children,
}: GridProps) {
  const { size } = shape;
  const width = size * CELL;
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
      viewBox={`${-MARGIN} ${-MARGIN} ${width + MARGIN + 2} ${width + MARGIN + 2}`}
    >
      {Object.entries(tints).flatMap(([name, cells]) =>
        [...new Set(cells)].map((cell) => (
          <rect key={name + cell} class={name} {...at(cell)} width={CELL} height={CELL} />
        )),
      )}
      {[...new Set(conflicts)].map((cell) => (
        <circle
          key={cell}
          class="conflict"
          cx={at(cell, CELL / 2).x}
          cy={at(cell, CELL / 2).y}
          r={24}
        />
      ))}
      {shape.hasDiagonals && (
        <path class="diagonals" d={`M0 0L${width} ${width}M0 ${width}L${width} 0`} />
      )}
      <path
        class="rule"
        d={lines.map((i) => `M0 ${i * CELL}H${width}M${i * CELL} 0V${width}`).join('')}
      />
      <path class="rule thick" d={`M0 0H${width}V${width}H0z${outlines(shape.areas, size, 0)}`} />
      <path class="cages" d={outlines(shape.cages, size, CAGE_INSET)} />
      {[...shape.sums].map(([cage, sum]) => (
        <text key={cage} class="sum" {...at(shape.cages.indexOf(cage), 3, 10)}>
          {sum}
        </text>
      ))}
      {lines.map((i) => (
        <g key={i} class="label">
          <text x={(i + 0.5) * CELL} y={-MARGIN / 2}>
            {i + 1}
          </text>
          <text x={-MARGIN / 2} y={(i + 0.5) * CELL}>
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
