/* The parts of make/ that order.c puts together. */
#ifndef SUDOKU_MAKER_H
#define SUDOKU_MAKER_H

#include "draft.h"
#include "make.h"

enum { MOST_MADE_UNITS = 3 * LARGEST_MADE + 2, MOST_UNITS_OF_CELL = 5 };

/* What stays the same while one puzzle is made. */
typedef struct {
  Lender lender; /* it stops when the wishes' work is spent, or when the host's does */
  Lender *host;
  int questions_left; /* of its watch */
  const Kernel *kernel;
  const Wishes *wishes;
  Random random;
  int64_t work_for_clue; /* to show that one can go; else it stays */
  /* The units of a grid that is not classic. */
  uint8_t cells_of[MOST_MADE_UNITS][LARGEST_MADE];
  uint8_t units_of[MOST_MADE_CELLS][MOST_UNITS_OF_CELL], unit_count[MOST_MADE_CELLS];
} Maker;

/* sketch.c: a puzzle on any grid, with its one solution. */

typedef struct {
  AnyBoard puzzle, solution;
  int clues;
  union {
    Draft classic;
    uint16_t clues_of_unit[MOST_MADE_UNITS]; /* their digits, on any other grid */
  };
} Sketch;

INTERNAL void list_units(Maker *maker);

/* Starts from a random full grid. Returns what rules_solve() does. */
INTERNAL int sketch_start(Maker *maker, Sketch *sketch);

/* Turns a cell's group from clues to blanks, or back. */
INTERNAL void toggle_group(const Maker *maker, Sketch *sketch, int cell);

/* Makes a group blank, if the solution then stays the only one. */
INTERNAL bool remove_group(Maker *maker, Sketch *sketch, int cell);

/* lean.c: turns a random order of some cells of a classic sketch to one of a few kinds, at random.
 */
INTERNAL void lean_order(Maker *maker, const Sketch *sketch, const uint8_t *cells, uint8_t *order,
                         int count);

/* difficulty.c */

typedef struct {
  int off;          /* by how much it misses the wishes for difficulty, or 0 */
  bool is_too_hard; /* so that more clues may help */
  Board reached;    /* as far as techniques that are easy enough have filled it */
} Difficulty;

INTERNAL void judge_difficulty(Maker *maker, const Sketch *sketch, Difficulty *difficulty);

#endif
