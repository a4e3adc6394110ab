/* What the families of clues share: ways to add constraints, and parts of messages. */
#include "clues.h"

#include <stdarg.h>
#include <stdio.h>

void refuse_clue(Clue *clue, const char *format, ...) {
  const Rule *rule = &clue->grid->rules[clue->grid->rule_count - 1];
  char cause[MESSAGE_SIZE];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(cause, sizeof cause, format, arguments);
  va_end(arguments);
  say(blame_data(clue->parser), "clue %d, %s=, %s", rule->number, rule->type->name, cause);
}

bool take_number(Clue *clue, int usual, int least, int most) {
  clue->usual_number = usual;
  if (clue->number_count == 0) clue->numbers[clue->number_count++] = usual;
  for (int i = 0; i < clue->number_count; i++) {
    if (clue->numbers[i] >= least && clue->numbers[i] <= most) continue;
    refuse_clue(clue, "has the number %d, and takes one from %d to %d", clue->numbers[i], least,
                most);
    return false;
  }
  return true;
}

/* Constraints */

bool are_equal(int a, int b, int number) { return a == b; }
bool are_different(int a, int b, int number) { return a != b; }

const PairTable *table_of(Builder *builder, Allows *allows, int number) {
  PairTable table = {{0}};
  for (int a = 1; a <= builder->grid->size; a++) {
    for (int b = 1; b <= builder->grid->size; b++)
      table.bans[a] |= allows(a, b, number) ? 0 : digit_bit(b);
  }
  return keep_copy(builder, &table, sizeof table);
}

void add_pairs(Builder *builder, const PairTable *table, const uint16_t *cells, int count,
               Purpose purpose) {
  const uint16_t *kept = keep_copy(builder, cells, (size_t)count * sizeof *cells);
  add_constraint(builder, &(Constraint){CONSTRAINT_PAIRS, purpose, count, kept, .table = table});
}

/* The nearer pairs come first, so that a message names the nearest cell that is wrong. */
void add_pairs_along(Clue *clue, const PairTable *table, int nearest, int furthest,
                     Purpose purpose) {
  Builder *builder = &clue->parser->builder;
  int count = 0;
  for (int apart = nearest; apart <= furthest && apart < clue->count; apart++)
    count += 2 * (clue->count - apart);
  uint16_t *pairs = pool_take(&builder->pool, (size_t)count * sizeof *pairs), *next = pairs;
  for (int apart = nearest; pairs && apart <= furthest && apart < clue->count; apart++) {
    for (int i = 0; i + apart < clue->count; i++) {
      *next++ = clue->cells[i];
      *next++ = clue->cells[i + apart];
    }
  }
  add_constraint(builder, &(Constraint){CONSTRAINT_PAIRS, purpose, count, pairs, .table = table});
}

void add_equal_sums(Clue *clue, const uint16_t *cells, int count, const uint16_t *others,
                    int other_count) {
  Builder *builder = &clue->parser->builder;
  const int both = count + other_count;
  uint16_t *terms = pool_take(&builder->pool, (size_t)both * sizeof *terms);
  int16_t *weights = pool_take(&builder->pool, (size_t)both * sizeof *weights);
  for (int i = 0; weights && i < both; i++) {
    terms[i] = i < count ? cells[i] : others[i - count];
    weights[i] = i < count ? 1 : -1;
  }
  add_constraint(builder, &(Constraint){CONSTRAINT_SUM, FOR_BOTH, both, terms, .total = 0,
                                        .weights = weights});
}

Constraint automaton_of(const Clue *clue, const Automaton *automaton, int states,
                        const uint16_t *cells, int count) {
  const Purpose purpose = automaton->is_broken_at ? FOR_BOTH : FOR_SEARCH;
  return (Constraint){CONSTRAINT_AUTOMATON,
                      purpose,
                      count,
                      cells,
                      .automaton = automaton,
                      .size = clue->grid->size,
                      .states = states,
                      .numbers = clue->numbers,
                      .number_count = clue->number_count};
}

void add_automaton(Clue *clue, const Automaton *automaton, int states, const uint16_t *cells,
                   int count) {
  const Constraint line = automaton_of(clue, automaton, states, cells, count);
  add_constraint(&clue->parser->builder, &line);
}

/* Words */

Phrase name_rule(const Breach *breach, const char *preposition) {
  const Rule *rule = breach->rule;
  if (rule->label) return phrase_of("%s %s", rule->type->noun, rule->label);
  return phrase_of("the %s %s %s", rule->type->noun, preposition,
                   name_cell(breach->grid, rule->cells[0]).words);
}

Phrase name_digit_at(const Breach *breach, int cell) {
  return phrase_of("the %c at %s", breach->cells[cell], name_cell(breach->grid, cell).words);
}

void digits_of_line(const Breach *breach, uint8_t digits[LARGEST_SIZE]) {
  const Constraint *line = breach->constraint;
  for (int place = 0; place < LARGEST_SIZE; place++)
    digits[place] = (uint8_t)(place < line->count ? digit_at(breach, line->cells[place]) : 0);
}

void say_blanks_left(char *message, int blanks) {
  if (blanks > 0) say(message, " with %s left", name_count(blanks, "blank").words);
}

void say_side_of_sum(char *message, const Breach *breach, int sign) {
  const Constraint *sum = breach->constraint;
  int total = 0, blanks = 0;
  for (int place = 0; place < sum->count; place++) {
    int weight = sign * weight_at(sum, place), digit = digit_at(breach, sum->cells[place]);
    total += weight > 0 ? weight * digit : 0;
    blanks += weight > 0 && digit == 0;
  }
  say(message, "%d", total);
  say_blanks_left(message, blanks);
}
