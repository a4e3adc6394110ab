/* The W-wing. Two cells have the same two marks, and a unit has one of those digits only in two
 * places, of which each sees one of the cells.
 *
 *   12 . . | x  x x | . . a      The last column has 1 only at a and b. So one of the two cells
 *   x  x x | 12 . . | . . b      loses its 1 and is 2, and no x, which sees both, is 2. */
#include "patterns.h"

typedef struct {
  int cells[2], places[2]; /* each place sees the cell with its index */
  int unit, linked, removed;
} WWing;

static void tell_w_wing(Words *words, const Deduction *deduction) {
  WWing wing;
  GET_DETAILS(&wing, deduction);
  tell(words, "In %s, %d is in %s or %s.", unit_named(wing.unit).text, wing.linked + 1,
       cell_named(wing.places[0]).text, cell_named(wing.places[1]).text);
  for (int i = 0; i < 2; i++) {
    tell(words, " If it is in %s, then %s, also in %s, is %d.", cell_named(wing.places[i]).text,
         with_marks(words->marks, cell_alone[wing.cells[i]]).text,
         unit_named(unit_shared(wing.places[i], wing.cells[i])).text, wing.removed + 1);
  }
  tell(words, " So %s, %s both of those.", conclusion(deduction).text, which_see(deduction));
}

static void try_links_between(const Marks *marks, WWing wing, Cells losers, Collector *collector) {
  for (wing.unit = 0; wing.unit < UNITS; wing.unit++) {
    unsigned places = marks->places[wing.linked][wing.unit];
    if (mask_size(places) != 2) continue;
    int one = unit_cell(wing.unit, mask_first(places)),
        other = unit_cell(wing.unit, mask_second(places));
    bool is_straight =
        has_cell(peers_of[wing.cells[0]], one) && has_cell(peers_of[wing.cells[1]], other);
    wing.places[0] = is_straight ? one : other;
    wing.places[1] = is_straight ? other : one;
    Cells cells = cell_alone[wing.cells[0]] | cell_alone[wing.cells[1]],
          link = cell_alone[one] | cell_alone[other];
    if (any_cell(cells & link) || !has_cell(peers_of[wing.cells[0]], wing.places[0]) ||
        !has_cell(peers_of[wing.cells[1]], wing.places[1]))
      continue;
    Deduction deduction;
    BEGIN_DEDUCTION(&deduction, "W-wing", tell_w_wing, &wing);
    deduction.removes.of[wing.removed] = losers;
    deduction.pattern.of[wing.linked] = link;
    add_marks(&deduction.pattern, marks, FULL_MASK, cells);
    deduction.units = 1U << wing.unit;
    offer(collector, &deduction);
  }
}

void find_w_wings(const Look *look, Variety variety, Collector *collector) {
  const Marks *marks = look->marks;
  Cells later = cells_with_few(marks, 2);
  FOR_CELLS(one, later) {
    unsigned pair = marks->digits[one];
    later &= ~cell_alone[one];
    FOR_CELLS(other, later & marks->all.of[mask_first(pair)] & marks->all.of[mask_second(pair)]) {
      FOR_BITS(removed, collector->is_done ? 0 : pair) {
        Cells losers = peers_of[one] & peers_of[other] & marks->all.of[removed];
        WWing wing = {.cells = {one, other},
                      .linked = mask_first(pair & ~(1U << removed)),
                      .removed = removed};
        if (any_cell(losers)) try_links_between(marks, wing, losers, collector);
      }
    }
  }
}
