/* One of a board's 1,218,998,108,160 disguises, picked by a seed alone. */
#include "../base/random.h"
#include "canonical.h"

/* For each row or column, how far into the board the one lies that it is taken from. */
static inline void shuffle_lines(Random *random, int stride, int offsets[9]) {
  uint8_t thirds[3], within[3];
  random_sequence(random, thirds, 3);
#pragma GCC unroll 3
  for (int third = 0; third < 3; third++) {
    random_sequence(random, within, 3);
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) offsets[3 * third + i] = stride * (3 * thirds[third] + within[i]);
  }
}

void shuffle_board(const Board *board, uint64_t seed, Board *disguise) {
  Random random = {seed};
  bool is_transposed = random_draw(&random, 2);
  int rows[9], columns[9];
  shuffle_lines(&random, is_transposed ? 1 : 9, rows);
  shuffle_lines(&random, is_transposed ? 9 : 1, columns);
  uint8_t digits[9], renamed['9' + 1];
  random_sequence(&random, digits, 9);
  renamed[BLANK] = BLANK;
  for (int digit = 0; digit < 9; digit++) renamed['1' + digit] = (uint8_t)('1' + digits[digit]);
  for (int row = 0; row < 9; row++) {
    const uint8_t *from = board->cells + rows[row];
#pragma GCC unroll 9
    for (int column = 0; column < 9; column++)
      disguise->cells[9 * row + column] = renamed[from[columns[column]]];
  }
}
