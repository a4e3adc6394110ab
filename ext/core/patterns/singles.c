/* The techniques that need one cell or one digit.
 *
 *   last cell       1 2 3 | 4 5 6 | 7 8 .     the only blank of a unit
 *   hidden single   . . . | . . . | . 5 .
 *                   . . . | 5 . . | . . .
 *                   1 . 2 | . . . | . . .     the only place for 5 in the left box
 *   naked single    a cell with one mark */
#include "patterns.h"

static bool report_single(const Marks *marks, Deduction *deduction, int cell, unsigned digit,
                          int unit) {
  deduction->fills = candidate_of(cell, mask_first(digit));
  deduction->units[0] = 1U << unit;
  add_marks(&deduction->pattern, marks, digit, cell_alone[cell]);
  return true;
}

bool find_last_cell(const Marks *marks, Deduction *deduction) {
  for (int turn = 0; turn < UNITS; turn++) {
    int unit = unit_in_turn(turn);
    unsigned open = open_positions(marks, unit);
    if (mask_size(open) != 1) continue;
    int cell = unit_cell(unit, mask_first(open));
    begin_deduction(deduction, "last cell", 10, SAY_LAST_CELL);
    return report_single(marks, deduction, cell, marks->digits[cell], unit);
  }
  return false;
}

bool find_hidden_single(const Marks *marks, Deduction *deduction) {
  for (int turn = 0; turn < UNITS; turn++) {
    int unit = unit_in_turn(turn);
    for (int digit = 0; digit < 9; digit++) {
      unsigned places = marks->places[digit][unit];
      if (mask_size(places) != 1) continue;
      begin_deduction(deduction, "hidden single", unit >= FIRST_BOX ? 12 : 15, SAY_HIDDEN_SINGLE);
      return report_single(marks, deduction, unit_cell(unit, mask_first(places)), 1U << digit,
                           unit);
    }
  }
  return false;
}

bool find_naked_single(const Marks *marks, Deduction *deduction) {
  for (int cell = 0; cell < CELLS; cell++) {
    if (mask_size(marks->digits[cell]) != 1) continue;
    begin_deduction(deduction, "naked single", 23, SAY_NAKED_SINGLE);
    return report_single(marks, deduction, cell, marks->digits[cell], 0);
  }
  return false;
}
