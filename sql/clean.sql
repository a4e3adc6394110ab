-- Moves the bad rows and exact duplicates of `puzzles` to `quarantine`, with all their columns and
-- a reason, and rewrites the rest in normal form. Of equal boards, the lowest id stays. Safe to run
-- again. Where that could harm other data, it refuses and changes nothing.

DROP VIEW IF EXISTS temp.sudoku_clean; -- left by an interrupted run
DROP VIEW IF EXISTS temp.sudoku_schema;
DROP VIEW IF EXISTS temp.sudoku_work;
DROP TABLE IF EXISTS temp.sudoku_checks;
DROP TABLE IF EXISTS temp.sudoku_trial;
DROP TABLE IF EXISTS temp.sudoku_rejects;

CREATE TEMP VIEW sudoku_schema AS
  SELECT type, name, lower(tbl_name) AS owner, sql FROM main.sqlite_master
  UNION ALL SELECT type, name, lower(tbl_name), sql FROM sqlite_temp_master;
CREATE TEMP VIEW sudoku_work AS SELECT
  (SELECT count(*) > count(DISTINCT CASE WHEN sudoku_valid(board) THEN sudoku_normalize(board) END)
    FROM puzzles) AS removes,
  EXISTS (SELECT 1 FROM puzzles WHERE CASE WHEN sudoku_valid(board)
    THEN board <> sudoku_normalize(board) COLLATE BINARY END) AS rewrites;
CREATE TEMP TABLE sudoku_trial AS SELECT board FROM puzzles LIMIT 0; -- with its column's type

CREATE TEMP TABLE sudoku_checks(passed);
CREATE TEMP TRIGGER sudoku_checks BEFORE INSERT ON sudoku_checks BEGIN
  SELECT RAISE(ABORT, 'puzzles must be a table of the main database, with rowids')
    WHERE NOT EXISTS (SELECT 1 FROM sudoku_schema WHERE type = 'table' AND owner = 'puzzles')
      OR EXISTS (SELECT 1 FROM pragma_index_info('puzzles')) -- WITHOUT ROWID
      OR EXISTS (SELECT 1 FROM pragma_table_xinfo('puzzles') WHERE lower(name) = '_rowid_');
  -- Whether or not keys are enforced: without, the rows that refer would be orphaned.
  SELECT RAISE(ABORT, 'a foreign key refers to puzzles; mark the bad rows instead of removing them')
    FROM sudoku_schema AS s, pragma_foreign_key_list(s.name) AS k
    WHERE s.type = 'table' AND lower(k."table") = 'puzzles' AND (
      (SELECT removes FROM sudoku_work) OR (SELECT rewrites FROM sudoku_work) AND (
        lower(k."to") = 'board' OR k."to" IS NULL AND EXISTS (
          SELECT 1 FROM pragma_table_info('puzzles') WHERE pk AND lower(name) = 'board')));
  SELECT RAISE(ABORT, 'a trigger could delete other rows, or FAIL with the work half done')
    FROM sudoku_schema WHERE type = 'trigger' AND owner IN ('puzzles', 'quarantine')
      AND (sql LIKE '%BEGIN%DELETE%FROM%' OR replace(sql, ' ', '') LIKE '%RAISE(FAIL%')
      AND (SELECT removes OR rewrites FROM sudoku_work);

  SELECT RAISE(ABORT, 'quarantine must have the columns of puzzles, then reason; rename it')
    FROM (SELECT cid, lower(name) AS name FROM pragma_table_xinfo('puzzles')
      UNION ALL SELECT count(*), 'reason' FROM pragma_table_xinfo('puzzles')) AS wanted
    LEFT JOIN pragma_table_xinfo('quarantine') AS found ON found.cid = wanted.cid
    WHERE EXISTS (SELECT 1 FROM pragma_table_xinfo('quarantine'))
      -- SQLite calls it reason:1 if puzzles has a reason of its own.
      AND coalesce(lower(found.name), '') NOT IN (wanted.name, wanted.name || ':1');

  INSERT INTO sudoku_trial SELECT sudoku_normalize(board) FROM puzzles WHERE sudoku_valid(board)
    AND EXISTS (SELECT 1 FROM pragma_table_info('puzzles') WHERE lower(name) = 'board'
      AND upper(type) <> 'TEXT');
  SELECT RAISE(ABORT, 'a board would become a number: declare puzzles.board as TEXT')
    FROM sudoku_trial WHERE typeof(board) <> 'text';
END;
INSERT INTO sudoku_checks VALUES (1);

-- The shell carries on after an error, so BEGIN and COMMIT could commit half of the work. Instead
-- the steps are the body of a trigger: one statement, and so one transaction.
CREATE TEMP TABLE sudoku_rejects(place INTEGER PRIMARY KEY, why TEXT);
CREATE TEMP VIEW sudoku_clean AS SELECT 1;
CREATE TEMP TRIGGER sudoku_clean INSTEAD OF INSERT ON sudoku_clean BEGIN
  INSERT INTO sudoku_rejects
    SELECT _rowid_, coalesce(sudoku_error(board), 'no board')
    FROM puzzles WHERE sudoku_valid(board) IS NOT 1;
  INSERT INTO sudoku_rejects
    SELECT place, printf('duplicate of id %s', kept) FROM (
      SELECT _rowid_ AS place, first_value(id) OVER same AS kept, row_number() OVER same AS nth
      FROM puzzles WHERE sudoku_valid(board)
      WINDOW same AS (PARTITION BY sudoku_normalize(board) ORDER BY id, _rowid_))
    WHERE nth > 1;

  INSERT INTO quarantine
    SELECT puzzles.*, r.why
    FROM sudoku_rejects r JOIN puzzles ON puzzles._rowid_ = r.place ORDER BY r.place;
  SELECT RAISE(ABORT, 'quarantine did not take every row')
    WHERE changes() <> (SELECT count(*) FROM sudoku_rejects);
  SELECT RAISE(ABORT, 'quarantine would change a value: give its columns the types of puzzles')
    FROM (SELECT puzzles.*, r.why FROM sudoku_rejects r JOIN puzzles ON puzzles._rowid_ = r.place
      EXCEPT SELECT * FROM quarantine);
  DELETE FROM puzzles WHERE _rowid_ IN (SELECT place FROM sudoku_rejects);
  SELECT RAISE(ABORT, 'puzzles did not give up every row')
    WHERE changes() <> (SELECT count(*) FROM sudoku_rejects);

  UPDATE puzzles SET board = sudoku_normalize(board)
    WHERE board <> sudoku_normalize(board) COLLATE BINARY;
END;

-- A leading semicolon joins a step to the one before it, and the shell skips the rest of such a
-- chain once a table is missing. So a refusal leaves not even an empty `quarantine`.
CREATE TEMP TABLE sudoku_checks_passed AS SELECT 1 LIMIT (SELECT passed FROM sudoku_checks)
; DROP TABLE temp.sudoku_checks_passed
; CREATE TABLE IF NOT EXISTS quarantine AS
  SELECT *, CAST(NULL AS TEXT) AS reason FROM puzzles LIMIT 0
; INSERT OR ABORT INTO sudoku_clean SELECT passed FROM sudoku_checks;

DROP VIEW IF EXISTS temp.sudoku_clean;
DROP VIEW IF EXISTS temp.sudoku_schema;
DROP VIEW IF EXISTS temp.sudoku_work;
DROP TABLE IF EXISTS temp.sudoku_checks;
DROP TABLE IF EXISTS temp.sudoku_trial;
DROP TABLE IF EXISTS temp.sudoku_rejects;
