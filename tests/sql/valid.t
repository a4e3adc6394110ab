#!/usr/bin/env bash
# sudoku_valid and the rows of sudoku_conflicts, on plain boards and on every SQL type.
. tests/lib.sh

# judged NAME VALUE VALID ROW...
judged() {
  gives "$1" "$(printf '%s\n' "${@:3}")" '.nullvalue -' "SELECT sudoku_valid($2);" \
    "SELECT * FROM sudoku_conflicts($2);"
}

judged 'a puzzle is valid' "'$PUZZLE'" 1
judged 'so is its solution' "'$SOLUTION'" 1
judged 'so is an empty board' "'$EMPTY'" 1
judged 'zeros are blanks' "'${PUZZLE//./0}'" 1
judged 'an unsolvable board without repeats is valid' "'12345678.........9${EMPTY:18}'" 1
judged 'a repeat only in a box, in its first and third rows' "'$(board_with r4c7=2 r6c8=2)'" 0 \
  'box|6|2|4|7|2 at r4c7 repeats in box 6 (also r6c8)' \
  'box|6|2|6|8|2 at r6c8 repeats in box 6 (also r4c7)'
judged 'a repeat that a row/column mix-up hides' "'$(board_with r1c5=8 r7c5=8)'" 0 \
  'column|5|8|1|5|8 at r1c5 repeats in column 5 (also r7c5)' \
  'column|5|8|7|5|8 at r7c5 repeats in column 5 (also r1c5)'
judged 'a repeat with the 81st cell' "'$(board_with r9c1=9 r9c9=9)'" 0 \
  'row|9|9|9|1|9 at r9c1 repeats in row 9 (also r9c9)' \
  'row|9|9|9|9|9 at r9c9 repeats in row 9 (also r9c1)'
judged 'a cell gets a row for each unit' "'$(board_with r2c1=3 r2c2=3 r2c9=3)'" 0 \
  'row|2|3|2|1|3 at r2c1 repeats in row 2 (also r2c2, r2c9)' \
  'row|2|3|2|2|3 at r2c2 repeats in row 2 (also r2c1, r2c9)' \
  'row|2|3|2|9|3 at r2c9 repeats in row 2 (also r2c1, r2c2)' \
  'box|1|3|2|1|3 at r2c1 repeats in box 1 (also r2c2)' \
  'box|1|3|2|2|3 at r2c2 repeats in box 1 (also r2c1)'
gives 'a message names only its own group' '2 at r1c5 repeats in row 1 (also r1c9)' \
  "SELECT message FROM sudoku_conflicts('1..12...2${EMPTY:9}') WHERE col = 5;"
gives '81 equal digits give 243 rows, each with its own message' '243|243' \
  "SELECT count(*), count(DISTINCT message) FROM sudoku_conflicts('${EMPTY//./7}');"

malformed() { judged "$1" "$2" 0 "malformed|-|-|-|-|$3"; }
number='a number, not text; a column not declared TEXT turns 81 digits into a number and loses them'
limit='the value is over the limit of 65536 bytes'

judged 'NULL gives NULL, and no rows' NULL -
malformed 'a short board' "'${PUZZLE:1}'" 'expected 81 cells, found 80'
malformed 'a letter' "'${PUZZLE:0:11}o${PUZZLE:12}'" "unexpected 'o' at line 1, character 12"
malformed 'an empty text' "''" 'expected 81 cells, found 0'
malformed 'an empty BLOB' "x''" 'expected 81 cells, found 0'
malformed 'an INTEGER' 5 "$number"
malformed 'a REAL' "$SOLUTION" "$number"
malformed 'a long text' "printf('%65537s', '$PUZZLE')" "$limit"
malformed 'a huge BLOB' 'zeroblob(100000000)' "$limit"
judged 'a BLOB is read as bytes' "CAST('$PUZZLE' AS BLOB)" 1

gives 'sudoku_input is the argument, as given' $'text|1\nblob|1\ntext|1\ninteger|1\ntext|1' \
  "CREATE TABLE t(v); INSERT INTO t VALUES ('$CLASH'), (CAST('$CLASH' AS BLOB)), ('?'), (5),
     ('${CLASH//./0}');" \
  'SELECT typeof(sudoku_input), hex(sudoku_input) = hex(v) FROM t, sudoku_conflicts(v) GROUP BY t.rowid;'

printf %s "$PUZZLE" >board.txt
for encoding in UTF-16le UTF-16be; do
  gives "a $encoding database reads text and files alike" $'1|0|1\n4 at r2c9 repeats in column 9 (also r9c9)|1' \
    "PRAGMA encoding = '$encoding'; CREATE TABLE t(a, b); INSERT INTO t VALUES ('$PUZZLE', '$CLASH');" \
    "SELECT sudoku_valid(a), sudoku_valid(b), sudoku_valid(readfile('board.txt')) FROM t;" \
    'SELECT message, sudoku_input = b FROM t, sudoku_conflicts(b) LIMIT 1;'
done

done_testing
