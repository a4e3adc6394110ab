/* What the SQLite glue shares. Use no SQLite routine newer than 3.31: an older host would crash. */
#ifndef SUDOKU_SQL_H
#define SUDOKU_SQL_H

#include "core/board.h"

#include <sqlite3ext.h>

/* The only mutable globals. Each load sets them, perhaps while another thread runs a query, so
 * they are atomic. The first stands in for SQLITE_EXTENSION_INIT3. */
#ifndef SQLITE_CORE
INTERNAL_DATA const sqlite3_api_routines *_Atomic sqlite3_api;
#endif
INTERNAL_DATA const Kernel *_Atomic loaded_kernel;

/* sql_value.c */

typedef struct {
  Input input;
  Board board;
  Verdict verdict;
} Argument;

/* Reads and judges a value that is not NULL. Returns false if out of memory. */
INTERNAL bool argument_from_value(sqlite3_value *value, Argument *argument);

/* The short cut for scans. It calls every value but plain TEXT malformed: take the long way then.
 */
static inline Verdict check_plain_text(sqlite3_value *value) {
  if (sqlite3_value_type(value) != SQLITE_TEXT) return BOARD_MALFORMED;
  size_t size = (size_t)sqlite3_value_bytes(value);
  const uint8_t *text = size <= MAX_PLAIN_BYTES ? sqlite3_value_text(value) : NULL;
  return text ? board_check_plain(loaded_kernel, text, size) : BOARD_MALFORMED;
}

/* sql_scalar.c */

typedef void SqlFunction(sqlite3_context *context, int argc, sqlite3_value **argv);

INTERNAL SqlFunction sql_valid, sql_wellformed, sql_error, sql_solved;
INTERNAL SqlFunction sql_normalize, sql_pretty, sql_clues;
INTERNAL SqlFunction sql_unique, sql_count_solutions, sql_solve;
INTERNAL SqlFunction sql_version, sql_debug;

/* sql_conflicts.c */

INTERNAL int register_conflicts(sqlite3 *db);

#endif
