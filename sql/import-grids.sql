-- Imports a file of nine-line grids, each under a title such as "Grid 01", which stays in its text.
-- An empty line or a comment also ends a grid, if the grid is whole.
--
--   .parameter set :file "'grids.txt'"
--   .read sql/import-grids.sql

CREATE TABLE IF NOT EXISTS puzzles(id INTEGER PRIMARY KEY, board TEXT);
DROP TABLE IF EXISTS temp.import_file; -- left by an interrupted run
DROP TABLE IF EXISTS temp.import_lines;
CREATE TEMP TABLE import_file(bytes BLOB,
  CONSTRAINT "set :file to a file that can be read" CHECK (bytes IS NOT NULL),
  CONSTRAINT "the file and the database must be UTF-8"
    CHECK (NOT instr(bytes, x'00') AND CAST('.' AS BLOB) = x'2e'));
INSERT INTO import_file VALUES (readfile(:file));

-- As a JSON array, the text splits into lines in linear time.
CREATE TEMP TABLE import_lines AS
  SELECT key AS n, value AS line FROM import_file, json_each('[' ||
    replace(replace(replace(replace(json_quote(ltrim(CAST(bytes AS TEXT), char(0xFEFF))),
      '\\', '\u005c'), '\r\n', '\n'), '\r', '\n'), '\n', '","') || ']');

-- The reader sorts the lines: it skips a title only above a board, and a row nowhere.
INSERT INTO puzzles(board)
  WITH sorted AS (
    SELECT n, line, CASE
        WHEN trim(line) = '' OR ltrim(line) GLOB '#*' THEN 'gap'
        WHEN NOT sudoku_wellformed(line || char(10) || printf('%.81c', '.')) THEN 'row'
        WHEN NOT sudoku_wellformed(printf('%.81c', '.') || char(10) || line) THEN 'title'
      END AS kind FROM import_lines),
  titled AS (SELECT *, sum(kind IS 'title') OVER (ORDER BY n) AS title FROM sorted),
  counted AS (
    SELECT *, sum(kind IS 'row') OVER (PARTITION BY title ORDER BY n) AS height FROM titled),
  grids AS (
    SELECT *, sum(kind IS 'title' OR (kind IS 'gap' AND height > 0 AND height % 9 = 0))
      OVER (ORDER BY n) AS grid
    FROM counted ORDER BY n)
  SELECT group_concat(line, char(10)) FROM grids
  GROUP BY grid HAVING max(kind IS 'row') ORDER BY grid;

DROP TABLE import_file;
DROP TABLE import_lines;
