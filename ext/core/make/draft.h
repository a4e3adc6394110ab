/* A classic puzzle while clues are taken out of it. It works on the solver's own grid, for speed.
 */
#ifndef SUDOKU_DRAFT_H
#define SUDOKU_DRAFT_H

#include "../base/base.h"
#include "../classic/solve/solver.h"

/* A full grid, and the clues that are left of it. A digit is a bit here. */
typedef struct {
  uint16_t digit[CELLS];
  uint8_t holder[UNITS][9]; /* the cell of each unit that has each digit, by its number from 0 */
  bool is_clue[CELLS];
  unsigned clues[UNITS]; /* the digits of each unit's clues */
  Pencil pencil;         /* the clues, for the search */
} Draft;

/* A random full grid, by the steps in docs/generating.md. */
INTERNAL void draw_full_grid(Random *random, Board *solution);

/* Every cell starts as a clue. */
INTERNAL void draft_open(Draft *draft, const Board *solution);

INTERNAL void draft_toggle(Draft *draft, int cell);

/* Whether some solution has another digit in a blank. */
INTERNAL bool draft_can_differ(const Kernel *kernel, const Draft *draft, int cell);

#endif
