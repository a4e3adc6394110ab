/* The entry point: a list of functions, a list of tables, and their registration. */
#include "sudoku.h"

#include "sql/scalars.h"
#include "sql/table.h"

#include <stdarg.h>
#include <stdatomic.h>
#include <stdlib.h>

#ifndef SQLITE_CORE
INTERNAL const sqlite3_api_routines *_Atomic sqlite3_api;
#endif
INTERNAL const Kernel *_Atomic loaded_kernel;

enum { MAY_CHANGE = SQLITE_UTF8 | SQLITE_INNOCUOUS, PURE = MAY_CHANGE | SQLITE_DETERMINISTIC };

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
    {"sudoku_status", 1, PURE, sql_status},
    {"sudoku_canonical", 1, PURE, sql_canonical},
    {"sudoku_distance", 2, PURE, sql_distance},
    {"sudoku_rating", 1, PURE, sql_rating},
    {"sudoku_rating", 2, PURE, sql_rating},
    {"sudoku_shuffle", 2, PURE, sql_shuffle},
    {"sudoku_generate", 1, PURE, sql_generate},
    {"sudoku_generate", 2, PURE, sql_generate},
    /* With rules. */
    {"sudoku_valid", 2, PURE, sql_valid_with_rules},
    {"sudoku_wellformed", 2, PURE, sql_wellformed},
    {"sudoku_error", 2, PURE, sql_error},
    {"sudoku_solved", 3, PURE, sql_solved},
    {"sudoku_normalize", 2, PURE, sql_normalize},
    {"sudoku_pretty", 2, PURE, sql_pretty},
    {"sudoku_clues", 2, PURE, sql_clues},
    {"sudoku_distance", 3, PURE, sql_distance},
    {"sudoku_canonical", 2, PURE, sql_canonical},
    {"sudoku_shuffle", 3, PURE, sql_shuffle},
    /* A better search may settle more boards. */
    {"sudoku_unique", 2, MAY_CHANGE, sql_unique},
    {"sudoku_count_solutions", 3, MAY_CHANGE, sql_count_solutions},
    {"sudoku_solve", 2, MAY_CHANGE, sql_solve},
    {"sudoku_status", 2, MAY_CHANGE, sql_status},
    /* Others whose results may be mended. */
    {"sudoku_extract", 2, MAY_CHANGE, sql_extract},
    {"sudoku_extract", 3, MAY_CHANGE, sql_extract},
    {"sudoku_svg", 1, MAY_CHANGE, sql_svg},
    {"sudoku_svg", 2, MAY_CHANGE, sql_svg},
    {"sudoku_version", 0, MAY_CHANGE, sql_version},
    {"sudoku_debug", 0, MAY_CHANGE, sql_debug},
};

static const Table *const tables[] = {
    &conflicts_table, &each_table,       &diff_table,      &repairs_table, &steps_table,
    &explain_table,   &candidates_table, &solutions_table, &hint_table,    &moves_table,
    &puzzles_table,   &audit_table,      &fpuzzles_table};

enum {
  FUNCTIONS = sizeof functions / sizeof *functions,
  TABLES = sizeof tables / sizeof(const Table *)
};

/* Registers a function, or removes it if `call` is NULL. Its name is its user data. */
static int set_function(sqlite3 *db, int i, SqlFunction *call) {
  return sqlite3_create_function(db, functions[i].name, functions[i].argc, functions[i].flags,
                                 (void *)functions[i].name, call, NULL, NULL);
}

/* `error` is NULL when a program calls the entry point itself and wants no message. */
static int fail_load(char **error, int rc, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  if (error) *error = sqlite3_vmprintf(format, arguments);
  va_end(arguments);
  return rc;
}

static int register_all(sqlite3 *db, char **error) {
  int rc = SQLITE_OK, tried = 0;
  for (; tried < FUNCTIONS && rc == SQLITE_OK; tried++) {
    rc = set_function(db, tried, functions[tried].call);
    /* It is there already, and a running statement keeps it from being replaced. */
    if (rc == SQLITE_BUSY) rc = SQLITE_OK;
  }
  for (int i = 0; i < TABLES && rc == SQLITE_OK; i++) rc = table_register(db, tables[i]);
  if (rc == SQLITE_OK) return rc;

  /* SQLite unloads a library that fails, so nothing may still point into it. If a running
   * statement keeps a function, stay loaded instead: that statement reports the failure. */
  while (tried-- > 0) {
    if (set_function(db, tried, NULL) == SQLITE_BUSY) return SQLITE_OK_LOAD_PERMANENTLY;
  }
  for (int i = 0; i < TABLES; i++) table_remove(db, tables[i]);
  return fail_load(error, rc, "sudoku: %s", sqlite3_errstr(rc));
}

/* Both entry points call this. If one called the other, a copy of the library could be bound to the
 * original's, since SQLite loads libraries with their names global. */
static int load_into(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
#ifndef SQLITE_CORE
  /* A process may hold two copies of SQLite, but the library has one pointer to its routines. */
  const sqlite3_api_routines *owner = NULL;
  if (!atomic_compare_exchange_strong(&sqlite3_api, &owner, api) && owner != api) {
    if (error)
      *error = api->mprintf("sudoku is in use by another copy of SQLite in this process; copy the "
                            "library to another file, and load that");
    return SQLITE_ERROR;
  }
#endif
  /* Older hosts lack the innocuous flags, and silently drop rows from a LEFT JOIN on the table. */
  if (sqlite3_libversion_number() < 3031000) {
    return fail_load(error, SQLITE_ERROR, "sudoku needs SQLite 3.31 or newer; this is %s",
                     sqlite3_libversion());
  }
  const char *wanted = getenv("SUDOKU_KERNEL");
  const Kernel *kernel = kernel_choose(wanted);
  if (!kernel) {
    return fail_load(
        error, SQLITE_ERROR,
        "SUDOKU_KERNEL=%.40s is not a kernel that this CPU can run; unset it to get %s", wanted,
        kernel_choose(NULL)->name);
  }
  loaded_kernel = kernel;
  return register_all(db, error);
}

int sqlite3_sudoku_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
  return load_into(db, error, api);
}

#ifndef SQLITE_CORE
/* SQLite tries this name first, so the library loads under any file name. A static build leaves it
 * out, since other extensions have it too. */
SQLITE_SUDOKU_API int sqlite3_extension_init(sqlite3 *db, char **error,
                                             const sqlite3_api_routines *api) {
  return load_into(db, error, api);
}
#endif
