/* Clues that say which digits some cells hold. */
#include "clues.h"

/* odd=, even=, only=. Each cell is a pair with itself. */

static void keep_to_digits(Clue *clue, Digits digits) {
  Builder *builder = &clue->parser->builder;
  PairTable table = {{0}};
  for (int digit = 1; digit <= clue->grid->size; digit++)
    table.bans[digit] = digit_bit(digit) & ~digits;
  add_pairs_along(clue, keep_copy(builder, &table, sizeof table), 0, 0, FOR_BOTH);
}

#define ODD_DIGITS 0x1555555U

static void compile_odd(Clue *clue) { keep_to_digits(clue, ODD_DIGITS); }
static void compile_even(Clue *clue) { keep_to_digits(clue, ~ODD_DIGITS); }

static void tell_parity(char *message, const Breach *breach) {
  say(message, " is in a cell that must be %s", breach->rule->type->name);
}

static void compile_only(Clue *clue) {
  Digits digits = 0;
  if (!take_number(clue, 0, 1, clue->grid->size)) return;
  for (int i = 0; i < clue->number_count; i++) digits |= digit_bit(clue->numbers[i]);
  keep_to_digits(clue, digits);
}

static void tell_only(char *message, const Breach *breach) {
  const Rule *rule = breach->rule;
  say(message, " is in a cell that must be");
  for (int i = 0; i < rule->number_count; i++)
    say(message, "%s %c",
        i == 0                       ? ""
        : i < rule->number_count - 1 ? ","
                                     : " or",
        breach->grid->symbols[rule->numbers[i]]);
}

/* quad=. A state has a bit for each of the numbers that has been met. */

enum { MOST_NUMBERS_OF_QUAD = 9 };

static int meet_number(const int *numbers, int count, int met, int digit) {
  for (int i = 0; i < count; i++) {
    if (numbers[i] == digit && !(met >> i & 1)) return met | 1 << i;
  }
  return met;
}

static int quad_step(const Constraint *quad, int state, int place, int digit) {
  int met = meet_number(quad->numbers, quad->number_count, state, digit);
  return quad->number_count - __builtin_popcount((unsigned)met) < quad->count - place ? met
                                                                                      : REJECTED;
}

static bool breaks_quad(const Constraint *quad, const uint8_t *digits, int place) {
  int met = 0, blanks = 0;
  for (int i = 0; i < quad->count; i++) {
    met = meet_number(quad->numbers, quad->number_count, met, digits[i]);
    blanks += digits[i] == 0;
  }
  return quad->number_count - __builtin_popcount((unsigned)met) > blanks;
}

static void compile_quad(Clue *clue) {
  static const Automaton quad = {quad_step, breaks_quad, NULL};
  if (clue->number_count > clue->count) {
    refuse_clue(clue, "has %d numbers, and only %s", clue->number_count,
                name_count(clue->count, "cell").words);
  } else if (take_number(clue, 0, 1, clue->grid->size)) {
    add_automaton(clue, &quad, 1 << clue->number_count, clue->cells, clue->count);
  }
}

static void tell_quad(char *message, const Breach *breach) {
  const Rule *rule = breach->rule;
  int met = 0, blanks = 0;
  for (int i = 0; i < rule->cell_count; i++) {
    met = meet_number(rule->numbers, rule->number_count, met, digit_at(breach, rule->cells[i]));
    blanks += digit_at(breach, rule->cells[i]) == 0;
  }
  say(message, " is in %s, which lacks", name_rule(breach, "at").words);
  const unsigned lacking = ((1U << rule->number_count) - 1) & ~(unsigned)met;
  FOR_BITS(i, lacking) {
    const char *joint = i == __builtin_ctz(lacking) ? "" : lacking >> i == 1 ? " and" : ",";
    say(message, "%s %c", joint, breach->grid->symbols[rule->numbers[i]]);
  }
  say_blanks_left(message, blanks);
}

/* clang-format off */
INTERNAL const ClueType cell_clues[] = {
    /*                                   numbers                  cells            area */
    {{"odd",  "odd cell",  tell_parity}, 0, 0,                    1, MOST_CELLS,   true, compile_odd},
    {{"even", "even cell", tell_parity}, 0, 0,                    1, MOST_CELLS,   true, compile_even},
    {{"only", "cell",      tell_only},   1, LARGEST_SIZE,         1, MOST_CELLS,   true, compile_only},
    {{"quad", "quad",      tell_quad},   1, MOST_NUMBERS_OF_QUAD, 1, LARGEST_SIZE, true, compile_quad},
    {.compile = NULL},
};
/* clang-format on */
