/* Counts a board's solutions, and finds the smallest, with a kernel's search. */
#include "solver.h"

void pencil_from_board(const Board *board, Pencil *pencil) {
  FOR_EACH(i, 9) {
    uint64_t bands[3] = {0, 0, 0};
    FOR_EACH(box, 9) {
      /* By the low four bits of '1'-'9' and BLANK. */
      static const uint16_t digits[16] = {
          0, 1, 2, 4, 8, 16, 32, 64, 128, 256, [BLANK & 15] = ALL_DIGITS};
      int cell = unit_cell(FIRST_BOX + box, i);
      bands[box / 3] |= (uint64_t)digits[board->cells[cell] & 15] << box % 3 * 16;
    }
    pencil->at[i] = BOXES_OF_BANDS(bands[0], bands[1], bands[2]);
  }
}

Count board_search(const Kernel *kernel, const Board *board, int limit, Found *found) {
  if (!board_is_valid(kernel, board)) return (Count){0, 0};
  Pencil pencil;
  pencil_from_board(board, &pencil);
  return solver_search(kernel, &pencil, limit, found);
}

Count solve_count(const Kernel *kernel, const Board *board, int limit) {
  Found found;
  return board_search(kernel, board, limit, &found);
}

int solve_count_many(const Kernel *kernel, const Board *board, int limit, Watch *watch) {
  if (!board_is_valid(kernel, board)) return 0;
  Pencil pencil;
  Found found;
  pencil_from_board(board, &pencil);
  return solver_search_watched(kernel, &pencil, limit, watch, &found).solutions;
}

static uint8_t settled_digit(const Pencil *pencil, int cell) {
  assert(candidates(pencil, place_of(cell)) != 0);
  return (uint8_t)('1' + __builtin_ctz((unsigned)candidates(pencil, place_of(cell))));
}

int solve_from_candidates(const Kernel *kernel, const Digits *digits, int limit, Watch *watch,
                          Board *solution) {
  Pencil pencil;
  Found found;
  memset(solution->cells, BLANK, CELLS);
  pencil_from_board(solution, &pencil);
  for (int cell = 0; cell < CELLS; cell++)
    strike(&pencil, place_of(cell), (int)(ALL_DIGITS & ~digits[cell]));
  int count = solver_search_watched(kernel, &pencil, limit, watch, &found).solutions;
  for (int cell = 0; cell < CELLS && count == 1; cell++)
    solution->cells[cell] = settled_digit(&found.once, cell);
  return count;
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
  Pencil pencil;
  Found best;
  pencil_from_board(board, &pencil);
  int count = solver_search(kernel, &pencil, 2, &best).solutions;
  if (count > 1) solver_search(kernel, &pencil, 1, &best);
  /* Cell by cell, look for a solution that starts as the best one does and is smaller here. So the
   * answer does not depend on the order in which the search finds them. */
  for (int cell = 0; cell < CELLS && count > 0; cell++) {
    int place = place_of(cell);
    for (bool smaller = count > 1; smaller;) {
      Pencil trial = pencil;
      strike(&trial, place, -candidates(&best.once, place));
      smaller = candidates(&trial, place) && solver_search(kernel, &trial, 1, &best).solutions;
    }
    strike(&pencil, place, ~candidates(&best.once, place));
    solution->cells[cell] = settled_digit(&best.once, cell);
  }
  return count > 0;
}
