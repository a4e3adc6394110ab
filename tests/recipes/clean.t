#!/usr/bin/env bash
# The recipes that audit, clean, guard and show a table.
. tests/lib.sh

zeros=${PUZZLE//./0}
table="CREATE TABLE puzzles(id INTEGER PRIMARY KEY, board TEXT, why TEXT);
INSERT INTO puzzles VALUES (1, '$zeros ', 'a'), (2, '$CLASH', 'b'), (3, '$PUZZLE', 'c'), (4, NULL, 'd'),
  (5, '5''3', 'e'), (6, CAST('$SOLUTION' AS BLOB), 'f');"
state='SELECT id, quote(board), why FROM puzzles; SELECT * FROM quarantine; SELECT name FROM sqlite_temp_master;'
cleaned="1|'$PUZZLE'|a
6|'$SOLUTION'|f
2|$CLASH|b|4 at r2c9 repeats in column 9 (also r9c9)
3|$PUZZLE|c|duplicate of id 1
4||d|no board
5|5'3|e|expected 81 cells, found 2"

gives 'the audit counts every status, and explains each bad row' "$(printf '%s\n' 'valid|5' 'proper|2' \
  'ambiguous|1' 'unsolvable|1' 'conflicting|1' 'malformed|1' 'null|1' 'solved|1' \
  '2|conflicting|4 at r2c9 repeats in column 9 (also r9c9)' '4|null|no board' \
  '5|malformed|expected 81 cells, found 2' '7|ambiguous|more than one solution' '8|unsolvable|no solution')" \
  "$table" "INSERT INTO puzzles(board) VALUES ('$EMPTY'), ('3${PUZZLE:1}');" "$(recipe audit)"
capture sql "CREATE TABLE puzzles(id INTEGER PRIMARY KEY, board TEXT, solution TEXT, place);
  INSERT INTO puzzles(board, solution) VALUES ('$PUZZLE', '$SOLUTION'), ('$PUZZLE', NULL), ('$PUZZLE', '$PUZZLE'),
    ('$PUZZLE', '${SOLUTION:1}'), ('$PUZZLE', sudoku_solve('$EMPTY'));" "$(recipe audit)"
is 'the audit finds stored solutions that do not match' "$(tail -n +8 <<<"$OUT")" '3|wrong solution|it has blanks
4|wrong solution|expected 81 cells, found 80
5|wrong solution|it does not keep the clues'

gives 'cleaning keeps every column of every row' "$cleaned" "$table" "$(recipe clean)" "$state"
gives 'cleaning twice changes nothing more' "$cleaned" "$table" "$(recipe clean)" "$(recipe clean)" "$state"

# fails_whole NAME PART SQL: after SQL, cleaning reports PART and leaves all as it was.
fails_whole() {
  local DB=$tests_run.db
  local before
  before=$(sql "$table" 'CREATE TABLE quarantine(id, board, why, reason);' "$3" "$state")
  raises "$1: the error shows" "$2" "$(recipe clean)"
  is "$1: nothing changed" "$(sql "$state")" "$before"
}
for step in 'INSERT ON quarantine' 'DELETE ON puzzles' 'UPDATE ON puzzles'; do
  fails_whole "a failed $step" boom "CREATE TRIGGER t AFTER $step BEGIN SELECT RAISE(ABORT, 'boom'); END;"
done
fails_whole 'a quarantine that drops a row' 'did not take every row' \
  'CREATE TRIGGER t BEFORE INSERT ON quarantine WHEN new.id = 3 BEGIN SELECT RAISE(IGNORE); END;'
fails_whole 'a quarantine of another shape' columns 'ALTER TABLE quarantine ADD COLUMN extra;'
fails_whole 'a table that keeps a row' 'did not give up every row' \
  'CREATE TRIGGER t BEFORE DELETE ON puzzles WHEN old.id = 3 BEGIN SELECT RAISE(IGNORE); END;'

other=$(board_with r1c1=1)
DB=check.db
gives 'guard.sql copies a clean table, once' $'1\n6' "$table" "$(recipe clean)" "$(recipe guard)" \
  "$(recipe guard)" 'SELECT id FROM bank ORDER BY id;'
raises 'bank refuses a conflict' 'CHECK constraint' "INSERT INTO bank(board) VALUES ('$CLASH');"
raises 'bank refuses a malformed value' 'CHECK constraint' "INSERT INTO bank(board) VALUES ('53');"
raises 'bank refuses NULL' 'NOT NULL constraint' 'INSERT INTO bank(board) VALUES (NULL);'
raises 'bank refuses a duplicate in another form' 'UNIQUE constraint' "INSERT INTO bank(board) VALUES ('$zeros');"

DB=triggers.db
gives 'the triggers store the normal form' "$other" "$table" "$(recipe clean)" "$(recipe guard-triggers)" \
  "INSERT INTO puzzles(id, board) VALUES (7, '${other//./0}');" 'SELECT board FROM puzzles WHERE id = 7;'
for write in 'INSERT INTO puzzles(board) VALUES (@);' 'UPDATE OR IGNORE puzzles SET board = @ WHERE id = 7;'; do
  for value in "'$CLASH'" "'53'" NULL; do
    raises "${write%% *} refuses ${value:0:9}" 'the board is not valid' "${write/@/$value}"
  done
  raises "${write%% *} refuses a duplicate" 'already in puzzles' "${write/@/\'$zeros\'}"
done

# The docs' script for an existing database. The shell's own command line is under test.
script=$(example merge.sql) && echo "$script" >merge.sql
# shellcheck disable=SC2317 # the helpers call it
run_example() { eval "$(sed "s|^sqlite3|\"\${CLI[@]}\"|; s|'.load build/sudoku'|\"\$LOAD\"|" <<<"$1")"; }
levels="CREATE TABLE levels(id INTEGER PRIMARY KEY, grid TEXT, solution TEXT, problem);
  CREATE TABLE plays(level REFERENCES levels ON DELETE CASCADE);
  INSERT INTO levels(grid) VALUES ('$PUZZLE'), ('$zeros'), ('$CLASH'), ('$CLASH'), (NULL), ('$EMPTY');
  INSERT INTO plays VALUES (1), (2), (4);"
DB=levels.db
before=$(sql "$levels" 'CREATE TABLE levels_once(a);' .dump)
capture run_example "$(example merge)"
is 'an error in the last step of the merge commits nothing' "$STATUS $(sql .dump)" "1 $before"
sql 'DROP TABLE levels_once;'
succeeds 'the merge runs' run_example "$(example merge)"
gives 'it keeps every play and every bad board' $'1,1,4\n1,3,4,5,6' 'SELECT group_concat(level) FROM plays;' \
  'SELECT group_concat(id) FROM (SELECT id FROM levels ORDER BY id);'
raises 'then the table refuses a duplicate' 'UNIQUE constraint' "INSERT INTO levels(grid) VALUES ('$zeros');"

DB=app.db
gives 'the guard fits a table with bad rows, and lets their other columns change' 6 "$levels" "$(example guard.sql)" \
  "UPDATE levels SET problem = 'seen', grid = grid; SELECT changes();"
for write in 'INSERT INTO levels(grid, solution) VALUES (@);' 'UPDATE levels SET (grid, solution) = (@) WHERE id = 1;'; do
  for value in "'$CLASH'" NULL "'$EMPTY'" "'53'"; do
    raises "${write%% *} refuses ${value:0:9}" 'not a proper puzzle' "${write/@/$value, NULL}"
  done
  for value in "'$PUZZLE'" "sudoku_solve('$EMPTY')" "'53'"; do
    raises "${write%% *} refuses the solution ${value:0:9}" 'not its solution' "${write/@/\'$PUZZLE\', $value}"
  done
  gives "${write%% *} takes a right one" 1 "${write/@/\'$PUZZLE\', \'$SOLUTION\'} SELECT changes();"
done
capture run_example "$(example audit)"
is "the docs' one command audits it" "$STATUS $(cut -c 1-22 <<<"$OUT")" '0 levels|grid|3|4 at r2c
levels|grid|4|4 at r2c
levels|grid|5|no board
levels|grid|6|more tha'

DB=wide.db
cells() { fold -w 1 <<<"$1" | paste -sd , - | sed 's/\./NULL/g'; }
sql "CREATE TABLE wide(id, $(echo r{1..9}c{1..9} | tr ' ' ,)); INSERT INTO wide VALUES (7, $(cells "$PUZZLE")), (8, $(cells "$CLASH"));"
gives "the docs' view audits a board of 81 columns" $'1|proper\n2|conflicting' "$(sql "$(example wide-view)")" \
  "SELECT key, status FROM sudoku_audit('narrow');"

DB=:memory:
capture sql "$table" "$(recipe show)"
is 'show.sql shows every bad board, and marks the repeats' "$(grep '^id\|\*' <<<"$OUT")" \
  'id 2: 4 at r2c9 repeats in column 9 (also r9c9)
. . 7 | . . 5 | . . 4*
. 9 5 | 1 . . | . . 4*
id 4: no board
id 5: expected 81 cells, found 2'
capture sql "$table" '.parameter set :id 1' "$(recipe show)"
gives 'a valid board shows as its pretty form' "$OUT" "SELECT 'id 1: valid'; SELECT sudoku_pretty('$PUZZLE');"

done_testing
