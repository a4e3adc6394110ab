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

/* As a host does that allows only the views it knows. With `data`, it denies the probe itself. */
static int authorize(void *data, int action, const char *first, const char *second,
                     const char *database, const char *view) {
  bool is_unknown =
      view || (action == SQLITE_READ && strncmp(first, "sudoku_", 7) != 0 &&
               strncmp(first, "sqlite_", 7) != 0 && strncmp(first, "pragma_", 7) != 0 &&
               strcmp(first, "json_tree") != 0 && strcmp(first, "slow") != 0);
  return is_unknown || (data && is_late) ? SQLITE_DENY : SQLITE_OK;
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
    "SELECT reached(sudoku_extract(" LONG("'1 2 3 4' || char(10)") ", -1, 4))",
    "SELECT reached(sudoku_extract(" LONG("'a'") ", -1, 16))",
    "SELECT reached(count(*)) FROM sudoku_repairs(late(" PIGEONS "), 25)",
    "SELECT reached(sudoku_count_solutions(late(printf('%.81c', '.')), 1000000, 'odd=r1c1'))",
    "SELECT reached(sudoku_count_solutions(late(printf('%.81c', '.')), 1000000, "
    "'thermo=r1c1-r1c4'))",
    "SELECT reached(problem) FROM sudoku_fpuzzles(late('{\"line\":[' || replace(printf('%.99999c', "
    "'0'), '0', '0,') || '0]}'))",
    "SELECT reached(status) FROM sudoku_audit(late('slow'), 'board', 25)",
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

static void expect_no_json_is_said(sqlite3 *db) {
  const char *sql = "SELECT * FROM sudoku_fpuzzles('{}')",
             *said = "sudoku_fpuzzles: it needs SQLite's JSON functions";
  sqlite3_create_module(db, "json_tree", NULL, NULL);
  expect(sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_ERROR &&
             strncmp(sqlite3_errmsg(db), said, strlen(said)) == 0,
         sql, strlen(sql));
}

/* Each of these takes long enough to ask the connection. */
static void expect_constants_once(sqlite3 *db) {
  static const char *const calls[] = {
      "sudoku_rating(" HARDEST ", 10)",
      "sudoku_status(" PIGEONS ", '25 effort=0.02')",
      "sudoku_unique(" PIGEONS ", '25 effort=0.02')",
      "sudoku_count_solutions(printf('%.256c', '.'), 9999, 16)",
      "sudoku_extract(printf('%.600000c', ' ') || " PUZZLE ", 1)",
  };
  for (size_t i = 0; i < sizeof calls / sizeof *calls; i++) {
    int asked[2];
    for (int many = 0; many < 2; many++) {
      char sql[1000];
      sqlite3_snprintf(sizeof sql, sql, "SELECT max(column1 IS %s) FROM (VALUES (1)%s)", calls[i],
                       many ? ", (2), (3)" : "");
      questions = 0;
      expect(sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_OK, sql, strlen(sql));
      asked[many] = questions;
    }
    expect(asked[0] > 0 && asked[1] == asked[0], calls[i], strlen(calls[i]));
  }
}

int main(int argc, char **argv) {
  sqlite3 *db = open_with_extension(argc, argv);
  if (!db) return 2;
  sqlite3_create_function(db, "late", 1, SQLITE_UTF8, NULL, late, NULL, NULL);
  sqlite3_create_function(db, "reached", 1, SQLITE_UTF8, NULL, reached, NULL, NULL);
  sqlite3_exec(db, "CREATE TABLE slow AS SELECT " PIGEONS " AS board;" TABLES, NULL, NULL, NULL);
  expect_stops(db);
  report("interrupt", "a long call ends without a result");
  uses_handler = true;
  sqlite3_progress_handler(db, 1000, progress, NULL);
  expect_stops(db);
  report("progress handler", "so it does under a handler for every 1,000 instructions");

  sqlite3_set_authorizer(db, authorize, NULL);
  expect_stops(db);
  expect(sqlite3_exec(db, "SELECT * FROM sudoku_audit('levels')", NULL, NULL, NULL) == SQLITE_AUTH,
         "denied", 6);
  sqlite3_set_authorizer(db, authorize, db);
  expect(sqlite3_exec(db, long_calls[0], NULL, NULL, NULL) == SQLITE_AUTH, "refused", 7);
  is_late = false;
  sqlite3_set_authorizer(db, NULL, NULL);
  sqlite3_exec(db, "DROP TABLE slow", NULL, NULL, NULL);
  report("authorizer", "it cannot lift the limit, and it keeps an audit from a table");

  sqlite3_trace_v2(db, SQLITE_TRACE_STMT, note_statement, NULL);
  expect_answers(db);
  expect(questions == 0, "ordinary calls", 14);
  const char *sql = "SELECT sudoku_extract(printf('%.2000000c', ' '), 1)";
  expect(sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_OK && questions > 0, sql, strlen(sql));
  report("interrupt", "the connection goes on, and only long calls ask it");
  expect_constants_once(db);
  report("constants", "a slow call on constants is worked out once in a statement");
  expect_no_json_is_said(db);
  report("host", "one without the JSON functions is told so");
  sqlite3_close(db);
  return done_testing();
}
