// Draws a board. It knows where cells are, and nothing of what may stand in them.

/** Row, column and digit, each from 1. */
export type Candidate = [number, number, number];

export interface ChainNode {
  candidate: Candidate;
  on: boolean;
  from: number[];
}

interface Props {
  clues: string;
  board?: string; // with the digits that steps have added
  conflicts?: { row: number; col: number }[];
  marks?: Candidate[];
  pattern?: Candidate[];
  removes?: Candidate[];
  fills?: Candidate | null;
  chain?: ChainNode[];
}

const CELL = 60;
const MARGIN = 22;

export const keyOf = (candidate: Candidate) => candidate.join();

const corner = (row: number, col: number) => ({ x: (col - 1) * CELL, y: (row - 1) * CELL });

function spot([row, col, digit]: Candidate) {
  const { x, y } = corner(row, col);
  return { x: x + 12 + 18 * ((digit - 1) % 3), y: y + 12 + 18 * Math.floor((digit - 1) / 3) };
}

/** A curve that stops short of both marks. */
function arrow(from: Candidate, to: Candidate) {
  const [a, b] = [spot(from), spot(to)];
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  const [dx, dy] = [(b.x - a.x) / length, (b.y - a.y) / length];
  const [gap, bend] = [Math.min(9, length / 3), Math.min(26, 6 + length / 8)];
  return `M${a.x + gap * dx} ${a.y + gap * dy} Q${(a.x + b.x) / 2 - bend * dy} ${(a.y + b.y) / 2 + bend * dx} ${b.x - gap * dx} ${b.y - gap * dy}`;
}

export function Grid({
  clues,
  board = clues,
  conflicts = [],
  marks = [],
  pattern = [],
  removes = [],
  fills,
  chain = [],
}: Props) {
  const nine = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  const removed = new Set(removes.map(keyOf));
  const off = new Set(chain.filter((node) => !node.on).map((node) => keyOf(node.candidate)));
  const words = nine.map(
    (row) =>
      `Row ${row}: ${[...board.slice(9 * row - 9, 9 * row)].join(' ').replaceAll('.', 'blank')}.`,
  );
  return (
    <svg
      class="grid"
      role="img"
      aria-label={words.join(' ')}
      viewBox={`${-MARGIN} ${-MARGIN} ${9 * CELL + MARGIN + 3} ${9 * CELL + MARGIN + 3}`}
    >
      <marker
        id="head"
        viewBox="0 0 10 10"
        refX="8"
        refY="5"
        markerWidth="5"
        markerHeight="5"
        orient="auto"
      >
        <path d="M0 0 10 5 0 10z" />
      </marker>
      <rect class="paper" width={9 * CELL} height={9 * CELL} />
      {[...new Map(pattern.map(([row, col]) => [9 * row + col, corner(row, col)]))].map(
        ([key, at]) => (
          <rect key={key} class="involved" {...at} width={CELL} height={CELL} />
        ),
      )}
      {fills && <rect class="target" {...corner(fills[0], fills[1])} width={CELL} height={CELL} />}
      {conflicts.map(({ row, col }) => (
        <circle
          key={9 * row + col}
          class="conflict"
          cx={(col - 0.5) * CELL}
          cy={(row - 0.5) * CELL}
          r={24}
        />
      ))}
      {[0, ...nine].map((i) => (
        <path
          key={i}
          class={i % 3 ? 'rule' : 'rule thick'}
          d={`M0 ${i * CELL}H${9 * CELL}M${i * CELL} 0V${9 * CELL}`}
        />
      ))}
      {nine.map((i) => (
        <g key={i} class="label">
          <text x={(i - 0.5) * CELL} y={-MARGIN / 2}>
            {i}
          </text>
          <text x={-MARGIN / 2} y={(i - 0.5) * CELL}>
            {i}
          </text>
        </g>
      ))}
      {[...board].map(
        (digit, i) =>
          digit !== '.' && (
            <text
              key={i}
              class={clues[i] === '.' ? 'digit added' : 'digit'}
              x={((i % 9) + 0.5) * CELL}
              y={(Math.floor(i / 9) + 0.5) * CELL}
            >
              {digit}
            </text>
          ),
      )}
      {chain.flatMap((node, i) =>
        node.from.map((parent) => (
          <path
            key={`${i} ${parent}`}
            class={node.on ? 'arrow' : 'arrow off'}
            d={arrow(chain[parent]!.candidate, node.candidate)}
            marker-end="url(#head)"
          />
        )),
      )}
      {pattern.map((candidate) => (
        <circle
          key={keyOf(candidate)}
          class={off.has(keyOf(candidate)) ? 'ring off' : 'ring'}
          cx={spot(candidate).x}
          cy={spot(candidate).y}
          r={8.5}
        />
      ))}
      {marks.map((candidate) => (
        <text
          key={keyOf(candidate)}
          class={removed.has(keyOf(candidate)) ? 'mark removed' : 'mark'}
          {...spot(candidate)}
        >
          {candidate[2]}
        </text>
      ))}
      {removes.map((candidate) => (
        <path
          key={keyOf(candidate)}
          class="strike"
          d={`M${spot(candidate).x - 7} ${spot(candidate).y + 7}l14 -14`}
        />
      ))}
    </svg>
  );
}
