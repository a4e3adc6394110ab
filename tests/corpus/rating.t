#!/usr/bin/env bash
# Ratings against those of Sukaku Explainer.
. tests/corpus/lib.sh

cd "$SHARED_DIR" || exit 1
# rated FILE COUNT [EXACT]: the others are 0.1 off.
rated() {
  gives "$1" "$2|${3:-$2}|$2|$2|$2" "SELECT count(*), sum(sudoku_rating(board) = want), sum(abs(sudoku_rating(board) - want) < 0.15),
      sum((SELECT max(rating) FROM sudoku_steps(board)) = sudoku_rating(board)),
      sum((SELECT count(*) FROM sudoku_steps(board) s JOIN sudoku_diff(sudoku_solve(board), board) USING (row, col, digit))
        = 81 - sudoku_clues(board))
    FROM (SELECT board, CAST(suffix AS REAL) AS want FROM sudoku_each(readfile('$1')));"
}
for level in easy medium; do rated answers/exchange-$level-rated.txt 500; done
rated answers/exchange-hard-rated.txt 500 499
rated corpus/exchange-diabolical.txt 1500

done_testing
