/* Builds the model of a grid. */
#include "model.h"

static void *take_zeros(Model *model, int count, size_t size) {
  void *part = pool_take(&model->pool, (size_t)count * size);
  return part ? memset(part, 0, (size_t)count * size) : NULL;
}

const void *keep_in_model(Model *model, const void *items, int count, size_t size) {
  return pool_copy(&model->pool, items, (size_t)count * size);
}

void add_propagator(Model *model, const Propagator *propagator) {
  if (model->pool.lender->has_failed) return;
  model->propagators =
      pool_extend(&model->pool, model->propagators, model->propagator_count, sizeof *propagator);
  if (model->propagators) model->propagators[model->propagator_count++] = *propagator;
}

/* Peers */

static void make_peers(Model *model, const uint16_t *cells, int count) {
  uint64_t set[MOST_WORDS_OF_CELLS] = {0};
  for (int i = 0; i < count; i++) set[cells[i] / 64] |= UINT64_C(1) << cells[i] % 64;
  for (int i = 0; i < count; i++) {
    uint64_t *peers = model->peer_sets + cells[i] * model->words;
    for (int word = 0; word < model->words; word++) peers[word] |= set[word];
    peers[cells[i] / 64] &= ~(UINT64_C(1) << cells[i] % 64);
  }
}

/* The digits that a table bans beside themselves, and those that it bans beside any other. */
static Digits bans_of_equals(const Grid *grid, const PairTable *table) {
  Digits bans = 0;
  for (int digit = 1; digit <= grid->size; digit++) bans |= table->bans[digit] & digit_bit(digit);
  return bans;
}

static bool bans_only_equals(const Grid *grid, const PairTable *table) {
  bool only = true;
  for (int digit = 1; digit <= grid->size; digit++) only &= table->bans[digit] == digit_bit(digit);
  return only;
}

/* A pair of one cell with itself only narrows that cell. */
static void take_peers_of_pairs(Model *model, const Constraint *pairs) {
  Digits bans = bans_of_equals(model->grid, pairs->table);
  for (const uint16_t *pair = pairs->cells; pair < pairs->cells + pairs->count; pair += 2) {
    if (pair[0] == pair[1]) {
      model->allowed[pair[0]] &= ~bans;
    } else if (bans == all_digits(model->grid)) {
      make_peers(model, pair, 2);
    }
  }
}

static void find_peers(Model *model) {
  const Grid *grid = model->grid;
  for (int unit = 0; unit < grid->unit_count; unit++)
    make_peers(model, grid->units[unit].cells, grid->size);
  for (int i = 0; i < grid->constraint_count; i++) {
    const Constraint *constraint = &grid->constraints[i];
    if (constraint->purpose == FOR_CHECKING) continue;
    if (constraint->kind == CONSTRAINT_DIFFER)
      make_peers(model, constraint->cells, constraint->count);
    if (constraint->kind == CONSTRAINT_PAIRS) take_peers_of_pairs(model, constraint);
  }
}

/* Arcs */

static bool needs_arcs(const Grid *grid, const Constraint *constraint) {
  return constraint->kind == CONSTRAINT_PAIRS && constraint->purpose != FOR_CHECKING &&
         !bans_only_equals(grid, constraint->table);
}

static void add_arcs(Model *model, const Constraint *pairs) {
  const int size = model->grid->size;
  Digits *forward = NULL;
  for (const uint16_t *pair = pairs->cells; pair < pairs->cells + pairs->count; pair += 2) {
    if (pair[0] == pair[1]) continue;
    if (!forward) {
      forward = take_zeros(model, 2 * size, sizeof *forward);
      if (!forward) return;
      for (int first = 0; first < size; first++) {
        forward[first] = all_digits(model->grid) & ~pairs->table->bans[first + 1];
        FOR_BITS(second, forward[first]) forward[size + second] |= digit_bit(first + 1);
      }
    }
    for (int side = 0; side < 2; side++) {
      Bearings *bearings = &model->bearings[pair[side]];
      bearings->arcs[bearings->arc_count++] = (Arc){pair[side], pair[!side], forward + side * size};
    }
  }
}

static void find_arcs(Model *model) {
  const Grid *grid = model->grid;
  int room[MOST_CELLS] = {0};
  for (int i = 0; i < grid->constraint_count; i++) {
    const Constraint *pairs = &grid->constraints[i];
    for (int place = needs_arcs(grid, pairs) ? pairs->count : 0; place-- > 0;)
      room[pairs->cells[place]]++;
  }
  for (int cell = 0; cell < grid->cells; cell++) {
    if (room[cell] > 0)
      model->bearings[cell].arcs = pool_take(&model->pool, (size_t)room[cell] * sizeof(Arc));
  }
  for (int i = 0; i < grid->constraint_count && !model->pool.lender->has_failed; i++) {
    if (needs_arcs(grid, &grid->constraints[i])) add_arcs(model, &grid->constraints[i]);
  }
}

/* Propagators */

/* As many cells as there are digits hold them all. */
static void add_sets(Model *model, const Constraint *differ) {
  Propagator sets = {BY_SETS, differ->count, differ->cells, .set_count = differ->set_count,
                     .sets = differ->sets};
  if (differ->count == model->grid->size) {
    Digits *all = pool_take(&model->pool, sizeof *all);
    if (all) *all = all_digits(model->grid);
    sets.set_count = 1;
    sets.sets = all;
  }
  if (sets.set_count > 0) add_propagator(model, &sets);
}

static void add_line(Model *model, const Constraint *line) {
  model->has_key_digits |= line->key_digits != 0;
  if (line->automaton->list_lineups && line->size <= LARGEST_WITH_LINEUPS) {
    Lineup lineups[MOST_LINEUPS];
    const int count = line->automaton->list_lineups(line, lineups);
    add_propagator(model,
                   &(Propagator){BY_LINEUPS, line->count, line->cells, .lineup_count = count,
                                 .lineups = keep_in_model(model, lineups, count, sizeof *lineups)});
    return;
  }
  add_propagator(model, &(Propagator){BY_AUTOMATON, line->count, line->cells, .automaton = line});
  if (line->states * line->count > model->most_states)
    model->most_states = line->states * line->count;
}

static void find_propagators(Model *model) {
  for (int i = 0; i < model->grid->constraint_count; i++) {
    const Constraint *constraint = &model->grid->constraints[i];
    if (constraint->purpose == FOR_CHECKING) continue;
    if (constraint->kind == CONSTRAINT_DIFFER) add_sets(model, constraint);
    if (constraint->kind == CONSTRAINT_SUM) add_sum_constraint(model, constraint);
    if (constraint->kind == CONSTRAINT_AUTOMATON) add_line(model, constraint);
  }
  add_bundles(model);
  add_leftovers(model);
}

static void add_wake(Bearings *bearings, int index) {
  if (bearings->wake_count == 0 || bearings->wakes[bearings->wake_count - 1].word != index / 64)
    bearings->wakes[bearings->wake_count++] = (Wake){index / 64, 0};
  bearings->wakes[bearings->wake_count - 1].bits |= UINT64_C(1) << index % 64;
}

/* Sorts the propagators by kind, and tells each cell which ones it wakes. */
static void find_wakes(Model *model) {
  const int count = model->propagator_count, words = (count + 63) / 64;
  const Propagator *unsorted = model->propagators;
  int room[MOST_CELLS] = {0}, sorted = 0;
  if (model->pool.lender->has_failed) return;
  for (int i = 0; i < count; i++) {
    for (int place = 0; place < unsorted[i].count; place++) room[unsorted[i].cells[place]]++;
  }
  for (int cell = 0; cell < model->grid->cells; cell++) {
    if (room[cell] > 0)
      model->bearings[cell].wakes =
          pool_take(&model->pool, (size_t)(room[cell] < words ? room[cell] : words) * sizeof(Wake));
  }
  model->propagators = pool_take(&model->pool, (size_t)count * sizeof *unsorted);
  for (PropagatorKind kind = 0; kind < PROPAGATOR_KINDS && model->propagators; kind++) {
    for (int i = 0; i < count; i++) {
      if (unsorted[i].kind != kind) continue;
      for (int place = 0; place < unsorted[i].count; place++)
        add_wake(&model->bearings[unsorted[i].cells[place]], sorted);
      model->propagators[sorted++] = unsorted[i];
    }
  }
}

const Model *build_model(const Grid *grid, Lender *lender) {
  Pool pool = {.lender = lender};
  Model *model = pool_take(&pool, sizeof *model);
  if (!model) return NULL;
  *model = (Model){.grid = grid, .pool = pool, .words = (grid->cells + 63) / 64};
  model->peer_sets = take_zeros(model, grid->cells * model->words, sizeof(uint64_t));
  model->allowed = take_zeros(model, grid->cells, sizeof(Digits));
  if (!model->allowed) return NULL;
  for (int cell = 0; cell < grid->cells; cell++) model->allowed[cell] = all_digits(grid);
  find_peers(model);
  if (grid->constraint_count == 0) return model;
  model->bearings = take_zeros(model, grid->cells, sizeof(Bearings));
  if (!model->bearings) return NULL;
  find_arcs(model);
  find_propagators(model);
  find_wakes(model);
  return lender->has_failed ? NULL : model;
}

void prepare_to_search(Grid *grid, Lender *lender) {
  if (!grid->model && !grid->is_classic) grid->model = build_model(grid, lender);
}
