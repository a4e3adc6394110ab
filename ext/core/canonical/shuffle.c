/* One of a board's disguises, picked by a seed alone. A 9x9 has 1,218,998,108,160. */
#include "canonical.h"

/* Always inlined, so that the 9x9 has its sizes as constants. */
#define SHUFFLING static inline __attribute__((always_inline))

/* For each row or column, how far into the board the one lies that it is taken from. */
SHUFFLING void shuffle_lines(Random *random, int size, int width, int stride, int *offsets) {
  uint8_t bands[LARGEST_SIZE], within[LARGEST_SIZE];
  random_sequence(random, bands, size / width);
#pragma GCC unroll 3
  for (int band = 0; band < size / width; band++) {
    random_sequence(random, within, width);
#pragma GCC unroll 3
    for (int i = 0; i < width; i++)
      offsets[width * band + i] = stride * (width * bands[band] + within[i]);
  }
}

SHUFFLING void shuffle_cells(const Grid *grid, int box_rows, int box_columns, const uint8_t *cells,
                             Random *random, uint8_t *disguise) {
  const int size = box_rows * box_columns;
  const bool is_transposed = box_rows == box_columns && random_draw(random, 2);
  int rows[LARGEST_SIZE] = {0}, columns[LARGEST_SIZE] = {0};
  shuffle_lines(random, size, box_rows, is_transposed ? 1 : size, rows);
  shuffle_lines(random, size, box_columns, is_transposed ? size : 1, columns);
  uint8_t digits[LARGEST_SIZE], renamed['Z' + 1];
  random_sequence(random, digits, size);
  renamed[BLANK] = BLANK;
  for (int digit = 0; digit < size; digit++)
    renamed[(uint8_t)grid->symbols[1 + digit]] = (uint8_t)grid->symbols[1 + digits[digit]];
  for (int row = 0; row < size; row++) {
#pragma GCC unroll 9
    for (int column = 0; column < size; column++)
      disguise[size * row + column] = renamed[cells[rows[row] + columns[column]]];
  }
}

void shuffle_board(const Grid *grid, const AnyBoard *board, uint64_t seed, AnyBoard *disguise) {
  Random random = {seed};
  if (grid->is_classic) {
    shuffle_cells(grid, 3, 3, board->cells, &random, disguise->cells);
  } else {
    shuffle_cells(grid, grid->box_rows, grid->box_columns, board->cells, &random, disguise->cells);
  }
}
