#!/usr/bin/env bash
# The import recipes.
. tests/lib.sh

zeros=${PUZZLE//./0}
boards='SELECT board FROM puzzles ORDER BY id;'
normal='SELECT CASE WHEN sudoku_wellformed(board) THEN sudoku_normalize(board) ELSE sudoku_error(board) END
  FROM puzzles ORDER BY id;'
lines() { printf '%s\n' "$@"; }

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
lines 'puzzle,clues' "$zeros,26" >file.txt
imports 'a clue count is no solution' import-csv "$pairs" "$(lines "$zeros|NULL" 1)"
lines '7.01E+69,9.56E+80' '#NAME?,1' "$zeros,$SOLUTION" >file.txt
imports 'destroyed rows are no header' import-csv "$boards" "$(lines 7.01E+69 '#NAME?' "$zeros")"
lines '123,456' 'oops,1' "$zeros,$SOLUTION" >file.txt
imports 'nor are short ones' import-csv "$boards" "$(lines 123 oops "$zeros")"
lines 'Made by,me' 'quizzes,solutions' 'N/A,N/A' "$zeros,$SOLUTION" >file.txt
imports 'nor is anything below the header' import-csv "$boards" "$(lines N/A "$zeros")"
lines "$zeros" '#NAME?' >file.txt
imports 'a destroyed line is no comment' import-lines "$boards" "$(lines "$zeros" '#NAME?')"

# refuses NAME RECIPE LINE...
refuses() {
  lines "${@:3}" >file.txt
  capture sql "$(recipe "$2" file file.txt)" "SELECT name FROM sqlite_temp_master WHERE name GLOB 'sudoku*';" \
    'SELECT count(*) FROM sqlite_master;'
  is "$2 refuses $1" "$STATUS $(grep -c sudoku_each <<<"$OUT") $(grep -vi error <<<"$OUT")" '1 1 0'
}
array="[$(fold -w 1 <<<"$zeros" | paste -sd , -)]"
refuses 'other columns first' import-csv 'id,puzzle' "1,$zeros"
refuses 'a quoted array' import-csv "$zeros,$SOLUTION" "\"$array\",$SOLUTION"
refuses 'a quoted grid' import-csv "$zeros,$SOLUTION" "\"$(rows "$zeros")\",$SOLUTION"
refuses 'a delimiter in quotes' import-csv "\"$zeros;junk\",$SOLUTION"
refuses 'the solution first' import-csv "$SOLUTION,$zeros"
refuses 'the solution third' import-csv "$zeros,26,$SOLUTION"
refuses 'JSON' import-csv '[{' "\"input\": \"$zeros\"," '"solutions": [' "\"$SOLUTION\"" ']}]'
refuses 'JSON' import-lines '[{' "\"input\": \"$zeros\"," '"solutions": [' "\"$SOLUTION\"" ']}]'
refuses 'a file without grids' import-grids 'Dear reader,' 'none today.'
refuses 'a grid' import-lines "$zeros" "$(rows "$zeros")"
refuses 'several puzzles on a line' import-lines "[\"$zeros\", \"$PUZZLE\"]"
refuses 'pairs on a line' import-grids "$zeros,$SOLUTION"
refuses 'grids in tags' import-grids "<a>$(rows "$zeros")</a>"
refuses 'grids that have lost a row between them' import-grids "$(rows "$zeros${zeros:9}")"
refuses 'a stray row' import-grids "$(rows "$zeros")" 'Grid 02' "${zeros:9:9}"

lines 'My puzzles' '' 'Grid 01' '' "$(rows "$zeros")" 'Grid 02' "$(rows "${PUZZLE:9}")" 'Grid 03' \
  "$(rows "${CLASH:0:27}")" '' "$(rows "${CLASH:27}")" '' "$(rows "$SOLUTION")" '# next' "$(rows "$PUZZLE")" 'The end' >file.txt
imports 'a short grid does not shift the next' import-grids "$normal" "$(lines "$PUZZLE" \
  'expected 81 cells, found 72; line 1 was skipped as a title, for the letter at line 1, character 1' \
  "$CLASH" "$SOLUTION" "$PUZZLE")"

lines '# A set' "$(rows "$zeros")" '' "$(rows "$SOLUTION")" '+---+' '' 'Old title' 'Grid 03' '' "$(rows "$PUZZLE")" >file.txt
imports 'a grid keeps its title and frame, and a solution is a row of its own' import-grids \
  "SELECT '<' || board || '>' FROM puzzles ORDER BY id;" \
  "$(lines '<# A set' "$(rows "$zeros")>" '<' "$(rows "$SOLUTION")" '+---+>' '<Grid 03' '' "$(rows "$PUZZLE")>")"
three=$(lines "$PUZZLE" "$PUZZLE" "$PUZZLE")
for grid in "$(rows "${PUZZLE//./-}")" "$(rows "${PUZZLE//./_}")" "$(rows "$PUZZLE" | sed 's/./&,/g; s/,$//' | tr -d .)"; do
  lines "$grid" '' "$grid" '' "$grid" >file.txt
  imports "grids with a row of ${grid%%$'\n'*}" import-grids "$normal" "$three"
done
lines "$(rows "$zeros")" ======== "$(rows "$zeros")" ======== "$(rows "$zeros")" >file.txt
imports 'grids split by a rule' import-grids "$normal" "$three"
lines "$(rows "$zeros")" '' "$(rows "${zeros:0:36}l${zeros:37}")" '' "$(rows "$zeros")" >file.txt
imports 'a row that starts with a typo' import-grids "$normal" \
  "$(lines "$PUZZLE" "unexpected 'l' at line 6, character 1" "$PUZZLE")"

# SQLite's count of its own steps stands in for time, which would be noisy.
steps_for() {
  for ((n = 0; n < $1; n++)); do echo "Grid $n" && echo "$grid"; done >file.txt
  sql '.progress 1000' "$(recipe import-grids file file.txt)" | grep -c Progress
}
grid=$(rows "$zeros")
few=$(steps_for 40) many=$(steps_for 160)
is 'four times the grids take under five times the work' $((few > 0 && many < 5 * few)) 1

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

lines "$PUZZLE" "$PUZZLE" >folder/two.txt
capture sql "$(recipe import-folder folder folder/two.txt)"
contains 'a file of several boards points to sudoku_each' "$OUT" 'sudoku_each() finds boards in it'
rm folder/two.txt folder/c.txt folder/inner/b.txt
# A Windows shell sees no links.
if [[ -z ${EXE:-} ]]; then
  ln -s .. folder/inner/loop && ln -s a.txt folder/link.txt && ln -s folder linked
  gives 'a link to a folder is listed, and one to a file is read' \
    "$(lines 'folder/inner/loop|a link to a folder, which is not followed' "$PUZZLE" "$PUZZLE")" \
    "$(recipe import-folder folder folder)" "$normal"
  gives 'the folder itself may be a link' \
    "$(lines 'linked/./inner/loop|a link to a folder, which is not followed' "$PUZZLE" "$PUZZLE")" \
    "$(recipe import-folder folder linked)" "$normal"
fi

done_testing
