/* The scalar functions that describe the build. */
#include "scalars.h"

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
