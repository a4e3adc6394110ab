/* The SQLite that loaded the extension. Use no routine newer than 3.31: an older host would crash.
 */
#ifndef SUDOKU_HOST_H
#define SUDOKU_HOST_H

#include "../core/check/check.h"

#ifdef SQLITE_CORE
#include <sqlite3.h>
#else
#include <sqlite3ext.h>
#ifdef SQLITE_OMIT_LOAD_EXTENSION
#error "These SQLite headers cannot build an extension. On macOS, use Homebrew's: run make deps."
#endif
#endif

/* The only mutable globals. A load sets them, perhaps while another thread runs a query, so they
 * are atomic. The first stands in for SQLITE_EXTENSION_INIT3. */
#ifndef SQLITE_CORE
INTERNAL_DATA const sqlite3_api_routines *_Atomic sqlite3_api;
#endif
INTERNAL_DATA const Kernel *_Atomic loaded_kernel;

#endif
