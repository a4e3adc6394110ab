/* Sue de Coq. Two or three cells lie where a line crosses a box. With some more cells of the line,
 * and some more of the box, they have as many digits as cells, and no digit could be used twice.
 *
 *   1234 1234 .  | 12 x x      So each digit is used. The rest of the line loses 1 and 2,
 *   34   y    y  | .  . .      and the rest of the box loses 3 and 4. */
#include "patterns.h"

typedef struct {
  int units[2]; /* the line and the box */
  Cells crossing, sides[2];
} SueDeCoq;

/* The digits that the cells must use within one of the two units. */
static unsigned digits_of_side(const Marks *marks, const SueDeCoq *is, int side) {
  return digits_in(marks, is->sides[side]) |
         (digits_in(marks, is->crossing) & ~digits_in(marks, is->sides[!side]));
}

static void tell_sue_de_coq(Words *words, const Deduction *deduction) {
  SueDeCoq is;
  GET_DETAILS(&is, deduction);
  const Marks *marks = words->marks;
  Wording line = unit_named(is.units[0]), box = unit_named(is.units[1]);
  tell(words, "Take %s, where %s crosses %s; ", with_marks(marks, is.crossing).text, line.text,
       box.text);
  tell(words, "%s in %s; and %s in %s. ", with_marks(marks, is.sides[0]).text, line.text,
       with_marks(marks, is.sides[1]).text, box.text);
  unsigned in_line = digits_in(marks, is.sides[0]), in_box = digits_in(marks, is.sides[1]),
           in_neither = digits_in(marks, is.crossing) & ~in_line & ~in_box;
  tell(words, "They can use each of %s once in %s, and each of %s once in %s. ",
       digits_and(in_line).text, line.text, digits_and(in_box).text, box.text);
  if (in_neither)
    tell(words, "They can use %s once where those cross. ", digits_and(in_neither).text);
  tell(words, "That is just enough for their %d cells, so they use them all, and %s.",
       count_cells(is.crossing | is.sides[0] | is.sides[1]), conclusion(deduction).text);
}

/* Some cells of a unit. The crossing lacks some of their digits; `gain` is by how many the cells
 * outnumber those. */
typedef struct {
  unsigned positions, digits;
  int gain;
} Side;

static int list_sides(const Marks *marks, int unit, Cells crossing, unsigned crossing_digits,
                      Side sides[128]) {
  unsigned others = open_positions(marks, unit) & ~positions_of(crossing, unit);
  int count = 0;
  for (unsigned chosen = next_submask(0, others); chosen && chosen != others;
       chosen = next_submask(chosen, others)) {
    Side side = {chosen, 0, 0};
    FOR_BITS(position, chosen) side.digits |= marks->digits[unit_cell(unit, position)];
    side.gain = mask_size(chosen) - mask_size(side.digits & ~crossing_digits);
    if (side.gain > 0 && mask_size(side.digits) > mask_size(chosen)) sides[count++] = side;
  }
  return count;
}

static void offer_sue_de_coq(const Marks *marks, const SueDeCoq *is, Collector *collector) {
  Cells cells = is->crossing | is->sides[0] | is->sides[1];
  Deduction deduction;
  BEGIN_DEDUCTION(&deduction, "Sue de Coq", tell_sue_de_coq, is);
  for (int side = 0; side < 2; side++) {
    add_marks(&deduction.removes, marks, digits_of_side(marks, is, side),
              cells_of_unit[is->units[side]] & ~is->crossing & ~is->sides[side]);
    deduction.units |= 1U << is->units[side];
  }
  add_marks(&deduction.pattern, marks, FULL_MASK, cells);
  offer(collector, &deduction);
}

static void try_crossing(const Marks *marks, SueDeCoq is, Collector *collector) {
  unsigned digits = digits_in(marks, is.crossing);
  int surplus = mask_size(digits) - count_cells(is.crossing);
  if (surplus < 2) return;
  Side in_line[128], in_box[128];
  int lines = list_sides(marks, is.units[0], is.crossing, digits, in_line);
  int boxes = lines > 0 ? list_sides(marks, is.units[1], is.crossing, digits, in_box) : 0;
  for (const Side *line = in_line; line < in_line + lines; line++) {
    for (const Side *box = in_box; box < in_box + boxes; box++) {
      if (line->gain + box->gain != surplus || line->digits & box->digits & digits) continue;
      is.sides[0] = cells_at(is.units[0], line->positions);
      is.sides[1] = cells_at(is.units[1], box->positions);
      if (!any_cell(is.sides[0] & is.sides[1])) offer_sue_de_coq(marks, &is, collector);
    }
  }
}

void find_sue_de_coqs(const Look *look, Variety variety, Collector *collector) {
  for (int line = 0; line < FIRST_BOX && !collector->is_done; line++) {
    for (int third = 0; third < 3; third++) {
      unsigned open = open_positions(look->marks, line) & 7U << 3 * third;
      SueDeCoq is = {.units = {line, FIRST_BOX + box_of(unit_cell(line, 3 * third))}};
      for (unsigned chosen = next_submask(0, open); chosen; chosen = next_submask(chosen, open)) {
        is.crossing = cells_at(line, chosen);
        if (mask_size(chosen) > 1) try_crossing(look->marks, is, collector);
      }
    }
  }
}
