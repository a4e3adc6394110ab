-- Imports a CSV file whose first two columns are puzzle and solution, with or without a header,
-- split by comma, semicolon or tab. Each puzzle goes to `puzzles`, and each pair to `solutions`.
--
--   .parameter set :file "'pairs.csv'"
--   .read sql/import-csv.sql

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

CREATE TABLE IF NOT EXISTS solutions(board TEXT, solution TEXT);
DROP TABLE IF EXISTS temp.import_pairs;
CREATE TEMP TABLE import_pairs AS
  WITH csv AS (
    SELECT n, replace(replace(replace(line, '"', ''), ';', ','), char(9), ',') || ',,' AS line
    FROM import_lines WHERE NOT sudoku_wellformed(printf('%.81c', '.') || char(10) || line)),
  split AS (
    SELECT n, substr(line, 1, instr(line, ',') - 1) AS board,
      substr(line, instr(line, ',') + 1) AS rest
    FROM csv)
  SELECT n, board, nullif(trim(substr(rest, 1, instr(rest, ',') - 1)), '') AS solution FROM split
  -- The header is whatever comes before the first line with a board, or with a piece of one.
  WHERE n >= (SELECT min(n) FROM split
    WHERE sudoku_wellformed(board)
      OR board || rest GLOB '*[0-9.][0-9.][0-9.][0-9.][0-9.][0-9.][0-9.]*');

-- One statement fills both tables, or neither.
DROP VIEW IF EXISTS temp.import_now;
CREATE TEMP VIEW import_now AS SELECT 1;
CREATE TEMP TRIGGER import_both INSTEAD OF INSERT ON import_now BEGIN
  SELECT RAISE(ABORT, 'no row has a board in its first column')
    WHERE EXISTS (SELECT 1 FROM import_lines WHERE line <> '')
      AND NOT EXISTS (SELECT 1 FROM import_pairs WHERE sudoku_wellformed(board));
  INSERT INTO puzzles(board) SELECT board FROM import_pairs ORDER BY n;
  INSERT INTO solutions(board, solution) SELECT board, solution FROM import_pairs ORDER BY n;
END;
INSERT INTO import_now VALUES (1);

DROP VIEW import_now;
DROP TABLE import_pairs;
DROP TABLE import_file;
DROP TABLE import_lines;
