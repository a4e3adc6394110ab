#!/bin/sh
# Prints the given sources as one C file, in which all but the entry point is static.
set -eu

cat <<END
/* sqlite-sudoku $(cat VERSION), as one file. Made by \`make amalgamation\`: edit the sources instead.
 *
 *   loadable:  cc -O2 -fPIC -shared sudoku.c -o sudoku.so
 *   static:    cc -O2 -DSQLITE_CORE -c sudoku.c, and see sudoku.h
 *
$(sed 's/^/ * /; s/ *$//' LICENSE)
 */
#define SUDOKU_VERSION "$(cat VERSION)"
#define INTERNAL static
#define INTERNAL_DATA static
END

# Each of our own headers takes the place of its first #include.
awk '
  function emit(path,    line, folder, part) {
    if (seen[path]++) return
    folder = path
    sub(/[^\/]*$/, "", folder)
    print "\n/******** " path " ********/"
    while ((getline line <path) > 0) {
      if (line ~ /^#include "/ && split(line, part, "\"")) emit(folder part[2])
      else print line
    }
    close(path)
  }
  BEGIN { for (i = 1; i < ARGC; i++) emit(ARGV[i]) }' "$@"
