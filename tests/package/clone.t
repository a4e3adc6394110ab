#!/usr/bin/env bash
# The README's commands, in a fresh clone.
. tests/package/lib.sh

fresh_clone
cd clone || exit 1
succeeds "the README's commands pass" sh -ec "$(example quick-start)"
demo=$(example demo-output)
is 'the build is quiet, and the demo prints what the docs show' "${OUT:0:${#demo}}" "$demo"
contains 'the tests ran' "$OUT" 'Result: PASS'
is 'nothing is left outside build/' "$(git status --porcelain --ignored)" '!! build/'
is 'only the entry points are exported' "$(nm -D --defined-only -j build/sudoku.so)" "$ENTRY_POINTS"
is 'it needs libc alone' "$(objdump -p build/sudoku.so | awk '/NEEDED/ { print $2 }')" libc.so.6

sqlite3 puzzles.db '.load build/sudoku' 'CREATE TABLE t(board TEXT CHECK (sudoku_valid(board)))' \
  "INSERT INTO t VALUES ('$PUZZLE')" 'CREATE TABLE gone(a)' 'DROP TABLE gone'
free_pages() { sqlite3 puzzles.db 'PRAGMA freelist_count'; }
is 'a guarded database can be vacuumed as the docs say' "$(free_pages && sh -ec "$(example vacuum)" && free_pages)" $'1\n0'

succeeds 'a build with other settings' make -j2 V=1 CC=clang CFLAGS=-O0 LDFLAGS=-Wl,-soname,marker
contains 'CC is honoured' "$(sqlite3 :memory: '.load build/sudoku' 'SELECT sudoku_debug()')" Clang
contains 'CFLAGS is honoured' "$OUT" ' -O0 -fPIC '
contains 'LDFLAGS is honoured' "$(objdump -p build/sudoku.so)" marker

done_testing
