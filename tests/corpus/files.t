#!/usr/bin/env bash
# Every file of the corpus reads, is refused for the true reason, or imports with no puzzle lost.
# The boards to expect are cut out with the standard text tools.
. tests/corpus/lib.sh

cd "$CORPUS" || exit 1
seen=SOURCES.tsv

single() {
  seen+=" $1"
  gives "$1" "$(grep -v '[A-Za-z#]' "$1" | tr -cd 0-9. | tr 0 .)" "SELECT sudoku_normalize(readfile('$1'));"
}
for file in contradiction.txt newspaper-image1.dat norvig-hardlong.txt pipes-multiple-solutions.sdk \
  sadman-crlf.sdk spaced-grid.csv; do single $file; done

refused() {
  seen+=" $1"
  gives "$1 is not valid" "$2" "SELECT sudoku_error(readfile('$1'));"
}
refused contradiction.txt '2 at r1c2 repeats in column 2 (also r5c2)'
refused missing-column.txt 'line 5 has 8 cells; a row has 9'
refused pencilmarks.doku \
  "unexpected '(' at line 1, character 4; a bracket inside a row may hold pencil marks, which are not cells"

# collection FILE BOARDS LINE...
collection() {
  seen+=" $1"
  gives "$1" "$(tr 0 . <<<"$2")" "${@:3}" 'SELECT sudoku_normalize(board) FROM puzzles ORDER BY id;'
}
first_boards() { grep -oE '^[0-9.]{81}' "$1"; }

for file in forum-hardest-375.txt norvig-hard-commented.txt royle-17clue.txt super-sudoku-evil.txt; do
  collection $file "$(first_boards $file)" "$(recipe import-lines file $file)"
done
for file in kaggle-1m-sample.csv kaggle-3m-sample-crlf.csv semicolon-pairs.csv; do
  collection $file "$(first_boards $file)" "$(recipe import-csv file $file)"
done
for file in exchange-diabolical.txt tdoku-test-puzzles.txt; do
  seen+=" $file"
  gives $file "$(cat $file)" "$(recipe import-lines file $file)" 'SELECT board FROM puzzles ORDER BY id;'
done
seen+=' buchholz-puzzles.json'
for name in import-lines import-csv import-grids; do
  raises "$name refuses buchholz-puzzles.json" sudoku_each "$(recipe $name file buchholz-puzzles.json)"
done
file=top95-pretty-transcript.txt
collection $file "$(grep '|' $file | tr -cd 0-9. | fold -w 81)" "$(recipe import-grids file $file)"

is 'no file is left out' "$(tr ' ' '\n' <<<"$seen" | sort -u)" "$(printf '%s\n' * | sort)"

done_testing
