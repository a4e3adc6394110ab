# shellcheck shell=bash disable=SC2034 # the tests use the variables
# For tests that act as a new user: outside the checkout, and without its make settings.
SCRATCH_PARENT=${TMPDIR:-/tmp}
. tests/lib.sh
unset BUILD MAKEFLAGS MAKELEVEL MFLAGS

# Makes ./origin, a repository of the project's files as they are now, and its clone ./clone.
fresh_clone() {
  mkdir origin
  git -C "$ROOT" ls-files -z --cached --others --exclude-standard |
    tar -C "$ROOT" --null -T - -cf - | tar -C origin -xf -
  git -C origin init -q
  git -C origin add -A
  git -C origin -c user.name=test -c user.email=test@example.invalid commit -qm test
  git clone -q origin clone
}

ENTRY_POINTS=$'sqlite3_extension_init\nsqlite3_sudoku_init'

# What each example in docs/install.md prints.
ANSWER='expected 81 cells, found 3'

# Every host binds a text, a blob and a number to this. The answer is `BOUND`.
BINDS="SELECT sudoku_clues(?) || ' ' || sudoku_extract(?, ?)"
BOUND="26 $PUZZLE"

# prints_bound NAME COMMAND...
prints_bound() {
  capture "${@:2}"
  is "$1 binds a text, a blob and a number" "$STATUS $OUT" "0 $BOUND"
}

# prints_answer NAME COMMAND...
prints_answer() {
  capture "${@:2}"
  is "$1" "$STATUS $OUT" "0 $ANSWER"
}

# runs_demo NAME LIBRARY: the main job, with a library from anywhere.
runs_demo() {
  cp -R "$ROOT/demo" .
  LOAD=".load '$2'" gives "$1" "$(example demo-output)" '.read demo/demo.sql'
}
