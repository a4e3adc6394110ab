/* What a cage's sets of digits, and a total, rule out; and on what grounds. */
#include "engine.h"

/* Whether a literal that holds did so before the fact at `place`. */
static bool held_before(const Engine *engine, Literal literal, int place) {
  bool is_from_clues = !(engine->slots[slot_in(literal)].open >> digit_in(literal) & 1);
  return is_from_clues || fact_of(engine, literal)->place < place;
}

/* The digits of a slot for which a literal like `first`, that of digit 0, held before a place. */
static uint32_t digits_before(const Engine *engine, Literal first, int place) {
  uint32_t digits = 0;
  FOR_BITS(digit, engine->known[first >> 5])
    digits |= (uint32_t)held_before(engine, first + digit, place) << digit;
  return digits;
}

/* Sets */

bool follow_sets(Engine *engine, int cage) {
  const Group *group = &engine->groups[cage];
  const int outside = group->slots[group->count - 1];
  uint32_t is_out = digits_held(engine, outside), is_in = digits_lacked(engine, outside);
  uint32_t in_any = 0, in_all = all_digits(engine->rules);
  for (const uint32_t *set = engine->sets + group->first_set;
       set < engine->sets + group->first_set + group->sets; set++) {
    bool fits = !(*set & is_out) && !(is_in & ~*set);
    in_any |= fits ? *set : 0;
    in_all &= fits ? *set : UINT32_MAX;
  }
  engine->work += group->sets;
  /* If no set fits, then every digit would be both in and out. Those that are decided fail first.
   */
  if (in_any == 0) {
    Literal fails = is_in ? has_digit(outside, __builtin_ctz(is_in))
                          : lacks_digit(outside, __builtin_ctz(is_out));
    return imply(engine, fails, BY_SETS, cage);
  }
  FOR_BITS(digit, all_digits(engine->rules) & ~in_any & ~is_out)
    imply(engine, has_digit(outside, digit), BY_SETS, cage);
  FOR_BITS(digit, in_all & ~is_in) imply(engine, lacks_digit(outside, digit), BY_SETS, cage);
  return true;
}

/* Each set that disagrees with the literal was ruled out by some other digit. */
void grounds_in_sets(const Engine *engine, Literal literal, const Fact *fact, Grounds *grounds) {
  const Group *group = &engine->groups[fact->source];
  const int outside = slot_in(literal);
  uint32_t own = UINT32_C(1) << digit_in(literal);
  uint32_t is_out = digits_before(engine, has_digit(outside, 0), fact->place) & ~own;
  uint32_t is_in = digits_before(engine, lacks_digit(outside, 0), fact->place) & ~own;
  uint32_t used = ~engine->slots[outside].open;
  for (int i = 0; i < group->sets; i++) {
    uint32_t set = engine->sets[group->first_set + i], against = (set & is_out) | (~set & is_in);
    if (!(set & own) != !!(literal & LACKS) || against & used) continue;
    Literal earliest = NO_LITERAL;
    FOR_BITS(digit, against) {
      Literal ground = set >> digit & 1 ? has_digit(outside, digit) : lacks_digit(outside, digit);
      if (earliest == NO_LITERAL ||
          fact_of(engine, ground)->place < fact_of(engine, earliest)->place)
        earliest = ground;
    }
    assert(earliest != NO_LITERAL);
    used |= UINT32_C(1) << digit_in(earliest);
    grounds->at[grounds->count++] = earliest;
  }
}

/* Totals */

/* With a larger sum, a total goes by the least and the most that its cells can add up to. */
static bool is_exact(const Total *total) { return total->sum < 64; }

/* A set of numbers, less each of some digits. */
static inline uint64_t less_digits(uint64_t numbers, uint32_t digits) {
  uint64_t less = 0;
  FOR_BITS(digit, digits) less |= numbers >> digit;
  return less;
}

/* The digits of one cell with which the others can still make the sum. */
static uint32_t fitting_digits(const Total *total, const uint32_t *digits, int own) {
  if (is_exact(total)) {
    uint64_t rests = UINT64_C(1) << total->sum;
    for (int i = 0; i < total->count; i++) rests = i == own ? rests : less_digits(rests, digits[i]);
    return (uint32_t)rests;
  }
  int highest = total->sum, lowest = total->sum;
  for (int i = 0; i < total->count; i++) {
    highest -= i == own ? 0 : __builtin_ctz(digits[i]);
    lowest -= i == own ? 0 : 31 - __builtin_clz(digits[i]);
  }
  uint32_t fitting = 0;
  FOR_BITS(digit, digits[own]) fitting |= (uint32_t)(digit >= lowest && digit <= highest) << digit;
  return fitting;
}

/* From a cell's digits to what they count as in the total, and back. */
static inline uint32_t as_terms(const Engine *engine, const Total *total, int place,
                                uint32_t digits) {
  if (!(total->subtracted >> place & 1)) return digits;
  uint32_t reversed = 0;
  FOR_BITS(digit, digits) reversed |= UINT32_C(1) << (engine->size - 1 - digit);
  return reversed;
}

bool follow_total(Engine *engine, int index) {
  const Total *total = &engine->totals[index];
  uint32_t digits[LARGEST_SIZE];
  for (int i = 0; i < total->count; i++)
    digits[i] = as_terms(engine, total, i, digits_left(engine, total->cells[i]));
  for (int i = 0; i < total->count; i++) {
    /* A cell that is filled fits if the others do. */
    if (at_most_one(digits[i]) && i > 0) continue;
    engine->work += 2 * total->count;
    FOR_BITS(digit, as_terms(engine, total, i, digits[i] & ~fitting_digits(total, digits, i))) {
      if (!imply(engine, lacks_digit(total->cells[i], digit), BY_TOTAL, index)) return false;
    }
  }
  return true;
}

/* Gives each other cell back the digits that would not have helped. Those left are the grounds. */
void grounds_in_total(const Engine *engine, Literal literal, const Fact *fact, Grounds *grounds) {
  const Total *total = &engine->totals[fact->source];
  const uint32_t all = all_digits(engine->rules);
  uint32_t digits[LARGEST_SIZE];
  for (int i = 0; i < total->count; i++) {
    int cell = total->cells[i];
    digits[i] = cell == slot_in(literal)
                    ? UINT32_C(1) << digit_in(literal)
                    : all & ~digits_before(engine, lacks_digit(cell, 0), fact->place);
    digits[i] = as_terms(engine, total, i, digits[i]);
  }
  for (int i = 0; i < total->count; i++) {
    int cell = total->cells[i];
    if (cell == slot_in(literal)) continue;
    uint32_t open = as_terms(engine, total, i, engine->slots[cell].open),
             needed = open & ~digits[i];
    if (is_exact(total)) needed &= fitting_digits(total, digits, i);
    FOR_BITS(digit, as_terms(engine, total, i, needed))
      grounds->at[grounds->count++] = lacks_digit(cell, digit);
    digits[i] |= open & ~needed;
  }
}
