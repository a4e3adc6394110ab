# shellcheck shell=bash disable=SC2034 # the tests use the variables
# Helpers for the tests of sudoku_each. The checks wait in a queue, and run_finds runs them in one shell.
. tests/lib.sh

P=$PUZZLE S=$SOLUTION Z=${PUZZLE//./0}
Q=......8.528...............6......62.8...1...472..5..383...764....12.5..7....413..
T=169785324574132968823964157437691582652843791918257643396418275745326819281579436
spaced() { rows "$1" | sed "s/./&${2:- }/g; s/.\$//"; }
fields() { spaced "$1" , | paste -sd , -; }
nested() { echo "[$(spaced "${1//./0}" , | sed 's/.*/[&]/' | paste -sd , -)]"; }
named() { echo "CASE $1 WHEN '$P' THEN 'P' WHEN '$S' THEN 'S' WHEN '$Q' THEN 'Q' WHEN '$T' THEN 'T'
  ELSE CASE sudoku_wellformed($1) WHEN 0 THEN 'damaged' WHEN 1 THEN 'other' END END"; }

names=() wants=() queries=()
# selects NAME EXPRESSION WANT TEXT: TEXT has backslash escapes, and WANT a space between rows.
selects() {
  printf %b "$4" >"${#names[@]}.txt"
  queries+=("SELECT coalesce(replace(group_concat($2, ' '), char(10), '\\n'), '') FROM sudoku_each(readfile('${#names[@]}.txt'));")
  names+=("$1") wants+=("$3")
}
finds() { selects "$1" "$(named board) || coalesce('+' || $(named solution), '')" "$2" "$3"; }
around() { selects "$1" "quote(prefix) || quote(suffix) || quote(above)" "$2" "$3"; }

sheet() { spaced "$1" , | tr -d .; }

run_finds() {
  succeeds 'the queries run' sql "${queries[@]}"
  local i got
  for i in "${!names[@]}"; do
    IFS= read -r got
    is "${names[i]}" "$got" "${wants[i]}"
  done <<<"$OUT"
}
