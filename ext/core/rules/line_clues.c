/* Lines whose digits stand in some order, or keep some distance. */
#include "clues.h"

#include <stdlib.h>

static const PairTable *line_table(Clue *clue, Allows *allows, int number) {
  return table_of(&clue->parser->builder, allows, number);
}

/* Appends what a cell is to its partner, and the line that they are on. */
static void tell_on_line(char *message, const Breach *breach, const char *relation) {
  say(message, " %s %s, on %s", relation, name_digit_at(breach, partner_cell(breach)).words,
      name_rule(breach, "from").words);
}

/* thermo=, slowthermo=. Any two cells can break them, but the search needs only neighbours. */

enum { LONGEST_SLOW_THERMO = 81 }; /* its pairs grow with the square of this */

static bool rises(int a, int b, int least_step) { return b - a >= least_step; }

static void add_rising(Clue *clue, int least_step) {
  const PairTable *table = line_table(clue, rises, least_step);
  add_pairs_along(clue, table, 1, 1, FOR_BOTH);
  add_pairs_along(clue, table, 2, clue->count, FOR_CHECKING);
}

static void compile_thermo(Clue *clue) { add_rising(clue, 1); }
static void compile_slow_thermo(Clue *clue) { add_rising(clue, 0); }

static void tell_thermo(char *message, const Breach *breach) {
  tell_on_line(message, breach, is_first_of_pair(breach) ? "is not below" : "is not above");
}

static void tell_slow_thermo(char *message, const Breach *breach) {
  tell_on_line(message, breach, is_first_of_pair(breach) ? "is above" : "is below");
}

/* palindrome= */

static void compile_palindrome(Clue *clue) {
  uint16_t pairs[MOST_CELLS];
  for (int i = 0; i < clue->count; i++)
    pairs[i] = clue->cells[i % 2 ? clue->count - 1 - i / 2 : i / 2];
  add_pairs(&clue->parser->builder, line_table(clue, are_equal, 0), pairs, clue->count / 2 * 2,
            FOR_BOTH);
}

static void tell_palindrome(char *message, const Breach *breach) {
  tell_on_line(message, breach, "does not match");
}

/* renban=, nabner=, whisper= */

static bool fit_one_run(int a, int b, int length) { return a != b && abs(a - b) < length; }
static bool keep_apart(int a, int b, int gap) { return abs(a - b) >= gap; }

static void compile_renban(Clue *clue) {
  Digits runs[LARGEST_SIZE];
  const int count = clue->grid->size - clue->count + 1;
  for (int i = 0; i < count; i++) runs[i] = (digit_bit(clue->count + 1) - 1) << i;
  Builder *builder = &clue->parser->builder;
  add_pairs_along(clue, line_table(clue, fit_one_run, clue->count), 1, clue->count, FOR_CHECKING);
  const Digits *sets = keep_copy(builder, runs, (size_t)count * sizeof *runs);
  add_constraint(builder, &(Constraint){CONSTRAINT_DIFFER, FOR_SEARCH, clue->count, clue->cells,
                                        .set_count = count, .sets = sets});
}

static bool repeats_partner(const Breach *breach) {
  return breach->cells[breach->cell] == breach->cells[partner_cell(breach)];
}

static void tell_renban(char *message, const Breach *breach) {
  tell_on_line(message, breach, repeats_partner(breach) ? "repeats" : "is too far from");
  if (!repeats_partner(breach)) say(message, ", which has %d cells", breach->rule->cell_count);
}

static void compile_nabner(Clue *clue) {
  add_pairs_along(clue, line_table(clue, keep_apart, 2), 1, clue->count, FOR_BOTH);
}

static void tell_nabner(char *message, const Breach *breach) {
  tell_on_line(message, breach, repeats_partner(breach) ? "repeats" : "is consecutive with");
}

static void compile_whisper(Clue *clue) {
  if (take_number(clue, (clue->grid->size + 1) / 2, 1, clue->grid->size - 1))
    add_pairs_along(clue, line_table(clue, keep_apart, clue->numbers[0]), 1, 1, FOR_BOTH);
}

static void tell_whisper(char *message, const Breach *breach) {
  tell_on_line(message, breach,
               phrase_of("differs by less than %d from", breach->rule->numbers[0]).words);
}

/* entropic=, modular=. The classes then repeat along the line, which is worth telling the search.
 */

static bool differ_in_third(int a, int b, int third) { return (a - 1) / third != (b - 1) / third; }
static bool share_third(int a, int b, int third) { return !differ_in_third(a, b, third); }
static bool differ_in_remainder(int a, int b, int divisor) { return a % divisor != b % divisor; }
static bool share_remainder(int a, int b, int divisor) { return a % divisor == b % divisor; }

static void compile_entropic(Clue *clue) {
  if (clue->grid->size % 3 != 0) {
    refuse_clue(clue, "needs a size that is a multiple of 3");
    return;
  }
  add_pairs_along(clue, line_table(clue, differ_in_third, clue->grid->size / 3), 1, 2, FOR_BOTH);
  add_pairs_along(clue, line_table(clue, share_third, clue->grid->size / 3), 3, 3, FOR_SEARCH);
}

static void tell_entropic(char *message, const Breach *breach) {
  static const char *const relations[] = {"is low, like", "is middle, like", "is high, like"};
  tell_on_line(message, breach,
               relations[(digit_at(breach, breach->cell) - 1) / (breach->grid->size / 3)]);
  say(message, "; any three in a row need a low, a middle and a high digit");
}

static void compile_modular(Clue *clue) {
  if (!take_number(clue, 3, 2, clue->grid->size)) return;
  const int divisor = clue->numbers[0];
  add_pairs_along(clue, line_table(clue, differ_in_remainder, divisor), 1, divisor - 1, FOR_BOTH);
  add_pairs_along(clue, line_table(clue, share_remainder, divisor), divisor, divisor, FOR_SEARCH);
}

static void tell_modular(char *message, const Breach *breach) {
  tell_on_line(message, breach, "leaves the same remainder as");
  say(message, "; any %d in a row must differ when divided by %d", breach->rule->numbers[0],
      breach->rule->numbers[0]);
}

/* between=, lockout=. The automaton reads the two ends first. Its state is then the first end, and
 * after that both: the lower times 32, plus the higher. A lockout line has a number. */

static int state_of_ends(int a, int b) { return a < b ? 32 * a + b : 32 * b + a; }

static bool suits_ends(const Constraint *line, int ends, int digit) {
  int low = ends / 32, high = ends % 32;
  return line->number_count ? digit < low || digit > high : digit > low && digit < high;
}

static int ends_step(const Constraint *line, int state, int place, int digit) {
  if (place == 0) return digit;
  if (place > 1) return suits_ends(line, state, digit) ? state : REJECTED;
  return line->number_count && abs(state - digit) < line->numbers[0] ? REJECTED
                                                                     : state_of_ends(state, digit);
}

/* The first filled inner cell that does not suit the ends, or 0. */
static int place_that_misfits(const Constraint *line, const uint8_t *digits) {
  for (int place = 2; place < line->count && digits[0] && digits[1]; place++) {
    if (digits[place] && !suits_ends(line, state_of_ends(digits[0], digits[1]), digits[place]))
      return place;
  }
  return 0;
}

static bool breaks_ends(const Constraint *line, const uint8_t *digits, int place) {
  if (place < 2) return place_that_misfits(line, digits) > 0;
  return digits[0] && digits[1] &&
         !suits_ends(line, state_of_ends(digits[0], digits[1]), digits[place]);
}

/* A long line takes several automata. */
static void compile_between(Clue *clue) {
  static const Automaton ends = {ends_step, breaks_ends, NULL};
  for (int next = 1; next < clue->count - 1;) {
    uint16_t cells[LARGEST_SIZE] = {clue->cells[0], clue->cells[clue->count - 1]};
    int count = 2;
    while (count < LARGEST_SIZE && next < clue->count - 1) cells[count++] = clue->cells[next++];
    add_automaton(clue, &ends, 32 * (clue->grid->size + 1),
                  keep_copy(&clue->parser->builder, cells, sizeof cells), count);
  }
}

static void compile_lockout(Clue *clue) {
  if (!take_number(clue, clue->grid->size / 2, 1, clue->grid->size - 1)) return;
  add_pairs_along(clue, line_table(clue, keep_apart, clue->numbers[0]), clue->count - 1,
                  clue->count - 1, FOR_BOTH);
  compile_between(clue);
}

static void tell_ends(char *message, const Breach *breach) {
  const Constraint *line = breach->constraint;
  if (line->kind == CONSTRAINT_PAIRS) {
    say(message, " differs by less than %d from %s, the other end of its lockout line",
        breach->rule->numbers[0], name_digit_at(breach, partner_cell(breach)).words);
    return;
  }
  const char *side = line->number_count ? "outside the range of" : "between";
  if (breach->place >= 2) {
    say(message, " is not %s %s and %s, the ends of its %s", side,
        name_digit_at(breach, line->cells[0]).words, name_digit_at(breach, line->cells[1]).words,
        breach->rule->type->noun);
    return;
  }
  uint8_t digits[LARGEST_SIZE];
  digits_of_line(breach, digits);
  say(message, " and %s are the ends of a %s, but %s is not %s them",
      name_digit_at(breach, line->cells[!breach->place]).words, breach->rule->type->noun,
      name_digit_at(breach, line->cells[place_that_misfits(line, digits)]).words, side);
}

/* clang-format off */
INTERNAL const ClueType line_clues[] = {
    /*                                                     numbers  cells                   area */
    {{"thermo",     "thermometer",      tell_thermo},      0, 0,    1, ONE_FOR_EACH_DIGIT,  false, compile_thermo},
    {{"slowthermo", "slow thermometer", tell_slow_thermo}, 0, 0,    1, LONGEST_SLOW_THERMO, false, compile_slow_thermo},
    {{"palindrome", "palindrome",       tell_palindrome},  0, 0,    1, MOST_CELLS,          false, compile_palindrome},
    {{"renban",     "renban line",      tell_renban},      0, 0,    1, ONE_FOR_EACH_DIGIT,  true,  compile_renban},
    {{"nabner",     "nabner line",      tell_nabner},      0, 0,    1, ONE_FOR_EACH_DIGIT,  true,  compile_nabner},
    {{"whisper",    "whisper line",     tell_whisper},     0, 1,    1, MOST_CELLS,          false, compile_whisper},
    {{"entropic",   "entropic line",    tell_entropic},    0, 0,    1, MOST_CELLS,          false, compile_entropic},
    {{"modular",    "modular line",     tell_modular},     0, 1,    1, MOST_CELLS,          false, compile_modular},
    {{"between",    "between line",     tell_ends},        0, 0,    2, MOST_CELLS,          false, compile_between},
    {{"lockout",    "lockout line",     tell_ends},        0, 1,    2, MOST_CELLS,          false, compile_lockout},
    {.compile = NULL},
};
/* clang-format on */
