/* Colouring. Some cells are linked so that two neighbours are always opposites. They get two
 * colours, and all cells of a colour go the same way.
 *
 *   A . . | B . .      In simple colouring, a link is a unit with only two places for a digit.
 *   . . . | . . .      One colour has the digit, so no x that sees both has it. Nor has a colour
 *   B . . | x A .      that is twice in a unit.
 *
 * In a remote pair, a link is two cells of a unit with the same two marks. One colour has one
 * digit, and the other colour the other, so what sees both colours has neither. */
#include "patterns.h"

enum { MOST_COLOURED = 40 }; /* more than is ever seen; a colouring that stops early still holds */

typedef struct {
  unsigned digits; /* one, or the two of a remote pair */
  int count;
  struct {
    uint8_t cell, parent, unit; /* it is linked to an earlier cell */
  } at[MOST_COLOURED];
  Cells colours[2];
  Cells twins; /* two cells of a unit that have one colour, if there are such */
} Colouring;

static const char *colour_name(const Colouring *colouring, int cell) {
  return has_cell(colouring->colours[0], cell) ? "blue" : "green";
}

static void tell_colouring(Words *words, const Deduction *deduction) {
  Colouring is;
  GET_DETAILS(&is, deduction);
  bool is_pair = mask_size(is.digits) == 2;
  Wording digits = digits_and(is.digits);
  if (is_pair) {
    tell(words, "%s have only %s, so two of them in a unit differ.",
         cells_and(is.colours[0] | is.colours[1]).text, digits.text);
  } else {
    tell(words, "Where a unit has two places for %s, exactly one has it.", digits.text);
  }
  tell_line(words, 1);
  tell(words, "Colour %s blue.", cell_named(is.at[0].cell).text);
  for (int i = 1; i < is.count; i++) {
    int cell = is.at[i].cell, parent = is.at[is.at[i].parent].cell;
    tell_line(words, i + 1);
    tell(words, "%s is %s, since it and %s are %sin %s (line %d).", cell_named(cell).text,
         colour_name(&is, cell), cell_named(parent).text, is_pair ? "both " : "the only places ",
         unit_named(is.at[i].unit).text, is.at[i].parent + 1);
  }
  tell(words, "%s", words->line_break);
  if (any_cell(is.twins)) {
    tell(words, "Either all %s cells are %s or none is, and %s share %s. So %s.",
         colour_name(&is, lowest_cell(is.twins)), digits.text, cells_and(is.twins).text,
         unit_named(mask_first(common_units(is.twins))).text, conclusion(deduction).text);
    return;
  }
  tell(words,
       is_pair ? "So the blue cells are one of %s, and the green ones the other."
               : "So either the blue cells are %s, or the green ones.",
       digits.text);
  FOR_CELLS(loser, cells_with_any(&deduction->removes)) {
    tell(words, " %s sees %s and %s.", cell_named(loser).text,
         cell_named(lowest_cell(is.colours[0] & peers_of[loser])).text,
         cell_named(lowest_cell(is.colours[1] & peers_of[loser])).text);
  }
  tell(words, " So %s.", conclusion(deduction).text);
}

/* Colours all that is linked to a cell. A unit links two of `cells` if it has no third. */
static void spread_colours(Cells cells, int start, Colouring *colouring) {
  colouring->at[0].cell = (uint8_t)start;
  colouring->colours[0] = cell_alone[start];
  colouring->count = 1;
  for (int parent = 0; parent < colouring->count; parent++) {
    int cell = colouring->at[parent].cell;
    for (int i = 0; i < 3 && colouring->count < MOST_COLOURED; i++) {
      int unit = home_of[cell].unit[i];
      Cells others = cells & cells_of_unit[unit] & ~cell_alone[cell];
      if (count_cells(others) != 1 ||
          any_cell(others & (colouring->colours[0] | colouring->colours[1])))
        continue;
      colouring->colours[has_cell(colouring->colours[0], cell)] |= others;
      colouring->at[colouring->count].cell = (uint8_t)lowest_cell(others);
      colouring->at[colouring->count].parent = (uint8_t)parent;
      colouring->at[colouring->count++].unit = (uint8_t)unit;
    }
  }
}

static Cells seen_by_any(Cells cells) {
  Cells seen = {0, 0};
  FOR_CELLS(cell, cells) seen |= peers_of[cell];
  return seen;
}

static void offer_colouring(const Marks *marks, const Colouring *colouring, Cells losers,
                            Collector *collector) {
  Deduction deduction;
  BEGIN_DEDUCTION(&deduction,
                  mask_size(colouring->digits) == 2 ? "remote pair" : "simple colouring",
                  tell_colouring, colouring);
  add_marks(&deduction.removes, marks, colouring->digits, losers);
  add_marks(&deduction.pattern, marks, colouring->digits,
            colouring->colours[0] | colouring->colours[1]);
  for (int i = 1; i < colouring->count; i++) deduction.units |= 1U << colouring->at[i].unit;
  offer(collector, &deduction);
}

static void try_colourings(const Marks *marks, unsigned digits, Cells cells, Collector *collector) {
  for (Cells left = cells; any_cell(left) && !collector->is_done;) {
    Colouring is = {.digits = digits};
    spread_colours(cells, lowest_cell(left), &is);
    Cells coloured = is.colours[0] | is.colours[1];
    left &= ~coloured;
    /* With fewer cells it is pointing, claiming or a naked pair. */
    if (is.count < 2 + mask_size(digits)) continue;
    offer_colouring(marks, &is, seen_by_any(is.colours[0]) & seen_by_any(is.colours[1]) & ~coloured,
                    collector);
    for (int colour = 0; colour < 2; colour++) {
      Cells clashing = is.colours[colour] & seen_by_any(is.colours[colour]);
      if (!any_cell(clashing)) continue;
      int one = lowest_cell(clashing);
      is.twins = cell_alone[one] | cell_alone[lowest_cell(clashing & peers_of[one])];
      offer_colouring(marks, &is, is.colours[colour], collector);
    }
  }
}

void find_colourings(const Look *look, Variety variety, Collector *collector) {
  const int size = variety.size;
  const Marks *marks = look->marks;
  Cells pairs = cells_with_few(marks, 2);
  for (int digit = 0; digit < 9; digit++) {
    if (size == 1) try_colourings(marks, 1U << digit, marks->all.of[digit], collector);
    for (int other = 0; other < digit && size == 2; other++)
      try_colourings(marks, 1U << digit | 1U << other,
                     pairs & marks->all.of[digit] & marks->all.of[other], collector);
  }
}
