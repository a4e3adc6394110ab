/* sudoku_solutions(board [, rules]): a row for each solution. Each is found only when it is asked
 * for, so a LIMIT bounds the work.
 *
 *   SELECT solution FROM sudoku_solutions('1.3.............', '4x4') LIMIT 5; */
#include "argument.h"
#include "results.h"
#include "rules_argument.h"

typedef struct {
  Cursor base;
  const Rules *rules;
  Engine *engine;
  AnyBoard solution;
} SolutionsCursor;

static int solutions_next(Cursor *base) {
  SolutionsCursor *cursor = (SolutionsCursor *)base;
  int found = engine_next(cursor->engine, &cursor->solution);
  bool has_given_up = found == GAVE_UP && loans_status(&base->loans) == SQLITE_OK;
  return has_given_up ? table_fail(base->base.pVtab, GAVE_UP_MESSAGE) : row_if(found == 1);
}

static int solutions_start(Cursor *base, sqlite3_value **argv) {
  SolutionsCursor *cursor = (SolutionsCursor *)base;
  Input input;
  AnyBoard board;
  int rc = input_from_value(argv[0], &input);
  if (rc == SQLITE_ROW) rc = cursor_rules(base, base->argc > 1 ? argv[1] : NULL, &cursor->rules);
  if (rc != SQLITE_ROW) return rc;
  if (!rules_read(cursor->rules, &input, &board) ||
      !rules_is_valid(loaded_kernel, cursor->rules, &board))
    return SQLITE_DONE;
  cursor->engine = engine_open(cursor->rules, &board, &base->loans.lender);
  return cursor->engine ? solutions_next(base) : SQLITE_NOMEM;
}

static void solutions_column(Cursor *base, sqlite3_context *context, int column) {
  const SolutionsCursor *cursor = (const SolutionsCursor *)base;
  result_any_board(context, cursor->rules, &cursor->solution);
}

INTERNAL const Table solutions_table = {
    .name = "sudoku_solutions",
    .parameters = "board [, rules]",
    .schema = "CREATE TABLE x(solution TEXT, sudoku_input TEXT HIDDEN, sudoku_rules TEXT HIDDEN,"
              " PRIMARY KEY(sudoku_input, sudoku_rules, solution)) WITHOUT ROWID",
    .visible_columns = 1,
    .arguments = 2,
    .hidden = {"sudoku_input", "sudoku_rules"},
    .is_last_optional = true,
    .usual_rows = 2,
    .cursor_size = sizeof(SolutionsCursor),
    .start = solutions_start,
    .next = solutions_next,
    .column = solutions_column,
};
