/* Whether a board repeats a digit, and where. */
#ifndef SUDOKU_CHECK_H
#define SUDOKU_CHECK_H

#include "../board.h"

/* gcc for Windows spills AVX registers with aligned moves to a stack that it does not align (gcc
 * bug 54412). The Makefile has the assembler rewrite those moves, and says so. */
#if defined(__x86_64__) &&                                                                         \
    (!defined(_WIN32) || defined(__clang__) || defined(SUDOKU_UNALIGNED_MOVES))
#define HAVE_KERNEL_AVX2 1
/* Per function, so that the rest of the library runs on any x86-64. */
#define TARGET_AVX2 __attribute__((target("avx2")))
#endif

typedef enum { BOARD_INVALID = 0, BOARD_VALID = 1, BOARD_MALFORMED = 2 } Verdict;

/* The code for one instruction set. */
typedef struct {
  const char *name;
  /* Judges any 81 bytes, and reads no others. Malformed means that they are not a plain board. */
  Verdict (*check)(const uint8_t *bytes);
  bool has_avx2; /* so other parts may run their TARGET_AVX2 code */
} Kernel;

/* The kernels that this CPU can run, from the portable one at 0 to the fastest; then NULL. This
 * asks the CPU, which is slow in a virtual machine. */
INTERNAL const Kernel *kernel_at(int index);

/* The kernel called `name`, or the fastest if that is NULL or empty. NULL if it cannot run here. */
INTERNAL const Kernel *kernel_choose(const char *name);

static inline bool board_is_valid(const Kernel *kernel, const Board *board) {
  return kernel->check(board->cells) == BOARD_VALID;
}

static inline bool board_is_solved(const Kernel *kernel, const Board *board) {
  return board_clues(board) == CELLS && board_is_valid(kernel, board);
}

/* One cell that repeats in one unit. `kind` is a UnitKind, and the others count from 1. */
typedef struct {
  uint16_t unit;
  uint8_t kind, digit, row, col;
} Conflict;

enum { MOST_CONFLICTS = 3 * CELLS };

/* Lists them by kind, unit, digit, row and col. Returns how many there are. */
INTERNAL int conflicts_find(const Board *board, Conflict conflicts[MOST_CONFLICTS]);

/* A sentence about conflicts[index], whose digit is written as `symbol`. It is different for each
 * index. */
INTERNAL void conflicts_describe(const Conflict *conflicts, int count, int index, char symbol,
                                 char message[MESSAGE_SIZE]);

#endif
