-- Imports every file under a folder as one board, in order of name, and lists the files that are
-- not valid. Each is stored as its bytes, so any encoding that the reader knows survives. A link to
-- another folder is listed, and not followed. For files of several boards, use sudoku_each().
--
--   .parameter set :folder "'boards'"
--   .read sql/import-folder.sql

CREATE TABLE IF NOT EXISTS puzzles(id INTEGER PRIMARY KEY, board TEXT);
DROP VIEW IF EXISTS temp.sudoku_import; -- left by an interrupted run
DROP TABLE IF EXISTS temp.sudoku_files;

-- readfile() fails on a link to a folder, and fsdir() does not say what a link leads to. But only
-- through a folder does a path climb to the root and on to /dev/null.
CREATE TEMP TABLE sudoku_files(name TEXT, is_folder INTEGER, bytes BLOB);
WITH climb(path) AS (SELECT replace(printf('%.99c', '^'), '^', '/..') || '/dev/null'),
  root(path) AS (
    SELECT CASE WHEN mode & 0xF000 = 0xA000 AND readfile(name || climb.path) IS NOT NULL
      THEN name || '/.' ELSE name END
    FROM climb, fsdir(:folder) LIMIT 1),
  entries AS (
    SELECT name, mode & 0xF000 = 0xA000 AND readfile(name || climb.path) IS NOT NULL AS is_folder
    FROM climb, fsdir((SELECT path FROM root)) WHERE mode & 0xF000 <> 0x4000)
  INSERT INTO sudoku_files
  SELECT name, is_folder, CASE WHEN NOT is_folder THEN readfile(name) END FROM entries;

CREATE TEMP VIEW sudoku_import AS SELECT 0 AS rows_before;
CREATE TEMP TRIGGER sudoku_import INSTEAD OF INSERT ON sudoku_import BEGIN
  SELECT RAISE(ABORT, 'a FAIL in the schema could leave the import half done')
    FROM sqlite_master WHERE lower(tbl_name) = 'puzzles'
      AND (sql LIKE '%CONFLICT FAIL%' OR replace(sql, ' ', '') LIKE '%RAISE(FAIL%');
  INSERT INTO puzzles(board) SELECT bytes FROM sudoku_files WHERE NOT is_folder ORDER BY name;
  SELECT RAISE(ABORT, 'the import would replace rows of puzzles')
    WHERE (SELECT count(*) FROM puzzles) < new.rows_before + changes();
END;
INSERT INTO sudoku_import SELECT count(*) FROM puzzles;

SELECT name, CASE
    WHEN is_folder THEN 'a link to a folder, which is not followed'
    WHEN bytes IS NULL THEN 'cannot be read'
    WHEN NOT sudoku_wellformed(bytes) AND sudoku_wellformed(sudoku_extract(bytes, 1))
      THEN sudoku_error(bytes) || '; sudoku_each() finds boards in it'
    ELSE sudoku_error(bytes) END AS reason
  FROM sudoku_files WHERE sudoku_valid(bytes) IS NOT 1 ORDER BY name;

DROP VIEW IF EXISTS temp.sudoku_import;
DROP TABLE IF EXISTS temp.sudoku_files;
