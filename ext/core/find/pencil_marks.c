/* Pencil marks may give each cell nine places, one for each digit:
 *
 *   ...4..... ..3...... 1....6.89
 *
 * The 729 places then spell nine boards. These show what they are by having each digit in its own
 * place, over and over, which no puzzle has. */
#include "finder.h"

enum {
  FINDS_OF_MARKS = 9,
  FEWEST_TELLING = 3, /* two boards such as `123456789` nine times may be someone's test cases */
};

bool may_be_marks(const Find *find) {
  static const Board all_marks = {
      "123456789123456789123456789123456789123456789123456789123456789123456789123456789"};
  if (find->damaged) return false;
  int blanks = CELLS - board_clues(&find->board);
  return board_distance(&find->board, &all_marks) <= blanks + 1;
}

/* A line with a typo is damage already, and is taken in if more marks follow. */
int count_finds_of_marks(Finder *finder) {
  int taken = 0, marks = 0, telling = 0;
  for (int n = 0; n < MOST_WAITING && marks < FINDS_OF_MARKS; n++) {
    const Find *find = waiting_find(finder, n);
    if (find && find->damaged) continue;
    if (!find || !may_be_marks(find)) break;
    telling += !board_is_valid(finder->scanner.lexer.kernel, &find->board);
    marks++;
    taken = n + 1;
  }
  return telling >= FEWEST_TELLING ? taken : 0;
}
