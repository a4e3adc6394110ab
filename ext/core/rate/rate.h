/* How a person would fill a puzzle, and how hard that is on Sukaku Explainer's scale. */
#ifndef SUDOKU_RATE_H
#define SUDOKU_RATE_H

#include "../check/check.h"
#include "../units.h"

/* A set of cells, as each unit sees it: a lane for the unit, and a bit for each position. These are
 * gcc's and clang's generic vectors. They ask for no alignment, so a cursor can hold them. */
typedef uint16_t CellSet __attribute__((vector_size(2 * PADDED_UNITS), aligned(2), may_alias));

/* A puzzle part of the way through, with its pencil marks. */
typedef struct {
  CellSet places[9]; /* where each digit, from 0, may still go */
  CellSet open;      /* the blanks */
  Board board;
  Board solution; /* only for steps */
  int blanks;
  int fills_allowed; /* a technique fills no more cells than this */
  int last_filled;
  bool changed;
} Pencil;

typedef struct {
  const char *name;
  int tenths; /* of its rating */
  void (*apply)(Pencil *pencil);
} Technique;

enum { NO_RATING = -1 };

/* In tenths. It is 0 for a full valid board, and NO_RATING without exactly one solution. */
INTERNAL int rate_board(const Kernel *kernel, const Board *board);

/* Returns false unless the board has exactly one solution. */
INTERNAL bool pencil_start(Pencil *pencil, const Kernel *kernel, const Board *board);

/* Fills one of the blanks, pencil->last_filled, and returns the hardest technique that it took. */
INTERNAL const Technique *pencil_step(Pencil *pencil);

#endif
