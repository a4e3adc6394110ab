/* sudoku_solutions(board [, rules]): a row for each solution. Each is found only when it is asked
 * for, so a LIMIT bounds the work.
 *
 *   SELECT solution FROM sudoku_solutions('1.3.............', '4x4') LIMIT 5; */
#include "../core/search/search.h"
#include "argument.h"
#include "results.h"
#include "rules_argument.h"

typedef struct {
  Cursor base;
  const Grid *grid;
  Search *search;
  AnyBoard solution;
} SolutionsCursor;

static int solutions_next(Cursor *base) {
  SolutionsCursor *cursor = (SolutionsCursor *)base;
  int found = next_solution(cursor->search, &cursor->solution);
  bool has_given_up = found == GAVE_UP && loans_status(&base->loans) == SQLITE_OK;
  return has_given_up ? table_fail(base->base.pVtab, GAVE_UP_MESSAGE) : row_if(found == 1);
}

static int solutions_start(Cursor *base, sqlite3_value **argv) {
  SolutionsCursor *cursor = (SolutionsCursor *)base;
  Input input;
  AnyBoard board;
  int rc = input_from_value(argv[0], &input);
  if (rc == SQLITE_ROW) rc = cursor_grid_to_search(base, argv, 1, &cursor->grid);
  if (rc != SQLITE_ROW) return rc;
  if (!read_on(cursor->grid, &input, &board) || !is_valid_on(loaded_kernel, cursor->grid, &board))
    return SQLITE_DONE;
  cursor->search = open_search(cursor->grid, &board, &base->loans.lender);
  return cursor->search ? solutions_next(base) : SQLITE_NOMEM;
}

static void solutions_column(Cursor *base, sqlite3_context *context, int column) {
  const SolutionsCursor *cursor = (const SolutionsCursor *)base;
  result_any_board(context, cursor->grid, &cursor->solution);
}

INTERNAL const Table solutions_table = {
    .name = "sudoku_solutions",
    .parameters = "board [, rules]",
    .columns = "solution TEXT",
    .visible_columns = 1,
    .arguments = 2,
    .hidden = {"sudoku_input", "sudoku_rules"},
    .optional = 1,
    .usual_rows = 2,
    .cursor_size = sizeof(SolutionsCursor),
    .start = solutions_start,
    .next = solutions_next,
    .column = solutions_column,
};
