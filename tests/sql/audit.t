#!/usr/bin/env bash
# sudoku_audit: which columns it finds, what it says of each value, and odd schemas.
. tests/lib.sh

SMALL=1.....1..3.....2 FULL=1423321423414132
SIX=3..........5....1......2...3.6......
found="SELECT group_concat(tbl || '.' || col || ' ' || rules || ' ' || n, ', ') FROM
  (SELECT tbl, col, rules, count(*) AS n FROM sudoku_audit GROUP BY 1, 2, 3);"
problems() { echo "SELECT col, key, status, problem FROM sudoku_audit${1:-} WHERE problem IS NOT NULL;"; }
numbers() { echo "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT $1)"; }
bank="CREATE TABLE bank(id INTEGER PRIMARY KEY, grid TEXT); INSERT INTO bank VALUES (7, '$PUZZLE');"

gives 'each status and its problem' "t|a|1|9x9|$PUZZLE|proper|
t|a|2|9x9|$CLASH|conflicting|4 at r2c9 repeats in column 9 (also r9c9)
t|a|3|9x9|${PUZZLE:1}|malformed|expected 81 cells, found 80
t|a|4|9x9|3${PUZZLE:1}|unsolvable|no solution
t|a|5|9x9|$EMPTY|ambiguous|more than one solution
t|a|6|9x9|$SOLUTION|solved|
t|a|7|9x9|||no board" "CREATE TABLE t(a TEXT); INSERT INTO t VALUES ('$PUZZLE'), ('$CLASH'), ('${PUZZLE:1}'), ('3${PUZZLE:1}'),
  ('$EMPTY'), ('$SOLUTION'), (NULL);" 'SELECT * FROM sudoku_audit;'

# Finding columns
# column_of NAME WANT EXPRESSION [COLUMN]: a column of 200 values, beside the bank. WANT is its rules, or nothing.
column_of() {
  gives "$1" "bank.grid 9x9 1${2:+, t.${4:-a} $2 200}" "$bank CREATE TABLE t(${4:-a} ${TYPE:-TEXT});" \
    "$(numbers 200) INSERT INTO t SELECT $3 FROM n;" "$found"
}
puzzle="sudoku_shuffle('$PUZZLE', i)"
noise="sudoku_shuffle('$SOLUTION', i)"
column_of 'drawn grids' 9x9 "sudoku_pretty($puzzle)"
column_of 'BLOBs' 9x9 "CAST($puzzle AS BLOB)"
column_of '4x4' 4x4 "'$SMALL'"
column_of '6x6, as JSON' 6x6 "'[$(fold -w 1 <<<"${SIX//./0}" | paste -sd ,)]'"
column_of 'a prime size has no boxes' '5x5 boxes=none' "'1.....2.....3.....4.....5'"
column_of '16x16' 16x16 "sudoku_solve(printf('%.256c', '.'), 16)"
column_of 'in other symbols' 4x4 "'$(tr 1-4 A-D <<<$SMALL)'"
column_of 'mostly damaged' 9x9 "CASE WHEN i % 10 < 6 THEN substr($puzzle, 2) ELSE $puzzle END"
column_of 'all damaged' 9x9 "'o' || substr($puzzle, 2)"
column_of 'all damaged, in words' 9x9 "replace(replace(substr($puzzle, 2), '.', ' null '), '5', ' 5.0 ')"
column_of 'all damaged, with numbers over 9' 12x12 "'$(for ((i = 0; i < 143; i++)); do printf '%02d ' $((i % 5 ? 0 : i % 12 + 1)); done)'"
column_of 'puzzles with their solutions' 9x9 "$puzzle || ',' || $noise"
column_of 'boards only far from the start' 9x9 "CASE WHEN i > 150 THEN $puzzle END"
column_of 'in one row, under a telling name' 9x9 "CASE i WHEN 100 THEN $puzzle END" saved_grid
column_of 'the size is that of most' 4x4 "CASE WHEN i % 3 THEN '$SMALL' ELSE $puzzle END"
TYPE=INTEGER column_of 'numbers, under a telling name' 9x9 "replace($puzzle, '.', '0')" quizzes
TYPE=INTEGER column_of 'also of a 4x4' 4x4 "'0${FULL:1}'" board
TYPE=INTEGER column_of 'but not under another' '' "replace($puzzle, '.', '0')"
TYPE=INTEGER column_of 'nor ids and times' '' "CASE WHEN i % 2 THEN i ELSE 1700000000000 + 7919 * i END" puzzle_id
TYPE=REAL column_of 'nor large scores' '' '1e17 * i' puzzle_score
column_of 'a board that says Todo' '' "'Todo'" board
column_of 'ids with leading zeros' '' "printf('%016d', 1000 + i)"
column_of 'hashes' '' "lower(hex(sha3(i)))"
column_of 'hashes as long as a 16x16' '' "hex(sha3(i, 512)) || hex(sha3(-i, 512))"
column_of 'long numbers' '' "substr(replace(replace(replace(hex(hex(sha3(i))), '0', ''), '34', '3'), '35', '5'), 1, 80)"
column_of 'dates' '' "datetime(1600000000 + 86461 * i, 'unixepoch')"
column_of 'prose' '' "printf('%.*c is a long note', 400 * i, 'x')"
column_of 'maps of regions' '' "'$(for ((i = 0; i < 81; i++)); do printf %d $((3 * (i / 27) + i % 9 / 3 + 1)); done)'"
gives 'the problem of a number names the type' "board|1|malformed|a number, not text; a column not declared TEXT turns 81 digits into a number and loses them; this one is declared STRING" \
  "CREATE TABLE t(board STRING); INSERT INTO t VALUES ('$SOLUTION');" "$(problems)"
if [[ $(sql "SELECT count(*) FROM pragma_module_list WHERE name = 'fts5';") == 1* ]]; then
  index='CREATE VIRTUAL TABLE words USING fts5(grid); INSERT INTO words SELECT grid FROM bank;'
else # the same tables, for a shell without FTS5
  index="PRAGMA writable_schema = ON; CREATE TABLE words_content AS SELECT grid FROM bank;
    INSERT INTO sqlite_master VALUES ('table', 'words', 'words', 0, 'CREATE VIRTUAL TABLE words USING fts5(grid)');"
fi
gives "a full-text index's copy is left out, but not a table of a like name" 'bank.grid 9x9 1, words_mine.grid 9x9 1' \
  "$bank $index CREATE TABLE words_mine AS SELECT grid FROM bank;" "$found"

# Rules
gives 'a column of rules judges each row' "1|4x4|proper|
2|6x6 diagonal|proper|
3|4x4|proper|
4|4 regions=a|malformed|regions= has 1 label, and a 4x4 board has 16 cells
5|4x5|unknown|its rules do not read: the size must be a square from 4x4 to 25x25
6|4 symbols=WORD|proper|
7|4 incomplete|unknown|not judged, since its rules are incomplete" "CREATE TABLE t(kind, b); INSERT INTO t VALUES ('4x4', '$SMALL'),
  ('6x6 diagonal', '$SIX'), (NULL, '$SMALL'), ('4 regions=a', '$SMALL'), ('4x5', '$SMALL'), ('4 symbols=WORD', '$(tr 1-4 WORD <<<$SMALL)'),
  ('4 incomplete', '$SMALL');" 'SELECT key, rules, status, problem FROM sudoku_audit;'
gives 'a bare size counts only under that name' 't.b 4 1, u.b 4x4 1' "CREATE TABLE t AS SELECT 4 AS Rules, '$SMALL' AS b;" \
  "CREATE TABLE u AS SELECT 6 AS level, '$SMALL' AS b;" "$found"
for other in "'[[1,2],[3,4],[5,6]]' AS cages" "'aaabcabbccdbcddd' AS shape" "'Normal Sudoku rules apply.' AS rules"; do
  gives "boards are unknown beside ${other##* }" "b|1|unknown|not judged, since the column ${other##* } may change the rules; pass rules, or audit a view that has a column of rules
b|2|malformed|expected 16 cells, found 15" "CREATE TABLE t AS SELECT column1 AS b, $other FROM (VALUES ('$SMALL'), ('${SMALL:1}'));" "$(problems)"
done
gives 'a region of the world is none' '' "CREATE TABLE t AS SELECT '$SMALL' AS b, 'EU' AS region;" "$(problems)"
gives 'rules that are passed come first' '4 diagonal|conflicting' "CREATE TABLE t AS SELECT '1.........1.....' AS b, '4' AS rules, 'aaabcabbccdbcddd' AS regions;" \
  "SELECT rules, status FROM sudoku_audit('t', 'B', '4 diagonal');"
gives 'a search that gives up says so' 1 "CREATE TABLE t AS SELECT printf('%.25c1234.DEFG%.16c5678.1234%.16c9ABC.5678%.16cDEFG.9ABC%.516c', '.', '.', '.', '.', '.') AS b;" \
  "SELECT problem GLOB 'the search gave up;*' FROM sudoku_audit('t', 'b', '25 effort=0.001');"

# Solutions
other=$(tr 12 21 <<<$SOLUTION)
games="CREATE TABLE t(state, start, done TEXT); $(numbers 9) INSERT INTO t SELECT '95${PUZZLE:2}', '$PUZZLE', '$SOLUTION' FROM n;
  UPDATE t SET done = CASE rowid WHEN 1 THEN '$other' WHEN 2 THEN '..${SOLUTION:2}' WHEN 3 THEN NULL WHEN 4 THEN '5${SOLUTION:1}' ELSE done END;
  UPDATE t SET start = 'x' WHERE rowid = 5;"
wrong='done|1|solved|the solution has 1 at r3c1, where start has the clue 2
done|2|proper|the solution to start has 2 blanks
done|4|conflicting|5 at r1c1 repeats in row 1 (also r1c2)'
gives 'solutions are checked against their puzzles' "$wrong"$'\nstart|5|malformed|expected 81 cells, found 1' "$games" "$(problems)"
gives 'also when only they are asked for' "$wrong" "$games" "$(problems "('t', 'done')")"
gives 'solutions that keep no clues are found by their name' 'answer|1|solved|the solution has 1 at r3c1, where a has the clue 2' \
  "CREATE TABLE t AS SELECT '$SMALL' AS small, '$PUZZLE' AS a, '$(tr 1-9 2-91 <<<$SOLUTION)' AS seed_grid, '$other' AS answer;" "$(problems)"

# Schemas
DB=odd.db
gives 'names with quotes, and a dot' "a.\"b'|c\"d %s|1|proper" "CREATE TABLE \"a.\"\"b'\"(\"c\"\"d %s\"); INSERT INTO \"a.\"\"b'\" VALUES ('$PUZZLE');" \
  "SELECT tbl, col, key, status FROM sudoku_audit INTERSECT SELECT tbl, col, key, status FROM sudoku_audit('a.\"b''');"
key_of() { gives "the key of $1" "$2" "$3" "SELECT quote(key) FROM sudoku_audit('${4:-k}');" "DROP ${5:-TABLE} ${4:-k};"; }
key_of 'a table with columns called rowid' 1 "CREATE TABLE k AS SELECT 8 AS rowid, 9 AS _ROWID_, '$PUZZLE' AS b;"
key_of 'one that has taken all three names' 1 "CREATE TABLE k AS SELECT 8 AS rowid, 9 AS _rowid_, 7 AS oid, '$PUZZLE' AS b;"
key_of 'WITHOUT ROWID' "'x'" "CREATE TABLE k(b, id PRIMARY KEY) WITHOUT ROWID; INSERT INTO k VALUES ('$PUZZLE', 'x');"
key_of 'several columns' "'[2,\"x\",\"0A\"]'" "CREATE TABLE k(b, p, q, r, PRIMARY KEY(q, p, r)) WITHOUT ROWID; INSERT INTO k VALUES ('$PUZZLE', 'x', 2, x'0a');"
key_of 'a view' $'1\n2' "CREATE VIEW k AS VALUES ('$PUZZLE'), ('$CLASH');" k VIEW
key_of 'an attached table' 7 "ATTACH ':memory:' AS other; ${bank//bank/other.bank}" other.bank
key_of 'rowids at both ends of their range' $'-9223372036854775808\n9223372036854775807' \
  "CREATE TABLE k(b); INSERT INTO k(rowid, b) VALUES (-9223372036854775808, '$PUZZLE'), (9223372036854775807, '$PUZZLE');"
DB=:memory:
gives 'a generated column' 't.b 9x9 1' "CREATE TABLE t(seed, b AS (sudoku_generate(seed))); INSERT INTO t VALUES (1);" "$found"
gives 'UTF-16' "grid|8|conflicting|4 at r2c9 repeats in column 9 (also r9c9)" "PRAGMA encoding = 'UTF-16'; $bank INSERT INTO bank(grid) VALUES ('$CLASH');" "$(problems)"
gives 'a TEMP table hides nothing' 'bank.grid 9x9 1' "$bank CREATE TEMP TABLE bank(a);" "$found"
DB=missing.db
sql '.dbconfig defensive off' "$bank CREATE TABLE empty(board); PRAGMA writable_schema = ON;" \
  "INSERT INTO sqlite_master VALUES ('table', 'v', 'v', 0, 'CREATE VIRTUAL TABLE v USING gone(a)');" >/dev/null
gives 'an empty table, and a virtual one whose module is missing' 'bank.grid 9x9 1' "$found"
gives 'an empty column that is asked for has no rows' 0 "SELECT count(*) FROM sudoku_audit('empty', 'board');"
raises 'a table that cannot be read is an error' "cannot read 'v': no such module: gone" "SELECT * FROM sudoku_audit('v');"
DB=:memory:
for kind in '' 'WITHOUT ROWID'; do
  gives "a table that grows during the scan $kind" 400 "CREATE TABLE t(id INTEGER PRIMARY KEY, b) $kind; $(numbers 200) INSERT INTO t SELECT i, '$PUZZLE' FROM n;" \
    "INSERT INTO t SELECT key + 200, board FROM sudoku_audit('t');" 'SELECT count(*) FROM t;'
done
gives 'bad rows can be deleted by their keys' 7 "$bank INSERT INTO bank(grid) VALUES ('$CLASH');" \
  "DELETE FROM bank WHERE id IN (SELECT key FROM sudoku_audit('bank') WHERE problem IS NOT NULL);" 'SELECT id FROM bank;'
gives 'a call for each row, each cut short' $'7\n7' "$bank" "SELECT (SELECT key FROM sudoku_audit(column1)) FROM (VALUES ('bank'), ('BANK'));"
gives 'each term of an OR keeps its rows' 2 "$bank CREATE VIEW v AS SELECT * FROM bank;" \
  "SELECT count(*) FROM sudoku_audit WHERE (sudoku_table = 'bank' AND key = 7) OR (sudoku_table = 'v' AND key = 1);"
steps() { sql "$bank CREATE TABLE t(a); $(numbers "$1") INSERT INTO t SELECT 'note' FROM n;" '.progress 100' "$found" | grep -c Progress; }
is 'a table without boards costs a sample, not a scan' $(($(steps 20000) < 2 * $(steps 200))) 1

# Errors
none="found no column of boards; to audit one anyway, call sudoku_audit('table', 'column')"
raises 'an empty database' "sudoku_audit: $none" 'SELECT * FROM sudoku_audit;'
raises 'a table without boards' "$none" "$bank CREATE TABLE t AS SELECT 'Todo' AS board;" "SELECT * FROM sudoku_audit('t');"
gives 'but its column can be named' '9x9|malformed' "CREATE TABLE t AS SELECT 'Todo' AS board;" "SELECT rules, status FROM sudoku_audit('t', 'board');"
raises 'an unknown table' "cannot read 'banks': no such table: banks; name a table or a view, or none for every table" "$bank" "SELECT * FROM sudoku_audit('banks');"
raises 'an unknown column' "'bank' has no column 'board'; name one of its columns, or none to have them found" "$bank" "SELECT * FROM sudoku_audit('bank', 'board');"
raises 'wrong rules' 'sudoku_audit: the size must be a square' "$bank" "SELECT * FROM sudoku_audit('bank', 'grid', 3);"
raises 'a row that cannot be read' "cannot read 'v': integer overflow" \
  "CREATE VIEW v AS $(numbers 200) SELECT CASE WHEN i < 150 THEN '$PUZZLE' ELSE abs(-9223372036854775807 - i / i) END FROM n;" "SELECT count(*) FROM sudoku_audit('v');"
DB=unknown.db bare_sql '.dbconfig defensive off' "CREATE TABLE t(a, b AS (abs(a))); CREATE TABLE u AS SELECT '$PUZZLE' AS board;" \
  "PRAGMA writable_schema = ON; UPDATE sqlite_master SET sql = replace(sql, 'abs', 'mine');" >/dev/null
DB=unknown.db raises 'one table that cannot be read stops the audit of all' "cannot read 't': " "$found"
gives 'a puzzle, its solution and a rating in one value are no 13x13' '9x9|malformed' \
  "CREATE TABLE t AS SELECT '$PUZZLE,$SOLUTION,123' AS line;" 'SELECT rules, status FROM sudoku_audit;'
gives 'NULL gives no rows' 0 "$bank" "SELECT count(*) FROM (SELECT 1 FROM sudoku_audit(NULL) UNION ALL SELECT 1 FROM sudoku_audit('bank', NULL)
  UNION ALL SELECT 1 FROM sudoku_audit('bank', 'grid', NULL));"
raises 'no view can use it' 'unsafe use of virtual table' "$bank CREATE VIEW v AS SELECT * FROM sudoku_audit;" 'SELECT * FROM v;'
raises 'rules need a table and a column' 'missing argument' "$bank" "SELECT * FROM sudoku_audit WHERE sudoku_rules = '4';"

done_testing
