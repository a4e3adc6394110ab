/* Lays down one row of the result, for a batch of candidates. arrange.h has the idea. */
#include "arrange.h"

/* The sum of a number's hexadecimal digits, if that is below 15. It is the remainder by 15, just as
 * the remainder by 9 gives the sum of decimal digits. */
static int count_unnamed(RowKey key) { return (int)(unnamed_in(key) % 15); }

/* How many of a stack's three names, from the left, are blanks: 0x000 has 3, and 0x012 has 1. */
static int leading_blanks(unsigned names) {
  return (names <= 0xFF) + (names <= 0xF) + (names == 0);
}

/* Three names as a stack, or three stacks as a row: 0, 1, 15 make 0x01F. */
static inline uint64_t join_three(const uint64_t parts[3], int bits_each) {
  return parts[0] << 2 * bits_each | parts[1] << bits_each | parts[2];
}

/* Columns stay tied if they were, and are blank in the new row too. */
static Ties ties_below(const Ties *above, RowKey key) {
  Ties ties = {.names_given = above->names_given + count_unnamed(key)};
  assert(ties.names_given <= 9);
#pragma GCC unroll 3
  for (int stack = 0; stack < 3; stack++) {
    int blanks = leading_blanks(names_in_stack(key, stack));
    ties.columns[stack] = blanks < above->columns[stack] ? blanks : above->columns[stack];
    ties.stacks += ties.columns[stack] == 3;
    ties.any |= ties.columns[stack] >= 2;
  }
  return ties;
}

static inline void order_two(uint64_t *low, uint64_t *high) {
  uint64_t a = *low, b = *high;
  *low = a < b ? a : b;
  *high = a < b ? b : a;
}

/* Sorts the first `count` of three. */
static inline void sort_tied(uint64_t three[3], int count) {
  if (count >= 2) order_two(&three[0], &three[1]);
  if (count == 3) order_two(&three[1], &three[2]);
  if (count == 3) order_two(&three[0], &three[1]);
}

/* The smallest row that a candidate can make of a line. Only tied columns and stacks may move.
 *
 *   the line's names, in the candidate's order    F00 000 1F0     all of stacks 1 and 2 is tied
 *   with tied columns sorted                      00F 000 1F0
 *   with tied stacks sorted                       000 00F 1F0 */
static inline uint64_t smallest_row(const Candidate *candidate, const uint8_t *line,
                                    const Ties *ties) {
  uint64_t stacks[3];
#pragma GCC unroll 3
  for (int stack = 0; stack < 3; stack++) {
    const uint8_t *order = candidate->order + 3 * stack;
    uint64_t names[3] = {candidate->names[line[order[0]]], candidate->names[line[order[1]]],
                         candidate->names[line[order[2]]]};
    sort_tied(names, ties->columns[stack]);
    stacks[stack] = join_three(names, 4);
  }
  sort_tied(stacks, ties->stacks);
  return join_three(stacks, 12);
}

/* An order of the columns that gives that row. It is the same sort, but each number also carries
 * its column's position in the line, too low down to change the order of the names:
 *
 *   a column   0x F 00 7      name F, from position 7
 *   a stack    0x 01F 687     names 0, 1, F, from positions 6, 8, 7 */
static void sort_columns(const Candidate *candidate, const uint8_t *line, const Ties *ties,
                         uint8_t sorted[3][3]) {
  uint64_t stacks[3];
#pragma GCC unroll 3
  for (int stack = 0; stack < 3; stack++) {
    uint64_t columns[3];
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
      uint8_t position = candidate->order[3 * stack + i];
      columns[i] = (uint64_t)candidate->names[line[position]] << 12 | position;
    }
    sort_tied(columns, ties->columns[stack]);
    stacks[stack] = join_three(columns, 4);
  }
  sort_tied(stacks, ties->stacks);
#pragma GCC unroll 9
  for (int i = 0; i < 9; i++) sorted[i / 3][i % 3] = stacks[i / 3] >> 4 * (2 - i % 3) & 15;
}

/* The six orders of three things. The first two keep the last in place. */
static const uint8_t orders_of_three[6][3] = {{0, 1, 2}, {1, 0, 2}, {0, 2, 1},
                                              {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};

/* Some of orders_of_three: those up to `last`, in steps. */
typedef struct {
  int last, step;
} Orders;

/* The orders that keep three sorted things as they look, given which neighbours look alike. */
static Orders orders_among(bool first_two, bool last_two) {
  static const Orders orders[2][2] = {{{0, 1}, {2, 2}}, {{1, 1}, {5, 1}}};
  return orders[first_two][last_two];
}

/* The choices that a row forces. Tied columns that get unnamed digits look alike in any order, but
 * each order names those digits differently. So do tied stacks. */
typedef struct {
  Orders of[4]; /* the columns of each stack, then the stacks */
} Choices;

static Choices choices_in(RowKey key, const Ties *ties) {
  Choices choices;
  unsigned stacks[3];
#pragma GCC unroll 3
  for (int stack = 0; stack < 3; stack++) {
    unsigned names = stacks[stack] = names_in_stack(key, stack);
    int tied = ties->columns[stack];
    bool first_two_unnamed = names >> 4 == 0xFF, last_two_unnamed = (names & 0xFF) == 0xFF;
    choices.of[stack] =
        orders_among((tied >= 2) & first_two_unnamed, (tied == 3) & last_two_unnamed);
  }
  choices.of[3] = orders_among((ties->stacks >= 2) & (stacks[0] == stacks[1]) & (stacks[0] != 0),
                               (ties->stacks == 3) & (stacks[1] == stacks[2]) & (stacks[1] != 0));
  return choices;
}

/* The lines that can come next: the rest of the band, or after a whole band, any that is left. */
static uint32_t next_lines(const Arranging *arranging, const Candidate *candidate, int row) {
  if (row == 0) return arranging->first_lines;
  uint32_t same_band = 7U << candidate->last_line / 3 * 3, all = (1U << LINES) - 1;
  return ~candidate->used & (row % 3 ? same_band : all);
}

static int place_in_result(int row) {
  if (row == 0) return FIRST_OF_ALL;
  return row % 3 == 0 ? FIRST_OF_BAND : LATER_IN_BAND;
}

/* A candidate of a batch, and the line that it takes next. */
typedef struct {
  uint8_t candidate, line;
} Move;

/* Lists the moves that give the best row, and returns their number. */
static int find_moves(Arranging *arranging, int row, const Batch *batch, const Ties *ties,
                      Move *moves) {
  int count = 0;
  RowKey best = arranging->best[row];
  const uint8_t *empty_above = arranging->empty_above[place_in_result(row)];
  for (int i = 0; i < batch->count; i++) {
    for (uint32_t lines = next_lines(arranging, &batch->at[i], row); lines; lines &= lines - 1) {
      int line = __builtin_ctz(lines);
      RowKey key = row_key(row + empty_above[line],
                           smallest_row(&batch->at[i], arranging->lines[line], ties));
      /* A better key empties the list, and one as good joins it. A branch would be mispredicted. */
      count *= key >= best;
      best = key < best ? key : best;
      moves[count] = (Move){(uint8_t)i, (uint8_t)line};
      count += key == best;
    }
  }
  offer_row(arranging, row, best);
  return count;
}

/* What the best row means for every move that gives it. */
typedef struct {
  int next_row;
  RowKey unnamed;
  const Ties *above;
  Ties below;
  Choices choices;
} Step;

/* Makes a move, once the candidate has the order of columns for it. The line's new digits get their
 * names from right to left, so the last name comes first. */
static inline void use_line(Candidate *candidate, const Arranging *arranging, int line,
                            const Step *step) {
  int last_name = step->below.names_given;
  candidate->last_line = (uint8_t)line;
  candidate->used |= 1U << line | lines_across(line);
  for (RowKey unnamed = step->unnamed; unnamed; unnamed &= unnamed - 1) {
    int column = 8 - __builtin_ctzll(unnamed) / 4;
    candidate->names[arranging->lines[line][candidate->order[column]]] = (uint8_t)last_name--;
  }
}

static inline void take_stack(uint8_t *order, const uint8_t sorted[3], int permutation) {
#pragma GCC unroll 3
  for (int i = 0; i < 3; i++) order[i] = sorted[orders_of_three[permutation][i]];
}

/* Steps through every mix of the choices, like an odometer. Returns false after the last. */
static inline bool next_choice(const Orders choices[4], int chosen[4]) {
#pragma GCC unroll 4
  for (int i = 0; i < 4; i++) {
    chosen[i] += choices[i].step;
    if (chosen[i] <= choices[i].last) return true;
    chosen[i] = 0;
  }
  return false;
}

/* Adds a candidate for each order of the columns in which a move gives the best row. */
/* NOLINTNEXTLINE(misc-no-recursion): nine rows deep */
static inline void add_children(Arranging *arranging, const Candidate *parent, int line,
                                const Step *step, Batch *next) {
  uint8_t sorted[3][3];
  int chosen[4] = {0};
  bool tied = step->above->any;
  if (tied) sort_columns(parent, arranging->lines[line], step->above, sorted);
  do {
    Candidate *child = add_candidate(arranging, step->next_row, next, &step->below);
    *child = *parent;
    if (tied) {
#pragma GCC unroll 3
      for (int stack = 0; stack < 3; stack++)
        take_stack(child->order + 3 * stack, sorted[orders_of_three[chosen[3]][stack]],
                   chosen[stack]);
    }
    use_line(child, arranging, line, step);
  } while (tied && next_choice(step->choices.of, chosen));
}

/* NOLINTNEXTLINE(misc-no-recursion): nine rows deep */
void arrange_from(Arranging *arranging, int row, const Batch *batch, const Ties *ties) {
  Move moves[BATCH * 6]; /* only the first row has more lines to choose from, and one candidate */
  int count = find_moves(arranging, row, batch, ties, moves);
  assert(count <= BATCH * 6);
  RowKey key = arranging->best[row];
  if (count == 0 || row_of_key(key) == 8) return;

  Step step = {.next_row = row_of_key(key) + 1,
               .unnamed = unnamed_in(key),
               .above = ties,
               .below = ties_below(ties, key)};
  if (ties->any) step.choices = choices_in(key, ties);
  Batch next;
  next.count = 0;
  for (const Move *move = moves; move < moves + count; move++)
    add_children(arranging, &batch->at[move->candidate], move->line, &step, &next);
  arrange_from(arranging, step.next_row, &next, &step.below);
}
