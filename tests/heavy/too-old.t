#!/usr/bin/env bash
# SQLite 3.30 is refused, and 3.31 is not.
. tests/lib.sh

CLI=("$TOOLS/sqlite-3.30/bin/sqlite3")
raises 'the load fails, and says why' 'sudoku needs SQLite 3.31 or newer; this is 3.30'
raises 'nothing is registered' 'no such function' "SELECT sudoku_valid('$PUZZLE');"

CLI=("$TOOLS/sqlite-3.31/bin/sqlite3")
gives 'the oldest version that is promised works' '3.31|1' "SELECT substr(sqlite_version(), 1, 4), sudoku_valid('$PUZZLE');"

raises 'it tells of a late argument when its column is read' 'reorder the join' "CREATE TABLE k AS SELECT '4x4' AS extra;" \
  "SELECT count(*) FROM sudoku_conflicts('$CLASH', extra) CROSS JOIN k;"

done_testing
