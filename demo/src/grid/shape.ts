// What a grid looks like under some rules. The page does not read rules. It asks for the conflicts of
// a board that has one digit in every cell, and those name each cell's units.
import { causeOf, type Connection, Stopped } from '../connection';

export interface Shape {
  size: number;
  symbols: string;
  areas: number[]; // each cell's box or region, or 0
  cages: number[]; // each cell's cage, or 0
  sums: Map<number, string>; // by cage
  hasDiagonals: boolean;
}

const SIZE = `WITH RECURSIVE sizes(size) AS (SELECT 4 UNION ALL SELECT size + 1 FROM sizes WHERE size < 25)
SELECT (SELECT size FROM sizes WHERE sudoku_wellformed(format('%.*c', size * size, '.'), :rules)) AS size,
  sudoku_error('', :rules) AS fault`;

const SYMBOLS = `SELECT DISTINCT value AS symbol
FROM json_each(:characters), sudoku_conflicts(value || value || format('%.*c', :cells - 2, '.'), :rules)
WHERE kind = 'row' ORDER BY digit`;

/** A cage's sum shows where it is broken, which the lowest digit or else the highest does. */
const UNITS = `SELECT kind, unit, row, col, message
FROM (VALUES (:lowest), (:highest)), sudoku_conflicts(format('%.*c', :cells, column1), :rules)
WHERE kind NOT IN ('row', 'column')`;

const CHARACTERS = JSON.stringify([...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ']);

/** Throws if the rules do not read. */
export async function readShape(from: Connection, rules: string): Promise<Shape> {
  const [{ size, fault } = {}] = await from
    .select<{ size?: number; fault?: string }>(SIZE, { ':rules': rules })
    .catch((cause: unknown) => {
      throw cause instanceof Stopped
        ? cause
        : new Error(causeOf(cause).replace(/^sudoku_\w+: /, ''));
    });
  if (!size) throw new Error(fault);
  const bind = { ':rules': rules, ':cells': size * size };
  const found = await from.select<{ symbol: string }>(SYMBOLS, {
    ...bind,
    ':characters': CHARACTERS,
  });
  const symbols = found.map(({ symbol }) => symbol).join('');
  const units = await from.select<{
    kind: string;
    unit: number;
    row: number;
    col: number;
    message: string;
  }>(UNITS, { ...bind, ':lowest': symbols.at(0)!, ':highest': symbols.at(-1)! });
  const none = () => Array<number>(size * size).fill(0);
  const shape: Shape = {
    size,
    symbols,
    areas: none(),
    cages: none(),
    sums: new Map(),
    hasDiagonals: false,
  };
  for (const { kind, unit, row, col, message } of units) {
    const cell = cellAt({ row, col }, size);
    if (kind === 'box' || kind === 'region') shape.areas[cell] = unit;
    if (kind === 'cage' || kind === 'sum') shape.cages[cell] = unit;
    if (kind === 'sum') shape.sums.set(unit, /its sum is (\d+)/.exec(message)?.[1] ?? '');
    if (kind === 'diagonal') shape.hasDiagonals = true;
  }
  return shape;
}

export const CLASSIC: Shape = {
  size: 9,
  symbols: '123456789',
  areas: Array.from({ length: 81 }, (_, i) => 1 + 3 * Math.floor(i / 27) + Math.floor((i % 9) / 3)),
  cages: [],
  sums: new Map(),
  hasDiagonals: false,
};

/** A cell's place in a board's text, from its row and column. */
export const cellAt = ({ row, col }: { row: number; col: number }, size = 9) =>
  size * (row - 1) + col - 1;

export const rowAndColOf = (cell: number, size = 9) => ({
  row: Math.floor(cell / size) + 1,
  col: (cell % size) + 1,
});

export const withCell = (board: string, cell: number, symbol: string | number) =>
  `${board.slice(0, cell)}${symbol}${board.slice(cell + 1)}`;
