/* A board's solutions. */
#ifndef SUDOKU_SOLVE_H
#define SUDOKU_SOLVE_H

#include "../check/check.h"

typedef struct {
  int solutions;
  int64_t steps; /* the grids that the search looked at, which is the same on every kernel */
} Count;

/* Counts the solutions of any board, and stops at `limit`, which is at least 1. */
INTERNAL Count solve_count(const Kernel *kernel, const Board *board, int limit);

/* "conflicting", "unsolvable", "ambiguous", "proper" or "solved". */
INTERNAL const char *solve_status(const Kernel *kernel, const Board *board);

/* Finds the solution that is smallest as text. Returns false if there is none. */
INTERNAL bool solve_smallest(const Kernel *kernel, const Board *board, Board *solution);

#endif
