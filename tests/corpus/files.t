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

# collection FILE BOARDS
collection() {
  seen+=" $1"
  gives "$1" "$(tr 0 . <<<"$2")" "SELECT board FROM fsdir('$1'), sudoku_each(data);"
}

for file in forum-hardest-375.txt norvig-hard-commented.txt royle-17clue.txt super-sudoku-evil.txt kaggle-1m-sample.csv \
  kaggle-3m-sample-crlf.csv semicolon-pairs.csv tdoku-test-puzzles.txt; do
  collection $file "$(grep -oE '^[0-9.]{81}' $file)"
done
collection exchange-diabolical.txt "$(grep -oE '[0-9.]{81}' exchange-diabolical.txt)"
seen+=' buchholz-puzzles.json' # finding.t has it
file=top95-pretty-transcript.txt
gives $file "$(grep '|' $file | tr -cd 0-9. | fold -w 81)" "SELECT board || coalesce(char(10) || solution, '') FROM fsdir('$file'), sudoku_each(data);"
seen+=" $file"

is 'no file is left out' "$(tr ' ' '\n' <<<"$seen" | sort -u)" "$(printf '%s\n' * | sort)"

done_testing
