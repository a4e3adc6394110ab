#!/usr/bin/env bash
# SQLite's own documentation is full of numbers, tables and drawings, and has no board.
. tests/lib.sh

pages="SELECT data FROM fsdir('${SQLITE_DOCS:-/usr/share/doc/sqlite3}')
  WHERE name GLOB '*.html' AND name NOT GLOB '*/requirements.html' AND data NOT NULL
    AND NOT instr(lower(CAST(data AS TEXT)), 'sudoku')"
gives "Debian's sqlite3-doc is installed" 1 "SELECT count(*) > 700 FROM ($pages);"
gives 'its pages give no board, and at most 20 damaged rows' '0|1' \
  "SELECT total(sudoku_wellformed(board)) > 0, count(*) <= 20 FROM ($pages), sudoku_each(data);"

# A dark grey picture has many pixels that are the bytes of digits.
pixels() { awk 'BEGIN { for (i = 0; i < 60000; i++) printf "%c", i % 50 ? 48 + i * i % 10 : 64 }'; }
pixels >pixels.txt
{ printf 'BM\x96\xEA\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\xC8\0\0\0\x64\0\0\0\1\0\x18\0' && head -c 24 /dev/zero && pixels; } >grey.bmp
gives 'a picture gives no row, though its pixels alone would' '0|1' \
  "SELECT (SELECT count(*) FROM sudoku_each(readfile('grey.bmp'))), count(*) > 0 FROM sudoku_each(readfile('pixels.txt'));"

done_testing
