/* The start for two full rows in a band, as in a full grid. The first is 123456789 in all 1,296
 * orders of its columns.
 *
 * The second row settles the order instead. It starts 456789 if the band is pure, which means that
 * the three digits of one line in a box stay together in the next line. Else it starts 457, and
 * mostly 4571. Either way, its first two columns settle the rest. */
#include "arrange.h"

enum { PAIRS = 2 * LINES };

static const Ties no_ties = {.names_given = 9};

/* Two lines of a band, as the first two rows. */
typedef struct {
  uint8_t top, second;
  uint8_t above[9]; /* for each position in the second line, that of its digit in the top one */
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
static const uint8_t next_of_three[LINES] = {1,  2,  0, 4,  5,  3,  7,  8,  6,
                                             10, 11, 9, 13, 14, 12, 16, 17, 15};

/* The third position of the stack that has these two. */
static uint8_t third_position(int a, int b) { return (uint8_t)(9 * stack_of[a] + 3 - a - b); }

static bool stay_together(const Pair *pair, int a, int b) {
  return stack_of[pair->above[a]] == stack_of[pair->above[b]];
}

static void make_pairs(FullStart *start, uint32_t tops) {
  for (int top = 0; top < LINES; top++) {
    if (!(tops >> top & tops >> next_of_three[top] & 1)) continue;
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

static void open_pure_pairs(FullStart *start) {
  for (int i = 0; i < start->pair_count; i++) {
    if (stay_together(&start->pairs[i], 0, 1) + stay_together(&start->pairs[i], 0, 2) < 2) continue;
    for (uint8_t first = 0; first < 9; first++) {
      start->openings[start->count++] = (Opening){(uint8_t)i, first, next_of_three[first]};
      start->openings[start->count++] = (Opening){(uint8_t)i, next_of_three[first], first};
    }
  }
}

/* In each box of a pair that is not pure, just two digits stay together. The fourth name is 1 if
 * the first column and the fourth hold the same two digits. */
static void open_mixed_pairs(FullStart *start, bool only_4571) {
  int count = 0;
  for (int i = 0; i < start->pair_count; i++) {
    const Pair *pair = &start->pairs[i];
#pragma GCC unroll 3
    for (int at = 0; at < 9; at += 3) {
      uint8_t a =
          (uint8_t)(at + stay_together(pair, at + 1, at + 2) + 2 * stay_together(pair, at + 2, at));
      uint8_t b = next_of_three[a];
      /* Without branches, which would be mispredicted. */
      start->openings[count] = (Opening){(uint8_t)i, a, b};
      count += !only_4571 | (pair->above[pair->above[a]] == a);
      start->openings[count] = (Opening){(uint8_t)i, b, a};
      count += !only_4571 | (pair->above[pair->above[b]] == b);
    }
  }
  start->count = count;
}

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

void arrange_full_rows(Arranging *arranging, int row, uint32_t tops, uint32_t empty_lines) {
  FullStart start;
  start.arranging = arranging;
  start.second_row = row + 1;
  start.empty_lines = empty_lines;
  start.pair_count = start.count = start.next.count = 0;
  make_pairs(&start, tops);
  open_pure_pairs(&start);
  if (start.count == 0) open_mixed_pairs(&start, true);
  if (start.count == 0) open_mixed_pairs(&start, false);

  for (int i = 0; i < start.count; i++) try_opening(&start, start.openings[i]);
  if (row + 2 < 9) arrange_from(arranging, row + 2, &start.next, &no_ties);
}
