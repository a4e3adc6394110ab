/* The techniques, and what they do to the pencil marks. Digits count from 0 here.
 *
 * A technique applies itself wherever it can. A direct one fills a cell and keeps no removal. On a
 * board without a solution it may fill nonsense, but it always ends. */
#ifndef SUDOKU_TECHNIQUES_H
#define SUDOKU_TECHNIQUES_H

#include "bulk.h"

#define CELLS_OF(unit) (*(const CellSet *)unit_overlap[unit])

static inline bool is_single(unsigned bits) { return bits != 0 && (bits & (bits - 1)) == 0; }

/* The cell at the lowest of some positions of a unit. */
static inline int first_cell(int unit, unsigned positions) {
  return unit_cell(unit, __builtin_ctz(positions));
}

/* marks.c */

/* Marks every digit that the clues leave in each blank. */
INTERNAL void bulk_mark(BulkMarks *bulk, const Board *puzzle);

/* Does nothing if the cell is filled. The marks of other digits stay
 * in the cell until bulk_tidy(). Spare marks make a technique find less, but nothing false. */
INTERNAL void bulk_place(BulkMarks *bulk, int cell, int digit);

INTERNAL void bulk_tidy(BulkMarks *bulk);

/* Removes a digit from some positions of a unit. */
INTERNAL void bulk_strike(BulkMarks *bulk, int digit, int unit, unsigned positions);

/* singles.c, locked.c and subsets.c */

typedef void Apply(BulkMarks *bulk);

INTERNAL Apply last_cell, hidden_single_in_box, hidden_single_in_line, naked_single;
INTERNAL Apply direct_pointing, pointing, claiming;
INTERNAL Apply direct_hidden_pair, direct_hidden_triple, hidden_pair, naked_pair, naked_triple;
INTERNAL Apply x_wing, swordfish;

#endif
