/* The parts of a deduction as SQL results. Each is worked out only when its column is read. */
#ifndef SUDOKU_DEDUCTIONS_H
#define SUDOKU_DEDUCTIONS_H

#include "../core/classic/rate/rate.h"
#include "results.h"
#include "table.h"

/* For a table that goes through a puzzle's explanation. Both return what its start() would. `step`
 * is for a message. */
INTERNAL int start_deductions(Cursor *cursor, Explainer *explainer, sqlite3_value *board);
INTERNAL int next_deduction(Cursor *cursor, Explainer *explainer, int step);

/* Its row (0), column (1) or digit (2), or NULL for NO_CANDIDATE. */
INTERNAL void result_candidate_part(sqlite3_context *context, int candidate, int part);

INTERNAL void result_candidates(sqlite3_context *context, const Candidates *set);
INTERNAL void result_pattern(sqlite3_context *context, Workspace *workspace,
                             const Deduction *deduction);
INTERNAL void result_chain(sqlite3_context *context, Workspace *workspace,
                           const Deduction *deduction);

/* `line_break` goes before each numbered line. */
INTERNAL void result_message(sqlite3_context *context, const Marks *marks, Workspace *workspace,
                             const Deduction *deduction, const char *line_break);

#endif
