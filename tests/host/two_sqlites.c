/* A process with two copies of SQLite, as when Python's module meets another library's.
 *
 *   two_sqlites EXTENSION COPY_OF_EXTENSION COPY_OF_SQLITE */
#define _GNU_SOURCE /* NOLINT: the feature macro for RTLD_DEEPBIND */
#include "../core/tap.h"
#include "host.h"

#include <dlfcn.h>

static struct {
  int (*open)(const char *, sqlite3 **);
  int (*allow_loading)(sqlite3 *, int);
  int (*load)(sqlite3 *, const char *, const char *, char **);
  int (*exec)(sqlite3 *, const char *, void *, void *, char **);
} other;

/* `routine` points to a pointer to a function. */
static bool look_up(void *library, const char *name, void *routine) {
  void *address = library ? dlsym(library, name) : NULL;
  memcpy(routine, &address, sizeof address);
  return address != NULL;
}

int main(int argc, char **argv) {
  void *library = argc == 4 ? dlopen(argv[3], RTLD_NOW | RTLD_LOCAL | RTLD_DEEPBIND) : NULL;
  sqlite3 *first, *second;
  if (!look_up(library, "sqlite3_open", &other.open) ||
      !look_up(library, "sqlite3_enable_load_extension", &other.allow_loading) ||
      !look_up(library, "sqlite3_load_extension", &other.load) ||
      !look_up(library, "sqlite3_exec", &other.exec) || sqlite3_open(":memory:", &first) ||
      sqlite3_enable_load_extension(first, 1) ||
      sqlite3_load_extension(first, argv[1], NULL, NULL) || other.open(":memory:", &second) ||
      other.allow_loading(second, 1))
    return 2;

  char *error = NULL;
  expect(other.load(second, argv[1], NULL, &error) == SQLITE_ERROR, "the second load", 15);
  expect(error && strstr(error, "copy the library to another file"), "its message", 11);
  report("two SQLites", "the second is refused, with the cure");
  expect_answers(first);
  report("two SQLites", "the first keeps working");

  const char *sql = "SELECT * FROM sudoku_conflicts(" CLASH ")";
  expect(other.load(second, argv[2], NULL, NULL) == SQLITE_OK, "the copy", 8);
  expect(other.exec(second, sql, NULL, NULL, NULL) == SQLITE_OK, sql, strlen(sql));
  expect_answers(first);
  report("two SQLites", "a copy of the file serves the second, beside the first");
  return done_testing();
}
