#!/usr/bin/env bash
# Every case in cases.jsonl, as TEXT and as a BLOB.
. tests/corpus/lib.sh

# SQLite's JSON functions may cut a text at \u0000, so U+E000 stands in for it on the way.
sed 's/\\u0000/\\ue000/g' "$SHARED_DIR/cases.jsonl" | paste -sd , - >cases.txt
succeeds 'the cases run' sql "
WITH cases AS (
    SELECT json_extract(value, '$.name') AS name, json_extract(value, '$.board') AS board,
      replace(json_extract(value, '$.text'), char(0xE000), char(0)) AS text
    FROM json_each('[' || readfile('cases.txt') || ']')),
  typed AS (SELECT name, board, text AS v FROM cases UNION ALL SELECT name, board, CAST(text AS BLOB) FROM cases)
SELECT quote(CASE WHEN sudoku_wellformed(v) THEN sudoku_normalize(v) END), quote(board), name FROM typed;"

is 'none is missing' "$(wc -l <<<"$OUT")" $((2 * $(wc -l <"$SHARED_DIR/cases.jsonl")))
while IFS='|' read -r got want name; do is "$name" "$got" "$want"; done <<<"$OUT"

done_testing
