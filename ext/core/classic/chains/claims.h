/* From runs to steps: finding them, measuring them, and using them inside other runs. */
#ifndef SUDOKU_CLAIMS_H
#define SUDOKU_CLAIMS_H

#include "runs.h"

/* forcing.c */
/* NULL if the lender has no room for it. */
INTERNAL Level *open_level(Workspace *workspace, int depth, Forcing forcing, const Marks *marks);
INTERNAL void search_claims(Level *level, bool wants_all);

/* Adds what the level's steps remove, and perhaps more, without working the steps out. */
INTERNAL void sketch_claims(Level *level, Candidates *removes);

/* branches.c */

typedef struct {
  Run *run;
  int node, cause;
} Branch;

INTERNAL Run *exact_off_run(Level *level, int candidate);

/* Returns how many branches a step has. */
INTERNAL int list_branches(Level *level, const Claim *claim, Branch branches[9]);

/* Lists the nodes of a branch, from its end backwards. Returns how many. */
INTERNAL int trace_branch(const Level *level, Branch branch, uint16_t nodes[MOST_CANDIDATES + 1]);

/* The step's complexity, or if that is over `at_most`, some number over that. */
INTERNAL int measure_claim(Level *level, const Claim *claim, int at_most);

/* inner.c. `erased` has the marks that the run has erased. It lists paths or claims. */
INTERNAL void list_inner_steps(Level *level, bool wants_paths, const Marks *marks,
                               const Candidates *erased);
INTERNAL void sketch_inner_steps(Level *level, const Marks *marks, Candidates *removes);

#endif
