# shellcheck shell=bash disable=SC2034 # the tests use the variables
# Reads the tables of docs/formats.md and tests/sql/formats.md.

# Prints the value in a table cell: a list of `pieces` with their ×counts.
print_value() {
  local cell=${1//\\|/|} copies piece=$'^ ?`([^`]*)`( ×([0-9]+))?(.*)$'
  while [[ $cell =~ $piece ]]; do
    for ((copies = ${BASH_REMATCH[3]:-1}; copies > 0; copies--)); do printf %b "${BASH_REMATCH[1]}"; done
    cell=${BASH_REMATCH[4]}
  done
}

case_tables() { sed '/^## The rules/,$d' "$ROOT/docs/formats.md" && cat "$ROOT/tests/sql/formats.md"; }

# Writes case N to cases/N, and sets names[N] and wants[N], its normal form or its message.
write_cases() {
  local line file row=53..7.... reads=$'^\\| ([^`]*) \\| (`.*) \\|$' refused=$'^\\| (`.*`( ×[0-9]+)?) \\| (.*) \\|$'
  names=() wants=()
  mkdir cases
  while IFS= read -r line; do
    file=cases/${#names[@]}
    if [[ $line =~ $reads ]]; then
      names+=("reads: ${BASH_REMATCH[1]}") wants+=("$row$row$row$row$row$row$row$row$row")
      print_value "${BASH_REMATCH[2]}" >"$file"
    elif [[ $line =~ $refused ]]; then
      names+=("refused: ${BASH_REMATCH[3]}") wants+=("${BASH_REMATCH[3]}")
      print_value "${BASH_REMATCH[1]}" >"$file"
    fi
  done < <(case_tables)
}
