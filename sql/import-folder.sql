-- Imports every file under a folder as one board, in order of name, and lists the files that are
-- not valid. Each is stored as its bytes, so any encoding that the reader knows survives. A link to
-- another folder is listed, and not followed. For files of several boards, use sudoku_each().
--
--   .parameter set :folder "'boards'"
--   .read sql/import-folder.sql

-- All of the work is kept, or none. "Recipes" in docs/architecture.md explains how.
SAVEPOINT sudoku;
CREATE TEMP TABLE sudoku_start AS SELECT EXISTS (
  SELECT 1 FROM (VALUES ('puzzles')), pragma_table_info(column1)
  WHERE column1 NOT IN (SELECT lower(name) FROM main.sqlite_master WHERE type = 'table'
    EXCEPT SELECT lower(name) FROM sqlite_temp_master)) AS is_elsewhere;
SELECT 1 FROM sudoku_start WHERE 0; CREATE TABLE IF NOT EXISTS puzzles(id INTEGER PRIMARY KEY, board TEXT);

-- readfile() fails on a link to a folder, and fsdir() does not say what a link leads to. But only
-- through a folder does a path climb to the root and on to /dev/null.
CREATE TEMP TABLE sudoku_files AS
  WITH climb(path) AS (SELECT replace(printf('%.99c', '^'), '^', '/..') || '/dev/null'),
  root(path) AS (
    SELECT CASE WHEN mode & 0xF000 = 0xA000 AND readfile(name || climb.path) IS NOT NULL
      THEN name || '/.' ELSE name END
    FROM climb, fsdir(:folder) LIMIT 1),
  entries AS (
    SELECT name, mode & 0xF000 = 0xA000 AND readfile(name || climb.path) IS NOT NULL AS is_folder
    FROM climb, fsdir((SELECT path FROM root)) WHERE mode & 0xF000 <> 0x4000)
  SELECT name, is_folder, CASE WHEN NOT is_folder THEN readfile(name) END AS bytes FROM entries;

CREATE TEMP TABLE sudoku_done(rows_before);
CREATE TEMP TRIGGER sudoku_done BEFORE INSERT ON sudoku_done BEGIN
  SELECT RAISE(ABORT, 'puzzles must be a table of the main database, and not hidden')
    FROM sudoku_start WHERE is_elsewhere;
  INSERT INTO puzzles(board) SELECT bytes FROM sudoku_files WHERE NOT is_folder ORDER BY name;
  SELECT RAISE(ABORT, 'puzzles would drop or replace rows: see its ON CONFLICT and triggers')
    WHERE (SELECT count(*) FROM puzzles)
      <> new.rows_before + (SELECT count(*) FROM sudoku_files WHERE NOT is_folder);
END;
INSERT INTO sudoku_done SELECT count(*) FROM puzzles;

SELECT name, CASE
    WHEN is_folder THEN 'a link to a folder, which is not followed'
    WHEN bytes IS NULL THEN 'cannot be read'
    WHEN NOT sudoku_wellformed(bytes) AND sudoku_wellformed(sudoku_extract(bytes, 1))
      THEN sudoku_error(bytes) || '; sudoku_each() finds boards in it'
    ELSE sudoku_error(bytes) END AS reason
  FROM sudoku_files WHERE sudoku_valid(bytes) IS NOT 1 ORDER BY name;

CREATE TEMP TABLE sudoku_keep AS SELECT 1 LIMIT (SELECT 1 FROM sudoku_done);
DROP TABLE temp.sudoku_keep; RELEASE sudoku; SAVEPOINT sudoku;
ROLLBACK TO sudoku;
RELEASE sudoku;
DROP TABLE IF EXISTS temp.sudoku_start; DROP TABLE IF EXISTS temp.sudoku_files;
DROP TABLE IF EXISTS temp.sudoku_done;
