/* sudoku_steps(board): a row for each blank of a proper puzzle, in the order a person would fill
 * them. A step is worked out only when it is asked for, so this is a cheap hint:
 *
 *   SELECT row, col, digit, technique FROM sudoku_steps(board) LIMIT 1; */
#include "deductions.h"

enum { STEP_STEP, STEP_ROW, STEP_COL, STEP_DIGIT, STEP_TECHNIQUE, STEP_RATING, STEP_COLUMNS };

typedef struct {
  Cursor base;
  Explainer explainer;
  int step;
  const char *technique; /* the hardest since the last row */
  int tenths;
} StepsCursor;

static int steps_next(Cursor *base) {
  StepsCursor *cursor = (StepsCursor *)base;
  Explainer *explainer = &cursor->explainer;
  cursor->step++;
  cursor->tenths = 0;
  do {
    int rc = next_deduction(base, explainer, cursor->step);
    if (rc != SQLITE_ROW) return rc;
    if (explainer->tenths <= cursor->tenths) continue;
    cursor->tenths = explainer->tenths;
    cursor->technique = explainer->deduction.technique;
  } while (explainer->deduction.fills == NO_CANDIDATE);
  return SQLITE_ROW;
}

static int steps_start(Cursor *base, sqlite3_value **argv) {
  StepsCursor *cursor = (StepsCursor *)base;
  cursor->step = 0;
  int rc = start_deductions(base, &cursor->explainer, argv[0]);
  return rc == SQLITE_ROW ? steps_next(base) : rc;
}

static void steps_column(Cursor *base, sqlite3_context *context, int column) {
  const StepsCursor *cursor = (const StepsCursor *)base;
  if (column == STEP_STEP) {
    sqlite3_result_int(context, cursor->step);
  } else if (column == STEP_TECHNIQUE) {
    sqlite3_result_text(context, cursor->technique, -1, SQLITE_STATIC);
  } else if (column == STEP_RATING) {
    result_rating(context, cursor->tenths);
  } else {
    result_candidate_part(context, cursor->explainer.deduction.fills, column - STEP_ROW);
  }
}

INTERNAL const Table steps_table = {
    .name = "sudoku_steps",
    .parameters = "board",
    .columns =
        "step INTEGER, \"row\" INTEGER, col INTEGER, digit INTEGER, technique TEXT, rating REAL",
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
