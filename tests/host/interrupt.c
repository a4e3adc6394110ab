/* An interrupt, or a progress handler, ends a long call from within. No clock is needed: late(x)
 * runs the time out just before the call, and reached(x) shows whether the call still gave a
 * result.
 */
#include "host.h"

static int results, questions;
static bool uses_handler, is_late;

static void late(sqlite3_context *context, int argc, sqlite3_value **argv) {
  is_late = true;
  if (!uses_handler) sqlite3_interrupt(sqlite3_context_db_handle(context));
  sqlite3_result_value(context, argv[0]);
}

static int progress(void *data) { return is_late; }

static void reached(sqlite3_context *context, int argc, sqlite3_value **argv) { results++; }

static int note_statement(unsigned event, void *data, void *statement, void *sql) {
  questions += strstr(sqlite3_sql(statement), "sudoku_probe") != NULL;
  return 0;
}

#define LONG(filler) "late(replace(printf('%.2000000c', 'b'), 'b', " filler ") || " PUZZLE ")"

#define HARD "late(" HARDEST ")"

/* Golden Nugget, by tarek, whose first step is a chain of chains. */
#define NESTED "'000000039000001005003050800008090006070002000100400000009080050020000600400700000'"

/* Two boxes leave ten cells of the first row nine digits, which takes very long to learn. */
#define PIGEONS                                                                                    \
  "'.........................1234.DEFG................5678.1234................9ABC.5678........." \
  ".......DEFG.9ABC' || printf('%.516c', '.')"

static const char *const long_calls[] = {
    "SELECT reached(sudoku_extract(" LONG("'[1, 2 word' || char(10)") ", -1))",
    "SELECT reached(sudoku_extract(" LONG("'53..7....' || char(10)") ", 1))",
    "SELECT reached(sudoku_extract(" LONG("'a'") ", 1))",
    "SELECT reached(sudoku_extract(" LONG("' '") ", 1))",
    "SELECT reached(sudoku_extract(" LONG("'####'") ", 1))",
    "SELECT reached(sudoku_rating(" HARD ", 12))",
    "SELECT reached(sudoku_count_solutions(late(printf('%.81c', '.')), 1000000))",
    "SELECT reached(sudoku_count_solutions(late(printf('%.256c', '.')), 1000000, 16))",
    "SELECT reached(sudoku_status(late(" PIGEONS "), 25))",
    "SELECT reached(count(*)) FROM sudoku_solutions(late(" PIGEONS "), 25)",
    "SELECT reached(board) FROM sudoku_each(" LONG("'word '") ")",
    "SELECT reached(count(*)) FROM sudoku_explain(" HARD ")",
    "SELECT reached(count(*)) FROM sudoku_hint(" HARD ", " HARDEST ")",
    "SELECT reached(count(*)) FROM sudoku_moves(late(" NESTED "), " NESTED ")",
    "SELECT reached(board) FROM sudoku_puzzles(1, 1, late('rating=11.9'))",
    "SELECT reached(board) FROM sudoku_puzzles(1, 1, late('clues=17'))",
    "SELECT reached(board) FROM sudoku_puzzles(1, 1, late('16x16 clues=60'))",
};

static void expect_stops(sqlite3 *db) {
  for (size_t i = 0; i < sizeof long_calls / sizeof *long_calls; i++) {
    results = 0;
    int rc = sqlite3_exec(db, long_calls[i], NULL, NULL, NULL);
    expect(rc == SQLITE_INTERRUPT && results == 0, long_calls[i], strlen(long_calls[i]));
    is_late = false;
  }
}

int main(int argc, char **argv) {
  sqlite3 *db = open_with_extension(argc, argv);
  if (!db) return 2;
  sqlite3_create_function(db, "late", 1, SQLITE_UTF8, NULL, late, NULL, NULL);
  sqlite3_create_function(db, "reached", 1, SQLITE_UTF8, NULL, reached, NULL, NULL);
  expect_stops(db);
  report("interrupt", "a long call ends without a result");
  uses_handler = true;
  sqlite3_progress_handler(db, 1000, progress, NULL);
  expect_stops(db);
  report("progress handler", "so it does under a handler for every 1,000 instructions");

  sqlite3_trace_v2(db, SQLITE_TRACE_STMT, note_statement, NULL);
  expect_answers(db);
  expect(questions == 0, "ordinary calls", 14);
  const char *sql = "SELECT sudoku_extract(printf('%.2000000c', ' '), 1)";
  expect(sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_OK && questions > 0, sql, strlen(sql));
  report("interrupt", "the connection goes on, and only long calls ask it");
  sqlite3_close(db);
  return done_testing();
}
