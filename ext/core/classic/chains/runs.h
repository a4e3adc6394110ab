/* A run is all that follows from one assumption, and a level is all the runs of one search. */
#ifndef SUDOKU_RUNS_H
#define SUDOKU_RUNS_H

#include "nodes.h"

/* The cause of a node in a run: a rule, or FIRST_PARENT + the candidate that turned it off, or
 * FIRST_REASON + an index among the run's reasons. */
enum { FIRST_PARENT = BY_ASSUMPTION + 1, FIRST_REASON = FIRST_PARENT + CANDIDATE_NUMBERS };

/* A pattern, or an inner step, that turned nodes off. */
typedef struct {
  const char *technique;
  Set set;                   /* of a pattern */
  uint64_t identity;         /* of an inner step: a hash of its branches */
  int complexity;            /* 0 for a pattern */
  int first_parent, parents; /* in its level's list */
} Reason;

/* A sketch of a run has all of the run's nodes, and perhaps more, in any order. */
typedef enum { RUN_NOT_MADE, RUN_SKETCHED, RUN_EXACT } RunState;

typedef struct {
  Candidates on, off;
  RunState state;
  bool has_clash;
  int clash_node, clash_cause; /* the node that contradicts one of the others */
  int first_reason;
  int on_count, off_count;
  uint16_t on_order[MOST_CANDIDATES], off_order[MOST_CANDIDATES];
  struct {
    uint16_t cause;
    uint16_t least_size; /* its branch is no smaller */
  } nodes[CANDIDATE_NUMBERS];
} Run;

/* What the runs of a rung may use when they are stuck, in this order. */
typedef struct {
  const char *names[4]; /* of each kind of claim */
  bool uses_patterns, uses_paths, uses_claims;
  Forcing inner; /* the rung of those claims */
} ForcingRules;

INTERNAL_DATA const ForcingRules forcing_rules[TWICE_NESTED_MULTIPLE + 1];

/* A step that a run finds on its own marks. */
typedef struct {
  uint64_t rank;
  Reason reason;
  Candidates removes, parents;
  int losers;
  uint8_t loser[CELLS]; /* the cells that lose a mark, in their natural order */
} InnerStep;

enum { MOST_INNER_STEPS = 2048, DEPTHS = 3 };

/* One search for a step, with its runs. Its runs' inner searches use the next level. */
typedef struct {
  Workspace *workspace;
  int depth;
  Forcing forcing;
  const Marks *marks;
  uint16_t slot[CANDIDATE_NUMBERS]; /* of each candidate's on run */
  Run off_run;
  int order; /* counts the steps as they are found */
  bool wants_all;
  Claim best, best_for[2 * CANDIDATE_NUMBERS]; /* of all, or if it wants all, for each node */
  int reason_count, parent_count, inner_count;
  /* These three are borrowed when a run first needs them, and the first two grow. */
  int reason_room, parent_room;
  Reason *reasons;
  uint16_t *parents;
  InnerStep *inner;
  uint64_t effects[MOST_INNER_STEPS];     /* of each inner step, a hash of what it removes */
  uint16_t inner_order[MOST_INNER_STEPS]; /* their indexes in the order of choice */
  Run runs[];                             /* one for each candidate */
} Level;

static inline const ForcingRules *rules_of(const Level *level) {
  return &forcing_rules[level->forcing];
}
static inline bool has_inner_steps(const Level *level) {
  return rules_of(level)->uses_paths || rules_of(level)->uses_claims;
}

INTERNAL void make_run(Level *level, Run *run, int assumption, RunState state);

/* The nodes that a node of a run follows from. Returns how many. */
INTERNAL int list_parents(const Level *level, const Run *run, int node, int cause,
                          uint16_t parents[MOST_CANDIDATES]);

#endif
