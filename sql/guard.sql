-- Makes `bank`, a table that takes only valid boards, each once however it is written, and copies
-- `puzzles` into it. If one row is refused, none is copied. To guard a table where it stands, see
-- docs/cleaning.md. A program needs the extension to write to `bank` or to VACUUM.

-- All of the work is kept, or none. "Recipes" in docs/architecture.md explains how.
SAVEPOINT sudoku;
CREATE TEMP TABLE sudoku_start AS SELECT EXISTS (
  SELECT 1 FROM (VALUES ('bank')), pragma_table_info(column1)
  WHERE column1 NOT IN (SELECT lower(name) FROM main.sqlite_master WHERE type = 'table'
    EXCEPT SELECT lower(name) FROM sqlite_temp_master)) AS is_elsewhere;
SELECT 1 FROM sudoku_start WHERE 0; CREATE TABLE IF NOT EXISTS bank(
  id INTEGER PRIMARY KEY,
  board TEXT NOT NULL CHECK (sudoku_valid(board)) -- a CHECK passes on NULL
);
SELECT 1 FROM sudoku_start WHERE 0; CREATE UNIQUE INDEX IF NOT EXISTS bank_board
  ON bank(sudoku_normalize(board));

CREATE TEMP TABLE sudoku_done(passed);
CREATE TEMP TRIGGER sudoku_done BEFORE INSERT ON sudoku_done BEGIN
  SELECT RAISE(ABORT, 'the guard could not be made: is the name bank or bank_board taken?')
    FROM sudoku_start WHERE is_elsewhere OR 2 <> (SELECT count(*) FROM main.sqlite_master
      WHERE lower(name) = 'bank' AND sql LIKE '%board TEXT NOT NULL CHECK (sudoku_valid(board))%'
        OR lower(name) = 'bank_board' AND sql LIKE '%UNIQUE%ON bank(sudoku_normalize(board))%');
  SELECT RAISE(ABORT, 'puzzles has a board that is not valid; docs/cleaning.md says what to do')
    FROM puzzles WHERE sudoku_valid(board) IS NOT 1;
  SELECT RAISE(ABORT, 'puzzles has a duplicate; docs/cleaning.md says what to do')
    FROM (SELECT DISTINCT id, board FROM puzzles)
    GROUP BY sudoku_normalize(board) HAVING count(*) > 1;
  SELECT RAISE(ABORT, 'the ids of puzzles must be integers, each used once')
    FROM (SELECT DISTINCT id, board FROM puzzles) WHERE id IS NOT NULL
    GROUP BY CAST(id AS INTEGER) HAVING count(*) > 1 OR id <> CAST(id AS INTEGER);
  INSERT INTO bank(id, board)
    SELECT CAST(id AS INTEGER), board FROM puzzles EXCEPT SELECT id, board FROM bank;
  SELECT RAISE(ABORT, 'bank did not take every row')
    FROM (SELECT board FROM puzzles EXCEPT SELECT board FROM bank);
END;
INSERT OR ABORT INTO sudoku_done VALUES (1);

CREATE TEMP TABLE sudoku_keep AS SELECT 1 LIMIT (SELECT 1 FROM sudoku_done);
DROP TABLE temp.sudoku_keep; RELEASE sudoku; SAVEPOINT sudoku;
ROLLBACK TO sudoku;
RELEASE sudoku;
DROP TABLE IF EXISTS temp.sudoku_start; DROP TABLE IF EXISTS temp.sudoku_done;
