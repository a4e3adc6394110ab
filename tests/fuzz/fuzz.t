#!/usr/bin/env bash
# Runs the fuzzer from the reader's own cases, and some files of several boards. A find is left in the build folder.
. tests/lib.sh

# shellcheck source=tests/cases.sh
. "$ROOT/tests/cases.sh"
write_cases
for board in "$PUZZLE" "$SOLUTION" "$CLASH" "$EMPTY"; do printf %s "$board" >"cases/$board.txt"; done
cp "$ROOT/demo/messy.txt" "$ROOT/sql/sample.txt" cases
for case in cases/?; do { cat "$case" && printf '\n\n' && cat "$case"; } >"$case.twice"; done

read -ra options <<<"$FUZZ_OPTIONS"
succeeds 'no input breaks an agreement' "$BUILD/fuzzer" "${options[@]}" -timeout=10 -artifact_prefix="$BUILD/" cases
echo "# ${OUT##*$'\n'}"

done_testing
