-- Moves the bad rows and exact duplicates of `puzzles` to `quarantine`, with all their columns and
-- a reason, and rewrites the rest in normal form. Of equal boards, the lowest id stays. Safe to run
-- again. If other rows refer to these, it refuses: docs/cleaning.md has plain SQL for that case.

-- All of the work is kept, or none. "Recipes" in docs/architecture.md explains how.
SAVEPOINT sudoku;
CREATE TEMP TABLE sudoku_start AS SELECT EXISTS (
  SELECT 1 FROM (VALUES ('puzzles'), ('quarantine')), pragma_table_info(column1)
  WHERE column1 NOT IN (SELECT lower(name) FROM main.sqlite_master WHERE type = 'table'
    EXCEPT SELECT lower(name) FROM sqlite_temp_master)) AS is_elsewhere;
-- Only the tables with a key to or from these rows are checked, since another's key may be unusable.
-- Before SQLite 3.33 the pragma has no `arg`, and checks them all.
CREATE TEMP VIEW sudoku_orphans AS
  SELECT total((SELECT count(*) FROM pragma_foreign_key_check WHERE arg = child)) AS orphans
  FROM (SELECT DISTINCT name AS child, name AS arg FROM main.sqlite_master, pragma_foreign_key_list(name)
    WHERE type = 'table' AND ("table" LIKE 'puzzles' OR name LIKE 'puzzles' AND "from" LIKE 'board'));
CREATE TEMP TABLE sudoku_before AS SELECT orphans FROM sudoku_orphans;
SELECT 1 FROM sudoku_start WHERE 0; CREATE TABLE IF NOT EXISTS quarantine AS
  SELECT *, CAST(NULL AS TEXT) AS reason FROM puzzles LIMIT 0;

-- Only a table WITHOUT ROWID is also an index.
CREATE TEMP TABLE sudoku_fit(faults
  CONSTRAINT "puzzles and quarantine must be tables of the main database, with rowids" CHECK (NOT faults));
INSERT INTO sudoku_fit SELECT is_elsewhere OR EXISTS (SELECT 1 FROM pragma_index_info('puzzles')) FROM sudoku_start;

CREATE TEMP TABLE sudoku_rejects(place INTEGER PRIMARY KEY, why TEXT);
CREATE TEMP TABLE sudoku_done(changes_before);
CREATE TEMP TRIGGER sudoku_done BEFORE INSERT ON sudoku_done BEGIN
  -- SQLite calls the last column reason:1 if puzzles has a reason of its own.
  SELECT RAISE(ABORT, 'quarantine must have the columns of puzzles, then reason; rename it')
    FROM (SELECT cid, lower(name) AS name FROM pragma_table_xinfo('puzzles')
      UNION ALL SELECT count(*), 'reason' FROM pragma_table_xinfo('puzzles')) AS wanted
    LEFT JOIN pragma_table_xinfo('quarantine') AS found ON found.cid = wanted.cid
    WHERE coalesce(lower(found.name), '') NOT IN (wanted.name, wanted.name || ':1');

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

  -- A reject is three changes: it is listed, copied and deleted.
  SELECT RAISE(ABORT, 'a trigger or a foreign key ties other rows to these; see docs/cleaning.md')
    WHERE total_changes() <> new.changes_before + changes() + 3 * (SELECT count(*) FROM sudoku_rejects)
      OR (SELECT orphans FROM sudoku_orphans) > (SELECT orphans FROM sudoku_before);
  SELECT RAISE(ABORT, 'a board would not stay in normal form: declare puzzles.board as TEXT')
    FROM puzzles WHERE typeof(board) <> 'text' OR board <> sudoku_normalize(board) COLLATE BINARY;
END;
INSERT OR ABORT INTO sudoku_done SELECT total_changes() FROM sudoku_fit;

CREATE TEMP TABLE sudoku_keep AS SELECT 1 LIMIT (SELECT 1 FROM sudoku_done);
DROP TABLE temp.sudoku_keep; RELEASE sudoku; SAVEPOINT sudoku;
ROLLBACK TO sudoku;
RELEASE sudoku;
DROP TABLE IF EXISTS temp.sudoku_start; DROP TABLE IF EXISTS temp.sudoku_rejects;
DROP TABLE IF EXISTS temp.sudoku_done; DROP TABLE IF EXISTS temp.sudoku_fit;
DROP TABLE IF EXISTS temp.sudoku_before; DROP VIEW IF EXISTS temp.sudoku_orphans;
