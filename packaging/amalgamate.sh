#!/bin/sh
# Prints the given sources as one C file, in which all but the entry points is static.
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
  # One name for each file, however it is reached: ext/sql/../core/x.h is ext/core/x.h.
  function shortest(path) {
    while (sub(/\/\.\//, "/", path) || sub(/[^\/.][^\/]*\/\.\.\//, "", path)) continue
    return path
  }
  function emit(path, wanted_by,    line, folder, part, status) {
    path = shortest(path)
    if (seen[path]++) return
    folder = path
    sub(/[^\/]*$/, "", folder)
    print "\n/******** " path " ********/"
    while ((status = (getline line <path)) > 0) {
      if (line ~ /^#include "/ && split(line, part, "\"")) emit(folder part[2], path)
      else print line
    }
    if (status < 0) {
      print "amalgamate.sh: cannot read " path ", which " wanted_by " names" >"/dev/stderr"
      exit 1
    }
    close(path)
  }
  BEGIN { for (i = 1; i < ARGC; i++) emit(ARGV[i], "the command line") }' "$@"
