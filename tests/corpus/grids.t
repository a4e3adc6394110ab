#!/usr/bin/env bash
# Public puzzles of other grids, as they are written, against their known statuses and solutions.
. tests/corpus/lib.sh

paste -sd , "$SHARED_DIR/grids/puzzles.jsonl" >puzzles.txt
count=$(wc -l <"$SHARED_DIR/grids/puzzles.jsonl")
puzzles="SELECT $(fields rules board status solution) FROM $(lines_of puzzles.txt)"

ulimit -S -s 128
gives 'each has its status and its solution, within 128 KB of stack' "$count|$count|$count|$count" "SELECT count(*),
    sum(sudoku_status(board, rules) = status), sum(sudoku_solved(solution, board, rules)),
    sum(CASE status WHEN 'proper' THEN sudoku_solve(board, rules) = solution
      ELSE solution IN (SELECT s.solution FROM sudoku_solutions(board, rules) AS s) END) FROM ($puzzles);"
gives 'the general search agrees on the hardest classic puzzles' '375|375' "SELECT count(*), sum(sudoku_solve(board) =
  (SELECT group_concat(s.solution) FROM sudoku_solutions(board) AS s)) FROM sudoku_each(readfile('$CORPUS/forum-hardest-375.txt'));"
gives 'killers with givens get the same answers after one another as alone' \
  "$(printf '%s\n' ambiguous proper proper ambiguous proper ambiguous ambiguous proper '' '' ambiguous ambiguous)" \
  ".read '$SHARED_DIR/killers.sql'"

done_testing
