#!/usr/bin/env bash
# SQLite 3.30 is refused.
. tests/lib.sh

CLI=("$TOOLS/sqlite-3.30/bin/sqlite3")
raises 'the load fails, and says why' 'sudoku needs SQLite 3.31 or newer; this is 3.30'
raises 'nothing is registered' 'no such function' "SELECT sudoku_valid('$PUZZLE');"

done_testing
