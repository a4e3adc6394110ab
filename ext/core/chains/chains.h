/* The techniques that follow chains, and the work space that they share.
 *
 * A node is a candidate that is on (true) or off (false). An on node turns off the other marks of
 * its cell and the digit's other places in its units. An off node turns on the last mark of a cell,
 * or the last place in a unit. A branch is a node with all the nodes that it follows from. */
#ifndef SUDOKU_CHAINING_H
#define SUDOKU_CHAINING_H

#include "../patterns/patterns.h"

static inline int on_node(int candidate) { return 2 * candidate + 1; }
static inline int off_node(int candidate) { return 2 * candidate; }
static inline bool is_on(int node) { return node & 1; }

/* Why a node holds. Beside these, a unit's number stands for that unit. */
enum { BY_CELL = UNITS, BY_ASSUMPTION };

/* The first of cell, box, row and column that holds two candidates which see each other. */
INTERNAL int shared_rule(int candidate, int other);

/* The marks of a candidate's cell, or its digit's places in a unit, by that rule. */
static inline void add_rivals(Candidates *set, const Candidates *marks, int candidate, int rule) {
  int cell = cell_of(candidate), digit = digit_of(candidate);
  if (rule != BY_CELL) set->of[digit] |= marks->of[digit] & cells_of_unit[rule];
  for (int other = 0; other < 9 && rule == BY_CELL; other++)
    set->of[other] |= marks->of[other] & cell_alone[cell];
}

/* In tenths: one for each of 4, 6, 8, 12, 16, 24... that the complexity less 2 exceeds. */
INTERNAL int length_bonus(int complexity);

/* Spreads a number over 64 bits, so that sums of such hashes tell sets apart. */
static inline uint64_t mixed_hash(uint64_t number) {
  number = (number + 1) * UINT64_C(0x9E3779B97F4A7C15);
  return (number ^ number >> 32) * UINT64_C(0xD6E8FEB86659FD93);
}

/* links.c: what follows from each candidate while the marks stay as they are. */

/* A candidate's strong links: the others that are on if it is off. */
typedef struct {
  int count;
  uint16_t candidate[4];
  uint8_t rule[4];
} Partners;

/* The candidates with a partner that are off if it is on, in the order of the rules. */
typedef struct {
  int count;
  uint16_t candidate[28];
} Neighbours;

typedef struct {
  const Marks *marks;
  Candidates built_for, linked;
  Candidates on_cycle;                     /* turns on others that turn it on */
  uint16_t component[CANDIDATE_NUMBERS];   /* one member, the same for all such */
  uint16_t next_member[CANDIDATE_NUMBERS]; /* links them in a ring */
  Candidates useful_components;            /* those in which a cycle may remove something */
  Candidates fruitful;  /* has a partner with which it turns off some candidate in common */
  Candidates removable; /* those common ones */
  Partners partners[CANDIDATE_NUMBERS];
  Neighbours neighbours[CANDIDATE_NUMBERS];
  Candidates turns_off[CANDIDATE_NUMBERS];
  uint16_t state[CANDIDATE_NUMBERS], stack[MOST_CANDIDATES];
  int depth;
} Links;

INTERNAL void links_open(Links *links, const Marks *marks);

/* All that a candidate turns off if it is on, at any distance. */
INTERNAL const Candidates *links_turn_off(Links *links, int candidate);

/* chains.c: single chains and cycles. */

typedef struct {
  uint64_t rank;
  const char *technique;
  int tenths;
  bool is_cycle;
  Candidates removes; /* of a cycle */
  int count;
  uint16_t nodes[2 * MOST_CANDIDATES];
  uint8_t rules[2 * MOST_CANDIDATES]; /* in a cycle, the first is that of the closing link */
} Path;

typedef struct PathTaker PathTaker;
struct PathTaker {
  void (*take)(PathTaker *taker, const Path *path);
  uint64_t bar; /* it wants only paths of a lower rank */
};

/* runs.c: all that follows from one assumption. */

/* The cause of a node in a run: a rule, or FIRST_PARENT + the candidate that turned it off, or
 * FIRST_REASON + an index among the run's reasons. */
enum { FIRST_PARENT = BY_ASSUMPTION + 1, FIRST_REASON = FIRST_PARENT + CANDIDATE_NUMBERS };

/* A pattern, or an inner step, that turned nodes off. */
typedef struct {
  const char *technique;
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

/* forcing.c: the steps that runs give. */

typedef enum {
  NISHIO,
  MULTIPLE,
  DYNAMIC,
  PLUS,
  NESTED_CHAIN,
  NESTED_MULTIPLE,
  NESTED_DYNAMIC,
  NESTED_PLUS,
  TWICE_NESTED_CHAIN,
  TWICE_NESTED_MULTIPLE,
} Forcing;

/* In the order of choice. */
typedef enum { CLAIM_DOUBLE, CLAIM_CELL, CLAIM_UNIT, CLAIM_CONTRADICTION } ClaimKind;

/* A step, as little as it takes to find its branches again. */
typedef struct {
  uint64_t rank;
  ClaimKind kind;
  int node;      /* that it concludes */
  int candidate; /* the first that it assumes */
  int unit;      /* of a house step */
  int complexity;
} Claim;

/* inner.c: the steps that a run finds on its own marks. */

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

enum { MOST_CHAIN_NODES = 9 * (MOST_CANDIDATES + 1), MOST_CHAIN_PARENTS = 1 << 18 };

/* Room for the chain of a step that is explained. */
typedef struct {
  ChainNode nodes[MOST_CHAIN_NODES];
  uint16_t parents[MOST_CHAIN_PARENTS];
} ChainRoom;

/* Each part is borrowed by the first rung that needs it. */
struct Workspace {
  Lender *lender;
  int most_candidates; /* marks only get fewer, so no search has more than the first */
  bool is_thorough;    /* see Explainer */
  Links links;
  Path path, best_path;
  Level *levels[DEPTHS];
  ChainRoom *chain;
};

/* ladder.c: asks the lender, once. */
INTERNAL bool borrow_workspace(Explainer *explainer);

/* chains.c */
INTERNAL void search_chains(Workspace *workspace, const Marks *marks, PathTaker *taker);
INTERNAL bool find_chain(Workspace *workspace, const Marks *marks, Deduction *deduction);

/* runs.c */
INTERNAL void make_run(Level *level, Run *run, int assumption, RunState state);

/* The nodes that a node of a run follows from. Returns how many. */
INTERNAL int list_parents(const Level *level, const Run *run, int node, int cause,
                          uint16_t parents[MOST_CANDIDATES]);

/* forcing.c */
/* NULL if the lender has no room for it. */
INTERNAL Level *open_level(Workspace *workspace, int depth, Forcing forcing, const Marks *marks);
INTERNAL void search_claims(Level *level, bool wants_all);

/* Adds what the level's steps remove, and perhaps more, without working the steps out. */
INTERNAL void sketch_claims(Level *level, Candidates *removes);
INTERNAL const char *claim_name(Forcing forcing, ClaimKind kind);
INTERNAL bool find_forcing(Workspace *workspace, Forcing forcing, const Marks *marks,
                           Deduction *deduction);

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

/* inner.c. `erased` has the marks that the run has erased. Inner searches are numbered from 0. */
INTERNAL int count_inner_searches(Forcing forcing);
INTERNAL void list_inner_steps(Level *level, int search, const Marks *marks,
                               const Candidates *erased);
INTERNAL void sketch_inner_steps(Level *level, const Marks *marks, Candidates *removes);

#endif
