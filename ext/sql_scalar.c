/* The scalar functions. */
#include "sql.h"

/* sudoku_valid(board): 1 if it reads as a board and no unit repeats a digit, else 0. */
__attribute__((noinline)) static void valid_in_any_form(sqlite3_context *context,
                                                        sqlite3_value *value) {
  Input input;
  Board board;
  if (sqlite3_value_type(value) == SQLITE_NULL) return;
  if (!input_from_value(value, &input)) {
    sqlite3_result_error_nomem(context);
    return;
  }
  sqlite3_result_int(context, board_read(loaded_kernel, &input, &board) == BOARD_VALID);
}

void sql_valid(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Verdict verdict = check_plain_text(argv[0]);
  if (verdict == BOARD_MALFORMED) {
    valid_in_any_form(context, argv[0]);
  } else {
    sqlite3_result_int(context, (int)verdict);
  }
}

/* sudoku_version(): X.Y.Z. */
void sql_version(sqlite3_context *context, int argc, sqlite3_value **argv) {
  sqlite3_result_text(context, SUDOKU_VERSION, -1, SQLITE_STATIC);
}

/* sudoku_debug(): build facts for a bug report. */
void sql_debug(sqlite3_context *context, int argc, sqlite3_value **argv) {
  char facts[400];
  sqlite3_snprintf(
      sizeof facts, facts, "version: %s\nkernel: %s\nsqlite: %s\nsqlite headers: %s\ncompiler: %s",
      SUDOKU_VERSION, loaded_kernel->name, sqlite3_libversion(), SQLITE_VERSION, __VERSION__);
  sqlite3_result_text(context, facts, -1, SQLITE_TRANSIENT);
}
