-- Imports a file with one puzzle a line. Empty lines and comments are skipped; every other line
-- becomes a row as it is written, good or bad. For any other layout, use sudoku_each().
--
--   .parameter set :file "'puzzles.txt'"
--   .read sql/import-lines.sql

CREATE TABLE IF NOT EXISTS puzzles(id INTEGER PRIMARY KEY, board TEXT);
DROP VIEW IF EXISTS temp.sudoku_import; -- left by an interrupted run
DROP TABLE IF EXISTS temp.sudoku_rows;
DROP TABLE IF EXISTS temp.sudoku_lines;
DROP TABLE IF EXISTS temp.sudoku_file;

CREATE TEMP TABLE sudoku_file(bytes BLOB,
  CONSTRAINT "set :file to a file that can be read" CHECK (bytes IS NOT NULL),
  CONSTRAINT "the file and the database must be UTF-8; sudoku_each() reads UTF-16 too"
    CHECK (NOT instr(bytes, x'00') AND CAST('.' AS BLOB) = x'2e'));
INSERT INTO sudoku_file VALUES (readfile(:file));

-- As a JSON array, the text splits into lines in linear time.
CREATE TEMP TABLE sudoku_lines(n INTEGER PRIMARY KEY, line TEXT);
INSERT INTO sudoku_lines SELECT key + 1, value FROM sudoku_file, json_each('[' ||
    replace(replace(replace(replace(json_quote(ltrim(CAST(bytes AS TEXT), char(0xFEFF))),
      '\\', '\u005c'), '\r\n', '\n'), '\r', '\n'), '\n', '","') || ']');

-- A line that can follow a board unnoticed holds nothing, unless it is a spreadsheet's #NAME?.
CREATE TEMP TABLE sudoku_rows AS SELECT board FROM puzzles LIMIT 0; -- with its column's type
INSERT INTO sudoku_rows SELECT line FROM sudoku_lines
  WHERE NOT sudoku_wellformed(printf('%.81c', '.') || char(10) || line)
    OR sudoku_extract(line, 1) IS NOT NULL
  ORDER BY n;

CREATE TEMP VIEW sudoku_import AS SELECT 0 AS rows_before;
CREATE TEMP TRIGGER sudoku_import INSTEAD OF INSERT ON sudoku_import BEGIN
  SELECT RAISE(ABORT, 'the file does not have one puzzle a line; import it with sudoku_each()')
    FROM sudoku_file, sudoku_each(bytes) WHERE sudoku_wellformed(board) GROUP BY line
    HAVING max(instr(text, char(10)) OR instr(text, char(13)))
      OR sum(instr(board, '.') > 0) > 1 OR count(*) > 2;
  SELECT RAISE(ABORT, 'the file is JSON; import it with sudoku_each()')
    FROM sudoku_file, sudoku_lines WHERE n = 1 AND ltrim(line) GLOB '[[{]*'
      AND json_valid(ltrim(CAST(bytes AS TEXT), char(0xFEFF))) AND NOT sudoku_wellformed(bytes);
  SELECT RAISE(ABORT, 'a board would become a number: declare puzzles.board as TEXT')
    FROM sudoku_rows WHERE typeof(board) IN ('integer', 'real');
  SELECT RAISE(ABORT, 'a FAIL in the schema could leave the import half done')
    FROM sqlite_master WHERE lower(tbl_name) = 'puzzles'
      AND (sql LIKE '%CONFLICT FAIL%' OR replace(sql, ' ', '') LIKE '%RAISE(FAIL%');
  INSERT INTO puzzles(board) SELECT board FROM sudoku_rows ORDER BY rowid;
  SELECT RAISE(ABORT, 'the import would replace rows of puzzles')
    WHERE (SELECT count(*) FROM puzzles) < new.rows_before + changes();
END;
INSERT INTO sudoku_import SELECT count(*) FROM puzzles;

DROP VIEW IF EXISTS temp.sudoku_import;
DROP TABLE IF EXISTS temp.sudoku_rows;
DROP TABLE IF EXISTS temp.sudoku_lines;
DROP TABLE IF EXISTS temp.sudoku_file;
