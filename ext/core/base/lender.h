/* What a long call gets from its caller: memory, since the core allocates none, and a watch. */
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

static inline void *borrow(Lender *lender, size_t size) {
  void *block = lender->lend(lender, size);
  lender->has_failed |= block == NULL;
  return block;
}

/* Whether the work should wind up, since its result will not be used. */
static inline bool is_void(const Lender *lender) {
  return lender->watch.stopped || lender->has_failed;
}

#endif
