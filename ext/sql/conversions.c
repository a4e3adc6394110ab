/* The scalar functions that need a board. They raise on any other value, so that bad data never
 * turns into NULL. */
#include "../core/canonical/canonical.h"
#include "../core/solve/solve.h"
#include "results.h"
#include "scalars.h"

void raise_malformed(sqlite3_context *context, const Input *input) {
  char cause[MESSAGE_SIZE];
  read_explain(input, cause);
  raise_error(context, cause);
}

/* sudoku_normalize(board): 81 characters, with blanks as dots. */
void sql_normalize(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Board board;
  if (require_board(context, argv[0], &board)) result_board(context, &board);
}

/* sudoku_canonical(board): the smallest of all the board's disguises. One that is not valid raises,
 * because NULLs would fall into one group of a GROUP BY. */
void sql_canonical(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Board board, smallest;
  if (!require_board(context, argv[0], &board)) return;
  if (board_is_valid(loaded_kernel, &board)) {
    canonical_form(&board, &smallest);
    result_board(context, &smallest);
  } else {
    char cause[MESSAGE_SIZE];
    explain_conflict(&board, cause);
    raise_error(context, cause);
  }
}

/* sudoku_pretty(board): a grid for people, which reads back as the same board. */
void sql_pretty(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Board board;
  if (!require_board(context, argv[0], &board)) return;
  char text[PRETTY_SIZE];
  board_write_pretty(&board, text);
  sqlite3_result_text(context, text, PRETTY_SIZE, SQLITE_TRANSIENT);
}

/* sudoku_clues(board): the number of filled cells. */
void sql_clues(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Board board;
  if (require_board(context, argv[0], &board)) sqlite3_result_int(context, board_clues(&board));
}

/* sudoku_count_solutions(board, limit): the number of solutions, stopping at `limit`. */
void sql_count_solutions(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Board board;
  Number limit;
  if (!get_number(context, argv[1], &limit) || !require_board(context, argv[0], &board)) return;
  if (!limit.is_whole || limit.integer < 1 || limit.integer > 1000000) {
    raise_error(context, "the limit must be an integer from 1 to 1000000");
    return;
  }
  Loans loans = open_loans(sqlite3_context_db_handle(context));
  int count = solve_count_many(loaded_kernel, &board, (int)limit.integer, &loans.lender.watch);
  if (close_loans(&loans, context)) sqlite3_result_int(context, count);
}

/* sudoku_solve(board): the solution that is smallest as text, or NULL if there is none. */
void sql_solve(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Board board, solution;
  if (require_board(context, argv[0], &board) && solve_smallest(loaded_kernel, &board, &solution))
    result_board(context, &solution);
}

/* sudoku_distance(board, other): how many cells differ. */
void sql_distance(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Input first, second;
  Board board, other;
  if (!get_input(context, argv[0], &first) || !get_input(context, argv[1], &second)) return;
  if (!read_board(&first, &board)) {
    raise_malformed(context, &first);
  } else if (!read_board(&second, &other)) {
    raise_malformed(context, &second);
  } else {
    sqlite3_result_int(context, board_distance(&board, &other));
  }
}
