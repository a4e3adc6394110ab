/* sudoku_diff(board, other): a row for each cell that differs, in reading order.
 *
 *   SELECT row, col, digit FROM sudoku_diff(attempt, solution) WHERE digit IS NOT NULL; */
#include "../core/classic/units.h"
#include "argument.h"
#include "results.h"
#include "table.h"

enum { DIFF_ROW, DIFF_COL, DIFF_DIGIT, DIFF_OTHER_DIGIT, DIFF_COLUMNS };

typedef struct {
  Cursor base;
  Board boards[2];
  int cell;
} DiffCursor;

static int diff_next(Cursor *base) {
  DiffCursor *cursor = (DiffCursor *)base;
  while (++cursor->cell < CELLS) {
    if (cursor->boards[0].cells[cursor->cell] != cursor->boards[1].cells[cursor->cell])
      return SQLITE_ROW;
  }
  return SQLITE_DONE;
}

static int diff_start(Cursor *base, sqlite3_value **argv) {
  DiffCursor *cursor = (DiffCursor *)base;
  Input inputs[2];
  for (int i = 0; i < 2; i++) {
    int rc = input_from_value(argv[i], &inputs[i]);
    if (rc != SQLITE_ROW) return rc;
  }
  for (int i = 0; i < 2; i++) {
    if (read_board(&inputs[i], &cursor->boards[i])) continue;
    char cause[MESSAGE_SIZE];
    read_explain(&inputs[i], cause);
    return table_fail(base->base.pVtab, "%s", cause);
  }
  cursor->cell = -1;
  return diff_next(base);
}

static void diff_column(Cursor *base, sqlite3_context *context, int column) {
  const DiffCursor *cursor = (const DiffCursor *)base;
  if (column == DIFF_ROW) {
    sqlite3_result_int(context, row_of(cursor->cell) + 1);
  } else if (column == DIFF_COL) {
    sqlite3_result_int(context, column_of(cursor->cell) + 1);
  } else {
    result_digit(context, cursor->boards[column - DIFF_DIGIT].cells[cursor->cell]);
  }
}

INTERNAL const Table diff_table = {
    .name = "sudoku_diff",
    .parameters = "board, other",
    .schema = "CREATE TABLE x(\"row\" INTEGER, col INTEGER, digit INTEGER, other_digit INTEGER,"
              " sudoku_input TEXT HIDDEN, sudoku_other TEXT HIDDEN,"
              " PRIMARY KEY(sudoku_input, sudoku_other, \"row\", col)) WITHOUT ROWID",
    .visible_columns = DIFF_COLUMNS,
    .arguments = 2,
    .hidden = {"sudoku_input", "sudoku_other"},
    .usual_rows = 50,
    .order = {DIFF_ROW, DIFF_COL},
    .ordered_by = 2,
    .cursor_size = sizeof(DiffCursor),
    .start = diff_start,
    .next = diff_next,
    .column = diff_column,
};
