-- Makes `bank`, a table that takes only valid boards, each once however it is written, and copies
-- `puzzles` into it. Run clean.sql first: if one row is refused, none is copied.
--
-- A program needs the extension to write to `bank` or to VACUUM. See guard-triggers.sql.

CREATE TABLE IF NOT EXISTS bank(
  id INTEGER PRIMARY KEY,
  board TEXT NOT NULL CHECK (sudoku_valid(board)) -- a CHECK passes on NULL
);
CREATE UNIQUE INDEX IF NOT EXISTS bank_board ON bank(sudoku_normalize(board));

INSERT INTO bank SELECT id, board FROM puzzles EXCEPT SELECT id, board FROM bank;
