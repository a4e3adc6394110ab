#!/usr/bin/env bash
# sudoku_hint and sudoku_moves. A line of hints.txt has a technique, a generated puzzle, a board from a
# game on it, any marks, and the first move of that technique there, with a hash of all the moves.
. tests/lib.sh

cut -d '|' -f 1-4 "$ROOT/tests/sql/hints.txt" >wanted.txt
table=('CREATE TABLE wanted(name TEXT, puzzle TEXT, board TEXT, marks TEXT);' '.import wanted.txt wanted')
succeeds 'the moves are listed' sql "${table[@]}" "SELECT name, puzzle, board, marks, (SELECT printf('%s|%s|%s|%s|%s|%s|%s|%s|%s|%s',
    row, col, digit, removes, pattern, chain, units, nudge, replace(message, char(10), ' / '),
    (SELECT hex(substr(sha3(group_concat(technique || removes || pattern || message || marks_after)), 1, 4)) FROM sudoku_moves(puzzle, board, marks)))
  FROM sudoku_moves(puzzle, board, marks) WHERE technique = name) FROM wanted;"
[[ ${REWRITE:-} ]] && echo "$OUT" >"$ROOT/tests/sql/hints.txt"
while IFS= read -r want; do
  IFS= read -r got <&3
  is "${want%%|*}" "$got" "$want"
done <"$ROOT/tests/sql/hints.txt" 3<<<"$OUT"

gives 'the marks after a row, passed in again, lead to the rest of its hint' '1|0' "${table[@]}" "
  SELECT count(*) > 30, sum((SELECT max(step) FROM sudoku_hint(puzzle, board, h.marks_after)) IS NULL
    OR EXISTS (SELECT * FROM sudoku_hint(puzzle, board, h.marks_after) AS next, json_each(next.removes) AS a, json_each(h.removes) AS b
      WHERE next.kind <> 'step' OR a.value = b.value))
  FROM wanted CROSS JOIN sudoku_hint(puzzle, board, marks) AS h WHERE h.digit IS NULL;"

gives 'a long hint keeps only the steps that its digit needs' 'ALS-XZ,ALS-XZ,Sue de Coq,AIC,AIC,naked single' "SELECT group_concat(technique) FROM sudoku_hint(
  '.....95.1.3....6..8..1...4.....5......28.7...9....31...913..2.64.......7..7......',
  '....8953113.7..6.88..13.74.....5.8....28.7...9...631..5913742864.......7..7......');"

# both_give NAME WANT ARGUMENTS: the same rows from both tables, as for all that is no step.
both_give() {
  local table
  for table in hint moves; do
    gives "sudoku_$table: $1" "$2" "SELECT step, kind, technique, row, col, digit, removes, units, nudge, message FROM sudoku_$table($3);"
  done
}

# marks_with CELL=GROUP...: words, with . for the other cells; or with $others for those that are blank.
marks_with() {
  local groups cell
  read -ra groups <<<"$(sed -E "s/[1-9]/x /g; s/\\./${others:-.} /g; s/x/./g" <<<"$PUZZLE")"
  for cell; do groups[(${cell:1:1} - 1) * 9 + ${cell:3:1} - 1]=${cell:5}; done
  echo "${groups[*]}"
}

both_give 'a full board is solved' '1|solved|||||[]|[]|There is nothing left to do.|The puzzle is solved.' "'$PUZZLE', '$SOLUTION'"
both_give 'wrong digits come first, also over a clue, and then missing marks' \
  '1|wrong digit||1|1|3|[]|[["box",1]]|Check your digits in box 1.|The 3 in r1c1 is wrong.
2|wrong digit||9|4|2|[]|[["box",8]]|Check your digits in box 8.|The 2 in r9c4 is wrong.
3|missing mark||1|5||[]|[["box",2]]|Check your marks in box 2.|The marks of r1c5 leave out its answer.' \
  "'$PUZZLE', '$(board_with r1c1=3 r9c4=2)', '$(others=123456789 marks_with r1c5=16)'"
error() { both_give "$1" "1|error|||||[]|[]||$1" "$2"; }
error 'the puzzle: expected 81 cells, found 3' "'123', '$PUZZLE'"
error 'the board: expected 81 cells, found 80' "'$PUZZLE', '${PUZZLE:1}'"
error 'the puzzle: 4 at r2c9 repeats in column 9 (also r9c9)' "'$CLASH', '$CLASH'"
error 'the puzzle: it has no solution' "'$(board_with_cells "$PUZZLE" r1c1=3)', '$EMPTY'"
error 'the puzzle: it has more than one solution' "'$EMPTY', '$PUZZLE'"
both_give 'a NULL puzzle gives no rows' '' "NULL, '$PUZZLE'"
both_give 'a NULL board gives no rows' '' "'$PUZZLE', NULL"

refuses() { error "the marks: $1" "'$PUZZLE', '$PUZZLE', $2"; }
refuses 'a number, not text' 5
refuses 'the value is over the limit of 65536 bytes' "printf('%.70000c', ' ')"
refuses 'expected a group of digits for each of 81 cells, found 3' "'1 2 3'"
refuses 'expected a group of digits for each of 81 cells, found 82' "'$(marks_with) 1'"
refuses 'the group of r1c2, at line 1, character 4, is not different digits from 1 to 9' "'$(marks_with r1c2=5x)'"
refuses 'the group of r1c2, at line 1, character 4, is not different digits from 1 to 9' "'$(marks_with r1c2=55)'"
refuses 'the group of r1c2, at line 1, character 6, is not different digits from 1 to 9' "'$(marks_with r1c2=260)'"
refuses 'the group of r1c1, at line 1, character 1, is not different digits from 1 to 9' "printf('2%.728c', '.')"
refuses 'a bracket or a quote is not closed' "'[$(marks_with)'"

# The player has 9 alone in r1c1, and 3 and 5 in r1c2. The 2 is ruled out by a peer, and r2c3 is a clue.
words=$(others=123456789 marks_with r1c1=9 r1c2=235 r2c3=12)
read -ra groups <<<"$words"
printed=$(printf '| %-4s %-4s %-4s | %-4s %-4s %-4s | %-4s %-4s %-4s |\n' "${groups[@]}" | sed '1i .------.------.
4i :------+------:
7i :------+------:')
strings=$(printf '"%s",' "${groups[@]}" | tr -d .)
arrays=$(printf '[%s],' "${groups[@]}" | tr -d . | sed -E 's/[0-9]/&, /g; s/, ]/]/g')
by_rows=$(printf '[%s,%s,%s,%s,%s,%s,%s,%s,%s],\n' "${groups[@]}" | tr . 0)
nines=$(for group in "${groups[@]}"; do tr -c "$group\n" . <<<123456789; done | tr -d '\n')
reads() {
  gives "marks may be $1" '9|35|' "SELECT json_extract(marks_after, '\$[0]'), json_extract(marks_after, '\$[1]'),
    json_extract(marks_after, '\$[11]') FROM sudoku_moves('$PUZZLE', '$EMPTY', '$2') WHERE row > 3 AND col > 2 LIMIT 1;"
}
reads 'words' "$words"
reads 'words with 0 for none' "${words//./0}"
reads 'rows with - for none, and CRLF' "$(xargs -n 9 <<<"${words//./-}" | sed 's/$/\r/')"
reads 'a printed grid' "$printed"
reads 'fields, with empty ones' "$(tr ' ' , <<<"${words//./}")"
reads 'fields with spaces inside' "$(tr ' ' ';' <<<"${words//./}" | sed 's/235/2 3 5/')"
reads 'fields between bars' "$(printf '|%s|%s|%s|%s|%s|%s|%s|%s|%s|\n' "${groups[@]}" | tr -d .)"
reads 'words with commas inside' "${words/235/2,3,5}"
reads 'rows of fields with trailing commas' "$(printf '%s,%s,%s,%s,%s,%s,%s,%s,%s,\n' "${groups[@]}" | tr -d .)"
reads 'one line of fields with a trailing comma' "$(tr ' ' , <<<"${words//./}"),"
reads 'JSON with a trailing comma' "[$strings]"
reads "Python's sets" "[$(tr '[]' '{}' <<<"$arrays" | sed 's/{}/set()/g')]"
reads "Python's None" "[$(tr ' ' , <<<"${words//./None}")]"
reads 'floats' "$(sed -E 's/\./nan/g; s/[0-9]+/&.0/g' <<<"${words/123456789/1234569}")"
reads 'JSON strings' "[${strings%,}]"
reads 'JSON arrays' "[${arrays%,}]"
reads 'JSON arrays by rows' "[$(sed -E 's/((\[[^]]*\],){8}\[[^]]*\]),/[\1],/g' <<<"$arrays" | sed 's/,$//')]"
reads 'JSON numbers by rows' "[${by_rows%,}]"
reads 'JSON with nulls' "[$(tr ' ' , <<<"${words//./null}")]"
reads '729 characters' "$nines"
reads '729 characters with zeros, in lines' "$(fold -w 81 <<<"${nines//./0}")"

all="SELECT group_concat(technique || removes || message || marks_after) FROM sudoku_moves"
gives 'NULL marks, empty marks, and a board with or without the clues are all the same' 1 "SELECT count(DISTINCT x) FROM (SELECT NULL AS x
  UNION ALL $all('$PUZZLE', '$PUZZLE') UNION ALL $all('$PUZZLE', '$EMPTY') UNION ALL $all('$PUZZLE', '$EMPTY', NULL)
  UNION ALL $all('$PUZZLE', '$EMPTY', '') UNION ALL $all('$PUZZLE', '$EMPTY', '$(marks_with r1c1=2)')
  UNION ALL $all('$PUZZLE', '$EMPTY', '[]') UNION ALL $all('$PUZZLE', '$EMPTY', ' { } ') UNION ALL $all('$PUZZLE', '$EMPTY', 'null'));"

# Each digit that has two places in a box is marked there, and nothing else is.
snyder="(WITH RECURSIVE cells(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM cells LIMIT 81),
  places AS (SELECT *, count(*) OVER (PARTITION BY (row - 1) / 3, (col - 1) / 3, digit) AS n FROM sudoku_candidates(board))
  SELECT json_group_array((SELECT group_concat(digit, '') FROM places WHERE n = 2 AND 9 * row + col - 10 = i)) FROM cells)"
hint() { echo "(SELECT group_concat(kind || message || marks_after) FROM sudoku_hint(puzzle, board, $1))"; }
gives "a few marks are notes, and get the hint for none" '1|0' "${table[@]}" "SELECT count(*) > 30, sum($(hint notes) <> $(hint NULL))
  FROM (SELECT *, $snyder AS notes FROM wanted);"
gives 'a cell whose marks its peers all rule out has none that are missing' step \
  "SELECT DISTINCT kind FROM sudoku_hint('$PUZZLE', '$PUZZLE', '$(others=123456789 marks_with r1c1=2)');"
without_9=$(others=123456789 marks_with r1c{1,2,3}=12345678 r2c{1,2}=12345678)
gives 'so are marks that give a digit no place in a box' step "SELECT DISTINCT kind FROM sudoku_moves('$PUZZLE', '$PUZZLE', '$without_9');"

gives 'of two equal finds, a hint takes the one that opens a single' '0|1' "${table[@]}" "
  WITH moves AS (SELECT wanted.rowid AS id, h.removes = m.removes AS is_taken, m.step,
      (SELECT digit NOT NULL FROM sudoku_moves(puzzle, board, m.marks_after) LIMIT 1) AS opens
    FROM wanted CROSS JOIN sudoku_hint(puzzle, board, marks) AS h CROSS JOIN sudoku_moves(puzzle, board, marks) AS m
    WHERE h.step = 1 AND h.digit IS NULL AND m.technique = h.technique
      AND h.technique = (SELECT technique FROM sudoku_moves(puzzle, board, marks) LIMIT 1))
  SELECT sum(has AND NOT takes), max(takes AND NOT first) FROM (
    SELECT max(opens) AS has, max(opens AND is_taken) AS takes, max(opens AND step = 1) AS first FROM moves GROUP BY id);"

done_testing
