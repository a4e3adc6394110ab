-- Guards `puzzles` itself: a new or changed board must be valid and no duplicate, and is stored in
-- normal form. Run clean.sql first: a new board is compared with each row that is in another form.
--
-- A program without the extension can do everything but insert a row or change a board.

DROP TABLE IF EXISTS temp.sudoku_checks; -- left by an interrupted run
DROP TABLE IF EXISTS temp.sudoku_trial;
CREATE TEMP TABLE sudoku_trial AS SELECT board FROM puzzles LIMIT 0; -- with its column's type
CREATE TEMP TABLE sudoku_checks(passed);
CREATE TEMP TRIGGER sudoku_checks BEFORE INSERT ON sudoku_checks BEGIN
  SELECT RAISE(ABORT, 'puzzles must be a table of the main database')
    WHERE NOT EXISTS (SELECT 1 FROM main.sqlite_master
        WHERE type = 'table' AND lower(name) = 'puzzles')
      OR EXISTS (SELECT 1 FROM sqlite_temp_master WHERE lower(name) = 'puzzles');
  SELECT RAISE(ABORT, 'the name puzzles_update or puzzles_insert is taken by another trigger')
    FROM main.sqlite_master WHERE type = 'trigger' AND (
      lower(name) = 'puzzles_update' AND NOT (lower(tbl_name) = 'puzzles'
        AND sql LIKE '%sudoku_valid(new.board) IS NOT 1%the board is already in puzzles%')
      OR lower(name) = 'puzzles_insert' AND NOT (lower(tbl_name) = 'puzzles'
        AND sql LIKE '%UPDATE puzzles SET board = board WHERE%'));
  SELECT RAISE(ABORT, 'the name puzzles_board or puzzles_other_forms is taken by a table or a view')
    FROM main.sqlite_master
    WHERE type IN ('table', 'view') AND lower(name) IN ('puzzles_board', 'puzzles_other_forms');
  INSERT INTO sudoku_trial VALUES (sudoku_solve(printf('%.81c', '.')));
  SELECT RAISE(ABORT, 'a full board would become a number: declare puzzles.board as TEXT')
    FROM sudoku_trial WHERE typeof(board) <> 'text';
END;
INSERT INTO sudoku_checks VALUES (1);

-- A leading semicolon joins a step to the one before it, and the shell skips the rest of such a
-- chain once a table is missing. So a refusal makes nothing.
CREATE TEMP TABLE sudoku_checks_passed AS SELECT 1 LIMIT (SELECT passed FROM sudoku_checks)
; DROP TABLE temp.sudoku_checks_passed
; CREATE INDEX IF NOT EXISTS puzzles_board ON puzzles(board)
; CREATE INDEX IF NOT EXISTS puzzles_other_forms ON puzzles(board)
  WHERE (typeof(board) <> 'text' OR length(board) <> 81 OR board GLOB '*[^1-9.]*')

-- A row is found by its board, since the table may have no rowid. It counts itself once.
; DROP TRIGGER IF EXISTS main.puzzles_update
; CREATE TRIGGER puzzles_update AFTER UPDATE OF board ON puzzles BEGIN
  SELECT RAISE(ABORT, 'the board is not valid; sudoku_error() says why')
    WHERE sudoku_valid(new.board) IS NOT 1;
  SELECT RAISE(ABORT, 'the board is already in puzzles')
    WHERE (SELECT count(*) FROM puzzles
        WHERE board = sudoku_normalize(new.board) AND length(board) = 81)
      + (SELECT count(*) FROM puzzles
        WHERE (typeof(board) <> 'text' OR length(board) <> 81 OR board GLOB '*[^1-9.]*')
          AND CASE WHEN sudoku_valid(board) THEN sudoku_normalize(board) END
            = sudoku_normalize(new.board)) > 1;
  UPDATE puzzles SET board = sudoku_normalize(new.board)
    WHERE board = new.board AND board = new.board COLLATE BINARY
      AND board <> sudoku_normalize(new.board) COLLATE BINARY;
END

-- Hands a new row to the trigger above.
; DROP TRIGGER IF EXISTS main.puzzles_insert
; CREATE TRIGGER puzzles_insert AFTER INSERT ON puzzles BEGIN
  UPDATE puzzles SET board = board WHERE board IS new.board AND board IS new.board COLLATE BINARY;
END;

DROP TABLE IF EXISTS temp.sudoku_checks;
DROP TABLE IF EXISTS temp.sudoku_trial;
