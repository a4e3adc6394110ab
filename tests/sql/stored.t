#!/usr/bin/env bash
# Databases written by released versions still open, and give the same answers but for those that
# the changelog names. Its upgrade step brings those up to date.
. tests/lib.sh

distrust='PRAGMA trusted_schema = OFF;'

# What releases up to 0.4.0 gave, in terms of what this one gives.
old_error() {
  local words=$1 side
  for side in 4 6 8 12 16 25; do
    words="replace($words, '; pass the rules ''${side}x$side''', ', and only 9x9 is read')"
  done
  echo "$words"
}
OLD_ERROR=$(old_error 'sudoku_error(board)') OLD_RATING='sudoku_rating(board, 4)'

# redefine CONDITION OLD NEW: changes the text of the schema, and nothing that is stored.
redefine() {
  sql '.dbconfig defensive off' 'PRAGMA writable_schema = ON;' "UPDATE sqlite_master SET sql = replace(sql, '${2//\'/\'\'}', '${3//\'/\'\'}') WHERE $1;" >/dev/null
}


upgrade() { example upgrade | sed "s/ puzzles / $1 /"; }
stale="SELECT count(*) FROM graded WHERE error IS NOT sudoku_error(board)
  OR rating IS NOT CASE WHEN sudoku_wellformed(board) THEN sudoku_rating(board) END;"

for fixture in "$ROOT"/tests/fixtures/*.db; do
  name=$(basename "$fixture")

  DB=as-released-$name
  cp "$fixture" "$DB"
  if [[ $name == 0.[1-4].* ]]; then
    redefine "type = 'index'" 'sudoku_error(board)' "$OLD_ERROR"
    redefine "type = 'index'" 'sudoku_rating(board)' "$OLD_RATING"
    redefine "type = 'view'" 'col, message' "col, $(old_error message)"
    redefine "type = 'view'" 'max(rating)' 'min(4.0, max(rating))'
  fi
  gives "$name: no other indexed result has changed" ok "$distrust" 'PRAGMA integrity_check;'
  gives "$name: nor has any answer that it stored" '1|1' "$distrust" \
    'SELECT count(*) > 0 AND count(*) = (SELECT count(*) FROM answers),
       count(*) = (SELECT count(*) FROM answered)
     FROM (SELECT * FROM answers INTERSECT SELECT * FROM answered);'

  # Each fixture gets a table with the old results in STORED columns and in indexes.
  DB=$name
  cp "$fixture" "$DB"
  sql "CREATE TABLE graded(board, rating AS (CASE WHEN sudoku_wellformed(board) THEN $OLD_RATING END) STORED, error AS ($OLD_ERROR) STORED);
    CREATE INDEX graded_rating ON graded($OLD_RATING, rating) WHERE sudoku_wellformed(board);
    CREATE INDEX graded_error ON graded($OLD_ERROR, error);
    INSERT INTO graded SELECT board FROM boards LIMIT 300;
    INSERT INTO graded VALUES ('1.....1..3.....2'), ('....8.......5.2...4.8.1.5.3...296.....6.4.9..5.......2.52...83..7.1.8.5.8.9...2.1');"
  redefine "tbl_name = 'graded'" "$OLD_ERROR" 'sudoku_error(board)'
  redefine "tbl_name = 'graded'" "$OLD_RATING" 'sudoku_rating(board)'
  gives "$name needs the upgrade step" '1|1' "SELECT (${stale%;}) >= 2, (SELECT count(*) > 1 FROM pragma_integrity_check);"
  gives "$name is sound after it" $'ok\n0' "$distrust" "$(upgrade graded)" "$(upgrade boards)" 'PRAGMA integrity_check;' "$stale"
  gives "$name can be written and rebuilt" ok "INSERT INTO boards(board) VALUES ('$(board_with r1c1=4)');" \
    'DELETE FROM boards WHERE id % 2 = 0 AND id < last_insert_rowid();' 'VACUUM; PRAGMA integrity_check;'
done

DB=0.4.0-results.db gives 'what 0.4.0 itself stored is brought up to date' '1|2' \
  "SELECT max(rating) >= 5, sum(error LIKE '%pass the rules ''6x6''') FROM boards;"
DB=0.1.0.db gives 'a generated column is computed for the new row' 1 \
  'SELECT clues FROM boards ORDER BY id DESC LIMIT 1;'
DB=0.5.0.db raises 'an index with rules still keeps twins out' 'UNIQUE constraint failed' \
  "INSERT INTO boards(board, rules) SELECT sudoku_shuffle(board, 5, rules), rules FROM boards WHERE rules = '6x6' LIMIT 1;"
DB=0.4.0.db raises 'a CHECK with rules still refuses' 'CHECK constraint failed' \
  "INSERT INTO boards(board, rules) VALUES ('1....1..........', '4x4 boxes=none diagonal');"

done_testing
