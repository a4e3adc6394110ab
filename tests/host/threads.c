/* Threads that load the extension and run it, each on its own connections, all at once. */
#include "../core/tap.h"
#include "host.h"

#include <pthread.h>

enum { THREADS = 8, ROUNDS = 30 };

/* Returns NULL if every answer was right. */
static void *load_and_query(void *path) {
  bool right = true;
  for (int round = 0; round < ROUNDS; round++) {
    sqlite3 *db;
    right &= sqlite3_open(":memory:", &db) == SQLITE_OK;
    right &= sqlite3_exec(db, TABLES, NULL, NULL, NULL) == SQLITE_OK;
    sqlite3_enable_load_extension(db, 1);
    right &= sqlite3_load_extension(db, path, NULL, NULL) == SQLITE_OK;
    for (int i = 0; i < QUERIES; i++) right &= run_query(db, i) == SQLITE_OK;
    sqlite3_close(db);
  }
  return right ? NULL : path;
}

int main(int argc, char **argv) {
  pthread_t threads[THREADS];
  /* Memory statistics take a global lock, which would order the threads and hide races. */
  if (argc != 2 || sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0) || sqlite3_initialize()) return 2;
  for (int i = 0; i < THREADS; i++) {
    if (pthread_create(&threads[i], NULL, load_and_query, argv[1])) return 2;
  }
  for (int i = 0; i < THREADS; i++) {
    void *wrong;
    expect(pthread_join(threads[i], &wrong) == 0 && !wrong, "a thread", 8);
  }
  report("threads", "each gets the right answers");
  return done_testing();
}
