/* New puzzles from a seed. */
#ifndef SUDOKU_MAKE_H
#define SUDOKU_MAKE_H

#include "../check/check.h"

typedef enum {
  SYMMETRY_NONE,
  SYMMETRY_ROTATE_180,
  SYMMETRY_ROTATE_90,
  SYMMETRY_MIRROR,
  SYMMETRY_FLIP
} Symmetry;

/* A proper puzzle from which no clue can go, together with its partners under the symmetry. */
INTERNAL void generate_puzzle(const Kernel *kernel, uint64_t seed, Symmetry symmetry,
                              Board *puzzle);

#endif
