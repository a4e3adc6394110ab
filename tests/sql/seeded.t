#!/usr/bin/env bash
# sudoku_shuffle and sudoku_generate. tests/fixtures/0.3.0.db pins their results.
. tests/lib.sh

gives 'a shuffle reads any form, and is in normal form' '1|81|26|1' "SELECT board = sudoku_shuffle('${PUZZLE//./0} ', 7),
  length(board), sudoku_clues(board), sudoku_solved(sudoku_shuffle('$SOLUTION', 7), board)
  FROM (SELECT sudoku_shuffle('$PUZZLE', 7) AS board);"
gives 'conflicts do not matter' 2 "SELECT count(*) FROM sudoku_conflicts(sudoku_shuffle('$CLASH', 1));"
raises 'a malformed board raises' 'sudoku_shuffle: expected 81 cells, found 2' "SELECT sudoku_shuffle('53', 1);"
gives 'a seed may be a REAL or a text' '1|1|1' "SELECT sudoku_generate(5) = sudoku_generate(5.0),
  sudoku_generate('-9223372036854775808') = sudoku_generate(-9223372036854775807 - 1),
  sudoku_shuffle('$PUZZLE', '5') = sudoku_shuffle('$PUZZLE', 5);"
for seed in 1.5 "'1x'" "''" 1e300 "'9223372036854775808'" "x'31'"; do
  raises "the seed $seed is refused" 'sudoku_generate: the seed must be a whole number that fits in 64 bits' "SELECT sudoku_generate($seed);"
done
raises 'by sudoku_shuffle too' 'sudoku_shuffle: the seed must be a whole number' "SELECT sudoku_shuffle('$PUZZLE', 0.5);"
gives 'NULL gives NULL' 'NULL NULL NULL NULL NULL' "SELECT quote(sudoku_generate(NULL)) || ' ' || quote(sudoku_generate(NULL, 'x')) || ' '
  || quote(sudoku_generate('x', NULL)) || ' ' || quote(sudoku_shuffle(NULL, 'x')) || ' ' || quote(sudoku_shuffle('53', NULL));"
gives 'five symmetries, in any letter case, and none by default' '5|1' "SELECT count(DISTINCT sudoku_generate(1, column1)),
  sudoku_generate(1) = sudoku_generate(1, 'None') FROM (VALUES ('none'), ('ROTATE180'), ('Rotate90'), ('mirror'), ('flip'), ('FLIP'));"
for name in "'random'" "''" "'flip '" "'flip' || char(0)" "CAST('flip' AS BLOB)" 180; do
  raises "the symmetry $name is refused" 'sudoku_generate: the symmetry must be none, rotate180, rotate90, mirror or flip' "SELECT sudoku_generate(1, $name);"
done

done_testing
