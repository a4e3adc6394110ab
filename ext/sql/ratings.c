/* sudoku_rating(board [, ceiling]): the rating of the hardest technique that a puzzle needs, or the
 * ceiling if that is lower. It is NULL without exactly one solution.
 *
 *   SELECT sudoku_rating(board), sudoku_rating(board, 5) FROM bank; */
#include "../core/classic/rate/rate.h"
#include "results.h"
#include "scalars.h"

void sql_rating(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Input input;
  AnyBoard board;
  Number ceiling = {.is_number = true, .real = 12};
  if ((argc > 1 && !get_number(context, argv[1], &ceiling)) ||
      !get_input(context, argv[0], &input) ||
      !require_board_on(context, &classic_grid, &input, &board))
    return;
  if (!ceiling.is_number || ceiling.real < 1) {
    raise_error(context, "the ceiling must be a number of at least 1; 12 means none");
    return;
  }
  Loans loans;
  open_loans(&loans, sqlite3_context_db_handle(context));
  int tenths, most = ceiling.real < 20 ? (int)(10 * ceiling.real + 0.5) : HIGHEST_RATING;
  Outcome outcome = rate_up_to(loaded_kernel, &board.classic, most, &loans.lender, &tenths);
  if (close_loans(&loans, context) && outcome == OUTCOME_STEP) result_rating(context, tenths);
}
