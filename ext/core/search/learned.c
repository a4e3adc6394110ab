/* The store of learned clauses: watching them, forgetting them, and restarts. */
#include "learning.h"

enum {
  CLAUSE_HEAD = sizeof(LearnedClause) / sizeof(int32_t),
  LITERAL_WORDS = sizeof(Literal) / sizeof(int32_t)
};

enum {
  WORDS_FOR_EACH_MARK = 48, /* of the store; a mark is a digit of a cell */
  FAILURES_IN_SHORTEST_RUN = 100,
  RESTARTS_WORTH_LEARNING = 4,
};

static int words_of_clause(int count) { return CLAUSE_HEAD + LITERAL_WORDS * count; }

static void forget_watchers(Search *search) {
  memset(search->learning->watchers, 0xFF,
         2 * (size_t)(search->grid->cells * search->grid->size) * sizeof(int32_t));
  _Static_assert(NO_CLAUSE == -1, "all its bytes are 0xFF");
}

bool start_learning(Search *search) {
  const size_t cells = (size_t)search->grid->cells, marks = cells * (size_t)search->grid->size;
  const size_t room = WORDS_FOR_EACH_MARK * marks;
  Pool pool = {.lender = search->lender};
  Learning *learning = pool_take(&pool, sizeof *learning);
  search->root = pool_take(&pool, cells * sizeof(Digits));
  Learning parts = {.watchers = pool_take(&pool, 2 * marks * sizeof(int32_t)),
                    .store = pool_take(&pool, room * sizeof(int32_t)),
                    .room = (int)room,
                    .needed = pool_take(&pool, cells * sizeof(Digits)),
                    .recent = pool_take(&pool, cells * sizeof(Digits)),
                    .is_listed = pool_take(&pool, cells),
                    .removed_by = pool_take(&pool, marks * sizeof(uint16_t)),
                    .level_of = pool_take(&pool, marks * sizeof(uint16_t)),
                    .verdicts = pool_take(&pool, marks),
                    .clause = pool_take(&pool, cells * sizeof(Literal)),
                    .top_scores = pool_take(&pool, cells * sizeof(uint64_t)),
                    .digit_scores = pool_take(&pool, marks * sizeof(uint64_t))};
  if (search->lender->has_failed) return false;
  *learning = parts;
  memset(learning->needed, 0, cells * sizeof(Digits));
  memset(learning->recent, 0, cells * sizeof(Digits));
  memset(learning->is_listed, 0, cells);
  memset(learning->digit_scores, 0, marks * sizeof(uint64_t));
  memset(learning->top_scores, 0, cells * sizeof(uint64_t));
  memcpy(search->root, search->candidates, cells * sizeof(Digits));
  for (int i = search->level_starts[1]; i < search->trail_count; i++)
    search->root[search->trail[i].cell] |= search->trail[i].removed;
  search->learning = learning;
  forget_watchers(search);
  return true;
}

/* Watching */

static inline int32_t *watchers_of(const Search *search, int cell, Digits digit,
                                   bool is_left_alone) {
  return &search->learning
              ->watchers[2 * (cell * search->grid->size + __builtin_ctz(digit)) + is_left_alone];
}

/* Most literals say that a cell is not some digit, and are false only when that is left alone. Any
 * other is looked at again when one of its digits goes: the lowest of `digits`. */
static inline void watch_literal(Search *search, int offset, int which, Digits digits) {
  LearnedClause *clause = clause_at(search, offset);
  Literal literal = clause->literals[which];
  Digits others = search->root[literal.cell] & ~literal.digits;
  bool bars_one = others && has_at_most_one(others);
  int32_t *first = watchers_of(search, literal.cell, bars_one ? others : digits, bars_one);
  clause->next[which] = *first;
  *first = offset;
}

static inline Digits digits_left(const Search *search, Literal literal) {
  return search->candidates[literal.cell] & literal.digits;
}

static inline bool visit_watchers(Search *search, int32_t *link, int cell) {
  while (*link != NO_CLAUSE) {
    int offset = *link;
    LearnedClause *clause = clause_at(search, offset);
    Literal *literals = clause->literals;
    int which = literals[1].cell == cell, spare = which;
    Literal other = literals[!which];
    search->work += 2;
    if (!(search->candidates[other.cell] & ~other.digits)) {
      link = &clause->next[which];
      continue;
    }
    if (!digits_left(search, literals[which])) {
      for (spare = 2; spare < clause->count && !digits_left(search, literals[spare]);) spare++;
      search->work += spare / 2;
    }
    if (spare == clause->count) {
      if (!narrow(search, other.cell, other.digits, reason_of(BY_LEARNED, offset))) return false;
      link = &clause->next[which];
      continue;
    }
    Literal watched = literals[spare];
    literals[spare] = literals[which];
    literals[which] = watched;
    *link = clause->next[which];
    watch_literal(search, offset, which, digits_left(search, watched));
  }
  return true;
}

bool propagate_learned(Search *search, int cell, Digits removed) {
  for (; removed; removed &= removed - 1) {
    if (!visit_watchers(search, watchers_of(search, cell, removed, false), cell)) return false;
  }
  Digits left = search->candidates[cell];
  return !has_at_most_one(left) ||
         visit_watchers(search, watchers_of(search, cell, left, true), cell);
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

/* Watches two literals of a clause that are not false. Returns false if it has no two, or has one
 * that is true. */
static bool watch_afresh(Search *search, int offset) {
  LearnedClause *clause = clause_at(search, offset);
  int open = 0;
  for (int i = 0; i < clause->count; i++) {
    Literal literal = clause->literals[i];
    if (digits_left(search, literal) == search->candidates[literal.cell]) return false;
    if (open == 2 || !digits_left(search, literal)) continue;
    clause->literals[i] = clause->literals[open];
    clause->literals[open++] = literal;
  }
  for (int which = 0; which < 2 && open == 2; which++)
    watch_literal(search, offset, which, digits_left(search, clause->literals[which]));
  return open == 2;
}

/* Keeps the clauses with the fewest levels, and the later ones among equals, up to half the room.
 * The search is at its floor. */
static void forget_clauses(Search *search) {
  Learning *learning = search->learning;
  int words[65] = {0}, most_levels = 0, spare = learning->room / 2, used = 0;
  for (int at = 0; at < learning->used; at += words_of_clause(clause_at(search, at)->count))
    words[clause_at(search, at)->levels] += words_of_clause(clause_at(search, at)->count);
  for (; words[most_levels] <= spare; most_levels++) spare -= words[most_levels];
  int surplus = words[most_levels] - spare;
  forget_watchers(search);
  for (int at = 0, size; at < learning->used; at += size) {
    const LearnedClause *clause = clause_at(search, at);
    size = words_of_clause(clause->count);
    if (clause->levels > most_levels) continue;
    if (clause->levels == most_levels && surplus > 0) {
      surplus -= size;
      continue;
    }
    memmove(learning->store + used, clause, (size_t)size * sizeof(int32_t));
    if (watch_afresh(search, used)) used += size;
  }
  learning->used = used;
  search->work += learning->room / 2;
  /* Nothing at the floor is traced any more, and its clauses have moved. */
  for (int i = 0; i < search->trail_count; i++) search->trail[i].reason = DECIDED;
}

/* A propagator gives long reasons, so the clauses of a hard killer are long and seldom used again.
 * If learning has not settled a 9x9 soon, plain guessing is several times faster. On a larger grid
 * it is not. */
static bool should_stop_learning(const Search *search) {
  return search->model->propagator_count > 0 && search->grid->size <= 9 &&
         search->learning->restarts >= RESTARTS_WORTH_LEARNING;
}

/* Goes back to the floor if it is time, and forgets clauses if there is no room for another. */
static void restart_if_due(Search *search) {
  Learning *learning = search->learning;
  bool is_full = learning->used + words_of_clause(search->grid->cells) > learning->room;
  if (!is_full &&
      ++learning->failures < FAILURES_IN_SHORTEST_RUN * luby(learning->restarts / 2 + 1))
    return;
  learning->failures = 0;
  learning->restarts++;
  search->goes_by_cell = search->model->propagator_count > 0 && !search->goes_by_cell;
  go_back_to(search, search->floor);
  if (is_full) forget_clauses(search);
  if (should_stop_learning(search)) {
    search->learning = NULL;
    search->has_stopped_learning = search->goes_by_cell = true;
  }
}

void use_clause(Search *search, int count, int levels, int level, Digits last_removed) {
  Learning *learning = search->learning;
  const int offset = learning->used;
  const Literal first = learning->clause[0];
  LearnedClause *clause = clause_at(search, offset);
  clause->count = count;
  clause->levels = levels;
  memcpy(clause->literals, learning->clause, (size_t)count * sizeof(Literal));
  learning->used += words_of_clause(count);
  go_back_to(search, level > search->floor ? level : search->floor);
  if (count > 1) {
    watch_literal(search, offset, 0, digits_left(search, first));
    watch_literal(search, offset, 1, last_removed);
  }
  narrow(search, first.cell, first.digits, reason_of(BY_LEARNED, offset));
  restart_if_due(search);
}
