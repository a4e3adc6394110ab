#!/usr/bin/env bash
# sudoku_each and sudoku_extract on every case of the .jsonl files, and on every public file. The
# boards to expect are cut out with the standard text tools.
. tests/corpus/lib.sh

judged() { echo "CASE WHEN NOT sudoku_wellformed($1) THEN 'damaged' ELSE $1 END"; }

# Where a case allows it, a damaged row may stand in for any of its boards.
for file in "$SHARED_DIR"/{finding,dressed,titled}.jsonl; do
  paste -sd , "$file" >cases.txt
  succeeds "the cases of ${file##*/} run" sql "
  WITH cases AS (
      SELECT json_extract(value, '$.name') AS name, json_extract(value, '$.text') AS text,
        json_extract(value, '$.rows') AS rows, json_extract(value, '$.last') AS last,
        json_extract(value, '$.or') AS other
      FROM json_each('[' || readfile('cases.txt') || ']')),
    typed AS (SELECT *, text AS v FROM cases UNION ALL SELECT *, CAST(text AS BLOB) FROM cases),
    found AS (SELECT *, (SELECT json_group_array(json_array($(judged board), $(judged solution)))
      FROM sudoku_each(v)) AS got FROM typed)
  SELECT CASE WHEN rows IS NULL THEN $(judged 'sudoku_extract(v, -1)') ELSE got END,
    CASE WHEN other = 'damaged' AND got <> rows
      THEN (SELECT json_group_array(CASE json_extract(got, '\$[' || key || '][0]')
        WHEN 'damaged' THEN json_array('damaged', NULL) ELSE json(value) END) FROM json_each(rows))
      ELSE coalesce(rows, last) END, name FROM found;"
  is 'none is missing' "$(wc -l <<<"$OUT")" $((2 * $(wc -l <"$file")))
  while IFS='|' read -r got want name; do is "$name" "$got" "$want"; done <<<"$OUT"
done

cd "$SHARED_DIR" || exit 1
seen=$(printf '%s\n' {corpus,collections}/SOURCES.tsv)

# holds FILE ROWS SOLUTIONS BOARDS: the boards are in the file's order, with the solutions among them.
holds() {
  seen+=$'\n'$1
  gives "$1" "$2|$3"$'\n'"$(tr 0 . <<<"$4")" "SELECT count(*), count(solution) FROM sudoku_each(readfile('$1'));" \
    "SELECT $(judged board) || coalesce(char(10) || solution, '') FROM sudoku_each(readfile('$1'));"
}
runs() { holds "$@" "$(grep -v '^#' "$1" | grep -oE '[0-9.]{81}')"; }
grids() { holds "$@" "$(grep -v '[A-Za-z#]' "$1" | tr -cd 0-9. | fold -w 81)"; }
damaged() { holds "$1" "$2" 0 "$(yes damaged | head -n "$2")"; }

runs corpus/buchholz-puzzles.json 16 12 # one puzzle has no solution, and one has four
runs corpus/exchange-diabolical.txt 1500 0
runs corpus/forum-hardest-375.txt 375 0
runs corpus/kaggle-1m-sample.csv 1000 1000
runs corpus/kaggle-3m-sample-crlf.csv 1000 1000
runs corpus/norvig-hard-commented.txt 106 0
runs corpus/norvig-hardlong.txt 1 0
runs corpus/royle-17clue.txt 2000 0
runs corpus/semicolon-pairs.csv 100 100
runs corpus/super-sudoku-evil.txt 614 0
runs corpus/tdoku-test-puzzles.txt 43 18
for file in corpus/{contradiction.txt,newspaper-image1.dat,pipes-multiple-solutions.sdk,sadman-crlf.sdk} \
  corpus/spaced-grid.csv collections/{hash-headers.sdk,newspaper-image9.dat}; do grids "$file" 1 0; done
grids corpus/top95-pretty-transcript.txt 95 95
grids collections/easy50-equals-split.txt 50 0
grids collections/objects-board-solution.json 2 2
damaged corpus/missing-column.txt 1
damaged corpus/pencilmarks.doku 1
damaged collections/quoted-cells-komo.csv 7

# Its grids are escaped inside JSON strings: four for each of 50 questions.
file=collections/reasoning-gym-eval.json
holds $file 150 50 "$(grep -oE '([1-9_]( [1-9_]){8}(\\n)?){9}' $file | sed 's/\\n//g; s/ //g; s/_/./g')"
gives "$file: each expected answer solves its question" '50|50' "SELECT count(*),
    sum(sudoku_solved(sudoku_extract(json_extract(value, '$.expected_answer'), -1),
      sudoku_extract(json_extract(value, '$.question'), 1)))
  FROM json_each(CAST(readfile('$file') AS TEXT), '$.results');"

gives 'ratings and ids come with their boards' "$(awk '{ print NR "|" $1 "|" $3 }' corpus/exchange-diabolical.txt)" \
  "SELECT line, prefix, suffix FROM sudoku_each(readfile('corpus/exchange-diabolical.txt'));"
is 'no file is left out' "$(sort <<<"$seen")" "$(printf '%s\n' corpus/* collections/* | sort)"

done_testing
