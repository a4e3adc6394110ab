/* The disguises of a puzzle. A board becomes one by renaming digits, by reordering bands, stacks
 * and the lines within them, and by transposing if its boxes are square. */
#ifndef SUDOKU_CANONICAL_H
#define SUDOKU_CANONICAL_H

#include "../grid/grid.h"

enum { LARGEST_CANONICAL_SIZE = 9 };

/* Whether every disguise of a board keeps a grid's rules: it has boxes, and nothing more. */
static inline bool has_disguises(const Grid *grid) {
  return has_plain_units(grid) && grid->rule_count == 0;
}

/* canonical.c: the smallest disguise of a valid 9x9, as text. */
INTERNAL void canonical_form(const Board *board, Board *smallest);

/* small_grids.c: the same on any grid up to that size, with its symbols in their order. */
INTERNAL void canonical_form_on(const Grid *grid, const AnyBoard *board, AnyBoard *smallest);

/* shuffle.c: one disguise, each as likely as any other. Conflicts do not matter. */
INTERNAL void shuffle_board(const Grid *grid, const AnyBoard *board, uint64_t seed,
                            AnyBoard *disguise);

#endif
