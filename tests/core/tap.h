/* TAP output for the C tests. A test is a loop of expect() calls, closed by report(). */
#ifndef TESTS_TAP_H
#define TESTS_TAP_H

#include <stdbool.h>
#include <stdio.h>

static struct {
  int tests, failed_tests;
  long checks, failed_checks;
} tap;

/* Shows `subject` for the first few failures of a test. */
static inline void expect(bool holds, const void *subject, size_t size) {
  tap.checks++;
  if (!holds && tap.failed_checks++ < 3)
    fprintf(stderr, "# failed on: %.*s\n", (int)size, (const char *)subject);
}

static inline void report(const char *group, const char *name) {
  bool passed = tap.checks > 0 && tap.failed_checks == 0;
  printf("%sok %d - %s: %s (%ld checks)\n", passed ? "" : "not ", ++tap.tests, group, name,
         tap.checks);
  tap.failed_tests += !passed;
  tap.checks = tap.failed_checks = 0;
}

static inline int done_testing(void) {
  printf("1..%d\n", tap.tests);
  return tap.failed_tests > 0;
}

#endif
