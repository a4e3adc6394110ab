/* Learns from a failure, as MiniSat does. The failure's grounds are traced back until one literal
 * of the last level is left. Not all of them can hold, which is a clause; and at the highest of the
 * other levels, that clause already rules the one literal out. */
#include "engine.h"

#include <string.h>

enum { CLAUSE_HEAD = sizeof(Learned) / sizeof(int32_t) };

static int watch_index(const Engine *engine, Literal literal) {
  return 2 * variable_of(engine, literal) + !!(literal & LACKS);
}
static int variable_count(const Engine *engine) { return engine->slot_count * engine->size; }

static void forget_watchers(Engine *engine) {
  memset(engine->learning->watchers, 0xFF, 2 * (size_t)variable_count(engine) * sizeof(int32_t));
  _Static_assert(NO_CLAUSE == -1, "all its bytes are 0xFF");
}

static bool start_learning(Engine *engine) {
  enum { ROOM_FOR_VARIABLE = 24 }; /* in words of the store */
  size_t variables = (size_t)variable_count(engine), slots = (size_t)engine->slot_count;
  size_t room = ROOM_FOR_VARIABLE * variables, words = 4 * variables + slots + room;
  Learning *learning = borrow(engine->lender, sizeof *learning + words * sizeof(int32_t));
  if (!learning) return false;
  *learning = (Learning){.activity = (float *)(learning + 1), .bump = 1, .room = (int)room};
  learning->slot_activity = learning->activity + variables;
  learning->watchers = (int32_t *)(learning->slot_activity + slots);
  learning->clause = learning->watchers + 2 * variables;
  learning->store = learning->clause + variables;
  memset(learning->activity, 0, (variables + slots) * sizeof(float));
  engine->learning = learning;
  forget_watchers(engine);
  return true;
}

/* Watching */

static void watch_clause(Engine *engine, int offset, int which) {
  Learned *clause = clause_at(engine, offset);
  int32_t *first = &engine->learning->watchers[watch_index(engine, clause->literals[which])];
  clause->next[which] = *first;
  *first = offset;
}

bool follow_clauses(Engine *engine, Literal literal) {
  const Literal failed = opposite(literal);
  for (int32_t *link = &engine->learning->watchers[watch_index(engine, failed)];
       *link != NO_CLAUSE;) {
    int offset = *link;
    Learned *clause = clause_at(engine, offset);
    int which = clause->literals[1] == failed, spare = 2;
    Literal other = clause->literals[!which];
    engine->work++;
    if (holds(engine, other)) {
      link = &clause->next[which];
      continue;
    }
    while (spare < clause->count && holds(engine, opposite(clause->literals[spare]))) spare++;
    engine->work += spare / 4;
    if (spare == clause->count) {
      if (!imply(engine, other, BY_CLAUSE, offset)) return false;
      link = &clause->next[which];
      continue;
    }
    *link = clause->next[which];
    clause->literals[which] = clause->literals[spare];
    clause->literals[spare] = failed;
    watch_clause(engine, offset, which);
  }
  return true;
}

/* Tracing */

/* Goes through the grounds of a fact, which a long clause may have more of than a Grounds holds. */
typedef struct {
  Grounds grounds;
  const Literal *at;
  int count;
  Literal flip, own;
} GroundWalk;

static void walk_grounds(const Engine *engine, Literal literal, const Fact *fact,
                         GroundWalk *walk) {
  walk->own = literal;
  walk->flip = fact->cause == BY_CLAUSE ? LACKS : 0;
  if (fact->cause == BY_CLAUSE) {
    walk->at = clause_at(engine, fact->source)->literals;
    walk->count = clause_at(engine, fact->source)->count;
  } else {
    find_grounds(engine, literal, fact, &walk->grounds);
    walk->at = walk->grounds.at;
    walk->count = walk->grounds.count;
  }
}

static inline bool next_ground(GroundWalk *walk, Literal *ground) {
  while (walk->count > 0) {
    Literal literal = walk->at[--walk->count];
    *ground = literal ^ walk->flip;
    if (literal != walk->own) return true;
  }
  return false;
}

typedef struct {
  Engine *engine;
  int count;   /* of the clause, whose first place is kept for the literal of the last level */
  int pending; /* literals of the last level that are seen, and not yet traced */
} Trace;

static void see_literal(Trace *trace, Literal literal) {
  Engine *engine = trace->engine;
  Learning *learning = engine->learning;
  Fact *fact = fact_of(engine, literal);
  if (fact->is_seen || fact->level == 0) return;
  fact->is_seen = true;
  float activity = learning->activity[variable_of(engine, literal)] += learning->bump;
  if (activity > learning->slot_activity[slot_in(literal)])
    learning->slot_activity[slot_in(literal)] = activity;
  if (fact->level == engine->level) {
    trace->pending++;
  } else {
    learning->clause[trace->count++] = opposite(literal);
  }
}

static void see_grounds(Trace *trace, Literal literal, const Fact *fact) {
  GroundWalk walk;
  walk_grounds(trace->engine, literal, fact, &walk);
  trace->engine->work += 2 + walk.count;
  for (Literal ground; next_ground(&walk, &ground);) see_literal(trace, ground);
}

/* Whether a literal follows from others of the clause, which then needs it no more. */
/* NOLINTNEXTLINE(misc-no-recursion): `depth` deep */
static bool is_redundant(const Engine *engine, Literal literal, int depth) {
  const Fact *fact = fact_of(engine, literal);
  if (fact->cause == GUESSED) return false;
  GroundWalk walk;
  walk_grounds(engine, literal, fact, &walk);
  for (Literal ground; next_ground(&walk, &ground);) {
    if (fact_of(engine, ground)->is_seen || fact_of(engine, ground)->level == 0) continue;
    if (depth == 0 || !is_redundant(engine, ground, depth - 1)) return false;
  }
  return true;
}

static void swap_literals(Literal *a, Literal *b) {
  Literal kept = *a;
  *a = *b;
  *b = kept;
}

/* Returns how many literals the clause has. Its second is of the highest level but the last. */
static int trace_failure(Engine *engine) {
  Literal *clause = engine->learning->clause;
  Trace trace = {engine, 1, 0};
  see_literal(&trace, opposite(engine->failure.literal));
  see_grounds(&trace, engine->failure.literal, &engine->failure.fact);
  assert(trace.pending > 0);
  for (int at = engine->trail_count - 1; trace.pending > 0; at--) {
    Literal literal = engine->trail[at];
    Fact *fact = fact_of(engine, literal);
    if (!fact->is_seen) continue;
    fact->is_seen = false;
    clause[0] = opposite(literal);
    if (--trace.pending > 0) see_grounds(&trace, literal, fact);
  }
  int count = 1;
  for (int i = 1; i < trace.count; i++) {
    if (is_redundant(engine, opposite(clause[i]), 2)) continue;
    swap_literals(&clause[count], &clause[i]);
    if (fact_of(engine, clause[count])->level > fact_of(engine, clause[1])->level)
      swap_literals(&clause[count], &clause[1]);
    count++;
  }
  for (int i = 1; i < trace.count; i++) fact_of(engine, clause[i])->is_seen = false;
  engine->work += 4 * trace.count;
  return count;
}

/* It may count two levels as one, which only keeps the clause a little longer. */
static int count_levels(const Engine *engine, const Literal *literals, int count) {
  uint64_t levels = 0;
  for (int i = 0; i < count; i++) levels |= UINT64_C(1) << fact_of(engine, literals[i])->level % 64;
  return __builtin_popcountll(levels);
}

/* Later failures count for more. The factors are powers of two, so every machine takes the same
 * steps. */
static void age_activity(Engine *engine) {
  Learning *learning = engine->learning;
  learning->bump += learning->bump / 32;
  if (learning->bump < 0x1p60F) return;
  learning->bump *= 0x1p-60F;
  for (int i = 0; i < variable_count(engine) + engine->slot_count; i++)
    learning->activity[i] *= 0x1p-60F;
}

/* Restarting and forgetting */

/* 1, 1, 2, 1, 1, 2, 4, 1, ...: Luby, Sinclair and Zuckerman's sequence, from an index of 1. */
static int luby(int index) {
  for (;;) {
    int half = 1 << (31 - __builtin_clz((unsigned)index));
    if (index == 2 * half - 1) return half;
    index -= half - 1;
  }
}

/* Keeps the clauses with the fewest levels, and the later ones among equals, up to half the room.
 */
static void forget_clauses(Engine *engine) {
  Learning *learning = engine->learning;
  int words[65] = {0}, most_levels = 0, spare = learning->room / 2, used = 0;
  for (int at = 0; at < learning->used; at += CLAUSE_HEAD + clause_at(engine, at)->count)
    words[clause_at(engine, at)->levels] += CLAUSE_HEAD + clause_at(engine, at)->count;
  for (; words[most_levels] <= spare; most_levels++) spare -= words[most_levels];
  int surplus = words[most_levels] - spare;
  forget_watchers(engine);
  for (int at = 0, size; at < learning->used; at += size) {
    const Learned *clause = clause_at(engine, at);
    size = CLAUSE_HEAD + clause->count;
    if (clause->levels > most_levels || clause->count == 1) continue;
    if (clause->levels == most_levels && surplus > 0) {
      surplus -= size;
      continue;
    }
    memmove(learning->store + used, clause, (size_t)size * sizeof(int32_t));
    for (int which = 0; which < 2; which++) watch_clause(engine, used, which);
    used += size;
  }
  learning->used = used;
  /* Nothing at the floor is traced any more, and its clauses have moved. */
  for (int i = 0; i < engine->trail_count; i++) fact_of(engine, engine->trail[i])->cause = GUESSED;
}

/* Goes back to the floor if it is time, and forgets clauses if there is no room for another. */
static void restart_if_due(Engine *engine) {
  enum { FAILURES_IN_RUN = 100 };
  Learning *learning = engine->learning;
  bool is_full = learning->used + CLAUSE_HEAD + variable_count(engine) > learning->room;
  if (!is_full && learning->failures < FAILURES_IN_RUN * luby(learning->restarts + 1)) return;
  learning->failures = 0;
  learning->restarts++;
  go_back_to(engine, engine->floor);
  if (is_full) forget_clauses(engine);
}

/* Learning */

/* Stores the clause that is being learned, goes back to where it implies its first literal, and
 * implies that. */
static void use_clause(Engine *engine, int count, int levels) {
  Learning *learning = engine->learning;
  int offset = learning->used;
  Learned *clause = clause_at(engine, offset);
  clause->count = count;
  clause->levels = levels;
  memcpy(clause->literals, learning->clause, (size_t)count * sizeof(Literal));
  learning->used += CLAUSE_HEAD + count;
  int level = count > 1 ? fact_of(engine, clause->literals[1])->level : 0;
  go_back_to(engine, level > engine->floor ? level : engine->floor);
  for (int which = 0; which < 2 && count > 1; which++) watch_clause(engine, offset, which);
  imply(engine, clause->literals[0], BY_CLAUSE, offset);
  restart_if_due(engine);
}

bool learn_from_failure(Engine *engine) {
  if (engine->level == engine->floor || (!engine->learning && !start_learning(engine)))
    return false;
  int count = trace_failure(engine);
  engine->learning->failures++;
  age_activity(engine);
  use_clause(engine, count, count_levels(engine, engine->learning->clause, count));
  return true;
}
