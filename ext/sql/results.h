/* The core's values as SQL results. */
#ifndef SUDOKU_RESULTS_H
#define SUDOKU_RESULTS_H

#include "../core/rules/rules.h"
#include "host.h"

static inline void result_board(sqlite3_context *context, const Board *board) {
  sqlite3_result_text(context, (const char *)board->cells, CELLS, SQLITE_TRANSIENT);
}

static inline void result_any_board(sqlite3_context *context, const Rules *rules,
                                    const AnyBoard *board) {
  sqlite3_result_text(context, (const char *)board->cells, rules_cells(rules), SQLITE_TRANSIENT);
}

/* NULL for a blank. */
static inline void result_digit(sqlite3_context *context, uint8_t cell) {
  if (cell != BLANK) sqlite3_result_int(context, cell - '0');
}

static inline void result_rating(sqlite3_context *context, int tenths) {
  sqlite3_result_double(context, tenths / 10.0);
}

/* A TEXT result in pieces. It is NULL if the pieces are empty. */
INTERNAL sqlite3_str *start_result(sqlite3_context *context);
INTERNAL void finish_result(sqlite3_context *context, sqlite3_str *result);

#endif
