#!/usr/bin/env bash
# What docs/stored-data.md says of a database that is opened without the extension.
. tests/lib.sh

# Prints a word for the last command if it failed. Only an error about the function counts as expected.
if_failed() {
  if ((STATUS == 1)) && [[ $OUT =~ (no such|unknown)\ function:\ sudoku_ ]]; then
    echo "$1"
  elif ((STATUS != 0)); then
    echo "status $STATUS from $1: $OUT"
  fi
}

# fails_for NAME SCHEMA WANT: WANT lists the actions that fail.
fails_for() {
  local DB=$tests_run.db action failed=
  sql "$2" "INSERT INTO t(board) VALUES ('$PUZZLE');" 'CREATE VIEW IF NOT EXISTS v AS SELECT board FROM t;'
  for action in 'SELECT board FROM t;' 'SELECT * FROM t;' 'SELECT 1, * FROM v;' "INSERT INTO t(board) VALUES ('$EMPTY');" \
    'UPDATE t SET board = board;' 'REINDEX;' 'DELETE FROM t WHERE rowid = 9;' 'VACUUM;' 'PRAGMA integrity_check;' '.dump' '.backup copy.db'; do
    capture bare_sql "$action"
    failed+=$(if_failed "${action:0:8}, ")
  done
  capture sql .dump
  DB=:memory: capture bare_sql "$OUT"
  failed+=$(if_failed restore)
  is "$1" "$failed" "$3"
}

writes='INSERT I, UPDATE t, VACUUM;, PRAGMA i, restore'
fails_for 'a CHECK' 'CREATE TABLE t(board TEXT CHECK (sudoku_valid(board)));' "$writes"
fails_for 'an index' 'CREATE TABLE t(board TEXT); CREATE INDEX i ON t(sudoku_normalize(board));' "${writes/VACUUM/REINDEX;, DELETE F, VACUUM}"
fails_for 'a VIRTUAL column' 'CREATE TABLE t(board TEXT, ok NOT NULL AS (sudoku_valid(board)));' "SELECT *, $writes"
fails_for 'a view' 'CREATE TABLE t(board TEXT); CREATE VIEW v AS SELECT sudoku_valid(board) FROM t;' 'SELECT 1, '
fails_for 'a trigger' 'CREATE TABLE t(board TEXT);
  CREATE TRIGGER g AFTER INSERT ON t BEGIN SELECT sudoku_valid(new.board); END;' 'INSERT I, '

done_testing
