#!/usr/bin/env bash
# Every table in many query plans, against an ordinary table of the right rows.
. tests/lib.sh

DB=plans.db

# use_boards ONE TWO OTHER: boards that give rows. TWO and OTHER differ only near the end, so their
# forms with zeros are the same REAL.
use_boards() {
  one=$1 two=$2 zeros_a=${2//./0} zeros_b=${3//./0}
  bare_sql "DROP TABLE IF EXISTS boards; CREATE TABLE boards(id INTEGER PRIMARY KEY, board TEXT);
  INSERT INTO boards(board) VALUES ('$PUZZLE'), ('$two'), (NULL), ('$one'), ('$one'), ('${PUZZLE:1}'),
    ('$zeros_a'), ('$zeros_b'), ('${PUZZLE:2}'), ('$(board_with r1c1=2 r1c2=2 r5c1=2 r9c4=7 r9c9=7)');"
}

# In a query, <c=ARG> is the table under the name c, and [c=ARG] is the condition that an ordinary
# table needs instead of an argument. Each query runs with every filter in place of FILTER.
agrees() {
  local query ours truth i=0
  query=$(for filter in "${filters[@]}"; do
    echo "SELECT $((i++)), * FROM (${2//FILTER/($filter)});"
  done)
  ours=$(sed -E "s/<(.)=([^>]*)>/$table(${call/@/\\2}) \\1/g; s/\[.=[^]]*\]/1/g" <<<"$query")
  truth=$(sed -E "s/<(.)=[^>]*>/truth \\1/g; s/\[(.)=([^]]*)\]/\\1.$input = \\2/g; s/$table/truth/g" <<<"$query")
  truth=$(bare_sql "$truth" | sort)
  is "$table by $input: $1" "$(sql "$ours" 2>&1 | sort)" "${truth:-no rows: the test proves nothing}"
}

# try_plans TABLE KEY NULLABLE FIRST SECOND
#
# KEY is a column that tells the rows of one call apart, and NULLABLE one that can be NULL. FIRST and
# SECOND are conditions that some rows meet. The rows in `truth` come from plain calls, for the boards
# that meet $where. For a second argument, $call has @ for the one that varies, $input names its
# column, and $rest equates the other. $order has the columns by which the rows ascend, if not KEY. $spare
# has an optional argument that $call leaves out.
try_plans() {
  local table=$1 key=$2 nullable=c.$3 first=$4 second=$5 c
  local order=${order:-c.$key} input=${input:-sudoku_input} call=${call:-@} rest=${rest:-1}
  tried+=("$table")
  c=$(sql "SELECT 'c.' || name FROM pragma_table_xinfo('$table') WHERE name NOT GLOB 'sudoku_[ak]*';" | tr -d '\r' | paste -sd , -)
  sql "DROP TABLE IF EXISTS p; CREATE TABLE p(id INTEGER PRIMARY KEY, board TEXT);
    CREATE INDEX p_board ON p(board); INSERT INTO p SELECT * FROM boards WHERE ${where:-1};
    DROP TABLE IF EXISTS truth;
    CREATE TABLE truth AS SELECT $c FROM (SELECT DISTINCT board FROM p) AS p CROSS JOIN $table(${call/@/p.board}) c;"
  local filters=(
    1
    "$first OR $second"
    "$first OR $second OR $nullable IS NULL"
    "($first) IN (1, 2) AND ($second OR $nullable IS NOT NULL)"
    "$nullable IS NULL OR c.$key > 2"
    "c.$input IN ('$zeros_a', '$zeros_b')"
    "c.$input = '$one  ' COLLATE RTRIM"
  )
  # An older SQLite does not tell that a call has an optional argument. For these it then finds no plan, and says so.
  [[ $table == sudoku_audit && $(bare_sql "SELECT sqlite_version() >= '3.40';") == 0* ]] ||
    filters+=("c.$input = '$one' OR c.$input = '$two'" "(c.$input = '$one' AND $first) OR (c.$input = '$one' AND $second)")

  agrees 'a constant argument' "SELECT $c FROM <c='$one'> WHERE [c='$one'] AND FILTER"
  agrees 'a join' "SELECT id, $c FROM p, <c=p.board> WHERE [c=p.board] AND FILTER"
  agrees 'a join, table first' "SELECT id, $c FROM <c=p.board>, p WHERE [c=p.board] AND FILTER"
  agrees 'a CROSS JOIN' "SELECT id, $c FROM p CROSS JOIN <c=p.board> WHERE [c=p.board] AND FILTER"
  agrees 'a join on the hidden column' \
    "SELECT id, $c FROM p JOIN $table c ON c.$input = p.board AND $rest WHERE FILTER"
  agrees 'a LEFT JOIN, filtered after' "SELECT id, $c FROM p LEFT JOIN <c=p.board> ON [c=p.board] WHERE FILTER"
  agrees 'a LEFT JOIN, filtered within' "SELECT id, $c FROM p LEFT JOIN <c=p.board> ON [c=p.board] AND FILTER"
  agrees 'an OR across both tables' \
    "SELECT id, $c FROM p, <c=p.board> WHERE [c=p.board] AND (id = 2 OR FILTER)"
  agrees 'a scalar subquery' "SELECT id, (SELECT count(*) FROM <c=p.board> WHERE [c=p.board] AND FILTER) FROM p"
  agrees 'EXISTS' "SELECT id FROM p WHERE EXISTS (SELECT 1 FROM <c=p.board> WHERE [c=p.board] AND FILTER)"
  agrees 'IN a subquery' "SELECT id FROM p WHERE 1 IN (SELECT $first FROM <c=p.board> WHERE [c=p.board] AND FILTER)"
  agrees 'arguments from a subquery' \
    "SELECT $c FROM $table c WHERE $rest AND $input IN (SELECT board FROM p) AND FILTER"
  agrees 'arguments from a list of all-digit boards' \
    "SELECT $c FROM $table c WHERE $rest AND $input IN ('$zeros_a', '$zeros_b') AND FILTER"
  agrees 'arguments from OR terms' "SELECT $c FROM $table c
    WHERE ($rest AND $input = '$one' AND $first) OR ($rest AND $input = '$one' AND $second)
      OR ($rest AND $input = '$zeros_a' AND $first) OR ($rest AND $input = '$zeros_b' AND $first)
      OR ($rest AND $input = '$two' AND $first) OR ($rest AND $input = '$two' AND $nullable IS NULL)"
  agrees 'two uses in one query' "SELECT id, $c, d.$key FROM p, <c=p.board>, <d='$one'>
    WHERE [c=p.board] AND [d='$one'] AND c.$key = d.$key AND FILTER"
  agrees 'one use fed by another' "SELECT id, $c, d.$key FROM p, <c=p.board>, <d=c.$input>
    WHERE [c=p.board] AND [d=c.$input] AND FILTER"
  agrees 'DISTINCT' "SELECT DISTINCT c.$key FROM p, <c=p.board> WHERE [c=p.board] AND FILTER"
  agrees 'ORDER BY and LIMIT' \
    "SELECT id, $c FROM p, <c=p.board> WHERE [c=p.board] AND FILTER ORDER BY c.$key DESC, id, 2, 3 LIMIT 3 OFFSET 1"
  local from
  for from in "<c='$one'> WHERE [c='$one']" "p, <c=p.board> WHERE [c=p.board]" "p, <c=p.board> WHERE [c=p.board] AND id = 2" \
    "$table c WHERE $rest AND $input IN ('$one', '$two')" \
    "$table c WHERE (($rest AND $input = '$one' AND $first) OR ($rest AND $input = '$two' AND $second))"; do
    agrees "in order, from ${from:0:28}" "SELECT group_concat(o) FROM (SELECT ${order//,/ ||} AS o FROM $from ORDER BY $order LIMIT 99)"
  done

  gives "$table by $input: an argument with its own collation is still the argument" 1 \
    "SELECT count(*) > 0 FROM $table(${call/@/\'$one\' COLLATE NOCASE});"
  [[ $input =~ sudoku_(seed|table) ]] || raises "$table by $input: a number that equals the argument does not take its place" "$input is given twice" \
    'CREATE TEMP TABLE t(value TEXT, number NUMERIC);' "INSERT INTO t VALUES ('$zeros_a', '$zeros_a');" \
    "SELECT $key FROM t, $table(${call/@/value}) WHERE $input = number;"
  for from in "$table c" "$table() c" "$table c WHERE $rest AND $input > '1'" \
    "p, $table c WHERE $rest AND ($first OR $input = p.board)"; do
    [[ $table == sudoku_audit ]] && break # it needs none
    raises "FROM ${from:0:60} lacks an argument" "$table: missing argument" "SELECT * FROM $from;"
  done
  raises "$table takes no further argument" 'too many arguments' "SELECT * FROM $table(${call/@/1}${spare:-}, 1);"
}

tried=()
use_boards "$(board_with_cells "$PUZZLE" r1c1=2)" "$CLASH" "${PUZZLE%.}5"
spare=', 9' try_plans sudoku_conflicts message digit 'c.row IN (1, 2)' 'c.col = 1'

gives 'the rows of sudoku_conflicts are those that plain SQL finds' '1|0|0' "
WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n LIMIT 81),
  kinds(kind) AS (VALUES ('row'), ('column'), ('box')),
  cells AS (
    SELECT DISTINCT board, kind, 0 + substr(board, i + 1, 1) AS digit, i / 9 + 1 AS row, i % 9 + 1 AS col,
      1 + CASE kind WHEN 'row' THEN i / 9 WHEN 'column' THEN i % 9 ELSE i / 27 * 3 + i % 9 / 3 END AS unit
    FROM p, n, kinds WHERE length(board) = 81 AND digit > 0),
  found AS (
    SELECT kind, unit, digit, a.row, a.col,
      printf('%d at r%dc%d repeats in %s %d (also %s)', digit, a.row, a.col, kind, unit,
        group_concat(printf('r%dc%d', b.row, b.col), ', ')), board, ''
    FROM cells a JOIN cells b USING (board, kind, unit, digit) WHERE (a.row, a.col) <> (b.row, b.col)
    GROUP BY board, kind, unit, a.row, a.col
    UNION ALL
    SELECT 'malformed', NULL, NULL, NULL, NULL, 'expected 81 cells, found ' || length(board), board, ''
    FROM p WHERE length(board) < 81)
SELECT count(*) > 0, (SELECT count(*) FROM (SELECT * FROM found EXCEPT SELECT * FROM truth)),
  (SELECT count(*) FROM (SELECT * FROM truth EXCEPT SELECT * FROM found)) FROM found;"

spare=', 9' try_plans sudoku_each line solution 'c.line = 1' "c.board GLOB '2*'"
gives 'sudoku_each keeps the same board twice on a line, under OR' 3 "SELECT count(*) FROM sudoku_each
  WHERE (sudoku_input = '$PUZZLE $PUZZLE' AND line = 1) OR (sudoku_input = '$PUZZLE' AND line < 2);"

for join in JOIN 'LEFT JOIN'; do
  capture sql "EXPLAIN QUERY PLAN SELECT * FROM sudoku_each(?) $join boards USING (board);"
  contains "sudoku_each $join a table without an index is not quadratic" "$OUT" 'AUTOMATIC'
done

spare=', 9' order='c.row, c.col' try_plans sudoku_repairs repaired digit 'c.row IN (1, 9)' 'c.digit = 8'
other="'$(board_with_cells "$PUZZLE" r1c2=5 r5c5=8)'"
where='sudoku_wellformed(board) IS NOT 0' spare=', 9' call="@, $other" rest="sudoku_other = $other" \
  order='c.row, c.col' try_plans sudoku_diff col digit 'c.row = 1' 'c.col > 1'
where='sudoku_wellformed(board) IS NOT 0' spare=', 9' call="$other, @" rest="sudoku_input = $other" input=sudoku_other \
  try_plans sudoku_diff col digit 'c.row = 1' 'c.col > 1'
use_boards "...${SOLUTION:3}" "${SOLUTION:0:78}..." "${SOLUTION:0:79}.."
where="board IS NOT '$PUZZLE'" try_plans sudoku_steps step technique 'c.step = 1' 'c.digit > 4'
where="board IS NOT '$PUZZLE'" try_plans sudoku_explain step chain 'c.step = 1' 'c.digit > 4'
where="board IS NOT '$PUZZLE' AND id < 10" order='c.row, c.col, c.digit' spare=', 9' try_plans sudoku_candidates col digit 'c.col = 1' 'c.digit > 4'

gives 'sudoku_candidates keeps each digit of a cell, under OR' 2 "SELECT count(*) FROM sudoku_candidates
  WHERE (sudoku_input = '$EMPTY' AND row + col + digit = 3)
    OR (sudoku_input = '$EMPTY' AND row + col = 2 AND digit = 2) OR (sudoku_input = '$SOLUTION' AND row = 1);"

rules="'9x9 diagonal'"
call="@, $rules" rest="sudoku_rules = $rules" try_plans sudoku_conflicts message digit 'c.row < 4' 'c.col = 1'
use_boards "${SOLUTION//[12]/.}" "${SOLUTION//[78]/.}" "${SOLUTION//[79]/.}"
where="board IS NOT '$PUZZLE'" spare=', 9' try_plans sudoku_solutions solution solution "c.solution < '956248173387'" "c.solution > '956248173387'"
gives 'the same board under two rules keeps both sets of rows' '864|864' "SELECT count(*), (SELECT count(*) FROM sudoku_solutions
    WHERE (sudoku_input = '${EMPTY:0:16}' AND sudoku_rules = '4' AND solution > '') OR (sudoku_input = '${EMPTY:0:16}' AND sudoku_rules = '4 boxes=none'))
  FROM sudoku_solutions('${EMPTY:0:16}') WHERE sudoku_rules IN ('4', '4 boxes=none');"

use_boards "$(board_with r1c1=1 r1c2=2 r1c3=3)" "$(board_with r1c1=2 r9c8=8 r9c9=7)" "$(board_with r1c1=2 r9c8=8 r9c9=6)"
for table in sudoku_hint sudoku_moves; do
  call="'$PUZZLE', @" rest="sudoku_input = '$PUZZLE'" input=sudoku_board spare=", ''" where="board IS NOT '$PUZZLE'" \
    try_plans "$table" step digit 'c.step = 1' 'c.digit > 1'
done

one=1 two=2 zeros_a=3 zeros_b=4
bare_sql 'UPDATE boards SET board = nullif(id % 5, 0);'
call="3, @, '4'" rest="sudoku_count = 3 AND sudoku_wishes = '4'" input=sudoku_seed \
  try_plans sudoku_puzzles number rating 'c.number = 1' 'c.number > 1'

read -r one two < <(grep -o 'load=[A-Za-z0-9+/]*' "$ROOT/docs/variants.md" | cut -c 6- | paste -sd ' ' -)
use_boards "$one" "$two" "${two:1}"
zeros_a=1e1 zeros_b=10
bare_sql "INSERT INTO boards(board) VALUES ('1e1'), ('10');"
try_plans sudoku_fpuzzles rules problem "c.title = 'Warm'" "c.title IS NOT 'Warm'"

one=first two=second zeros_a=1e1 zeros_b=10
bare_sql "UPDATE boards SET board = CASE id % 5 WHEN 1 THEN 'first' WHEN 2 THEN 'second' WHEN 3 THEN '1e1' WHEN 4 THEN '10' END;" \
  "$(for name in first second 1e1 10; do
    echo "CREATE TABLE \"$name\"(grid TEXT); INSERT INTO \"$name\" VALUES ('$PUZZLE'), ('$CLASH'), ('$name'), ('$PUZZLE');"
  done)"
input=sudoku_table spare=", 'grid', 9" try_plans sudoku_audit key problem 'c.key = 1' "c.status = 'conflicting'"

for query in 'puzzles(?, ?) ORDER BY number' 'hint(?, ?) ORDER BY step' 'moves(?, ?, ?) ORDER BY step' 'explain(?) ORDER BY step' 'steps(?) ORDER BY step' 'each(?) ORDER BY line' 'diff(?, ?) ORDER BY row, col' \
  'repairs(?) ORDER BY row' 'candidates(?) ORDER BY row, col, digit'; do
  is "sudoku_$query needs no sorting, but does if it descends" "$(sql "EXPLAIN QUERY PLAN SELECT * FROM sudoku_$query;" | grep -c B-TREE)$(
    sql "EXPLAIN QUERY PLAN SELECT * FROM sudoku_$query DESC;" | grep -c B-TREE)" 01
done

# SQLite tells of such an argument from 3.40 at the latest. An older one shows it only by reading its column.
late=("CREATE TEMP TABLE k(kind, extra); INSERT INTO k VALUES ('row', '4x4'), ('malformed', '4x4'), ('step', '');")
calls=("sudoku_conflicts('11${EMPTY:0:14}', extra) LEFT JOIN k USING (kind)" "sudoku_conflicts('$CLASH', extra) CROSS JOIN k"
  "sudoku_hint('$PUZZLE', '$PUZZLE', extra) LEFT JOIN k USING (kind)" "sudoku_puzzles(1, 1, extra) CROSS JOIN k")
[[ $(bare_sql "SELECT sqlite_version() >= '3.40';") == 0* ]] || calls+=("sudoku_conflicts('$PUZZLE', extra) CROSS JOIN k")
for from in "${calls[@]}"; do
  raises "an argument from a later table is no silent loss: ${from%%(*} ${from##*) }" 'reorder the join' "${late[@]}" "SELECT count(*) FROM $from;"
done
gives 'with that table first, the call gets it' 2 "${late[@]}" "SELECT count(*) FROM k JOIN sudoku_conflicts('11${EMPTY:0:14}', extra) USING (kind);"
gives 'the column of an argument that is left out can be read' "''|'4'" "SELECT quote(a.sudoku_rules), quote(b.sudoku_rules)
  FROM sudoku_conflicts('1') a, sudoku_conflicts('1', '4') b WHERE b.sudoku_rules = '4';"

gives 'no table is left out' "$(printf '%s\n' "${tried[@]}" | sort -u)" \
  "SELECT name FROM pragma_module_list WHERE name GLOB 'sudoku*' ORDER BY name;"

done_testing
