#!/usr/bin/env bash
# SQLite's own documentation is full of numbers, tables and drawings, and has no board.
. tests/lib.sh

pages="SELECT data FROM fsdir('${SQLITE_DOCS:-/usr/share/doc/sqlite3}')
  WHERE name GLOB '*.html' AND name NOT GLOB '*/requirements.html' AND data NOT NULL
    AND NOT instr(lower(CAST(data AS TEXT)), 'sudoku')"
gives "Debian's sqlite3-doc is installed" 1 "SELECT count(*) > 700 FROM ($pages);"
gives 'its pages give no board, and at most 350 damaged rows' '0|1' \
  "SELECT total(sudoku_wellformed(board)) > 0, count(*) <= 350 FROM ($pages), sudoku_each(data);"

done_testing
