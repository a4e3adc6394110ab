#!/usr/bin/env bash
# make install and uninstall, from a clone and from the tarball.
. tests/package/lib.sh

release=sqlite-sudoku-$(cat "$ROOT/VERSION")
export CFLAGS=-O0 # for speed
fresh_clone
succeeds 'make dist' make -C clone dist
succeeds 'the tarball unpacks' tar -xzf "clone/build/dist/$release.tar.gz"
is 'it holds the project' "$(diff -r -x .git -x .gitignore -x build clone "$release")" ''

for source in clone "$release"; do
  stage="$PWD/stage of $source"
  succeeds "$source: make install" make -j2 -C "$source" install DESTDIR="$stage" PREFIX=/opt/x
  runs_demo "$source: the installed library does the main job" "$stage/opt/x/lib/sudoku"
  LOAD=".load '$stage/opt/x/lib/sudoku'" capture sql "CREATE TABLE puzzles AS SELECT 1 AS id, '$CLASH' AS board;" \
    ".read '$stage/opt/x/share/sqlite-sudoku/audit.sql'"
  contains "$source: an installed recipe runs" "$STATUS ${OUT##*$'\n'}" '0 1|conflicting|4 at r2c9'
  touch "$stage/opt/x/lib/other.so"
  succeeds "$source: make uninstall" make -C "$source" uninstall DESTDIR="$stage" PREFIX=/opt/x
  is "$source: only what was not ours is left" "$(find "$stage" -type f -o -name '*sudoku')" "$stage/opt/x/lib/other.so"
done

HOME=$PWD/home prints_answer "the docs' lines for the shell" sh -ec "cd clone; $(example shell)"

# The table of load errors.
cp clone/build/sudoku.so sudoku.so
cp sudoku.so libsudoku.so
cp sudoku.so sudoku-linux-x86_64.so
LOAD='.load sudoku' raises 'a bare name is not found' 'cannot open shared object file'
LOAD='.load ./sudoku-linux-x86_64' gives 'a renamed library loads' 0 'SELECT sudoku_valid(1);'
LOAD='.load ./libsudoku' gives 'libsudoku.so loads' 0 'SELECT sudoku_valid(1);'
LOAD='.load ./sudoku-linux-x86_64 sqlite3_sudoku_init' gives 'so does one whose entry point is named' 0 'SELECT sudoku_valid(1);'

done_testing
