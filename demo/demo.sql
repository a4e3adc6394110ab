-- From a messy file to an audited table. `make demo` runs this from the project's root.
.headers on
.separator ' | '
.echo on
CREATE TABLE puzzles AS SELECT line AS id, board FROM sudoku_each(readfile('demo/messy.txt'));

SELECT count(*) AS boards, sum(sudoku_valid(board)) AS valid FROM puzzles;

SELECT id, message FROM puzzles, sudoku_conflicts(board);

SELECT id, sudoku_status(board) AS status FROM puzzles;

SELECT id, sudoku_rating(board) AS rating,
  min(id) OVER (PARTITION BY sudoku_canonical(board)) AS same_as
FROM puzzles WHERE sudoku_unique(board) ORDER BY id;
