#!/usr/bin/env bash
# Whole rows of sudoku_explain: one for each technique, and for each rating that a pattern was seen to
# have in 1.5 million generated puzzles. A line of steps.txt has a puzzle, a step, that step's row, and
# a hash of all the puzzle's steps from 4.0 up with their chains, which pins how ties are broken.
. tests/lib.sh

cut -d '|' -f 1,2 "$ROOT/tests/sql/steps.txt" >wanted.txt
table=('CREATE TABLE wanted(board TEXT, at INTEGER);' '.import wanted.txt wanted')
succeeds 'the puzzles are explained' sql "${table[@]}" "SELECT board, at, technique, rating, row, col, digit, removes, pattern, message,
  (SELECT hex(substr(sha3(group_concat(technique || rating || quote(digit) || removes || pattern || quote(chain))), 1, 4))
   FROM sudoku_explain(board) WHERE rating >= 4)
  FROM wanted CROSS JOIN sudoku_explain(board) WHERE step = at;"
[[ ${REWRITE:-} ]] && echo "$OUT" >"$ROOT/tests/sql/steps.txt"
while IFS= read -r want; do
  IFS= read -r got <&3
  is "$(cut -d '|' -f 3,4 <<<"$want")" "$got" "$want"
done <"$ROOT/tests/sql/steps.txt" 3<<<"$OUT"

# A node that is off follows from one that is on, in the cell or unit that it names. One that is on
# follows from rivals that are off. A single chain ends with its assumption's opposite.
node() { echo "json_extract($1.value, '$.$2')"; }
same() { echo "($(node n "candidate[$1]") + ${2:-0}) / ${3:-1} = ($(node p "candidate[$1]") + ${2:-0}) / ${3:-1}"; }
gives 'each link of each chain holds as its JSON gives it' '1|1|0|1|0' "${table[@]}" "
  CREATE TABLE chains AS SELECT e.* FROM (SELECT DISTINCT board FROM wanted), sudoku_explain(board) AS e WHERE chain NOT NULL AND rating < 9;
  SELECT count(*) > 1000, count(DISTINCT $(node n by)) = 4, sum(NOT (p.key < n.key AND $(node p on) <> $(node n on) AND CASE $(node n by)
      WHEN 'cell' THEN $(same 0) AND $(same 1) AND NOT $(same 2)
      WHEN 'row' THEN $(same 0) AND $(same 2) WHEN 'column' THEN $(same 1) AND $(same 2)
      WHEN 'box' THEN $(same 0 2 3) AND $(same 1 2 3) AND $(same 2) ELSE 0 END
      AND ($(node n on) OR json_array_length(n.value, '$.from') = 1))),
    (SELECT count(*) > 10 FROM chains WHERE technique GLOB '* chain'),
    (SELECT sum(json_extract(chain, '\$[0].on') <> (digit IS NULL)) FROM chains WHERE technique GLOB '* chain')
  FROM chains CROSS JOIN json_each(chain) AS n CROSS JOIN json_each(n.value, '$.from') AS f CROSS JOIN json_each(chain) AS p
  WHERE p.key = f.value AND rating < 8.6;"

done_testing
