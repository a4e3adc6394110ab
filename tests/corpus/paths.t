#!/usr/bin/env bash
# Ratings and steps from 4.0 up, against those that Sukaku Explainer 1.15.10 recorded.
# EXTREME=355 rates all of the hardest puzzles, which takes minutes.
. tests/corpus/lib.sh

cd "$SHARED_DIR/paths" || exit 1
rated() { echo "SELECT board, CAST(suffix AS REAL) AS published FROM sudoku_each(readfile('$1'))"; }

gives exchange-by-rating.txt '4860|4860' "SELECT count(*), sum(sudoku_rating(board, 12) = published) FROM ($(rated exchange-by-rating.txt));"
gives exchange-sample.txt '3000|3000' "SELECT count(*), sum(sudoku_rating(board, 12) = published) FROM ($(rated exchange-sample.txt));"

# same_steps FILE COUNT: each step's rating, name and effect.
same_steps() {
  awk -F '\t' 'NF == 1 { print substr($0, 1, 81) } NF > 1 && $1 >= 4 { print $1 "|" $2 "|" $3 }' "$1" >"$SCRATCH/want"
  grep -v '|' "$SCRATCH/want" >"$SCRATCH/boards"
  sql "SELECT board || char(10) || (SELECT group_concat(rating || '|' || technique || '|' || coalesce('r' || row || 'c' || col || '=' || digit,
      (SELECT group_concat(printf('r%dc%d-%d', json_extract(value, '\$[0]'), json_extract(value, '\$[1]'), json_extract(value, '\$[2]')), ' ')
       FROM json_each(removes))), char(10)) FROM sudoku_explain(board) WHERE rating >= 4)
    FROM sudoku_each(readfile('$SCRATCH/boards'));" >"$SCRATCH/got"
  is "$1 has its steps" "$(grep -c '|' "$SCRATCH/want")" "$2"
  is 'and each is ours' "$(diff <(sed '/|/!y/0/./' "$SCRATCH/want") "$SCRATCH/got" 2>&1)" ''
}
same_steps paths.txt 12905
same_steps paths-nested.txt 2090

ulimit -S -s 128
gives 'a rating of 11.4 fits in 128 KB of stack' 11.4 "SELECT sudoku_rating(board, 12) FROM ($(rated extreme-rated.txt)) LIMIT 1;"

# These were published by an older version of the scale, so a few differ.
count=${EXTREME:-40}
capture sql "SELECT count(*), sum(gap = 0), max(gap) FROM (SELECT round(abs(sudoku_rating(board, 12) - published), 1) AS gap
  FROM ($(rated extreme-rated.txt)) LIMIT $count OFFSET 0);"
IFS='|' read -r rated_count agreed gap <<<"$OUT"
echo "# extreme-rated.txt: $agreed of $rated_count agree, and the largest gap is $gap" >&2
is 'of the hardest, 95% agree, and none is more than 0.2 off' "$rated_count $((100 * agreed >= 95 * count)) ${gap/0.[012]/near}" "$count 1 near"

done_testing
