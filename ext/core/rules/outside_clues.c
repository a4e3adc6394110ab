/* Clues about a whole unit, which most often stand outside the grid. */
#include "clues.h"

/* These count on each digit being there once. */
static bool take_whole_unit(Clue *clue) {
  const Grid *grid = clue->grid;
  const Homes *first = &grid->homes[clue->cells[0]];
  for (int i = 0; i < first->count && clue->count == grid->size; i++) {
    int inside = 0;
    for (int place = 0; place < clue->count; place++) {
      const Homes *homes = &grid->homes[clue->cells[place]];
      inside += memchr(homes->unit, first->unit[i], homes->count) != NULL;
    }
    if (inside == grid->size) return true;
  }
  refuse_clue(clue, "needs the %d cells of a row, a column or another unit", grid->size);
  return false;
}

/* A bound on what some digits of a unit add up to. */
static int totals_of(int size) { return size * (size + 1) / 2 + 1; }

/* For the digits of a grid that has lineups. */
static int sum_of_digits(Digits digits) {
  /* Of each set of the digits 1 to 3, 4 to 6, and 7 to 9. */
  static const uint8_t sums[3][8] = {
      {0, 1, 2, 3, 3, 4, 5, 6}, {0, 4, 5, 9, 6, 10, 11, 15}, {0, 7, 8, 15, 9, 16, 17, 24}};
  return sums[0][digits & 7] + sums[1][digits >> 3 & 7] + sums[2][digits >> 6];
}

/* Some digits in a run of places, and the other digits in the other places. */
static Lineup line_up(int first, Digits digits) {
  const int end = first + __builtin_popcount(digits);
  Lineup lineup;
  for (int place = 0; place < LARGEST_WITH_LINEUPS; place++)
    lineup.at[place] = place >= first && place < end ? digits : ~digits;
  return lineup;
}

/* The places that a clue adds up, from `first` to before `end`, and what they hold. */
typedef struct {
  int first, end, total, blanks;
} Summed;

static Summed add_up_places(const uint8_t *digits, int first, int end) {
  Summed summed = {first, end, 0, 0};
  for (int place = first; place < end; place++) {
    summed.total += digits[place];
    summed.blanks += digits[place] == 0;
  }
  return summed;
}

/* As a cage's sum is broken. */
static bool misses_number(const Constraint *line, Summed summed) {
  return summed.blanks ? summed.total >= line->numbers[0] : summed.total != line->numbers[0];
}

static void say_summed(char *message, const Breach *breach, Summed summed) {
  say(message, "%d", summed.total);
  say_blanks_left(message, summed.blanks);
  say(message, "; the clue is %d", breach->rule->numbers[0]);
}

/* "r1c1 to r1c9" */
static Phrase name_whole_line(const Breach *breach) {
  const Rule *rule = breach->rule;
  return phrase_of("%s to %s", name_cell(breach->grid, rule->cells[0]).words,
                   name_cell(breach->grid, rule->cells[rule->cell_count - 1]).words);
}

/* sandwich=. Between the crusts, a state is 2, plus twice the total so far, plus 1 if the 1 came
 * first. */

enum { BEFORE_SANDWICH, AFTER_SANDWICH, IN_SANDWICH };

static int sandwich_state(const Constraint *line, int state, int digit) {
  bool is_crust = digit == 1 || digit == line->size;
  if (state == BEFORE_SANDWICH) return is_crust ? IN_SANDWICH + (digit == 1) : state;
  if (state == AFTER_SANDWICH) return is_crust ? REJECTED : state;
  int total = (state - IN_SANDWICH) / 2;
  bool has_one = state % 2;
  if (is_crust)
    return has_one != (digit == 1) && total == line->numbers[0] ? AFTER_SANDWICH : REJECTED;
  return total + digit > line->numbers[0] ? REJECTED : state + 2 * digit;
}

static int sandwich_step(const Constraint *line, int state, int place, int digit) {
  state = sandwich_state(line, state, digit);
  return place < line->count - 1 || state == AFTER_SANDWICH ? state : REJECTED;
}

/* The digits outside the crusts add up to the rest, which tells the search more. Here a state is
 * three times their total, plus the number of crusts so far. */
static int outside_step(const Constraint *line, int state, int place, int digit) {
  const int rest = line->size * (line->size - 1) / 2 - 1 - line->numbers[0];
  int crusts = state % 3, total = state / 3;
  if (digit == 1 || digit == line->size) {
    crusts++;
  } else if (crusts != 1) {
    total += digit;
  }
  if (crusts > 2 || total > rest) return REJECTED;
  bool may_end = crusts == 2 && total == rest;
  return place < line->count - 1 || may_end ? 3 * total + crusts : REJECTED;
}

static int list_sandwiches(const Constraint *line, Lineup lineups[MOST_LINEUPS]) {
  const Digits crusts = digit_bit(1) | digit_bit(line->size);
  int count = 0;
  for (Digits filling = 0; filling < digit_bit(line->size); filling += digit_bit(2)) {
    if (sum_of_digits(filling) != line->numbers[0]) continue;
    for (int first = 0, last = __builtin_popcount(filling) + 1; last < line->size;
         first++, last++) {
      Lineup lineup = line_up(first, filling | crusts);
      for (int place = first; place <= last; place++)
        lineup.at[place] = place == first || place == last ? crusts : filling;
      lineups[count++] = lineup;
    }
  }
  return count;
}

/* Returns false unless both crusts are filled in. */
static bool find_filling(const Constraint *line, const uint8_t *digits, Summed *filling) {
  const uint8_t *one = memchr(digits, 1, (size_t)line->count),
                *last = memchr(digits, line->size, (size_t)line->count);
  if (!one || !last) return false;
  *filling = add_up_places(digits, (int)((one < last ? one : last) - digits) + 1,
                           (int)((one < last ? last : one) - digits));
  return true;
}

static bool breaks_sandwich(const Constraint *line, const uint8_t *digits, int place) {
  Summed filling;
  return find_filling(line, digits, &filling) && place >= filling.first - 1 &&
         place <= filling.end && misses_number(line, filling);
}

static void compile_sandwich(Clue *clue) {
  static const Automaton sandwich = {sandwich_step, breaks_sandwich, list_sandwiches};
  static const Automaton outside = {outside_step, NULL, NULL};
  const int size = clue->grid->size;
  if (!take_whole_unit(clue) || !take_number(clue, 0, 0, size * (size - 1) / 2 - 1)) return;
  Constraint inside =
      automaton_of(clue, &sandwich, IN_SANDWICH + 2 * totals_of(size), clue->cells, size);
  inside.key_digits = digit_bit(1) | digit_bit(size);
  add_constraint(&clue->parser->builder, &inside);
  if (size > LARGEST_WITH_LINEUPS)
    add_automaton(clue, &outside, 3 * totals_of(size), clue->cells, size);
}

static void tell_sandwich(char *message, const Breach *breach) {
  const uint16_t *cells = breach->rule->cells;
  uint8_t digits[LARGEST_SIZE];
  Summed filling = {1, 1, 0, 0};
  digits_of_line(breach, digits);
  find_filling(breach->constraint, digits, &filling);
  say(message, " is in a sandwich, where the digits between %s and %s add up to ",
      name_digit_at(breach, cells[filling.first - 1]).words,
      name_digit_at(breach, cells[filling.end]).words);
  say_summed(message, breach, filling);
}

/* xsum=. A state is X times the number of totals, plus the total so far; or 0 once the sum is made.
 */

static int xsum_step(const Constraint *line, int state, int place, int digit) {
  if (place > 0 && state == 0) return 0;
  int totals = totals_of(line->size), x = place == 0 ? digit : state / totals,
      total = state % totals + digit;
  if (total > line->numbers[0]) return REJECTED;
  if (place + 1 < x) return x * totals + total;
  return total == line->numbers[0] ? 0 : REJECTED;
}

static int list_xsums(const Constraint *line, Lineup lineups[MOST_LINEUPS]) {
  int count = 0;
  for (Digits summed = 1; summed < digit_bit(line->size + 1); summed++) {
    if (sum_of_digits(summed) != line->numbers[0]) continue;
    const Digits x = digit_bit(__builtin_popcount(summed));
    if (!(summed & x)) continue;
    lineups[count] = line_up(0, summed);
    lineups[count++].at[0] = x;
  }
  return count;
}

static bool breaks_xsum(const Constraint *line, const uint8_t *digits, int place) {
  return place < digits[0] && misses_number(line, add_up_places(digits, 0, digits[0]));
}

static void compile_xsum(Clue *clue) {
  static const Automaton xsum = {xsum_step, breaks_xsum, list_xsums};
  const int size = clue->grid->size;
  if (take_whole_unit(clue) && take_number(clue, 0, 1, size * (size + 1) / 2))
    add_automaton(clue, &xsum, (size + 1) * totals_of(size), clue->cells, size);
}

static void tell_xsum(char *message, const Breach *breach) {
  uint8_t digits[LARGEST_SIZE];
  digits_of_line(breach, digits);
  say(message, " is in the X-sum from %s, where the sum of the first %s is ",
      name_whole_line(breach).words, name_count(digits[0], "cell").words);
  say_summed(message, breach, add_up_places(digits, 0, digits[0]));
}

/* skyscraper=. A state is the highest so far times 32, plus how many have been seen. */

static int skyscraper_step(const Constraint *line, int state, int place, int digit) {
  int highest = state / 32, seen = state % 32 + (digit > highest);
  /* A hidden one needs a lower digit that the earlier cells have left. */
  if (digit == highest || (digit < highest && place >= highest)) return REJECTED;
  if (digit > highest) highest = digit;
  bool can_end = highest == line->size ? seen == line->numbers[0] : seen < line->numbers[0];
  return can_end ? 32 * highest + seen : REJECTED;
}

/* Looks along the filled cells, up to the highest digit. Returns how many of them it passes. */
static int look_along(const Constraint *line, const uint8_t *digits, int *seen, int *highest) {
  int place = 0;
  for (*seen = *highest = 0; place < line->count && digits[place] && *highest < line->size;
       place++) {
    *seen += digits[place] > *highest;
    if (digits[place] > *highest) *highest = digits[place];
  }
  return place;
}

static bool breaks_skyscraper(const Constraint *line, const uint8_t *digits, int place) {
  int seen, highest, passed = look_along(line, digits, &seen, &highest);
  return place < passed &&
         (highest == line->size ? seen != line->numbers[0] : seen >= line->numbers[0]);
}

static void compile_skyscraper(Clue *clue) {
  static const Automaton skyscraper = {skyscraper_step, breaks_skyscraper, NULL};
  if (take_whole_unit(clue) && take_number(clue, 0, 1, clue->grid->size))
    add_automaton(clue, &skyscraper, 32 * (clue->grid->size + 1), clue->cells, clue->count);
}

static void tell_skyscraper(char *message, const Breach *breach) {
  uint8_t digits[LARGEST_SIZE];
  int seen, highest;
  digits_of_line(breach, digits);
  look_along(breach->constraint, digits, &seen, &highest);
  bool has_more = highest < breach->grid->size; /* the highest digit is still to come */
  say(message, " is in the line from %s, which shows %s%s; the clue is %d",
      name_whole_line(breach).words, has_more ? "at least " : "",
      name_count(seen + has_more, "skyscraper").words, breach->rule->numbers[0]);
}

/* index=. The indexing cell is the first of each pair. It names a place exactly if that has the
 * digit. */

static void compile_index(Clue *clue) {
  Builder *builder = &clue->parser->builder;
  if (!take_whole_unit(clue) || !take_number(clue, 0, 1, clue->grid->size)) return;
  const Digits indexed = digit_bit(clue->numbers[0]);
  for (int place = 1; place <= clue->count; place++) {
    PairTable table = {{0}};
    for (int digit = 1; digit <= clue->grid->size; digit++)
      table.bans[digit] = digit == place ? all_digits(clue->grid) & ~indexed : indexed;
    const uint16_t pair[] = {clue->cells[clue->numbers[0] - 1], clue->cells[place - 1]};
    add_pairs(builder, keep_copy(builder, &table, sizeof table), pair, 2, FOR_BOTH);
  }
}

static void tell_index(char *message, const Breach *breach) {
  const Rule *rule = breach->rule;
  const int pointer = breach->constraint->cells[0], other = breach->constraint->cells[1];
  const int target = rule->cells[digit_at(breach, pointer) - 1];
  if (!is_first_of_pair(breach))
    say(message, " does not fit %s, which", name_digit_at(breach, pointer).words);
  say(message, " is an index, and puts the %c at %s", breach->grid->symbols[rule->numbers[0]],
      name_cell(breach->grid, target).words);
  if (is_first_of_pair(breach))
    say(message, ", but %s holds %c", name_cell(breach->grid, other).words, breach->cells[other]);
}

/* clang-format off */
INTERNAL const ClueType outside_clues[] = {
    /*                                               numbers  cells                  area */
    {{"sandwich",   "sandwich",   tell_sandwich},   1, 1,    1, ONE_FOR_EACH_DIGIT, true, compile_sandwich},
    {{"xsum",       "X-sum",      tell_xsum},       1, 1,    1, ONE_FOR_EACH_DIGIT, true, compile_xsum},
    {{"skyscraper", "skyscraper", tell_skyscraper}, 1, 1,    1, ONE_FOR_EACH_DIGIT, true, compile_skyscraper},
    {{"index",      "index",      tell_index},      1, 1,    1, ONE_FOR_EACH_DIGIT, true, compile_index},
    {.compile = NULL},
};
/* clang-format on */
