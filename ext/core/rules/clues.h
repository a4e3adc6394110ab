/* What a family of clues needs. A clue is `name=NUMBERS CELLS`. Its type says how many of each it
 * takes, compiles them to constraints, and has the words for a conflict. */
#ifndef SUDOKU_CLUES_H
#define SUDOKU_CLUES_H

#include "../check/check.h"
#include "parser.h"

/* A clue while it is compiled. Its numbers and cells last as long as the grid. */
typedef struct {
  Parser *parser;
  const Grid *grid;
  int *numbers, number_count; /* there is room for one, even if none is written */
  uint16_t *cells;
  int count;
  int usual_number; /* as take_number() was told */
} Clue;

/* As the most cells of a clue: one for each digit. */
enum { ONE_FOR_EACH_DIGIT = -1 };

struct ClueType {
  RuleType rule;
  int fewest_numbers, most_numbers, fewest_cells, most_cells;
  bool is_area; /* its cells have no order, so one that comes twice counts once */
  void (*compile)(Clue *clue);
};

/* The families. Each list ends with an entry that has no name. */
INTERNAL_DATA const ClueType sum_clues[], dot_clues[], cell_clues[], line_clues[], outside_clues[];

/* compile.c */

/* Makes the clue bad data. `format` goes on from "clue 3, thermo=, ". */
INTERNAL __attribute__((format(printf, 2, 3))) void refuse_clue(Clue *clue, const char *format,
                                                                ...);

/* The clue's number, which is `usual` if none is written. Refuses the clue, and returns false,
 * unless that is within a range. */
INTERNAL bool take_number(Clue *clue, int usual, int least, int most);

/* Whether a pair may have the digits a and b. `number` is the clue's own. */
typedef bool Allows(int a, int b, int number);
INTERNAL const PairTable *table_of(Builder *builder, Allows *allows, int number);

/* For a list of cells in twos, which need not last. */
INTERNAL void add_pairs(Builder *builder, const PairTable *table, const uint16_t *cells, int count,
                        Purpose purpose);

/* For each two of the clue's cells that are from `nearest` to `furthest` places apart. */
INTERNAL void add_pairs_along(Clue *clue, const PairTable *table, int nearest, int furthest,
                              Purpose purpose);

/* Some cells add up to the same as some others. */
INTERNAL void add_equal_sums(Clue *clue, const uint16_t *cells, int count, const uint16_t *others,
                             int other_count);

INTERNAL Constraint automaton_of(const Clue *clue, const Automaton *automaton, int states,
                                 const uint16_t *cells, int count);
INTERNAL void add_automaton(Clue *clue, const Automaton *automaton, int states,
                            const uint16_t *cells, int count);

INTERNAL Allows are_equal, are_different;

/* Words */

INTERNAL Phrase name_rule(const Breach *breach,
                          const char *preposition);            /* the arrow from r1c1; cage a */
INTERNAL Phrase name_digit_at(const Breach *breach, int cell); /* the 6 at r1c1 */

static inline int digit_at(const Breach *breach, int cell) {
  return breach->grid->digit_of[breach->cells[cell]];
}

/* The other cell of a pair, and whether this one is its first. */
static inline int partner_cell(const Breach *breach) {
  return breach->constraint->cells[breach->place ^ 1];
}
static inline bool is_first_of_pair(const Breach *breach) { return breach->place % 2 == 0; }

/* Of the constraint's cells, as an automaton reads them. */
INTERNAL void digits_of_line(const Breach *breach, uint8_t digits[LARGEST_SIZE]);

/* Appends " with 1 blank left", unless there is none. */
INTERNAL void say_blanks_left(char *message, int blanks);

/* Appends "12", or "12 with 1 blank left", for the cells of a sum whose weights have a sign. */
INTERNAL void say_side_of_sum(char *message, const Breach *breach, int sign);

/* sum_clues.c, for cages= too */
INTERNAL void tell_cage(char *message, const Breach *breach);
INTERNAL bool can_make_sum(const Grid *grid, int cells, int sum);
INTERNAL void say_sums_of_cage(char *message, const Grid *grid, int cells, int sum);

#endif
