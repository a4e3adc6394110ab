-- Prints boards as grids, with * after each conflicting cell: the board whose id is :id, or, if
-- that is not set, every board that is not valid. Each line is a row of the result, because newer
-- shells cut a value of many lines short on a terminal.
--
--   .parameter set :id 7
--   .read sql/show.sql

WITH RECURSIVE drawn(id, board, i, line) AS (
  SELECT id, board, 0, printf('id %s: %s', id,
      CASE WHEN board IS NULL THEN 'no board' ELSE coalesce(sudoku_error(board), 'valid') END)
    FROM puzzles WHERE CASE WHEN :id IS NULL THEN sudoku_valid(board) IS NOT 1 ELSE id = :id END
  UNION ALL
  SELECT id, board, i + 1, CASE WHEN i % 9 = 0 THEN '' WHEN i % 3 = 0 THEN line || '| ' ELSE line END
      || substr(sudoku_normalize(board), i + 1, 1)
      || CASE WHEN i IN (SELECT 9 * row + col - 10 FROM sudoku_conflicts(board)) THEN '*'
              WHEN i % 9 < 8 THEN ' ' ELSE '' END
    FROM drawn WHERE i < 81 AND sudoku_wellformed(board))
SELECT CASE WHEN column1 THEN '------+-------+------' ELSE line END AS grid
FROM drawn JOIN (VALUES (0), (1)) ON NOT column1 OR i IN (27, 54)
WHERE i % 9 = 0 ORDER BY id, quote(board), i, column1;
