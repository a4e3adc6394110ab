#!/usr/bin/env bash
# On any schema, a recipe does the right thing, or refuses in words and changes nothing.
. tests/lib.sh

zeros=${PUZZLE//./0}
other=$(board_with r1c1=1)
plain='CREATE TABLE puzzles(id INTEGER PRIMARY KEY, board TEXT);'
dirty="INSERT INTO puzzles(id, board) VALUES (1, '$PUZZLE'), (2, '$zeros'), (3, '$CLASH');"
tidy="INSERT INTO puzzles(id, board) VALUES (1, '$PUZZLE');"

# refuses RECIPE NAME PART SCHEMA [SETTING]: the whole dump is the same afterwards.
refuses() {
  local DB=$tests_run.db before
  before=$(sql "$4" .dump)
  capture sql "${5:-}" "$(recipe "$1")"
  contains "$1 refuses $2" "$OUT, status $STATUS" "$3"
  is "$1, $2: nothing changed" "$STATUS $(sql .dump)" "1 $before"
}

for keys in ON OFF; do
  for action in CASCADE 'SET NULL' 'NO ACTION'; do
    refuses clean "ON DELETE $action, with keys $keys" 'ties other rows' \
      "$plain $dirty CREATE TABLE scores(puzzle REFERENCES Puzzles ON DELETE $action); INSERT INTO scores VALUES (2);" \
      "PRAGMA foreign_keys = $keys;"
  done
done
refuses clean 'a puzzle that refers to another' 'a foreign key' "CREATE TABLE puzzles(id INTEGER PRIMARY KEY,
  board TEXT, parent REFERENCES puzzles(id) ON DELETE CASCADE); $dirty UPDATE puzzles SET parent = 3 WHERE id = 1;"
for key in 'puzzles(board)' puzzles; do
  refuses clean "to rewrite a board that $key refers to" 'a foreign key' "CREATE TABLE puzzles(id, board TEXT PRIMARY KEY);
    INSERT INTO puzzles VALUES (1, '$zeros'); CREATE TABLE notes(board TEXT REFERENCES $key);
    INSERT INTO notes VALUES ('$zeros');"
done
gives 'clean rewrites boards under a key on the id' "$PUZZLE" "$plain INSERT INTO puzzles VALUES (1, '$zeros');" \
  'CREATE TABLE scores(puzzle REFERENCES puzzles);' "$(recipe clean)" 'SELECT board FROM puzzles;'
unusable='CREATE TABLE authors(name); CREATE TABLE books(author REFERENCES authors(name));'
gives 'clean minds no other key, even one whose parent is not unique' 1 "$plain $dirty $unusable" "$(recipe clean)" 'SELECT id FROM puzzles;'
[[ $(bare_sql "SELECT sqlite_version() >= '3.33';") == 0* ]] || refuses clean 'to orphan a row beside such a key' 'ties other rows' \
  "$plain $dirty $unusable CREATE TABLE scores(puzzle REFERENCES puzzles); INSERT INTO scores VALUES (2);"
refuses clean 'to rewrite a board that refers to another table' 'a foreign key' "CREATE TABLE known(board TEXT PRIMARY KEY);
  CREATE TABLE puzzles(id, board TEXT REFERENCES known); INSERT INTO known VALUES ('$zeros'); INSERT INTO puzzles VALUES (1, '$zeros');"
refuses clean 'a trigger that cascades' 'ties other rows' "$plain $dirty CREATE TABLE scores AS SELECT 2 AS puzzle;
  CREATE TRIGGER t AFTER DELETE ON puzzles BEGIN DELETE FROM scores WHERE puzzle = old.id; END;"
refuses clean 'a trigger that fails halfway' 'not today' "$plain $dirty
  CREATE TRIGGER t BEFORE DELETE ON puzzles WHEN old.id = 3 BEGIN SELECT RAISE (FAIL, 'not today'); END;"
refuses clean 'a quarantine in another order' 'the columns of puzzles' "$plain $dirty CREATE TABLE quarantine(id, reason, board);"
refuses clean 'a quarantine from before a change' 'the columns of puzzles' "$plain $dirty
  ALTER TABLE puzzles ADD level; CREATE TABLE quarantine(id, board, author, reason);"
refuses clean 'a quarantine that makes numbers' 'would change a value' "$plain $dirty CREATE TABLE quarantine(id, board STRING, reason);"
refuses clean 'a numeric column' 'declare puzzles.board as TEXT' "${plain/TEXT/STRING} INSERT INTO puzzles VALUES (1, sudoku_pretty('$SOLUTION'));"
refuses clean 'WITHOUT ROWID' 'with rowids' "${plain/;/ WITHOUT ROWID;} $dirty"
refuses clean 'a view' 'must be tables' "CREATE VIEW puzzles AS SELECT 1 AS id, '5' AS board;"
gives "clean is not misled by columns called rowid and reason" $'1\n2|mine\n3|mine' \
  "CREATE TABLE puzzles(id, board TEXT, rowid DEFAULT 7, reason DEFAULT 'mine'); $dirty" "$(recipe clean)" "$(recipe clean)" \
  'SELECT id FROM puzzles; SELECT id, reason FROM quarantine;'

refuses clean 'a TEMP quarantine' 'of the main database' "$plain $dirty" 'CREATE TEMP TABLE quarantine(id, board, reason);'
refuses guard 'a TEMP bank' 'taken' "$plain $tidy" 'CREATE TEMP TABLE bank(id, board);'
capture sql "$plain BEGIN; $dirty" "$(recipe guard)" 'SELECT count(*) FROM puzzles;'
is "a refusal keeps the work of the user's transaction" "$STATUS $(tail -n 1 <<<"$OUT")" '1 3'

refuses guard 'a bank of its own' 'taken' "$plain $tidy CREATE TABLE Bank(id, board);"
refuses guard 'an index of that name' 'taken' "$plain $tidy CREATE INDEX bank_board ON puzzles(board);"
refuses guard 'a bad board' 'not valid; docs/cleaning.md' "$plain $dirty"
refuses guard 'a duplicate' 'a duplicate; docs/cleaning.md' "$plain $dirty DELETE FROM puzzles WHERE id = 3;"
refuses guard 'ids that are words' 'must be integers' "CREATE TABLE puzzles(id, board); INSERT INTO puzzles VALUES ('a1', '$PUZZLE');"
for name in puzzles_update puzzles_insert; do
  refuses guard-triggers "another $name" 'names taken' "$plain CREATE TRIGGER $name AFTER DELETE ON puzzles BEGIN SELECT 1; END;"
done
refuses guard-triggers 'a table in the way' 'names taken' "$plain CREATE TABLE puzzles_board(a);"
refuses guard-triggers 'a numeric column' 'declare puzzles.board as TEXT' "${plain/TEXT/STRING}"
refuses guard-triggers 'a view' 'views may not be indexed' "CREATE VIEW puzzles AS SELECT 1 AS id, '5' AS board;"

for schema in "${plain/;/ WITHOUT ROWID;}" "${plain/TEXT/TEXT COLLATE RTRIM, rowid}"; do
  DB=$tests_run.db
  gives "the triggers store the normal form in: $schema" "$other" "$schema INSERT INTO puzzles(id, board) VALUES (1, '$zeros');" \
    "$(recipe guard-triggers)" "$(recipe guard-triggers)" 'PRAGMA recursive_triggers = ON;' \
    "INSERT INTO puzzles(id, board) VALUES (2, '$other ');" 'SELECT board FROM puzzles WHERE id = 2;'
  raises 'and refuse a duplicate' 'already in puzzles' "INSERT INTO puzzles(id, board) VALUES (3, '$other');"
  raises 'also of a row in another form' 'already in puzzles' "INSERT INTO puzzles(id, board) VALUES (3, '$PUZZLE');"
done

# The guard runs no UPDATE that a trigger of the user's would see.
for body in 'SELECT RAISE(IGNORE)' "SELECT RAISE(ABORT, 'read only')" 'INSERT INTO edits VALUES (1)'; do
  DB=$tests_run.db
  gives "good rows go in, beside an UPDATE trigger that does: $body" '2|0' "$plain CREATE TABLE edits(n);" \
    "CREATE TRIGGER mine BEFORE UPDATE ON puzzles BEGIN $body; END;" "$(recipe guard-triggers)" \
    "INSERT INTO puzzles(board) VALUES ('$other'), ('$zeros');" 'SELECT count(*), (SELECT count(*) FROM edits) FROM puzzles;'
  raises 'and junk stays out' 'not valid' "INSERT INTO puzzles(board) VALUES ('53');"
  raises 'as does a duplicate' 'already in puzzles' "INSERT INTO puzzles(board) VALUES ('$PUZZLE');"
done

DB=:memory:
pairs="VALUES (1, '$PUZZLE', '$SOLUTION'), (2, '$PUZZLE', '$PUZZLE')"
for schema in "CREATE VIEW puzzles(id, board, solution) AS $pairs;" \
  "CREATE TABLE puzzles(id PRIMARY KEY, board TEXT, solution TEXT) WITHOUT ROWID; INSERT INTO puzzles $pairs;"; do
  capture sql "$schema" "$(recipe audit)"
  is "the audit checks solutions in: ${schema:0:24}" "$STATUS $(tail -n +8 <<<"$OUT")" '0 2|wrong solution|it has blanks'
done

# Without the extension, every recipe fails. A user's tables keep their rows, whatever their names.
DB=unloaded.db
names=$(cat "$ROOT"/sql/*.sql | grep -oE 'temp\.[a-z_]+' | cut -c 6- | sort -u)
for name in $names audit_rows clean_rejects; do echo "CREATE TABLE $name AS SELECT 1;"; done >tables.sql
before=$(sql "$plain $dirty" '.read tables.sql' .dump)
for name in audit clean guard guard-triggers show; do
  capture bare_sql "$(recipe "$name")"
  is "$name without the extension changes nothing" "$STATUS $(sql .dump)" "1 $before"
done

done_testing
