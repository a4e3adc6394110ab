/* The state of a search. Each cell has a set of candidates, and all that the search does is to
 * narrow those sets. Each narrowing goes on the trail, with its reason, so that it can be followed,
 * traced and undone. */
#ifndef SUDOKU_STATE_H
#define SUDOKU_STATE_H

#include "model.h"

/* Why a cell lost some candidates. Only the kind and one number are kept. What the narrowing rests
 * on is worked out if a failure is traced through it. */
typedef enum {
  DECIDED,
  BY_PEER,       /* the number is the peer, which has only that digit left */
  BY_UNIT,       /* the unit, in which the digit has only this place left */
  BY_LOCK,       /* the unit, in which all places of the digit are peers of the cell */
  BY_ARC,        /* the arc's cell, and its place among that cell's arcs */
  BY_PROPAGATOR, /* its index */
  BY_LEARNED,    /* where the clause is in the store */
} ReasonKind;

/* The number, and below it three bits for the kind. */
typedef uint32_t PackedReason;

static inline PackedReason reason_of(ReasonKind kind, int number) {
  return (PackedReason)number << 3 | kind;
}
static inline ReasonKind kind_of(PackedReason reason) { return (ReasonKind)(reason & 7); }
static inline int number_of(PackedReason reason) { return (int)(reason >> 3); }

typedef struct {
  int cell;
  Digits kept;    /* the reason shows that the cell's digit is one of these */
  Digits removed; /* the candidates that this cost it */
  PackedReason reason;
} Narrowing;

enum { PLACES_OF_UNIT = 32 }; /* from one unit's places to the next's */

typedef struct Learning Learning;

struct Search {
  const Grid *grid;
  const Model *model;
  Lender *lender;
  Digits all;
  Digits *candidates; /* of each cell */
  uint32_t *places; /* for each unit and digit from 0, the positions that have it as a candidate */

  uint64_t *holders; /* for each digit from 0, the set of cells that have it as a candidate */
  int words;         /* of such a set */

  Narrowing *trail;
  int trail_count, propagated; /* how much of the trail has had its effect */
  Narrowing failure;           /* which would have left its cell without a candidate */

  uint64_t *awake; /* a bit for each propagator that must run again */
  int awake_words, last_run;
  uint8_t *visits; /* for automata, and the last mark that was used there */
  int visit_mark;

  int *level_starts; /* on the trail, for each level from 1; a level starts with its decision */
  int level;
  int floor; /* the highest level that has a refuted decision, which no clause may take back */

  uint64_t *scores; /* of each cell: how often and how lately it took part in a failure */
  uint64_t bump;
  bool goes_by_cell; /* see decide.c */
  bool has_stopped_learning;
  Learning *learning; /* NULL until the first failure that is traced, and once it has stopped */
  Digits *root;       /* from then on, each cell's candidates at level 0 */
  Random *random;     /* NULL, or what picks the digit of a decision */
  int64_t work, most_work;
  bool is_at_solution, is_exhausted;
};

static inline uint32_t *places_in(const Search *search, int unit) {
  return search->places + unit * PLACES_OF_UNIT;
}

static inline uint64_t *holders_of(const Search *search, int digit) {
  return search->holders + digit * search->words;
}

/* Takes a cell out of the places and the holders of some digits, or puts it back. */
static inline void toggle_places(Search *search, int cell, Digits digits) {
  const Homes *homes = &search->grid->homes[cell];
  const int count = homes->count;
  FOR_BITS(digit, digits) {
    holders_of(search, digit)[(unsigned)cell / 64] ^= UINT64_C(1) << (unsigned)cell % 64;
    /* Each cell has a row and a column. */
    uint32_t *places = search->places + digit;
    places[homes->unit[0] * PLACES_OF_UNIT] ^= UINT32_C(1) << homes->position[0];
    places[homes->unit[1] * PLACES_OF_UNIT] ^= UINT32_C(1) << homes->position[1];
    for (int i = 2; i < count; i++)
      places[homes->unit[i] * PLACES_OF_UNIT] ^= UINT32_C(1) << homes->position[i];
  }
}

/* Leaves a cell only some of its candidates. Returns false, and sets the failure, if it has none.
 */
static inline __attribute__((always_inline)) bool narrow(Search *search, int cell, Digits kept,
                                                         PackedReason reason) {
  Digits had = search->candidates[cell], removed = had & ~kept;
  if (!removed) return true;
  if (removed == had) {
    search->failure = (Narrowing){cell, kept, removed, reason};
    return false;
  }
  search->candidates[cell] = had & kept;
  search->trail[search->trail_count++] = (Narrowing){cell, kept, removed, reason};
  toggle_places(search, cell, removed);
  return true;
}

static inline void undo_last(Search *search) {
  const Narrowing *last = &search->trail[--search->trail_count];
  search->candidates[last->cell] |= last->removed;
  toggle_places(search, last->cell, last->removed);
}

/* propagate.c. Those that return a bool give false, and set the failure, if they meet one. */
INTERNAL bool take_board(Search *search, const AnyBoard *board);
INTERNAL bool propagate_all(Search *search);
INTERNAL void go_back_to(Search *search, int level);

/* For a propagator, which speaks only of the candidates that a cell still has. */
INTERNAL bool narrow_by_propagator(Search *search, const Propagator *propagator, int cell,
                                   Digits kept);

static inline bool fail_by(Search *search, const Propagator *propagator) {
  return narrow_by_propagator(search, propagator, propagator->cells[0], 0);
}

/* A file for each kind of propagator. */
INTERNAL bool propagate_sets(Search *search, const Propagator *cage);
INTERNAL bool propagate_sum(Search *search, const Propagator *sum);
INTERNAL bool propagate_lineups(Search *search, const Propagator *line);
INTERNAL bool propagate_automaton(Search *search, const Propagator *line);

/* What a propagator has shown: that a cell has none of some digits, or with NO_CELL, that it fails.
 */
enum { NO_CELL = -1 };

typedef struct {
  int cell;
  Digits digits;
} Inference;

/* A short reason for a sum's inference, while the candidates are as they were when it was made. It
 * gives for each of its cells the digits whose absence is enough, or returns false. */
INTERNAL bool explain_sum(Search *search, const Propagator *sum, Inference inference,
                          Digits *needed);

/* search.c: returns what find_solution() does, and leaves the solution in the candidates. */
INTERNAL int search_on(Search *search);

/* decide.c */

/* Returns false if every cell has one candidate left. */
INTERNAL bool choose_decision(Search *search, int *cell, Digits *digit);
INTERNAL void start_scores(Search *search);
INTERNAL void score_failure(Search *search);
INTERNAL void age_scores(Search *search);

#endif
