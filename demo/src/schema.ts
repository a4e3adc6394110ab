// The page's tables. Every Sudoku rule is the extension's.
//
// What follows from a board is a generated column, so no change can leave it stale. There are two
// exceptions. A search under rules is not deterministic, so triggers keep its outcome in `searched`.
// The rating is too slow: rater.ts fills it in, and triggers clear it.

export const SCHEMA_VERSION = 1;

export const BOARDS = `
CREATE TABLE boards(
  id INTEGER PRIMARY KEY AUTOINCREMENT, source TEXT, line INTEGER, board TEXT, solution TEXT,
  status TEXT AS (ifnull(iif(is_classic, sudoku_status(board), searched), 'malformed')) STORED,
  cause TEXT AS (sudoku_error(board, rules)) STORED,
  clues INTEGER AS (iif(sudoku_wellformed(board, rules), sudoku_clues(board, rules), NULL)) STORED,
  canonical TEXT AS (CASE WHEN cause NOT NULL OR status = 'unknown' THEN NULL
    WHEN is_classic THEN sudoku_canonical(board)
    WHEN rules IN ('4x4', '6x6', '8x8') THEN sudoku_canonical(board, rules)
    ELSE rules || ' ' || sudoku_normalize(board, rules) END) STORED,
  rating REAL,
  level TEXT AS (CASE WHEN rating < 1.5 THEN 'easy' WHEN rating < 2.5 THEN 'medium'
    WHEN rating < 5 THEN 'hard' WHEN rating >= 5 THEN 'diabolical' END),
  cells TEXT AS (iif(sudoku_wellformed(board, rules), sudoku_normalize(board, rules), NULL)),
  has_wrong_solution INTEGER
    AS (clues NOT NULL AND NOT sudoku_solved(solution, board, rules)) STORED,
  load INTEGER,
  rules TEXT NOT NULL DEFAULT '',
  is_classic INTEGER AS (rules IN ('', '9x9')),
  searched TEXT,
  note TEXT, -- what its file's reader said about it
  origin TEXT AS (concat_ws(', ', source, iif(source = 'generated', 'number ', 'line ') || line))) STRICT;`;

const START_AFRESH = `UPDATE boards SET rating = NULL,
    searched = iif(is_classic, NULL, sudoku_status(board, rules)) WHERE id = new.id`;

export const AROUND_BOARDS = `
CREATE INDEX boards_by_status ON boards(status, rating, is_classic);
CREATE INDEX boards_by_canonical ON boards(canonical);
CREATE INDEX boards_by_load ON boards(load);
CREATE INDEX boards_with_wrong_solution ON boards(id) WHERE has_wrong_solution;
CREATE TRIGGER boards_added AFTER INSERT ON boards WHEN new.rating NOT NULL OR NOT new.is_classic
  BEGIN ${START_AFRESH}; END;
CREATE TRIGGER boards_edited AFTER UPDATE OF board, rules ON boards
  WHEN new.board IS NOT old.board OR new.rules IS NOT old.rules
  BEGIN ${START_AFRESH}; END;

-- Each board with the first one that it is a disguise of.
CREATE VIEW audit AS
  SELECT *, nullif((SELECT min(id) FROM boards WHERE canonical = b.canonical), id) AS twin_of
  FROM boards AS b;

-- The proper puzzles, each once.
CREATE VIEW bank AS
  SELECT cells AS board, sudoku_solve(board, rules) AS solution, rating, clues, source, line,
    iif(is_classic, '9x9', rules) AS rules
  FROM audit WHERE status = 'proper' AND twin_of IS NULL ORDER BY id;

PRAGMA user_version = ${SCHEMA_VERSION};`;

export const SCHEMA = `
CREATE TABLE loads(load INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT) STRICT;
${BOARDS}
${AROUND_BOARDS}`;

export const OWN_TABLES = ['boards', 'loads', 'audit', 'bank'];

export const LEVELS = ['easy', 'medium', 'hard', 'diabolical'];
