/* A grid's constraints, in the form that the search follows fastest. It depends on no board.
 *
 *   cells that differ   peers, and a propagator if their digits must be one of some sets
 *   pairs               an arc from each of the two cells to the other
 *   a sum               a propagator: by its sets of digits if its cells differ, else by bounds
 *   an automaton        a propagator: by its lineups if it lists them, else by its steps */
#ifndef SUDOKU_MODEL_H
#define SUDOKU_MODEL_H

#include "search.h"

enum { WORK_IN_WATCHED_UNIT = 8 }; /* a search counts its work in smaller units than a watch does */

/* A set of cells has a bit for each. */
enum { MOST_WORDS_OF_CELLS = (MOST_CELLS + 63) / 64 };

typedef struct {
  uint16_t from, to;
  const Digits *supports; /* for each digit of `from`, from 0, those that `to` may have with it */
} Arc;

/* In the order in which they run: the cheapest first. */
typedef enum { BY_SETS, BY_SUM, BY_LINEUPS, BY_AUTOMATON, PROPAGATOR_KINDS } PropagatorKind;

typedef struct {
  PropagatorKind kind;
  int count;
  const uint16_t *cells;
  union {
    struct {
      int set_count;
      const Digits *sets;
    };
    struct { /* each cell comes once, and a clique is a run of cells that differ and weigh the same
              */
      int total;
      const int *weights;
      const bool *starts_clique;
    };
    struct {
      int lineup_count;
      const Lineup *lineups;
    };
    const Constraint *automaton;
  };
} Propagator;

/* Some of the propagators that have a cell: a bit for each, in one word of all of them. */
typedef struct {
  int word;
  uint64_t bits;
} Wake;

/* What a change in a cell bears on, beyond its peers. */
typedef struct {
  int arc_count, wake_count;
  Arc *arcs;
  Wake *wakes;
} Bearings;

typedef struct Model {
  const Grid *grid;
  Pool pool;
  int words;           /* of a set of cells */
  uint64_t *peer_sets; /* for each cell, all those that must differ from it */
  Digits *allowed;     /* for each cell */
  Bearings *bearings;  /* for each cell, or NULL on a grid that has only units */
  Propagator *propagators;
  int propagator_count;
  int most_states;     /* of any automaton, times its cells */
  bool has_key_digits; /* some automaton has */
  bool has_no_solution;
} Model;

static inline const uint64_t *peer_set(const Model *model, int cell) {
  return model->peer_sets + cell * model->words;
}

static inline bool are_peers(const Model *model, int cell, int other) {
  return peer_set(model, cell)[other / 64] >> other % 64 & 1;
}

static inline bool is_among_cells(const Propagator *propagator, int cell) {
  bool has = false;
  for (int place = 0; place < propagator->count; place++) has |= propagator->cells[place] == cell;
  return has;
}

/* model.c. The first two return NULL if the lender has no room. */
INTERNAL const Model *build_model(const Grid *grid, Lender *lender);
INTERNAL const void *keep_in_model(Model *model, const void *items, int count, size_t size);
INTERNAL void add_propagator(Model *model, const Propagator *propagator);

/* model_sums.c */

/* A sum that is being worked out. */
typedef struct {
  int count, total;
  uint16_t cells[MOST_CELLS];
  int weights[MOST_CELLS];
} Terms;

INTERNAL void add_sum_constraint(Model *model, const Constraint *sum);
INTERNAL void add_terms(Model *model, Terms *terms);

/* How far a plain sum's total is from the nearer of the least and the most that its cells can make.
 */
INTERNAL int slack_of(const Model *model, Terms *terms);

/* narrowed.c. The second takes a valid board, and returns what count_solutions() does. */
INTERNAL bool is_narrowed_classic(const Grid *grid);
INTERNAL int solve_narrowed(const Kernel *kernel, const Grid *grid, const AnyBoard *board,
                            int limit, Lender *lender, AnyBoard *solution);

/* bundles.c: the sums of several sums. */
INTERNAL void add_bundles(Model *model);

/* leftovers.c: the sums that whole units imply. */
INTERNAL void add_leftovers(Model *model);

#endif
