/* Rectangles, as players name them. Four cells lie in two rows, two columns and two boxes, and none
 * is a clue. They cannot hold only two digits, since those could be swapped for a second solution.
 *
 *   12  . . | 12  . .      the floor has only the pair
 *   12x . . | 12y . .      the roof has extras
 *
 *   1        the roof is one cell, which loses the pair
 *   2, 5     its only extra is one digit, which goes from what sees them all. In 2 it is a side.
 *   3        its extras make a naked set with other cells of its unit
 *   4        one digit of the pair is nowhere else in its unit, so it loses the other
 *   6        the floor is a diagonal, and one digit is nowhere else in the two rows or columns
 *   hidden   one digit is nowhere else in the lines through the corner that faces the floor
 *
 * In an avoidable rectangle, the player has filled some corners in. The scale's own rectangles are
 * in loops.c, which knows no clues and only some of these types. */
#include "patterns.h"

typedef struct {
  RectangleType type;
  unsigned pair;
  Cells corners, roof;
  int digit;      /* the extra, or the one of the pair that is nowhere else */
  unsigned units; /* where that is so, or the unit of the naked set */
  Cells set;      /* the other cells of the naked set */
} Rectangle;

static unsigned extras_of(const Marks *marks, const Rectangle *rectangle) {
  return digits_in(marks, rectangle->roof) & ~rectangle->pair;
}

static void tell_rectangle(Words *words, const Deduction *deduction) {
  Rectangle is;
  GET_DETAILS(&is, deduction);
  const Marks *marks = words->marks;
  Wording roof = cells_or(is.roof), floor = cells_and(is.corners & ~is.roof);
  int digit = is.digit + 1, other = mask_first((is.pair & ~(1U << is.digit)) | 1U << 9) + 1;
  tell(words,
       "%s cannot hold only %s, since none is a clue and those could be swapped for a second "
       "solution. ",
       cells_and(is.corners).text, digits_and(is.pair).text);
  switch (is.type) {
  case RECTANGLE_1:
    tell(words, "%s have no other candidate", floor.text);
    break;
  case AVOIDABLE_1:
    tell(words, "You have filled %s with those", floor.text);
    break;
  case RECTANGLE_3:
    tell(words, "%s have no other candidate, so %s is %s. With %s, that uses up %s in %s",
         floor.text, roof.text, digits_or(extras_of(marks, &is)).text,
         with_marks(marks, is.set).text,
         digits_and(extras_of(marks, &is) | digits_in(marks, is.set)).text,
         units_named(is.units).text);
    break;
  case RECTANGLE_4:
    tell(words,
         "%s have no other candidate. In %s, %d fits only in %s. If the other of those were %d, "
         "all four would hold only those digits",
         floor.text, units_named(is.units).text, digit, roof.text, other);
    break;
  case RECTANGLE_6:
    tell(words,
         "In %s, %d fits only in those corners. If %s were %d, both would be, and %s would be %d",
         units_named(is.units).text, digit, roof.text, digit, floor.text, other);
    break;
  case HIDDEN_RECTANGLE:
    tell(words,
         "In %s and %s, %d fits only in those corners. If %s were %d, the two corners beside it "
         "would be %d, and %s would be %d",
         units_named(is.units & FULL_MASK).text, units_named(is.units & ~(unsigned)FULL_MASK).text,
         digit, roof.text, other, digit, with_marks(marks, is.set).text, other);
    break;
  default:
    if (is.type == AVOIDABLE_2) tell(words, "You have filled %s with those. ", floor.text);
    tell(words,
         "The only other candidate in the four is the %d in %s. One of those is true, so %s, %s "
         "each.",
         digit, cells_and(is.roof).text, conclusion(deduction).text, which_see(deduction));
    return;
  }
  tell(words, ", so %s.", conclusion(deduction).text);
}

static void begin_rectangle(const Marks *marks, const Rectangle *rectangle, Deduction *deduction) {
  static const char *const names[] = {
      [RECTANGLE_1] = "unique rectangle 1",    [RECTANGLE_2] = "unique rectangle 2",
      [RECTANGLE_3] = "unique rectangle 3",    [RECTANGLE_4] = "unique rectangle 4",
      [RECTANGLE_5] = "unique rectangle 5",    [RECTANGLE_6] = "unique rectangle 6",
      [HIDDEN_RECTANGLE] = "hidden rectangle", [AVOIDABLE_1] = "avoidable rectangle 1",
      [AVOIDABLE_2] = "avoidable rectangle 2"};
  BEGIN_DEDUCTION(deduction, names[rectangle->type], tell_rectangle, rectangle);
  add_marks(&deduction->pattern, marks, FULL_MASK, rectangle->corners | rectangle->set);
  FOR_CELLS(corner, rectangle->corners) deduction->units |= 1U << (FIRST_BOX + box_of(corner));
  deduction->units |= rectangle->units;
}

static void offer_rectangle(const Marks *marks, Rectangle rectangle, unsigned digits, Cells losers,
                            Collector *collector) {
  Deduction deduction;
  begin_rectangle(marks, &rectangle, &deduction);
  add_marks(&deduction.removes, marks, digits, losers);
  offer(collector, &deduction);
}

static void try_one_extra(const Marks *marks, Rectangle is, Collector *collector) {
  unsigned extras = extras_of(marks, &is);
  if (mask_size(extras) != 1) return;
  is.digit = mask_first(extras);
  offer_rectangle(marks, is, extras, common_peers(is.roof), collector);
}

static void try_naked_set_with_roof(const Marks *marks, Rectangle is, int unit,
                                    Collector *collector) {
  unsigned extras = extras_of(marks, &is),
           others = open_positions(marks, unit) & ~positions_of(is.roof, unit);
  for (int size = 1; size <= 3 && mask_size(extras) > 1; size++) {
    for (unsigned chosen = next_submask(0, others); chosen; chosen = next_submask(chosen, others)) {
      if (mask_size(chosen) != size) continue;
      is.set = cells_at(unit, chosen);
      is.units = 1U << unit;
      unsigned digits = extras | digits_in(marks, is.set);
      if (mask_size(digits) != size + 1) continue;
      Deduction deduction;
      begin_rectangle(marks, &is, &deduction);
      add_marks(&deduction.removes, marks, digits, cells_at(unit, others & ~chosen));
      offer(collector, &deduction);
    }
  }
}

/* Whether some units have a digit only in the corners. */
static bool is_only_in_corners(const Marks *marks, const Rectangle *is) {
  return cells_within(marks->all.of[is->digit] & cells_of_units(is->units), is->corners);
}

static unsigned lines_of(int cell) { return home_of[cell].units & ((1U << FIRST_BOX) - 1); }

/* `anchor` is a corner of the floor, and `facing` the one diagonally across. */
static void try_digit_of_pair(const Marks *marks, Rectangle is, int anchor, int facing,
                              Collector *collector) {
  unsigned own = 1U << is.digit, other = is.pair & ~own;
  if (is.type == HIDDEN_RECTANGLE) {
    is.units = lines_of(facing);
    is.roof = cell_alone[facing];
    is.set = cell_alone[anchor];
    if (is_only_in_corners(marks, &is)) offer_rectangle(marks, is, other, is.roof, collector);
  } else if (is.type == RECTANGLE_4) {
    FOR_BITS(unit, common_units(is.roof)) {
      is.units = 1U << unit;
      if (is_only_in_corners(marks, &is)) offer_rectangle(marks, is, other, is.roof, collector);
    }
  } else {
    for (int first = FIRST_ROW; first <= FIRST_COLUMN && !has_cell(is.roof, facing); first += 9) {
      is.units = (lines_of(anchor) | lines_of(facing)) & (unsigned)FULL_MASK << first;
      if (is_only_in_corners(marks, &is)) offer_rectangle(marks, is, own, is.roof, collector);
    }
  }
}

static void try_unique_rectangle(const Marks *marks, Rectangle is, int anchor, int facing,
                                 Collector *collector) {
  FOR_CELLS(corner, is.corners) {
    if ((marks->digits[corner] & is.pair) != is.pair) return;
    if (marks->digits[corner] != is.pair) is.roof |= cell_alone[corner];
  }
  int roof = count_cells(is.roof);
  bool is_in_line = roof == 2 && common_units(is.roof);
  if (is.type == RECTANGLE_1 && roof == 1) offer_rectangle(marks, is, is.pair, is.roof, collector);
  if (is.type == RECTANGLE_2 ? is_in_line : is.type == RECTANGLE_5 && roof > 1 && !is_in_line)
    try_one_extra(marks, is, collector);
  FOR_BITS(unit, is.type == RECTANGLE_3 && is_in_line ? common_units(is.roof) : 0)
    try_naked_set_with_roof(marks, is, unit, collector);
  bool uses_digit = is.type == RECTANGLE_4   ? is_in_line
                    : is.type == RECTANGLE_6 ? roof == 2
                                             : is.type == HIDDEN_RECTANGLE && roof > 1;
  FOR_BITS(digit, uses_digit ? is.pair : 0) {
    is.digit = digit;
    try_digit_of_pair(marks, is, anchor, facing, collector);
  }
}

static unsigned entry_at(const Board *entries, int cell) {
  return entries->cells[cell] == BLANK ? 0 : 1U << (entries->cells[cell] - '1');
}

/* The anchor is filled in. So is the corner beside it, and the two that are left would swap them.
 */
static void try_avoidable_rectangle(const Look *look, Rectangle is, int anchor, int beside,
                                    int facing, Collector *collector) {
  const Marks *marks = look->marks;
  int last = anchor + facing - beside;
  unsigned own = entry_at(look->entries, anchor), other = entry_at(look->entries, beside);
  is.pair = own | other;
  if (!other || !(marks->digits[facing] & own)) return;
  if (is.type == AVOIDABLE_1) {
    is.roof = cell_alone[facing];
    if (entry_at(look->entries, last) == other) offer_rectangle(marks, is, own, is.roof, collector);
  } else if (marks->digits[last] & other &&
             (marks->digits[facing] & ~own) == (marks->digits[last] & ~other)) {
    is.roof = cell_alone[facing] | cell_alone[last];
    try_one_extra(marks, is, collector);
  }
}

void find_rectangles(const Look *look, Variety variety, Collector *collector) {
  Rectangle is = {.type = variety.rectangle};
  bool is_avoidable = is.type == AVOIDABLE_1 || is.type == AVOIDABLE_2;
  const Marks *marks = look->marks;
  Cells blanks = cells_with_any(&marks->all);
  for (int anchor = 0; anchor < CELLS && !collector->is_done; anchor++) {
    unsigned digits = is_avoidable ? entry_at(look->entries, anchor) : marks->digits[anchor];
    if (mask_size(digits) != (is_avoidable ? 1 : 2)) continue;
    FOR_CELLS(facing, blanks & marks->all.of[mask_first(digits)] & ~peers_of[anchor] &
                          ~cell_alone[anchor]) {
      int in_row = 9 * row_of(anchor) + column_of(facing), in_column = anchor + facing - in_row;
      if (box_of(anchor) != box_of(in_row) && box_of(anchor) != box_of(in_column)) continue;
      is.pair = digits;
      is.corners =
          cell_alone[anchor] | cell_alone[in_row] | cell_alone[in_column] | cell_alone[facing];
      if (is_avoidable) {
        try_avoidable_rectangle(look, is, anchor, in_row, facing, collector);
        try_avoidable_rectangle(look, is, anchor, in_column, facing, collector);
      } else {
        try_unique_rectangle(marks, is, anchor, facing, collector);
      }
    }
  }
}
