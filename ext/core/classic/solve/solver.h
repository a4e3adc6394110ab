/* The solver's grid of candidates, and the search over it. */
#ifndef SUDOKU_SOLVER_H
#define SUDOKU_SOLVER_H

#include "../units.h"
#include "boxes.h"
#include "solve.h"

enum { ALL_DIGITS = 0x1FF };

/* The pencil marks: the candidates of every cell, with digit d as bit d - 1. at[i] has the cells at
 * position i of their boxes. */
typedef struct {
  Boxes at[9];
} Pencil;

/* The search takes only the grid of a valid board. */
INTERNAL void pencil_from_board(const Board *board, Pencil *pencil);

/* A place names a cell within a Pencil: 16 * index + 4 * band + stack. */
enum { NO_PLACE = -1 };

static inline int place_of(int cell) {
  return 16 * position_in_box(cell) + 4 * (row_of(cell) / 3) + column_of(cell) / 3;
}

INLINED int candidates(const Pencil *pencil, int place) {
  return BAND(pencil->at[place / 16], place / 4 % 4) >> place % 4 * 16 & ALL_DIGITS;
}

#define LANE_NUMBERS BOXES_OF_BANDS(0x200010000, 0x600050004, 0xA00090008)

INLINED void strike(Pencil *pencil, int place, int digits) {
  pencil->at[place / 16] &= ~(WHERE_ZERO(LANE_NUMBERS ^ (int16_t)(place % 16)) & (int16_t)digits);
}

/* The digits that each cell has in at least one of the solutions found, and in at least two. So if
 * there is one solution, `once` is it. */
typedef struct {
  Pencil once, twice;
} Found;

/* What the search does before its first guess: singles, locked candidates, and hidden triples where
 * a line crosses a box. Returns false if that shows that there is no solution. */
INTERNAL bool solver_propagate(const Kernel *kernel, Pencil *pencil);

/* Counts solutions up to `limit`. *found is left alone if there is none. */
INTERNAL Count solver_search_watched(const Kernel *kernel, const Pencil *start, int limit,
                                     Watch *watch, Found *found);

/* The same for a small limit, which needs no watch. */
static inline Count solver_search(const Kernel *kernel, const Pencil *start, int limit,
                                  Found *found) {
  return solver_search_watched(kernel, start, limit, NULL, found);
}

/* The same for any board. One with a conflict has no solution. */
INTERNAL Count board_search(const Kernel *kernel, const Board *board, int limit, Found *found);

#endif
