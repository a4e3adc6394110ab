-- Counts the rows of `puzzles` by status, then gives the reason for each bad one, and for each
-- wrong value in the column `solution`, if there is such a column. Changes nothing.
-- For any other table, or any other grid, query sudoku_audit.

DROP TABLE IF EXISTS temp.sudoku_rows; -- left by an interrupted run
-- The join gives the table's own `solution` if it has one, and else NULL.
CREATE TEMP TABLE sudoku_rows AS
  SELECT id, board, coalesce(sudoku_status(board), 'null') AS status, solution AS stored
  FROM puzzles NATURAL LEFT JOIN (SELECT NULL AS solution);

SELECT 'valid' AS status, count(*) AS boards FROM temp.sudoku_rows WHERE sudoku_valid(board)
UNION ALL
SELECT column1, (SELECT count(*) FROM temp.sudoku_rows WHERE status = column1)
  FROM (VALUES ('proper'), ('ambiguous'), ('unsolvable'), ('conflicting'), ('malformed'), ('null'))
UNION ALL
SELECT status, count(*) FROM temp.sudoku_rows WHERE status = 'solved' GROUP BY status;

SELECT id, status, CASE status
    WHEN 'null' THEN 'no board'
    WHEN 'unsolvable' THEN 'no solution'
    WHEN 'ambiguous' THEN 'more than one solution'
    ELSE sudoku_error(board)
  END AS reason
  FROM temp.sudoku_rows WHERE status NOT IN ('proper', 'solved')
UNION ALL
SELECT id, 'wrong solution', CASE
    WHEN NOT sudoku_valid(stored) THEN sudoku_error(stored)
    WHEN NOT sudoku_solved(stored) THEN 'it has blanks'
    ELSE 'it does not keep the clues'
  END
  FROM temp.sudoku_rows WHERE sudoku_wellformed(board) AND NOT sudoku_solved(stored, board)
ORDER BY id;

DROP TABLE IF EXISTS temp.sudoku_rows;
