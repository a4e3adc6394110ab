/* Wings: n cells with n digits among them, of which at most one could be used twice.
 *
 *   XY-wing    12 .  . | 13 .  .      The pivot is 1 or 2, so one of the cells that it sees is 3.
 *              23 .  . | x  x  x      No x, which sees both, is 3.
 *
 * In an XYZ-wing the pivot is 123, and x must see it too. A larger wing has a set of n - 1 cells in
 * one unit, and an outer cell with two of their digits. A digit of the outer cell is tied if that
 * cell sees every cell of the set which has it. */
#include "patterns.h"

typedef struct {
  int pivot, wings[2];
  int digit; /* that both wings have */
} SmallWing;

static void tell_small_wing(Words *words, const Deduction *deduction) {
  SmallWing wing;
  GET_DETAILS(&wing, deduction);
  const Marks *marks = words->marks;
  Wording pivot = cell_named(wing.pivot);
  bool is_xyz = marks->digits[wing.pivot] >> wing.digit & 1;
  tell(words, "%s sees %s.", with_marks(marks, cell_alone[wing.pivot]).text,
       with_marks(marks, cell_alone[wing.wings[0]] | cell_alone[wing.wings[1]]).text);
  for (int i = 0; i < 2; i++) {
    int other = mask_first(marks->digits[wing.wings[i]] & ~(1U << wing.digit));
    tell(words, " If %s is %d, %s is %d.", pivot.text, other + 1, cell_named(wing.wings[i]).text,
         wing.digit + 1);
  }
  if (is_xyz) tell(words, " Otherwise %s is %d itself.", pivot.text, wing.digit + 1);
  tell(words, " So %s, %s %s.", conclusion(deduction).text, which_see(deduction),
       is_xyz ? "all three" : "both of those");
}

static void try_small_wing(const Marks *marks, int pivot, int one, int other,
                           Collector *collector) {
  unsigned middle = marks->digits[pivot], a = marks->digits[one], b = marks->digits[other];
  unsigned shared = a & b;
  if (a == b || !shared || (a | b) != (middle | shared)) return;
  bool is_xyz = middle & shared;
  Cells wings = cell_alone[one] | cell_alone[other];
  Cells losers =
      common_peers(is_xyz ? wings | cell_alone[pivot] : wings) & marks->all.of[mask_first(shared)];
  if (!any_cell(losers)) return;
  SmallWing wing = {pivot, {one, other}, mask_first(shared)};
  Deduction deduction;
  BEGIN_DEDUCTION(&deduction, is_xyz ? "XYZ-wing" : "XY-wing", tell_small_wing, &wing);
  deduction.removes.of[wing.digit] = losers;
  deduction.units = 1U << unit_shared(pivot, one) | 1U << unit_shared(pivot, other);
  add_marks(&deduction.pattern, marks, FULL_MASK, wings | cell_alone[pivot]);
  offer(collector, &deduction);
}

/* By the pivot, then by one wing, then by the other. */
void find_small_wings(const Look *look, Variety variety, Collector *collector) {
  const int size = variety.size;
  const Marks *marks = look->marks;
  Cells pairs = cells_with_few(marks, 2);
  FOR_CELLS(pivot, size == 2 ? pairs : cells_with_few(marks, 3) & ~pairs) {
    /* A wing has all its digits in common with a pivot of three, and one with a pivot of two. */
    int wings[20], count = 0;
    FOR_CELLS(cell, pairs & peers_of[pivot]) {
      if (mask_size(marks->digits[cell] & marks->digits[pivot]) == size - 1) wings[count++] = cell;
    }
    for (int i = 0; i < count; i++) {
      for (int j = i + 1; j < count; j++)
        try_small_wing(marks, pivot, wings[i], wings[j], collector);
    }
    if (collector->is_done) return;
  }
}

static void tell_large_wing(Words *words, const Deduction *deduction) {
  LargeWing wing;
  GET_DETAILS(&wing, deduction);
  const Marks *marks = words->marks;
  unsigned digits = digits_in(marks, wing.set), free = marks->digits[wing.outer] & ~wing.tied;
  Wording outer = cell_named(wing.outer);
  tell(words,
       "In %s, %s hold only %s, so they use all but one of those. %s sees each %s among them.",
       unit_named(wing.unit).text, with_marks(marks, wing.set).text, digits_and(digits).text,
       with_marks(marks, cell_alone[wing.outer]).text, digits_and(wing.tied).text);
  if (free) {
    tell(words,
         " If it is %s, they cannot use that, so one of them is %s. Otherwise %s is %s itself.",
         digits_and(wing.tied).text, digits_and(free).text, outer.text, digits_and(free).text);
  } else {
    tell(words,
         " Whichever it is, they cannot use that, so with %s they use every one of the digits.",
         outer.text);
  }
  tell(words, " So %s, %s every one of these cells that has the digit.", conclusion(deduction).text,
       which_see(deduction));
}

typedef struct {
  const Marks *marks;
  int size, unit;
  Cells pairs; /* the cells with two marks */
  Collector *collector;
} WingSearch;

static void try_outer_cells(WingSearch *search, Cells set, unsigned digits) {
  const Marks *marks = search->marks;
  Cells outers = search->pairs & ~set, sees[9], any_tied = {0, 0};
  FOR_BITS(digit, FULL_MASK & ~digits) outers &= ~marks->all.of[digit];
  if (!any_cell(outers)) return;
  FOR_BITS(digit, digits) {
    sees[digit] = common_peers(set & marks->all.of[digit]) & marks->all.of[digit] & ~set;
    any_tied |= sees[digit];
  }
  FOR_CELLS(outer, outers & any_tied) {
    unsigned own = marks->digits[outer], tied = 0, lost = 0;
    FOR_BITS(digit, own) tied |= (unsigned)has_cell(sees[digit], outer) << digit;
    Cells losers[9];
    FOR_BITS(digit, tied == own ? digits : own & ~tied) {
      losers[digit] = own >> digit & 1 ? sees[digit] & peers_of[outer] : sees[digit];
      lost |= (unsigned)any_cell(losers[digit]) << digit;
    }
    if (!lost) continue;
    LargeWing wing = {search->unit, outer, set, tied};
    Deduction deduction;
    BEGIN_DEDUCTION(&deduction, search->size == 4 ? "four-cell wing" : "five-cell wing",
                    tell_large_wing, &wing);
    FOR_BITS(digit, lost) deduction.removes.of[digit] = losers[digit];
    deduction.units = 1U << search->unit;
    add_marks(&deduction.pattern, marks, FULL_MASK, set | cell_alone[outer]);
    offer(search->collector, &deduction);
  }
}

/* NOLINTNEXTLINE(misc-no-recursion): at most four deep */
static void extend_wing_set(WingSearch *search, unsigned positions, int more, Cells set,
                            unsigned digits) {
  for (; mask_size(positions) >= more; positions &= positions - 1) {
    int cell = unit_cell(search->unit, mask_first(positions));
    unsigned wider = digits | search->marks->digits[cell];
    if (mask_size(wider) > search->size) continue;
    if (more > 1) {
      extend_wing_set(search, positions & (positions - 1), more - 1, set | cell_alone[cell], wider);
    } else if (mask_size(wider) == search->size) {
      try_outer_cells(search, set | cell_alone[cell], wider);
    }
  }
}

void find_large_wings(const Look *look, Variety variety, Collector *collector) {
  const int size = variety.size;
  WingSearch search = {look->marks, size, 0, cells_with_few(look->marks, 2), collector};
  for (; search.unit < UNITS && !collector->is_done; search.unit++)
    extend_wing_set(&search, open_positions(look->marks, search.unit), size - 1, (Cells){0, 0}, 0);
}
