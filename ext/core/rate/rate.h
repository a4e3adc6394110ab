/* Solving a puzzle as a person would, one deduction at a time, on Sukaku Explainer's scale.
 * docs/grading.md lists the techniques. Ratings are in tenths. */
#ifndef SUDOKU_RATE_H
#define SUDOKU_RATE_H

#include "../check/check.h"
#include "../lender.h"
#include "../marks/marks.h"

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

/* The sentence that puts a deduction into words. words.c says what each takes from it. */
typedef enum {
  SAY_LAST_CELL,
  SAY_HIDDEN_SINGLE,
  SAY_NAKED_SINGLE,
  SAY_DIRECT_LOCK,
  SAY_DIRECT_SET,
  SAY_LOCK,
  SAY_NAKED_SET,
  SAY_HIDDEN_SET,
  SAY_TWO_LINKS,
  SAY_THREE_LINKS,
  SAY_SMALL_WING,
  SAY_TIED_WING,
  SAY_DOUBLY_TIED_WING,
  SAY_LOOP_1,
  SAY_LOOP_2,
  SAY_LOOP_3_NAKED,
  SAY_LOOP_3_HIDDEN,
  SAY_LOOP_4,
  SAY_BUG_1,
  SAY_BUG_2,
  SAY_BUG_3,
  SAY_BUG_4,
  SAY_ALIGNED,
  /* Those from here on have a chain. */
  SAY_CHAIN,
  SAY_CYCLE,
  SAY_CONTRADICTION,
  SAY_DOUBLE,
  SAY_CELL,
  SAY_UNIT,
} Wording;

typedef struct {
  const char *technique;
  int tenths;
  int complexity; /* of a chain */
  int fills;      /* a candidate, or NO_CANDIDATE */
  Candidates removes;
  Candidates pattern; /* unless it has a chain: see explain_pattern() */
  /* What its sentence names. */
  Wording wording;
  unsigned digits[3], units[3];
  Cells cells[6];
  Candidates extras;
} Deduction;

typedef struct Workspace Workspace;

/* A puzzle part of the way through. */
typedef struct {
  Marks marks; /* before the deduction */
  Deduction deduction;
  Lender *lender;       /* only the search for chains borrows */
  bool is_thorough;     /* for tests: search without the short cuts, which change no step */
  Workspace *workspace; /* NULL until a chain is looked for */
  Cells no_links[2]
                [9]; /* the places with which each digit last had no two, or three, strong links */
} Explainer;

/* Returns false unless the board has exactly one solution. */
INTERNAL bool explain_start(Explainer *explainer, const Kernel *kernel, const Board *board,
                            Lender *lender);

/* Applies the last deduction, and finds the next. */
INTERNAL Outcome explain_next(Explainer *explainer);

typedef struct {
  int candidate;
  bool is_on;
  const char *rule; /* "assumption", "cell", a kind of unit, or the technique of an inner step */
  bool is_inner;
  int parents;          /* how many nodes it follows from */
  const uint16_t *from; /* their indexes, which are smaller than its own */
} ChainNode;

typedef struct {
  int count; /* 0 if the deduction has no chain */
  const ChainNode *nodes;
} Chain;

/* These three work on demand, on the current deduction. A chain lasts until the next call. */
INTERNAL Chain explain_chain(const Explainer *explainer);
INTERNAL void explain_pattern(const Explainer *explainer, Candidates *pattern);

enum { SENTENCE_SIZE = 2000 };
INTERNAL void explain_in_words(const Explainer *explainer, char sentence[SENTENCE_SIZE]);

#endif
