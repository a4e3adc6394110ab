#!/usr/bin/env bash
# Where the Makefile takes its settings from. Nothing is run: these read what `make -n` prints.
. tests/lib.sh

# plan [NAME=VALUE...] -- ARGUMENT...: the names before -- are in the environment.
plan() {
  local environment=()
  while [[ $1 != -- ]]; do environment+=("$1") && shift; done
  capture env -i PATH="$PATH" "${environment[@]}" "${MAKE:-make}" --no-print-directory -nB -C "$ROOT" "${@:2}"
}

plan BUILD=x86_64-conda-linux-gnu -- clean
is "clean ignores the environment's BUILD" "$OUT" 'rm -rf build'
plan -- clean BUILD=elsewhere
is "and obeys the command line's" "$OUT" 'rm -rf elsewhere'
plan -- clean BUILD=
contains 'an empty BUILD is refused' "$STATUS $OUT" 'BUILD must name one folder'

plan {DATADIR,LIBDIR,datadir,libdir,prefix,DIST,TESTS,TOOLS,PUZZLES,EXE,SO,PLATFORM_CFLAGS}=/leak -- install check bench
is 'no other such name leaks in' "$STATUS $(grep -c /leak <<<"$OUT")" '0 0'
contains 'check runs the tests' "$OUT" 'prove '

places="install -d '/opt/x/lib' '/opt/x/share/sqlite-sudoku'"
for setting in PREFIX=/opt/x prefix=/opt/x; do
  plan -- install $setting
  contains "install $setting" "$OUT" "$places"
done
plan PREFIX=/x DESTDIR=/opt -- install
contains 'PREFIX and DESTDIR may be in the environment' "$OUT" "$places"

while read -r triple library; do
  printf '#!/bin/sh\necho %s\n' "$triple" >cc
  plan -- CC="sh $PWD/cc"
  contains "$triple builds $library" "$OUT" "-o build/$library "
done <<'END'
x86_64-linux-gnu sudoku.so
arm64-apple-darwin23.1.0 sudoku.dylib
aarch64-unknown-macosx13.0.0-unknown sudoku.dylib
x86_64-macos sudoku.dylib
x86_64-w64-mingw32 sudoku.dll
x86_64-unknown-windows-gnu sudoku.dll
END

done_testing
