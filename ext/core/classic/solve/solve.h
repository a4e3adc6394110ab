/* A board's solutions, and the changes that leave it with one. */
#ifndef SUDOKU_SOLVE_H
#define SUDOKU_SOLVE_H

#include "../../base/base.h"
#include "../../check/check.h"

typedef struct {
  int solutions;
  int64_t steps; /* the grids that the search looked at, which is the same on every kernel */
} Count;

/* Counts the solutions of any board, and stops at `limit`, which is at least 1. */
INTERNAL Count solve_count(const Kernel *kernel, const Board *board, int limit);

/* The same for a limit that may take long to reach. */
INTERNAL int solve_count_many(const Kernel *kernel, const Board *board, int limit, Watch *watch);

/* The same from each cell's candidates. Sets the solution, if the count is 1. */
INTERNAL int solve_from_candidates(const Kernel *kernel, const Digits *digits, int limit,
                                   Watch *watch, Board *solution);

/* Finds the solution, if there is exactly one. */
INTERNAL bool solve_only(const Kernel *kernel, const Board *board, Board *solution);

/* Finds the solution that is smallest as text. Returns false if there is none. */
INTERNAL bool solve_smallest(const Kernel *kernel, const Board *board, Board *solution);

/* A change of one cell. */
typedef struct {
  uint8_t cell;
  uint8_t to; /* '1'-'9' or BLANK */
} Repair;

typedef struct {
  int count;
  Repair at[9 * CELLS]; /* ordered by cell, then with BLANK first */
} Repairs;

/* Finds every change that leaves exactly one solution, or none if the board has that already. */
INTERNAL void repairs_find(const Kernel *kernel, const Board *board, Repairs *repairs);

#endif
