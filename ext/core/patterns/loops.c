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
  uint64_t best;
  Deduction *deduction;
} LoopSearch;

typedef struct {
  Cells cells, with_extras;
  unsigned extras;
  int length, extra_cells;
  unsigned units[2]; /* those that hold an even, and an odd cell of the walk */
} Loop;

/* Starts a deduction if it removes something and is the best so far; else returns NULL. */
static Deduction *offer_loop(LoopSearch *search, const Loop *loop, Wording wording, int bonus,
                             unsigned digits, Cells losers) {
  static const char *const names[] = {"unique loop 1", "unique loop 2", "unique loop 3 naked",
                                      "unique loop 3 hidden", "unique loop 4"};
  static const int types[] = {1, 2, 3, 3, 4};
  Candidates removes = {{{0, 0}}};
  add_marks(&removes, search->marks, digits, losers);
  int tenths = (loop->length <= 8 ? 43 + loop->length / 2 : 50) + bonus,
      type = types[wording - SAY_LOOP_1];
  /* The original adds these up in floating point, where they come out a little too low. */
  bool wins_rating = loop->length == 6 && type == 3 && (tenths == 47 || tenths == 49);
  uint64_t rank = rank_with((uint64_t)tenths, wins_rating ? 0 : type, 5);
  if (rank >= search->best || !any_candidate(&removes)) return NULL;
  search->best = rank;
  Deduction *deduction = search->deduction;
  begin_deduction(deduction, names[wording - SAY_LOOP_1], tenths, wording);
  deduction->removes = removes;
  add_marks(&deduction->pattern, search->marks, FULL_MASK, loop->cells);
  deduction->digits[0] = search->pair;
  deduction->digits[1] = loop->extras;
  deduction->cells[0] = loop->cells;
  deduction->cells[1] = loop->with_extras;
  return deduction;
}

static void name_set(const Marks *marks, Deduction *deduction, int unit, unsigned digits,
                     Cells cells) {
  if (!deduction) return;
  add_marks(&deduction->pattern, marks, digits, cells);
  deduction->units[0] = 1U << unit;
  deduction->digits[2] = digits;
  deduction->cells[2] = cells;
}

static unsigned positions_of(Cells cells, int unit) {
  unsigned positions = 0;
  for (int i = 0; i < 9; i++) positions |= (unsigned)has_cell(cells, unit_cell(unit, i)) << i;
  return positions;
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
    name_set(marks, offer_loop(search, loop, SAY_LOOP_3_NAKED, size - 1, digits, rest), unit,
             digits, cells);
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
    name_set(marks,
             offer_loop(search, loop, SAY_LOOP_3_HIDDEN, size - 2, FULL_MASK & ~digits, cells),
             unit, digits, cells);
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
      Deduction *deduction =
          offer_loop(search, loop, SAY_LOOP_4, 0, search->pair & ~(1U << digit), loop->with_extras);
      name_set(marks, deduction, unit, 1U << digit, loop->with_extras);
    }
  }
}

static void use_loop(LoopSearch *search, const Loop *loop) {
  if (loop->extra_cells == 1) {
    offer_loop(search, loop, SAY_LOOP_1, 0, search->pair, loop->with_extras);
  } else if (mask_size(loop->extras) == 1) {
    offer_loop(search, loop, SAY_LOOP_2, 0, loop->extras, common_peers(loop->with_extras));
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

bool find_unique_loop(const Marks *marks, bool is_thorough, Deduction *deduction) {
  LoopSearch search = {.marks = marks, .best = NO_RANK, .deduction = deduction};
  /* A loop through an earlier start has been found from there, and its steps come first. */
  Cells earlier[9][9] = {{{0, 0}}};
  FOR_CELLS(start, cells_with_few(marks, 2)) {
    search.pair = marks->digits[start];
    search.start = start;
    int a = mask_first(search.pair), b = mask_first(search.pair & (search.pair - 1));
    search.usable = marks->all.of[a] & marks->all.of[b];
    if (!is_thorough) search.usable = without_lone_cells(search.usable & ~earlier[a][b]);
    if (has_cell(search.usable, start)) walk_loop(&search, (Loop){.length = 0}, start, -1);
    earlier[a][b] = ~search.usable | cell_alone[start];
  }
  return search.best != NO_RANK;
}
