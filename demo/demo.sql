-- From a messy file to an audited table. `make demo` runs this from the project's root.
.headers on
.separator ' | '
.echo on
CREATE TABLE puzzles(id INTEGER PRIMARY KEY, board TEXT);
INSERT INTO puzzles SELECT line, board FROM fsdir('demo/messy.txt'), sudoku_each(data);

SELECT count(*) AS boards, sum(sudoku_valid(board)) AS valid FROM puzzles;

SELECT id, message FROM puzzles, sudoku_conflicts(board);

SELECT tbl, col, key, problem FROM sudoku_audit WHERE problem IS NOT NULL;

SELECT id, sudoku_rating(board) AS rating,
  min(id) OVER (PARTITION BY sudoku_canonical(board)) AS same_as
FROM puzzles WHERE sudoku_unique(board) ORDER BY id;
