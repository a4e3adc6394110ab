/* ALS-XZ. An almost locked set is some cells of a unit with one digit more than they can use. Two
 * such sets have a digit x that only one can use, since all its places in them see each other.
 *
 *   12 23 . | 14 . .      A is 12 and 23, B is 14 and 43, and x is 1. The set without it uses
 *   z  z  z | 43 . .      all its other digits. So one has the 3, and no z, which sees all 3s, has.
 *
 * With two such digits, each set takes one, so both use all their others too. */
#include "patterns.h"

typedef struct {
  Cells cells;
  uint16_t digits, unit;
} AlmostLocked;

typedef struct {
  AlmostLocked sets[2];
  unsigned restricted; /* the digits that only one can use */
} AlsPair;

static void tell_als(Words *words, const Deduction *deduction) {
  AlsPair is;
  GET_DETAILS(&is, deduction);
  const Marks *marks = words->marks;
  for (int i = 0; i < 2; i++)
    tell(words, "Set %c, in %s, is %s. ", 'A' + i, unit_named(is.sets[i].unit).text,
         with_marks(marks, is.sets[i].cells).text);
  tell(words, "Each uses all but one of its digits. ");
  FOR_BITS(digit, is.restricted) {
    Cells in_a = marks->all.of[digit] & is.sets[0].cells,
          in_b = marks->all.of[digit] & is.sets[1].cells;
    tell(words, "Only one can use %d, since %s %s %s. ", digit + 1, cells_and(in_a).text,
         count_cells(in_a) == 1 ? "sees" : "each see", cells_and(in_b).text);
  }
  if (mask_size(is.restricted) == 1) {
    tell(words, "The set without it uses all its other digits, and both have %s. ",
         digits_and(digits_of(&deduction->removes)).text);
    tell(words, "So %s, %s every place for it in both sets.", conclusion(deduction).text,
         which_see(deduction));
  } else {
    tell(words,
         "So each uses one of those, and all its other digits. A cell that sees every place for "
         "such a digit cannot have it, so %s.",
         conclusion(deduction).text);
  }
}

enum { MOST_ALMOST_LOCKED = 1024 };

typedef struct {
  int count;
  AlmostLocked at[MOST_ALMOST_LOCKED];
} AlmostLockedSets;

/* The smallest come first. A set that lies in a box and a line is listed under the box. */
static void list_almost_locked(const Marks *marks, AlmostLockedSets *sets) {
  uint16_t digits_within[FULL_MASK + 1];
  sets->count = digits_within[0] = 0;
  for (int unit = 0; unit < UNITS; unit++) {
    unsigned open = 0;
    for (int i = 0; i < 9; i++)
      open |= (unsigned)(mask_size(marks->digits[unit_cell(unit, i)]) > 1) << i;
    for (unsigned chosen = next_submask(0, open); chosen; chosen = next_submask(chosen, open)) {
      digits_within[chosen] =
          digits_within[chosen & (chosen - 1)] | marks->digits[unit_cell(unit, mask_first(chosen))];
      if (mask_size(digits_within[chosen]) != mask_size(chosen) + 1 ||
          sets->count == MOST_ALMOST_LOCKED)
        continue;
      AlmostLocked set = {cells_at(unit, chosen), digits_within[chosen], (uint16_t)unit};
      if (unit < FIRST_BOX && common_units(set.cells) >> FIRST_BOX) continue;
      int at = sets->count++;
      for (; at > 0 && mask_size(sets->at[at - 1].digits) > mask_size(set.digits); at--)
        sets->at[at] = sets->at[at - 1];
      sets->at[at] = set;
    }
  }
}

/* The other places for a digit that see all of a set's. */
static Cells seeing_digit(const Marks *marks, const AlmostLocked *set, int digit) {
  return common_peers(set->cells & marks->all.of[digit]) & marks->all.of[digit];
}

static void offer_als(const Marks *marks, const AlsPair *pair, const Cells seeing_first[9],
                      Collector *collector) {
  const AlmostLocked *a = pair->sets, *b = pair->sets + 1;
  bool is_double = mask_size(pair->restricted) == 2;
  Candidates removes = {{{0, 0}}};
  FOR_BITS(digit, is_double ? pair->restricted : a->digits & b->digits & ~pair->restricted) {
    if (any_cell(seeing_first[digit]))
      removes.of[digit] = seeing_first[digit] & seeing_digit(marks, b, digit);
  }
  for (int i = 0; i < 2 && is_double; i++) {
    FOR_BITS(digit, pair->sets[i].digits & ~pair->restricted)
      removes.of[digit] |= seeing_digit(marks, &pair->sets[i], digit);
  }
  if (!any_candidate(&removes)) return;
  Deduction deduction;
  BEGIN_DEDUCTION(&deduction, "ALS-XZ", tell_als, pair);
  deduction.removes = removes;
  deduction.units = 1U << a->unit | 1U << b->unit;
  add_marks(&deduction.pattern, marks, FULL_MASK, a->cells | b->cells);
  offer(collector, &deduction);
}

/* By the larger set, so that small pairs come first. */
void find_als_pairs(const Look *look, Variety variety, Collector *collector) {
  const Marks *marks = look->marks;
  AlmostLockedSets sets;
  list_almost_locked(marks, &sets);
  for (const AlmostLocked *a = sets.at; a < sets.at + sets.count && !collector->is_done; a++) {
    Cells seeing[9], near = {0, 0};
    unsigned seen = 0;
    FOR_BITS(digit, a->digits) {
      near |= seeing[digit] = seeing_digit(marks, a, digit);
      seen |= (unsigned)any_cell(seeing[digit]) << digit;
    }
    for (const AlmostLocked *b = sets.at; b < a; b++) {
      /* Within one unit, they would only be a naked set. */
      if (!any_cell(b->cells & near) || mask_size(b->digits & seen) < 2 || a->unit == b->unit)
        continue;
      AlsPair pair = {{*a, *b}, 0};
      FOR_BITS(digit, b->digits & seen)
        pair.restricted |= (unsigned)cells_within(b->cells & marks->all.of[digit], seeing[digit])
                           << digit;
      if (pair.restricted) offer_als(marks, &pair, seeing, collector);
    }
  }
}
