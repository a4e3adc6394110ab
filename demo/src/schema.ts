// The page's tables. Every Sudoku rule is the extension's.
//
// All that follows from a board is a generated column, so no change can leave it stale. The rating is
// too slow for that: rater.ts fills it in, and triggers clear it.

export const SCHEMA = `
CREATE TABLE loads(load INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT) STRICT;

CREATE TABLE boards(
  id INTEGER PRIMARY KEY AUTOINCREMENT, source TEXT, line INTEGER, board TEXT, solution TEXT,
  status TEXT AS (ifnull(sudoku_status(board), 'malformed')) STORED,
  cause TEXT AS (sudoku_error(board)) STORED,
  clues INTEGER AS (iif(status = 'malformed', NULL, sudoku_clues(board))) STORED,
  canonical TEXT AS (iif(sudoku_valid(board), sudoku_canonical(board), NULL)) STORED,
  rating REAL,
  level TEXT AS (CASE WHEN rating < 1.5 THEN 'easy' WHEN rating < 2.5 THEN 'medium'
    WHEN rating < 5 THEN 'hard' WHEN rating >= 5 THEN 'diabolical' END),
  cells TEXT AS (iif(status = 'malformed', NULL, sudoku_normalize(board))),
  has_wrong_solution INTEGER AS (status <> 'malformed' AND NOT sudoku_solved(solution, board)) STORED,
  load INTEGER) STRICT;
CREATE INDEX boards_by_status ON boards(status, rating);
CREATE INDEX boards_by_canonical ON boards(canonical);
CREATE INDEX boards_by_load ON boards(load);
CREATE INDEX boards_with_wrong_solution ON boards(id) WHERE has_wrong_solution;
CREATE TRIGGER boards_added AFTER INSERT ON boards WHEN new.rating NOT NULL
  BEGIN UPDATE boards SET rating = NULL WHERE id = new.id; END;
CREATE TRIGGER boards_edited AFTER UPDATE OF board ON boards WHEN new.board IS NOT old.board
  BEGIN UPDATE boards SET rating = NULL WHERE id = new.id; END;

-- Generated puzzles of other sizes.
CREATE TABLE grids(id INTEGER PRIMARY KEY, rules TEXT NOT NULL, board TEXT NOT NULL,
  solution TEXT NOT NULL, load INTEGER) STRICT;

-- Each board with the first one that it is a disguise of.
CREATE VIEW audit AS
  SELECT *, nullif((SELECT min(id) FROM boards WHERE canonical = b.canonical), id) AS twin_of
  FROM boards AS b;

-- The proper puzzles, each once.
CREATE VIEW bank AS
  SELECT cells AS board, sudoku_solve(board) AS solution, rating, clues, source, line
  FROM audit WHERE status = 'proper' AND twin_of IS NULL ORDER BY id;`;

export const OWN_TABLES = ['boards', 'loads', 'grids', 'audit', 'bank'];

export const LEVELS = ['easy', 'medium', 'hard', 'diabolical'];
