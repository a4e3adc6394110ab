/* Counts a board's solutions, and finds the smallest, with a kernel's search. */
#include "search.h"

static void grid_from_cells(const uint8_t *cells, Grid *grid) {
  FOR_EACH(i, 9) {
    uint64_t bands[3] = {0, 0, 0};
    FOR_EACH(box, 9) {
      /* By the low four bits of '0'-'9' and '.'. */
      static const uint16_t digits[16] = {
          ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, [14] = ALL_DIGITS};
      int cell = box / 3 * 27 + box % 3 * 3 + i / 3 * 9 + i % 3;
      bands[box / 3] |= (uint64_t)digits[cells[cell] & 15] << box % 3 * 16;
    }
    grid->at[i] = BOXES_OF_BANDS(bands[0], bands[1], bands[2]);
  }
}

int solve_count(const Kernel *kernel, const uint8_t *cells, int limit) {
  Grid grid, solution;
  grid_from_cells(cells, &grid);
  return kernel->search(&grid, limit, &solution);
}

bool solve_smallest(const Kernel *kernel, const uint8_t *cells, char text[CELLS]) {
  Grid grid, best;
  grid_from_cells(cells, &grid);
  int count = kernel->search(&grid, 2, &best);
  /* Cell by cell, look for a solution that starts as the best one does and is smaller here. So the
   * answer does not depend on the order in which the search finds them. */
  for (int cell = 0; cell < CELLS && count > 0; cell++) {
    int place = place_of(cell);
    for (bool smaller = count > 1; smaller;) {
      Grid trial = grid;
      strike(&trial, place, -candidates(&best, place));
      smaller = candidates(&trial, place) && kernel->search(&trial, 1, &best);
    }
    strike(&grid, place, ~candidates(&best, place));
    text[cell] = (char)('1' + __builtin_ctz((unsigned)candidates(&best, place)));
  }
  return count > 0;
}
