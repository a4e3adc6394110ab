/* The first two rows of the result, where both are full, as in a full grid.
 *
 * A full first row reads 123456789 in all 1,296 orders of its columns, so it rules none out. This
 * file starts from the second row instead, which leaves few orders worth trying. There are two
 * kinds of band:
 *
 *   pure     123 456 789     each box's three digits stay together in the next line,
 *            456 789 123     so the second row can start 456 789
 *
 *   mixed    123 456 789     only two of them stay together, here 4 and 5,
 *            457 189 236     so the second row starts 457, and at best 457 1
 *
 * Either way, choosing the first two columns settles the rest. Their digits in the second row must
 * be named 4 and 5, so the columns that hold those digits in the first row come fourth and fifth,
 * and so on. Such a choice is called an opening. */
#include "arrange.h"

enum { PAIRS = 2 * LINES };

static const Ties no_ties = {.names_given = 9};

/* Two lines of a band, as the first two rows. */
typedef struct {
  uint8_t top, second;
  /* For each position in the second line, where the top line has the same digit. In the mixed band
   * above, it is 3 4 6, 0 7 8, 1 2 5. */
  uint8_t above[9];
} Pair;

/* A pair, and the positions of its first two columns. */
typedef struct {
  uint8_t pair, first, second;
} Opening;

typedef struct {
  Arranging *arranging;
  int second_row;
  uint32_t empty_lines;
  int pair_count;
  Pair pairs[PAIRS];
  int count;
  Opening openings[PAIRS * 18];
  Batch next;
} FullStart;

static const uint8_t stack_of[9] = {0, 0, 0, 1, 1, 1, 2, 2, 2};
/* The next line of the same band, or position of the same stack, going round. */
static const uint8_t next_of_three[LINES] = {1,  2,  0, 4,  5,  3,  7,  8,  6,
                                             10, 11, 9, 13, 14, 12, 16, 17, 15};

/* The third position of the stack that has these two. The positions of the three stacks add up to
 * 3, 12 and 21. */
static uint8_t third_position(int a, int b) {
  assert(a != b && stack_of[a] == stack_of[b]);
  return (uint8_t)(9 * stack_of[a] + 3 - a - b);
}

/* Whether two digits of the second line share a box in the top line. */
static bool stay_together(const Pair *pair, int a, int b) {
  return stack_of[pair->above[a]] == stack_of[pair->above[b]];
}

static bool is_first_line(const FullStart *start, int line) {
  return start->arranging->first_lines >> line & 1;
}

/* Lists every two full lines of a band, both ways up. */
static void make_pairs(FullStart *start) {
  for (int top = 0; top < LINES; top++) {
    if (!is_first_line(start, top) || !is_first_line(start, next_of_three[top])) continue;
    const uint8_t *upper = start->arranging->lines[top],
                  *lower = start->arranging->lines[next_of_three[top]];
    Pair *down = &start->pairs[start->pair_count++], *up = &start->pairs[start->pair_count++];
    down->top = up->second = (uint8_t)top;
    down->second = up->top = next_of_three[top];
    uint8_t position_of[16];
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++) position_of[upper[i]] = (uint8_t)i;
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++) {
      down->above[i] = position_of[lower[i]];
      up->above[position_of[lower[i]]] = (uint8_t)i;
    }
  }
}

/* Any two columns of one stack can open a pure pair. */
static void open_pure_pairs(FullStart *start) {
  for (int i = 0; i < start->pair_count; i++) {
    if (stay_together(&start->pairs[i], 0, 1) + stay_together(&start->pairs[i], 0, 2) < 2) continue;
    for (uint8_t first = 0; first < 9; first++) {
      start->openings[start->count++] = (Opening){(uint8_t)i, first, next_of_three[first]};
      start->openings[start->count++] = (Opening){(uint8_t)i, next_of_three[first], first};
    }
  }
}

/* In a box of a mixed pair, the position of a digit that stays with the next one, going round. */
static inline uint8_t first_of_two_together(const Pair *pair, int box_start) {
  bool middle_and_last = stay_together(pair, box_start + 1, box_start + 2);
  bool last_and_first = stay_together(pair, box_start + 2, box_start);
  return (uint8_t)(box_start + middle_and_last + 2 * last_and_first);
}

/* Whether another column holds the same two digits as this one. If this one comes first, as 1 over
 * 4, the other comes fourth, as 4 over 1. */
static inline bool has_mirror_column(const Pair *pair, int position) {
  return pair->above[pair->above[position]] == position;
}

/* The two digits that stay together open a mixed pair, in either order. */
static void open_mixed_pairs(FullStart *start, bool only_4571) {
  int count = 0;
  for (int i = 0; i < start->pair_count; i++) {
    const Pair *pair = &start->pairs[i];
#pragma GCC unroll 3
    for (int at = 0; at < 9; at += 3) {
      uint8_t a = first_of_two_together(pair, at), b = next_of_three[a];
      /* Each is written, but counted only if wanted. A branch would be mispredicted. */
      start->openings[count] = (Opening){(uint8_t)i, a, b};
      count += !only_4571 | has_mirror_column(pair, a);
      start->openings[count] = (Opening){(uint8_t)i, b, a};
      count += !only_4571 | has_mirror_column(pair, b);
    }
  }
  start->count = count;
}

/* Names the digits by the first row, and keeps this order if its second row is the best so far. */
static inline void try_order(FullStart *start, const Pair *pair, const uint8_t order[9]) {
  uint8_t name_of[9];
  RowKey key = 0;
#pragma GCC unroll 9
  for (int i = 0; i < 9; i++) name_of[order[i]] = (uint8_t)(i + 1);
#pragma GCC unroll 9
  for (int i = 0; i < 9; i++) key = key << 4 | name_of[pair->above[order[i]]];

  key = row_key(start->second_row, key);
  if (key < start->arranging->best[start->second_row]) start->next.count = 0;
  if (!offer_row(start->arranging, start->second_row, key) || start->second_row == 8) return;
  Candidate *candidate =
      add_candidate(start->arranging, start->second_row + 1, &start->next, &no_ties);
  *candidate = (Candidate){.last_line = pair->second,
                           .used = start->empty_lines | 1U << pair->top | 1U << pair->second |
                                   lines_across(pair->top)};
  for (int i = 0; i < 9; i++) {
    candidate->order[i] = order[i];
    candidate->names[start->arranging->lines[pair->top][i]] = name_of[i];
  }
}

/* Works out the order of all nine columns from the first two. */
static void try_opening(FullStart *start, Opening opening) {
  const Pair *pair = &start->pairs[opening.pair];
  uint8_t order[9];
  order[0] = opening.first;
  order[1] = opening.second;
  order[2] = third_position(order[0], order[1]);
  order[3] = pair->above[order[0]];
  order[4] = pair->above[order[1]];
  order[5] = third_position(order[3], order[4]);
  if (pair->above[order[2]] == order[5]) { /* 456 789 */
    for (int i = 3; i < 6; i++) order[i + 3] = pair->above[order[i]];
    try_order(start, pair, order);
    return;
  }
  /* 457. Of the last two columns, that whose digit comes sooner in the second row goes first. Both
   * digits are in that row's middle box, so its fourth or fifth cell has one. */
  order[6] = pair->above[order[2]];
  uint8_t fourth = pair->above[order[3]], fifth = pair->above[order[4]];
  order[7] = stack_of[fourth] == stack_of[order[6]] ? fourth : fifth;
  order[8] = third_position(order[6], order[7]);
  try_order(start, pair, order);
}

void arrange_full_rows(Arranging *arranging, int row, uint32_t empty_lines) {
  FullStart start;
  start.arranging = arranging;
  start.second_row = row + 1;
  start.empty_lines = empty_lines;
  start.pair_count = start.count = start.next.count = 0;
  make_pairs(&start);
  open_pure_pairs(&start);
  if (start.count == 0) open_mixed_pairs(&start, true);
  if (start.count == 0) open_mixed_pairs(&start, false);
  assert(start.count > 0);

  for (int i = 0; i < start.count; i++) try_opening(&start, start.openings[i]);
  if (row + 2 < 9) arrange_from(arranging, row + 2, &start.next, &no_ties);
}
