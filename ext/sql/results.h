/* The core's values as SQL results. */
#ifndef SUDOKU_RESULTS_H
#define SUDOKU_RESULTS_H

#include "host.h"

static inline void result_board(sqlite3_context *context, const Board *board) {
  sqlite3_result_text(context, (const char *)board->cells, CELLS, SQLITE_TRANSIENT);
}

static inline void result_any_board(sqlite3_context *context, const Grid *grid,
                                    const AnyBoard *board) {
  sqlite3_result_text(context, (const char *)board->cells, grid->cells, SQLITE_TRANSIENT);
}

/* NULL for a blank. */
static inline void result_digit(sqlite3_context *context, const Grid *grid, uint8_t cell) {
  if (cell != BLANK) sqlite3_result_int(context, grid->digit_of[cell]);
}

static inline void result_row(sqlite3_context *context, const Grid *grid, int cell) {
  sqlite3_result_int(context, cell / grid->size + 1);
}
static inline void result_col(sqlite3_context *context, const Grid *grid, int cell) {
  sqlite3_result_int(context, cell % grid->size + 1);
}

static inline void result_rating(sqlite3_context *context, int tenths) {
  sqlite3_result_double(context, tenths / 10.0);
}

/* A TEXT result in pieces. It is NULL if the pieces are empty. */
INTERNAL sqlite3_str *start_result(sqlite3_context *context);
INTERNAL void finish_result(sqlite3_context *context, sqlite3_str *result);

/* The same for a scalar call of `argc` arguments, whose answer is kept. */
INTERNAL void finish_answer(sqlite3_context *context, int argc, sqlite3_str *result);

#endif
