/* A run works out all that follows from one assumption, on its own copy of the marks.
 *
 *   r1c1 is 5 -> r1c4 is not 5 --+
 *                                +-> r1c4 is 7      r1c4 had 2, 5 and 7, so this has two parents
 *   ...       -> r1c4 is not 2 --+
 *
 * On nodes are taken before off nodes, and each kind in the order found. A run ends at a clash: a
 * node whose opposite it has reached. From the plus rung up, a run that has nothing left to take
 * looks for patterns on its marks, and then for inner steps. */
#include "workspace.h"

enum { PATTERN_TURNS = 4 };

typedef struct {
  Level *level;
  Run *run;
  Marks marks;
  bool uses_cells, erases;
  int ons_taken, offs_taken;
  int offs_scanned[PATTERN_TURNS]; /* how many off nodes there were when each was last tried */
} Runner;

static bool note_clash(Run *run, int node, int cause) {
  run->has_clash = true;
  run->clash_node = node;
  run->clash_cause = cause;
  return false;
}

/* These two return false at a clash. */

static inline bool reach_off(Run *run, int candidate, int cause, int least_size) {
  if (has_candidate(&run->on, candidate)) return note_clash(run, off_node(candidate), cause);
  if (has_candidate(&run->off, candidate)) return true;
  include_candidate(&run->off, candidate);
  run->off_order[run->off_count++] = (uint16_t)candidate;
  run->nodes[candidate].cause = (uint16_t)cause;
  run->nodes[candidate].least_size = (uint16_t)least_size;
  return true;
}

static inline bool reach_on(Run *run, int candidate, int cause, int least_size) {
  if (has_candidate(&run->off, candidate)) return note_clash(run, on_node(candidate), cause);
  if (has_candidate(&run->on, candidate)) return true;
  include_candidate(&run->on, candidate);
  run->on_order[run->on_count++] = (uint16_t)candidate;
  run->nodes[candidate].cause = (uint16_t)cause;
  run->nodes[candidate].least_size = (uint16_t)least_size;
  return true;
}

static inline bool take_on_node(Runner *runner, int candidate) {
  Run *run = runner->run;
  int cell = cell_of(candidate), digit = digit_of(candidate);
  int cause = FIRST_PARENT + candidate, size = run->nodes[candidate].least_size + 1;
  FOR_BITS(other, runner->uses_cells ? runner->marks.digits[cell] & ~(1U << digit) : 0) {
    if (!reach_off(run, candidate_of(cell, other), cause, size)) return false;
  }
  Cells left = runner->marks.all.of[digit] & peers_of[cell] & ~run->off.of[digit];
  for (int i = 0; i < 3 && any_cell(left); i++) {
    Cells unit = cells_of_unit[home_of[cell].unit[i]];
    FOR_CELLS(peer, left & unit) {
      if (!reach_off(run, candidate_of(peer, digit), cause, size)) return false;
    }
    left &= ~unit;
  }
  return true;
}

static inline bool take_off_node(Runner *runner, int candidate) {
  Run *run = runner->run;
  int cell = cell_of(candidate), digit = digit_of(candidate),
      size = run->nodes[candidate].least_size + 1;
  const Home *home = &home_of[cell];
  unsigned others = runner->marks.digits[cell] & ~(1U << digit), places[3];
#pragma GCC unroll 3
  for (int i = 0; i < 3; i++)
    places[i] = runner->marks.places[digit][home->unit[i]] & ~(unsigned)home->position[i];
  if (runner->erases) erase_mark(&runner->marks, cell, digit);
  if (mask_size(others) == 1 && runner->uses_cells &&
      !reach_on(run, candidate_of(cell, mask_first(others)), BY_CELL, size))
    return false;
#pragma GCC unroll 3
  for (int i = 0; i < 3; i++) {
    if (mask_size(places[i]) != 1) continue;
    int last = unit_cell(home->unit[i], mask_first(places[i]));
    if (!reach_on(run, candidate_of(last, digit), home->unit[i], size)) return false;
  }
  return true;
}

/* Returns false at a clash. */
static bool take_nodes(Runner *runner) {
  Run *run = runner->run;
  for (;;) {
    while (runner->ons_taken < run->on_count) {
      if (!take_on_node(runner, run->on_order[runner->ons_taken++])) return false;
    }
    if (runner->offs_taken == run->off_count) return true;
    if (!take_off_node(runner, run->off_order[runner->offs_taken++])) return false;
  }
}

/* Patterns and inner steps */

/* Moves the `used` bytes of a list to a larger block. */
static void *regrown(Lender *lender, const void *list, size_t used, size_t size) {
  void *larger = borrow(lender, size);
  return larger && used > 0 ? memcpy(larger, list, used) : larger;
}

static bool make_room_for_reason(Level *level) {
  Lender *lender = level->workspace->lender;
  if (level->reason_count == level->reason_room && !lender->has_failed) {
    level->reason_room = 4 * level->reason_room + 1024;
    Reason *reasons = regrown(lender, level->reasons, (size_t)level->reason_count * sizeof *reasons,
                              (size_t)level->reason_room * sizeof *reasons);
    if (reasons) level->reasons = reasons;
  }
  if (level->parent_count + MOST_CANDIDATES > level->parent_room && !lender->has_failed) {
    level->parent_room = 4 * level->parent_room + 8 * MOST_CANDIDATES;
    uint16_t *parents =
        regrown(lender, level->parents, (size_t)level->parent_count * sizeof *parents,
                (size_t)level->parent_room * sizeof *parents);
    if (parents) level->parents = parents;
  }
  return !lender->has_failed;
}

/* Keeps a reason with its parents, and returns it as a cause. */
static int add_reason(Runner *runner, Reason reason, const Candidates *parents, int *least_size) {
  Level *level = runner->level;
  if (!make_room_for_reason(level)) return BY_ASSUMPTION;
  reason.first_parent = level->parent_count;
  for (int digit = 0; digit < 9; digit++) {
    FOR_CELLS(cell, parents->of[digit]) {
      int parent = candidate_of(cell, digit), size = runner->run->nodes[parent].least_size + 1;
      level->parents[level->parent_count++] = (uint16_t)parent;
      if (size > *least_size) *least_size = size;
    }
  }
  reason.parents = level->parent_count - reason.first_parent;
  level->reasons[level->reason_count] = reason;
  return FIRST_REASON + level->reason_count++ - runner->run->first_reason;
}

/* Queues the removals of one find. The original keeps their cells in a hash table, so they come by
 * cell number modulo its size, and else in their natural order. */
static void queue_removals(Runner *runner, const InnerStep *step) {
  Run *run = runner->run;
  Candidates fresh = step->removes;
  for (int digit = 0; digit < 9; digit++) fresh.of[digit] &= ~run->off.of[digit];
  if (!any_candidate(&fresh)) return;
  int size = 0, cause = add_reason(runner, step->reason, &step->parents, &size);
  int modulus = step->losers > 12 ? 32 : 16;
  unsigned buckets = 0;
  for (int i = 0; i < step->losers; i++) buckets |= 1U << step->loser[i] % modulus;
  for (; buckets; buckets &= buckets - 1) {
    for (int i = 0; i < step->losers; i++) {
      int cell = step->loser[i];
      if (cell % modulus != __builtin_ctz(buckets)) continue;
      FOR_BITS(digit, runner->marks.digits[cell]) {
        if (has_candidate(&fresh, candidate_of(cell, digit)))
          reach_off(run, candidate_of(cell, digit), cause, size);
      }
    }
  }
}

static void queue_unordered(Run *run, const Candidates *removes) {
  for (int digit = 0; digit < 9; digit++) {
    FOR_CELLS(cell, removes->of[digit]) reach_off(run, candidate_of(cell, digit), BY_ASSUMPTION, 1);
  }
}

static void use_set(Runner *runner, const Set *set) {
  InnerStep step;
  set_outside_base(set, &runner->marks.all, &step.removes);
  if (runner->run->state == RUN_SKETCHED) {
    queue_unordered(runner->run, &step.removes);
    return;
  }
  /* With nothing left to take, the off nodes are exactly the marks that the run has erased. Those
   * that this turn has queued are still among the marks, so they are not outside any cover. */
  set_outside_cover(set, &runner->run->off, &step.parents);
  if (!any_candidate(&step.parents)) return;
  step.reason = (Reason){.technique = set_name(set->kind, 2), .set = *set};
  step.losers = 0;
  Cells losers = cells_with_any(&step.removes);
  if (set->kind == FISH) {
    FOR_BITS(line, set->cover_units)
      FOR_CELLS(cell, losers & cells_of_unit[line]) step.loser[step.losers++] = (uint8_t)cell;
  } else {
    FOR_CELLS(cell, losers) step.loser[step.losers++] = (uint8_t)cell;
  }
  queue_removals(runner, &step);
}

/* A find has a parent in its base. So a new one needs a mark erased from its base since this kind
 * of pattern was last tried, and only those digits and units are looked at. */
static bool use_patterns(Runner *runner, int turn) {
  static const SetKind kinds[PATTERN_TURNS] = {CLAIMING, HIDDEN_SET, NAKED_SET, FISH};
  Run *run = runner->run;
  Scope scope = {{0}};
  int before = run->off_count;
  if (runner->level->workspace->is_thorough) runner->offs_scanned[turn] = 0;
  for (int *i = &runner->offs_scanned[turn]; *i < before; ++*i)
    scope.units[digit_of(run->off_order[*i])] |= home_of[cell_of(run->off_order[*i])].units;
  const Look look = {.marks = &runner->marks, .scope = &scope};
  Sets sets;
  sets.count = 0;
  if (turn == 0) list_sets(&look, POINTING, 2, &sets);
  list_sets(&look, kinds[turn], 2, &sets);
  for (int i = 0; i < sets.count; i++) use_set(runner, &sets.at[i]);
  return run->off_count > before;
}

/* NOLINTNEXTLINE(misc-no-recursion): levels nest at most DEPTHS deep */
static bool use_inner_steps(Runner *runner) {
  Level *level = runner->level;
  Run *run = runner->run;
  int before = run->off_count;
  if (run->state == RUN_SKETCHED) {
    Candidates removes = {{{0, 0}}};
    sketch_inner_steps(level, &runner->marks, &removes);
    queue_unordered(run, &removes);
    return run->off_count > before;
  }
  for (int wants_paths = 1; wants_paths >= 0 && run->off_count == before; wants_paths--) {
    if (!(wants_paths ? rules_of(level)->uses_paths : rules_of(level)->uses_claims)) continue;
    list_inner_steps(level, wants_paths, &runner->marks, &run->off);
    for (int i = 0; i < level->inner_count; i++) {
      const InnerStep *step = &level->inner[level->inner_order[i]];
      if (any_candidate(&step->parents)) queue_removals(runner, step);
    }
  }
  return run->off_count > before;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
void make_run(Level *level, Run *run, int assumption, RunState state) {
  Runner runner;
  runner.level = level;
  runner.run = run;
  runner.marks = *level->marks;
  runner.uses_cells = level->forcing != NISHIO;
  runner.erases = level->forcing != MULTIPLE;
  runner.ons_taken = runner.offs_taken = 0;
  for (int turn = 0; turn < PATTERN_TURNS; turn++) runner.offs_scanned[turn] = 0;
  run->on = run->off = (Candidates){{{0, 0}}};
  run->state = state;
  run->has_clash = false;
  run->first_reason = level->reason_count;
  run->on_count = run->off_count = 0;
  (is_on(assumption) ? reach_on : reach_off)(run, assumption / 2, BY_ASSUMPTION, 1);
  while (take_nodes(&runner) && rules_of(level)->uses_patterns &&
         watch_allows(&level->workspace->lender->watch, 50)) {
    bool has_more = false;
    for (int turn = 0; turn < PATTERN_TURNS && !has_more; turn++)
      has_more = use_patterns(&runner, turn);
    if (!has_more && (!has_inner_steps(level) || !use_inner_steps(&runner))) break;
  }
  watch_allows(&level->workspace->lender->watch, run->off_count);
}

int list_parents(const Level *level, const Run *run, int node, int cause,
                 uint16_t parents[MOST_CANDIDATES]) {
  int count = 0, cell = cell_of(node / 2), digit = digit_of(node / 2);
  if (cause >= FIRST_REASON) {
    const Reason *reason = &level->reasons[run->first_reason + cause - FIRST_REASON];
    for (; count < reason->parents; count++)
      parents[count] = (uint16_t)off_node(level->parents[reason->first_parent + count]);
  } else if (cause >= FIRST_PARENT) {
    parents[count++] = (uint16_t)on_node(cause - FIRST_PARENT);
  } else if (cause == BY_CELL) {
    FOR_BITS(other, level->marks->digits[cell] & ~(1U << digit))
      parents[count++] = (uint16_t)off_node(candidate_of(cell, other));
  } else if (cause != BY_ASSUMPTION) {
    FOR_CELLS(other, level->marks->all.of[digit] & cells_of_unit[cause] & ~cell_alone[cell])
      parents[count++] = (uint16_t)off_node(candidate_of(other, digit));
  }
  return count;
}
