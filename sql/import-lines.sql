-- Imports a file with one puzzle a line. Empty lines and comments are skipped; every other line
-- becomes a row as it is written, good or bad. For any other layout, use sudoku_each().
--
--   .parameter set :file "'puzzles.txt'"
--   .read sql/import-lines.sql

-- All of the work is kept, or none. "Recipes" in docs/architecture.md explains how.
SAVEPOINT sudoku;
CREATE TEMP TABLE sudoku_start AS SELECT EXISTS (
  SELECT 1 FROM (VALUES ('puzzles')), pragma_table_info(column1)
  WHERE column1 NOT IN (SELECT lower(name) FROM main.sqlite_master WHERE type = 'table'
    EXCEPT SELECT lower(name) FROM sqlite_temp_master)) AS is_elsewhere;
SELECT 1 FROM sudoku_start WHERE 0; CREATE TABLE IF NOT EXISTS puzzles(id INTEGER PRIMARY KEY, board TEXT);
CREATE TEMP TABLE sudoku_file AS SELECT readfile(:file) AS bytes;

-- As a JSON array, the text splits into lines in linear time.
CREATE TEMP TABLE sudoku_lines AS SELECT key + 1 AS n, value AS line FROM sudoku_file, json_each('[' ||
    replace(replace(replace(replace(json_quote(ltrim(CAST(bytes AS TEXT), char(0xFEFF))),
      '\\', '\u005c'), '\r\n', '\n'), '\r', '\n'), '\n', '","') || ']');

-- A line that the reader would skip after a board is empty or a comment. A spreadsheet's #NAME? looks
-- like a comment too, but is a lost board.
CREATE TEMP TABLE sudoku_rows AS SELECT line AS board FROM sudoku_lines
  WHERE NOT sudoku_wellformed(printf('%.81c', '.') || char(10) || line)
    OR sudoku_extract(line, 1) IS NOT NULL
  ORDER BY n;

CREATE TEMP TABLE sudoku_done(rows_before, numbers_before);
CREATE TEMP TRIGGER sudoku_done BEFORE INSERT ON sudoku_done BEGIN
  SELECT RAISE(ABORT, 'puzzles must be a table of the main database, and not hidden')
    FROM sudoku_start WHERE is_elsewhere;
  SELECT RAISE(ABORT, 'set :file to a file that can be read') FROM sudoku_file WHERE bytes IS NULL;
  SELECT RAISE(ABORT, 'the file and the database must be UTF-8; sudoku_each() reads UTF-16 too')
    FROM sudoku_file WHERE instr(bytes, x'00') OR CAST('.' AS BLOB) <> x'2e';
  SELECT RAISE(ABORT, 'the file does not have one puzzle a line; import it with sudoku_each()')
    FROM sudoku_file, sudoku_each(bytes) WHERE sudoku_wellformed(board) GROUP BY line
    HAVING max(instr(text, char(10)) OR instr(text, char(13)))
      OR sum(instr(board, '.') > 0) > 1 OR count(*) > 2;
  SELECT RAISE(ABORT, 'the file is JSON; import it with sudoku_each()')
    FROM sudoku_file, sudoku_lines WHERE n = 1 AND ltrim(line) GLOB '[[{]*'
      AND json_valid(ltrim(CAST(bytes AS TEXT), char(0xFEFF))) AND NOT sudoku_wellformed(bytes);
  INSERT INTO puzzles(board) SELECT board FROM sudoku_rows ORDER BY rowid;
  SELECT RAISE(ABORT, 'puzzles would drop or replace rows: see its ON CONFLICT and triggers')
    WHERE (SELECT count(*) FROM puzzles) <> new.rows_before + (SELECT count(*) FROM sudoku_rows);
  SELECT RAISE(ABORT, 'a board would become a number: declare puzzles.board as TEXT')
    WHERE (SELECT total(typeof(board) IN ('integer', 'real')) FROM puzzles) > new.numbers_before;
END;
INSERT INTO sudoku_done SELECT count(*), total(typeof(board) IN ('integer', 'real')) FROM puzzles;

CREATE TEMP TABLE sudoku_keep AS SELECT 1 LIMIT (SELECT 1 FROM sudoku_done);
DROP TABLE temp.sudoku_keep; RELEASE sudoku; SAVEPOINT sudoku;
ROLLBACK TO sudoku;
RELEASE sudoku;
DROP TABLE IF EXISTS temp.sudoku_start; DROP TABLE IF EXISTS temp.sudoku_file;
DROP TABLE IF EXISTS temp.sudoku_lines; DROP TABLE IF EXISTS temp.sudoku_rows;
DROP TABLE IF EXISTS temp.sudoku_done;
