#!/usr/bin/env bash
# sudoku_canonical against forms that were found by trying every arrangement.
. tests/corpus/lib.sh

file=$SHARED_DIR/answers/canonical-pairs.tsv
gives canonical-pairs.tsv "$(cut -f 2 "$file")" 'CREATE TABLE pairs(board TEXT, form TEXT);' '.separator "\t"' \
  ".import '$file' pairs" 'SELECT sudoku_canonical(board) FROM pairs;'

done_testing
