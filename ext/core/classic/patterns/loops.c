/* Unique loops. Some cells all have the digits a and b, and every unit holds two of them or none.
 * If they had nothing else, a and b could be swapped in them, and there would be two solutions. So
 * one of their other marks, the extras, is true.
 *
 *   12 . . | 12  . .
 *   12 . . | 123 . .      the 3 is true */
#include "patterns.h"

typedef struct {
  const Marks *marks;
  unsigned pair; /* a and b */
  int start;
  Cells usable; /* the cells that the walk may enter */
  Collector *collector;
} LoopSearch;

typedef struct {
  Cells cells, with_extras;
  unsigned extras;
  int length, extra_cells;
  unsigned units[2]; /* those that hold an even, and an odd cell of the walk */
} Loop;

static void tell_loop(Words *words, const Deduction *deduction) {
  UniqueLoop loop;
  GET_DETAILS(&loop, deduction);
  Wording unit = unit_named(loop.unit), set_digits = digits_and(loop.set_digits);
  tell(words, "If %s held only %s, those could be swapped for a second solution",
       cells_and(loop.cells).text, digits_and(loop.pair).text);
  if (loop.type == LOOP_2 || loop.type == LOOP_3_NAKED)
    tell(words, ". So %s is %s", cells_or(loop.with_extras).text, digits_or(loop.extras).text);
  if (loop.type == LOOP_3_NAKED) {
    tell(words, ". With %s, that uses up %s in %s", with_marks(words->marks, loop.set_cells).text,
         set_digits.text, unit.text);
  } else if (loop.type == LOOP_3_HIDDEN) {
    tell(words, ". So only one of %s can be %s. Elsewhere in %s, the digits %s fit only in %s",
         cells_and(loop.with_extras).text, digits_or(loop.pair).text, unit.text, set_digits.text,
         cells_and(loop.set_cells).text);
  } else if (loop.type == LOOP_4) {
    tell(words, ". In %s, %s fits only in %s", unit.text, set_digits.text,
         cells_and(loop.with_extras).text);
  }
  tell(words, ", %s %s.", loop.type == LOOP_2 ? "and" : "so", conclusion(deduction).text);
}

/* `found` has the type and its set. The deduction removes some digits from the losers. */
static void offer_loop(const LoopSearch *search, const Loop *loop, UniqueLoop found,
                       unsigned digits, Cells losers) {
  static const char *const names[] = {[LOOP_1] = "unique loop 1",
                                      [LOOP_2] = "unique loop 2",
                                      [LOOP_3_NAKED] = "unique loop 3 naked",
                                      [LOOP_3_HIDDEN] = "unique loop 3 hidden",
                                      [LOOP_4] = "unique loop 4"};
  if (!(digits_in(search->marks, losers) & digits)) return;
  found.pair = search->pair;
  found.extras = loop->extras;
  found.cells = loop->cells;
  found.with_extras = loop->with_extras;
  Deduction deduction;
  BEGIN_DEDUCTION(&deduction, names[found.type], tell_loop, &found);
  add_marks(&deduction.removes, search->marks, digits, losers);
  add_marks(&deduction.pattern, search->marks, FULL_MASK, loop->cells);
  add_marks(&deduction.pattern, search->marks, found.set_digits, found.set_cells);
  deduction.units = loop->units[0];
  offer(search->collector, &deduction);
}

static UniqueLoop with_set(LoopType type, int unit, unsigned digits, Cells cells) {
  return (UniqueLoop){.type = type, .unit = unit, .set_digits = digits, .set_cells = cells};
}

/* The two cells with extras act as one cell in a naked set of `size`. */
static void try_naked_with_loop(LoopSearch *search, const Loop *loop, int unit, int size) {
  const Marks *marks = search->marks;
  unsigned others = open_positions(marks, unit) & ~positions_of(loop->with_extras, unit),
           in_both = FULL_MASK;
  FOR_CELLS(cell, loop->with_extras) in_both &= marks->digits[cell];
  for (unsigned chosen = next_submask(0, others); chosen; chosen = next_submask(chosen, others)) {
    if (mask_size(chosen) != size - 1) continue;
    Cells cells = cells_at(unit, chosen);
    unsigned own = digits_in(marks, cells), digits = own | loop->extras;
    if (mask_size(digits) != size || loop->extras & ~(own | in_both)) continue;
    Cells rest = cells_at(unit, others & ~chosen);
    offer_loop(search, loop, with_set(LOOP_3_NAKED, unit, digits, cells), digits, rest);
  }
}

/* They act as one place in a hidden set of `size` that has a and b. */
static void try_hidden_with_loop(LoopSearch *search, const Loop *loop, int unit, int size) {
  const Marks *marks = search->marks;
  unsigned free = digits_in(marks, cells_of_unit[unit]) & ~search->pair & ~loop->extras, more = 0;
  do {
    if (mask_size(more) != size - 2) continue;
    Cells cells = {0, 0};
    unsigned digits = search->pair | more;
    FOR_BITS(digit, digits)
      cells |= marks->all.of[digit] & cells_of_unit[unit] & ~loop->with_extras;
    if (count_cells(cells) != size - 1) continue;
    offer_loop(search, loop, with_set(LOOP_3_HIDDEN, unit, digits, cells), FULL_MASK & ~digits,
               cells);
  } while ((more = next_submask(more, free)));
}

static void use_two_cells_with_extras(LoopSearch *search, const Loop *loop) {
  const Marks *marks = search->marks;
  const Home *home = &home_of[lowest_cell(loop->with_extras)];
  unsigned shared = common_units(loop->with_extras);
  for (int size = 2; size <= 4 && mask_size(loop->extras) >= 2; size++) {
    for (int i = 0; i < 3; i++) {
      int unit = home->unit[i],
          blanks = shared >> unit & 1 ? mask_size(open_positions(marks, unit)) : 0;
      if (2 * size <= blanks) try_naked_with_loop(search, loop, unit, size);
      if (2 * size < blanks) try_hidden_with_loop(search, loop, unit, size);
    }
  }
  FOR_BITS(digit, search->pair) {
    FOR_BITS(unit, shared) {
      if (mask_size(marks->places[digit][unit]) != 2) continue;
      offer_loop(search, loop, with_set(LOOP_4, unit, 1U << digit, loop->with_extras),
                 search->pair & ~(1U << digit), loop->with_extras);
    }
  }
}

static void use_loop(LoopSearch *search, const Loop *loop) {
  if (loop->extra_cells == 1) {
    offer_loop(search, loop, (UniqueLoop){.type = LOOP_1}, search->pair, loop->with_extras);
  } else if (mask_size(loop->extras) == 1) {
    offer_loop(search, loop, (UniqueLoop){.type = LOOP_2}, loop->extras,
               common_peers(loop->with_extras));
  }
  if (loop->extra_cells == 2) use_two_cells_with_extras(search, loop);
}

/* Adds a cell, and walks on through its units but the one it came by. A walk that has two odd or
 * two even cells in a unit, or too many extras, can never become a loop, so it ends at once. */
/* NOLINTNEXTLINE(misc-no-recursion): a loop has at most 18 cells */
static void walk_loop(LoopSearch *search, Loop loop, int cell, int came_by) {
  const Home *home = &home_of[cell];
  unsigned extras = search->marks->digits[cell] & ~search->pair,
           *units = &loop.units[loop.length++ % 2];
  if (*units & home->units) return;
  *units |= home->units;
  loop.cells |= cell_alone[cell];
  if (extras) {
    loop.with_extras |= cell_alone[cell];
    loop.extras |= extras;
    if (++loop.extra_cells > 2 && mask_size(loop.extras) > 1) return;
  }
  for (int i = 0; i < 3; i++) {
    if (i == came_by) continue;
    FOR_CELLS(next, search->usable & cells_of_unit[home->unit[i]]) {
      if (!has_cell(loop.cells, next)) {
        walk_loop(search, loop, next, i);
      } else if (next == search->start && loop.length >= 4 && loop.units[0] == loop.units[1]) {
        use_loop(search, &loop);
      }
    }
  }
}

/* Drops the cells that are alone in a unit, until none is. They are in no loop. */
static Cells without_lone_cells(Cells cells) {
  for (Cells before = {0, 0}; any_cell(before ^ cells);) {
    before = cells;
    unsigned once = 0, twice = 0;
    FOR_CELLS(cell, cells) {
      twice |= once & home_of[cell].units;
      once |= home_of[cell].units;
    }
    cells &= ~cells_of_units(once & ~twice);
  }
  return cells;
}

void find_unique_loops(const Look *look, Variety variety, Collector *collector) {
  const Marks *marks = look->marks;
  LoopSearch search = {.marks = marks, .collector = collector};
  /* A loop through an earlier start has been found from there, and its steps come first. */
  Cells earlier[9][9] = {{{0, 0}}};
  FOR_CELLS(start, cells_with_few(marks, 2)) {
    search.pair = marks->digits[start];
    search.start = start;
    int a = mask_first(search.pair), b = mask_second(search.pair);
    search.usable = marks->all.of[a] & marks->all.of[b];
    if (!look->is_thorough) search.usable = without_lone_cells(search.usable & ~earlier[a][b]);
    if (has_cell(search.usable, start)) walk_loop(&search, (Loop){.length = 0}, start, -1);
    earlier[a][b] = ~search.usable | cell_alone[start];
  }
}
