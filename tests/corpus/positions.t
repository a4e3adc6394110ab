#!/usr/bin/env bash
# Public positions, each with one move that it must yield under its name.
. tests/corpus/lib.sh

paste -sd , "$SHARED_DIR/positions/positions.jsonl" >positions.txt
count=$(wc -l <"$SHARED_DIR/positions/positions.jsonl")
field() { echo "json_extract(value, '$.$1') AS $1"; }
DB=positions.db
ulimit -S -s 128
succeeds 'the moves are listed, within 128 KB of stack' sql "
  CREATE TABLE positions AS SELECT key AS id, $(field technique), $(field puzzle), $(field board), $(field marks),
    $(field removes), $(field fills) FROM json_each('[' || readfile('positions.txt') || ']');
  CREATE TABLE moves AS SELECT p.id, m.*, sudoku_solve(puzzle) AS solution FROM positions AS p, sudoku_moves(puzzle, board, marks) AS m;
  CREATE TABLE removed AS SELECT m.id, technique, value, solution FROM moves AS m, json_each(removes);"

gives 'each has its move' "$count|$count" "SELECT count(*), sum(CASE WHEN fills NOT NULL
  THEN (id, technique, fills) IN (SELECT id, technique, json_array(row, col, digit) FROM moves)
  ELSE NOT EXISTS (SELECT * FROM json_each(removes) AS j WHERE (p.id, p.technique, j.value) NOT IN (SELECT id, technique, value FROM removed))
  END) FROM positions AS p;"
gives 'no move removes a digit of the solution' '1|0' "SELECT count(*) > 10000, sum(json_extract(value, '\$[2]') =
  0 + substr(solution, 9 * json_extract(value, '\$[0]') + json_extract(value, '\$[1]') - 9, 1)) FROM removed;"

done_testing
