#!/usr/bin/env bash
# The other questions, and the conversions.
. tests/lib.sh

values="(VALUES ('$PUZZLE'), ('$SOLUTION'), ('$CLASH'), ('1${SOLUTION:1}'), ('53'), (53), (NULL))"
# answers NAME EXPRESSION WANT: for v in a puzzle, a solution, a clash, a full board with a clash,
# a short text, a number and NULL.
answers() {
  gives "$1" "$3" "SELECT group_concat(quote($2), ' ') FROM (SELECT column1 AS v FROM $values);"
}

answers sudoku_wellformed 'sudoku_wellformed(v)' '1 1 1 1 0 0 NULL'
answers sudoku_solved 'sudoku_solved(v)' '0 1 0 0 0 0 NULL'
answers 'sudoku_solved, by board' "sudoku_solved(v, '$PUZZLE')" '0 1 0 0 0 0 NULL'
answers 'sudoku_solved, by puzzle' "sudoku_solved('$SOLUTION', v)" '1 1 0 0 0 0 NULL'
answers 'sudoku_solved with a NULL puzzle' 'sudoku_solved(v, NULL)' 'NULL NULL NULL NULL NULL NULL NULL'
answers sudoku_status 'sudoku_status(v)' "'proper' 'solved' 'conflicting' 'conflicting' 'malformed' 'malformed' NULL"
gives 'sudoku_status counts solutions' 'ambiguous|unsolvable|proper' \
  "SELECT sudoku_status('$EMPTY'), sudoku_status('3${PUZZLE:1}'), sudoku_status('.${SOLUTION:1}');"
answers 'sudoku_error is the first message' \
  'sudoku_error(v) IS (SELECT message FROM sudoku_conflicts(v) LIMIT 1)' '1 1 1 1 1 1 1'
gives 'a solution must keep the first clue and the last, in any form' '0|0|1' \
  "SELECT sudoku_solved('$SOLUTION', '$(board_with r1c1=1)'), sudoku_solved('$SOLUTION', '$(board_with r9c9=1)'),
     sudoku_solved(sudoku_pretty('$SOLUTION'), '${PUZZLE//./0} ');"
gives 'a solution with separators to spare still reads' '1|1' \
  "SELECT sudoku_solved('$SOLUTION,'), sudoku_solved('$(printf %s "$SOLUTION" | sed 's/./&,/g')');"

gives 'an invalid board converts' "$CLASH|27|$CLASH" \
  "SELECT sudoku_normalize('${CLASH//./0}'), sudoku_clues('$CLASH'), sudoku_normalize(sudoku_pretty('$CLASH'));"
gives 'clues count from 0 to 81' '0|81' "SELECT sudoku_clues('${EMPTY//./0}'), sudoku_clues('$SOLUTION');"
gives '81 characters are a board even if they look like a float' "5${EMPTY:1}" \
  "SELECT sudoku_normalize(printf(' 5.%.79c', '0'));"
for function in sudoku_normalize sudoku_pretty sudoku_clues sudoku_canonical; do
  gives "$function(NULL) is NULL" NULL "SELECT quote($function(NULL));"
  raises "$function raises on a malformed value" "$function: unexpected '%' at line 1, character 2" \
    "SELECT $function('5%s');"
done

gives 'sudoku_canonical takes any form' "${EMPTY:1}1|$EMPTY" \
  "SELECT sudoku_canonical(sudoku_pretty('$(board_with r4c2=7)')), sudoku_canonical('${EMPTY//./0}');"
raises 'and raises on a conflict' 'sudoku_canonical: 4 at r2c9 repeats in column 9 (also r9c9)' \
  "SELECT sudoku_canonical('$CLASH');"

# Seeded bytes: the sample board in several forms, with one byte put in at each place in turn.
gives 'the three checks agree on damaged values' '4000|3' "
WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n LIMIT 2000),
  forms(text) AS (VALUES ('$PUZZLE'), (sudoku_pretty('$PUZZLE'))),
  damaged(v) AS (SELECT CAST(substr(text, 1, i % 83) || char(i * 7 % 131) || substr(text, i % 83 + 1 + i % 2) AS BLOB) FROM n, forms)
SELECT sum(sudoku_valid(v) = (sudoku_error(v) IS NULL) AND sudoku_valid(v) = NOT EXISTS (SELECT 1 FROM sudoku_conflicts(v))),
  count(DISTINCT sudoku_valid(v) + sudoku_wellformed(v)) FROM damaged;"

done_testing
