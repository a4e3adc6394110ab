/* What a long call gets from its caller: memory, since the core allocates none, and a watch.
 * It is a part of base.h. */
#ifndef SUDOKU_LENDER_H
#define SUDOKU_LENDER_H

#include "watch.h"

typedef struct Lender Lender;
struct Lender {
  Watch watch;
  /* Gives a block that is aligned for any scalar, or NULL. The caller takes all blocks back at
   * once, when it is done with the work that borrowed them. */
  void *(*lend)(Lender *lender, size_t size);
  /* Takes them back early, for work that goes in rounds. */
  void (*take_back)(Lender *lender);
  bool has_failed; /* a block was refused, so the result is void */
};

/* The block holds whatever it held before. A test build puts junk there, so that a read of what was
 * never written changes an answer. */
INTERNAL void *borrow(Lender *lender, size_t size);

/* Hands out many small parts from a few borrowed blocks. Start with {lender}. */
typedef struct {
  Lender *lender;
  uint8_t *next;
  size_t left;
} Pool;

/* NULL once the lender has failed. So of several parts, only the last needs a check. */
INTERNAL void *pool_take(Pool *pool, size_t size);
INTERNAL void *pool_copy(Pool *pool, const void *bytes, size_t size);

/* Returns a list of `count` items with room for one more: the same list or a copy, or NULL. */
INTERNAL void *pool_extend(Pool *pool, void *list, int count, size_t item_size);

/* Whether the work should wind up, since its result will not be used. */
static inline bool is_void(const Lender *lender) {
  return lender->watch.stopped || lender->has_failed;
}

#endif
