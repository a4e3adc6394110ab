#!/usr/bin/env bash
# sudoku_rating with a ceiling, sudoku_explain and sudoku_candidates.
. tests/lib.sh

# The puzzle of tests/core/techniques.h for a technique.
needing() { tr -d ' \n' <"$ROOT/tests/core/techniques.h" | grep -o "\"${1// /}\",\"[^\"]*" | cut -d '"' -f 4; }
chain=$(needing 'mixed chain') plus=$(needing 'plus house')

gives 'the ceiling is taken to the nearest tenth' '1.0 2.5 2.6 2.6 2.6 2.6' "SELECT group_concat(sudoku_rating('$PUZZLE', column1), ' ')
  FROM (VALUES (1), (2.54), (2.56), ('4'), (12), (9e999));"
gives 'above 4.0 too' '1|4.0|6.8|1' "SELECT sudoku_rating('$chain') = sudoku_rating('$chain', 12), sudoku_rating('$chain', 4), sudoku_rating('$chain', 6.8),
  sudoku_rating('$chain', 12) = (SELECT max(rating) FROM sudoku_explain('$chain'));"
gives '0.0 when full, and NULL without one solution' '0.0|NULL|NULL|NULL|NULL|NULL' "SELECT sudoku_rating('$SOLUTION', 12),
  quote(sudoku_rating('$EMPTY', 12)), quote(sudoku_rating('$CLASH', 1)), quote(sudoku_rating('3${PUZZLE:1}', 1)),
  quote(sudoku_rating(NULL, 12)), quote(sudoku_rating('53', NULL));"
raises 'a malformed board raises' 'sudoku_rating: expected 81 cells, found 2' "SELECT sudoku_rating('53', 12);"
for ceiling in 0.99 -1 "'high'" "''" "x'35'"; do
  raises "the ceiling $ceiling is refused" 'sudoku_rating: the ceiling must be a number of at least 1' "SELECT sudoku_rating('$PUZZLE', $ceiling);"
done
gives 'without a ceiling it is the whole scale, and so are the steps' '7.1|7.1 mixed chain|1' "SELECT sudoku_rating('$chain'),
  (SELECT max(rating) || ' ' || technique FROM sudoku_steps('$chain')),
  (SELECT group_concat(row || col || digit) FROM sudoku_steps('$chain')) = (SELECT group_concat(row || col || digit) FROM sudoku_explain('$chain'));"

many() { for _ in $(seq "$1"); do echo "$2"; done | paste -sd '\n' | sed '$!s/$/ UNION ALL/'; }
gives 'below 9.5, any number of ratings and explanations fit in 4 MB' $'4000000\n10|1' 'PRAGMA hard_heap_limit = 4000000;' \
  "SELECT count(*), min(r) = max(r) FROM ($(many 5 "SELECT sudoku_rating('$plus', 12) AS r UNION ALL SELECT max(rating) FROM sudoku_explain('$plus')"));"
raises 'with too little memory, a rating is an error' 'out of memory' 'PRAGMA hard_heap_limit = 900000;' "SELECT sudoku_rating('$plus', 12);"

gives 'the columns of a step that fills' '1|last cell|1.0|1|1|9|[]|[[1,1,9]]|-|The last blank in box 1 is r1c1, so it is 9.' \
  '.nullvalue -' "SELECT * FROM sudoku_explain('.${SOLUTION:1}');"
gives 'the rows solve the puzzle' '55|55' "SELECT count(digit), sum(substr('$SOLUTION', 9 * row + col - 9, 1) = '' || digit) FROM sudoku_explain('$PUZZLE');"
gives 'a step fills or removes, and its JSON is valid' '1|0' "SELECT count(chain) > 1, sum(NOT ((digit IS NULL) = (json_array_length(removes) > 0)
    AND json_array_length(pattern) > 0 AND json_valid(coalesce(chain, '[]')))) FROM sudoku_explain('$plus');"
gives 'a chain shows which nodes rest on a pattern' 1 "SELECT count(*) > 0 FROM sudoku_explain('$plus'), json_each(chain)
  WHERE json_extract(value, '$.by') NOT IN ('assumption', 'cell', 'row', 'column', 'box') AND json_array_length(value, '$.from') > 0;"
for value in "'$SOLUTION'" "'$EMPTY'" "'$CLASH'" "'3${PUZZLE:1}'" "'53'" NULL; do
  gives "no explanation for ${value:0:9}" 0 "SELECT count(*) FROM sudoku_explain($value);"
done

gives 'the candidates are those that plain SQL finds, in order, despite a conflict' '1|1' "
  WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n LIMIT 81),
    cells AS (SELECT i / 9 + 1 AS r, i % 9 + 1 AS c, i / 27 * 3 + i % 9 / 3 AS b, 0 + substr('$CLASH', i + 1, 1) AS d FROM n)
  SELECT count(*) > 100, group_concat(r || c || i) = (SELECT group_concat(row || col || digit) FROM sudoku_candidates('$CLASH'))
  FROM (SELECT r, c, i FROM cells AS a, n WHERE d = 0 AND i BETWEEN 1 AND 9
    AND NOT EXISTS (SELECT 1 FROM cells WHERE d = i AND (r = a.r OR c = a.c OR b = a.b)) ORDER BY r, c, i);"
gives 'all, none, and none for what is no board' '729|0|0|0' "SELECT (SELECT count(*) FROM sudoku_candidates('$EMPTY')),
  (SELECT count(*) FROM sudoku_candidates('$SOLUTION')), (SELECT count(*) FROM sudoku_candidates('53')), count(*) FROM sudoku_candidates(NULL);"

done_testing
