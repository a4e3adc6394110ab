#!/usr/bin/env bash
# The argument `rules`: its clauses, its data, boards of other sizes, and each function with it.
. tests/lib.sh

SMALL=1.....1..3.....2 FULL=1423321423414132 NONE=${EMPTY:0:16}
CAGES=aabbcdbecdfeghfi SUMS='3 8 5 5 5 6 4 3 1'
dots() { printf "%$1s" '' | tr ' ' .; }

# The checks wait in a queue, and run in one shell. says NAME WANT EXPRESSION
names=() wants=() queries=()
says() { names+=("$1") wants+=("$2") queries+=("SELECT replace(coalesce($3, 'NULL'), char(10), '/');"); }
text() { printf "replace(replace('%s', '%s', char(10)), '%s', char(9))" "$1" '\n' '\t'; }
reads() { says "reads: $1" "$2" "sudoku_normalize($(text "$3"), '${4:-4}')"; }
refuses() { says "refuses: $1" "$2" "sudoku_error($(text "$3"), $(text "${4:-4}"))"; }
counts() { says "$1" "$2" "sudoku_count_solutions('$NONE', 1000, $(text "$3"))"; }
conflicts() { says "$1" "$2" "(SELECT group_concat($3, '/') FROM sudoku_conflicts('$4', '$5'))"; }

# Clauses
counts 'any order and case, with commas' 48 ' DIAGONAL,4X4 , BOXES = 2x2\n'
counts 'a Latin square' 576 'boxes=none 4'
counts 'boxes that are rows' 576 '4 boxes=1x4'
says 'a size may be a number' 1 "sudoku_valid('$SMALL', 4)"
for size in 6:2x3 8:2x4 10:2x5 12:3x4 20:4x5; do
  says "the boxes of ${size%:*} are ${size#*:}" 1 \
    "sudoku_pretty('$(dots $((${size%:*} ** 2)))', ${size%:*}) = sudoku_pretty('$(dots $((${size%:*} ** 2)))', '${size/:/ boxes=}')"
done
for regions in AABBAABBCCDDCCDD '0 0 1 1\n0 0 1 1\n2 2 3 3\n2 2 3 3' 'aaAA\naaAA\nbbBB\nbbBB' '[[1,1,2,2],[1,1,2,2],[3,3,4,4],[3,3,4,4]]' \
  '["nw","nw","ne","ne","nw","nw","ne","ne","sw","sw","se","se","sw","sw","se","se"]' 'αα..αα..--γγ--γγ' \
  '10-10-11-11\n10-10-11-11\n---+---\n12-12-13-13\n12-12-13-13'; do
  counts "regions=${regions:0:20}" 288 "4x4 regions=$regions"
done
counts 'a list ends at the next clause' 48 'regions=1 1 2 2 1 1 2 2 3 3 4 4 3 3 4 4 diagonal 4x4'
refuses 'a bare number after a list is one of its labels' 'regions= has 17 labels, and a 9x9 board has 81 cells' "$SMALL" 'regions=1 1 2 2 1 1 2 2 3 3 4 4 3 3 4 4 4'
says 'and a list of the right length keeps its last label' 1 "sudoku_valid('$PUZZLE', 'regions=$(for ((i = 0; i < 81; i++)); do printf '%d ' $((i / 9 + 1)); done)')"
for cages in .....aa..aa..... '- - - -\n- 0 0 -\n- 0 0 -\n- - - -' ',,,\n,x,x,\n,x,x,\n,,,' '[null,null,null,null,null,7,7,null,null,7,7,null,null,null,null,null]'; do
  counts "cages=${cages:0:20}" 168 "4 cages=$cages"
done
for sums in "$SUMS" '[3,8,5,5,5,6,4,3,1]' '3 . 8 . 5 5 . 5 - - 6 0 4 3 . 1' '3 3 8 8 5 5 8 5 5 5 6 5 4 3 6 1' '3,,8,\n5,5,,5\n,,6,\n4,3,,1'; do
  counts "sums=${sums:0:20}" 1 "4 cages=$CAGES sums=$sums"
done
counts 'sums go by label, not by place' 1 '4 cages=iihhgfhegfdecbda sums=1 3 4 6 5 5 5 8 3'
counts 'with numbers in order of size' 1 '4 cages=c16 c16 c15 c15 c14 c13 c15 c12 c14 c13 c11 c12 c10 c9 c11 c8 sums=1 3 4 6 5 5 5 8 3'
counts 'a label comes before a longer one that starts with it' 1 '4 cages=a a ab ab c d ab e c d f e g h f i sums=3 8 5 5 5 6 4 3 1'
counts 'capitals come first' 1 '4 cages=eeddcbdacbDaCBDA sums=1 3 4 6 5 5 5 8 3'
counts 'unless the labels run a-z and then A-Z' 1 "4 cages=aabbcdbAcdBACDBE sums=$SUMS"
counts 'sums that do not add up leave no solution' 0 "4 cages=$CAGES sums=4${SUMS:1}"

# A 9x9 killer of 41 cages, two cells each. Its labels have as many characters as a 12x12 has cells.
pairs='' totals=''
for ((i = 0; i < 80; i += 2)); do
  pairs+=$((i / 2 + 1)),$((i / 2 + 1)), totals+=$((${SOLUTION:i:1} + ${SOLUTION:i+1:1})),
done
says 'the last sum is no size' 'cage 41 cannot add up to 12; with 1 cell, its sum is from 1 to 9' "sudoku_error('$PUZZLE', 'cages=${pairs}41 sums=${totals}12')"
says 'a 9x9 killer is judged by its cages' '1 3 at r1c1 is in cage 1, which adds up to 8; its sum is 14' \
  "sudoku_valid('$PUZZLE', 'cages=${pairs}41 sums=${totals}8') || ' ' || sudoku_error('35${EMPTY:2}', 'cages=${pairs}41 sums=${totals}8')"

# Rules that come from rows
from_row() { says "$1" "$2" "(SELECT coalesce(sudoku_error('$SMALL', r), sudoku_count_solutions('$NONE', 1000, r)) FROM (SELECT $3 AS r))"; }
from_row 'a quoted list' 288 "printf('regions=%Q 4x4', 'aabb aabb ccdd ccdd')"
from_row 'quotes inside it' 288 "'4x4 regions=' || quote('[''a'', ''a'', ''b'', ''b''] aabb ccdd ccdd')"
from_row 'a list of quoted labels' 288 "'4x4 regions=''aabb'', ''aabb'', ''ccdd'', ''ccdd'''"
from_row 'a BLOB' 288 "'4x4 regions=' || quote(CAST('jjkkjjkk00990099' AS BLOB))"
from_row 'quotes that are not closed, or hold no hex, are labels' 'regions= has 2 labels, and a 4x4 board has 16 cells' "'4x4 regions=x''z'"
from_row 'so are those of a BLOB that is none' 'regions= has 3 labels, and a 4x4 board has 16 cells' "'4x4 regions=x''zz'''"
gives "a table reads each row's rules, though they are as long as the last" '4x4|0 6x6|1' "SELECT group_concat(r || '|' || n, ' ') FROM (
  SELECT column1 AS r, count(kind) AS n FROM (VALUES ('4x4'), ('6x6')) LEFT JOIN sudoku_conflicts('$SMALL', column1) GROUP BY 1);"
from_row 'a byte-order mark before it' 288 "printf('4x4 regions=%Q', char(65279) || 'aabbaabbccddccdd')"
from_row 'a quoted word' 576 "printf('4x4 boxes=%Q', 'none')"
from_row 'NULL is no clause' 288 "printf('regions=%Q cages=%Q sums=%Q symbols=%Q 4x4', NULL, NULL, NULL, NULL)"
from_row 'a clause in quotes is data' 'regions= has 24 labels, and a 4x4 board has 16 cells' "printf('4x4 regions=%Q', 'aabbaabbccddccdd diagonal')"
from_row 'so is a size' 'regions= has 3 labels, and a 4x4 board has 16 cells' "printf('4x4 regions=%Q', '6x6')"
from_row 'and a bad word' 'boxes= must be none, or rows x columns that make 4 cells, such as 2x3 for 6' "printf('4x4 boxes=%Q', '2x2 diagonal')"
from_row 'a grid that NULL leaves without boxes' 'a 5x5 grid has no boxes; give regions=, or boxes=none for a Latin square' "printf('5x5 regions=%Q', NULL)"
from_row 'sums that NULL leaves without cages' 'sums= needs cages=' "printf('4x4 cages=%Q sums=%Q', NULL, '3')"
from_row 'after a bare list, a second size does not raise' 'the size is given twice' "'4x4 regions=6x6'"
says 'nor does an unknown clause' "unknown clause 'sep'" "substr(sudoku_error('$SMALL', '4x4 regions=sep=;'), 1, 20)"
for blank in -1 None nan _ -1.0 '*' '?'; do
  others=$(dots 14 | sed "s/./,$blank/g")
  counts "$blank is in no cage, and is no sum" 96 "4x4 cages=[7,7$others] sums=[5,$blank$others]"
done

# Bad data
refuses 'a region of the wrong size' 'region b has 5 cells, and a region has 4' "$SMALL" '4 regions=aabbaabbccbdccdd'
refuses 'too few labels' 'regions= has 15 labels, and a 4x4 board has 16 cells' "$SMALL" '4 regions=aabbaabbccddccd'
refuses 'no labels' 'cages= has 0 labels, and a 4x4 board has 16 cells' "$SMALL" '4 cages= sums='
refuses 'a large cage' 'cage b has 5 cells, and a cage has at most 4' "$SMALL" '4 cages=abbbbb..........'
refuses 'too few sums' 'sums= has 8 numbers; give one for each of the 9 cages, or for each of the 16 cells' "$SMALL" "4 cages=$CAGES sums=${SUMS:2}"
refuses 'a sum that is no number' 'entry 2 of sums= is not a whole number below 10000' "$SMALL" "4 cages=$CAGES sums=${SUMS/8/8.5}"
refuses 'a sum out of reach' 'cage a cannot add up to 8; with 2 cells, its sum is from 3 to 7' "$SMALL" '4 cages=aa.............. sums=8'
refuses 'or too small' 'cage the-long-lab... cannot add up to 2; with 2 cells, its sum is from 3 to 7' "$SMALL" "4 cages=the-long-label-7 the-long-label-7$(dots 14 | sed 's/./ ./g') sums=2"
refuses 'two sums' 'cage a has two sums, 3 and 4' "$SMALL" "4 cages=$CAGES sums=3 4 . . . . . . . . . . . . . ."
refuses 'a sum in no cage' 'r1c3 has a sum, and is in no cage' "$SMALL" '4 cages=aa.............. sums=3 . 4 . . . . . . . . . . . . .'
says 'the scan goes on' 'malformed 0 0 0/proper 1 1 1' "(SELECT group_concat(sudoku_status(b, r) || ' ' || sudoku_valid(b, r) || ' ' ||
  sudoku_wellformed(b, r) || ' ' || sudoku_unique(b, r), '/') FROM (SELECT '$SMALL' AS b, '4 regions=' || column1 AS r FROM (VALUES ('a'), ('aabbaabbccddccdd'))))"

# Boards
reads 'symbols from 0' "0F$(dots 254)" "0f$(dots 254)" '16 symbols=0-F'
reads 'numbers from 0' "0F$(dots 254)" "0 15$(dots 254 | sed 's/./ -/g')" '16 symbols=0-F'
reads 'letters, or their numbers' "AD${NONE:2}" '1 d 0 0 0 0 0 0 0 0 0 0 0 0 0 0' '4 symbols=a-d'
reads 'symbols written out' "WORD${NONE:4}" "word${NONE:4}" '4 symbols=WORD'
reads '9x9 from 0' "08${EMPTY:2}" "08${EMPTY:2}" 'symbols=0-8'
reads 'a title made of symbols' "$(dots 256)" "Bad 1\\n$(dots 256)" 16
reads 'only dashes' "$NONE" '- - - -\n- - - -\n- - - -\n- - - -'
reads 'a Markdown rule among dashes' "1${NONE:1}" '|No|.|\n|---|---|---|---|\n|1|-|-|-|\n|-|-|-|-|\n|-|-|-|-|\n|-|-|-|-|'
reads 'a sheet with padding' "$SMALL" 'Quiz 1,,,,\n,,,,\n1,,,,\n,,1,,\n,3,,,\n,,,2,\n,,,,'
says 'a 9x9 in the usual digits may mix 0 and dots' '1 expected 81 cells, found 3' "sudoku_wellformed('0${EMPTY:1}', 'diagonal') || ' ' || sudoku_error('53.', 'diagonal')"
refuses 'another size' 'expected 16 cells, found 81; this may be a 9x9 board; pass the rules '\''9x9'\' "$PUZZLE"
refuses 'a cell short' 'expected 16 cells, found 15' "${SMALL:1}"
refuses 'nothing' 'expected 16 cells, found 0' ''
refuses 'a short row' 'line 2 has 3 cells; a row has 4' '1 . . .\n. . 1\n. 3 . .\n. . . 2'
refuses 'a digit too large' "unexpected '5' at line 1, character 2; a cell is a blank, a number up to 4, or one of 1234" "15${SMALL:2}"
refuses 'a number that is no symbol' "unexpected '1' at line 1, character 1; a cell is a blank, a number up to 4, or one of 2468" "1$(dots 15 | sed 's/./ ./g')" '4 symbols=2468'
hex="00123456789ABCDEF$(dots 239 | tr . 0)"
both='ambiguous: 0 may be a digit or a blank; add symbols=0-F if it is a digit, or symbols=1-G if it is a blank'
refuses 'zeros and dots' "$both" "0$(dots 255)" 16
refuses 'a board that may be written from 0' "$both" "$hex" 16
refuses 'also in a grid' "$both" "$(fold -w 16 <<<"$hex" | sed 's/./& /g')" 16
says 'either reading can be chosen, and a G settles it' 101 "sudoku_valid('$hex', '16 symbols=1-G') || sudoku_valid('$hex', '16 symbols=0-F') || sudoku_valid('${hex%0}G', 16)"
refuses 'dots and stars' "unexpected '*' at line 1, character 16; the board's other blanks are written differently" "${NONE:1}*"
refuses 'uneven runs' 'the run of 3 cells at line 1, character 6 does not line up with the boxes and rows' '1... ..1 ..3.. ...2'
refuses 'a lost bracket' "unmatched '[' at line 1, character 1" "[$SMALL"
refuses 'a spare bracket' "unmatched ']' at line 1, character 17" "$SMALL]"
refuses 'a short line of a sheet' 'line 2 has 3 fields; the first row has 4' '1,,,\n,,1\n,3,,\n,,,2'
refuses 'two cells in a field' 'expected one cell at line 1, character 1, found more; pencil marks, fractions and numbers over 4 are not cells' '1 2,,,\n,,1,\n,3,,\n,,,2'
refuses 'a sheet that could lie further right' 'ambiguous: a board fits in several places among these 4 rows of 5 fields; remove the empty margin, or write blanks as 0' ',1,,,\n,,1,,\n,3,,,\n,,,2,'
refuses 'or further down' 'ambiguous: a board fits in several places among these 5 rows of 4 fields; remove the empty margin, or write blanks as 0' ',,,\n,,1,\n,3,,\n,,,2\n,,,'
refuses 'a first row with a bad word' 'expected 16 cells, found 12; line 1 was skipped as a title, for the letter at line 1, character 3' '1,NA,0,0\n0,0,1,0\n0,3,0,0\n0,0,0,2'
refuses 'a first row that passes for a title' 'expected 16 cells, found 12; line 1 was skipped as a title, for the letter at line 1, character 2' '1oo.\n..1.\n.3..\n...2'
says 'refuses: a number' "a number, not text; a column not declared TEXT loses a board's leading zeros, or more" 'sudoku_error(1000001003000002, 4)'
says 'refuses: too much' 'the value is over the limit of 65536 bytes' 'sudoku_error(zeroblob(65537), 4)'

# Conflicts
conflicts 'each kind, in order' 'row 1/row 1/region 1/region 1/cage 1/cage 1/sum 1/sum 1' "kind || ' ' || unit" "11${NONE:2}" "4 regions=aabbaabbccddccdd cages=$CAGES sums=$SUMS"
conflicts 'diagonals' '3 at r1c4 repeats in diagonal 2 (also r4c1)/3 at r4c1 repeats in diagonal 2 (also r1c4)' message '...3........3...' '4 diagonal'
conflicts 'a digit is a number, and the message has its symbol' '16 G at r1c1 repeats in column 1 (also r16c1)/16 G at r16c1 repeats in column 1 (also r1c1)' \
  "digit || ' ' || message" "g$(dots 239)G$(dots 15)" 16
conflicts 'a full cage' '1 at r1c1 is in cage a, which adds up to 5; its sum is 3/4 at r1c2 is in cage a, which adds up to 5; its sum is 3' message "14${NONE:2}" "4 cages=$CAGES sums=$SUMS"
conflicts 'a cage that has reached its sum' '3 at r1c1 is in cage a, which adds up to 3 with 1 blank left; its sum is 3' message "3${NONE:1}" "4 cages=$CAGES sums=$SUMS"
says 'a long list is cut short' '1 at r1c1 repeats in row 1 (also r1c2, r1c3, r1c4, r1c5, r1c6, r1c7, r1c8, r1c9 and 16 more)' "sudoku_error('$(dots 625 | tr . 1)', 25)"

# The other functions
says 'pretty' '1 . | . ./. . | 1 ./----+----/. 3 | . ./. . | . 2' "sudoku_pretty('$SMALL', 4)"
says 'pretty without boxes' '1 . . ./. . 1 ./. 3 . ./. . . 2' "sudoku_pretty('$SMALL', '4 boxes=none')"
says 'pretty follows the boxes' '. . . | . . ./. . . | . . ./------+------/. . . | . . .' "substr(sudoku_pretty('$(dots 36)', 6), 1, 55)"
says 'a 16x16 has the boxes that it is given' 01 "sudoku_valid('1$(dots 22)1$(dots 232)', '16 boxes=2x8') || sudoku_valid('1$(dots 22)1$(dots 232)', 16)"
says 'rules of one length are told apart' '3/2' "(SELECT group_concat((SELECT count(*) FROM sudoku_candidates('1${NONE:1}', column1)
  WHERE row = 2 AND col = 2 AND digit < 4), '/') FROM (VALUES ('4 boxes=none'), ('4  boxes=2x2')))"
says 'solve, clues and distance' "$FULL 4 12" "sudoku_solve('$SMALL', 4) || ' ' || sudoku_clues('$SMALL', 4) || ' ' || sudoku_distance('$SMALL', '$FULL', 4)"
says 'solved' 1000 "sudoku_solved('$FULL', '$SMALL', 4) || sudoku_solved('$FULL', '2${NONE:1}', 4) || sudoku_solved('$SMALL', '$SMALL', 4) || sudoku_solved('$FULL', '$FULL', '4 diagonal')"
says 'each status' 'malformed conflicting unsolvable ambiguous proper solved' \
  "(SELECT group_concat(sudoku_status(column1, 4), ' ') FROM (VALUES ('1'), ('11${NONE:2}'), ('123....4${NONE:8}'), ('$NONE'), ('$SMALL'), ('$FULL')))"
says 'a kept answer is given again only for constants' "$FULL 1 16/$FULL 2 4/$FULL 3 1" "(SELECT group_concat(sudoku_solve('$SMALL', 4) || ' ' ||
  sudoku_count_solutions('$NONE', column1, 4) || ' ' || (sudoku_count_solutions('$NONE', 288, column2) / 18), '/')
  FROM (VALUES (1, '4'), (2, '4 cages=a............... sums=1'), (3, '4 cages=ab.............. sums=1 2')))"
says 'no solution is NULL' NULL "sudoku_solve('123....4${NONE:8}', 4)"
says 'candidates see cages' '122 124' "(SELECT group_concat(row || col || digit, ' ') FROM sudoku_candidates('1${NONE:2}3', '4 cages=.a.............a') WHERE row = 1 AND col = 2)"
says 'and sums' '1 2' "(SELECT group_concat(digit, ' ') FROM sudoku_candidates('$NONE', '4 cages=aa.............. sums=3') WHERE row = 1 AND col = 1)"
says 'solutions, each once' '288 288 288' "(SELECT count(*) || ' ' || count(DISTINCT solution) || ' ' || sum(sudoku_solved(solution, solution, 4)) FROM sudoku_solutions('$NONE', 4))"
says 'of a classic board' "$SOLUTION" "(SELECT group_concat(solution) FROM sudoku_solutions('$PUZZLE'))"
says 'a LIMIT bounds the work' 3 "(SELECT count(*) FROM (SELECT * FROM sudoku_solutions('$(dots 625)', 25) LIMIT 3))"
says 'none for a bad board' 0 "(SELECT count(*) FROM (VALUES ('1'), ('11${NONE:2}'), (NULL)), sudoku_solutions(column1, 4))"
says 'NULL rules give NULL, and no rows' NULL "coalesce(sudoku_valid('$SMALL', NULL), sudoku_status('1', NULL), sudoku_clues('1', NULL),
  (SELECT kind FROM sudoku_conflicts('1', NULL)), (SELECT 1 FROM sudoku_solutions('$PUZZLE', NULL)))"

# Two boxes leave ten cells of the first row nine digits, which takes very long to learn.
pigeons="'$(dots 25)1234.DEFG$(dots 16)5678.1234$(dots 16)9ABC.5678$(dots 16)DEFG.9ABC$(dots 516)', '25 effort=0.01'"
says 'a search that gives up' 'unknown NULL' "sudoku_status($pigeons) || ' ' || quote(sudoku_unique($pigeons))"
says 'an empty 25x25 is soon answered' ambiguous "sudoku_status('$(dots 625)', '25 effort=0.1')"

succeeds 'the queries run' sql "${queries[@]}"
for i in "${!names[@]}"; do
  IFS= read -r got
  is "${names[i]}" "$got" "${wants[i]}"
done <<<"$OUT"

for call in "sudoku_solve($pigeons)" "sudoku_count_solutions(${pigeons/, /, 2, })" "* FROM sudoku_solutions($pigeons)"; do
  raises "${call%%(*} says how to go on" 'the search gave up; to let it work longer, raise effort=' "SELECT $call;"
done
for rules in 4x4 diagonal '4 regions=ab'; do
  raises "the rules '$rules' are no puzzle" 'the rules come third; without a puzzle, call sudoku_solved(board, board, rules)' "SELECT sudoku_solved('$FULL', '$rules');"
done
gives 'any other bad puzzle gives 0' '0|0|0|0|0' "SELECT sudoku_solved('$SOLUTION', '9'), sudoku_solved('$SOLUTION', ''),
  sudoku_solved('$SOLUTION', 'Todo'), sudoku_solved('$SOLUTION', zeroblob(70000)), sudoku_solved('$FULL', '4x4', '4x4');"
raises 'a conversion raises on bad data' 'sudoku_normalize: regions= has 1 label,' "SELECT sudoku_normalize('$SMALL', '4 regions=a');"
raises 'and on either of two boards' 'sudoku_distance: expected 16 cells, found 1' "SELECT sudoku_distance('$SMALL', '1', 4);"
list='use boxes=, diagonal, regions=, symbols=, effort=, cages=, sums=, a variant such as antiknight or thermo=, or a size'
while IFS='|' read -r rules message; do
  raises "the rules '$rules' raise" "sudoku_valid: $message" "SELECT sudoku_valid('1', '$rules');"
done <<END
killer|unknown clause 'killer'; $list
4 total=5 cages=$CAGES|unknown clause 'total'; $list
4 cages=''$CAGES'' total=5|unknown clause 'total'; $list
%s%s%n-and-a-long-tail|unknown clause '%s%s%n-and-a-...'; $list
4=4|unknown clause '4'
26|the size must be a square from 4x4 to 25x25
4x6|the size must be a square
4 4|the size is given twice
diagonal diagonal|diagonal is given twice
diagonal=3|diagonal= must be 1, for the one from r1c1, or 2
antiking=1|antiking takes no value
boxes 3x3|boxes needs = and a value
7|a 7x7 grid has no boxes; give regions=, or boxes=none for a Latin square
boxes=2x4|boxes= must be none, or rows x columns that make 9 cells
symbols=0-9|symbols= must be 9 different digits or letters, written out or as a range such as 0-8
4 symbols=ABCa|symbols= must be 4 different
4 symbols=1-|symbols= must be 4 different
effort=0|effort= must be a number from 0.001 to 1000000
END
raises 'so do rules that are too long' 'sudoku_conflicts: the rules are over the limit of 65536 bytes' "SELECT * FROM sudoku_conflicts('1', zeroblob(65537));"
raises 'rules work in a CHECK' 'CHECK constraint failed' "PRAGMA trusted_schema = OFF; CREATE TABLE t(b TEXT CHECK (sudoku_valid(b, '4x4')));" \
  "INSERT INTO t VALUES ('$SMALL');" "INSERT INTO t VALUES ('11${NONE:2}');"
raises 'but a search does not in an index' 'non-deterministic' "CREATE TABLE t(b); CREATE INDEX i ON t(sudoku_unique(b, '4x4'));"

# With the classic rules, every function equals its form without rules on every case of the reader.
# shellcheck source=tests/cases.sh
. "$ROOT/tests/cases.sh"
write_cases
same() { echo "(SELECT $1) IS (SELECT ${1/\)/, r)})"; }
rows_of() { echo "(SELECT group_concat($2) FROM sudoku_$1(v)) IS (SELECT group_concat($2) FROM sudoku_$1(v, r))"; }
gives 'the classic rules change no answer' '1|0' "SELECT count(*) > 300, sum(NOT ($(same 'sudoku_valid(v)') AND $(same 'sudoku_wellformed(v)')
    AND $(same 'sudoku_error(v)') AND $(same 'sudoku_status(v)') AND $(same 'sudoku_unique(v)') AND $(same 'sudoku_solved(v, v)')
    AND $(rows_of conflicts 'kind || message') AND $(rows_of candidates 'row || col || digit')
    AND CASE WHEN sudoku_wellformed(v) THEN $(same 'sudoku_normalize(v)') AND $(same 'sudoku_pretty(v)') AND $(same 'sudoku_clues(v)')
      AND $(same 'sudoku_solve(v)') AND $(same 'sudoku_count_solutions(v, 3)') AND $(same "sudoku_distance(v, '$PUZZLE')") ELSE 1 END))
  FROM (SELECT data AS v FROM fsdir('cases') WHERE data NOT NULL UNION ALL VALUES ('$PUZZLE'), ('${SOLUTION//[12]/.}'), ('$SOLUTION'), (5)),
    (SELECT column1 AS r FROM (VALUES (''), ('9x9'), ('boxes=3x3 symbols=1-9 effort=2')));"

done_testing
