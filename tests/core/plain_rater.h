/* The rating as its definition gives it, one deduction at a time. It shares no code with the
 * extension, and it has the rung of direct claiming, which the extension leaves out. */
#ifndef TESTS_PLAIN_RATER_H
#define TESTS_PLAIN_RATER_H

#include "boards.h"

typedef struct {
  bool may[81][9];
  int blanks;
} RaterMarks;

static int cells_of[27][9];

static inline bool in_unit(int cell, int unit) { return naive_unit(unit / 9, cell) == unit % 9; }

static inline bool put(RaterMarks *marks, int cell, int digit) {
  for (int i = 0; i < 27; i++)
    marks->may[cells_of[i / 9 * 9 + naive_unit(i / 9, cell)][i % 9]][digit] = false;
  memset(marks->may[cell], 0, sizeof marks->may[cell]);
  marks->blanks--;
  return true;
}

static inline unsigned places_in(const RaterMarks *marks, int unit, int digit) {
  unsigned places = 0;
  for (int i = 0; i < 9; i++) places |= (unsigned)marks->may[cells_of[unit][i]][digit] << i;
  return places;
}

static inline unsigned plain_digits_in(const RaterMarks *marks, int cell) {
  unsigned digits = 0;
  for (int digit = 0; digit < 9; digit++) digits |= (unsigned)marks->may[cell][digit] << digit;
  return digits;
}

/* Fills a digit's one place in some units, as `after` has them. */
static inline bool put_single(RaterMarks *marks, const RaterMarks *after, int first, int end) {
  for (int i = 9 * first; i < 9 * end; i++) {
    unsigned places = places_in(after, i / 9, i % 9);
    if (__builtin_popcount(places) == 1)
      return put(marks, cells_of[i / 9][__builtin_ctz(places)], i % 9);
  }
  return false;
}

/* Keeps the removals in `after`, or if `direct`, only the single that they leave in some units. */
static inline bool use(RaterMarks *marks, const RaterMarks *after, bool direct, int first,
                       int end) {
  if (memcmp(marks->may, after->may, sizeof marks->may) == 0) return false;
  if (direct) return put_single(marks, after, first, end);
  *marks = *after;
  return true;
}

static inline bool try_last_cell(RaterMarks *marks) {
  for (int unit = 0; unit < 27; unit++) {
    int open = 0;
    for (int i = 0; i < 9; i++) open += plain_digits_in(marks, cells_of[unit][i]) != 0;
    if (open == 1) return put_single(marks, marks, unit, unit + 1);
  }
  return false;
}

static inline bool try_naked_single(RaterMarks *marks) {
  for (int cell = 0; cell < 81; cell++) {
    unsigned digits = plain_digits_in(marks, cell);
    if (__builtin_popcount(digits) == 1) return put(marks, cell, __builtin_ctz(digits));
  }
  return false;
}

static inline bool try_locked(RaterMarks *marks, bool from_box, bool direct) {
  for (int i = 0; i < 9 * 18 * 9; i++) {
    int box = 18 + i / 162, line = i / 9 % 18, digit = i % 9, inside = 0, outside = 0;
    int base = from_box ? box : line, cover = from_box ? line : box;
    for (int at = 0; at < 9; at++) {
      int cell = cells_of[base][at];
      if (marks->may[cell][digit]) *(in_unit(cell, cover) ? &inside : &outside) += 1;
    }
    if (inside == 0 || outside > 0) continue;
    RaterMarks after = *marks;
    for (int at = 0; at < 9; at++)
      after.may[cells_of[cover][at]][digit] &= in_unit(cells_of[cover][at], base);
    if (use(marks, &after, direct, base / 9 * 9, base / 9 * 9 + 9)) return true;
  }
  return false;
}

typedef enum { HIDDEN, NAKED, PLAIN_FISH } Pattern;

/* The mark that says a member can take a slot. */
static inline bool *mark_of(RaterMarks *marks, Pattern pattern, int group, int member, int slot) {
  if (pattern == HIDDEN) return &marks->may[cells_of[group][slot]][member];
  if (pattern == NAKED) return &marks->may[cells_of[group][member]][slot];
  return &marks->may[cells_of[group / 9 * 9 + member][slot]][group % 9];
}

static inline bool try_subset(RaterMarks *marks, Pattern pattern, int size, bool direct) {
  for (int group = 0; group < (pattern == PLAIN_FISH ? 18 : 27); group++) {
    unsigned can_take[9] = {0}, unsettled = 0;
    for (int i = 0; i < 81; i++)
      can_take[i / 9] |= (unsigned)*mark_of(marks, pattern, group, i / 9, i % 9) << i % 9;
    for (int i = 0; i < 9; i++) unsettled |= (unsigned)(can_take[i] != 0) << i;
    for (unsigned members = unsettled; members; members = (members - 1) & unsettled) {
      unsigned slots = 0;
      for (int i = 0; i < 9; i++) slots |= members >> i & 1 ? can_take[i] : 0;
      if (__builtin_popcount(members) != size || __builtin_popcount(slots) != size) continue;
      RaterMarks after = *marks;
      for (int i = 0; i < 81; i++) {
        if (~members >> i / 9 & slots >> i % 9 & 1)
          *mark_of(&after, pattern, group, i / 9, i % 9) = false;
      }
      if (use(marks, &after, direct, group, group + 1)) return true;
    }
  }
  return false;
}

static inline int lowest_rung(RaterMarks *marks) {
  if (try_last_cell(marks)) return 10;
  if (put_single(marks, marks, 18, 27)) return 12;
  if (put_single(marks, marks, 0, 18)) return 15;
  if (try_locked(marks, true, true)) return 17;
  if (try_locked(marks, false, true)) return 19;
  if (try_subset(marks, HIDDEN, 2, true)) return 20;
  if (try_naked_single(marks)) return 23;
  if (try_subset(marks, HIDDEN, 3, true)) return 25;
  if (try_locked(marks, true, false)) return 26;
  if (try_locked(marks, false, false)) return 28;
  if (try_subset(marks, NAKED, 2, false)) return 30;
  if (try_subset(marks, PLAIN_FISH, 2, false)) return 32;
  if (try_subset(marks, HIDDEN, 2, false)) return 34;
  if (try_subset(marks, NAKED, 3, false)) return 36;
  return try_subset(marks, PLAIN_FISH, 3, false) ? 38 : 40;
}

/* In tenths, for a board with one solution. Adds to *claimed each time direct claiming was needed.
 */
static inline int plain_rating(const uint8_t *cells, int *claimed) {
  int filled[27] = {0}, rating = 0;
  for (int i = 0; i < 3 * 81; i++) {
    int unit = i / 81 * 9 + naive_unit(i / 81, i % 81);
    cells_of[unit][filled[unit]++] = i % 81;
  }
  RaterMarks marks = {.blanks = 81};
  memset(marks.may, true, sizeof marks.may);
  for (int cell = 0; cell < 81; cell++) {
    if (is_clue(cells[cell])) put(&marks, cell, cells[cell] - '1');
  }
  while (marks.blanks > 0 && rating < 40) {
    int rung = lowest_rung(&marks);
    *claimed += rung == 19;
    if (rung > rating) rating = rung;
  }
  return rating;
}

#endif
