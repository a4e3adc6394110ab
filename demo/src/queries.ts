// Queries that bring boards in. Each gives a source, a line, a board, its solution, its rules and a note.

export const FIND = `SELECT :source, line, board, solution, :rules, NULL FROM sudoku_each(:text, :rules)`;

export const READ_LINK = `SELECT concat_ws(': ', :source, nullif(title, '')), :line, board, solution, rules, problem
FROM sudoku_fpuzzles(:link)`;

export const MAKE = `SELECT 'generated', number, board, solution, :size, NULL
FROM sudoku_puzzles(:count, :seed, :wishes)`;
