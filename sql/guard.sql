-- Makes `bank`, a table that takes only valid boards, each once however it is written, and copies
-- `puzzles` into it. Run clean.sql first: if one row is refused, none is copied.
--
-- A program needs the extension to write to `bank` or to VACUUM. See guard-triggers.sql.

DROP TABLE IF EXISTS temp.sudoku_checks; -- left by an interrupted run
CREATE TEMP TABLE sudoku_checks(passed);
CREATE TEMP TRIGGER sudoku_checks BEFORE INSERT ON sudoku_checks BEGIN
  SELECT RAISE(ABORT, 'the name bank or bank_board is taken by something that is not this guard')
    FROM (SELECT name, sql FROM main.sqlite_master WHERE type <> 'trigger'
      UNION ALL SELECT name, '' FROM sqlite_temp_master WHERE type <> 'trigger')
    WHERE lower(name) = 'bank' AND sql NOT LIKE '%board TEXT NOT NULL CHECK (sudoku_valid(board))%'
      OR lower(name) = 'bank_board' AND sql NOT LIKE '%UNIQUE%ON bank(sudoku_normalize(board))%';
  SELECT RAISE(ABORT, 'puzzles has a board that is not valid; run clean.sql first')
    FROM puzzles WHERE sudoku_valid(board) IS NOT 1;
  SELECT RAISE(ABORT, 'puzzles has a duplicate; run clean.sql first')
    FROM (SELECT DISTINCT id, board FROM puzzles)
    GROUP BY sudoku_normalize(board) HAVING count(*) > 1;
  SELECT RAISE(ABORT, 'the ids of puzzles must be integers, each used once')
    FROM (SELECT DISTINCT id, board FROM puzzles) WHERE id IS NOT NULL
    GROUP BY CAST(id AS INTEGER) HAVING count(*) > 1 OR id <> CAST(id AS INTEGER);
END;
INSERT INTO sudoku_checks VALUES (1);

-- A leading semicolon joins a step to the one before it, and the shell skips the rest of such a
-- chain once a table is missing. So a refusal makes nothing.
CREATE TEMP TABLE sudoku_checks_passed AS SELECT 1 LIMIT (SELECT passed FROM sudoku_checks)
; DROP TABLE temp.sudoku_checks_passed
; CREATE TABLE IF NOT EXISTS bank(
  id INTEGER PRIMARY KEY,
  board TEXT NOT NULL CHECK (sudoku_valid(board)) -- a CHECK passes on NULL
)
; CREATE UNIQUE INDEX IF NOT EXISTS bank_board ON bank(sudoku_normalize(board))
; INSERT OR ABORT INTO bank(id, board)
  SELECT CAST(id AS INTEGER), board FROM puzzles, sudoku_checks EXCEPT SELECT id, board FROM bank;

DROP TABLE IF EXISTS temp.sudoku_checks;
