#!/usr/bin/env bash
# The one-file build: loadable, and linked statically.
. tests/package/lib.sh

fresh_clone
succeeds 'make amalgamation' make -C clone amalgamation
cp clone/build/dist/sudoku.c .

prints_answer 'one command builds it, silently' sh -ec "$(example one-file)"
runs_demo 'it does the main job' ./sudoku
is 'only the entry points are exported' "$(nm -D --defined-only -j sudoku.so)" "$ENTRY_POINTS"
succeeds 'it passes the tests of loading, stored answers and finding' \
  sh -c "cd clone && BUILD='$PWD' prove --exec bash tests/sql/load.t tests/sql/stored.t tests/sql/finding.t"

for cc in gcc clang aarch64-linux-gnu-gcc; do
  succeeds "$cc has no warning" $cc -O2 -Wall -Wextra -Wno-unused-parameter -Werror -DSQLITE_CORE \
    -I"$TOOLS/include" -c sudoku.c -o $cc.o
  is "$cc: no name leaks into the host" "$(nm -g --defined-only -j $cc.o)" sqlite3_sudoku_init
done
contains 'on Arm it has the NEON kernel' "$(nm aarch64-linux-gnu-gcc.o)" check_neon

cp clone/build/dist/sudoku.h .
example static-c >main.c
prints_answer "the docs' static program" sh -ec "$(example static-build)"

done_testing
