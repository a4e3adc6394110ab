/* sudoku_explain(board): a row for each deduction that solves a proper puzzle. A row is worked out
 * only when it is asked for, and so are its words and its JSON. So this is a cheap hint:
 *
 *   SELECT message, pattern FROM sudoku_explain(board) LIMIT 1; */
#include "../core/rate/rate.h"
#include "argument.h"
#include "results.h"
#include "table.h"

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
  Outcome outcome = explain_next(&cursor->explainer);
  cursor->step++;
  const char *stuck = "no technique applies at step %d";
  return outcome != OUTCOME_STUCK ? row_if(outcome == OUTCOME_STEP)
                                  : table_fail(base->base.pVtab, stuck, cursor->step);
}

static int explanation_start(Cursor *base, sqlite3_value **argv) {
  ExplainCursor *cursor = (ExplainCursor *)base;
  Board puzzle;
  int rc = board_from_value(argv[0], &puzzle);
  if (rc != SQLITE_ROW) return rc;
  if (!explain_start(&cursor->explainer, loaded_kernel, &puzzle, &base->loans.lender))
    return SQLITE_DONE;
  cursor->step = 0;
  return explanation_next(base);
}

static void append_candidate(sqlite3_str *json, int candidate) {
  int cell = cell_of(candidate);
  sqlite3_str_appendf(json, "[%d,%d,%d]", row_of(cell) + 1, column_of(cell) + 1,
                      digit_of(candidate) + 1);
}

static void result_candidates(sqlite3_context *context, const Candidates *set) {
  sqlite3_str *json = start_result(context);
  sqlite3_str_appendall(json, "[");
  FOR_CELLS(cell, cells_with_any(set)) {
    FOR_BITS(digit, digits_at(set, cell)) {
      if (sqlite3_str_length(json) > 1) sqlite3_str_appendall(json, ",");
      append_candidate(json, candidate_of(cell, digit));
    }
  }
  sqlite3_str_appendall(json, "]");
  finish_result(context, json);
}

static void result_chain(sqlite3_context *context, Chain chain) {
  sqlite3_str *json = start_result(context);
  for (const ChainNode *node = chain.nodes; node < chain.nodes + chain.count; node++) {
    sqlite3_str_appendf(json, "%s{\"candidate\":", node == chain.nodes ? "[" : ",");
    append_candidate(json, node->candidate);
    sqlite3_str_appendf(json, ",\"on\":%s,\"from\":[", node->is_on ? "true" : "false");
    for (int i = 0; i < node->parents; i++)
      sqlite3_str_appendf(json, i > 0 ? ",%d" : "%d", node->from[i]);
    sqlite3_str_appendf(json, "],\"by\":\"%s\"}", node->rule);
  }
  sqlite3_str_appendall(json, "]");
  finish_result(context, json);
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
    result_rating(context, deduction->tenths);
  } else if (column == EXPLAIN_REMOVES) {
    result_candidates(context, &deduction->removes);
  } else if (column == EXPLAIN_PATTERN) {
    Candidates pattern;
    explain_pattern(explainer, &pattern);
    result_candidates(context, &pattern);
  } else if (column == EXPLAIN_CHAIN) {
    Chain chain = explain_chain(explainer);
    if (chain.count > 0) result_chain(context, chain);
  } else if (column == EXPLAIN_MESSAGE) {
    char sentence[SENTENCE_SIZE];
    explain_in_words(explainer, sentence);
    sqlite3_result_text(context, sentence, -1, SQLITE_TRANSIENT);
  } else if (deduction->fills != NO_CANDIDATE) {
    int cell = cell_of(deduction->fills);
    const int numbers[] = {row_of(cell), column_of(cell), digit_of(deduction->fills)};
    sqlite3_result_int(context, numbers[column - EXPLAIN_ROW] + 1);
  }
}

INTERNAL const Table explain_table = {
    .name = "sudoku_explain",
    .parameters = "board",
    .schema = "CREATE TABLE x(step INTEGER, technique TEXT, rating REAL, \"row\" INTEGER,"
              " col INTEGER, digit INTEGER, removes TEXT, pattern TEXT, chain TEXT, message TEXT,"
              " sudoku_input TEXT HIDDEN, PRIMARY KEY(sudoku_input, step)) WITHOUT ROWID",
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
