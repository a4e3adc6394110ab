/* The glue's side of a long call: it lends memory from SQLite's allocator, and asks the connection
 * whether to stop. */
#ifndef SUDOKU_LOANS_H
#define SUDOKU_LOANS_H

#include "../core/base/base.h"
#include "host.h"

typedef struct Block Block;

typedef struct {
  Lender lender;
  Block *blocks;
  sqlite3 *db;
  int refusal; /* why the watch has stopped */
} Loans;

/* They must then stay where they are. */
INTERNAL void open_loans(Loans *loans, sqlite3 *db);

/* Frees all that was lent. More can be borrowed afterwards. */
INTERNAL void recall_loans(Loans *loans);

/* SQLITE_OK, or the reason why the call's result is void. */
static inline int loans_status(const Loans *loans) {
  if (loans->lender.watch.stopped) return loans->refusal;
  return loans->lender.has_failed ? SQLITE_NOMEM : SQLITE_OK;
}

/* Ends a scalar call's loans. Returns false if that has set an error as its result. */
INTERNAL bool close_loans(Loans *loans, sqlite3_context *context);

#endif
