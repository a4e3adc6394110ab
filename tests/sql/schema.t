#!/usr/bin/env bash
# The functions in a schema that SQLite does not trust.
. tests/lib.sh

DB=schema.db
distrust='PRAGMA trusted_schema = OFF;'

gives 'the schema is accepted' '' "$distrust" "
CREATE TABLE guarded(board TEXT NOT NULL CHECK (sudoku_valid(board)));
CREATE TABLE open(board TEXT, stored AS (sudoku_valid(board)) STORED, live AS (sudoku_valid(board)));
CREATE INDEX by_validity ON open(sudoku_valid(board));
CREATE VIEW problems AS SELECT open.rowid AS id, kind FROM open, sudoku_conflicts(board);
CREATE VIEW build AS SELECT sudoku_version() IS NOT NULL, sudoku_debug() IS NOT NULL;
CREATE VIEW every_table AS SELECT (SELECT count(*) FROM sudoku_each(open.board)), sudoku_extract(board, 1) = board,
  (SELECT count(*) FROM sudoku_diff(board, '$CLASH')), (SELECT count(*) FROM sudoku_repairs(board)),
  (SELECT count(*) FROM sudoku_steps(board)) FROM open WHERE rowid = 1;
CREATE TABLE log(digit);
CREATE TRIGGER logger AFTER INSERT ON open WHEN NOT sudoku_valid(new.board) BEGIN
  INSERT INTO log SELECT digit FROM sudoku_conflicts(new.board);
END;
INSERT INTO open VALUES ('$PUZZLE'), ('$CLASH');"

gives 'a CHECK lets a valid board in' '' "$distrust" "INSERT INTO guarded VALUES ('$PUZZLE');"
raises 'a CHECK keeps an invalid board out' 'CHECK constraint failed' "$distrust" \
  "INSERT INTO guarded VALUES ('$CLASH');"
raises 'a CHECK keeps a malformed value out' 'CHECK constraint failed' "$distrust" \
  "INSERT INTO guarded VALUES ('$PUZZLE.');"
gives 'an index' 2 "$distrust" 'SELECT rowid FROM open INDEXED BY by_validity WHERE sudoku_valid(board) = 0;'
gives 'generated columns' $'1|1\n0|0' "$distrust" 'SELECT stored, live FROM open;'
gives 'views' $'2|column\n2|column\n1|1' "$distrust" 'SELECT * FROM problems; SELECT * FROM build;'
gives 'a view of every other table' '1|1|1|0|55' "$distrust" 'SELECT * FROM every_table;'
gives 'a trigger' $'4\n4' "$distrust" 'SELECT * FROM log;'
gives 'the database is sound' ok "$distrust" 'PRAGMA integrity_check;'
raises 'the version may change, so it cannot be indexed' 'non-deterministic' \
  'CREATE INDEX i ON open(sudoku_version());'

done_testing
