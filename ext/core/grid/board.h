/* A board, and small questions about it. It is a part of grid.h. */
#ifndef SUDOKU_BOARD_H
#define SUDOKU_BOARD_H

#include "../base/base.h"

enum {
  SMALLEST_SIZE = 4,
  LARGEST_SIZE = 25,
  MOST_CELLS = LARGEST_SIZE * LARGEST_SIZE,
  CELLS = 81, /* of a 9x9 */
  BLANK = '.',
};

/* A 9x9 in normal form: the cells in reading order, each '1'-'9' or BLANK. It points to nothing, so
 * it can be copied and kept. */
typedef struct {
  uint8_t cells[CELLS];
} Board;

/* The same for any grid, with a symbol or BLANK for each cell. */
typedef union {
  Board classic;
  uint8_t cells[MOST_CELLS];
} AnyBoard;

/* Fills the board from 81 bytes, and returns whether they are plain: '1'-'9', '.' or '0'. */
INTERNAL bool board_from_plain(const uint8_t bytes[CELLS], Board *board);

INTERNAL int board_clues(const Board *board);
INTERNAL int board_distance(const Board *board, const Board *other); /* cells that differ */
INTERNAL bool board_keeps_clues(const Board *board, const Board *puzzle);

/* The same three for so many cells. */
INTERNAL int count_clues(const AnyBoard *board, int cells);
INTERNAL int count_differences(const AnyBoard *board, const AnyBoard *other, int cells);
INTERNAL bool keeps_clues(const AnyBoard *board, const AnyBoard *puzzle, int cells);

#endif
