/* From an SQL value to the core's bytes, a board or a number. */
#ifndef SUDOKU_ARGUMENT_H
#define SUDOKU_ARGUMENT_H

#include "../core/read/read.h"
#include "host.h"

INTERNAL int input_from_any_value(sqlite3_value *value, int type, Input *input);

/* Returns SQLITE_ROW if it sets *input, SQLITE_DONE for NULL, or SQLITE_NOMEM. The bytes belong to
 * the value. Inline for what a scan mostly meets: TEXT within the reader's limit. */
static inline int input_from_value(sqlite3_value *value, Input *input) {
  int type = sqlite3_value_type(value);
  size_t size = type == SQLITE_TEXT ? (size_t)sqlite3_value_bytes(value) : 0;
  if (__builtin_expect(size == 0 || size > MAX_INPUT_BYTES, 0))
    return input_from_any_value(value, type, input);
  *input = (Input){INPUT_TEXT, sqlite3_value_text(value), size};
  return input->bytes ? SQLITE_ROW : SQLITE_NOMEM;
}

/* The same for a board, with SQLITE_DONE also for a malformed value. */
INTERNAL int board_from_value(sqlite3_value *value, const Grid *grid, AnyBoard *board);

/* A value as SQLite's numeric affinity sees it, so 3, 3.0 and '3' are the same whole number. */
typedef struct {
  bool is_number, is_whole;
  double real;           /* if it is a number */
  sqlite3_int64 integer; /* if it is whole */
} Number;

/* Returns SQLITE_ROW, SQLITE_DONE for NULL, or an error. The value is left as it is. */
INTERNAL int number_from_value(sqlite3 *db, sqlite3_value *value, Number *number);

/* The short cut of a scan: a board in normal form, or with zeros, is judged where it lies. Any
 * other is called malformed. */
static inline Verdict judge_plain(const Grid *grid, const Input *input) {
  if (grid->is_classic)
    return may_be_plain(input) ? loaded_kernel->check(input->bytes) : BOARD_MALFORMED;
  bool may_be = input->size == (size_t)grid->cells && !grid->fault;
  return may_be ? check_cells(loaded_kernel, grid, input->bytes) : BOARD_MALFORMED;
}

#endif
