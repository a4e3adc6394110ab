#!/usr/bin/env bash
# The clauses of variants: their messages, their syntax, and the functions that take them.
. tests/lib.sh

cases=$ROOT/tests/sql/clues.txt
while IFS='|' read -r rules cells; do
  read -ra cells <<<"$cells"
  echo ".print '$rules|${cells[*]}'"
  echo "SELECT '  ' || kind, unit, message FROM sudoku_conflicts('$(board_with "${cells[@]}")', '$rules');"
done < <(grep '^[a-z]' "$cases") >cases.sql
capture sql '.read cases.sql'
[[ ${REWRITE:-} ]] && printf '%s\n' "$(head -n 1 "$cases")" "$OUT" >rewritten.txt && cp rewritten.txt "$cases"
is 'each conflict has its words' "$(diff <(echo "$OUT") <(tail -n +2 "$cases"))" ''

gives 'the empty grid has 72 solutions under three rules' 72 "SELECT sudoku_count_solutions('$EMPTY', 1000, 'antiknight antiking nonconsecutive');"
gives 'a cell may be written in many ways' 4 "SELECT sum(sudoku_error('$(board_with r1c1=6 r2c3=4)', column1) LIKE '4 at r2c3 is not above%') FROM (VALUES
  ('thermo=r1c1-r1c3 r2c3'), ('THERMO=[\"R1C1\",\"R1C2\",\"R1C3\",\"R2C3\"]'), ('thermo = r1c1-r1c3, r1c3-r2c3'), ('thermo=''r1c1 r1c2 r1c3 r2c3'' arrow=NULL'));"

while IFS='|' read -r rules message; do
  gives "bad data: $rules" "malformed|$message" "SELECT sudoku_status(b, r), sudoku_error(b, r) FROM (SELECT '$EMPTY' AS b, '$rules' AS r);"
done <<'END'
odd=r1c1 thermo=r1c1 r1c10|clue 2, thermo=, has r1c10, which is off the 9x9 grid
thermo=r1c1-r2c3|clue 1, thermo=, has r1c1-r2c3, which is not along a row, a column or a diagonal
thermo=r1c1 5|clue 1, thermo=, has '5'; write any numbers first, and then cells such as r1c2 or r1c1-r1c4
thermo=4 r1c1|clue 1, thermo=, takes 0 numbers, and has 1
thermo=r1c1-r1c9 r2c9|clue 1, thermo=, takes at most 9 cells, and has 10
sum=r1c1|clue 1, sum=, takes 1 number, and has 0
sum=40 r1c1-r1c3|clue 1, sum=, has the number 40, and takes one from 3 to 27
arrow=r1c1|clue 1, arrow=, takes at least 2 cells, and has 1
arrow=3 r1c1-r1c3|clue 1, arrow=, has the number 3, and takes one from 1 to 2
cage=2 r1c1 r1c2|clue 1, cage=, cannot add up to 2; with 2 cells, its sum is from 3 to 17
white=r1c1 r2c2|clue 1, white=, has r1c1 and r2c2, which share no edge
xv=7 r1c1 r1c2|clue 1, xv=, has the number 7, and takes 5 or 10
quad=1 2 3 r1c1 r1c2|clue 1, quad=, has 3 numbers, and only 2 cells
only=10 r1c1|clue 1, only=, has the number 10, and takes one from 1 to 9
sandwich=5 r1c1-r9c9|clue 1, sandwich=, needs the 9 cells of a row, a column or another unit
4x4 entropic=r1c1-r1c3|clue 1, entropic=, needs a size that is a multiple of 3
boxes=none regionsum=r1c1-r1c4|clue 1, regionsum=, needs a grid with boxes or regions
END
while IFS='|' read -r rules message; do
  raises "a mistake of the query: $rules" "$message" "SELECT sudoku_valid('$EMPTY', '$rules');"
done <<'END'
thermo|thermo needs = and a value
antiking=1|antiking takes no value
diagonal=3|diagonal= must be 1, for the one from r1c1, or 2
diagonal diagonal=1|diagonal is given twice
6x6 windoku|windoku needs a size of 4x4, 9x9, 16x16 or 25x25
boxes=none disjoint|disjoint needs a grid with boxes
END

gives 'incomplete rules leave only faults certain' $'unknown|||1\nunknown|||1\nconflicting|0|0|0\nmalformed|0|0|' \
  "SELECT sudoku_status(b, r), sudoku_unique(b, r), sudoku_solved(s, b, r), CASE WHEN sudoku_wellformed(b) THEN sudoku_count_solutions(b, 2, r) END
   FROM (SELECT column1 AS b, '$SOLUTION' AS s, 'incomplete' AS r FROM (VALUES ('$PUZZLE'), ('$SOLUTION'), ('$CLASH'), ('5')));"
gives 'sudoku_puzzles takes the rules of the whole grid' '2|2' "SELECT sum(sudoku_unique(board, '6 antiknight')), sum(sudoku_solved(solution, board, '6 antiknight'))
  FROM sudoku_puzzles(2, 1, '6 antiknight');"
gives 'a classic grid with only narrowed cells' "1|$SOLUTION|2" "SELECT sudoku_unique('$PUZZLE', 'odd=r1c1'), sudoku_solve('$PUZZLE', 'odd=r1c1'), sudoku_count_solutions('$EMPTY', 2, 'even=r1c1');"
raises 'its search ends too' 'the search gave up' "SELECT sudoku_count_solutions('$EMPTY', 1000000, 'effort=0.001 odd=r1c1');"
gives 'clues on a large grid' 1 "SELECT sudoku_solved(s, s, r) FROM (SELECT r, sudoku_solve(printf('%.256c', '.'), r) AS s FROM
  (SELECT '16 sandwich=30 r1c1-r1c16 xsum=40 r2c1-r2c16 between=r5c1-r5c10 r6c10-r6c1 r7c1-r7c8 cage=60 r9c1-r9c8 windoku' AS r));"

for clue in 'odd=r1c1' 'sum=5 r1c1' 'thermo=r1c1-r1c3' 'between=r1c1-r1c3' 'arrow=r1c1-r1c3' 'cage=9 r1c1 r1c2'; do
  gives "rules of 65,536 bytes, all of them $clue" $'40000000\nambiguous' 'PRAGMA hard_heap_limit = 40000000;' \
    "SELECT sudoku_status('$EMPTY', replace(printf('%.*c', 65536 / $((${#clue} + 1)), '@'), '@', '$clue '));"
done

gives 'cages that leave eight cells of four rows more than they can make are refuted at once' unsolvable \
  "SELECT sudoku_status('$EMPTY', 'effort=0.001 $(for c in 1 2 3 4 5 6 7; do printf 'cage=17 r1c%d-r2c%d r3c%d-r4c%d ' $c $c $((c + 1)) $((c + 1)); done)');"

# Sums of three along each broken diagonal, and no givens: the search stops learning before it is done.
gives 'hard puzzles of sums have their one solution' '3|3' "
WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n LIMIT 81),
  grids AS (SELECT sudoku_solve(sudoku_generate(i)) AS grid FROM n WHERE i BETWEEN 2 AND 4),
  sums AS (SELECT grid, printf('sum=%d %s', sum(substr(grid, i + 1, 1)), group_concat(printf('r%dc%d', i / 9 + 1, i % 9 + 1))) AS clue
    FROM grids, n GROUP BY grid, (i % 9 - i / 9 + 9) % 9, i / 27)
SELECT sum(sudoku_solve('$EMPTY', rules) = grid), sum(sudoku_unique('$EMPTY', rules))
FROM (SELECT grid, group_concat(clue, ' ') AS rules FROM sums GROUP BY grid);"

# The effort is too little for a search that learns for longer, or that weighs a cell by all its candidates.
gives 'a little killer with 13 givens is settled with little work' proper "
WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n LIMIT 81),
  full AS (SELECT sudoku_solve(sudoku_generate(90)) AS grid),
  sums AS (SELECT printf('sum=%d %s', sum(substr(grid, i + 1, 1)), group_concat(printf('r%dc%d', i / 9 + 1, i % 9 + 1))) AS clue
    FROM full, n WHERE i BETWEEN 1 AND 79 GROUP BY i / 9 + i % 9)
SELECT sudoku_status(printf('%.9s%.68c%s', grid, '.', substr(grid, 78)), (SELECT 'effort=0.007 ' || group_concat(clue, ' ') FROM sums)) FROM full;"

done_testing
