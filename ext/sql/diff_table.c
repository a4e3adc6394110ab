/* sudoku_diff(board, other [, rules]): a row for each cell that differs, in reading order.
 *
 *   SELECT row, col, digit FROM sudoku_diff(attempt, solution) WHERE digit IS NOT NULL; */
#include "argument.h"
#include "results.h"
#include "rules_argument.h"

enum { DIFF_ROW, DIFF_COL, DIFF_DIGIT, DIFF_OTHER_DIGIT, DIFF_COLUMNS };

typedef struct {
  Cursor base;
  const Grid *grid;
  AnyBoard boards[2];
  int cell;
} DiffCursor;

static int diff_next(Cursor *base) {
  DiffCursor *cursor = (DiffCursor *)base;
  while (++cursor->cell < cursor->grid->cells) {
    if (cursor->boards[0].cells[cursor->cell] != cursor->boards[1].cells[cursor->cell])
      return SQLITE_ROW;
  }
  return SQLITE_DONE;
}

static int diff_start(Cursor *base, sqlite3_value **argv) {
  DiffCursor *cursor = (DiffCursor *)base;
  Input inputs[2];
  int rc = cursor_grid(base, argv, 2, &cursor->grid);
  for (int i = 0; i < 2 && rc == SQLITE_ROW; i++) rc = input_from_value(argv[i], &inputs[i]);
  if (rc != SQLITE_ROW) return rc;
  for (int i = 0; i < 2; i++) {
    if (read_on(cursor->grid, &inputs[i], &cursor->boards[i])) continue;
    char cause[MESSAGE_SIZE];
    explain_malformed(cursor->grid, &inputs[i], cause);
    return table_fail(base->base.pVtab, "%s", cause);
  }
  cursor->cell = -1;
  return diff_next(base);
}

static void diff_column(Cursor *base, sqlite3_context *context, int column) {
  const DiffCursor *cursor = (const DiffCursor *)base;
  if (column == DIFF_ROW) {
    result_row(context, cursor->grid, cursor->cell);
  } else if (column == DIFF_COL) {
    result_col(context, cursor->grid, cursor->cell);
  } else {
    result_digit(context, cursor->grid, cursor->boards[column - DIFF_DIGIT].cells[cursor->cell]);
  }
}

INTERNAL const Table diff_table = {
    .name = "sudoku_diff",
    .parameters = "board, other [, rules]",
    .columns = "\"row\" INTEGER, col INTEGER, digit INTEGER, other_digit INTEGER",
    .visible_columns = DIFF_COLUMNS,
    .arguments = 3,
    .hidden = {"sudoku_input", "sudoku_other", "sudoku_rules"},
    .optional = 1,
    .usual_rows = 50,
    .order = {DIFF_ROW, DIFF_COL},
    .ordered_by = 2,
    .cursor_size = sizeof(DiffCursor),
    .start = diff_start,
    .next = diff_next,
    .column = diff_column,
};
