#!/usr/bin/env bash
# Every board of the one-line collections is valid, until a clue is copied into a peer cell.
. tests/corpus/lib.sh

# For each board, its first clue goes into each of that cell's 20 peers in turn.
spoiled="WITH RECURSIVE n(peer) AS (SELECT 0 UNION ALL SELECT peer + 1 FROM n LIMIT 81),
  clues AS (SELECT board, 81 - length(ltrim(board, '.0')) AS clue FROM t)
SELECT count(*), sum(sudoku_valid(substr(board, 1, peer) || substr(board, clue + 1, 1) || substr(board, peer + 2)))
FROM clues, n WHERE peer <> clue AND
  (peer / 9 = clue / 9 OR peer % 9 = clue % 9 OR (peer / 27, peer % 9 / 3) = (clue / 27, clue % 9 / 3));"

while read -r file boards; do
  grep -oE '[0-9.]{81}' "$CORPUS/$file" >boards.txt
  gives "$file" "$boards|$boards"$'\n0\n'"$((20 * boards))|0" \
    'CREATE TABLE t(board TEXT);' '.import boards.txt t' \
    'SELECT count(*), sum(sudoku_valid(board)) FROM t;' \
    'SELECT count(*) FROM t, sudoku_conflicts(board);' "$spoiled"
done <<'END'
exchange-diabolical.txt 1500
forum-hardest-375.txt 375
kaggle-1m-sample.csv 2000
kaggle-3m-sample-crlf.csv 2000
norvig-hard-commented.txt 106
norvig-hardlong.txt 1
royle-17clue.txt 2000
semicolon-pairs.csv 200
super-sudoku-evil.txt 614
tdoku-test-puzzles.txt 61
END

done_testing
