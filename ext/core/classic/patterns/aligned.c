/* Aligned pairs and triples. Try every way to fill two or three cells. A way fails if it repeats a
 * digit, or uses up all the marks of an excluder: a small cell that sees them all. A mark that is
 * in no way which is left can go.
 *
 *   A = 1/3   B = 2/4   excluders 12 and 14      if A is 1, B can be neither 2 nor 4 */
#include "patterns.h"

typedef struct {
  const Marks *marks;
  int size;
  bool is_thorough;
  int cells[3]; /* a pair has the last two */
  Cells excluders;
} Aligned;

/* The cells that see at least two of some cells. */
static Cells seeing_two(Cells cells) {
  Cells once = {0, 0}, twice = {0, 0};
  FOR_CELLS(cell, cells) {
    twice |= once & peers_of[cell];
    once |= peers_of[cell];
  }
  return twice;
}

/* The digits that the last cell cannot take once the others have taken `used`. */
static unsigned forbidden_digits(const unsigned *excluders, int count, unsigned used) {
  unsigned forbidden = 0;
  for (int i = 0; i < count; i++) {
    unsigned left = excluders[i] & ~used;
    if (!(left & (left - 1))) forbidden |= left ? left : FULL_MASK;
  }
  return forbidden;
}

/* For each cell, the digits that it has in some way that does not fail. A pair is taken as a triple
 * whose first cell has a tenth digit. */
static void list_survivors(const Aligned *set, const unsigned *excluders, int count,
                           unsigned survivors[3]) {
  const int *cells = set->cells;
  const uint16_t *digits = set->marks->digits;
  bool is_triple = set->size == 3;
  unsigned sees_01 = is_triple && has_cell(peers_of[cells[0]], cells[1]) ? FULL_MASK : 0;
  unsigned sees_02 = is_triple && has_cell(peers_of[cells[0]], cells[2]) ? FULL_MASK : 0;
  unsigned sees_12 = has_cell(peers_of[cells[1]], cells[2]) ? FULL_MASK : 0;
  FOR_BITS(i, is_triple ? digits[cells[0]] : 1U << 9) {
    unsigned first = 1U << i;
    FOR_BITS(j, digits[cells[1]] & ~(first & sees_01)) {
      unsigned second = 1U << j;
      unsigned last = digits[cells[2]] & ~(first & sees_02) & ~(second & sees_12) &
                      ~forbidden_digits(excluders, count, first | second);
      survivors[0] |= last ? first : 0;
      survivors[1] |= last ? second : 0;
      survivors[2] |= last;
    }
  }
}

/* Says why a way to fill the cells fails. */
static void tell_failure(Words *words, const Aligned *set, const int digits[3]) {
  unsigned used = 0;
  for (int i = 3 - set->size; i < 3; i++) {
    used |= 1U << digits[i];
    for (int j = i + 1; j < 3; j++) {
      if (digits[i] != digits[j] || !has_cell(peers_of[set->cells[i]], set->cells[j])) continue;
      tell(words, "%d repeats in %s.", digits[i] + 1,
           unit_named(unit_shared(set->cells[i], set->cells[j])).text);
      return;
    }
  }
  FOR_CELLS(cell, set->excluders) {
    if (words->marks->digits[cell] & ~used) continue;
    tell(words, "nothing is left for %s.", cell_named(cell).text);
    return;
  }
}

/* A line for each way to fill the cells that uses a mark which goes. */
static void tell_aligned(Words *words, const Deduction *deduction) {
  Aligned set;
  GET_DETAILS(&set, deduction);
  const int first = 3 - set.size;
  Cells cells = {0, 0};
  for (int i = first; i < 3; i++) cells |= cell_alone[set.cells[i]];
  tell(words, "Each of %s sees %s. Try the ways to fill those.",
       with_marks(words->marks, set.excluders).text, with_marks(words->marks, cells).text);
  for (int way = 0, line = 0; way < (first ? 81 : 729); way++) {
    const int digits[3] = {way / 81, way / 9 % 9, way % 9};
    bool is_marked = true, is_removed = false;
    for (int i = first; i < 3; i++) {
      is_marked &= words->marks->digits[set.cells[i]] >> digits[i] & 1;
      is_removed |= has_candidate(&deduction->removes, candidate_of(set.cells[i], digits[i]));
    }
    if (!is_marked || !is_removed) continue;
    tell_line(words, ++line);
    for (int i = first; i < 3; i++)
      tell(words, "%s %s is %d",
           i == first ? "If"
           : i == 2   ? " and"
                      : ",",
           cell_named(set.cells[i]).text, digits[i] + 1);
    tell(words, ", ");
    tell_failure(words, &set, digits);
  }
  tell(words, "%sSo %s.", words->line_break, conclusion(deduction).text);
}

static void try_aligned(const Aligned *set, Collector *collector) {
  const Marks *marks = set->marks;
  const int first = 3 - set->size;
  unsigned all = 0, excluders[20], survivors[3] = {0, 0, 0}, lost = 0;
  for (int i = first; i < 3; i++) all |= marks->digits[set->cells[i]];
  /* An excluder with a digit that none of the cells has is never used up. */
  Cells useful = {0, 0};
  int count = 0;
  FOR_CELLS(cell, set->excluders) {
    if (marks->digits[cell] & ~all) continue;
    useful |= cell_alone[cell];
    excluders[count++] = marks->digits[cell];
  }
  if (count == 0) return;
  list_survivors(set, excluders, count, survivors);
  for (int i = first; i < 3; i++) lost |= marks->digits[set->cells[i]] & ~survivors[i];
  if (!lost) return;

  Aligned found = *set;
  found.excluders = useful;
  Deduction deduction;
  BEGIN_DEDUCTION(&deduction, first ? "aligned pair" : "aligned triple", tell_aligned, &found);
  add_marks(&deduction.pattern, marks, FULL_MASK, useful);
  for (int i = first; i < 3; i++) {
    add_marks(&deduction.removes, marks, FULL_MASK & ~survivors[i], cell_alone[set->cells[i]]);
    add_marks(&deduction.pattern, marks, FULL_MASK, cell_alone[set->cells[i]]);
  }
  offer(collector, &deduction);
}

/* If the cells and their excluders share a unit, what they remove follows from a naked or hidden
 * set there. Earlier rungs have left none of those. */
static bool is_within_one_unit(unsigned units, Cells excluders) {
  FOR_BITS(unit, units) {
    if (cells_within(excluders, cells_of_unit[unit])) return true;
  }
  return false;
}

static void try_third_cells(Aligned *set, Cells thirds, Cells excluders, Collector *collector) {
  unsigned units =
      set->is_thorough ? 0 : home_of[set->cells[1]].units & home_of[set->cells[2]].units;
  FOR_CELLS(third, thirds) {
    set->cells[0] = third;
    set->excluders = excluders & peers_of[third];
    if (is_within_one_unit(units & home_of[third].units, set->excluders)) continue;
    try_aligned(set, collector);
  }
}

static Cells cells_below(int cell) {
  Cells below = cell_alone[cell] - 1; /* an empty word becomes full, which is right only below */
  return (Cells){below[0], cell < 64 ? 0 : below[1]};
}

/* The third cells that make a triple which came earlier, with `cell` as its third cell. */
static Cells thirds_tried(int cell, int partner, Cells small) {
  Cells below = cells_below(cell);
  if (!has_cell(small, cell)) return (Cells){0, 0};
  return has_cell(peers_of[cell], partner) ? below : below & peers_of[cell];
}

static void try_triples(Aligned *set, Cells small, Collector *collector) {
  int earlier = set->cells[1], later = set->cells[2];
  Cells excluders = set->excluders;
  Cells thirds = small & seeing_two(excluders) & ~cell_alone[earlier] & ~cell_alone[later];
  if (!set->is_thorough)
    thirds &= ~thirds_tried(earlier, later, small) & ~thirds_tried(later, earlier, small);
  try_third_cells(set, thirds & peers_of[earlier], excluders, collector);
  try_third_cells(set, thirds & peers_of[later] & ~peers_of[earlier], excluders, collector);
}

void find_aligned_sets(const Look *look, Variety variety, Collector *collector) {
  const int size = variety.size;
  const Marks *marks = look->marks;
  Cells small = cells_with_few(marks, size), blanks = cells_with_any(&marks->all);
  FOR_CELLS(later, blanks) {
    Cells near = small & peers_of[later];
    FOR_CELLS(earlier, blanks & cells_below(later) & seeing_two(near)) {
      Aligned set = {marks, size, look->is_thorough, {0, earlier, later}, near & peers_of[earlier]};
      unsigned units = look->is_thorough ? 0 : home_of[earlier].units & home_of[later].units;
      if (size == 3) try_triples(&set, small, collector);
      if (size == 2 && !is_within_one_unit(units, set.excluders)) try_aligned(&set, collector);
      if (collector->is_done) return;
    }
  }
}
