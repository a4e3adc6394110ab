/* The scalar functions that need a board. They raise on any other value, so that bad data never
 * turns into NULL. All but sudoku_canonical may take rules as their last argument. */
#include "../core/canonical/canonical.h"
#include "results.h"
#include "scalars.h"

void raise_malformed(sqlite3_context *context, const Rules *rules, const Input *input) {
  char cause[MESSAGE_SIZE];
  rules_explain(rules, input, cause);
  raise_error(context, cause);
}

/* Reads argv[0] under the rules in argv[index], if there are any. Returns false if they settle the
 * result: NULL, or an error. */
static inline bool require_any_board(sqlite3_context *context, int argc, sqlite3_value **argv,
                                     int index, const Rules **rules, AnyBoard *board) {
  Input input;
  if (!get_input(context, argv[0], &input) || !get_rules(context, argc, argv, index, rules))
    return false;
  if (rules_read(*rules, &input, board)) return true;
  raise_malformed(context, *rules, &input);
  return false;
}

/* sudoku_normalize(board): a symbol for each cell, with blanks as dots. */
void sql_normalize(sqlite3_context *context, int argc, sqlite3_value **argv) {
  const Rules *rules;
  AnyBoard board;
  if (require_any_board(context, argc, argv, 1, &rules, &board))
    result_any_board(context, rules, &board);
}

/* sudoku_canonical(board): the smallest of all the board's disguises. One that is not valid raises,
 * because NULLs would fall into one group of a GROUP BY. */
void sql_canonical(sqlite3_context *context, int argc, sqlite3_value **argv) {
  AnyBoard board;
  Board smallest;
  if (!require_board(context, argv[0], &board.classic)) return;
  if (board_is_valid(loaded_kernel, &board.classic)) {
    canonical_form(&board.classic, &smallest);
    result_board(context, &smallest);
  } else {
    char cause[MESSAGE_SIZE];
    explain_conflict(NULL, &board, cause);
    raise_error(context, cause);
  }
}

/* sudoku_pretty(board): a grid for people, which reads back as the same board. */
void sql_pretty(sqlite3_context *context, int argc, sqlite3_value **argv) {
  const Rules *rules;
  AnyBoard board;
  char text[MOST_PRETTY_SIZE];
  if (require_any_board(context, argc, argv, 1, &rules, &board))
    sqlite3_result_text(context, text, rules_write_pretty(rules, &board, text), SQLITE_TRANSIENT);
}

/* sudoku_clues(board): the number of filled cells. */
void sql_clues(sqlite3_context *context, int argc, sqlite3_value **argv) {
  const Rules *rules;
  AnyBoard board;
  if (require_any_board(context, argc, argv, 1, &rules, &board))
    sqlite3_result_int(context, rules_clues(rules, &board));
}

/* Returns false if the search has no result, and so there is an error. */
static bool close_search(sqlite3_context *context, Loans *loans, int found) {
  if (!close_loans(loans, context)) return false;
  if (found == GAVE_UP) raise_error(context, GAVE_UP_MESSAGE);
  return found != GAVE_UP;
}

/* sudoku_count_solutions(board, limit): the number of solutions, stopping at `limit`. */
void sql_count_solutions(sqlite3_context *context, int argc, sqlite3_value **argv) {
  const Rules *rules;
  AnyBoard board;
  Number limit;
  if (!get_number(context, argv[1], &limit) ||
      !require_any_board(context, argc, argv, 2, &rules, &board))
    return;
  if (!limit.is_whole || limit.integer < 1 || limit.integer > 1000000) {
    raise_error(context, "the limit must be an integer from 1 to 1000000");
    return;
  }
  Loans loans = open_loans(sqlite3_context_db_handle(context));
  int count = rules_count(loaded_kernel, rules, &board, (int)limit.integer, &loans.lender);
  if (close_search(context, &loans, count)) sqlite3_result_int(context, count);
}

/* sudoku_solve(board): a solution, or NULL if there is none. Of a classic board, the smallest. */
void sql_solve(sqlite3_context *context, int argc, sqlite3_value **argv) {
  const Rules *rules;
  AnyBoard board, solution;
  if (!require_any_board(context, argc, argv, 1, &rules, &board)) return;
  Loans loans = open_loans(sqlite3_context_db_handle(context));
  int found = rules_solve(loaded_kernel, rules, &board, &loans.lender, &solution);
  if (close_search(context, &loans, found) && found) result_any_board(context, rules, &solution);
}

/* sudoku_distance(board, other): how many cells differ. */
void sql_distance(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Input first, second;
  const Rules *rules;
  AnyBoard board, other;
  if (!get_input(context, argv[0], &first) || !get_input(context, argv[1], &second) ||
      !get_rules(context, argc, argv, 2, &rules))
    return;
  if (!rules_read(rules, &first, &board)) {
    raise_malformed(context, rules, &first);
  } else if (!rules_read(rules, &second, &other)) {
    raise_malformed(context, rules, &second);
  } else {
    sqlite3_result_int(context, rules_distance(rules, &board, &other));
  }
}
