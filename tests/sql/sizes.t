#!/usr/bin/env bash
# Finding, comparing, repairing, twins and shuffles at other sizes.
. tests/lib.sh

small=1.....1..3.....2 full=1423321423414132
grid=$'1 . . .\n. . 1 .\n. 3 . .\n. . . 2'
answer=$'1 4 2 3\n3 2 1 4\n2 3 4 1\n4 1 3 2'

# finds NAME WANT TEXT [RULES]: a damaged find shows as its error.
finds() {
  printf %s "$3" >text.txt
  gives "$1" "$2" "SELECT CASE WHEN sudoku_wellformed(board, '${4-4x4}') THEN board ELSE sudoku_error(board, '${4-4x4}') END
    || coalesce(' ' || solution, '') FROM sudoku_each(readfile('text.txt'), '${4-4x4}');"
}

finds 'a pair on a line' "$small $full" "id,puzzle,solution"$'\n'"7,${small//./0},$full"
finds 'a wrong solution on its line stays' "$small 1234341221434321" "$small 1234341221434321"
finds 'a solution below its puzzle' "$small $full" "$grid"$'\n\n'"$answer"
finds 'not one that breaks the rules' "$small"$'\n'"$full" "$grid"$'\n\n'"$answer" '4x4 diagonal'
finds 'a damaged solution' "$small ${full:1}" "$small,${full:1}"
gives 'a board that a spreadsheet has made a number is damage' "$small|1.423321423414132e+15"$'\n3.00014E+12|' \
  "SELECT board, solution FROM sudoku_each('$small,1.423321423414132e+15' || char(10) || 'x,3.00014E+12,2.50000E+03', 4);"
finds 'in a list, a number is no board, and a slip is damage' "$small $full"$'\n'"$small"$'\n'"expected 16 cells, found 15"$'\n'"$small" \
  "$small,$full"$'\r\n'"$small,4.00000000000000"$'\n'"${small:1}"$'\n'"$small"$'\n'
finds 'a sentence' "$full" "It is **$full**."
finds 'bold rows' "$full" "Answer:"$'\n'"**${answer//$'\n'/$'**\n**'}**"
finds 'spaces as blanks' $'1..4.....3.1...2\n1..4..1..3.1...2' $'First\n1  4\n    \n 3 1\n   2\nAgain\n1  4  1  3 1   2\nThe end'
finds 'rows with wide gaps are no boards of spaces' $full $'First\n1   4   2   3   \n3   2   1   4   \n2   3   4   1   \n4   1   3   2   \nThe end'
gives 'four digits in one field are no row' 0 "SELECT sudoku_wellformed(board, 4)
  FROM sudoku_each(replace('Title/1,,,/3,,1,/,3,,1/,1123,,/The end', '/', char(10)), 4);"
finds 'a value that only the reader knows' 1............... $'1,,,\n,,,\n,,,\n,,,'
finds 'rules of dashes among rows of dashes' '1...........3..2' $'A\n1---\n----\n----\n3--2\nThe end'
finds 'a scratch row above a grid' "$full" "Row 4: 4 1 3 2"$'\n'"$answer"$'\nDone.'
finds 'lettered rows' "$full" $'Try\n  A B C D\nA 1 4 2 3\nB 3 2 1 4\nC 2 3 4 1\nD 4 1 3 2\nDone.' '4x4'
finds 'a lost row' 'expected 16 cells, found 12' "Answer:"$'\n'"${answer%$'\n'*}"
finds 'a lost label' 'line 1 has 5 cells; a row has 4' $'1 1 4 2 3\n2 3 2 1 4\n4 2 3 4 1\n5 4 1 3 2'
finds 'cells in elements other than a table' "unexpected '<' at line 1, character 1; a cell is a blank, a number up to 4, or one of 1234" \
  "$(fold -w 1 <<<"$full" | sed 's|.*|<p>&</p>|' | tr -d '\n')"
finds 'a drawn grid with spaces as blanks' 'ambiguous: a board fits in several places among these 4 rows of 4 fields; remove the empty margin, or write blanks as 0' \
  $'| 1   |     |\n|     | 1   |\n|   3 |     |\n|     |   2 |\nThe end'
for scratch in $'Row 1: 1 4 2 3\nRow 2: 3 2 1 4' 'Each has 1, 2, 3, 4.' $'5 6 7 8\n9 8 7 6\n5 5 6 6\n7 7 8 8' 1000000000000 "$PUZZLE" "$(rows "$PUZZLE")" \
  "$(printf 'Column %s\n' '1: 1 3 2 4' '2: 4 2 3 1' '3: 2 1 4 3' '4: 3 4 1 2')" "$(printf 'Row %d has 1,2,3,4\n' 1 2 3 4)" "$(printf 'Row %d: Has 4,1,2 - missing 3\n' 1 2 3 4)"; do
  finds "no find: ${scratch%%$'\n'*}" '' "$scratch"
done
gives 'a binary file has none' 0 "SELECT count(*) FROM sudoku_each(CAST(x'0000200000' || ' $full' AS BLOB), 4);"
gives 'UTF-16' "$full" "SELECT board FROM sudoku_each(x'fffe41003a00$(fold -w 1 <<<"$full" | sed 's/.*/3&00/' | tr -d '\n')', 4);"

big=$(sql "SELECT sudoku_solve(printf('%.256c', '.'), 16);" | tr -d '\r')
numbers() { fold -w 16 <<<"$big" | sed 's/./& /g; s/A/10/g; s/B/11/g; s/C/12/g; s/D/13/g; s/E/14/g; s/F/15/g; s/G/16/g'; }
finds '%f under a size line and a date, above a footer' "$big" $'16 16\n2024-01-05\n'"$(numbers | sed 's/ /.000000 /g')"$'\n256 clues' 16x16
letters=$(tr 1-9A-G A-P <<<"$big" | tr A .)
finds 'letters without symbols= are told that cure' "unexpected 'H' at line 1, character $(($(awk '{ print match($0, /[H-P]/) }' <<<"$letters"))); if its symbols start from A, add symbols=A-P" \
  "${letters//[I-P]/H}"$'\nThe end' 16x16
finds 'and are read with it' "$letters" "Puzzle 1"$'\n'"$(fold -w 16 <<<"$letters")"$'\nThe end' '16x16 symbols=A-P'

# Without rules
hint() { echo "; this may be a $1 board; pass the rules '$1'"; }
finds 'another size does not vanish among 9x9s' "$PUZZLE"$'\n'"expected 81 cells, found 16$(hint 4x4)"$'\n'"expected 81 cells, found 80"$'\n'"line 1 has 4 cells; a row has 9$(hint 4x4)"$'\n'"$CLASH" "$PUZZLE"$'\n'"$small"$'\n'"${PUZZLE:1}"$'\n\n'"$grid"$'\n'"$CLASH" ''
prose=$(printf 'Words that say not very much, and are many. %.0s' {1..20})
gives 'nor deep in prose, though it has few digits or none' '1 1 1 1' "SELECT group_concat(sudoku_wellformed(board, 4) + sudoku_wellformed(board, '16 symbols=A-P'), ' ')
  FROM sudoku_each(printf('$prose%s$prose%s$prose%s$prose%s$prose', char(10) || '$grid' || char(10),
    replace('/. . . ./. . . ./. . . ./. . . ./', '/', char(10)), (SELECT char(10) || board || char(10) FROM sudoku_puzzles(1, 1, '16 symbols=A-P')),
    '[[null,null,null,null],[null,null,null,null],[null,null,null,null],[null,1,2,4]]'));"
torn=$'[[8. 5. 0. 0. 2. 0. 4. 9. 0.]\n 9. 3. 4. 0. 6. 8. 0. 0\n. 0.]\n [0. 1. 0. 0. 5. 4. 0. 0. 0.]\n [0. 0. 0. 0. 0. 6. 0. 0. 0.]\n [7. 4\n. 0. 0. 0. 3. 2. 0. 6.]'
torn+=$'\n [3. 0. 0. 0. 0. 0. 0. 0. 4.]\n [0. 0. 5. 0. 0. 0. 0. 0. 0.]\n [0. 0. 0. 0. 8. 0. 0. 0. 5.]\n [6. 0. 3. 5. 1. 2. 0. 0. 0.]]'
gives 'two rows of a damaged 9x9 are no 6x6' "1|${#torn}" "SELECT line, length(board) FROM sudoku_each('$torn');"
finds 'but is no find under the rules 9x9' "$PUZZLE" "$PUZZLE $small" 9x9
finds 'a table of noughts and ones is none' '' $'0 1 0 1\n1 0 0 0\n0 0 1 1\n1 1 1 0\n0000000000000000' ''
gives 'sudoku_extract counts other sizes only in a text without a 9x9' "$PUZZLE|1|$small|$full|$full|1" \
  "SELECT sudoku_extract(a, -1), sudoku_extract(a, 2) IS NULL, sudoku_extract(b, -2), sudoku_extract(b, 2), sudoku_extract(b, -1), sudoku_extract(b, 3) IS NULL
   FROM (SELECT '$PUZZLE or $small' AS a, '$small or $full' AS b);"
gives 'and takes rules' "$small|$full|1" "SELECT sudoku_extract(b, 1, '4x4'), sudoku_extract(b, -1, 4), sudoku_extract(b, 1, NULL) IS NULL
  FROM (SELECT '$grid' || char(10, 10) || '$answer' AS b);"
for call in "* FROM sudoku_each('$small'," "sudoku_extract('$small', 1,"; do
  raises "bad data in the rules loses no board in silence: ${call%%(*}" 'regions= has 2 labels' "SELECT $call '4x4 regions=ab');"
done

# Comparing and repairing
gives 'sudoku_diff' $'1|2||16\n16|16|10|' "SELECT * FROM sudoku_diff(printf('%.255cA', '.'), printf('.G%.254c', '.'), 16);"
raises 'on a malformed board' 'sudoku_diff: expected 16 cells, found 3' "SELECT * FROM sudoku_diff('$small', '123', 4);"
for case in "1.....1..3.....3|4x4" "1.....1..3......|4x4" "11.....1.3.....2|4x4" "$small|4x4" "4...............|4x4 cages=aabbcdbecdfeghfi sums=3 8 5 5 5 6 4 3 1" \
  "AB..............|4 symbols=A-D thermo=r2c1-r2c4 antiking"  "3..........5....1......2...3.5......|6x6 diagonal"; do
  board=${case%|*} rules=${case#*|}
  gives "the repairs of $case are all the changes that leave one solution" 1 "
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT length('$board')),
      changed(b) AS (SELECT substr('$board', 1, a.i - 1) || substr('.$([[ $rules == *A-D* ]] && echo ABCD || echo 123456)', d.i, 1) || substr('$board', a.i + 1)
        FROM n a, n d WHERE d.i <= 1 + ${rules:0:1} ORDER BY a.i, d.i)
    SELECT (SELECT group_concat(repaired) FROM sudoku_repairs('$board', '$rules')) IS
      (SELECT group_concat(b) FROM changed WHERE b <> '$board' AND sudoku_unique(b, '$rules') AND NOT sudoku_unique('$board', '$rules'));"
done
gives 'their columns' '4|4|3|2' "SELECT row, col, was, digit FROM sudoku_repairs('1.....1..3.....3', 4) WHERE row = 4 AND digit < 3;"
raises 'repairs share one amount of work' 'sudoku_repairs: the search gave up' "SELECT * FROM sudoku_repairs(printf('%.256c', '.'), '16 effort=0.01');"

# Twins and shuffles
gives 'the 288 full 4x4 grids are two classes' '288|2' "SELECT count(*), count(DISTINCT sudoku_canonical(solution, 4)) FROM sudoku_solutions('${EMPTY:0:16}', 4);"
gives 'shuffles reach every disguise of a class' 192 "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 4000)
  SELECT count(DISTINCT sudoku_shuffle('1234341223414123', i, 4)) FROM n;"
gives 'a seed gives the same board for good' '..4.1....2.....4|5........4...........3.5...1......6.' "SELECT sudoku_shuffle('$small', 1, 4), sudoku_shuffle('3..........5....1......2...3.6......', 1, 6);"
gives 'a 16x16 stays solved' 1 "SELECT sudoku_solved(s, s, 16) AND s <> '$big' FROM (SELECT sudoku_shuffle('$big', 7, 16) AS s);"
lettered() { tr 1-9 A-I <<<"$1"; }
gives 'a 9x9 in other symbols gets the same forms' "$(lettered "$(sql "SELECT sudoku_canonical('$PUZZLE'), sudoku_shuffle('$PUZZLE', 5);" | tr -d '\r')")" \
  "SELECT sudoku_canonical(b, r), sudoku_shuffle(b, 5, r) FROM (SELECT '$(lettered "$PUZZLE")' AS b, 'symbols=A-I' AS r);"
for rules in diagonal boxes=none boxes=1x4 antiknight 'odd=r1c1' incomplete regions=aaabcabbccdbcddd; do
  for call in "canonical('$small'" "shuffle('$small', 1"; do
    raises "${call%%(*} refuses $rules" 'moving rows and columns would break these rules' "SELECT sudoku_$call, '4 $rules');"
  done
done
raises 'sudoku_canonical stops at 9x9' 'the size must be at most 9x9' "SELECT sudoku_canonical('$big', 16);"
raises 'and at a conflict' 'sudoku_canonical: 1 at r1c1 repeats in row 1' "SELECT sudoku_canonical('11${small:2}', 4);"
raises 'a unique index keeps twins out' 'UNIQUE constraint failed' "CREATE TABLE kids(board TEXT, n AS (sudoku_clues(board, 4)) STORED);
  CREATE UNIQUE INDEX no_twins ON kids(sudoku_canonical(board, '4x4')); INSERT INTO kids VALUES ('$small');" "INSERT INTO kids VALUES (sudoku_shuffle('$small', 3, 4));"

done_testing
