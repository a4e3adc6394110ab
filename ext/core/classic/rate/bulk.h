/* The techniques below 4.0, applied wherever they can be at once, with no record of why. That is
 * many times faster than one deduction at a time, as ladder.c has them. Every rating starts here.
 */
#ifndef SUDOKU_BULK_H
#define SUDOKU_BULK_H

#include "../../check/check.h"
#include "../units.h"

/* A set of cells, as each unit sees it: a lane for the unit, and a bit for each position. These are
 * gcc's and clang's generic vectors. They ask for no alignment, so a cursor can hold them. */
typedef uint16_t CellSet __attribute__((vector_size(2 * PADDED_UNITS), aligned(2), may_alias));

/* A puzzle part of the way through, with its pencil marks. */
typedef struct {
  CellSet places[9]; /* where each digit, from 0, may still go */
  CellSet open;      /* the blanks */
  Board board;
  int blanks;
  bool changed;
} BulkMarks;

enum { NO_RATING = -1 };

enum { BULK_CEILING = 40 };

/* In tenths. It is 0 for a full valid board, and NO_RATING without exactly one solution. Techniques
 * from the ceiling up are not tried: if the others get stuck, the result is the rating of the next.
 * The marks are left as far as they came. */
INTERNAL int bulk_rate(const Kernel *kernel, const Board *board, int ceiling, BulkMarks *bulk);

/* To go on from there: apply deductions, and then fill every single. */
INTERNAL void bulk_fill(BulkMarks *bulk, int cell, int digit);
INTERNAL void bulk_remove(BulkMarks *bulk, int cell, int digit);
INTERNAL void bulk_fill_singles(BulkMarks *bulk);

#endif
