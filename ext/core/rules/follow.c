/* Works out what follows from the literals on the trail, and afterwards why it did. The cheap rules
 * run first: singles, then learned clauses, a cage's sets, totals, and locked candidates. */
#include "engine.h"

#include <string.h>

static inline uint32_t *places_in(const Engine *engine, int group, int digit) {
  return &engine->places[group * STRIDE + digit];
}

/* Takes a slot out of its groups' places for a digit, or puts it back. */
static inline void toggle_places(Engine *engine, Literal literal) {
  const Slot *slot = &engine->slots[slot_in(literal)];
  uint32_t *places = places_in(engine, 0, digit_in(literal));
  for (int i = 0, groups = slot->groups; i < groups; i++)
    places[slot->group[i] * STRIDE] ^= UINT32_C(1) << slot->position[i];
}

/* For a literal that is still undecided. */
static inline __attribute__((always_inline)) void push_literal(Engine *engine, Literal literal,
                                                               Cause cause, int source) {
  *fact_of(engine, literal) =
      (Fact){engine->trail_count, source, (uint16_t)engine->level, (uint8_t)cause, false};
  engine->trail[engine->trail_count++] = literal;
  engine->known[literal >> 5] |= UINT32_C(1) << digit_in(literal);
  if (literal & LACKS) toggle_places(engine, literal);
}

static bool fail_at(Engine *engine, Literal literal, Cause cause, int source) {
  engine->failure.literal = literal;
  engine->failure.fact =
      (Fact){.place = engine->trail_count, .source = source, .cause = (uint8_t)cause};
  return false;
}

static inline __attribute__((always_inline)) bool imply_here(Engine *engine, Literal literal,
                                                             Cause cause, int source) {
  if (holds(engine, opposite(literal))) return fail_at(engine, literal, cause, source);
  if (!holds(engine, literal)) push_literal(engine, literal, cause, source);
  return true;
}

bool imply(Engine *engine, Literal literal, Cause cause, int source) {
  return imply_here(engine, literal, cause, source);
}

void go_back_to(Engine *engine, int level) {
  if (level >= engine->level) return;
  int start = engine->guesses[level + 1].start;
  while (engine->trail_count > start) {
    Literal literal = engine->trail[--engine->trail_count];
    engine->known[literal >> 5] ^= UINT32_C(1) << digit_in(literal);
    if (literal & LACKS) toggle_places(engine, literal);
  }
  engine->level = level;
  engine->followed = engine->locks_followed = start;
}

/* Singles */

static inline bool follow_has(Engine *engine, Literal literal) {
  const int own = slot_in(literal), digit = digit_in(literal);
  const Slot *slot = &engine->slots[own];
  FOR_BITS(other, own < engine->cells ? digits_left(engine, own) & ~(UINT32_C(1) << digit) : 0) {
    if (!imply_here(engine, lacks_digit(own, other), RULED_OUT, literal)) return false;
  }
  for (int i = 0; i < slot->groups; i++) {
    const uint16_t *slots = engine->groups[slot->group[i]].slots;
    FOR_BITS(position,
             *places_in(engine, slot->group[i], digit) & ~(UINT32_C(1) << slot->position[i])) {
      if (!imply_here(engine, lacks_digit(slots[position], digit), RULED_OUT, literal))
        return false;
    }
  }
  return true;
}

/* With none left, any one is taken as the last, and fails. */
static inline int last_of(uint32_t bits) { return bits ? __builtin_ctz(bits) : 0; }

static inline bool follow_last_digit(Engine *engine, int cell) {
  uint32_t left = digits_left(engine, cell);
  if (!at_most_one(left) || left & digits_held(engine, cell)) return true;
  return imply_here(engine,
                    has_digit(cell, left ? last_of(left) : last_of(engine->slots[cell].open)),
                    LAST_DIGIT, 0);
}

static inline bool follow_last_slot(Engine *engine, int group, int digit, int if_none) {
  uint32_t places = *places_in(engine, group, digit);
  if (!at_most_one(places)) return true;
  return imply_here(
      engine, has_digit(engine->groups[group].slots[places ? last_of(places) : if_none], digit),
      LAST_SLOT, group);
}

static inline bool follow_lacks(Engine *engine, Literal literal) {
  const int own = slot_in(literal);
  const Slot *slot = &engine->slots[own];
  if (own < engine->cells && !follow_last_digit(engine, own)) return false;
  for (int i = 0; i < slot->groups; i++) {
    if (!follow_last_slot(engine, slot->group[i], digit_in(literal), slot->position[i]))
      return false;
  }
  return true;
}

/* Sums */

static void wait_for_sets(Engine *engine, int group) {
  if (engine->groups[group].is_waiting || engine->groups[group].sets == 0) return;
  engine->groups[group].is_waiting = true;
  engine->waiting[engine->waiting_groups++] = (uint16_t)group;
}

static void wait_for_total(Engine *engine, int total) {
  if (engine->totals[total].is_waiting) return;
  engine->totals[total].is_waiting = true;
  engine->waiting[engine->group_count + engine->waiting_totals++] = (uint16_t)total;
}

static inline void wake_sums(Engine *engine, int own) {
  const Slot *slot = &engine->slots[own];
  if (own >= engine->cells) wait_for_sets(engine, slot->group[0]);
  for (int i = 0; i < slot->totals; i++) wait_for_total(engine, slot->total[i]);
}

static bool follow_next_sum(Engine *engine) {
  if (engine->waiting_groups > 0) {
    int group = engine->waiting[--engine->waiting_groups];
    engine->groups[group].is_waiting = false;
    return follow_sets(engine, group);
  }
  int total = engine->waiting[engine->group_count + --engine->waiting_totals];
  engine->totals[total].is_waiting = false;
  return follow_total(engine, total);
}

/* Locked candidates */

/* The position of a slot in a unit, as a bit, or 0. */
static inline uint32_t position_in_unit(const Slot *slot, int unit) {
  uint32_t bit = 0;
  for (int i = 0; i < slot->units; i++)
    bit |= (uint32_t)(slot->group[i] == unit) << slot->position[i];
  return bit;
}

/* If all of a group's places for a digit are in one other unit, the rest of that unit lacks it.
 * That cannot fail: singles have been followed, so no cell of that unit has the digit. */
static void follow_lock(Engine *engine, int group, int digit) {
  const uint16_t *slots = engine->groups[group].slots;
  uint32_t places = *places_in(engine, group, digit);
  const Slot *first = &engine->slots[slots[last_of(places)]],
             *last = &engine->slots[slots[31 - __builtin_clz(places)]];
  for (int i = 0; i < first->units; i++) {
    int unit = first->group[i];
    if (unit == group || !position_in_unit(last, unit)) continue;
    uint32_t others = *places_in(engine, unit, digit);
    FOR_BITS(position, places) {
      uint32_t bit = position_in_unit(&engine->slots[slots[position]], unit);
      others = bit ? others & ~bit : 0;
    }
    FOR_BITS(position, others) {
      Literal lack = lacks_digit(engine->groups[unit].slots[position], digit);
      assert(!holds(engine, lack) && !holds(engine, opposite(lack)));
      push_literal(engine, lack, LOCKED, group << 16 | unit);
    }
  }
}

/* After a guess it looks only at cages. Between units, learning finds the same in less time. */
static void follow_locks(Engine *engine, Literal literal) {
  const Slot *slot = &engine->slots[slot_in(literal)];
  for (int i = engine->level > 0 ? slot->units : 0; i < slot->groups && literal & LACKS; i++) {
    if (!at_most_one(*places_in(engine, slot->group[i], digit_in(literal))))
      follow_lock(engine, slot->group[i], digit_in(literal));
  }
}

static bool follow_all(Engine *engine) {
  for (;;) {
    while (engine->followed < engine->trail_count) {
      Literal literal = engine->trail[engine->followed++];
      if (!(literal & LACKS ? follow_lacks(engine, literal) : follow_has(engine, literal)))
        return false;
      if (engine->learning && !follow_clauses(engine, literal)) return false;
      if (engine->group_count > engine->unit_count) wake_sums(engine, slot_in(literal));
    }
    if (engine->waiting_groups + engine->waiting_totals > 0) {
      if (!follow_next_sum(engine)) return false;
    } else if (engine->locks_followed == engine->trail_count ||
               (engine->level > 0 && engine->group_count == engine->unit_count)) {
      return true;
    } else {
      follow_locks(engine, engine->trail[engine->locks_followed++]);
    }
  }
}

bool follow_trail(Engine *engine) {
  int before = engine->followed;
  bool has_failed = !follow_all(engine);
  engine->work += 2 * (engine->trail_count - before);
  while (engine->waiting_groups > 0)
    engine->groups[engine->waiting[--engine->waiting_groups]].is_waiting = false;
  while (engine->waiting_totals > 0)
    engine->totals[engine->waiting[engine->group_count + --engine->waiting_totals]].is_waiting =
        false;
  return !has_failed;
}

/* The clues. What they rule out at once is not put on the trail, since it is never taken back. */

static void mark_clues(Engine *engine, const AnyBoard *board) {
  const uint32_t all = all_digits(engine->rules), *bit_of = engine->rules->bit_of;
  for (int slot = 0; slot < engine->slot_count; slot++) {
    uint32_t clue = slot < engine->cells ? bit_of[board->cells[slot]] & all : 0;
    engine->known[2 * slot] = clue;
    engine->known[2 * slot + 1] = clue ? all : 0;
  }
  for (const Group *group = engine->groups; group < engine->groups + engine->group_count; group++) {
    uint32_t used = 0;
    for (int i = 0; i < group->count; i++) used |= engine->known[2 * group->slots[i]];
    for (int i = 0; i < group->count; i++) engine->known[2 * group->slots[i] + 1] |= used;
  }
  memset(engine->places, 0, (size_t)(engine->group_count * STRIDE) * sizeof *engine->places);
  for (int own = 0; own < engine->slot_count; own++) {
    Slot *slot = &engine->slots[own];
    slot->open = digits_left(engine, own);
    engine->known[2 * own + 1] &= ~digits_held(engine, own);
    FOR_BITS(digit, digits_left(engine, own)) {
      for (int i = 0; i < slot->groups; i++)
        *places_in(engine, slot->group[i], digit) |= UINT32_C(1) << slot->position[i];
    }
  }
}

bool follow_clues(Engine *engine, const AnyBoard *board) {
  mark_clues(engine, board);
  for (int cell = 0; cell < engine->cells; cell++) {
    if (!follow_last_digit(engine, cell)) return false;
  }
  for (int group = 0; group < engine->group_count; group++) {
    for (int digit = 0; digit < engine->size; digit++) {
      if (!follow_last_slot(engine, group, digit, 0)) return false;
    }
    wait_for_sets(engine, group);
  }
  for (int total = 0; total < engine->total_count; total++) wait_for_total(engine, total);
  return follow_trail(engine);
}

/* Grounds */

/* The slots of a group lack a digit, but for one slot and those in one unit. */
static void grounds_in_group(const Engine *engine, const Group *group, int digit, int but_slot,
                             int but_unit, Grounds *grounds) {
  for (int i = 0; i < group->count; i++) {
    int slot = group->slots[i];
    if (slot == but_slot || !(engine->slots[slot].open >> digit & 1)) continue;
    if (but_unit < 0 || !position_in_unit(&engine->slots[slot], but_unit))
      grounds->at[grounds->count++] = lacks_digit(slot, digit);
  }
}

void find_grounds(const Engine *engine, Literal literal, const Fact *fact, Grounds *grounds) {
  const int slot = slot_in(literal), digit = digit_in(literal), source = fact->source;
  grounds->count = 0;
  switch ((Cause)fact->cause) {
  case RULED_OUT:
    grounds->at[grounds->count++] = source;
    break;
  case LAST_DIGIT:
    FOR_BITS(other, engine->slots[slot].open & ~(UINT32_C(1) << digit))
      grounds->at[grounds->count++] = lacks_digit(slot, other);
    break;
  case LAST_SLOT:
    grounds_in_group(engine, &engine->groups[source], digit, slot, -1, grounds);
    break;
  case LOCKED:
    grounds_in_group(engine, &engine->groups[source >> 16], digit, -1, source & 0xFFFF, grounds);
    break;
  case BY_SETS:
    grounds_in_sets(engine, literal, fact, grounds);
    break;
  case BY_TOTAL:
    grounds_in_total(engine, literal, fact, grounds);
    break;
  default:
    assert(false);
  }
}
