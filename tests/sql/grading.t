#!/usr/bin/env bash
# sudoku_diff, sudoku_distance, sudoku_repairs, sudoku_rating and sudoku_steps.
. tests/lib.sh

changed=$(board_with_cells "$PUZZLE" r1c1=9 r2c3=. r9c3=6 r9c9=8)
gives 'sudoku_diff lists the cells in reading order, with NULL for a blank' $'1|1|-|9\n2|3|7|-\n9|3|5|6\n9|9|-|8\n4' \
  '.nullvalue -' "SELECT * FROM sudoku_diff('${PUZZLE//./0}', sudoku_pretty('$changed'));" \
  "SELECT sudoku_distance('$PUZZLE', '$changed');"
gives 'equal boards in two forms do not differ' '0|0' \
  "SELECT sudoku_distance('$CLASH', '${CLASH//./0} '), count(*) FROM sudoku_diff('$CLASH', '${CLASH//./0} ');"
gives 'every cell can differ' '81|81' "SELECT sudoku_distance('$EMPTY', '$SOLUTION'), count(*) FROM sudoku_diff('$EMPTY', '$SOLUTION');"
for arguments in "NULL, '$PUZZLE'" "'$PUZZLE', NULL" "'53', NULL" "NULL, '53'"; do
  gives "NULL gives NULL, and no rows: ${arguments:0:9}" 'NULL|0' "SELECT quote(sudoku_distance($arguments)), count(*) FROM sudoku_diff($arguments);"
done
for arguments in "'5%', '$PUZZLE'" "'$PUZZLE', '5%'"; do
  raises 'sudoku_distance raises on a malformed value' "sudoku_distance: unexpected '%' at line 1" "SELECT sudoku_distance($arguments);"
  raises 'so does sudoku_diff' "sudoku_diff: unexpected '%' at line 1" "SELECT * FROM sudoku_diff($arguments);"
done
raises 'sudoku_diff needs both' 'call it as sudoku_diff(board, other [, rules])' "SELECT * FROM sudoku_diff('$PUZZLE');"

gives 'a repair clears a clue, or changes it' "9|9|4|-|$PUZZLE"$'\n'"9|9|4|8|${PUZZLE%.}8" '.nullvalue -' \
  "SELECT * FROM sudoku_repairs('${CLASH//./0}') WHERE row = 9;"
gives 'or adds one' "2|3|-|7" '.nullvalue -' "SELECT row, col, was, digit
  FROM sudoku_repairs('$(board_with_cells "$PUZZLE" r2c3=.)') WHERE repaired = '$PUZZLE';"
for value in "'$PUZZLE'" "'$SOLUTION'" "'$EMPTY'" "'53'" 53 NULL; do
  gives "no repairs for ${value:0:9}" 0 "SELECT count(*) FROM sudoku_repairs($value);"
done

gives 'ratings are REALs, 0.0 when full, and NULL without one solution' '1.0|0.0|NULL|NULL|NULL|NULL' \
  "SELECT sudoku_rating('.${SOLUTION:1}'), sudoku_rating('$SOLUTION'), quote(sudoku_rating('$EMPTY')),
    quote(sudoku_rating('$CLASH')), quote(sudoku_rating('3${PUZZLE:1}')), quote(sudoku_rating(NULL));"
raises 'sudoku_rating raises on a malformed value' 'sudoku_rating: expected 81 cells, found 2' "SELECT sudoku_rating('53');"
gives 'a step for each blank, as in the solution' '55|55|55|55|1' "SELECT count(*), max(step), count(DISTINCT 9 * row + col),
    sum(substr('$SOLUTION', 9 * row + col - 9, 1) = '' || digit), max(rating) = sudoku_rating('$PUZZLE')
  FROM sudoku_steps('$PUZZLE');"
gives 'the columns of a step' '1|1|1|9|last cell|1.0' "SELECT * FROM sudoku_steps('.${SOLUTION:1}');"
for value in "'$SOLUTION'" "'$EMPTY'" "'$CLASH'" "'3${PUZZLE:1}'" "'53'" NULL; do
  gives "no steps for ${value:0:9}" 0 "SELECT count(*) FROM sudoku_steps($value);"
done

done_testing
