/* The techniques that need one cell or one digit.
 *
 *   last cell       1 2 3 | 4 5 6 | 7 8 .     the only blank of a unit
 *   hidden single   . . . | . . . | . 5 .
 *                   . . . | 5 . . | . . .
 *                   1 . 2 | . . . | . . .     the only place for 5 in the left box
 *   naked single    a cell with one mark */
#include "patterns.h"

static void tell_last_cell(Words *words, const Deduction *deduction) {
  tell(words, "The last blank in %s is %s, so it is %d.", units_named(deduction->units).text,
       cell_named(cell_of(deduction->fills)).text, digit_of(deduction->fills) + 1);
}

static void tell_hidden_single(Words *words, const Deduction *deduction) {
  tell(words, "In %s, only %s can hold %d.", units_named(deduction->units).text,
       cell_named(cell_of(deduction->fills)).text, digit_of(deduction->fills) + 1);
}

static void tell_naked_single(Words *words, const Deduction *deduction) {
  tell(words, "The only candidate left in %s is %d.", cell_named(cell_of(deduction->fills)).text,
       digit_of(deduction->fills) + 1);
}

static void offer_single(Collector *collector, const char *technique, Teller *teller, int cell,
                         int digit, int unit) {
  Deduction deduction;
  BEGIN_DEDUCTION(&deduction, technique, teller, &(Single){unit});
  deduction.fills = candidate_of(cell, digit);
  deduction.units = 1U << unit;
  include_candidate(&deduction.pattern, deduction.fills);
  offer(collector, &deduction);
}

void find_last_cells(const Look *look, Variety variety, Collector *collector) {
  for (int turn = 0; turn < UNITS && !collector->is_done; turn++) {
    int unit = unit_in_turn(turn);
    unsigned open = open_positions(look->marks, unit);
    if (mask_size(open) != 1) continue;
    int cell = unit_cell(unit, mask_first(open));
    offer_single(collector, "last cell", tell_last_cell, cell,
                 mask_first(look->marks->digits[cell]), unit);
  }
}

void find_hidden_singles(const Look *look, Variety variety, Collector *collector) {
  for (int turn = 0; turn < UNITS && !collector->is_done; turn++) {
    int unit = unit_in_turn(turn);
    for (int digit = 0; digit < 9; digit++) {
      unsigned places = look->marks->places[digit][unit];
      if (mask_size(places) == 1)
        offer_single(collector, "hidden single", tell_hidden_single,
                     unit_cell(unit, mask_first(places)), digit, unit);
    }
  }
}

void find_naked_singles(const Look *look, Variety variety, Collector *collector) {
  for (int cell = 0; cell < CELLS && !collector->is_done; cell++) {
    unsigned digits = look->marks->digits[cell];
    if (mask_size(digits) == 1)
      offer_single(collector, "naked single", tell_naked_single, cell, mask_first(digits),
                   FIRST_BOX + box_of(cell));
  }
}
