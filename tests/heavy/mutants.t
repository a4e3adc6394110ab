#!/usr/bin/env bash
# Breaks the extension on purpose, one place at a time, to see that a test fails.
. tests/lib.sh

unset BUILD MAKEFLAGS
cp -R "$ROOT"/{Makefile,VERSION,README.md,docs,ext,packaging,sql,tests} .
succeeds 'the copy builds' make -j2 test-programs

# caught_by TEST FILE OLD NEW
caught_by() {
  local source name="$1 catches '$4' in $2"
  source=$(cat "ext/$2")
  printf '%s\n' "${source/"$3"/"$4"}" >"ext/$2"
  if [[ $source != *"$3"* ]] || ! make -j2 test-programs >/dev/null 2>&1; then
    fail "$name" 'the change no longer applies, or does not compile'
  elif bash "tests/$1" >/dev/null 2>&1; then
    fail "$name" 'the test still passes'
  else
    pass "$name"
  fi
  cp "$ROOT/ext/$2" "ext/$2"
}

caught_by 02-kernels.t core/kernel_portable.c 'seen | left | middle | right' 'seen | left | middle'
caught_by 02-kernels.t core/kernel_portable.c 'return fields | fields *' 'return fields *'
caught_by 02-kernels.t core/kernel_avx2.c 'row_repeats(nines)' 'row_repeats(one_to_eight)'
caught_by 15-guard-page.t core/kernel_avx2.c 'bytes + 47' 'bytes + 50'
caught_by 15-guard-page.t core/read_chars.c ' || size > left' ' || left < 0'
caught_by 07-reader.t core/read_written.c ' && at != word_end' ' && word_end'
caught_by 07-reader.t core/read.c ' || as_sheet == ONE_SLIP_AWAY' ' || !lines'
caught_by 08-formats.t core/read_sheet.c 'top.first < top.last ||' 'top.first < -1 ||'
caught_by 08-formats.t core/read_written.c 'w->count % word.length == 0' 'w->count >= 0'
caught_by 04-plans.t sql_conflicts.c 'KEY(sudoku_input, message)' 'KEY(message)'
caught_by 04-plans.t sql_conflicts.c 'TEXT HIDDEN' 'HIDDEN'
caught_by 04-plans.t sql_conflicts.c 'exact ? 3 : 1' 'exact ? 1 : 1'
caught_by 13-solver.t core/solve.c 'smaller = count > 1' 'smaller = count > 2'

done_testing
