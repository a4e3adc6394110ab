/* An interrupt ends a long call from within. No clock is needed: interrupted(x) interrupts the
 * connection just before the call, and reached(x) shows whether the call still gave a result. */
#include "host.h"

static int results, questions;

static void interrupted(sqlite3_context *context, int argc, sqlite3_value **argv) {
  sqlite3_interrupt(sqlite3_context_db_handle(context));
  sqlite3_result_value(context, argv[0]);
}

static void reached(sqlite3_context *context, int argc, sqlite3_value **argv) { results++; }

static int note_statement(unsigned event, void *data, void *statement, void *sql) {
  questions += strcmp(sqlite3_sql(statement), "SELECT 1") == 0;
  return 0;
}

#define LONG(filler)                                                                               \
  "interrupted(replace(printf('%.2000000c', 'b'), 'b', " filler ") || " PUZZLE ")"

#define HARD                                                                                       \
  "interrupted('8..........36......7..9.2...5...7.......457....71...3...1....68..85...1..9....4.." \
  "')"

static const char *const long_calls[] = {
    "SELECT reached(sudoku_extract(" LONG("'[1, 2 word' || char(10)") ", -1))",
    "SELECT reached(sudoku_extract(" LONG("'53..7....' || char(10)") ", 1))",
    "SELECT reached(sudoku_extract(" LONG("'a'") ", 1))",
    "SELECT reached(sudoku_extract(" LONG("' '") ", 1))",
    "SELECT reached(sudoku_extract(" LONG("'####'") ", 1))",
    "SELECT reached(sudoku_rating(" HARD ", 12))",
    "SELECT reached(board) FROM sudoku_each(" LONG("'word '") ")",
};

int main(int argc, char **argv) {
  sqlite3 *db;
  if (argc != 2 || sqlite3_open(":memory:", &db) || sqlite3_enable_load_extension(db, 1) ||
      sqlite3_load_extension(db, argv[1], NULL, NULL))
    return 2;
  sqlite3_create_function(db, "interrupted", 1, SQLITE_UTF8, NULL, interrupted, NULL, NULL);
  sqlite3_create_function(db, "reached", 1, SQLITE_UTF8, NULL, reached, NULL, NULL);
  for (size_t i = 0; i < sizeof long_calls / sizeof *long_calls; i++) {
    results = 0;
    int rc = sqlite3_exec(db, long_calls[i], NULL, NULL, NULL);
    expect(rc == SQLITE_INTERRUPT && results == 0, long_calls[i], strlen(long_calls[i]));
  }
  report("interrupt", "a long call ends without a result");

  sqlite3_trace_v2(db, SQLITE_TRACE_STMT, note_statement, NULL);
  expect_answers(db);
  expect(questions == 0, "ordinary calls", 14);
  const char *sql = "SELECT sudoku_extract(printf('%.2000000c', ' '), 1)";
  expect(sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_OK && questions > 0, sql, strlen(sql));
  report("interrupt", "the connection goes on, and only long calls ask it");
  sqlite3_close(db);
  return done_testing();
}
