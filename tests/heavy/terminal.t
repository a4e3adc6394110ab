#!/usr/bin/env bash
# On a terminal the newest shell boxes its results, and cuts a value after five lines.
. tests/lib.sh

# on_terminal LINE...: prints the lines of grids in what the shell shows, without the box.
on_terminal() {
  printf '%s\n' "$LOAD" "CREATE TABLE puzzles(id, board); INSERT INTO puzzles VALUES (1, '$PUZZLE');" "$@" >typed.sql
  script -qec "stty cols 120 && '$TOOLS/sqlite-newest/bin/sqlite3' -init empty.rc :memory: '.read typed.sql'" /dev/null </dev/null |
    grep -oE '([0-9.] [0-9.] [0-9.]( \| )?){3}|-{6}\+-{7}\+-{6}'
}

grid=$(sql "SELECT sudoku_pretty('$PUZZLE');")
is 'this shell does cut a long value' "$(on_terminal 'SELECT sudoku_pretty(board) FROM puzzles;' | wc -l)" 5
is 'show.sql shows the whole board' "$(on_terminal '.parameter set :id 1' "$(recipe show)")" "$grid"
is "so does the docs' example of sudoku_pretty" "$(on_terminal "$(grep -B 1 '^SELECT sudoku_pretty' "$ROOT/docs/functions.md")")" "$grid"

done_testing
