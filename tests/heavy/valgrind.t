#!/usr/bin/env bash
# A slice of every search under Valgrind, which sees a read of borrowed memory that was never written.
. tests/lib.sh

CLI=(valgrind --quiet --error-exitcode=99 "${CLI[@]}")
runs() { gives "$1" 1 "SELECT count(*) > 0 AND count(*) = sum(holds) FROM ($2);"; }

# Cages of about five cells, cut from a solution: each run of a row, or of a column, that repeats no digit.
killers="WITH RECURSIVE cells(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM cells LIMIT 81),
  caged AS (SELECT number, i, substr(solution, i + 1, 1) AS digit,
      CASE WHEN i / 27 = number % 3 THEN 100 + i % 9 ELSE i / 9 * 2 + (i % 9 > 2 + (number + i / 9) % 3) END AS cage
    FROM sudoku_puzzles(150, 1, 'clues=50'), cells),
  summed AS (SELECT *, sum(digit) OVER (PARTITION BY number, cage) AS total FROM caged ORDER BY number, i)
  SELECT group_concat(CASE WHEN (i * 31 + number) % 81 <= number % 12 THEN digit ELSE '.' END, '') AS board,
    printf('cages=%Q sums=%Q', group_concat(cage), group_concat(total)) AS rules FROM summed GROUP BY number"
runs 'killers with givens' "SELECT sudoku_solved(sudoku_solve(board, rules), board, rules) AND sudoku_unique(board, rules) NOT NULL AS holds FROM ($killers)"
runs 'other grids, made and solved' "SELECT sudoku_solve(board, column1) = solution AS holds
  FROM (VALUES ('4x4'), ('6x6 diagonal'), ('diagonal'), ('5x5 boxes=none'), ('16x16')), sudoku_puzzles(1, 1, column1)"
runs 'variants, and their pictures' "SELECT sudoku_status(b, r) NOT NULL AND sudoku_svg(b, r) NOT NULL AS holds
  FROM (SELECT '$EMPTY' AS b, column1 AS r FROM (VALUES $(grep '^[a-z]' "$ROOT/tests/sql/clues.txt" | cut -d '|' -f 1 | sort -u | sed "s/.*/('& effort=0.002')/" | paste -sd , -)))"
runs 'links' "SELECT length(board || rules) > 16 AS holds FROM (VALUES $(grep -o "'https://www[^']*'" "$ROOT/docs/variants.md" | sed 's/.*/(&)/' | paste -sd , -)), sudoku_fpuzzles(column1)"
runs 'other sizes: finding, repairs and twins' "SELECT sudoku_canonical(repaired, 4) NOT NULL AS holds
  FROM sudoku_each('Try' || char(10) || sudoku_pretty('1.....1..3.....3', 4) || char(10, 10) || '[1,2],1,,3', 4), sudoku_repairs(board, 4)"
runs 'many solutions' "SELECT sudoku_count_solutions(printf('%.*c', column1 * column1, '.'), 200, column1) = 200 AS holds FROM (VALUES (4), (16), (25))"
runs 'the classic solver, repairs and twins' "SELECT sudoku_unique(repaired) AND sudoku_canonical(repaired) NOT NULL AS holds FROM sudoku_repairs('$CLASH')"
runs 'the finder' "SELECT sudoku_error(board) IS NULL OR text || prefix IS NULL OR line > 0 AS holds FROM sudoku_each(readfile('$ROOT/demo/messy.txt'))"

# steps.txt and hints.txt have a puzzle for each technique.
grep -oE '[.0-9]{81}' "$ROOT/tests/sql/steps.txt" | sort -u >puzzles.txt
runs 'ratings and explanations' "SELECT (SELECT max(rating + 0 * length(pattern || message)) FROM sudoku_explain(board)) = sudoku_rating(board, 12) AS holds
  FROM sudoku_each(readfile('puzzles.txt'))"
cut -d '|' -f 2-4 "$ROOT/tests/sql/hints.txt" >games.txt
DB=games.db
bare_sql 'CREATE TABLE games(puzzle TEXT, board TEXT, marks TEXT);' '.import games.txt games'
runs 'hints' "SELECT length(nudge || message || pattern) > 0 AS holds FROM games, sudoku_hint(puzzle, board, marks)
  UNION ALL SELECT length(nudge || message || pattern) > 0 FROM games, sudoku_moves(puzzle, board, marks)"
runs 'puzzles to order' "SELECT rating > 0 AS holds FROM (VALUES ('easy'), ('diabolical flip'), ('needs=x-chain')), sudoku_puzzles(1, 1, column1)"

done_testing
