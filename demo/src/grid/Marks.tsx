// Pencil marks on a classic grid, with a deduction drawn over them.
import { CELL } from './Grid';
import { cellAt } from './shape';

/** Row, column and digit, each from 1. */
export type Candidate = [number, number, number];

export interface ChainNode {
  candidate: Candidate;
  on: boolean;
  from: number[];
  by: string;
}

/** The columns that sudoku_explain and sudoku_hint share. */
export interface Step {
  technique: string;
  row: number | null;
  col: number;
  digit: number;
  removes: string | null;
  pattern: string | null;
  chain: string | null;
  message: string;
}

export const keyOf = (candidate: Candidate) => candidate.join();
export const candidatesIn = (json?: string | null) => JSON.parse(json ?? '[]') as Candidate[];
export const chainOf = (step?: Step) => JSON.parse(step?.chain ?? '[]') as ChainNode[];

export const tintsOf = (step?: Step) => ({
  involved: candidatesIn(step?.pattern).map(([row, col]) => cellAt({ row, col })),
  target: step?.row ? [cellAt({ row: step.row, col: step.col })] : [],
});

const MOST_NUMBERED = 9;

const spot = ([row, col, digit]: Candidate) => ({
  x: (col - 1) * CELL + 11 + 19 * ((digit - 1) % 3),
  y: (row - 1) * CELL + 11 + 19 * Math.floor((digit - 1) / 3),
});

/** A curve that stops short of both marks, with the number of the node that it leads to. */
function Link({
  from,
  to,
  number,
  isPast,
}: {
  from: ChainNode;
  to: ChainNode;
  number?: number;
  isPast: boolean;
}) {
  const [a, b] = [spot(from.candidate), spot(to.candidate)];
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  const [dx, dy] = [(b.x - a.x) / length, (b.y - a.y) / length];
  const [gap, bend] = [Math.min(10, length / 3), Math.min(30, 10 + length / 8)];
  const aside = (by: number) => ({ x: (a.x + b.x) / 2 - by * dy, y: (a.y + b.y) / 2 + by * dx });
  const d = `M${a.x + gap * dx} ${a.y + gap * dy}Q${aside(bend).x} ${aside(bend).y} ${b.x - gap * dx} ${b.y - gap * dy}`;
  const badge = aside(length < CELL ? 17 : bend / 2);
  return (
    <g class={isPast ? 'past' : undefined}>
      <path class={to.on ? 'arrow' : 'arrow off'} d={d} marker-end="url(#head)" />
      {number && (
        <g class="badge">
          <circle cx={badge.x} cy={badge.y} r={number > 9 ? 12 : 8} />
          <text {...badge}>{number}</text>
        </g>
      )}
    </g>
  );
}

/** With `upTo`, the step's chain is drawn only to that node, counted from 1. */
export function Marks({ marks, step, upTo }: { marks: Candidate[]; step?: Step; upTo?: number }) {
  const chain = chainOf(step).slice(0, upTo);
  const ringed = upTo ? chain.map((node) => node.candidate) : candidatesIn(step?.pattern);
  const removes = upTo ? [] : candidatesIn(step?.removes);
  const removed = new Set(removes.map(keyOf));
  // A candidate that comes twice is drawn as its last node has it.
  const isOn = new Map(chain.map((node) => [keyOf(node.candidate), node.on]));
  const off = ringed.filter((candidate) => isOn.get(keyOf(candidate)) === false);
  const once = (candidates: Candidate[]) => [
    ...new Map(candidates.map((each) => [keyOf(each), each])),
  ];
  return (
    <>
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
      {once(ringed).map(([key, candidate]) => (
        <circle
          key={key}
          class={isOn.get(key) === false ? 'ring off' : 'ring'}
          cx={spot(candidate).x}
          cy={spot(candidate).y}
          r={10}
        />
      ))}
      {chain.map(
        ({ candidate, from, on }, i) =>
          from.length === 0 && (
            <rect
              key={i}
              class={on ? 'assumed' : 'assumed off'}
              x={spot(candidate).x - 11}
              y={spot(candidate).y - 11}
              width={22}
              height={22}
            />
          ),
      )}
      {once([...marks, ...ringed, ...removes]).map(([key, candidate]) => (
        <text key={key} class={removed.has(key) ? 'mark removed' : 'mark'} {...spot(candidate)}>
          {candidate[2]}
        </text>
      ))}
      {once(off).map(([key, candidate]) => (
        <path key={key} class="not" d={`M${spot(candidate).x - 10} ${spot(candidate).y}h20`} />
      ))}
      {removes.map((candidate) => (
        <path
          key={keyOf(candidate)}
          class="strike"
          d={`M${spot(candidate).x - 8} ${spot(candidate).y + 8}l16 -16`}
        />
      ))}
      {chain.flatMap((node, i) =>
        node.from.map((parent) => (
          <Link
            key={`${i} ${parent}`}
            from={chain[parent]!}
            to={node}
            number={(upTo ? i + 1 === upTo : chain.length <= MOST_NUMBERED) ? i + 1 : undefined}
            isPast={!!upTo && i + 1 < upTo}
          />
        )),
      )}
    </>
  );
}
