/* Counts the cells on a line that may hold anything, for remains.c. */
#ifndef SUDOKU_STREAKS_H
#define SUDOKU_STREAKS_H

#include "steps.h"

enum { MANY_CELLS = 36 }; /* so that one half of a line that broke in two still counts */

/* Cells among which no two other words come in a row. */
typedef struct {
  int start, end; /* with the brackets that they touch; `end` is 0 while it is empty */
  int cells, clues, empty_fields;
  bool has_bracket;
} Streak;

static inline void streak_extend(Streak *streak, int start, int end) {
  if (streak->end == 0) streak->start = start;
  streak->end = end;
}

/* Empty fields count only among a few clues: the header `7,name,,,,,,,` is no row of blanks. */
static inline int streak_cells(Streak streak) {
  if (streak.clues == 0) return 0;
  return streak.cells + (streak.clues >= 4 ? streak.empty_fields : 0);
}

/* Beside a find, digits are mostly its ratings and counts. There they must be in brackets, or close
 * to a board's worth. */
static inline bool has_many_cells(Streak streak, bool beside_find) {
  int cells = streak_cells(streak);
  if (beside_find && !streak.has_bracket) return cells >= CELLS - 9 && cells <= CELLS + 9;
  return cells >= MANY_CELLS;
}

typedef struct {
  Streak best; /* the first with many cells, or else the longest */
  int letters; /* in the words that are not cells */
  int numbers; /* such words without a letter */
} Scan;

/* Looks from `at` to the end of the line, or of the first streak with many cells. */
INTERNAL Scan scan_line(const Text *text, int at, bool beside_find);

#endif
