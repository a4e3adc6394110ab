/* The scalar functions that need a board. They raise on any other value, so that bad data never
 * turns into NULL. All may take rules as their last argument. */
#include "../core/canonical/canonical.h"
#include "../core/draw/draw.h"
#include "results.h"
#include "scalars.h"

void raise_malformed(sqlite3_context *context, const Grid *grid, const Input *input) {
  char cause[MESSAGE_SIZE];
  explain_malformed(grid, input, cause);
  raise_error(context, cause);
}

/* sudoku_normalize(board): a symbol for each cell, with blanks as dots. */
void sql_normalize(sqlite3_context *context, int argc, sqlite3_value **argv) {
  const Grid *grid;
  AnyBoard board;
  if (require_any_board(context, argc, argv, 1, &grid, &board))
    result_any_board(context, grid, &board);
}

bool require_disguises(sqlite3_context *context, const Grid *grid) {
  if (!has_disguises(grid))
    raise_error(context, "moving rows and columns would break these rules; it takes only a size, "
                         "boxes of two or more rows and columns, and symbols");
  return has_disguises(grid);
}

/* sudoku_canonical(board): the smallest of all the board's disguises. One that is not valid raises,
 * because NULLs would fall into one group of a GROUP BY. */
void sql_canonical(sqlite3_context *context, int argc, sqlite3_value **argv) {
  const Grid *grid;
  AnyBoard board, smallest;
  if (!require_any_board(context, argc, argv, 1, &grid, &board) ||
      !require_disguises(context, grid))
    return;
  if (grid->size > LARGEST_CANONICAL_SIZE) {
    raise_error(context,
                "the size must be at most 9x9; a larger board has too many disguises to search");
  } else if (is_valid_on(loaded_kernel, grid, &board)) {
    canonical_form_on(grid, &board, &smallest);
    result_any_board(context, grid, &smallest);
  } else {
    char cause[MESSAGE_SIZE];
    describe_first_conflict(grid, &board, cause);
    raise_error(context, cause);
  }
}

/* sudoku_pretty(board): a grid for people, which reads back as the same board. */
void sql_pretty(sqlite3_context *context, int argc, sqlite3_value **argv) {
  const Grid *grid;
  AnyBoard board;
  char text[MOST_PRETTY_SIZE];
  if (require_any_board(context, argc, argv, 1, &grid, &board))
    sqlite3_result_text(context, text, write_pretty(grid, &board, text), SQLITE_TRANSIENT);
}

static void append_piece(void *result, const char *piece, int size) {
  sqlite3_str_append(result, piece, size);
}

/* sudoku_svg(board): a picture. */
void sql_svg(sqlite3_context *context, int argc, sqlite3_value **argv) {
  const Grid *grid;
  AnyBoard board;
  if (repeat_answer(context, argc) || !require_any_board(context, argc, argv, 1, &grid, &board))
    return;
  sqlite3_str *result = start_result(context);
  write_svg(loaded_kernel, grid, &board, append_piece, result);
  finish_answer(context, argc, result);
}

/* sudoku_clues(board): the number of filled cells. */
void sql_clues(sqlite3_context *context, int argc, sqlite3_value **argv) {
  const Grid *grid;
  AnyBoard board;
  if (require_any_board(context, argc, argv, 1, &grid, &board))
    sqlite3_result_int(context, count_clues(&board, grid->cells));
}

/* Returns false if the search has no result, and so there is an error. */
static bool close_search(sqlite3_context *context, Loans *loans, int found) {
  if (!close_loans(loans, context)) return false;
  if (found == GAVE_UP) raise_error(context, GAVE_UP_MESSAGE);
  return found != GAVE_UP;
}

/* sudoku_count_solutions(board, limit): the number of solutions, stopping at `limit`. */
void sql_count_solutions(sqlite3_context *context, int argc, sqlite3_value **argv) {
  const Grid *grid;
  AnyBoard board;
  Number limit;
  if (argc > 2 && repeat_answer(context, argc)) return;
  if (!get_number(context, argv[1], &limit) ||
      !require_any_board(context, argc, argv, 2, &grid, &board) ||
      !get_grid_to_search(context, argc, argv, 2, &grid))
    return;
  if (!limit.is_whole || limit.integer < 1 || limit.integer > 1000000) {
    raise_error(context, "the limit must be an integer from 1 to 1000000");
    return;
  }
  Loans loans;
  open_loans(&loans, sqlite3_context_db_handle(context));
  int count = count_solutions(loaded_kernel, grid, &board, (int)limit.integer, &loans.lender);
  if (close_search(context, &loans, count))
    give_answer(context, argc, argc > 2, integer_answer(count));
}

/* sudoku_solve(board): a solution, or NULL if there is none. Of a classic board, the smallest. */
void sql_solve(sqlite3_context *context, int argc, sqlite3_value **argv) {
  const Grid *grid;
  AnyBoard board, solution;
  if (argc > 1 && repeat_answer(context, argc)) return;
  if (!require_any_board(context, argc, argv, 1, &grid, &board) ||
      !get_grid_to_search(context, argc, argv, 1, &grid))
    return;
  Loans loans;
  open_loans(&loans, sqlite3_context_db_handle(context));
  int found = find_solution(loaded_kernel, grid, &board, &loans.lender, &solution);
  if (close_search(context, &loans, found))
    give_answer(context, argc, argc > 1,
                found ? text_answer(solution.cells, grid->cells) : null_answer());
}

/* sudoku_distance(board, other): how many cells differ. */
void sql_distance(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Input first, second;
  const Grid *grid;
  AnyBoard board, other;
  if (!get_input(context, argv[0], &first) || !get_input(context, argv[1], &second) ||
      !get_grid(context, argc, argv, 2, &grid))
    return;
  if (require_board_on(context, grid, &first, &board) &&
      require_board_on(context, grid, &second, &other))
    sqlite3_result_int(context, count_differences(&board, &other, grid->cells));
}
