#!/usr/bin/env bash
# Ratings against those of Sukaku Explainer, capped at 4.0.
. tests/corpus/lib.sh

cd "$SHARED_DIR" || exit 1
# rated FILE COUNT
rated() {
  gives "$1" "$2|$2|$2|$2" "SELECT count(*), sum(sudoku_rating(board) = want),
      sum((SELECT max(rating) FROM sudoku_steps(board)) = want),
      sum((SELECT count(*) FROM sudoku_steps(board) s JOIN sudoku_diff(sudoku_solve(board), board) USING (row, col, digit))
        = 81 - sudoku_clues(board))
    FROM (SELECT board, min(4.0, CAST(suffix AS REAL)) AS want FROM sudoku_each(readfile('$1')));"
}
for level in easy medium hard; do rated answers/exchange-$level-rated.txt 500; done
rated corpus/exchange-diabolical.txt 1500

done_testing
