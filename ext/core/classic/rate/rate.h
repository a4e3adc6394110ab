/* Sukaku Explainer's scale: its ladder of techniques, and how it chooses among their finds.
 * docs/grading.md lists the techniques. Ratings are in tenths. */
#ifndef SUDOKU_RATE_H
#define SUDOKU_RATE_H

#include "../../check/check.h"
#include "../chains/chains.h"

typedef enum {
  OUTCOME_STEP,  /* there is a deduction, or a rating */
  OUTCOME_NONE,  /* the puzzle is full, or has not exactly one solution */
  OUTCOME_STUCK, /* no technique applies */
  OUTCOME_VOID,  /* the watch stopped, or the lender had no more memory */
} Outcome;

/* Sets *tenths to the smaller of the puzzle's rating and the ceiling. A puzzle on which the ladder
 * is stuck gets the ceiling. */
INTERNAL Outcome rate_up_to(const Kernel *kernel, const Board *board, int ceiling, Lender *lender,
                            int *tenths);

/* Whether a puzzle may have this rating. Below 4.0 the scale has gaps. */
INTERNAL bool is_on_scale(int tenths);

/* A puzzle part of the way through. */
typedef struct {
  Marks marks; /* before the deduction */
  Deduction deduction;
  int tenths;           /* of the deduction */
  Lender *lender;       /* only the search for chains borrows */
  Workspace *workspace; /* NULL until a chain is looked for */
  Cells no_links[2][9]; /* see Look */
  bool is_thorough;
} Explainer;

/* Returns false unless the board has exactly one solution. */
INTERNAL bool explain_start(Explainer *explainer, const Kernel *kernel, const Board *board,
                            Lender *lender);

/* Applies the last deduction, and finds the next. That one can be traced. */
INTERNAL Outcome explain_next(Explainer *explainer);

/* The step of the first rung with chains that branch which has one. Returns false if none has. */
INTERNAL bool find_forcing_step(const Look *look, const Lender *lender, Deduction *deduction);

#endif
