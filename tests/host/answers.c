/* Loads a library and runs every query. It stands in for the shell on musl. */
#include "../core/tap.h"
#include "host.h"

int main(int argc, char **argv) {
  sqlite3 *db;
  if (argc != 2 || sqlite3_open(":memory:", &db) || sqlite3_enable_load_extension(db, 1)) return 2;
  expect(sqlite3_load_extension(db, argv[1], NULL, NULL) == SQLITE_OK, "the load", 8);
  expect_answers(db);
  report("host", "every function gives its answer");
  sqlite3_close(db);
  return done_testing();
}
