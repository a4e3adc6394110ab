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

/* The cell to which a symmetry takes another, on a board of some size. */
static inline int partner_of(int size, int cell, Symmetry symmetry) {
  int row = cell / size, column = cell % size, last = size - 1;
  const int partners[] = {[SYMMETRY_NONE] = cell,
                          [SYMMETRY_ROTATE_180] = size * size - 1 - cell,
                          [SYMMETRY_ROTATE_90] = size * column + last - row,
                          [SYMMETRY_MIRROR] = size * row + last - column,
                          [SYMMETRY_FLIP] = size * (last - row) + column};
  return partners[symmetry];
}

/* A proper puzzle from which no clue can go, together with its partners under the symmetry. */
INTERNAL void generate_puzzle(const Kernel *kernel, uint64_t seed, Symmetry symmetry,
                              Board *puzzle);

#endif
