-- Moves the bad rows and duplicates of `puzzles` to `quarantine`, with all their columns and a
-- reason, and rewrites the rest in normal form. Of equal boards, the lowest id stays.
--
-- The shell carries on after an error, so BEGIN and COMMIT could commit half of the work. Instead
-- the steps are the body of a trigger: one statement, and so one transaction. Safe to run again.

CREATE TABLE IF NOT EXISTS quarantine AS
  SELECT *, CAST(NULL AS TEXT) AS reason FROM puzzles WHERE 0;
DROP TABLE IF EXISTS temp.clean_rejects; -- left by an interrupted run
DROP VIEW IF EXISTS temp.clean_now;
CREATE TEMP TABLE clean_rejects(place INTEGER PRIMARY KEY, why TEXT);
CREATE TEMP VIEW clean_now AS SELECT 1;

CREATE TEMP TRIGGER clean_steps INSTEAD OF INSERT ON clean_now BEGIN
  INSERT INTO clean_rejects
    SELECT rowid, coalesce(sudoku_error(board), 'no board')
    FROM puzzles WHERE sudoku_valid(board) IS NOT 1;
  INSERT INTO clean_rejects
    SELECT place, printf('duplicate of id %s', kept) FROM (
      SELECT rowid AS place, first_value(id) OVER same AS kept, row_number() OVER same AS nth
      FROM puzzles WHERE sudoku_valid(board)
      WINDOW same AS (PARTITION BY sudoku_normalize(board) ORDER BY id, rowid))
    WHERE nth > 1;

  INSERT INTO quarantine
    SELECT puzzles.*, r.why
    FROM clean_rejects r JOIN puzzles ON puzzles.rowid = r.place ORDER BY r.place;
  SELECT RAISE(ABORT, 'quarantine did not take every row')
    WHERE changes() <> (SELECT count(*) FROM clean_rejects);
  DELETE FROM puzzles WHERE rowid IN (SELECT place FROM clean_rejects);

  UPDATE puzzles SET board = sudoku_normalize(board)
    WHERE board <> sudoku_normalize(board) COLLATE BINARY;
  SELECT RAISE(ABORT, 'a full board would become a number: declare puzzles.board as TEXT')
    FROM puzzles WHERE typeof(board) <> 'text';
END;
INSERT OR ABORT INTO clean_now VALUES (1);

DROP VIEW clean_now;
DROP TABLE clean_rejects;
