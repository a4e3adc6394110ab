/* Works out what follows from the narrowings on the trail. The cheap rules run first: singles, arcs
 * and learned clauses for each narrowing, and then the propagators that those have woken. */
#include "learning.h"

void go_back_to(Search *search, int level) {
  if (level >= search->level) return;
  while (search->trail_count > search->level_starts[level + 1]) undo_last(search);
  search->level = level;
  search->propagated = search->trail_count;
  if (search->learning && search->learning->indexed > search->trail_count)
    search->learning->indexed = search->trail_count;
}

bool narrow_by_propagator(Search *search, const Propagator *propagator, int cell, Digits kept) {
  PackedReason reason = reason_of(BY_PROPAGATOR, (int)(propagator - search->model->propagators));
  return narrow(search, cell, kept | ~search->candidates[cell], reason);
}

/* Takes a digit from the cells in one word of a set. */
static inline bool remove_from(Search *search, int word, uint64_t cells, int digit,
                               PackedReason reason) {
  for (; cells; cells &= cells - 1) {
    if (!narrow(search, 64 * word + __builtin_ctzll(cells), ~((Digits)1 << digit), reason))
      return false;
  }
  return true;
}

/* A cell that has one digit left takes it from its peers. */
static inline bool follow_naked_single(Search *search, int cell, int digit) {
  for (int word = 0; word < search->words; word++) {
    uint64_t peers = peer_set(search->model, cell)[word] & holders_of(search, digit)[word];
    if (!remove_from(search, word, peers, digit, reason_of(BY_PEER, cell))) return false;
  }
  return true;
}

/* Locked candidates: a digit is in no cell that is a peer of all its places in some unit. */
static inline bool follow_lock(Search *search, int unit, int digit, uint32_t places) {
  const uint16_t *cells = search->grid->units[unit].cells;
  const uint64_t *first = peer_set(search->model, cells[__builtin_ctz(places)]),
                 *last = peer_set(search->model, cells[31 - __builtin_clz(places)]);
  for (int word = 0; word < search->words; word++) {
    uint64_t peers = holders_of(search, digit)[word] & first[word] & last[word];
    for (uint32_t rest = places & (places - 1); peers && rest; rest &= rest - 1)
      peers &= peer_set(search->model, cells[__builtin_ctz(rest)])[word];
    if (!remove_from(search, word, peers, digit, reason_of(BY_LOCK, unit))) return false;
  }
  return true;
}

/* A digit that has one place left in a unit goes there. If it has none, it is sent to the unit's
 * first cell, which lacks it, and so that fails. */
static inline bool follow_hidden_single(Search *search, int unit, int digit) {
  uint32_t places = places_in(search, unit)[digit];
  if (!has_at_most_one(places)) return true;
  int cell = search->grid->units[unit].cells[places ? __builtin_ctz(places) : 0];
  return narrow(search, cell, (Digits)1 << digit, reason_of(BY_UNIT, unit));
}

/* These wait until the singles are done, which by then have settled most of their digits. Only two
 * or three places are worth trying. */
static bool follow_locks(Search *search, Narrowing narrowing) {
  const Homes *homes = &search->grid->homes[narrowing.cell];
  FOR_BITS(digit, narrowing.removed) {
    for (int i = 0; i < homes->count; i++) {
      uint32_t places = places_in(search, homes->unit[i])[digit], rest = places & (places - 1);
      if (rest && has_at_most_one(rest & (rest - 1)) &&
          !follow_lock(search, homes->unit[i], digit, places))
        return false;
    }
  }
  return true;
}

static inline bool follow_bearings(Search *search, int cell) {
  const Bearings *bearings = &search->model->bearings[cell];
  const Digits *table = NULL;
  Digits supported = 0;
  for (int i = 0; i < bearings->arc_count; i++) {
    const Arc *arc = &bearings->arcs[i];
    if (arc->supports != table) {
      table = arc->supports;
      supported = 0;
      FOR_BITS(digit, search->candidates[cell]) supported |= table[digit];
    }
    if (!narrow(search, arc->to, supported, reason_of(BY_ARC, i * MOST_CELLS + cell))) return false;
  }
  for (int i = 0; i < bearings->wake_count; i++)
    search->awake[bearings->wakes[i].word] |= bearings->wakes[i].bits;
  search->work += bearings->arc_count + bearings->wake_count;
  return true;
}

static inline bool follow_narrowing(Search *search, Narrowing narrowing) {
  const int cell = narrowing.cell;
  const Homes *homes = &search->grid->homes[cell];
  Digits left = search->candidates[cell];
  if (has_at_most_one(left) && !follow_naked_single(search, cell, __builtin_ctz(left)))
    return false;
  FOR_BITS(digit, narrowing.removed) {
    for (int i = 0; i < homes->count; i++) {
      if (!follow_hidden_single(search, homes->unit[i], digit)) return false;
    }
  }
  if (search->model->bearings && !follow_bearings(search, cell)) return false;
  return !search->learning || propagate_learned(search, cell, narrowing.removed);
}

/* The first one from an index that is awake, or NULL. */
static const Propagator *take_awake(Search *search, int from) {
  for (int word = from / 64; word < search->awake_words; word++) {
    uint64_t awake =
        search->awake[word] & (word == from / 64 ? UINT64_MAX << from % 64 : UINT64_MAX);
    search->work += word > from / 64;
    if (!awake) continue;
    search->awake[word] ^= awake & -awake;
    search->last_run = 64 * word + __builtin_ctzll(awake);
    return &search->model->propagators[search->last_run];
  }
  return NULL;
}

/* They take turns, so that two which keep waking each other cannot starve a third. */
static const Propagator *next_propagator(Search *search) {
  const Propagator *later = take_awake(search, search->last_run + 1);
  return later ? later : take_awake(search, 0);
}

static bool run_propagator(Search *search, const Propagator *propagator) {
  if (propagator->kind == BY_SETS) return propagate_sets(search, propagator);
  if (propagator->kind == BY_SUM) return propagate_sum(search, propagator);
  return propagator->kind == BY_LINEUPS ? propagate_lineups(search, propagator)
                                        : propagate_automaton(search, propagator);
}

bool propagate_all(Search *search) {
  const int before = search->propagated;
  int locked = before;
  bool holds = true;
  while (holds) {
    if (search->propagated < search->trail_count) {
      holds = follow_narrowing(search, search->trail[search->propagated++]);
      continue;
    }
    const Propagator *propagator = next_propagator(search);
    if (propagator) {
      holds = run_propagator(search, propagator);
    } else if (locked < search->trail_count) {
      holds = follow_locks(search, search->trail[locked++]);
    } else {
      break;
    }
  }
  search->work += 6 * (search->trail_count - before) + search->awake_words;
  for (int word = 0; word < search->awake_words && !holds; word++) search->awake[word] = 0;
  return holds;
}

/* What the board's digits rule out in their units goes on no trail, since it is never taken back.
 */
static bool mark_candidates(Search *search, const AnyBoard *board) {
  const Grid *grid = search->grid;
  Digits used[MOST_UNITS];
  for (int unit = 0; unit < grid->unit_count; unit++) {
    used[unit] = 0;
    for (int i = 0; i < grid->size; i++)
      used[unit] |= grid->bit_of[board->cells[grid->units[unit].cells[i]]];
  }
  memset(search->places, 0, (size_t)(grid->unit_count * PLACES_OF_UNIT) * sizeof *search->places);
  memset(search->holders, 0, (size_t)(grid->size * search->words) * sizeof *search->holders);
  for (int cell = 0; cell < grid->cells; cell++) {
    const Homes *homes = &grid->homes[cell];
    Digits given = grid->bit_of[board->cells[cell]] & search->all, open = search->all;
    for (int i = 0; i < homes->count; i++) open &= ~used[homes->unit[i]];
    Digits digits = (given ? given : open) & search->model->allowed[cell];
    if (!digits) return false;
    search->candidates[cell] = digits;
    toggle_places(search, cell, digits);
    /* A narrowing that removes nothing makes propagate_all() look at the cell. */
    if (search->model->bearings || (!given && has_at_most_one(digits)))
      search->trail[search->trail_count++] = (Narrowing){cell, digits, 0, DECIDED};
  }
  return true;
}

bool take_board(Search *search, const AnyBoard *board) {
  if (search->model->has_no_solution || !mark_candidates(search, board)) return false;
  for (int unit = 0; unit < search->grid->unit_count; unit++) {
    for (int digit = 0; digit < search->grid->size; digit++) {
      if (!follow_hidden_single(search, unit, digit)) return false;
    }
  }
  return true;
}
