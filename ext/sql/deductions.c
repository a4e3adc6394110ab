/* A deduction's JSON and words. */
#include "deductions.h"

#include "argument.h"

int start_deductions(Cursor *cursor, Explainer *explainer, sqlite3_value *board) {
  AnyBoard puzzle;
  int rc = board_from_value(board, &classic_grid, &puzzle);
  if (rc != SQLITE_ROW) return rc;
  return row_if(explain_start(explainer, loaded_kernel, &puzzle.classic, &cursor->loans.lender));
}

int next_deduction(Cursor *cursor, Explainer *explainer, int step) {
  Outcome outcome = explain_next(explainer);
  const char *stuck = "no technique applies at step %d";
  return outcome != OUTCOME_STUCK ? row_if(outcome == OUTCOME_STEP)
                                  : table_fail(cursor->base.pVtab, stuck, step);
}

void result_candidate_part(sqlite3_context *context, int candidate, int part) {
  if (candidate == NO_CANDIDATE) return;
  const int numbers[] = {row_of(cell_of(candidate)), column_of(cell_of(candidate)),
                         digit_of(candidate)};
  sqlite3_result_int(context, numbers[part] + 1);
}

static void append_candidate(sqlite3_str *json, int candidate) {
  int cell = cell_of(candidate);
  sqlite3_str_appendf(json, "[%d,%d,%d]", row_of(cell) + 1, column_of(cell) + 1,
                      digit_of(candidate) + 1);
}

void result_candidates(sqlite3_context *context, const Candidates *set) {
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

void result_chain(sqlite3_context *context, Workspace *workspace, const Deduction *deduction) {
  if (!deduction->has_chain) return;
  Chain chain = trace_chain(workspace, deduction);
  sqlite3_str *json = start_result(context);
  for (const ChainNode *node = chain.nodes; node < chain.nodes + chain.count; node++) {
    sqlite3_str_appendf(json, "%s{\"candidate\":", node == chain.nodes ? "[" : ",");
    append_candidate(json, node->candidate);
    sqlite3_str_appendf(json, ",\"on\":%s,\"from\":[", node->is_on ? "true" : "false");
    for (int i = 0; i < node->parents; i++)
      sqlite3_str_appendf(json, i > 0 ? ",%d" : "%d", node->from[i]);
    sqlite3_str_appendf(json, "],\"by\":\"%s\"}", node_rule_name(node));
  }
  sqlite3_str_appendall(json, "]");
  finish_result(context, json);
}

void result_pattern(sqlite3_context *context, Workspace *workspace, const Deduction *deduction) {
  Candidates pattern;
  unsigned units;
  highlight_chain(workspace, deduction, &pattern, &units);
  result_candidates(context, &pattern);
}

void result_message(sqlite3_context *context, const Marks *marks, Workspace *workspace,
                    const Deduction *deduction, const char *line_break) {
  Words words;
  open_words(&words, marks, workspace, line_break);
  deduction->tell(&words, deduction);
  sqlite3_result_text(context, words.text, words.size, SQLITE_TRANSIENT);
}
