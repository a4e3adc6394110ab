/* Memory and a watch for the core. */
#include "loans.h"

/* SQLite has no call that asks its progress handler, and sqlite3_is_interrupted() needs 3.41. But a
 * new statement is refused if the running one was interrupted, and this one runs some 3,000
 * instructions, so it also reaches a handler that is called at least that often. */
static bool host_wants_stop(void *db) {
  const char *probe = "WITH sudoku_probe(n) AS (VALUES (1), (2), (3), (4), (5), (6), (7), (8))"
                      " SELECT 1 FROM sudoku_probe a, sudoku_probe b, sudoku_probe c"
                      " WHERE a.n + b.n + c.n < 0";
  return sqlite3_exec(db, probe, NULL, NULL, NULL) == SQLITE_INTERRUPT;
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

Loans open_loans(sqlite3 *db) {
  return (Loans){.lender = {.watch = {.wants_stop = host_wants_stop, .host = db},
                            .lend = lend_block,
                            .take_back = take_blocks_back}};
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
  if (rc == SQLITE_INTERRUPT) sqlite3_result_error_code(context, rc);
  return rc == SQLITE_OK;
}
