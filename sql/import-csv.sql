-- Imports a CSV file whose first two columns are puzzle and solution, with or without a header,
-- split by comma, semicolon or tab. Each puzzle goes to `puzzles`, and each pair to `solutions`.
-- For any other order of columns, or boards with commas in them, use sudoku_each().
--
--   .parameter set :file "'pairs.csv'"
--   .read sql/import-csv.sql

-- All of the work is kept, or none. "Recipes" in docs/architecture.md explains how.
SAVEPOINT sudoku;
CREATE TEMP TABLE sudoku_start AS SELECT EXISTS (
  SELECT 1 FROM (VALUES ('puzzles'), ('solutions')), pragma_table_info(column1)
  WHERE column1 NOT IN (SELECT lower(name) FROM main.sqlite_master WHERE type = 'table'
    EXCEPT SELECT lower(name) FROM sqlite_temp_master)) AS is_elsewhere;
SELECT 1 FROM sudoku_start WHERE 0; CREATE TABLE IF NOT EXISTS puzzles(id INTEGER PRIMARY KEY, board TEXT);
SELECT 1 FROM sudoku_start WHERE 0; CREATE TABLE IF NOT EXISTS solutions(board TEXT, solution TEXT);
CREATE TEMP TABLE sudoku_file AS SELECT readfile(:file) AS bytes;

-- As a JSON array, the text splits into lines in linear time.
CREATE TEMP TABLE sudoku_lines AS SELECT key + 1 AS n, value AS line FROM sudoku_file, json_each('[' ||
    replace(replace(replace(replace(json_quote(ltrim(CAST(bytes AS TEXT), char(0xFEFF))),
      '\\', '\u005c'), '\r\n', '\n'), '\r', '\n'), '\n', '","') || ']');

-- Before the first piece of a board, the header is the first line of two words, or a later one that
-- names a column. What is above it is titles, and what is below it is bad rows. Without a header,
-- a title is a word alone.
CREATE TEMP TABLE sudoku_fields AS
  WITH csv AS (
    SELECT n, line, replace(replace(line, ';', ','), char(9), ',') || ',,' AS rest FROM sudoku_lines
    WHERE NOT sudoku_wellformed(printf('%.81c', '.') || char(10) || line)
      OR sudoku_extract(line, 1) IS NOT NULL),
  split AS (
    SELECT n, line, substr(rest, 1, instr(rest, ',') - 1) AS one,
      substr(rest, instr(rest, ',') + 1) AS rest
    FROM csv),
  fields AS (SELECT n, line, one, substr(rest, 1, instr(rest, ',') - 1) AS two FROM split),
  top AS (
    SELECT n, line, two, one GLOB '*[^-+0-9.eE" ]*' AS is_word FROM fields
    WHERE n < (SELECT n FROM csv WHERE sudoku_extract(line, 1) IS NOT NULL
      OR line GLOB '*[0-9.][0-9.][0-9.][0-9.][0-9.][0-9.][0-9.]*' ORDER BY n)),
  header(n) AS (
    SELECT min(n) FROM top WHERE is_word AND two GLOB '*[^-+0-9.eE" ]*'
    UNION ALL
    SELECT n FROM top WHERE line LIKE '%puzzle%' OR line LIKE '%quiz%' OR line LIKE '%solution%')
  SELECT * FROM fields WHERE n NOT IN (
    SELECT n FROM top
    WHERE coalesce(n <= (SELECT max(n) FROM header), is_word AND trim(two, '" ') = ''));

-- A second column without one board holds something else, such as a clue count.
CREATE TEMP TABLE sudoku_rows AS
  SELECT replace(one, '"', '') AS board,
    CASE WHEN EXISTS (SELECT 1 FROM sudoku_fields WHERE sudoku_extract(two, 1) IS NOT NULL)
      THEN nullif(trim(replace(two, '"', '')), '') END AS solution
  FROM sudoku_fields ORDER BY n;

CREATE TEMP TABLE sudoku_done(rows_before, numbers_before, pairs_before);
CREATE TEMP TRIGGER sudoku_done BEFORE INSERT ON sudoku_done BEGIN
  SELECT RAISE(ABORT, 'puzzles and solutions must be tables of the main database, and not hidden')
    FROM sudoku_start WHERE is_elsewhere;
  SELECT RAISE(ABORT, 'set :file to a file that can be read') FROM sudoku_file WHERE bytes IS NULL;
  SELECT RAISE(ABORT, 'the file and the database must be UTF-8; sudoku_each() reads UTF-16 too')
    FROM sudoku_file WHERE instr(bytes, x'00') OR CAST('.' AS BLOB) <> x'2e';
  SELECT RAISE(ABORT, 'a quoted field holds a delimiter or newline; import it with sudoku_each()')
    FROM sudoku_fields
    WHERE (length(line) - length(replace(line, '"', ''))) % 2
      OR (length(one) - length(replace(one, '"', ''))) % 2
      OR (length(two) - length(replace(two, '"', ''))) % 2;
  SELECT RAISE(ABORT, 'no row has a board in its first column; import it with sudoku_each()')
    WHERE EXISTS (SELECT 1 FROM sudoku_lines WHERE line <> '')
      AND NOT EXISTS (SELECT 1 FROM sudoku_rows WHERE sudoku_wellformed(board));
  SELECT RAISE(ABORT, 'a board shares its field with other text; import it with sudoku_each()')
    FROM sudoku_rows
    WHERE NOT sudoku_wellformed(board) AND sudoku_wellformed(sudoku_extract(board, 1));
  SELECT RAISE(ABORT, 'the first columns are not puzzle, solution; import it with sudoku_each()')
    FROM sudoku_fields AS f, sudoku_each(f.line) AS e
    WHERE e.solution IS NOT NULL AND (NOT instr(one, e.text) OR sudoku_extract(two, 1) IS NULL);
  INSERT INTO puzzles(board) SELECT board FROM sudoku_rows ORDER BY rowid;
  SELECT RAISE(ABORT, 'puzzles would drop or replace rows: see its ON CONFLICT and triggers')
    WHERE (SELECT count(*) FROM puzzles) <> new.rows_before + (SELECT count(*) FROM sudoku_rows);
  SELECT RAISE(ABORT, 'a board would become a number: declare puzzles.board as TEXT')
    WHERE (SELECT total(typeof(board) IN ('integer', 'real')) FROM puzzles) > new.numbers_before;
  INSERT INTO solutions(board, solution) SELECT board, solution FROM sudoku_rows ORDER BY rowid;
  SELECT RAISE(ABORT, 'solutions would drop or replace rows: see its ON CONFLICT and triggers')
    WHERE (SELECT count(*) FROM solutions) <> new.pairs_before + (SELECT count(*) FROM sudoku_rows);
  SELECT RAISE(ABORT, 'a pair would change: declare the columns of solutions as TEXT')
    FROM (SELECT board, solution FROM sudoku_rows EXCEPT SELECT board, solution FROM solutions);
END;
INSERT INTO sudoku_done
  SELECT count(*), total(typeof(board) IN ('integer', 'real')), (SELECT count(*) FROM solutions)
  FROM puzzles;

CREATE TEMP TABLE sudoku_keep AS SELECT 1 LIMIT (SELECT 1 FROM sudoku_done);
DROP TABLE temp.sudoku_keep; RELEASE sudoku; SAVEPOINT sudoku;
ROLLBACK TO sudoku;
RELEASE sudoku;
DROP TABLE IF EXISTS temp.sudoku_start; DROP TABLE IF EXISTS temp.sudoku_file;
DROP TABLE IF EXISTS temp.sudoku_lines; DROP TABLE IF EXISTS temp.sudoku_fields;
DROP TABLE IF EXISTS temp.sudoku_rows; DROP TABLE IF EXISTS temp.sudoku_done;
