/* Traces a failure to a clause. For each cell, `needed` has the digits whose absence the failure
 * rests on, and `recent` those that went at the last level. The trail is undone from its end, and
 * each narrowing that removed a needed digit gives way to its reason. That stops when one cell
 * alone has needed digits that are recent. Some needed digit must then stay, which is the clause.
 */
#include "learning.h"

/* Literals that were all false when a narrowing was made, and so forced it. Those of the narrowed
 * cell itself do not count. */
typedef struct {
  int count;
  const Literal *at;
  Literal room[LARGEST_SIZE];
} Antecedents;

/* For any narrowing but a decision or a propagator's. `wanted` has the digits to account for. */
static inline void find_antecedents(const Search *search, const Narrowing *narrowing, Digits wanted,
                                    Antecedents *found) {
  const int number = number_of(narrowing->reason);
  found->at = found->room;
  found->count = 1;
  if (kind_of(narrowing->reason) == BY_PEER) {
    found->room[0] = (Literal){number, narrowing->kept};
  } else if (kind_of(narrowing->reason) == BY_UNIT) {
    const uint16_t *cells = search->grid->units[number].cells;
    found->count = 0;
    for (int i = 0; i < search->grid->size; i++) {
      found->room[found->count] = (Literal){cells[i], narrowing->kept};
      found->count += (search->root[cells[i]] & narrowing->kept) != 0;
    }
  } else if (kind_of(narrowing->reason) == BY_LOCK) {
    const uint16_t *cells = search->grid->units[number].cells;
    found->count = 0;
    for (int i = 0; i < search->grid->size; i++) {
      found->room[found->count] = (Literal){cells[i], ~narrowing->kept};
      found->count += search->root[cells[i]] & ~narrowing->kept &&
                      !are_peers(search->model, narrowing->cell, cells[i]);
    }
  } else if (kind_of(narrowing->reason) == BY_ARC) {
    const Arc *arc = &search->model->bearings[number % MOST_CELLS].arcs[number / MOST_CELLS];
    found->room[0] = (Literal){arc->from, 0};
    FOR_BITS(digit, search->root[arc->from])
      found->room[0].digits |= (Digits)((arc->supports[digit] & wanted) != 0) << digit;
  } else {
    found->count = clause_at(search, number)->count;
    found->at = clause_at(search, number)->literals;
  }
}

/* Tracing */

typedef struct {
  Search *search;
  Learning *learning;
  int listed;  /* the cells that have had needed digits, in learning->clause */
  int pending; /* those that have recent ones */
} Trace;

static inline void score_literal(Trace *trace, int cell, Digits digits) {
  Search *search = trace->search;
  Digits others = trace->search->root[cell] & ~digits;
  uint64_t *scores = trace->learning->digit_scores + cell * search->grid->size;
  uint64_t *top = &trace->learning->top_scores[cell];
  if (!trace->learning->is_listed[cell]) search->scores[cell] += search->bump;
  FOR_BITS(digit, has_at_most_one(others) ? others : digits & ~trace->learning->needed[cell]) {
    scores[digit] += search->bump;
    if (scores[digit] > *top) *top = scores[digit];
  }
}

static inline void need_digits(Trace *trace, int cell, Digits digits) {
  Learning *learning = trace->learning;
  digits &= trace->search->root[cell];
  if (!(digits & ~learning->needed[cell])) return;
  score_literal(trace, cell, digits);
  if (!learning->is_listed[cell]) learning->clause[trace->listed++].cell = cell;
  learning->is_listed[cell] = true;
  trace->pending +=
      !(learning->needed[cell] & learning->recent[cell]) && digits & learning->recent[cell];
  learning->needed[cell] |= digits;
}

/* A propagator's reason is all that its cells had lost, unless a sum has a shorter one. */
static void need_propagator(Trace *trace, const Propagator *propagator, Inference inference) {
  Digits needed[MOST_CELLS];
  bool is_short =
      propagator->kind == BY_SUM && explain_sum(trace->search, propagator, inference, needed);
  for (int place = 0; place < propagator->count; place++) {
    int cell = propagator->cells[place];
    if (cell != inference.cell)
      need_digits(trace, cell, is_short ? needed[place] : ~trace->search->candidates[cell]);
  }
  trace->search->work += 3 * propagator->count;
}

/* NULL for another kind of reason. */
static const Propagator *propagator_of(const Search *search, PackedReason reason) {
  return kind_of(reason) == BY_PROPAGATOR ? &search->model->propagators[number_of(reason)] : NULL;
}

/* The candidates must be as they were before the narrowing. */
static void need_reason(Trace *trace, const Narrowing *narrowing, Digits wanted) {
  Search *search = trace->search;
  if (kind_of(narrowing->reason) == BY_PROPAGATOR) {
    need_propagator(trace, propagator_of(search, narrowing->reason),
                    (Inference){narrowing->cell, wanted});
    return;
  }
  Antecedents antecedents;
  find_antecedents(search, narrowing, wanted, &antecedents);
  for (const Literal *literal = antecedents.at; literal < antecedents.at + antecedents.count;
       literal++) {
    if (literal->cell != narrowing->cell) need_digits(trace, literal->cell, literal->digits);
  }
  search->work += 4 + 2 * antecedents.count;
}

/* A propagator that empties one of its own cells has no solution at all, which has a shorter
 * reason. */
static void need_failure(Trace *trace) {
  const Narrowing *failure = &trace->search->failure;
  const Propagator *propagator = propagator_of(trace->search, failure->reason);
  if (propagator && is_among_cells(propagator, failure->cell)) {
    need_propagator(trace, propagator, (Inference){NO_CELL, 0});
  } else {
    need_digits(trace, failure->cell, failure->kept);
    need_reason(trace, failure, trace->search->root[failure->cell] & ~failure->kept);
  }
}

static void mark_recent(Search *search, bool is_marked) {
  for (int i = search->level_starts[search->level]; i < search->trail_count; i++) {
    Digits *recent = &search->learning->recent[search->trail[i].cell];
    *recent = is_marked ? *recent | search->trail[i].removed : 0;
  }
}

/* Returns the one cell that is left, or -1 if the failure rests on earlier levels alone. */
static int trace_level(Trace *trace) {
  Search *search = trace->search;
  Learning *learning = trace->learning;
  if (trace->pending == 0) return -1;
  for (;;) {
    const Narrowing last = search->trail[search->trail_count - 1];
    Digits *needed = &learning->needed[last.cell], wanted = *needed & ~last.kept;
    bool is_needed = *needed & last.removed;
    if (is_needed && trace->pending == 1) return last.cell;
    undo_last(search);
    learning->recent[last.cell] &= ~last.removed;
    if (!is_needed) continue;
    *needed &= last.kept;
    trace->pending -= !(*needed & learning->recent[last.cell]);
    need_reason(trace, &last, wanted);
    assert(trace->pending > 0); /* there were at least two */
  }
}

/* Shortening */

enum { DEEPEST_IMPLICATION = 4 };
enum { NOT_ASKED, IS_IMPLIED, IS_NOT_IMPLIED };

static void index_earlier_levels(Search *search) {
  Learning *learning = search->learning;
  const int end = search->level_starts[search->level];
  if (learning->indexed < search->level_starts[1]) learning->indexed = search->level_starts[1];
  for (int level = 1; learning->indexed < end; learning->indexed++) {
    const Narrowing *narrowing = &search->trail[learning->indexed];
    while (search->level_starts[level + 1] <= learning->indexed) level++;
    learning->level_of[learning->indexed] = (uint16_t)level;
    FOR_BITS(digit, narrowing->removed)
      learning->removed_by[narrowing->cell * search->grid->size + digit] =
          (uint16_t)learning->indexed;
  }
  memset(learning->verdicts + search->level_starts[1], NOT_ASKED,
         (size_t)(end - search->level_starts[1]));
}

/* The narrowing that removed the last of some digits of a cell, at an earlier level. */
static inline int last_to_remove(const Search *search, int cell, Digits digits) {
  const uint16_t *removed_by = search->learning->removed_by + cell * search->grid->size;
  int last = 0;
  FOR_BITS(digit, digits) last = removed_by[digit] > last ? removed_by[digit] : last;
  return last;
}

/* Whether a narrowing follows from the needed digits that went before it. */
/* NOLINTNEXTLINE(misc-no-recursion): `depth` deep */
static bool is_implied(Search *search, int index, int depth) {
  Learning *learning = search->learning;
  const Narrowing *narrowing = &search->trail[index];
  if (learning->verdicts[index] != NOT_ASKED) return learning->verdicts[index] == IS_IMPLIED;
  if (depth == 0 || kind_of(narrowing->reason) == DECIDED ||
      kind_of(narrowing->reason) == BY_PROPAGATOR)
    return false;
  Antecedents antecedents;
  find_antecedents(search, narrowing, ~narrowing->kept & search->root[narrowing->cell],
                   &antecedents);
  learning->verdicts[index] = IS_NOT_IMPLIED;
  for (const Literal *literal = antecedents.at; literal < antecedents.at + antecedents.count;
       literal++) {
    Digits rest = literal->cell == narrowing->cell ? 0
                                                   : literal->digits & search->root[literal->cell] &
                                                         ~learning->needed[literal->cell];
    search->work += 2;
    while (rest) {
      int earlier = last_to_remove(search, literal->cell, rest);
      if (!is_implied(search, earlier, depth - 1)) return false;
      rest &= search->trail[earlier].kept;
    }
  }
  learning->verdicts[index] = IS_IMPLIED;
  return true;
}

/* A cell's needed digits, without those whose going follows from other needed ones. */
static Digits without_implied(Search *search, int cell) {
  Digits digits = search->learning->needed[cell];
  for (Digits rest = digits; rest;) {
    int index = last_to_remove(search, cell, rest);
    if (is_implied(search, index, DEEPEST_IMPLICATION))
      digits &= ~search->trail[index].removed;
    else
      return search->learning->needed[cell];
    rest &= ~search->trail[index].removed;
  }
  return digits;
}

/* Learning */

static void clear_trace(Trace *trace) {
  for (int i = 0; i < trace->listed; i++) {
    trace->learning->needed[trace->learning->clause[i].cell] = 0;
    trace->learning->is_listed[trace->learning->clause[i].cell] = false;
  }
}

/* Puts the last cell's literal first, and second the one that became false last before it. */
static void learn_clause(Trace *trace, int last_cell) {
  Search *search = trace->search;
  Learning *learning = trace->learning;
  Literal *clause = learning->clause, first = {last_cell, learning->needed[last_cell]};
  index_earlier_levels(search);
  for (int i = 0; i < trace->listed; i++)
    clause[i].digits = clause[i].cell == last_cell ? 0 : without_implied(search, clause[i].cell);
  clear_trace(trace);
  int count = 0, latest = -1, second = 0;
  uint64_t levels = 0; /* two may count as one, which only keeps the clause a little longer */
  for (int i = 0; i < trace->listed; i++) {
    if (!clause[i].digits) continue;
    int index = last_to_remove(search, clause[i].cell, clause[i].digits);
    levels |= UINT64_C(1) << learning->level_of[index] % 64;
    if (index > latest) latest = index, second = count;
    clause[count++] = clause[i];
  }
  search->work += 8 * trace->listed;
  Literal next = clause[second];
  clause[second] = clause[0];
  clause[count] = clause[1];
  clause[1] = next;
  clause[0] = first;
  if (count == 0) {
    use_clause(search, 1, 0, 0, 0);
  } else {
    use_clause(search, count + 1, __builtin_popcountll(levels), learning->level_of[latest],
               next.digits & search->trail[latest].removed);
  }
}

bool learn_from_failure(Search *search) {
  if (search->level == search->floor || (!search->learning && !start_learning(search)))
    return false;
  Trace trace = {search, search->learning, 0, 0};
  mark_recent(search, true);
  need_failure(&trace);
  int last_cell = trace_level(&trace);
  mark_recent(search, false);
  age_scores(search);
  if (last_cell >= 0) learn_clause(&trace, last_cell);
  if (last_cell < 0) clear_trace(&trace);
  return last_cell >= 0;
}
