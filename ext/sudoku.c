/* The entry point: a table of functions, and their registration. */
#include "sudoku.h"

#include "sql.h"

#include <stdlib.h>

#ifndef SQLITE_CORE
INTERNAL const sqlite3_api_routines *_Atomic sqlite3_api;
#endif
INTERNAL const Kernel *_Atomic loaded_kernel;

enum { INFO = SQLITE_UTF8 | SQLITE_INNOCUOUS, PURE = INFO | SQLITE_DETERMINISTIC };

static const struct {
  const char *name;
  int argc, flags;
  SqlFunction *call;
} functions[] = {
    {"sudoku_valid", 1, PURE, sql_valid},
    {"sudoku_wellformed", 1, PURE, sql_wellformed},
    {"sudoku_error", 1, PURE, sql_error},
    {"sudoku_solved", 1, PURE, sql_solved},
    {"sudoku_solved", 2, PURE, sql_solved},
    {"sudoku_normalize", 1, PURE, sql_normalize},
    {"sudoku_pretty", 1, PURE, sql_pretty},
    {"sudoku_clues", 1, PURE, sql_clues},
    {"sudoku_unique", 1, PURE, sql_unique},
    {"sudoku_count_solutions", 2, PURE, sql_count_solutions},
    {"sudoku_solve", 1, PURE, sql_solve},
    {"sudoku_version", 0, INFO, sql_version},
    {"sudoku_debug", 0, INFO, sql_debug},
};

static int register_all(sqlite3 *db) {
  for (size_t i = 0; i < sizeof functions / sizeof *functions; i++) {
    int rc = sqlite3_create_function(db, functions[i].name, functions[i].argc, functions[i].flags,
                                     (void *)functions[i].name, functions[i].call, NULL, NULL);
    /* SQLITE_BUSY: it is there already, and a running statement keeps it from being replaced. */
    if (rc != SQLITE_OK && rc != SQLITE_BUSY) return rc;
  }
  return register_conflicts(db);
}

int sqlite3_sudoku_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
  SQLITE_EXTENSION_INIT2(api)
  /* Older hosts lack the innocuous flags, and silently drop rows from a LEFT JOIN on the table. */
  if (sqlite3_libversion_number() < 3031000) {
    *error = sqlite3_mprintf("sudoku needs SQLite 3.31 or newer; this is %s", sqlite3_libversion());
    return SQLITE_ERROR;
  }
  const char *wanted = getenv("SUDOKU_KERNEL");
  const Kernel *kernel = kernel_choose(wanted);
  if (!kernel) {
    *error = sqlite3_mprintf("SUDOKU_KERNEL=%.40s is not a kernel that this CPU can run;"
                             " unset it to get %s",
                             wanted, kernel_choose(NULL)->name);
    return SQLITE_ERROR;
  }
  loaded_kernel = kernel;
  return register_all(db);
}
