/* Learning from failures, as MiniSat does it. But a literal here is a cell with a set of digits,
 * and says that the cell's digit is one of them. So a learned clause has one literal for each cell:
 *
 *   r1c1 is 1, 2 or 3   or   r1c2 is not 5   or   r4c4 is 7
 *
 * A literal is false once its cell has none of its digits as a candidate. */
#ifndef SUDOKU_LEARNING_H
#define SUDOKU_LEARNING_H

#include "state.h"

typedef struct {
  int cell;
  Digits digits;
} Literal;

enum { NO_CLAUSE = -1 };

/* The first two literals are watched: the clause is looked at only when one of them may be false.
 */
typedef struct {
  int32_t count, levels; /* its literals, and the levels among them when it was learned */
  int32_t next[2];       /* among the clauses that watch for the same */
  Literal literals[];
} LearnedClause;

struct Learning {
  /* learned.c */
  int32_t *watchers; /* the first clause that watches for each digit of a cell to go, or to be left
                        alone */
  int32_t *store;    /* the clauses, one after another */
  int used, room;
  int failures, restarts;

  /* analyze.c */
  Digits *needed, *recent; /* for each cell: see there */
  bool *is_listed;
  uint16_t *removed_by; /* for each cell and digit: its narrowing, among the first `indexed` */
  uint16_t *level_of;   /* for each of those narrowings */
  uint8_t *verdicts;
  int indexed;
  Literal *clause; /* the one being learned */

  uint64_t *digit_scores; /* for each cell and digit, as search->scores */
  uint64_t *top_scores;   /* for each cell, the highest of those */
};

static inline LearnedClause *clause_at(const Search *search, int offset) {
  return (LearnedClause *)(search->learning->store + offset);
}

/* learned.c */

INTERNAL bool start_learning(Search *search);

/* For a cell that has just lost some digits. */
INTERNAL bool propagate_learned(Search *search, int cell, Digits removed);

/* Stores the clause that is being learned, goes back to a level at which all but its first literal
 * are false, and makes that one true. `last_removed` is the digit of the second that went last. */
INTERNAL void use_clause(Search *search, int count, int levels, int level, Digits last_removed);

/* analyze.c: goes back from a failure, and uses what it has learned. Returns false if there was
 * nothing to learn above the floor. */
INTERNAL bool learn_from_failure(Search *search);

#endif
