/* Clues about two cells at a time: dots, X and V, signs, and clones. */
#include "clues.h"

#include <stdlib.h>

/* white=, black=, xv= */

static bool take_neighbours(Clue *clue) {
  const int size = clue->grid->size, a = clue->cells[0], b = clue->cells[1];
  bool share_edge = abs(a / size - b / size) + abs(a % size - b % size) == 1;
  if (!share_edge)
    refuse_clue(clue, "has %s and %s, which share no edge", name_cell(clue->grid, a).words,
                name_cell(clue->grid, b).words);
  return share_edge;
}

static void add_dot(Clue *clue, Allows *allows, Purpose purpose) {
  add_pairs_along(clue, table_of(&clue->parser->builder, allows, clue->numbers[0]), 1, 1, purpose);
}

static bool differ_by(int a, int b, int number) { return abs(a - b) == number; }
static bool have_ratio(int a, int b, int number) { return a == number * b || b == number * a; }
static bool add_up_to(int a, int b, int number) { return a + b == number; }

static void compile_white(Clue *clue) {
  if (take_neighbours(clue) && take_number(clue, 1, 1, clue->grid->size - 1))
    add_dot(clue, differ_by, FOR_BOTH);
}

static void tell_white(char *message, const Breach *breach) {
  int other = partner_cell(breach);
  say(message, " and %s differ by %d, but the white dot between them needs %d",
      name_digit_at(breach, other).words,
      abs(digit_at(breach, breach->cell) - digit_at(breach, other)), breach->rule->numbers[0]);
}

static void compile_black(Clue *clue) {
  if (take_neighbours(clue) && take_number(clue, 2, 2, clue->grid->size))
    add_dot(clue, have_ratio, FOR_BOTH);
}

static void tell_black(char *message, const Breach *breach) {
  say(message, " and %s are not in the ratio 1:%d, which the black dot between them needs",
      name_digit_at(breach, partner_cell(breach)).words, breach->rule->numbers[0]);
}

static void compile_xv(Clue *clue) {
  if (clue->numbers[0] != 5 && clue->numbers[0] != 10) {
    refuse_clue(clue, "has the number %d, and takes 5 or 10", clue->numbers[0]);
  } else if (take_neighbours(clue)) {
    add_constraint(&clue->parser->builder, &(Constraint){CONSTRAINT_SUM, FOR_CHECKING, 2,
                                                         clue->cells, .total = clue->numbers[0]});
    add_dot(clue, add_up_to, FOR_SEARCH);
  }
}

static void tell_xv(char *message, const Breach *breach) {
  int other = partner_cell(breach), total = breach->constraint->total;
  if (digit_at(breach, other)) {
    say(message, " and %s add up to %d, but the %c between them needs %d",
        name_digit_at(breach, other).words,
        digit_at(breach, breach->cell) + digit_at(breach, other), total == 5 ? 'V' : 'X', total);
  } else {
    say(message, " leaves nothing for %s, since the %c between them needs a sum of %d",
        name_cell(breach->grid, other).words, total == 5 ? 'V' : 'X', total);
  }
}

/* greater=, less=, equal= */

static bool is_greater(int a, int b, int number) { return a > b; }

/* The greater cell is the first of each pair. */
static void add_signs(Clue *clue, bool is_first_greater) {
  uint16_t pairs[2 * MOST_CELLS];
  for (int i = 1; i < clue->count; i++) {
    pairs[2 * i - 2 + !is_first_greater] = clue->cells[0];
    pairs[2 * i - 2 + is_first_greater] = clue->cells[i];
  }
  Builder *builder = &clue->parser->builder;
  add_pairs(builder, table_of(builder, is_greater, 0), pairs, 2 * (clue->count - 1), FOR_BOTH);
}

static void compile_greater(Clue *clue) { add_signs(clue, true); }
static void compile_less(Clue *clue) { add_signs(clue, false); }

static void tell_sign(char *message, const Breach *breach) {
  say(message, " must be %s than %s", is_first_of_pair(breach) ? "greater" : "less",
      name_digit_at(breach, partner_cell(breach)).words);
}

static void compile_equal(Clue *clue) {
  const PairTable *table = table_of(&clue->parser->builder, are_equal, 0);
  add_pairs_along(clue, table, 1, 1, FOR_BOTH);
  add_pairs_along(clue, table, 2, clue->count, FOR_CHECKING);
}

static void tell_equal(char *message, const Breach *breach) {
  say(message, " must be the same as its clone, %s",
      name_digit_at(breach, partner_cell(breach)).words);
}

/* clang-format off */
INTERNAL const ClueType dot_clues[] = {
    /*                                     numbers  cells           area */
    {{"white",   "white dot", tell_white}, 0, 1,    2, 2,            false, compile_white},
    {{"black",   "black dot", tell_black}, 0, 1,    2, 2,            false, compile_black},
    {{"xv",      "X or V",    tell_xv},    1, 1,    2, 2,            false, compile_xv},
    {{"greater", "maximum",   tell_sign},  0, 0,    2, MOST_CELLS,   false, compile_greater},
    {{"less",    "minimum",   tell_sign},  0, 0,    2, MOST_CELLS,   false, compile_less},
    {{"equal",   "clone",     tell_equal}, 0, 0,    1, LARGEST_SIZE, true,  compile_equal},
    {.compile = NULL},
};
/* clang-format on */
