-- Counts the rows of `puzzles` by status, then gives the reason for each bad one. Changes nothing.

DROP TABLE IF EXISTS temp.audit_rows; -- left by an interrupted run
CREATE TEMP TABLE audit_rows AS
  SELECT id, sudoku_error(board) AS reason, CASE
      WHEN board IS NULL THEN 'null'
      WHEN NOT sudoku_wellformed(board) THEN 'malformed'
      WHEN NOT sudoku_valid(board) THEN 'conflicting'
      ELSE 'valid'
    END AS status
  FROM puzzles;

SELECT column1 AS status, (SELECT count(*) FROM audit_rows WHERE status = column1) AS boards
  FROM (VALUES ('valid'), ('conflicting'), ('malformed'), ('null'));
SELECT id, status, coalesce(reason, 'no board') AS reason FROM audit_rows WHERE status <> 'valid' ORDER BY id;

DROP TABLE temp.audit_rows;
