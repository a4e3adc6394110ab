#!/usr/bin/env bash
# sudoku_conflicts in many query plans, against an ordinary table of the right rows.
. tests/lib.sh

two=$(board_with r1c1=2 r1c2=2 r5c1=2 r9c4=7 r9c9=7)
zeros_a=${two//./0}
zeros_b=${zeros_a%007}606 # the same REAL as zeros_a

# The right rows come from plain SQL.
DB=plans.db
bare_sql "
CREATE TABLE p(id INTEGER PRIMARY KEY, board TEXT);
INSERT INTO p(board) VALUES ('$PUZZLE'), ('$CLASH'), (NULL), ('$two'), ('$two'), ('${PUZZLE:1}'),
  ('$zeros_a'), ('$zeros_b'), ('${PUZZLE:2}');
CREATE INDEX p_board ON p(board);
CREATE TABLE truth(kind TEXT, unit INT, digit INT, row INT, col INT, message TEXT, sudoku_input TEXT);
WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n LIMIT 81),
  kinds(kind) AS (VALUES ('row'), ('column'), ('box')),
  cells AS (
    SELECT DISTINCT board, kind, 0 + substr(board, i + 1, 1) AS digit, i / 9 + 1 AS row, i % 9 + 1 AS col,
      1 + CASE kind WHEN 'row' THEN i / 9 WHEN 'column' THEN i % 9 ELSE i / 27 * 3 + i % 9 / 3 END AS unit
    FROM p, n, kinds WHERE length(board) = 81 AND digit > 0)
INSERT INTO truth
  SELECT kind, unit, digit, a.row, a.col,
    printf('%d at r%dc%d repeats in %s %d (also %s)', digit, a.row, a.col, kind, unit,
      group_concat(printf('r%dc%d', b.row, b.col), ', ')), board
  FROM cells a JOIN cells b USING (board, kind, unit, digit) WHERE (a.row, a.col) <> (b.row, b.col)
  GROUP BY board, kind, unit, a.row, a.col;
INSERT INTO truth(kind, message, sudoku_input)
  SELECT 'malformed', 'expected 81 cells, found ' || length(board), board FROM p WHERE length(board) < 81;"

filters=(
  1
  "c.kind = 'box' OR c.digit = 2"
  "c.row = 1 OR c.col = 1 OR c.kind = 'malformed'"
  "c.kind IN ('row', 'malformed') AND (c.unit IN (1, 9) OR c.unit IS NULL)"
  'c.digit IS NULL OR c.digit > 2'
  "c.message LIKE '%r1c1%' OR c.message = 'expected 81 cells, found 80'"
  "c.sudoku_input = '$two' OR c.sudoku_input = '$CLASH'"
  "c.sudoku_input IN ('$zeros_a', '$zeros_b')"
  "c.sudoku_input = '$two  ' COLLATE RTRIM"
  "(c.sudoku_input = '$two' AND c.row = 1) OR (c.sudoku_input = '$two' AND c.col = 1)"
)

# In a query, <c=ARG> is the table under the name c, and [c=ARG] is the condition that an ordinary
# table needs instead of an argument. Each query runs with every filter in place of FILTER.
agrees() {
  local query ours truth i=0
  query=$(for filter in "${filters[@]}"; do
    echo "SELECT $((i++)), * FROM (${2//FILTER/($filter)});"
  done)
  ours=$(sed -E 's/<(.)=([^>]*)>/sudoku_conflicts(\2) \1/g; s/\[.=[^]]*\]/1/g' <<<"$query")
  truth=$(sed -E 's/<(.)=[^>]*>/truth \1/g; s/\[(.)=([^]]*)\]/\1.sudoku_input = \2/g;
    s/sudoku_conflicts/truth/g' <<<"$query")
  truth=$(bare_sql "$truth" | sort)
  is "$1" "$(sql "$ours" 2>&1 | sort)" "${truth:-no rows: the test proves nothing}"
}

c='c.kind, c.unit, c.digit, c.row, c.col, c.message, c.sudoku_input'
agrees 'a constant argument' "SELECT $c FROM <c='$two'> WHERE [c='$two'] AND FILTER"
agrees 'a join' "SELECT id, $c FROM p, <c=p.board> WHERE [c=p.board] AND FILTER"
agrees 'a join, table first' "SELECT id, $c FROM <c=p.board>, p WHERE [c=p.board] AND FILTER"
agrees 'a CROSS JOIN' "SELECT id, $c FROM p CROSS JOIN <c=p.board> WHERE [c=p.board] AND FILTER"
agrees 'a join on the hidden column' \
  "SELECT id, $c FROM p JOIN sudoku_conflicts c ON c.sudoku_input = p.board WHERE FILTER"
agrees 'a LEFT JOIN, filtered after' "SELECT id, $c FROM p LEFT JOIN <c=p.board> ON [c=p.board] WHERE FILTER"
agrees 'a LEFT JOIN, filtered within' "SELECT id, $c FROM p LEFT JOIN <c=p.board> ON [c=p.board] AND FILTER"
agrees 'an OR across both tables' \
  "SELECT id, $c FROM p, <c=p.board> WHERE [c=p.board] AND (id = 2 OR FILTER)"
agrees 'a scalar subquery' "SELECT id, (SELECT count(*) FROM <c=p.board> WHERE [c=p.board] AND FILTER) FROM p"
agrees 'EXISTS' "SELECT id FROM p WHERE EXISTS (SELECT 1 FROM <c=p.board> WHERE [c=p.board] AND FILTER)"
agrees 'IN a subquery' "SELECT id FROM p WHERE 2 IN (SELECT digit FROM <c=p.board> WHERE [c=p.board] AND FILTER)"
agrees 'arguments from a subquery' \
  "SELECT $c FROM sudoku_conflicts c WHERE sudoku_input IN (SELECT board FROM p) AND FILTER"
agrees 'arguments from a list of all-digit boards' \
  "SELECT $c FROM sudoku_conflicts c WHERE sudoku_input IN ('$zeros_a', '$zeros_b') AND FILTER"
agrees 'arguments from OR terms' "SELECT $c FROM sudoku_conflicts c
  WHERE (sudoku_input = '$two' AND row = 1) OR (sudoku_input = '$two' AND col = 1)
    OR (sudoku_input = '$zeros_a' AND digit = 2) OR (sudoku_input = '${PUZZLE:1}' AND digit IS NULL)"
agrees 'two uses in one query' "SELECT id, $c, d.message FROM p, <c=p.board>, <d='$two'>
  WHERE [c=p.board] AND [d='$two'] AND c.digit = d.digit AND FILTER"
agrees 'one use fed by another' "SELECT id, $c, d.message FROM p, <c=p.board>, <d=c.sudoku_input>
  WHERE [c=p.board] AND [d=c.sudoku_input] AND FILTER"
agrees 'DISTINCT' "SELECT DISTINCT c.message FROM p, <c=p.board> WHERE [c=p.board] AND FILTER"
agrees 'ORDER BY and LIMIT' \
  "SELECT id, $c FROM p, <c=p.board> WHERE [c=p.board] AND FILTER ORDER BY 7 DESC, id LIMIT 3 OFFSET 1"

gives 'an argument with its own collation is still the argument' 2 \
  "SELECT count(*) FROM sudoku_conflicts('$CLASH' COLLATE NOCASE);"
raises 'a number that equals the argument does not take its place' 'sudoku_input is given twice' \
  'CREATE TEMP TABLE t(board TEXT, number NUMERIC);' "INSERT INTO t VALUES ('$zeros_a', '$zeros_a');" \
  'SELECT kind FROM t, sudoku_conflicts(board) WHERE sudoku_input = number;'
for from in sudoku_conflicts 'sudoku_conflicts()' "sudoku_conflicts WHERE sudoku_input > '1'" \
  "p, sudoku_conflicts WHERE kind = 'box' OR sudoku_input = board"; do
  raises "FROM $from lacks its argument" 'sudoku_conflicts: missing argument' "SELECT * FROM $from;"
done

done_testing
