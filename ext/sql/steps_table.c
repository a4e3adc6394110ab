/* sudoku_steps(board): a row for each blank of a proper puzzle, in the order a person would fill
 * them. A step is worked out only when it is asked for, so this is a cheap hint:
 *
 *   SELECT row, col, digit, technique FROM sudoku_steps(board) LIMIT 1; */
#include "../core/classic/rate/bulk.h"
#include "argument.h"
#include "results.h"
#include "table.h"

enum { STEP_STEP, STEP_ROW, STEP_COL, STEP_DIGIT, STEP_TECHNIQUE, STEP_RATING, STEP_COLUMNS };

typedef struct {
  Cursor base;
  BulkMarks bulk;
  int step;
  const Technique *technique;
} StepsCursor;

static int steps_next(Cursor *base) {
  StepsCursor *cursor = (StepsCursor *)base;
  if (cursor->bulk.blanks == 0) return SQLITE_DONE;
  cursor->technique = bulk_step(&cursor->bulk);
  cursor->step++;
  return SQLITE_ROW;
}

static int steps_start(Cursor *base, sqlite3_value **argv) {
  StepsCursor *cursor = (StepsCursor *)base;
  Board puzzle;
  int rc = board_from_value(argv[0], &puzzle);
  if (rc != SQLITE_ROW) return rc;
  if (!bulk_start(&cursor->bulk, loaded_kernel, &puzzle)) return SQLITE_DONE;
  cursor->step = 0;
  return steps_next(base);
}

static void steps_column(Cursor *base, sqlite3_context *context, int column) {
  const StepsCursor *cursor = (const StepsCursor *)base;
  int cell = cursor->bulk.last_filled;
  if (column == STEP_DIGIT) {
    result_digit(context, cursor->bulk.board.cells[cell]);
  } else if (column == STEP_TECHNIQUE) {
    sqlite3_result_text(context, cursor->technique->name, -1, SQLITE_STATIC);
  } else if (column == STEP_RATING) {
    result_rating(context, cursor->technique->tenths);
  } else {
    const int numbers[] = {cursor->step, row_of(cell) + 1, column_of(cell) + 1};
    sqlite3_result_int(context, numbers[column]);
  }
}

INTERNAL const Table steps_table = {
    .name = "sudoku_steps",
    .parameters = "board",
    .schema = "CREATE TABLE x(step INTEGER, \"row\" INTEGER, col INTEGER, digit INTEGER,"
              " technique TEXT, rating REAL, sudoku_input TEXT HIDDEN,"
              " PRIMARY KEY(sudoku_input, step)) WITHOUT ROWID",
    .visible_columns = STEP_COLUMNS,
    .arguments = 1,
    .hidden = {"sudoku_input"},
    .usual_rows = 55,
    .order = {STEP_STEP},
    .ordered_by = 1,
    .cursor_size = sizeof(StepsCursor),
    .start = steps_start,
    .next = steps_next,
    .column = steps_column,
};
