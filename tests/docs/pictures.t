#!/usr/bin/env bash
# The docs' pictures are those of their examples. REWRITE=1 writes them anew.
. tests/lib.sh

# shows NAME BOARD RULES
shows() {
  capture sql "SELECT sudoku_svg('$2', '$3');"
  [[ ${REWRITE:-} ]] && echo "$OUT" >"$ROOT/docs/pictures/$1.svg"
  is "$1.svg" "$(cat "$ROOT/docs/pictures/$1.svg")" "$OUT"
}

while IFS='|' read -r rules name; do
  [[ $rules == 6x6* ]] || rules="4x4 $rules"
  shows "$name" "${EMPTY:0:${rules:0:1} ** 2}" "$rules"
done < <(sed -n 's/^| .\([^|]*\). |.*(pictures\/\(.*\)\.svg) |$/\1|\2/p' "$ROOT/docs/variants.md")
is 'every picture has an example' $((tests_run + 1)) "$(find "$ROOT/docs/pictures" -name '*.svg' | wc -l | tr -d ' ')"

IFS="'" read -r _ board _ rules _ < <(grep 'sudoku_error.*thermo=' "$ROOT/README.md")
shows readme "$board" "$rules"

done_testing
