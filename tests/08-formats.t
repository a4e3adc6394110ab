#!/usr/bin/env bash
# Each rule of reading: the tables in docs/formats.md, then the finer points in tests/formats.md.
. tests/lib.sh

# Writes the value in a table cell, a list of `pieces` with their ×counts, to a file.
write_value() {
  local cell=${1//\\|/|} copies piece=$'^ ?`([^`]*)`( ×([0-9]+))?(.*)$'
  while [[ $cell =~ $piece ]]; do
    for ((copies = ${BASH_REMATCH[3]:-1}; copies > 0; copies--)); do printf %b "${BASH_REMATCH[1]}"; done
    cell=${BASH_REMATCH[4]}
  done >"$2"
}

# A row is either | name | value |, which reads as $board, or | value | message |.
row=53..7....
board=$row$row$row$row$row$row$row$row$row
names=() wants=() queries=()
reads=$'^\\| ([^`]*) \\| (`.*) \\|$'
refused=$'^\\| (`.*`( ×[0-9]+)?) \\| (.*) \\|$'
while IFS= read -r line; do
  file=${#names[@]}.txt
  if [[ $line =~ $reads ]]; then
    names+=("reads: ${BASH_REMATCH[1]}") wants+=("$board")
    write_value "${BASH_REMATCH[2]}" "$file"
  elif [[ $line =~ $refused ]]; then
    names+=("refused: ${BASH_REMATCH[3]//\#/}") wants+=("${BASH_REMATCH[3]}")
    write_value "${BASH_REMATCH[1]}" "$file"
  else
    continue
  fi
  queries+=("SELECT CASE WHEN sudoku_wellformed(v) THEN sudoku_normalize(v) ELSE sudoku_error(v) END
    FROM (SELECT readfile('$file') AS v);")
done < <(cat "$ROOT/docs/formats.md" "$ROOT/tests/formats.md")

is 'every row of the tables is a case' "${#names[@]}" "$(cat "$ROOT"/{docs,tests}/formats.md | grep -c '^|.*`')"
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
