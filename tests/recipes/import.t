#!/usr/bin/env bash
# The import recipes.
. tests/lib.sh

zeros=${PUZZLE//./0}
boards='SELECT board FROM puzzles ORDER BY id;'
normal='SELECT CASE WHEN sudoku_wellformed(board) THEN sudoku_normalize(board) ELSE sudoku_error(board) END
  FROM puzzles ORDER BY id;'
lines() { printf '%s\n' "$@"; }
rows() { fold -w 9 <<<"$1"; }

# imports NAME RECIPE QUERY WANT: file.txt, as it is and as other systems save it.
imports() {
  { printf '\357\273\277' && sed $'s/$/\r/' file.txt; } >windows.txt
  printf %s "$(tr '\n' '\r' <file.txt)" >mac.txt
  for file in file windows mac; do
    gives "$1 ($file.txt)" "$4" "$(recipe "$2" file $file.txt)" "$3"
  done
}

odd="a|b \"c \\n \\\\ '); DROP TABLE puzzles; --"
lines "$zeros" '# a comment' '' "$SOLUTION" '// another' "$odd" "$PUZZLE # easy" >file.txt
imports 'lines keep their text' import-lines "$boards" "$(lines "$zeros" "$SOLUTION" "$odd" "$PUZZLE # easy")"
gives 'a second import adds to the table' 8 "$(recipe import-lines file file.txt)" \
  "$(recipe import-lines)" 'SELECT count(*) FROM puzzles;'

pairs='SELECT board, quote(solution) FROM solutions; SELECT count(*) FROM puzzles;'
want=$(lines "$zeros|'$SOLUTION'" "$CLASH|NULL" "oops|'1'" 3)
lines "$zeros,$SOLUTION" "$CLASH" 'oops,1' >file.txt
imports 'CSV without a header' import-csv "$pairs" "$want"
lines 'sep=;' 'Week 7;;' '"puzzle";"solution";"rating"' "\"$zeros\";\"$SOLUTION\";4,2" ';;' "$CLASH;;" 'oops;1;' >file.txt
imports 'CSV from a spreadsheet' import-csv "$pairs" "$want"
lines "${zeros:0:40}o"$'\t'"$SOLUTION" "$zeros"$'\t'"$SOLUTION" >file.txt
imports 'a damaged first row is no header' import-csv "$boards" "$(lines "${zeros:0:40}o" "$zeros")"
lines "$zeros,$SOLUTION" "$CLASH,$SOLUTION" >file.txt
gives 'the docs find a wrong pair' "$CLASH|$SOLUTION" "$(recipe import-csv file file.txt)" "$(example check-pairs)"
lines 'id,puzzle' "1,$zeros" >file.txt
raises 'CSV with other columns first is refused' 'no row has a board in its first column' \
  "$(recipe import-csv file file.txt)"

lines 'My puzzles' '' 'Grid 01' '' "$(rows "$zeros")" 'Grid 02' "$(rows "${PUZZLE:9}")" 'Grid 03' \
  "$(rows "${CLASH:0:27}")" '' "$(rows "${CLASH:27}")" '' "$(rows "$SOLUTION")" '# next' "$(rows "$PUZZLE")" 'The end' >file.txt
imports 'a short grid does not shift the next' import-grids "$normal" "$(lines "$PUZZLE" \
  'expected 81 cells, found 72; line 1 was skipped as a title, for the letter at line 1, character 1' \
  "$CLASH" "$SOLUTION" "$PUZZLE")"

printf '\377\3765\0003\000' >utf16.txt
for name in import-lines import-csv import-grids; do
  raises "$name: a missing file" 'set :file to a file that can be read' "$(recipe $name file missing.txt)"
  raises "$name: a UTF-16 file" 'must be UTF-8' "$(recipe $name file utf16.txt)"
  raises "$name: a UTF-16 database" 'must be UTF-8' "PRAGMA encoding = 'UTF-16';" "$(recipe $name file file.txt)"
done

mkdir -p folder/inner
rows "$zeros" >folder/a.txt
lines "$CLASH" >folder/inner/b.txt
cp utf16.txt folder/c.txt
gives 'a folder, with the files that are not valid' "folder/c.txt|expected 81 cells, found 2
folder/inner/b.txt|4 at r2c9 repeats in column 9 (also r9c9)
$(lines "$PUZZLE" 'expected 81 cells, found 2' "$CLASH")" "$(recipe import-folder folder folder)" "$normal"

done_testing
