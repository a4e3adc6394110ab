/* Fails each of SQLite's allocations in turn, through loading and through every function. */
#define _GNU_SOURCE /* NOLINT: for dladdr() */
#include "../core/tap.h"
#include "host.h"

#include <dlfcn.h>
#include <execinfo.h>

static sqlite3_mem_methods real;
static struct {
  long calls, live;
  long fail_at; /* 0 for never */
  bool keep_failing;
  bool failed_extension; /* the first failure was of an allocation that the extension made */
} heap;

static bool extension_is_calling(void) {
  void *frames[32];
  Dl_info caller;
  for (int i = backtrace(frames, 32); i-- > 0;) {
    if (dladdr(frames[i], &caller) && strstr(caller.dli_fname, "/sudoku.so")) return true;
  }
  return false;
}

static bool fails_now(void) {
  if (++heap.calls == heap.fail_at) heap.failed_extension = extension_is_calling();
  return heap.fail_at &&
         (heap.keep_failing ? heap.calls >= heap.fail_at : heap.calls == heap.fail_at);
}

static void *test_malloc(int size) {
  if (fails_now()) return NULL;
  heap.live++;
  return real.xMalloc(size);
}

static void *test_realloc(void *old, int size) {
  return fails_now() ? NULL : real.xRealloc(old, size);
}

static void test_free(void *old) {
  heap.live--;
  real.xFree(old);
}

static void start_failing(long at) { heap.calls = 0, heap.fail_at = at; }

/* Returns whether an allocation did fail. */
static bool stop_failing(void) {
  bool failed = heap.calls >= heap.fail_at;
  heap.fail_at = 0;
  return failed;
}

static sqlite3 *open_database(const char *setup) {
  sqlite3 *db;
  expect(sqlite3_open(":memory:", &db) == SQLITE_OK, "open", 4);
  sqlite3_enable_load_extension(db, 1);
  expect(sqlite3_exec(db, setup, NULL, NULL, NULL) == SQLITE_OK, setup, strlen(setup));
  expect(sqlite3_exec(db, TABLES, NULL, NULL, NULL) == SQLITE_OK, "tables", 6);
  return db;
}

static void close_database(sqlite3 *db) {
  expect(sqlite3_close(db) == SQLITE_OK, "close", 5);
  sqlite3_shutdown();
  expect(heap.live == 0, "a leak", 6);
}

/* SQLite turns every failed load into SQLITE_ERROR, and may have no room for the message. */
static bool load_says_no_memory(int rc, const char *error) {
  if (rc != SQLITE_ERROR) return rc == SQLITE_NOMEM;
  return !error || !*error || strstr(error, "out of memory") || heap.keep_failing;
}

/* The functions and tables that are registered, or -1. */
static int count_our_names(sqlite3 *db) {
  sqlite3_stmt *statement;
  sqlite3_prepare_v2(db,
                     "SELECT count(*) FROM (SELECT name FROM pragma_module_list UNION ALL"
                     " SELECT name FROM pragma_function_list) WHERE name GLOB 'sudoku*'",
                     -1, &statement, NULL);
  int count = sqlite3_step(statement) == SQLITE_ROW ? sqlite3_column_int(statement, 0) : -1;
  sqlite3_finalize(statement);
  return count;
}

static void test_load(const char *path, bool from_sql) {
  char sql[2000];
  sqlite3_snprintf(sizeof sql, sql, "SELECT load_extension(%Q)", path);
  for (long at = 1, failed = true; failed; at++) {
    sqlite3 *db = open_database("");
    char *error = NULL;
    start_failing(at);
    int rc = from_sql ? sqlite3_exec(db, sql, NULL, NULL, &error)
                      : sqlite3_load_extension(db, path, NULL, &error);
    failed = stop_failing();
    expect(rc == SQLITE_OK || (failed && load_says_no_memory(rc, error)), sql, strlen(sql));
    sqlite3_free(error);
    /* A library that reports an error is unloaded, unless a running statement keeps it. */
    if (rc == SQLITE_ERROR && !from_sql)
      expect(count_our_names(db) == 0, "left after a failed load", 24);
    /* After a failure a function may be missing, but calling it must not crash. */
    for (int i = 0; i < QUERIES; i++)
      expect(run_query(db, i) == SQLITE_OK || rc != SQLITE_OK, "after a load", 12);
    expect(sqlite3_load_extension(db, path, NULL, NULL) == SQLITE_OK, "a second try", 12);
    expect_answers(db);
    close_database(db);
  }
}

static void test_query(const char *path, const char *setup, int index) {
  for (long at = 1, failed = true; failed; at++) {
    sqlite3 *db = open_database(setup);
    sqlite3_load_extension(db, path, NULL, NULL);
    start_failing(at);
    int rc = run_query(db, index);
    failed = stop_failing();
    const char *sql = queries[index].sql;
    /* SQLite keeps an error's code but drops its message, if it has no room for its own copy. */
    if (rc == MESSAGE_LOST && !heap.failed_extension) rc = SQLITE_NOMEM;
    expect(rc == SQLITE_OK || (failed && rc == SQLITE_NOMEM), sql, strlen(sql));
    expect(run_query(db, index) == SQLITE_OK, sql, strlen(sql));
    close_database(db);
  }
}

static long allocations_for_scan(const char *path, int rows) {
  char fill[400];
  sqlite3_snprintf(sizeof fill, fill,
                   "CREATE TABLE t(board TEXT); WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT "
                   "1 FROM n LIMIT %d)"
                   " INSERT INTO t SELECT " PUZZLE " FROM n",
                   rows);
  sqlite3 *db = open_database(fill);
  sqlite3_load_extension(db, path, NULL, NULL);
  heap.calls = 0;
  const char *scan = "SELECT sum(sudoku_valid(board) + sudoku_unique(board)) FROM t LEFT JOIN "
                     "sudoku_conflicts(board)";
  expect(sqlite3_exec(db, scan, NULL, NULL, NULL) == SQLITE_OK, scan, strlen(scan));
  long calls = heap.calls;
  close_database(db);
  return calls;
}

int main(int argc, char **argv) {
  sqlite3_config(SQLITE_CONFIG_GETMALLOC, &real);
  sqlite3_mem_methods methods = real;
  methods.xMalloc = test_malloc, methods.xRealloc = test_realloc, methods.xFree = test_free;
  if (argc != 2 || sqlite3_config(SQLITE_CONFIG_MALLOC, &methods) ||
      sqlite3_config(SQLITE_CONFIG_LOOKASIDE, 0, 0))
    return 2;

  for (int mode = 0; mode < 2; mode++) {
    const char *group = mode ? "failing from then on" : "failing once";
    heap.keep_failing = mode;
    test_load(argv[1], false);
    report(group, "sqlite3_load_extension()");
    test_load(argv[1], true);
    report(group, "SELECT load_extension()");
    for (int i = 0; i < QUERIES; i++) test_query(argv[1], "", i);
    report(group, "every function");
    for (int i = 0; i < QUERIES; i++) test_query(argv[1], "PRAGMA encoding = 'UTF-16'", i);
    report(group, "every function, in a UTF-16 database");
  }
  expect(allocations_for_scan(argv[1], 10) == allocations_for_scan(argv[1], 5000), "scans", 5);
  report("scans", "a valid plain board costs no allocation");
  return done_testing();
}
