/* Memory and a watch for the core. */
#include "loans.h"

#define EIGHT_ROWS "(VALUES (1), (2), (3), (4), (5), (6), (7), (8))"

/* SQLite has no call that asks its progress handler, and sqlite3_is_interrupted() needs 3.41. But a
 * new statement is refused if the running one was interrupted, and this one runs some 3,000
 * instructions, so it also reaches a handler that is called at least that often.
 *
 * It names no table, view or function that an authorizer could deny. If it fails all the same, the
 * call ends with that error, since it could no longer be stopped. */
static bool host_wants_stop(void *data) {
  Loans *loans = data;
  const char *probe =
      "SELECT 'sudoku_probe' FROM " EIGHT_ROWS " a, " EIGHT_ROWS " b, " EIGHT_ROWS " c"
      " WHERE a.column1 + b.column1 + c.column1 < 0";
  loans->refusal = sqlite3_exec(loans->db, probe, NULL, NULL, NULL);
  return loans->refusal != SQLITE_OK;
}

struct Block {
  Block *next;
  sqlite3_int64 bytes[]; /* aligned as SQLite's allocator aligns */
};

static void *lend_block(Lender *lender, size_t size) {
  Loans *loans = (Loans *)lender;
  Block *block = sqlite3_malloc64(sizeof *block + size);
  if (!block) return NULL;
  block->next = loans->blocks;
  loans->blocks = block;
  return block->bytes;
}

static void take_blocks_back(Lender *lender) { recall_loans((Loans *)lender); }

void open_loans(Loans *loans, sqlite3 *db) {
  *loans = (Loans){.lender = {.watch = {.wants_stop = host_wants_stop, .host = loans},
                              .lend = lend_block,
                              .take_back = take_blocks_back},
                   .db = db};
}

void recall_loans(Loans *loans) {
  while (loans->blocks) {
    Block *block = loans->blocks;
    loans->blocks = block->next;
    sqlite3_free(block);
  }
}

bool close_loans(Loans *loans, sqlite3_context *context) {
  int rc = loans_status(loans);
  recall_loans(loans);
  if (rc == SQLITE_NOMEM) sqlite3_result_error_nomem(context);
  if (rc != SQLITE_NOMEM && rc != SQLITE_OK) sqlite3_result_error_code(context, rc);
  return rc == SQLITE_OK;
}
