-- Imports a file with one puzzle a line. Empty lines and comments are skipped; every other line
-- becomes a row as it is written, good or bad.
--
--   .parameter set :file "'puzzles.txt'"
--   .read sql/import-lines.sql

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

-- A line that can follow a board unnoticed holds nothing.
INSERT INTO puzzles(board)
  SELECT line FROM import_lines
  WHERE NOT sudoku_wellformed(printf('%.81c', '.') || char(10) || line) ORDER BY n;

DROP TABLE import_file;
DROP TABLE import_lines;
