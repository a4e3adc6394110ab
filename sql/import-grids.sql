-- Imports a file of nine-line grids. Each becomes a row as it is written, good or bad, with its
-- title, such as "Grid 01". sudoku_each() says where each grid lies, and reads other layouts too.
--
--   .parameter set :file "'grids.txt'"
--   .read sql/import-grids.sql

-- All of the work is kept, or none. "Recipes" in docs/architecture.md explains how.
SAVEPOINT sudoku;
CREATE TEMP TABLE sudoku_start AS SELECT EXISTS (
  SELECT 1 FROM (VALUES ('puzzles')), pragma_table_info(column1)
  WHERE column1 NOT IN (SELECT lower(name) FROM main.sqlite_master WHERE type = 'table'
    EXCEPT SELECT lower(name) FROM sqlite_temp_master)) AS is_elsewhere;
SELECT 1 FROM sudoku_start WHERE 0; CREATE TABLE IF NOT EXISTS puzzles(id INTEGER PRIMARY KEY, board TEXT);
CREATE TEMP TABLE sudoku_file AS SELECT readfile(:file) AS bytes;

-- As a JSON array, the text splits into lines in linear time. The reader then sorts the lines: it
-- skips a rule above or below a board, a title only above one, and a row nowhere.
CREATE TEMP TABLE sudoku_lines(n INTEGER PRIMARY KEY, line TEXT, kind TEXT);
INSERT INTO sudoku_lines SELECT key + 1, value, CASE
    WHEN trim(value) = '' OR ltrim(value) GLOB '#*' THEN 'gap'
    WHEN NOT sudoku_wellformed(value || char(10) || printf('%.81c', '.')) THEN 'row'
    WHEN NOT sudoku_wellformed(printf('%.81c', '.') || char(10) || value) THEN 'title'
    ELSE 'rule' END
  FROM sudoku_file, json_each('[' ||
    replace(replace(replace(replace(json_quote(ltrim(CAST(bytes AS TEXT), char(0xFEFF))),
      '\\', '\u005c'), '\r\n', '\n'), '\r', '\n'), '\n', '","') || ']');

-- With no 9 in the text, no grid solves another, so each is a row of sudoku_each(). A grid's text
-- starts at its title, or else at the last gap, and takes in the rules below it.
CREATE TEMP TABLE sudoku_grids AS
  WITH found AS (
    SELECT line AS top, line + length(text) - length(replace(text, char(10), '')) AS bottom,
      sudoku_wellformed(board) AS whole, solution IS NOT NULL AS shares_line
    FROM sudoku_file, sudoku_each(replace(replace(replace(
      CAST(bytes AS TEXT), char(13, 10), char(10)), char(13), char(10)), '9', '8'))),
  neighbours AS (
    SELECT *, lag(bottom, 1, 0) OVER by_line AS above, lead(top, 1, 1e18) OVER by_line AS below
    FROM found WINDOW by_line AS (ORDER BY top)),
  cleared AS (
    SELECT *, coalesce((SELECT max(n) FROM sudoku_lines
      WHERE n > above AND n < top AND kind = 'row'), above) AS after
    FROM neighbours)
  SELECT top, bottom, above, whole, shares_line OR top = above AS shares_line,
    coalesce(
      (SELECT max(n) FROM sudoku_lines WHERE n > after AND n < top AND kind = 'title'),
      (SELECT max(n) FROM sudoku_lines WHERE n > after AND n < top AND kind = 'gap' AND after > 0),
      CASE after WHEN 0 THEN 1 ELSE top END) AS first,
    coalesce(
      (SELECT min(n) - 1 FROM sudoku_lines WHERE n > bottom AND n <= below
        AND (kind <> 'rule' OR n = below)),
      (SELECT max(n) FROM sudoku_lines)) AS last
  FROM cleared;

CREATE TEMP TABLE sudoku_rows AS
  WITH RECURSIVE joined(top, whole, n, last, text) AS (
    SELECT top, whole, first, last, line FROM sudoku_grids JOIN sudoku_lines ON n = first
    WHERE whole OR bottom - top < 30
    UNION ALL
    SELECT top, whole, l.n, last, text || char(10) || line
    FROM joined JOIN sudoku_lines AS l ON l.n = joined.n + 1 WHERE joined.n < last)
  SELECT text AS board, whole FROM joined WHERE n = last ORDER BY top;

CREATE TEMP TABLE sudoku_done(rows_before, numbers_before);
CREATE TEMP TRIGGER sudoku_done BEFORE INSERT ON sudoku_done BEGIN
  SELECT RAISE(ABORT, 'puzzles must be a table of the main database, and not hidden')
    FROM sudoku_start WHERE is_elsewhere;
  SELECT RAISE(ABORT, 'set :file to a file that can be read') FROM sudoku_file WHERE bytes IS NULL;
  SELECT RAISE(ABORT, 'the file and the database must be UTF-8; sudoku_each() reads UTF-16 too')
    FROM sudoku_file WHERE instr(bytes, x'00') OR CAST('.' AS BLOB) <> x'2e';
  SELECT RAISE(ABORT, 'a board shares its lines with other text; import it with sudoku_each()')
    WHERE EXISTS (SELECT 1 FROM sudoku_grids WHERE shares_line)
      OR EXISTS (SELECT 1 FROM sudoku_rows WHERE whole <> sudoku_wellformed(board));
  SELECT RAISE(ABORT, 'some rows cannot be told apart into grids; sudoku_each() shows which')
    FROM sudoku_grids WHERE NOT whole AND (bottom - top >= 30
      OR (SELECT count(*) FROM sudoku_lines WHERE n BETWEEN top AND bottom AND kind = 'row') > 12);
  SELECT RAISE(ABORT, 'a row belongs to no grid; sudoku_each() gives the grids without it')
    FROM (SELECT above, top FROM sudoku_grids
      UNION ALL SELECT coalesce(max(bottom), 0), 1e18 FROM sudoku_grids)
    CROSS JOIN sudoku_lines ON n > above AND n < top -- the + keeps SQLite from searching by kind
    WHERE +kind = 'row' AND length(line) > 7 AND line NOT GLOB '*[A-Za-z][A-Za-z]*';
  SELECT RAISE(ABORT, 'sudoku_each() finds no grid in the file')
    FROM sudoku_lines WHERE kind <> 'gap' AND NOT EXISTS (SELECT 1 FROM sudoku_grids);
  SELECT RAISE(ABORT, 'the file could not be split into lines')
    WHERE NOT EXISTS (SELECT 1 FROM sudoku_lines);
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
DROP TABLE IF EXISTS temp.sudoku_lines; DROP TABLE IF EXISTS temp.sudoku_grids;
DROP TABLE IF EXISTS temp.sudoku_rows; DROP TABLE IF EXISTS temp.sudoku_done;
