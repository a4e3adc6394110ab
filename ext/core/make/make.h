/* New puzzles: from a seed, and to order. docs/generating.md has the rules. */
#ifndef SUDOKU_MAKE_H
#define SUDOKU_MAKE_H

#include "../rules/rules.h"
#include "../search/search.h"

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

/* generate.c: a proper puzzle from which no clue can go, together with its partners under the
 * symmetry. */
INTERNAL void generate_puzzle(const Kernel *kernel, uint64_t seed, Symmetry symmetry,
                              Board *puzzle);

/* wishes.c */

enum {
  LARGEST_MADE = 16,
  MOST_MADE_CELLS = LARGEST_MADE * LARGEST_MADE,
  NO_TECHNIQUE = -1,
};

typedef struct {
  Grid grid;
  int lowest, highest; /* of the rating, in tenths */
  int needed;          /* in the players' list, or NO_TECHNIQUE */
  bool counts_clues;
  int fewest, most;
  /* An orbit is cells that the symmetries take to one another, and so are all clues or all blank.
   */
  uint8_t next_in_orbit[MOST_MADE_CELLS], orbit_size[MOST_MADE_CELLS];
  bool is_first_of_orbit[MOST_MADE_CELLS], is_sum_of_orbits[MOST_MADE_CELLS + 1];
  uint64_t hash;            /* of all that, but for the effort */
  char named[MESSAGE_SIZE]; /* the wishes that a search may miss, each after a space */
} Wishes;

/* Returns false, with a message, for wishes that do not read or cannot hold together. They
 * last as long as what the lender has lent, and are void if that fails. */
INTERNAL bool parse_wishes(Wishes *wishes, const Input *input, Lender *lender,
                           char error[MESSAGE_SIZE]);

/* order.c */

typedef enum { ORDER_MET, ORDER_NOT_FOUND, ORDER_HAS_NO_GRID } OrderOutcome;

/* Makes the puzzle with some number in a seed's set. It takes back all that the lender has lent. */
INTERNAL OrderOutcome make_to_order(const Kernel *kernel, const Wishes *wishes, uint64_t seed,
                                    uint64_t number, Lender *lender, AnyBoard *puzzle,
                                    AnyBoard *solution);

#endif
