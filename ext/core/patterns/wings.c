/* Wings: n cells with n digits among them, of which at most one could be used twice.
 *
 *   XY-wing    12 .  . | 13 .  .      The pivot is 1 or 2, so one of the cells that it sees is 3.
 *              23 .  . | x  x  x      No x, which sees both, is 3.
 *
 * In an XYZ-wing the pivot is 123, and x must see it too. A larger wing has a set of n - 1 cells in
 * one unit, and an outer cell with two of their digits. A digit of the outer cell is tied if that
 * cell sees every cell of the set which has it. */
#include "patterns.h"

static bool try_small_wing(const Marks *marks, int pivot, int one, int other,
                           Deduction *deduction) {
  unsigned middle = marks->digits[pivot], a = marks->digits[one], b = marks->digits[other];
  unsigned shared = a & b;
  if (a == b || !shared || (a | b) != (middle | shared)) return false;
  Cells wings = cell_alone[one] | cell_alone[other];
  Cells holders = middle & shared ? wings | cell_alone[pivot] : wings;
  Cells losers = common_peers(holders) & marks->all.of[mask_first(shared)];
  if (!any_cell(losers)) return false;
  bool is_xyz = middle & shared;
  begin_deduction(deduction, is_xyz ? "XYZ-wing" : "XY-wing", is_xyz ? 44 : 42, SAY_SMALL_WING);
  add_marks(&deduction->removes, marks, shared, losers);
  add_marks(&deduction->pattern, marks, FULL_MASK, wings | cell_alone[pivot]);
  deduction->digits[0] = shared;
  deduction->cells[0] = cell_alone[pivot];
  deduction->cells[1] = wings;
  deduction->cells[2] = holders;
  return true;
}

bool find_small_wing(const Marks *marks, int pivot_size, Deduction *deduction) {
  Cells pairs = cells_with_few(marks, 2);
  FOR_CELLS(pivot, pivot_size == 2 ? pairs : cells_with_few(marks, 3) & ~pairs) {
    /* A wing has all its digits in common with a pivot of three, and one with a pivot of two. */
    int wings[20], count = 0;
    FOR_CELLS(cell, pairs & peers_of[pivot]) {
      if (mask_size(marks->digits[cell] & marks->digits[pivot]) == pivot_size - 1)
        wings[count++] = cell;
    }
    for (int i = 0; i < count; i++) {
      for (int j = i + 1; j < count; j++) {
        if (try_small_wing(marks, pivot, wings[i], wings[j], deduction)) return true;
      }
    }
  }
  return false;
}

typedef struct {
  const Marks *marks;
  int size, unit;
  Cells pairs; /* the cells with two marks */
  uint64_t best;
  Deduction *deduction;
} WingSearch;

static int rate_wing(int size, int largest) {
  if (size == 4) return largest == 3 ? 56 : 55;
  return largest == 3 ? 64 : largest == 5 ? 62 : 63;
}

static void offer_wing(WingSearch *search, Cells set, int outer, unsigned tied,
                       const Candidates *removes) {
  const Marks *marks = search->marks;
  int largest = 0, total = 0;
  FOR_CELLS(cell, set) {
    int count = mask_size(marks->digits[cell]);
    total += count;
    if (count > largest) largest = count;
  }
  unsigned lost = 0, outer_digits = marks->digits[outer];
  for (int digit = 0; digit < 9; digit++) lost |= (unsigned)any_cell(removes->of[digit]) << digit;
  bool needs_both_ties = lost == outer_digits || lost & ~outer_digits;
  int tenths = rate_wing(search->size, largest);
  uint64_t rank = rank_with((uint64_t)tenths, 127 - count_candidates(removes), 128);
  rank = rank_with(rank_with(rank, !needs_both_ties, 2), 5 - largest, 4);
  rank =
      rank_with(rank, total < 10 ? 9 - total : 24 - total, 16); /* as text, and the largest first */
  FOR_CELLS(cell, set) rank = rank_with(rank, cell, CELLS);
  rank = rank_with(rank, outer, CELLS);
  if (rank >= search->best) return;

  search->best = rank;
  Deduction *deduction = search->deduction;
  begin_deduction(deduction, search->size == 4 ? "four-cell wing" : "five-cell wing", tenths,
                  tied == outer_digits ? SAY_DOUBLY_TIED_WING : SAY_TIED_WING);
  deduction->removes = *removes;
  add_marks(&deduction->pattern, marks, FULL_MASK, set | cell_alone[outer]);
  deduction->digits[0] = outer_digits & ~tied;
  deduction->digits[1] = digits_in(marks, set);
  deduction->cells[0] = set | cell_alone[outer];
}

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
    Candidates removes = {{{0, 0}}};
    FOR_BITS(digit, lost) removes.of[digit] = losers[digit];
    offer_wing(search, set, outer, tied, &removes);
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

bool find_large_wing(const Marks *marks, int size, Deduction *deduction) {
  WingSearch search = {marks, size, 0, cells_with_few(marks, 2), NO_RANK, deduction};
  for (; search.unit < UNITS; search.unit++)
    extend_wing_set(&search, open_positions(marks, search.unit), size - 1, (Cells){0, 0}, 0);
  return search.best != NO_RANK;
}
