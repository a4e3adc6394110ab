-- The main job: find the bad boards in a table, and see why they are bad. It needs no file.
CREATE TABLE puzzles(id INTEGER PRIMARY KEY, board TEXT);
INSERT INTO puzzles(board) VALUES
  ('......8.528...............6......62.8...1...472..5..383...764....12.5..7....413..'),
  ('2...97....92.1..58....2..1.....6932.3..5....9....7...5......13.6...3..72.1....5..'),
  ('72........6.3..2........7.69.........5.9.....41.5..3...341756.9...6....21..4...7'),
  ('000000000007005004241000005800501040000009300573020080008402000020000009095100004'),
  ('.691.........4....1..6...3......8......31.97.3..967....537....94..89......7....46'),
  ('.691.........4....1..6...3......8..o...31.97.3..967....537....94..89......7....46');

.headers on
.separator ' | '
SELECT count(*) AS boards, sum(sudoku_valid(board)) AS valid FROM puzzles;
.print
SELECT id, kind, message FROM puzzles, sudoku_conflicts(board);
