-- Counts the rows of `puzzles` by status, then gives the reason for each bad one, and for each
-- wrong value in the column `solution`, if there is such a column. Changes nothing.

DROP TABLE IF EXISTS temp.audit_rows; -- left by an interrupted run
CREATE TEMP TABLE audit_rows AS
  SELECT id, board, CASE
      WHEN board IS NULL THEN 'null'
      WHEN NOT sudoku_wellformed(board) THEN 'malformed'
      WHEN NOT sudoku_valid(board) THEN 'conflicting'
      ELSE CASE sudoku_count_solutions(board, 2)
        WHEN 0 THEN 'unsolvable' WHEN 1 THEN 'proper' ELSE 'ambiguous' END
    END AS status,
    -- The table's own `solution` if it has one, else the NULL of that name below.
    (SELECT solution FROM puzzles WHERE rowid = p.place) AS stored
  FROM (SELECT rowid AS place, id, board, NULL AS solution FROM puzzles) AS p;

SELECT 'valid' AS status, count(*) AS boards FROM audit_rows WHERE sudoku_valid(board)
UNION ALL
SELECT column1, (SELECT count(*) FROM audit_rows WHERE status = column1)
  FROM (VALUES ('proper'), ('ambiguous'), ('unsolvable'), ('conflicting'), ('malformed'), ('null'));

SELECT id, status, CASE status
    WHEN 'null' THEN 'no board'
    WHEN 'unsolvable' THEN 'no solution'
    WHEN 'ambiguous' THEN 'more than one solution'
    ELSE sudoku_error(board)
  END AS reason
  FROM audit_rows WHERE status <> 'proper'
UNION ALL
SELECT id, 'wrong solution', CASE
    WHEN NOT sudoku_valid(stored) THEN sudoku_error(stored)
    WHEN NOT sudoku_solved(stored) THEN 'it has blanks'
    ELSE 'it does not keep the clues'
  END
  FROM audit_rows WHERE sudoku_wellformed(board) AND NOT sudoku_solved(stored, board)
ORDER BY id;

DROP TABLE audit_rows;
