#!/usr/bin/env bash
# Public files of other sizes, and models' replies to 4x4 puzzles.
. tests/corpus/lib.sh

paste -sd , "$SHARED_DIR/sizes/files.jsonl" >files.txt
paste -sd , "$SHARED_DIR/sizes/replies.jsonl" >replies.txt
DB=sizes.db
sql "CREATE TABLE files AS SELECT $(fields file rules boards solutions), json_extract(value, '$.or') AS may_be_damaged FROM $(lines_of files.txt);
  CREATE TABLE replies AS SELECT $(fields puzzle reply is_right) FROM $(lines_of replies.txt);"

for file in $(sql 'SELECT file FROM files;' | tr -d '\r'); do
  finds="FROM files, sudoku_each(readfile('$SHARED_DIR/sizes/$file'), rules) WHERE file = '$file'"
  # Each line of this one has its board twice: as an array, and in a prompt.
  [[ $file == lr2-4x4.jsonl ]] && finds+=' AND sudoku_key % 2 = 0'
  gives "$file gives its boards" 1 "SELECT CASE WHEN may_be_damaged IS NULL THEN json_group_array(board) = boards AND
    (solutions IS NULL OR json_group_array(solution) = solutions) ELSE count(*) = json_array_length(boards) END $finds;"
  [[ $file == boxed-16x16.txt || $file == lr2-4x4.jsonl ]] && continue
  gives 'and without rules, each is damaged and is told its size' 1 "SELECT sum(instr(sudoku_error(board), substr(rules, 1, 3)) > 0) >= json_array_length(boards)
    FROM files, sudoku_each(readfile('$SHARED_DIR/sizes/$file')) WHERE file = '$file';"
done

# The published verdict also needs tags around the answer, and no space at the end of a row.
gives 'every right reply scores' $'0|61\n1|224' \
  "SELECT is_right, sum(sudoku_solved(sudoku_extract(reply, -1, '4x4'), puzzle, '4x4') IS 1) FROM replies GROUP BY 1;"

done_testing
