/* The canonical form by trying every arrangement. It shares no code with the extension. */
#ifndef TESTS_PLAIN_CANONICAL_H
#define TESTS_PLAIN_CANONICAL_H

#include "../../ext/core/grid/board.h"
#include "boards.h"

/* Tries every order of the rows, for one order of the columns. It stops early only where the rows
 * so far are already larger than the best. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static inline void try_rows(uint8_t rows[9][9], int done, int used, int last,
                            const uint8_t names[10], uint8_t *so_far, uint8_t *best) {
  if (done == 9) memcpy(best, so_far, 81);
  for (int row = 0; row < 9; row++) {
    if (used >> row & 1 || (done % 3 && row / 3 != last / 3)) continue;
    uint8_t named[10]; /* [0] counts the names */
    memcpy(named, names, 10);
    for (int i = 0; i < 9; i++) {
      int digit = is_clue(rows[row][i]) ? rows[row][i] - '0' : 0;
      if (digit && !named[digit]) named[digit] = ++named[0];
      so_far[9 * done + i] = (uint8_t)(digit ? '0' + named[digit] : '.');
    }
    if (memcmp(so_far, best, 9 * (size_t)(done + 1)) <= 0)
      try_rows(rows, done + 1, used | 1 << row, row, named, so_far, best);
  }
}

static inline Board plain_search(const Board *board) {
  static const char threes[6][4] = {"012", "021", "102", "120", "201", "210"};
  Board best, so_far;
  memset(best.cells, '~', 81);
  for (int way = 0; way < 2 * 1296; way++) {
    const int of_stack[3] = {way / 6 % 6, way / 36 % 6, way / 216 % 6};
    uint8_t rows[9][9];
    for (int i = 0; i < 81; i++) {
      int stack = i % 9 / 3, row = i / 9;
      int col = 3 * (threes[way % 6][stack] - '0') + threes[of_stack[stack]][i % 3] - '0';
      rows[row][i % 9] = board->cells[way < 1296 ? 9 * row + col : 9 * col + row];
    }
    try_rows(rows, 0, 0, 0, (uint8_t[10]){0}, so_far.cells, best.cells);
  }
  return best;
}

#endif
