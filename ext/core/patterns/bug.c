/* BUG, the bivalue universal grave. If every blank has two marks, and every digit has two places in
 * each unit that lacks it, a board has no solution or several. So if a few marks, the extras, are
 * all that keeps it from that state, one of them is true.
 *
 *   12  23  123      all else being so, the third cell is 2: the row has three places for it */
#include "patterns.h"

/* Returns false if the board is not a few marks from that state. */
static bool find_extras(const Marks *marks, Candidates *extras) {
  Cells crowded = cells_with_any(&marks->all) & ~cells_with_few(marks, 2), listed = {0, 0};
  unsigned digits = 0;
  for (int digit = 0; digit < 9; digit++) {
    for (int unit = 0; unit < UNITS; unit++) {
      int places = mask_size(marks->places[digit][unit]);
      if (places == 0 || places == 2) continue;
      Cells list = marks->all.of[digit] & cells_of_unit[unit] & crowded;
      if (!any_cell(list)) return false;
      if (!any_cell(list ^ cell_alone[lowest_cell(list)])) extras->of[digit] |= list;
      listed |= list;
      digits |= 1U << digit;
    }
  }
  if (mask_size(digits) == 1) extras->of[mask_first(digits)] = listed;
  if (!cells_within(crowded, cells_with_any(extras))) return false;

  Marks rest = *marks;
  for (int digit = 0; digit < 9; digit++) {
    FOR_CELLS(cell, extras->of[digit]) erase_mark(&rest, cell, digit);
    for (int unit = 0; unit < UNITS; unit++) {
      if (mask_size(rest.places[digit][unit]) & ~2) return false;
    }
  }
  return cells_within(cells_with_any(&marks->all), cells_with_few(&rest, 2));
}

static void begin_bug(const Candidates *extras, Wording wording, int tenths, Deduction *deduction) {
  static const char *const names[] = {"BUG 1", "BUG 2", "BUG 3", "BUG 4"};
  begin_deduction(deduction, names[wording - SAY_BUG_1], tenths, wording);
  deduction->pattern = deduction->extras = *extras;
}

/* Two cells that see each other share one digit that is no extra. */
static bool find_bug_4(const Marks *marks, const Candidates *extras, Cells cells,
                       Deduction *deduction) {
  if (count_cells(cells) != 2 || !common_units(cells)) return false;
  unsigned shared = FULL_MASK;
  FOR_CELLS(cell, cells) shared &= marks->digits[cell] & ~digits_at(extras, cell);
  if (mask_size(shared) != 1) return false;
  begin_bug(extras, SAY_BUG_4, 57, deduction);
  FOR_CELLS(cell, cells)
    add_marks(&deduction->removes, marks, FULL_MASK & ~shared & ~digits_at(extras, cell),
              cell_alone[cell]);
  add_marks(&deduction->pattern, marks, shared, cells);
  deduction->digits[0] = shared;
  deduction->cells[0] = cells;
  return true;
}

/* The extras act as one cell in a naked set of `size`. */
static bool find_bug_3(const Marks *marks, const Candidates *extras, unsigned extra_digits,
                       int unit, int size, Deduction *deduction) {
  Cells with_extras = cells_with_any(extras);
  if (!cells_within(with_extras, cells_of_unit[unit])) return false;
  unsigned others = 0;
  FOR_BITS(i, open_positions(marks, unit))
    others |= (unsigned)!has_cell(with_extras, unit_cell(unit, i)) << i;
  for (unsigned chosen = next_submask(0, others); chosen; chosen = next_submask(chosen, others)) {
    Cells cells = cells_at(unit, chosen);
    unsigned digits = digits_in(marks, cells);
    if (mask_size(chosen) != size - 1 || mask_size(digits) != size || extra_digits & ~digits)
      continue;
    begin_bug(extras, SAY_BUG_3, 56 + size, deduction);
    add_marks(&deduction->removes, marks, digits, cells_at(unit, others & ~chosen));
    add_marks(&deduction->pattern, marks, digits, cells);
    deduction->digits[0] = digits;
    deduction->units[0] = 1U << unit;
    deduction->cells[0] = cells;
    if (any_candidate(&deduction->removes)) return true;
  }
  return false;
}

bool find_bug(const Marks *marks, Deduction *deduction) {
  Candidates extras = {{{0, 0}}};
  if (!find_extras(marks, &extras)) return false;
  Cells cells = cells_with_any(&extras);
  unsigned digits = 0;
  FOR_CELLS(cell, cells) digits |= digits_at(&extras, cell);
  if (count_cells(cells) == 1) {
    begin_bug(&extras, SAY_BUG_1, 56, deduction);
    add_marks(&deduction->removes, marks, FULL_MASK & ~digits, cells);
    return true;
  }
  if (mask_size(digits) == 1) {
    begin_bug(&extras, SAY_BUG_2, 57, deduction);
    add_marks(&deduction->removes, marks, digits, common_peers(cells));
    if (any_candidate(&deduction->removes)) return true;
  }
  if (find_bug_4(marks, &extras, cells, deduction)) return true;
  for (int size = 2; size <= 6 && mask_size(digits) >= 2; size++) {
    for (int i = 0; i < 3; i++) {
      if (find_bug_3(marks, &extras, digits, home_of[lowest_cell(cells)].unit[i], size, deduction))
        return true;
    }
  }
  return false;
}
