#!/usr/bin/env bash
# Public variant puzzles and f-puzzles files, against their known statuses and solutions.
. tests/corpus/lib.sh

paste -sd , "$SHARED_DIR/variants/puzzles.jsonl" >puzzles.txt
paste -sd , "$SHARED_DIR/variants/fpuzzles.jsonl" >files.txt
DB=variants.db
sql "CREATE TABLE puzzles AS SELECT $(fields set board rules status solution) FROM $(lines_of puzzles.txt);
  CREATE TABLE known AS SELECT $(fields value board rules status solution) FROM $(lines_of files.txt);"

ulimit -S -s 128
settles="sudoku_status(board, rules) = status AND sudoku_solved(solution, board, rules) IS NOT 0"
gives 'each has its status at the default effort, and its solution is one' "$(wc -l <"$SHARED_DIR/variants/puzzles.jsonl")" "SELECT sum($settles) FROM puzzles;"
gives 'the published ones are solved to it' 0 "SELECT count(*) FROM puzzles WHERE \"set\" = 'published' AND status = 'proper' AND sudoku_solve(board, rules) IS NOT solution;"
gives 'so is the known reading of each file' 681 "SELECT sum($settles) FROM known;"

sql "CREATE TABLE ours AS SELECT known.rowid AS id, f.*, sudoku_status(f.board, f.rules) AS status FROM known, sudoku_fpuzzles(value) AS f;"
both='ours JOIN known ON known.rowid = id'
gives 'each file gives its board, and the same verdict under its declared rules' '681|681' \
  "SELECT sum(ours.board = known.board), sum(sudoku_status(ours.board, replace(ours.rules, ' incomplete', '')) = known.status) FROM $both;"
gives 'and the same candidates' 0 "SELECT count(*) FROM $both WHERE
  (SELECT group_concat(digit) FROM sudoku_candidates(known.board, ours.rules)) IS NOT (SELECT group_concat(digit) FROM sudoku_candidates(known.board, known.rules));"
gives 'a file whose rules are only drawn or written is unknown, with the reason' $'ambiguous|unknown|240|240\nproper|proper|438|0\nunsolvable|unknown|3|3' \
  "SELECT known.status, ours.status, count(*), count(problem) FROM $both GROUP BY 1, 2;"
gives 'the others are solved to their solutions' 0 "SELECT count(*) FROM $both WHERE ours.status = 'proper' AND sudoku_solve(ours.board, ours.rules) IS NOT known.solution;"

done_testing
