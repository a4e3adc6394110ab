#!/usr/bin/env bash
# Runs the fuzzer from the reader's own cases. A find is left in the build folder.
. tests/lib.sh

# shellcheck source=tests/cases.sh
. "$ROOT/tests/cases.sh"
write_cases
for board in "$PUZZLE" "$SOLUTION" "$CLASH" "$EMPTY"; do printf %s "$board" >"cases/$board.txt"; done

read -ra options <<<"$FUZZ_OPTIONS"
succeeds 'no input breaks an agreement' "$BUILD/fuzzer" "${options[@]}" -timeout=10 -artifact_prefix="$BUILD/" cases
echo "# ${OUT##*$'\n'}"

done_testing
