#!/usr/bin/env bash
# The solver against the counts and solutions that come with the corpus, on both kernels.
. tests/corpus/lib.sh

cd "$CORPUS" || exit 1
import() { echo "CREATE TABLE puzzles AS SELECT board, solution FROM fsdir('$1'), sudoku_each(data);"; }

for kernel in '' portable; do
  export SUDOKU_KERNEL=$kernel
  on=${kernel:-fastest}

  file=tdoku-test-puzzles.txt
  gives "$file ($on)" "$(cat $file)" "$(import $file)" \
    "SELECT board || ':' || sudoku_count_solutions(board, 1000000) ||
       CASE WHEN sudoku_unique(board) THEN ':' || sudoku_solve(board) ELSE '' END FROM puzzles;"

  for pair in kaggle-1m-sample.csv:1000 kaggle-3m-sample-crlf.csv:1000 semicolon-pairs.csv:100; do
    rows=${pair#*:}
    gives "${pair%:*} ($on)" "$rows|$rows|$rows" "$(import "${pair%:*}")" \
      'SELECT count(*), sum(sudoku_unique(board)), sum(sudoku_solve(board) = solution) FROM puzzles;'
  done

  for pair in royle-17clue.txt:2000 forum-hardest-375.txt:375; do
    gives "${pair%:*} ($on)" "${pair#*:}" "$(import "${pair%:*}")" \
      'SELECT sum(sudoku_unique(board) AND sudoku_solved(sudoku_solve(board), board)) FROM puzzles;'
  done

  gives "norvig-hardlong.txt ($on)" '2|1' "SELECT sudoku_count_solutions(b, 2), sudoku_solved(sudoku_solve(b), b)
    FROM (SELECT readfile('norvig-hardlong.txt') AS b);"
done

done_testing
