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

static void tell_bug(Words *words, const Deduction *deduction) {
  Bug bug;
  GET_DETAILS(&bug, deduction);
  tell(words,
       "Without %s, every blank would have two candidates and each digit two places in a unit, "
       "which never leaves exactly one solution. So ",
       candidates_named(&bug.extras).text);
  tell(words, bug.type == 1 ? "that is true" : "one of those is true");
  if (bug.type <= 2) tell(words, ", and ");
  if (bug.type == 3) {
    tell(words, ". With %s, that uses up %s in %s, so ",
         with_marks(words->marks, bug.set_cells).text, digits_and(bug.set_digits).text,
         unit_named(bug.unit).text);
  } else if (bug.type == 4) {
    tell(words, ". The other of %s must then be %s, so ", cells_and(bug.set_cells).text,
         digits_and(bug.set_digits).text);
  }
  tell(words, "%s.", conclusion(deduction).text);
}

static void begin_bug(const Marks *marks, const Bug *bug, Deduction *deduction) {
  static const char *const names[] = {"BUG 1", "BUG 2", "BUG 3", "BUG 4"};
  BEGIN_DEDUCTION(deduction, names[bug->type - 1], tell_bug, bug);
  deduction->pattern = bug->extras;
  deduction->units = common_units(cells_with_any(&bug->extras));
  add_marks(&deduction->pattern, marks, bug->set_digits, bug->set_cells);
}

/* Two cells that see each other share one digit that is no extra. */
static void try_bug_4(const Marks *marks, const Candidates *extras, Cells cells,
                      Collector *collector) {
  if (count_cells(cells) != 2 || !common_units(cells)) return;
  Bug bug = {.type = 4, .extras = *extras, .set_digits = FULL_MASK, .set_cells = cells};
  FOR_CELLS(cell, cells) bug.set_digits &= marks->digits[cell] & ~digits_at(extras, cell);
  if (mask_size(bug.set_digits) != 1) return;
  Deduction deduction;
  begin_bug(marks, &bug, &deduction);
  FOR_CELLS(cell, cells)
    add_marks(&deduction.removes, marks, FULL_MASK & ~bug.set_digits & ~digits_at(extras, cell),
              cell_alone[cell]);
  offer(collector, &deduction);
}

/* The extras act as one cell in a naked set of `size`. */
static void try_bug_3(const Marks *marks, const Candidates *extras, unsigned extra_digits, int unit,
                      int size, Collector *collector) {
  Cells with_extras = cells_with_any(extras);
  if (!cells_within(with_extras, cells_of_unit[unit])) return;
  unsigned others = open_positions(marks, unit) & ~positions_of(with_extras, unit);
  for (unsigned chosen = next_submask(0, others); chosen; chosen = next_submask(chosen, others)) {
    Cells cells = cells_at(unit, chosen);
    unsigned digits = digits_in(marks, cells);
    if (mask_size(chosen) != size - 1 || mask_size(digits) != size || extra_digits & ~digits)
      continue;
    Deduction deduction;
    begin_bug(marks, &(Bug){3, *extras, unit, digits, cells}, &deduction);
    add_marks(&deduction.removes, marks, digits, cells_at(unit, others & ~chosen));
    offer(collector, &deduction);
  }
}

void find_bugs(const Look *look, Variety variety, Collector *collector) {
  const Marks *marks = look->marks;
  Candidates extras = {{{0, 0}}};
  if (!find_extras(marks, &extras) || !any_candidate(&extras)) return;
  Cells cells = cells_with_any(&extras);
  unsigned digits = 0;
  FOR_CELLS(cell, cells) digits |= digits_at(&extras, cell);
  Deduction deduction;
  if (count_cells(cells) == 1) {
    begin_bug(marks, &(Bug){.type = 1, .extras = extras}, &deduction);
    add_marks(&deduction.removes, marks, FULL_MASK & ~digits, cells);
    offer(collector, &deduction);
    return;
  }
  if (mask_size(digits) == 1) {
    begin_bug(marks, &(Bug){.type = 2, .extras = extras}, &deduction);
    add_marks(&deduction.removes, marks, digits, common_peers(cells));
    offer(collector, &deduction);
  }
  try_bug_4(marks, &extras, cells, collector);
  for (int set_size = 2; set_size <= 6 && mask_size(digits) >= 2; set_size++) {
    for (int i = 0; i < 3; i++)
      try_bug_3(marks, &extras, digits, home_of[lowest_cell(cells)].unit[i], set_size, collector);
  }
}
