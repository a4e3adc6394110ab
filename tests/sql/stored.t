#!/usr/bin/env bash
# Databases written by released versions still open, and give the same answers.
. tests/lib.sh

for fixture in "$ROOT"/tests/fixtures/*.db; do
  DB=$(basename "$fixture")
  cp "$fixture" "$DB"
  gives "$DB is sound" ok 'PRAGMA trusted_schema = OFF;' 'PRAGMA integrity_check;'
  gives "$DB gives the answers that it stored" '1|1' 'PRAGMA trusted_schema = OFF;' \
    'SELECT count(*) > 0 AND count(*) = (SELECT count(*) FROM answers),
       count(*) = (SELECT count(*) FROM answered)
     FROM (SELECT * FROM answers INTERSECT SELECT * FROM answered);'
  gives "$DB can be written and rebuilt" ok "INSERT INTO boards(board) VALUES ('$(board_with r1c1=4)');" \
    'DELETE FROM boards WHERE id % 2 = 0 AND id < last_insert_rowid();' 'REINDEX; VACUUM; PRAGMA integrity_check;'
done

DB=0.1.0.db gives 'a generated column is computed for the new row' 1 \
  'SELECT clues FROM boards ORDER BY id DESC LIMIT 1;'
DB=0.4.0.db raises 'a CHECK with rules still refuses' 'CHECK constraint failed' \
  "INSERT INTO boards(board, rules) VALUES ('1....1..........', '4x4 boxes=none diagonal');"

done_testing
