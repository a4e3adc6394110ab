#!/usr/bin/env bash
# Each rule of reading: the tables in docs/formats.md, then the finer points in formats.md here.
. tests/lib.sh

# shellcheck source=tests/cases.sh
. "$ROOT/tests/cases.sh"
write_cases
queries=()
for i in "${!names[@]}"; do
  queries+=("SELECT CASE WHEN sudoku_wellformed(v) THEN sudoku_normalize(v) ELSE sudoku_error(v) END
    FROM (SELECT readfile('cases/$i') AS v);")
done

is 'every row of the tables is a case' "${#names[@]}" "$(case_tables | grep -c '^|.*`')"
succeeds 'the cases run' sql "${queries[@]}"
for i in "${!names[@]}"; do
  IFS= read -r got
  is "${names[i]}" "$got" "${wants[i]}"
done <<<"$OUT"

gives 'a value of exactly 65,536 bytes is read' 1 "SELECT sudoku_valid(printf('%65536s', '$PUZZLE'));"
gives 'TEXT is never taken for UTF-16 or JSONB' "unexpected byte 0xFF (not UTF-8) at line 1, character 1
unexpected byte 0xCB (not UTF-8) at line 1, character 1" \
  "SELECT sudoku_error(CAST(column1 AS TEXT)) FROM (VALUES (x'fffe3535'), (x'cb021335'));"

done_testing
