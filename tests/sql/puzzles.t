#!/usr/bin/env bash
# sudoku_puzzles as a user calls it. tests/core/orders.c judges the puzzles by plain code.
. tests/lib.sh

# The same rows on every platform. A release may change them, and then these lines.
gives 'rows are pinned' '1|..89.....7....8.2.51..23...8...6..7.69.....12.7..1...8...18..59.8.5....7.....74..|268941735743658921519723846821369574694875312375412698437186259982534167156297483|28|3.0
2|.3.8...7.8.7..1..42.4..5...4..3.9..7..6...4..1..4.7..3...5..7.95..9..1.2.2...4.8.|935846271867231954214795836452389617376152498198467523681523749543978162729614385|30|2.6
..59..2.146..75......6..4..73....65.....6...7...7....36435.....5....739.1...2.54.
1|..4.6.............1...........65..2.|234561516432463215125643342156651324|6|' "SELECT * FROM sudoku_puzzles(2, 1, 'hard rotate180');" \
  "SELECT board FROM sudoku_puzzles(1, -1, 'needs=skyscraper clues=30');" "SELECT * FROM sudoku_puzzles(1, 1, '6x6 diagonal');"
gives 'the columns agree with the other functions' '40|40' "SELECT count(*), sum(sudoku_status(board) = 'proper' AND
  solution = sudoku_solve(board) AND clues = sudoku_clues(board) AND rating = sudoku_rating(board, 12)) FROM sudoku_puzzles(40, 1);"
gives 'symbols are kept, and only a classic puzzle is rated' '9|9' "SELECT count(*), sum(rating IS NULL AND trim(board, '.ABCD') = ''
  AND solution = sudoku_solve(board, '4 symbols=A-D')) FROM sudoku_puzzles(9, 1, '4 symbols=A-D');"
gives 'nor is a diagonal one' 0 "SELECT count(rating) FROM sudoku_puzzles(3, 1, 'diagonal clues=70');"
gives 'a clue whose search gives up stays' 30 "SELECT sum(sudoku_unique(board, '16x16')) FROM sudoku_puzzles(30, 1, '16x16 clues=100-102');"
gives 'no puzzle has a clue more than was asked' 20 "SELECT max(clues) FROM sudoku_puzzles(12, 1, 'clues=20');"
gives 'a larger count starts with the same rows' 5 "SELECT count(*) FROM sudoku_puzzles(5, 3, 'easy') NATURAL JOIN
  (SELECT * FROM sudoku_puzzles(9, 3, 'easy'));"
gives 'the spelling of the wishes, and effort=, change no row' 1 "SELECT count(DISTINCT board) FROM
  (VALUES ('easy flip'), (' FLIP  9x9 Easy '), ('rating=1.0-1.4 flip effort=2')), sudoku_puzzles(1, 1, column1);"
gives 'sets share no solution, across seeds and wishes' 600 "SELECT count(DISTINCT solution) FROM (VALUES (1), (2), (-1)) AS seed,
  (VALUES ('clues=50'), ('clues=51')) AS wish, sudoku_puzzles(100, seed.column1, wish.column1);"
gives 'clue counts spread over their range' '21|31|51|1' "SELECT count(*), min(clues), max(clues), min(n) > 25 AND max(n) < 75
  FROM (SELECT clues, count(*) AS n FROM sudoku_puzzles(1050, 1, 'clues=31-51') GROUP BY clues);"
gives 'under a symmetry, over the counts that it allows' '32 33 36 37 40' "SELECT group_concat(clues, ' ')
  FROM (SELECT DISTINCT clues FROM sudoku_puzzles(40, 1, 'rotate90 clues=30-40') ORDER BY 1);"
gives 'a range is cut to what can be' '4|16' "SELECT min(clues), max(clues) FROM sudoku_puzzles(200, 1, '4x4 clues=0-99');"
gives 'leaning the order of the clues finds a swordfish with little work' 20 "SELECT count(*) FROM sudoku_puzzles(20, 1, 'needs=swordfish effort=0.004');"
gives 'rows are made as they are read' 2 'SELECT count(*) FROM (SELECT 1 FROM sudoku_puzzles(9223372036854775807, 1) ORDER BY number LIMIT 2);'
gives 'numbers may be REAL or text' 2 "SELECT count(*) FROM sudoku_puzzles('2', 5.0) NATURAL JOIN (SELECT * FROM sudoku_puzzles(2.0, '5'));"
for arguments in '0, 1' 'NULL, 1' '1, NULL' '1, 1, NULL'; do
  gives "($arguments) gives no rows" 0 "SELECT count(*) FROM sudoku_puzzles($arguments);"
done

for count in -1 1.5 "'x'" 1e300; do
  raises "the count $count is refused" 'sudoku_puzzles: the count must be a whole number, 0 or more' "SELECT * FROM sudoku_puzzles($count, 1);"
done
raises 'so is a seed that is not whole' 'the seed must be a whole number that fits in 64 bits' 'SELECT * FROM sudoku_puzzles(1, 0.5);'
raises 'the seed is needed' 'missing argument; call it as sudoku_puzzles(count, seed [, wishes])' 'SELECT * FROM sudoku_puzzles(1);'
while IFS='|' read -r wishes message; do
  raises "'$wishes' is refused" "sudoku_puzzles: $message" "SELECT * FROM sudoku_puzzles(1, 1, '$wishes');"
done <<'END'
cages=aa|unknown wish 'cages'; use easy, medium, hard, diabolical, rating=, needs=, clues=, none, rotate180, rotate90, mirror, flip, boxes=, diagonal, regions=, symbols=, effort=, or a size
17x17|the size must be a square from 4x4 to 16x16
4 regions=ab|regions= has 2 labels, and a 4x4 board has 16 cells
4 diagonal regions=aaabcabbccdbcddd|no full grid fits these rules
easy hard|hard cannot hold with easy: it allows ratings of 2.5-4.9, not 1.0-1.4
easy rating=5.0|rating=5.0 cannot hold with easy: it allows ratings of 5.0, not 1.0-1.4
diabolical needs=x-wing|needs=x-wing cannot hold with diabolical: it allows ratings of 3.2-4.0, not 5.0 or more
4x4 hard|hard is for the classic 9x9 only; other grids take clues= and a symmetry
rating=1.1|no puzzle has rating=1.1; the scale goes from 1.0 to 1.2
rating=4.25|rating= must be a rating from 1.0 to 12.0, or a range of them, such as rating=4.2-4.4
rating=13|rating= must be a rating from 1.0 to 12.0
needs=x-wings|needs= must be a technique of sudoku_hint, with - for a space, such as needs=x-wing or needs=naked-pair
clues=16|clues= must be a count from 17 to 81, or a range of them, such as clues=40-54
clues=40-30|clues= must be a count from 17 to 81
clues=30-|clues= must be a count from 17 to 81
5x5 boxes=none clues=26|clues= must be a count from 4 to 25
easy clues=81|no puzzle with easy and more than 80 clues can be made; lower clues=
rating=1.2 clues=78-80|no puzzle with rating=1.2 and more than 77 clues
medium clues=73|no puzzle with medium and more than 72 clues
diabolical clues=70|no puzzle with diabolical and more than 69 clues
rotate90 clues=30-31|no puzzle has rotate90 clues=30-31; with that symmetry, the counts go from 29 to 32
rating=11.9 effort=0.01|found no puzzle with rating=11.9 for row 1; widen the wishes, or raise effort=, such as to effort=10
clues=17 mirror effort=0.01|found no puzzle with mirror clues=17 for row 1
16x16 effort=0.001|found no puzzle with these rules for row 1
END

gives 'a clue stays if the search gives up on whether it can go' proper \
  "SELECT sudoku_status(board, '16x16 diagonal') FROM sudoku_puzzles(1, 1, '16x16 diagonal');"

done_testing
