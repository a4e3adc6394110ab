/* A lender for the tests of the core. */
#ifndef TESTS_LENDING_H
#define TESTS_LENDING_H

#include "../../ext/core/base/base.h"

#include <stdlib.h>

typedef struct {
  Lender base;
  int count, allowed; /* blocks */
  void *blocks[20000];
} TestLender;

static inline void *lend_for_test(Lender *base, size_t size) {
  TestLender *lender = (TestLender *)base;
  return lender->count < lender->allowed ? lender->blocks[lender->count++] = malloc(size) : NULL;
}

static inline void take_back_for_test(Lender *base) {
  TestLender *lender = (TestLender *)base;
  while (lender->count > 0) free(lender->blocks[--lender->count]);
}

enum { LENDER_OF_GRID = 2 };

/* Two lenders may be in use at once, beside that of a grid. Asking for one again takes back what it
 * had lent. */
static inline Lender *test_lender(int index) {
  static TestLender lenders[3];
  TestLender *lender = &lenders[index];
  take_back_for_test(&lender->base);
  lender->base = (Lender){.lend = lend_for_test, .take_back = take_back_for_test};
  lender->allowed = sizeof lender->blocks / sizeof *lender->blocks;
  return &lender->base;
}

#endif
