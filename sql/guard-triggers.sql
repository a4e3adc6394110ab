-- Guards `puzzles` itself: a new or changed board must be valid and no duplicate, and is stored in
-- normal form. Run clean.sql first, since duplicates are looked up by that form.
--
-- A program without the extension can do everything but insert a row or change a board.

CREATE INDEX IF NOT EXISTS puzzles_board ON puzzles(board);

CREATE TRIGGER IF NOT EXISTS puzzles_update AFTER UPDATE OF board ON puzzles BEGIN
  SELECT RAISE(ABORT, 'the board is not valid; sudoku_error() says why')
    WHERE sudoku_valid(new.board) IS NOT 1;
  SELECT RAISE(ABORT, 'the board is already in puzzles')
    FROM puzzles WHERE board = sudoku_normalize(new.board) AND rowid <> new.rowid;
  UPDATE puzzles SET board = sudoku_normalize(board)
    WHERE rowid = new.rowid AND board <> sudoku_normalize(board);
END;

-- Hands a new row to the trigger above.
CREATE TRIGGER IF NOT EXISTS puzzles_insert AFTER INSERT ON puzzles BEGIN
  UPDATE puzzles SET board = board WHERE rowid = new.rowid;
END;
