/* Fills a classic grid, and tells whether a clue can go. The search only answers whether there is a
 * second solution, and so do the two short cuts before it. */
#include "draft.h"

#include <string.h>

static inline unsigned digits_seen(const unsigned of_unit[UNITS], int cell) {
  return of_unit[FIRST_ROW + row_of(cell)] | of_unit[FIRST_COLUMN + column_of(cell)] |
         of_unit[FIRST_BOX + box_of(cell)];
}

/* Puts a cell's digit into its units, or takes it out again. */
static inline void toggle_digit(Draft *draft, int cell) {
  for (int kind = 0; kind < 3; kind++)
    draft->clues[unit_holding((UnitKind)kind, cell)] ^= draft->digit[cell];
}

/* Each cell in turn draws one of the digits that it has not tried. With none left, the cell before
 * it draws again. */
static void fill_grid(Random *random, Draft *draft) {
  unsigned untried[CELLS + 1] = {ALL_DIGITS};
  memset(draft->clues, 0, sizeof draft->clues);
  for (int cell = 0; cell < CELLS;) {
    if (untried[cell] == 0) {
      toggle_digit(draft, --cell);
      continue;
    }
    unsigned left = untried[cell];
    for (int skip = random_draw(random, __builtin_popcount(left)); skip > 0; skip--)
      left &= left - 1;
    draft->digit[cell] = (uint16_t)(left & -left);
    untried[cell] ^= draft->digit[cell];
    toggle_digit(draft, cell++);
    if (cell < CELLS) untried[cell] = ALL_DIGITS & ~digits_seen(draft->clues, cell);
  }
}

void draw_full_grid(Random *random, Board *solution) {
  Draft draft;
  fill_grid(random, &draft);
  for (int cell = 0; cell < CELLS; cell++)
    solution->cells[cell] = (uint8_t)('1' + __builtin_ctz(draft.digit[cell]));
}

void draft_open(Draft *draft, const Board *solution) {
  for (int cell = 0; cell < CELLS; cell++) {
    int digit = solution->cells[cell] - '1';
    for (int kind = 0; kind < 3; kind++)
      draft->holder[unit_holding((UnitKind)kind, cell)][digit] = (uint8_t)cell;
    draft->digit[cell] = (uint16_t)(1U << digit);
    draft->is_clue[cell] = true;
  }
  for (int unit = 0; unit < UNITS; unit++) draft->clues[unit] = ALL_DIGITS;
  pencil_from_board(solution, &draft->pencil);
}

void draft_toggle(Draft *draft, int cell) {
  int place = place_of(cell);
  draft->is_clue[cell] = !draft->is_clue[cell];
  toggle_digit(draft, cell);
  draft->pencil.at[place / 16] ^=
      WHERE_ZERO(LANE_NUMBERS ^ (int16_t)(place % 16)) & (int16_t)(ALL_DIGITS ^ draft->digit[cell]);
}

/* Whether the clues make a blank a naked or hidden single. Then no solution differs there. */
static bool is_single_by_clues(const Draft *draft, int cell) {
  unsigned digit = draft->digit[cell];
  if ((digits_seen(draft->clues, cell) | digit) == ALL_DIGITS) return true;
  for (int kind = 0; kind < 3; kind++) {
    int unit = unit_holding((UnitKind)kind, cell), places = 0;
#pragma GCC unroll 9
    for (int position = 0; position < 9; position++) {
      int other = unit_cell(unit, position);
      places += !draft->is_clue[other] & !(digits_seen(draft->clues, other) & digit);
    }
    if (places == 1) return true;
  }
  return false;
}

/* Whether a blank's digit can be swapped with `other`, in all the cells that this forces, without
 * meeting a clue. That gives a second solution.
 *
 *   1 . . | 2 . .
 *   2 . . | 1 . .      if none of the four is a clue */
static bool can_swap(const Draft *draft, int cell, int other) {
  const int both = other + __builtin_ctz(draft->digit[cell]);
  int cells[18] = {cell}, count = 1;
  unsigned listed[2] = {1U << row_of(cell), 0}; /* their rows, for each of the two digits */
  for (int i = 0; i < count; i++) {
    int swapped = both - __builtin_ctz(draft->digit[cells[i]]);
    for (int kind = 0; kind < 3; kind++) {
      int next = draft->holder[unit_holding((UnitKind)kind, cells[i])][swapped];
      if (draft->is_clue[next]) return false;
      if (listed[swapped == other] >> row_of(next) & 1) continue;
      listed[swapped == other] |= 1U << row_of(next);
      cells[count++] = next;
    }
  }
  return true;
}

bool draft_can_differ(const Kernel *kernel, const Draft *draft, int cell) {
  if (is_single_by_clues(draft, cell)) return false;
  unsigned others = ALL_DIGITS & ~digits_seen(draft->clues, cell) & ~(unsigned)draft->digit[cell];
  for (; others; others &= others - 1) {
    if (can_swap(draft, cell, __builtin_ctz(others))) return true;
  }
  Pencil trial = draft->pencil;
  Found found;
  strike(&trial, place_of(cell), draft->digit[cell]);
  return solver_search(kernel, &trial, 1, &found).solutions > 0;
}
