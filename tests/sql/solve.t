#!/usr/bin/env bash
# sudoku_unique, sudoku_count_solutions and sudoku_solve.
. tests/lib.sh

# solves NAME BOARD UNIQUE COUNT SOLUTION, on the fastest kernel and the portable one
solves() {
  for kernel in '' portable; do
    SUDOKU_KERNEL=$kernel gives "$1 (${kernel:-fastest})" "$3|$4|$5" \
      "SELECT sudoku_unique('$2'), sudoku_count_solutions('$2', 1000), sudoku_solve('$2');"
  done
}

smallest=123456789456789123789123456214365897365897214897214365531642978642978531978531642
grid=169785324574132968823964157437691582652843791918257643396418275745326819281579436

solves 'a proper puzzle' "$PUZZLE" 1 1 "$SOLUTION"
solves 'a full board' "$SOLUTION" 1 1 "$SOLUTION"
solves 'an empty board' "$EMPTY" 0 1000 $smallest
solves 'three clues' "$(board_with r1c1=1 r5c5=9 r9c9=2)" 0 1000 $smallest
solves 'clashing clues' "$CLASH" 0 0 ''
solves 'a full board with a repeat' "1${SOLUTION:1}" 0 0 ''
solves 'a nearly empty board with a repeat in its last cells' "$(board_with r9c8=1 r9c9=1)" 0 0 ''
solves 'a last cell with no candidate' "$(board_with r1c9=9 | cut -c 1-72)12345678." 0 0 ''
solves 'four last cells that can be filled two ways' "${grid:0:63}74532.81.28157.43." 0 2 $grid
solves 'four digits that need the same three cells' \
  "$(board_with r1c4=1 r1c5=2 r1c6=3 r1c7=4 r2c7=1 r2c8=2 r2c9=3 r2c4=4)" 0 0 ''

gives 'any form is solved' "$SOLUTION" "SELECT sudoku_solve(sudoku_pretty('$PUZZLE'));"
gives 'counting stops at the limit' '1|2|1' "SELECT sudoku_count_solutions('$EMPTY', 1),
  sudoku_count_solutions('$EMPTY', 2), sudoku_count_solutions('$PUZZLE', 1000000);"
gives 'NULL gives NULL' '1|1|1|1' "SELECT sudoku_unique(NULL) IS NULL, sudoku_solve(NULL) IS NULL,
  sudoku_count_solutions(NULL, 0) IS NULL, sudoku_count_solutions('53', NULL) IS NULL;"
gives 'a malformed value is not unique' '0|0' "SELECT sudoku_unique('53'), sudoku_unique(53);"
raises 'sudoku_solve raises on one' 'sudoku_solve: expected 81 cells, found 2' "SELECT sudoku_solve('53');"
raises 'so does sudoku_count_solutions' 'sudoku_count_solutions: expected 81 cells, found 2' \
  "SELECT sudoku_count_solutions('53', 2);"
gives 'a whole number may be a REAL or a text, and stays one' $'2|real\n2|text\n2|text\n2|text' \
  "SELECT sudoku_count_solutions('$EMPTY', column1), typeof(column1) FROM (VALUES (2.0), ('2'), (' 2.0 '), ('20e-1'));"
gives 'even where the query uses one value twice' '2|1' '.parameter set :n "'"'2'"'"' \
  "SELECT sudoku_count_solutions('$EMPTY', column1), column1 IS '2' FROM (SELECT :n || '' AS column1 LIMIT 1);"
for limit in 0 -1 1000001 4294967298 2.5 "'2x'" "''" 1e300 "x'32'"; do
  raises "the limit $limit is refused" 'sudoku_count_solutions: the limit must be an integer from 1 to 1000000' \
    "SELECT sudoku_count_solutions('$CLASH', $limit);"
done

done_testing
