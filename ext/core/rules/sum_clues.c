/* Clues whose digits add up: cages, little killers, arrows, and lines of equal sums. */
#include "clues.h"

/* cage=, sum= */

static int least_sum(int cells) { return cells * (cells + 1) / 2; }
static int most_sum(const Grid *grid, int cells) {
  return cells * (grid->size + 1) - least_sum(cells);
}

bool can_make_sum(const Grid *grid, int cells, int sum) {
  return sum >= least_sum(cells) && sum <= most_sum(grid, cells);
}

void say_sums_of_cage(char *message, const Grid *grid, int cells, int sum) {
  say(message, "cannot add up to %d; with %s, its sum is from %d to %d", sum,
      name_count(cells, "cell").words, least_sum(cells), most_sum(grid, cells));
}

static void add_plain_sum(Clue *clue) {
  add_constraint(&clue->parser->builder, &(Constraint){CONSTRAINT_SUM, FOR_BOTH, clue->count,
                                                       clue->cells, .total = clue->numbers[0]});
}

static void compile_cage(Clue *clue) {
  char cause[MESSAGE_SIZE] = "";
  add_constraint(&clue->parser->builder, &(Constraint){CONSTRAINT_DIFFER, FOR_BOTH, clue->count,
                                                       clue->cells, .set_count = 0});
  if (clue->number_count == 0) return;
  add_plain_sum(clue);
  if (can_make_sum(clue->grid, clue->count, clue->numbers[0])) return;
  say_sums_of_cage(cause, clue->grid, clue->count, clue->numbers[0]);
  refuse_clue(clue, "%s", cause);
}

void tell_cage(char *message, const Breach *breach) {
  const Constraint *constraint = breach->constraint;
  if (constraint->kind == CONSTRAINT_DIFFER) {
    say(message, " repeats in %s", name_rule(breach, "at").words);
    say_equal_cells(message, breach, constraint->cells, constraint->count);
  } else {
    say(message, " is in %s, which adds up to ", name_rule(breach, "at").words);
    say_side_of_sum(message, breach, 1);
    say(message, "; its sum is %d", constraint->total);
  }
}

static void compile_sum(Clue *clue) {
  if (take_number(clue, 0, clue->count, clue->count * clue->grid->size)) add_plain_sum(clue);
}

static void tell_sum(char *message, const Breach *breach) {
  say(message, " is among %s, which add up to ", name_rule(breach, "from").words);
  say_side_of_sum(message, breach, 1);
  say(message, "; their sum is %d", breach->constraint->total);
}

/* arrow=, doublearrow= */

static void compile_arrow(Clue *clue) {
  enum { LONGEST_PILL = 5 }; /* no arrow adds up to more digits */
  Builder *builder = &clue->parser->builder;
  if (!take_number(clue, 1, 1, clue->count <= LONGEST_PILL ? clue->count - 1 : LONGEST_PILL))
    return;
  int16_t *weights = pool_take(&builder->pool, (size_t)clue->count * sizeof *weights);
  for (int i = clue->count - 1, power = 1; weights && i >= 0; i--) {
    weights[i] = (int16_t)(i < clue->numbers[0] ? -power : 1);
    if (i < clue->numbers[0]) power *= 10;
  }
  add_constraint(builder, &(Constraint){CONSTRAINT_SUM, FOR_BOTH, clue->count, clue->cells,
                                        .total = 0, .weights = weights});
}

static void tell_arrow(char *message, const Breach *breach) {
  say(message, " is on %s, whose line adds up to ", name_rule(breach, "from").words);
  say_side_of_sum(message, breach, 1);
  say(message, "; its %s holds ", breach->rule->numbers[0] == 1 ? "circle" : "pill");
  say_side_of_sum(message, breach, -1);
}

static void compile_double_arrow(Clue *clue) {
  const uint16_t ends[] = {clue->cells[0], clue->cells[clue->count - 1]};
  add_equal_sums(clue, ends, 2, clue->cells + 1, clue->count - 2);
}

static void tell_double_arrow(char *message, const Breach *breach) {
  say(message, " is on %s, whose ends add up to ", name_rule(breach, "from").words);
  say_side_of_sum(message, breach, 1);
  say(message, ", and the rest to ");
  say_side_of_sum(message, breach, -1);
}

/* regionsum=, zipper= */

/* Each part of a line is set against so many after it. That is all of them on any usual line, and
 * keeps a line of hundreds from costing their square. */
enum { PARTS_COMPARED = 8 };

/* Part i has the cells from starts[i] to starts[i + 1]. */
static void add_equal_parts(Clue *clue, const uint16_t *cells, const int *starts, int parts) {
  for (int a = 0; a < parts; a++) {
    for (int b = a + 1; b < parts && b <= a + PARTS_COMPARED; b++)
      add_equal_sums(clue, cells + starts[a], starts[a + 1] - starts[a], cells + starts[b],
                     starts[b + 1] - starts[b]);
  }
}

/* On a closed loop, the last stretch goes on into the first. */
static void compile_region_sum(Clue *clue) {
  const Grid *grid = clue->grid;
  if (!has_boxes(grid)) {
    refuse_clue(clue, "needs a grid with boxes or regions");
    return;
  }
  bool is_loop = clue->count > 1 && clue->cells[0] == clue->cells[clue->count - 1];
  int count = clue->count - is_loop, first = 0, parts = 0, starts[MOST_CELLS + 1];
  uint16_t cells[MOST_CELLS];
  while (is_loop && first < count &&
         box_holding(grid, clue->cells[first]) == box_holding(grid, clue->cells[0]))
    first++;
  for (int i = 0; i < count; i++) {
    cells[i] = clue->cells[(first + i) % count];
    if (i == 0 || box_holding(grid, cells[i]) != box_holding(grid, cells[i - 1]))
      starts[parts++] = i;
  }
  starts[parts] = count;
  add_equal_parts(clue, cells, starts, parts);
}

static void compile_zipper(Clue *clue) {
  int count = 0, parts = 0, starts[MOST_CELLS + 1];
  uint16_t cells[MOST_CELLS];
  for (int left = (clue->count - 1) / 2; left >= 0; left--) {
    starts[parts++] = count;
    cells[count++] = clue->cells[left];
    if (2 * left + 1 < clue->count) cells[count++] = clue->cells[clue->count - 1 - left];
  }
  starts[parts] = count;
  add_equal_parts(clue, cells, starts, parts);
}

/* "r1c1", "r1c1 and r1c5", or "r1c1 to r1c3". */
static Phrase name_part(const Breach *breach, int sign) {
  const Constraint *sum = breach->constraint;
  int first = 0, last = sum->count - 1;
  while (sum->weights[first] != sign) first++;
  while (sum->weights[last] != sign) last--;
  Phrase start = name_cell(breach->grid, sum->cells[first]);
  if (first == last) return start;
  return phrase_of("%s %s %s", start.words, last == first + 1 ? "and" : "to",
                   name_cell(breach->grid, sum->cells[last]).words);
}

static void tell_equal_parts(char *message, const Breach *breach) {
  int own = breach->constraint->weights[breach->place];
  say(message, " is on %s, where the sum of %s is ", name_rule(breach, "from").words,
      name_part(breach, own).words);
  say_side_of_sum(message, breach, own);
  say(message, ", but that of %s is ", name_part(breach, -own).words);
  say_side_of_sum(message, breach, -own);
}

/* clang-format off */
INTERNAL const ClueType sum_clues[] = {
    /*                                                           numbers  cells                  area */
    {{"cage",        "cage",            tell_cage},         0, 1,    1, ONE_FOR_EACH_DIGIT, true,  compile_cage},
    {{"sum",         "cells",           tell_sum},          1, 1,    1, MOST_CELLS,         false, compile_sum},
    {{"arrow",       "arrow",           tell_arrow},        0, 1,    2, MOST_CELLS,         false, compile_arrow},
    {{"doublearrow", "double arrow",    tell_double_arrow}, 0, 0,    3, MOST_CELLS,         false, compile_double_arrow},
    {{"regionsum",   "region sum line", tell_equal_parts},  0, 0,    1, MOST_CELLS,         false, compile_region_sum},
    {{"zipper",      "zipper",          tell_equal_parts},  0, 0,    1, MOST_CELLS,         false, compile_zipper},
    {.compile = NULL},
};
/* clang-format on */
