/* sudoku_explain(board): a row for each deduction that solves a proper puzzle. A row is worked out
 * only when it is asked for, and so are its words and its JSON. So this is cheap:
 *
 *   SELECT message, pattern FROM sudoku_explain(board) LIMIT 1; */
#include "deductions.h"

enum {
  EXPLAIN_STEP,
  EXPLAIN_TECHNIQUE,
  EXPLAIN_RATING,
  EXPLAIN_ROW,
  EXPLAIN_COL,
  EXPLAIN_DIGIT,
  EXPLAIN_REMOVES,
  EXPLAIN_PATTERN,
  EXPLAIN_CHAIN,
  EXPLAIN_MESSAGE,
  EXPLAIN_COLUMNS,
};

typedef struct {
  Cursor base;
  Explainer explainer;
  int step;
} ExplainCursor;

static int explanation_next(Cursor *base) {
  ExplainCursor *cursor = (ExplainCursor *)base;
  return next_deduction(base, &cursor->explainer, ++cursor->step);
}

static int explanation_start(Cursor *base, sqlite3_value **argv) {
  ExplainCursor *cursor = (ExplainCursor *)base;
  cursor->step = 0;
  int rc = start_deductions(base, &cursor->explainer, argv[0]);
  return rc == SQLITE_ROW ? explanation_next(base) : rc;
}

static void explanation_column(Cursor *base, sqlite3_context *context, int column) {
  const ExplainCursor *cursor = (const ExplainCursor *)base;
  const Explainer *explainer = &cursor->explainer;
  const Deduction *deduction = &explainer->deduction;
  if (column == EXPLAIN_STEP) {
    sqlite3_result_int(context, cursor->step);
  } else if (column == EXPLAIN_TECHNIQUE) {
    sqlite3_result_text(context, deduction->technique, -1, SQLITE_STATIC);
  } else if (column == EXPLAIN_RATING) {
    result_rating(context, explainer->tenths);
  } else if (column == EXPLAIN_REMOVES) {
    result_candidates(context, &deduction->removes);
  } else if (column == EXPLAIN_PATTERN) {
    result_pattern(context, explainer->workspace, deduction);
  } else if (column == EXPLAIN_CHAIN) {
    result_chain(context, explainer->workspace, deduction);
  } else if (column == EXPLAIN_MESSAGE) {
    result_message(context, &explainer->marks, explainer->workspace, deduction, " ");
  } else {
    result_candidate_part(context, deduction->fills, column - EXPLAIN_ROW);
  }
}

INTERNAL const Table explain_table = {
    .name = "sudoku_explain",
    .parameters = "board",
    .columns = "step INTEGER, technique TEXT, rating REAL, \"row\" INTEGER, col INTEGER, digit "
               "INTEGER, removes TEXT, pattern TEXT, chain TEXT, message TEXT",
    .visible_columns = EXPLAIN_COLUMNS,
    .arguments = 1,
    .hidden = {"sudoku_input"},
    .usual_rows = 70,
    .order = {EXPLAIN_STEP},
    .ordered_by = 1,
    .cursor_size = sizeof(ExplainCursor),
    .start = explanation_start,
    .next = explanation_next,
    .column = explanation_column,
};
