/* The order in which clues are tried. Those that are tried first nearly always go, so the order
 * shapes the puzzle, and some shapes need a technique far more often than a random puzzle does. */
#include "maker.h"

#include <string.h>

typedef enum {
  LEAN_NONE,
  LEAN_TO_DIGITS, /* digit by digit, which leaves some scarce: for one digit's links */
  LEAN_TO_LINES,  /* first a line of each band and stack, which stays open: for fish and sets */
  LEANS,
} Lean;

void lean_order(Maker *maker, const Carving *carving, const uint8_t *cells, uint8_t *order,
                int count) {
  Lean lean = (Lean)random_draw(&maker->random, LEANS);
  int open_line[6]; /* of each band, and then of each stack */
  for (int i = 0; i < 6; i++) open_line[i] = random_draw(&maker->random, 3);
  uint8_t of_turn[9][CELLS];
  int counts[9] = {0};
  for (int i = 0; i < count; i++) {
    int cell = cells[order[i]], row = row_of(cell), column = column_of(cell), turn = 0;
    if (lean == LEAN_TO_DIGITS) turn = carving->solution.cells[cell] - '1';
    if (lean == LEAN_TO_LINES)
      turn = row % 3 != open_line[row / 3] && column % 3 != open_line[3 + column / 3];
    of_turn[turn][counts[turn]++] = order[i];
  }
  int first = lean == LEAN_TO_DIGITS ? random_draw(&maker->random, 9) : 0;
  for (int i = 0; i < 9; i++) {
    int turn = (first + i) % 9;
    memcpy(order, of_turn[turn], (size_t)counts[turn]);
    order += counts[turn];
  }
}
