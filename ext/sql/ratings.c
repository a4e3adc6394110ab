/* sudoku_rating, in its two forms. Each gives the rating of the hardest technique that a puzzle
 * needs, or NULL without exactly one solution.
 *
 *   SELECT sudoku_rating(board), sudoku_rating(board, 12) FROM bank; */
#include "../core/classic/rate/bulk.h"
#include "../core/classic/rate/rate.h"
#include "results.h"
#include "scalars.h"

/* sudoku_rating(board) stops at 4.0. */
void sql_rating(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Board board;
  if (!require_board(context, argv[0], &board)) return;
  _Alignas(sizeof(CellSet)) BulkMarks bulk; /* faster, though not needed */
  int tenths = bulk_rate(loaded_kernel, &board, BULK_CEILING, &bulk);
  if (tenths != NO_RATING) result_rating(context, tenths);
}

/* sudoku_rating(board, ceiling) stops there. */
void sql_rating_up_to(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Board board;
  Number ceiling;
  if (!get_number(context, argv[1], &ceiling) || !require_board(context, argv[0], &board)) return;
  if (!ceiling.is_number || ceiling.real < 1) {
    raise_error(context, "the ceiling must be a number of at least 1; 12 means none");
    return;
  }
  Loans loans = open_loans(sqlite3_context_db_handle(context));
  int tenths, most = ceiling.real < 20 ? (int)(10 * ceiling.real + 0.5) : 200;
  Outcome outcome = rate_up_to(loaded_kernel, &board, most, &loans.lender, &tenths);
  if (close_loans(&loans, context) && outcome == OUTCOME_STEP) result_rating(context, tenths);
}
