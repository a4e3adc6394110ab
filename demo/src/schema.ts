// The page's tables, and the statements that fill them. Every Sudoku rule is the extension's.

export const SCHEMA = `
CREATE TABLE boards(id INTEGER PRIMARY KEY, source TEXT, line INTEGER, board TEXT, solution TEXT,
  status TEXT, cause TEXT, clues INTEGER, canonical TEXT, rating REAL);
CREATE INDEX boards_by_status ON boards(status, rating);
CREATE INDEX boards_by_source ON boards(source, line);
CREATE INDEX boards_by_canonical ON boards(canonical);

-- Each board with the first one that it is a disguise of.
CREATE VIEW audit AS
  SELECT *, nullif((SELECT min(id) FROM boards WHERE canonical = b.canonical), id) AS twin_of
  FROM boards AS b;

-- The proper puzzles, each once.
CREATE VIEW bank AS
  SELECT sudoku_normalize(board) AS board, sudoku_solve(board) AS solution, rating, clues, source, line
  FROM audit WHERE status = 'proper' AND twin_of IS NULL ORDER BY id;`;

/** Fails if a change took away what the page reads. */
export const COLUMNS_CHECK = `SELECT b.id, b.source, b.line, b.board, b.solution, b.status, b.cause,
  b.clues, b.canonical, b.rating, a.twin_of, k.board FROM boards AS b, audit AS a, bank AS k LIMIT 0`;

export const ADD_TEXT = `INSERT INTO boards(source, line, board, solution)
SELECT :source, line, board, solution FROM sudoku_each(:text)`;

/** The board's seed is its line. */
export const ADD_GENERATED = `WITH RECURSIVE seeds(seed) AS (
  SELECT 1 + ifnull(max(line), 0) FROM boards WHERE source = 'generated'
  UNION ALL SELECT seed + 1 FROM seeds LIMIT :count)
INSERT INTO boards(source, line, board)
SELECT 'generated', seed, sudoku_generate(seed, :symmetry) FROM seeds`;

export const CHECK_SOME = `UPDATE boards SET
  status = ifnull(sudoku_status(board), 'malformed'), cause = sudoku_error(board), rating = NULL,
  clues = iif(sudoku_wellformed(board), sudoku_clues(board), NULL),
  canonical = iif(sudoku_valid(board), sudoku_canonical(board), NULL)
WHERE id IN (SELECT id FROM boards WHERE status IS NULL LIMIT :count)`;

/** A board that was edited in the console may no longer be proper. It is then checked again. */
export const RATE_SOME = `UPDATE boards SET
  rating = iif(sudoku_status(board) = 'proper', sudoku_rating(board, 12), NULL),
  status = iif(sudoku_status(board) = 'proper', status, NULL)
WHERE id IN (SELECT id FROM boards WHERE status = 'proper' AND rating IS NULL LIMIT :count)`;

export const PENDING = `SELECT
  (SELECT count(*) FROM boards WHERE status IS NULL) AS unchecked,
  (SELECT count(*) FROM boards WHERE status = 'proper' AND rating IS NULL) AS unrated`;
