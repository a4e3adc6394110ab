/* A board, and small questions about it.
 *
 * Nothing in the core knows SQLite, allocates, does I/O or keeps state between calls. */
#ifndef SUDOKU_BOARD_H
#define SUDOKU_BOARD_H

/* As in SQLite itself, assert() is off unless a build asks for it. The test builds do. */
#if !defined(SUDOKU_DEBUG) && !defined(NDEBUG)
#define NDEBUG
#endif

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* These mark what files share. The amalgamation defines both as `static`. */
#ifndef INTERNAL
#define INTERNAL
#define INTERNAL_DATA extern
#endif

/* Runs a statement for each bit of a mask of up to 31, from the lowest up. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the loop's variable is being declared */
#define FOR_BITS(i, mask)                                                                          \
  for (int i = 0, i##_left = (int)(mask); i##_left && (i = __builtin_ctz((unsigned)i##_left), 1);  \
       i##_left &= i##_left - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

enum {
  CELLS = 81,
  BLANK = '.',
  MESSAGE_SIZE = 200,        /* of any message about a board, with its NUL */
  PRETTY_SIZE = 11 * 22 - 1, /* eleven lines, and no end on the last */
};

/* The normal form: the cells in reading order, each '1'-'9' or BLANK. It points to nothing, so it
 * can be copied and kept. */
typedef struct {
  uint8_t cells[CELLS];
} Board;

/* Fills the board from 81 bytes, and returns whether they are plain: '1'-'9', '.' or '0'. */
INTERNAL bool board_from_plain(const uint8_t bytes[CELLS], Board *board);

INTERNAL int board_clues(const Board *board);
INTERNAL int board_distance(const Board *board, const Board *other); /* cells that differ */
INTERNAL bool board_keeps_clues(const Board *board, const Board *puzzle);

/* A grid for people, without a NUL. */
INTERNAL void board_write_pretty(const Board *board, char text[PRETTY_SIZE]);

#endif
