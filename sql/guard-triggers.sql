-- Guards `puzzles` itself: a new or changed board must be valid and no duplicate. It is stored in
-- normal form, unless that rewrite would fire an UPDATE trigger of your own. Each write compares
-- the board with every row that is in another form, so it is fastest on a cleaned table.
--
-- A program without the extension can do everything but insert a row or change a board.

-- All of the work is kept, or none. "Recipes" in docs/architecture.md explains how.
SAVEPOINT sudoku;
CREATE TEMP TABLE sudoku_start AS SELECT EXISTS (
  SELECT 1 FROM (VALUES ('puzzles')), pragma_table_info(column1)
  WHERE column1 NOT IN (SELECT lower(name) FROM main.sqlite_master WHERE type = 'table'
    EXCEPT SELECT lower(name) FROM sqlite_temp_master)) AS is_elsewhere,
  EXISTS (SELECT 1 FROM main.sqlite_master
    WHERE type = 'trigger' AND lower(name) IN ('puzzles_insert', 'puzzles_update')
      AND NOT (tbl_name LIKE 'puzzles' AND (sql LIKE '%the board is already in puzzles%'
        OR sql LIKE '%UPDATE puzzles SET board = board WHERE%'))) AS is_taken;
CREATE TEMP TABLE sudoku_trial AS SELECT board FROM puzzles LIMIT 0; -- with its column's type

SELECT 1 FROM sudoku_start WHERE 0; CREATE INDEX IF NOT EXISTS puzzles_board ON puzzles(board);
SELECT 1 FROM sudoku_start WHERE 0; CREATE INDEX IF NOT EXISTS puzzles_other_forms ON puzzles(board)
  WHERE (typeof(board) <> 'text' OR length(board) <> 81 OR board GLOB '*[^1-9.]*');
SELECT 1 FROM sudoku_start WHERE 0; DROP TRIGGER IF EXISTS main.puzzles_insert;
SELECT 1 FROM sudoku_start WHERE 0; DROP TRIGGER IF EXISTS main.puzzles_update;

-- The two bodies are the same. The table may have no rowid, so they find the new row by its board,
-- and it counts itself once.
SELECT 1 FROM sudoku_start WHERE 0; CREATE TRIGGER puzzles_insert AFTER INSERT ON puzzles BEGIN
  SELECT RAISE(ABORT, 'the board is not valid; sudoku_error() says why')
    WHERE sudoku_valid(new.board) IS NOT 1;
  SELECT RAISE(ABORT, 'the board is already in puzzles')
    WHERE (SELECT count(*) FROM puzzles WHERE board = sudoku_normalize(new.board) AND length(board) = 81)
      + (SELECT count(*) FROM puzzles
        WHERE (typeof(board) <> 'text' OR length(board) <> 81 OR board GLOB '*[^1-9.]*')
          AND CASE WHEN sudoku_valid(board) THEN sudoku_normalize(board) END = sudoku_normalize(new.board)) > 1;
  UPDATE puzzles SET board = sudoku_normalize(new.board)
    WHERE board = new.board AND board = new.board COLLATE BINARY
      AND board <> sudoku_normalize(new.board) COLLATE BINARY
      AND NOT EXISTS (SELECT 1 FROM sqlite_master WHERE type = 'trigger' AND tbl_name LIKE 'puzzles'
        AND name NOT IN ('puzzles_insert', 'puzzles_update') AND sql LIKE '%UPDATE%BEGIN%');
END;
SELECT 1 FROM sudoku_start WHERE 0; CREATE TRIGGER puzzles_update AFTER UPDATE OF board ON puzzles BEGIN
  SELECT RAISE(ABORT, 'the board is not valid; sudoku_error() says why')
    WHERE sudoku_valid(new.board) IS NOT 1;
  SELECT RAISE(ABORT, 'the board is already in puzzles')
    WHERE (SELECT count(*) FROM puzzles WHERE board = sudoku_normalize(new.board) AND length(board) = 81)
      + (SELECT count(*) FROM puzzles
        WHERE (typeof(board) <> 'text' OR length(board) <> 81 OR board GLOB '*[^1-9.]*')
          AND CASE WHEN sudoku_valid(board) THEN sudoku_normalize(board) END = sudoku_normalize(new.board)) > 1;
  UPDATE puzzles SET board = sudoku_normalize(new.board)
    WHERE board = new.board AND board = new.board COLLATE BINARY
      AND board <> sudoku_normalize(new.board) COLLATE BINARY
      AND NOT EXISTS (SELECT 1 FROM sqlite_master WHERE type = 'trigger' AND tbl_name LIKE 'puzzles'
        AND name NOT IN ('puzzles_insert', 'puzzles_update') AND sql LIKE '%UPDATE%BEGIN%');
END;

CREATE TEMP TABLE sudoku_done(passed);
CREATE TEMP TRIGGER sudoku_done BEFORE INSERT ON sudoku_done BEGIN
  SELECT RAISE(ABORT, 'puzzles must be a table of the main database, and not hidden')
    FROM sudoku_start WHERE is_elsewhere;
  SELECT RAISE(ABORT, 'the guard could not be made: is one of its four names taken?')
    FROM sudoku_start WHERE is_taken OR 4 <> (SELECT count(*) FROM main.sqlite_master
      WHERE type = 'index' AND lower(name) IN ('puzzles_board', 'puzzles_other_forms')
        OR name IN ('puzzles_insert', 'puzzles_update') AND sql LIKE '%FROM sqlite_master%');
  INSERT INTO sudoku_trial VALUES (sudoku_solve(printf('%.81c', '.')));
  SELECT RAISE(ABORT, 'a full board would become a number: declare puzzles.board as TEXT')
    FROM sudoku_trial WHERE typeof(board) <> 'text';
END;
INSERT INTO sudoku_done VALUES (1);

CREATE TEMP TABLE sudoku_keep AS SELECT 1 LIMIT (SELECT 1 FROM sudoku_done);
DROP TABLE temp.sudoku_keep; RELEASE sudoku; SAVEPOINT sudoku;
ROLLBACK TO sudoku;
RELEASE sudoku;
DROP TABLE IF EXISTS temp.sudoku_start; DROP TABLE IF EXISTS temp.sudoku_trial;
DROP TABLE IF EXISTS temp.sudoku_done;
