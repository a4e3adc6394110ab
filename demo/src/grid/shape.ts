// What a grid looks like under some rules. The page reads no rules itself.
import { useAnswer } from '../answers';
import { causeOf } from '../causes';
import { type Connection, Stopped } from '../connection';

export interface Shape {
  size: number;
  symbols: string;
  picture: string; // of the empty grid, by sudoku_svg
}

const SIZE = `WITH RECURSIVE sizes(size) AS (SELECT 4 UNION ALL SELECT size + 1 FROM sizes WHERE size < 25)
SELECT (SELECT size FROM sizes WHERE sudoku_wellformed(format('%.*c', size * size, '.'), :rules)) AS size,
  sudoku_error('', :rules) AS fault`;

const SYMBOLS = `SELECT DISTINCT value AS symbol
FROM json_each(:characters), sudoku_conflicts(value || value || format('%.*c', :cells - 2, '.'), :rules)
WHERE kind = 'row' ORDER BY digit`;

const PICTURE = `SELECT sudoku_svg(format('%.*c', :cells, '.'), :rules) AS picture`;

const CHARACTERS = JSON.stringify([...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ']);

/** Throws if the rules do not read. */
async function readShape(from: Connection, rules: string): Promise<Shape> {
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
  const [drawn] = await from.select<{ picture: string }>(PICTURE, bind);
  return { size, symbols, picture: drawn!.picture };
}

export const useShape = (rules: string) =>
  useAnswer(rules, (solver) => readShape(solver, rules), 'solver');

/** Its lines are missing for the moment that they take to come. */
export const useClassicShape = (): Shape =>
  useShape('').value ?? { size: 9, symbols: '123456789', picture: '' };

/** A cell's place in a board's text, from its row and column. */
export const cellAt = ({ row, col }: { row: number; col: number }, size = 9) =>
  size * (row - 1) + col - 1;

export const rowAndColOf = (cell: number, size = 9) => ({
  row: Math.floor(cell / size) + 1,
  col: (cell % size) + 1,
});

export const withCell = (board: string, cell: number, symbol: string | number) =>
  `${board.slice(0, cell)}${symbol}${board.slice(cell + 1)}`;
