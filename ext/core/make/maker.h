/* The parts of make/ that order.c puts together. */
#ifndef SUDOKU_MAKER_H
#define SUDOKU_MAKER_H

#include "draft.h"
#include "make.h"

/* What stays the same while one puzzle is made. */
typedef struct {
  Lender lender; /* it stops when the wishes' work is spent, or when the host's does */
  Lender *host;
  int questions_left; /* of its watch */
  const Kernel *kernel;
  const Wishes *wishes;
  Random random;
  int64_t work_for_clue; /* to show that one can go; else it stays */
} Maker;

/* carving.c: a puzzle on any grid, with its one solution. */

typedef struct {
  AnyBoard puzzle, solution;
  int clues;
  union {
    Draft classic;
    uint16_t clues_of_unit[MOST_UNITS]; /* their digits, on any other grid */
  };
} Carving;

/* Starts from a random full grid. Returns what find_solution() does. */
INTERNAL int carving_start(Maker *maker, Carving *carving);

/* Turns a cell's orbit from clues to blanks, or back. */
INTERNAL void toggle_orbit(const Maker *maker, Carving *carving, int cell);

/* Makes an orbit blank, if the solution then stays the only one. */
INTERNAL bool remove_orbit(Maker *maker, Carving *carving, int cell);

/* lean.c: turns a random order of some cells of a classic carving to one of a few kinds, at random.
 */
INTERNAL void lean_order(Maker *maker, const Carving *carving, const uint8_t *cells, uint8_t *order,
                         int count);

/* difficulty.c */

typedef struct {
  int off;          /* by how much it misses the wishes for difficulty, or 0 */
  bool is_too_hard; /* so that more clues may help */
  Board reached;    /* as far as techniques that are easy enough have filled it */
} Difficulty;

INTERNAL void judge_difficulty(Maker *maker, const Carving *carving, Difficulty *difficulty);

#endif
