#!/usr/bin/env bash
# Runs the fuzzer from the reader's own cases, and some files of several boards. A find is left in the build folder.
. tests/lib.sh

# shellcheck source=tests/cases.sh
. "$ROOT/tests/cases.sh"
write_cases
for board in "$PUZZLE" "$SOLUTION" "$CLASH" "$EMPTY"; do printf %s "$board" >"cases/$board.txt"; done
cp "$ROOT/demo/messy.txt" "$ROOT/sql/sample.txt" cases
for case in cases/?; do { cat "$case" && printf '\n\n' && cat "$case"; } >"$case.twice"; done
i=0
for grid in '4x4 diagonal@1..4 .... ..2. 3...' '4 regions=aaab cabb ccdb cddd@[[1,0,0,0],[0,0,0,0],[0,0,1,0],[0,0,0,0]]' \
  '4 cages=aabbcdbecdfeghfi sums=3 8 5 5 5 6 4 3 1@................' $'symbols=A-D 4@a,,,\n,,B,\n,3,,\n,,,d' \
  "cages=${SOLUTION:40}${SOLUTION:0:40} sums=45,45,45,45,45,45,45,45,45@$PUZZLE" "6 boxes=3x2@${EMPTY:0:36}" "12@${EMPTY}C${EMPTY:0:62}"; do
  printf %s "$grid" >"cases/grid$i"
  i=$((i + 1))
done
while IFS='|' read -r rules cells; do
  read -ra cells <<<"$cells"
  printf %s "$rules@$(board_with "${cells[@]}")" >"cases/clue$i"
  i=$((i + 1))
done < <(grep '^[a-z]' "$ROOT/tests/sql/clues.txt")
for text in $'Grid 1\n1 . | . .\n. . | 1 .\n----+----\n. 3 | . .\n. . | . 2\n\n1,,,\n,,1,\n,3,,\n,,,2\n' \
  '{"a": [["1","","",""],[0,0,1,0],[0,3,0,0],[0,0,0,2]]} **1423321423414132**.' $'Row 1: 1 4 2 3\nRow 2: <b>3</b> 2 1 4\n<td>2</td> 3 4 1\n1  2'; do
  printf %s "4@$text" >"cases/small$i"
  i=$((i + 1))
done
grep -o 'https://[^ ]*' "$ROOT/docs/variants.md" | split -l 1 - cases/link
for wishes in 'easy rating=1.2-4 flip' 'needs=naked-single clues=30-50 rotate90' '4x4 diagonal regions=aabbaabbccddccdd symbols=A-D'; do
  printf %s "!$wishes" >"cases/wishes-${wishes%% *}"
done
for group in '123456789' '. ' '[],' '"",' '0;'; do
  printf "[%s]" "${EMPTY//./$group}" >"cases/marks$i"
  i=$((i + 1))
done

read -ra options <<<"$FUZZ_OPTIONS"
succeeds 'no input breaks an agreement' "$BUILD/fuzzer" "${options[@]}" -timeout=10 -artifact_prefix="$BUILD/" cases
echo "# ${OUT##*$'\n'}"

done_testing
