/* sqlite-sudoku: Sudoku checks for SQLite.
 *
 * A program that links the extension statically compiles it with -DSQLITE_CORE, and calls
 *
 *   sqlite3_sudoku_init(db, 0, 0);
 *
 * on each connection that it opens. sqlite3_auto_extension() works too, but not on Apple's systems.
 */
#ifndef SQLITE_SUDOKU_H
#define SQLITE_SUDOKU_H

#include <sqlite3.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(SQLITE_CORE)
#define SQLITE_SUDOKU_API
#elif defined(_WIN32)
#define SQLITE_SUDOKU_API __declspec(dllexport)
#else
#define SQLITE_SUDOKU_API __attribute__((visibility("default")))
#endif

/* Registers the functions and tables on `db`. On failure, `*error` may hold a message from
 * sqlite3_malloc(). */
SQLITE_SUDOKU_API int sqlite3_sudoku_init(sqlite3 *db, char **error,
                                          const sqlite3_api_routines *api);

#ifdef __cplusplus
}
#endif

#endif
