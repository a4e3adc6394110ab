-- Imports a CSV file whose first two columns are puzzle and solution, with or without a header,
-- split by comma, semicolon or tab. Each puzzle goes to `puzzles`, and each pair to `solutions`.
-- For any other order of columns, or boards with commas in them, use sudoku_each().
--
--   .parameter set :file "'pairs.csv'"
--   .read sql/import-csv.sql

CREATE TABLE IF NOT EXISTS puzzles(id INTEGER PRIMARY KEY, board TEXT);
DROP VIEW IF EXISTS temp.sudoku_import; -- left by an interrupted run
DROP TABLE IF EXISTS temp.sudoku_checks;
DROP TABLE IF EXISTS temp.sudoku_rows;
DROP TABLE IF EXISTS temp.sudoku_fields;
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
CREATE TEMP TABLE sudoku_rows AS -- with the type of puzzles.board
  SELECT board, '' AS solution FROM puzzles LIMIT 0;
INSERT INTO sudoku_rows
  SELECT replace(one, '"', ''),
    CASE WHEN EXISTS (SELECT 1 FROM sudoku_fields WHERE sudoku_extract(two, 1) IS NOT NULL)
      THEN nullif(trim(replace(two, '"', '')), '') END
  FROM sudoku_fields ORDER BY n;

CREATE TEMP TABLE sudoku_checks(passed);
CREATE TEMP TRIGGER sudoku_checks BEFORE INSERT ON sudoku_checks BEGIN
  SELECT RAISE(ABORT, 'a board would become a number: declare puzzles.board as TEXT')
    FROM sudoku_rows WHERE typeof(board) IN ('integer', 'real');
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
  SELECT RAISE(ABORT, 'a FAIL in the schema could leave the import half done')
    FROM sqlite_master WHERE lower(tbl_name) IN ('puzzles', 'solutions')
      AND (sql LIKE '%CONFLICT FAIL%' OR replace(sql, ' ', '') LIKE '%RAISE(FAIL%');
END;
INSERT INTO sudoku_checks SELECT 1 FROM sudoku_file;

-- One statement fills both tables, or neither. Only a number sorts before the empty text.
CREATE TEMP VIEW sudoku_import AS SELECT 0 AS rows_before, 0 AS pairs_before, 0 AS numbers_before;
CREATE TEMP TRIGGER sudoku_import INSTEAD OF INSERT ON sudoku_import BEGIN
  INSERT INTO puzzles(board) SELECT board FROM sudoku_rows ORDER BY rowid;
  SELECT RAISE(ABORT, 'the import would replace rows of puzzles')
    WHERE (SELECT count(*) FROM puzzles) < new.rows_before + changes();
  INSERT INTO solutions(board, solution) SELECT board, solution FROM sudoku_rows ORDER BY rowid;
  SELECT RAISE(ABORT, 'the import would replace rows of solutions')
    WHERE (SELECT count(*) FROM solutions) < new.pairs_before + changes();
  SELECT RAISE(ABORT, 'a board would become a number: declare the columns of solutions as TEXT')
    WHERE (SELECT total(board < '' OR solution < '') FROM solutions) > new.numbers_before;
END;

-- A leading semicolon joins a step to the one before it, and the shell skips the rest of such a
-- chain once a table is missing. So a refusal leaves not even an empty `solutions`.
CREATE TEMP TABLE sudoku_checks_passed AS SELECT 1 LIMIT (SELECT passed FROM sudoku_checks)
; DROP TABLE temp.sudoku_checks_passed
; CREATE TABLE IF NOT EXISTS solutions(board TEXT, solution TEXT)
; INSERT INTO sudoku_import
  SELECT (SELECT count(*) FROM puzzles), (SELECT count(*) FROM solutions),
    (SELECT total(board < '' OR solution < '') FROM solutions)
  FROM sudoku_checks;

DROP VIEW IF EXISTS temp.sudoku_import;
DROP TABLE IF EXISTS temp.sudoku_checks;
DROP TABLE IF EXISTS temp.sudoku_rows;
DROP TABLE IF EXISTS temp.sudoku_fields;
DROP TABLE IF EXISTS temp.sudoku_lines;
DROP TABLE IF EXISTS temp.sudoku_file;
