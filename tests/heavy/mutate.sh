# shellcheck shell=bash
# Breaks the extension on purpose, one place at a time, to see that a test fails.
. tests/lib.sh

unset BUILD MAKEFLAGS
cp -R "$ROOT"/{Makefile,VERSION,README.md,CHANGELOG.md,docs,ext,packaging,sql,tests} .
test=core/kernels.c
# What the one test needs: its program, or else the extension.
build() { make -j2 CFLAGS="${MUTANT_CFLAGS:--O1}" "$([[ $test == *.c ]] && echo "build/tests/$(basename "$test" .c)" || echo all)" >/dev/null 2>&1; }
# passes SECONDS: with 0, the test may take any time.
passes() { timeout "$1" tests/run "tests/$test" >/dev/null 2>&1; }
succeeds 'the copy builds' build

# caught_by TEST: the mutants that follow are for TEST, which must pass on the true code. A mutant
# may loop for ever, so it counts as caught once it has run for many times as long as that did.
caught_by() {
  test=$1
  baseline=failed
  build && SECONDS=0 && passes 0 && baseline=passed
  limit=$((30 + 5 * SECONDS))
  is "$test passes on the true code" $baseline passed
}

# mutant FILE OLD NEW
mutant() {
  local source name="$test catches '$3' in $1"
  source=$(cat "ext/$1")
  printf '%s\n' "${source/"$2"/"$3"}" >"ext/$1"
  if [[ $baseline != passed ]]; then
    fail "$name" 'the test fails anyway'
  elif [[ $source != *"$2"* ]] || ! build; then
    fail "$name" 'the change no longer applies, or does not compile'
  elif passes "$limit"; then
    fail "$name" 'the test still passes'
  else
    pass "$name"
  fi
  printf '%s\n' "$source" >"ext/$1"
}
