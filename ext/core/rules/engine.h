/* The search for any grid. It guesses, works out what follows, and from each failure learns a
 * clause that keeps it from failing that way again, as a SAT solver does.
 *
 * Its facts are about slots. A slot is a cell, or the outside of a cage: where the digits are that
 * the cage lacks. With that, a cage is just like a unit, and both are groups: each digit is in
 * exactly one slot of a group.
 *
 *   a cage of two cells that add up to 5      cell | cell | outside
 *                                             1234   1234   1 2 3 4 5 6 7 8 9
 *
 * The sum then only says which sets of digits can be inside. */
#ifndef SUDOKU_ENGINE_H
#define SUDOKU_ENGINE_H

#include "rules.h"

/* A literal says that a slot has a digit, or that it lacks it. Its bits are
 *
 *   | slot ... | lacks | digit (5 bits) | */
typedef int32_t Literal;

enum { LACKS = 32, NO_LITERAL = -1 };

static inline Literal has_digit(int slot, int digit) { return slot << 6 | digit; }
static inline Literal lacks_digit(int slot, int digit) { return slot << 6 | LACKS | digit; }
static inline Literal opposite(Literal literal) { return literal ^ LACKS; }
static inline int slot_in(Literal literal) { return literal >> 6; }
static inline int digit_in(Literal literal) { return literal & 31; }

/* Why a literal holds. Only the kind and one number are kept. The literals that it follows from are
 * worked out if a failure asks for them. */
typedef enum {
  GUESSED,
  RULED_OUT,  /* by a literal of the same cell or group */
  LAST_DIGIT, /* of its cell */
  LAST_SLOT,  /* of a group */
  LOCKED,     /* another group has its digit only where that sees it */
  BY_SETS,    /* of a cage */
  BY_TOTAL,
  BY_CLAUSE,
} Cause;

typedef struct {
  int32_t place;  /* on the trail */
  int32_t source; /* the literal, group, total or clause */
  uint16_t level;
  uint8_t cause;
  bool is_seen; /* while a failure is traced */
} Fact;

enum { STRIDE = 32 }; /* from one group's places to the next's */
enum { MOST_GROUPS_OF_SLOT = 9, MOST_TOTALS_OF_CELL = 8 };

typedef struct {
  uint32_t open;                 /* the digits that the clues leave undecided */
  uint8_t groups, units, totals; /* its units come first among its groups */
  uint8_t position[MOST_GROUPS_OF_SLOT];
  uint16_t group[MOST_GROUPS_OF_SLOT], total[MOST_TOTALS_OF_CELL];
} Slot;

typedef struct {
  int count; /* with a cage's outside, which comes last */
  uint16_t slots[LARGEST_SIZE + 1];
  int first_set, sets; /* the sets of digits that a cage's sum allows, or 0 for any */
  bool is_waiting;
} Group;

/* Cells that add up to `sum`, with the first digit as 0. They may repeat a digit. A cell that is
 * subtracted counts its digits from the last one down instead. */
typedef struct {
  int count, sum;
  uint32_t subtracted; /* a bit for each place in `cells` */
  uint16_t cells[LARGEST_SIZE];
  bool is_waiting;
} Total;

typedef struct {
  int start;       /* on the trail */
  bool is_flipped; /* its guess is the opposite of one whose solutions have all been given */
} Guess;

typedef struct Learning Learning;

struct Engine {
  const Rules *rules;
  Lender *lender;
  int size, cells;
  uint32_t all; /* the digits */
  int slot_count, unit_count, group_count, total_count, set_count;
  Slot *slots;
  Group *groups;
  Total *totals;
  uint32_t *sets;

  uint32_t *known;  /* for each slot, the digits that it has, and then those that it lacks */
  uint32_t *places; /* for each group and digit, the positions that may have it */
  Fact *facts;      /* for each slot and digit */
  Literal *trail;   /* what holds, in the order found */
  int trail_count;
  int followed, locks_followed; /* how much of the trail has had its effect */
  uint16_t *waiting;            /* cages whose sets, and then totals, must be looked at again */
  int waiting_groups, waiting_totals;
  Guess *guesses; /* for each level from 1 */
  int level;
  int floor; /* the highest flipped level. Going back below it would give solutions twice. */

  struct {
    Literal literal; /* which would follow, though its opposite holds */
    Fact fact;
  } failure;
  Learning *learning; /* NULL until the first failure */
  Random *random;     /* NULL, or what picks the digit of a guess */
  int64_t work, most_work;
  bool is_at_solution, is_exhausted;
};

static inline bool holds(const Engine *engine, Literal literal) {
  return engine->known[literal >> 5] >> (literal & 31) & 1;
}
static inline uint32_t digits_held(const Engine *engine, int slot) {
  return engine->known[2 * slot];
}
static inline uint32_t digits_lacked(const Engine *engine, int slot) {
  return engine->known[2 * slot + 1];
}
static inline uint32_t digits_left(const Engine *engine, int slot) {
  return engine->all & ~digits_lacked(engine, slot);
}
static inline int variable_of(const Engine *engine, Literal literal) {
  return slot_in(literal) * engine->size + digit_in(literal);
}
static inline Fact *fact_of(const Engine *engine, Literal literal) {
  return &engine->facts[variable_of(engine, literal)];
}

static inline bool at_most_one(uint32_t bits) { return (bits & (bits - 1)) == 0; }

/* groups.c: borrows the engine's lists, and fills those of slots, groups and totals. */
INTERNAL bool build_groups(Engine *engine);

/* follow.c. These return false, and set the failure, if they meet one. */
INTERNAL bool follow_clues(Engine *engine, const AnyBoard *board);
INTERNAL bool imply(Engine *engine, Literal literal, Cause cause, int source);
INTERNAL bool follow_trail(Engine *engine);
INTERNAL void go_back_to(Engine *engine, int level);

/* The literals, all of which hold, from which one follows. It leaves out those that the clues give.
 */
typedef struct {
  int count;
  Literal at[MOST_CELLS];
} Grounds;

INTERNAL void find_grounds(const Engine *engine, Literal literal, const Fact *fact,
                           Grounds *grounds);

/* sums.c */
INTERNAL bool follow_sets(Engine *engine, int cage);
INTERNAL bool follow_total(Engine *engine, int total);
INTERNAL void grounds_in_sets(const Engine *engine, Literal literal, const Fact *fact,
                              Grounds *grounds);
INTERNAL void grounds_in_total(const Engine *engine, Literal literal, const Fact *fact,
                               Grounds *grounds);

/* learn.c */

enum { NO_CLAUSE = -1 };

/* The first two literals are watched: the clause is looked at only when one of them fails. */
typedef struct {
  int32_t count, levels; /* its literals, and the levels among them when it was learned */
  int32_t next[2];       /* among the clauses that watch the same literal */
  Literal literals[];
} Learned;

struct Learning {
  int32_t *watchers;    /* for each literal, the first clause that watches it */
  float *activity;      /* of each variable: how often and how lately it took part in a failure */
  float *slot_activity; /* the highest of each slot's */
  float bump;
  int32_t *store; /* the clauses, one after another */
  int used, room;
  int failures, restarts;
  Literal *clause; /* the one being learned */
};

static inline Learned *clause_at(const Engine *engine, int offset) {
  return (Learned *)(engine->learning->store + offset);
}

INTERNAL bool follow_clauses(Engine *engine, Literal literal);

/* Goes back from a failure, and implies what it has learned. Returns false if there was nothing to
 * learn above the floor, or no memory. */
INTERNAL bool learn_from_failure(Engine *engine);

#endif
