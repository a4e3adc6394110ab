-- Prints boards as grids, with * after each conflicting cell: the board whose id is :id, or, if
-- that is not set, every board that is not valid.
--
--   .parameter set :id 7
--   .read sql/show.sql

SELECT printf('id %s: %s', id,
    CASE WHEN board IS NULL THEN 'no board' ELSE coalesce(sudoku_error(board), 'valid') END)
  || CASE WHEN sudoku_wellformed(board) THEN (
    WITH RECURSIVE drawn(i, grid) AS (
      SELECT 0, ''
      UNION ALL
      SELECT i + 1, grid
        || CASE WHEN i IN (27, 54) THEN char(10) || '------+-------+------' ELSE '' END
        || CASE WHEN i % 9 = 0 THEN char(10) WHEN i % 3 = 0 THEN '| ' ELSE '' END
        || substr(sudoku_normalize(board), i + 1, 1)
        || CASE WHEN i IN (SELECT 9 * row + col - 10 FROM sudoku_conflicts(board)) THEN '*'
                WHEN i % 9 < 8 THEN ' ' ELSE '' END
      FROM drawn WHERE i < 81)
    SELECT grid FROM drawn WHERE i = 81) ELSE '' END AS grid
FROM puzzles WHERE CASE WHEN :id IS NULL THEN sudoku_valid(board) IS NOT 1 ELSE id = :id END
ORDER BY id;
