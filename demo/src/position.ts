// A game's position, and what a player's move or a hint makes of it.
import { type Candidate, candidatesIn, keyOf, type Step } from './grid/Marks';
import { cellAt, rowAndColOf, withCell } from './grid/shape';

export interface Position {
  board: string;
  marks: string[]; // the digits of each cell
  /** The candidates that hints have ruled out since the last digit. A player with only a few marks has
   * nowhere else to keep them, and gets the same hint until a digit comes. */
  struck?: string[];
}

export interface Hint extends Step {
  kind: string;
  units: string | null;
  nudge: string;
}

export const CELLS = Array.from({ length: 81 }, (_, cell) => cell);

export const startOf = (puzzle: string): Position => ({
  board: puzzle,
  marks: CELLS.map(() => ''),
});

function unitsOf(cell: number) {
  const { row, col } = rowAndColOf(cell);
  const box = 3 * Math.ceil(row / 3) + Math.ceil(col / 3) - 3;
  return [`row,${row}`, `column,${col}`, `box,${box}`];
}

const cellsOf = (units: string[]) =>
  CELLS.filter((cell) => unitsOf(cell).some((unit) => units.includes(unit)));

const PEERS = CELLS.map((cell) => cellsOf(unitsOf(cell)));

export const cellsOfHint = ({ units }: Hint) =>
  cellsOf((JSON.parse(units ?? '[]') as unknown[]).map(String));

export const seesDigit = (board: string, cell: number, digit: string) =>
  PEERS[cell]!.some((peer) => board[peer] === digit);

export function candidateAt(cell: number, digit: string): Candidate {
  const { row, col } = rowAndColOf(cell);
  return [row, col, Number(digit)];
}

/** A mark that a digit of `rightBoard` rules out is only hidden, so it is back if that digit goes. */
export const shownMarks = ({ board, marks }: Position, rightBoard: string) =>
  marks.flatMap((digits, cell) =>
    [...digits]
      .filter((digit) => board[cell] === '.' && !seesDigit(rightBoard, cell, digit))
      .map((digit) => candidateAt(cell, digit)),
  );

export const withMarks = (position: Position, cell: number, digits: string): Position => ({
  ...position,
  marks: position.marks.map((old, i) => (i === cell ? digits : old)),
});

export const withDigit = ({ board, marks }: Position, cell: number, digit: string | number) => ({
  board: withCell(board, cell, digit),
  marks,
});

/** It rubs out the player's marks among the candidates, and adds none. */
export function withStruck(position: Position, candidates: Candidate[]): Position {
  const keys = candidates.map(keyOf);
  const marks = position.marks.map((digits, cell) =>
    [...digits].filter((digit) => !keys.includes(keyOf(candidateAt(cell, digit)))).join(''),
  );
  return { ...position, marks, struck: [...(position.struck ?? []), ...keys] };
}

export const leftToStrike = ({ struck = [] }: Position, hint: Hint) =>
  candidatesIn(hint.removes).filter((candidate) => !struck.includes(keyOf(candidate)));

/** The first row of a hint that is not yet done. */
export const nextOf = (position: Position, hints: Hint[]) =>
  hints.find((hint) => hint.kind !== 'step' || hint.row || leftToStrike(position, hint).length > 0);

export const cellOf = ({ row, col }: Hint) => cellAt({ row: row!, col });
