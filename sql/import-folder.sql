-- Imports every file under a folder as one board, in order of name, and lists the files that are
-- not valid. Each is stored as its bytes, so any encoding that the reader knows survives.
--
--   .parameter set :folder "'boards'"
--   .read sql/import-folder.sql

CREATE TABLE IF NOT EXISTS puzzles(id INTEGER PRIMARY KEY, board TEXT);
DROP TABLE IF EXISTS temp.import_files; -- left by an interrupted run
CREATE TEMP TABLE import_files(name TEXT, bytes BLOB);
INSERT INTO import_files
  SELECT name, readfile(name) FROM fsdir(:folder) WHERE mode & 0xF000 <> 0x4000; -- not a folder

INSERT INTO puzzles(board) SELECT bytes FROM import_files ORDER BY name;
SELECT name, coalesce(sudoku_error(bytes), 'cannot be read') AS reason FROM import_files
  WHERE sudoku_valid(bytes) IS NOT 1 ORDER BY name;

DROP TABLE import_files;
