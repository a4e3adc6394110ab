/* Counts a board's solutions, and finds the smallest, with a kernel's search. */
#include "solver.h"

void grid_from_board(const Board *board, Grid *grid) {
  FOR_EACH(i, 9) {
    uint64_t bands[3] = {0, 0, 0};
    FOR_EACH(box, 9) {
      /* By the low four bits of '1'-'9' and BLANK. */
      static const uint16_t digits[16] = {
          0, 1, 2, 4, 8, 16, 32, 64, 128, 256, [BLANK & 15] = ALL_DIGITS};
      int cell = unit_cell(FIRST_BOX + box, i);
      bands[box / 3] |= (uint64_t)digits[board->cells[cell] & 15] << box % 3 * 16;
    }
    grid->at[i] = BOXES_OF_BANDS(bands[0], bands[1], bands[2]);
  }
}

Count board_search(const Kernel *kernel, const Board *board, int limit, Found *found) {
  if (!board_is_valid(kernel, board)) return (Count){0, 0};
  Grid grid;
  grid_from_board(board, &grid);
  return grid_search(kernel, &grid, limit, found);
}

Count solve_count(const Kernel *kernel, const Board *board, int limit) {
  Found found;
  return board_search(kernel, board, limit, &found);
}

int solve_count_many(const Kernel *kernel, const Board *board, int limit, Watch *watch) {
  if (!board_is_valid(kernel, board)) return 0;
  Grid grid;
  Found found;
  grid_from_board(board, &grid);
  return grid_search_watched(kernel, &grid, limit, watch, &found).solutions;
}

static uint8_t settled_digit(const Grid *grid, int cell) {
  assert(candidates(grid, place_of(cell)) != 0);
  return (uint8_t)('1' + __builtin_ctz((unsigned)candidates(grid, place_of(cell))));
}

bool solve_only(const Kernel *kernel, const Board *board, Board *solution) {
  Found found;
  if (board_search(kernel, board, 2, &found).solutions != 1) return false;
#pragma GCC unroll 81
  for (int cell = 0; cell < CELLS; cell++) solution->cells[cell] = settled_digit(&found.once, cell);
  return true;
}

bool solve_smallest(const Kernel *kernel, const Board *board, Board *solution) {
  if (!board_is_valid(kernel, board)) return false;
  Grid grid;
  Found best;
  grid_from_board(board, &grid);
  int count = grid_search(kernel, &grid, 2, &best).solutions;
  if (count > 1) grid_search(kernel, &grid, 1, &best);
  /* Cell by cell, look for a solution that starts as the best one does and is smaller here. So the
   * answer does not depend on the order in which the search finds them. */
  for (int cell = 0; cell < CELLS && count > 0; cell++) {
    int place = place_of(cell);
    for (bool smaller = count > 1; smaller;) {
      Grid trial = grid;
      strike(&trial, place, -candidates(&best.once, place));
      smaller = candidates(&trial, place) && grid_search(kernel, &trial, 1, &best).solutions;
    }
    strike(&grid, place, ~candidates(&best.once, place));
    solution->cells[cell] = settled_digit(&best.once, cell);
  }
  return count > 0;
}
