/* Pairs, triples and fish are one pattern. Nine members each need a slot of their own. If two
 * (three) of them can take only the same two (three) slots, no other member can take those.
 *
 *   technique   members             slots                   a lane is
 *   hidden      digits              positions in a unit     the unit
 *   naked       positions in a unit digits                  the unit
 *   fish        rows, or columns    positions in those      the digit; 9 more for columns */
#include "bulk_techniques.h"

#include <string.h>

typedef struct {
  int lane;
  unsigned members, slots;
} Subset;

typedef void UseSubset(BulkMarks *bulk, Subset subset);

/* All ones in the lanes that are zero. The others must be below 0x8000. */
#define ZERO_LANES(set) (-(((set)-1) >> 15))

static inline bool any_lane(const CellSet *set) {
  uint64_t words[sizeof *set / 8], any = 0;
  memcpy(words, set, sizeof words);
#pragma GCC unroll 8
  for (size_t i = 0; i < sizeof *set / 8; i++) any |= words[i];
  return any != 0;
}

/* Uses the members as a subset in each lane where their `slots` are no more than they are, and
 * another member could take one. */
static inline void try_members(BulkMarks *bulk, const CellSet can_take[9], unsigned members,
                               const CellSet *slots, int size, UseSubset *use) {
  CellSet beyond = *slots, others = {0};
  for (int i = 0; i < size; i++) beyond &= beyond - 1;
  CellSet taken = *slots & ZERO_LANES(beyond);
  if (!any_lane(&taken)) return;
  for (unsigned left = ~members & 0x1FF; left; left &= left - 1)
    others |= can_take[__builtin_ctz(left)];
  taken &= others;
  if (!any_lane(&taken)) return;
  for (int lane = 0; lane < UNITS; lane++) {
    if (taken[lane]) use(bulk, (Subset){lane, members, (*slots)[lane]});
  }
}

/* Uses each subset of two or three members. `can_take` has the slots of each. */
static void find_subsets(BulkMarks *bulk, const CellSet can_take[9], int size, UseSubset *use) {
  /* A member that is settled has no slot. Given all of them, it joins no subset. */
  CellSet joining[9];
  for (int i = 0; i < 9; i++) joining[i] = can_take[i] | (ZERO_LANES(can_take[i]) & 0x1FF);

  for (int a = 0; a < 9; a++) {
    for (int b = a + 1; b < 9; b++) {
      CellSet two = joining[a] | joining[b];
      if (size == 2) try_members(bulk, can_take, 1U << a | 1U << b, &two, 2, use);
      for (int c = b + 1; c < 9 && size == 3; c++) {
        CellSet three = two | joining[c];
        try_members(bulk, can_take, 1U << a | 1U << b | 1U << c, &three, 3, use);
      }
    }
  }
}

static void find_hidden(BulkMarks *bulk, int size, UseSubset *use) {
  CellSet places[9];
  memcpy(places, bulk->places, sizeof places);
  find_subsets(bulk, places, size, use);
}

static void remove_other_digits(BulkMarks *bulk, Subset subset) {
  for (int digit = 0; digit < 9; digit++) {
    if (!(subset.members >> digit & 1)) bulk_strike(bulk, digit, subset.lane, subset.slots);
  }
}

/* Fills the one place that the subset leaves another digit in its unit. */
static void fill_other_digit(BulkMarks *bulk, Subset subset) {
  for (int digit = 0; digit < 9; digit++) {
    unsigned left = bulk->places[digit][subset.lane] & ~subset.slots;
    if (is_single(left)) bulk_place(bulk, first_cell(subset.lane, left), digit);
  }
}

void direct_hidden_pair(BulkMarks *bulk) { find_hidden(bulk, 2, fill_other_digit); }
void direct_hidden_triple(BulkMarks *bulk) { find_hidden(bulk, 3, fill_other_digit); }
void hidden_pair(BulkMarks *bulk) { find_hidden(bulk, 2, remove_other_digits); }

static void remove_from_other_cells(BulkMarks *bulk, Subset subset) {
  for (unsigned digits = subset.slots; digits; digits &= digits - 1)
    bulk_strike(bulk, __builtin_ctz(digits), subset.lane, ~subset.members);
}

static void find_naked(BulkMarks *bulk, int size) {
  CellSet digits[9];
  for (int position = 0; position < 9; position++) {
    CellSet at = {0};
#pragma GCC unroll 9
    for (int digit = 0; digit < 9; digit++) at |= (bulk->places[digit] >> position & 1) << digit;
    digits[position] = at;
  }
  find_subsets(bulk, digits, size, remove_from_other_cells);
}

void naked_pair(BulkMarks *bulk) { find_naked(bulk, 2); }
void naked_triple(BulkMarks *bulk) { find_naked(bulk, 3); }

static void remove_from_other_lines(BulkMarks *bulk, Subset subset) {
  int digit = subset.lane % 9, first = subset.lane < 9 ? FIRST_ROW : FIRST_COLUMN;
  for (int line = 0; line < 9; line++) {
    if (!(subset.members >> line & 1)) bulk_strike(bulk, digit, first + line, subset.slots);
  }
}

static void use_fish(BulkMarks *bulk, int size) {
  CellSet lines[9] = {{0}};
  for (int line = 0; line < 9; line++) {
    for (int digit = 0; digit < 9; digit++) {
      lines[line][digit] = bulk->places[digit][FIRST_ROW + line];
      lines[line][9 + digit] = bulk->places[digit][FIRST_COLUMN + line];
    }
  }
  find_subsets(bulk, lines, size, remove_from_other_lines);
}

void x_wing(BulkMarks *bulk) { use_fish(bulk, 2); }
void swordfish(BulkMarks *bulk) { use_fish(bulk, 3); }
