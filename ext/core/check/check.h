/* Whether a board of any grid has a conflict, and where. Only filled cells count. */
#ifndef SUDOKU_CHECK_H
#define SUDOKU_CHECK_H

#include "../grid/grid.h"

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

/* verdict.c: judges grid->cells bytes. Malformed means that they are not plain: symbols, dots and
 * zeros that leave no doubt. */
INTERNAL Verdict check_cells(const Kernel *kernel, const Grid *grid, const uint8_t *bytes);

static inline bool is_valid_on(const Kernel *kernel, const Grid *grid, const AnyBoard *board) {
  if (grid->is_classic) return board_is_valid(kernel, &board->classic);
  return check_cells(kernel, grid, board->cells) == BOARD_VALID;
}

/* A cage's filled cells, or those of any other sum. */
typedef struct {
  int total, blanks;
  bool can_rise, can_fall; /* by filling a blank */
} PartialSum;

INTERNAL PartialSum add_up(const Grid *grid, const Constraint *sum, const uint8_t *cells);

/* For each blank, the digits that would make no conflict there at once. */
INTERNAL void find_candidates(const Grid *grid, const AnyBoard *board,
                              Digits candidates[MOST_CELLS]);

/* conflicts.c: goes through the cells that take part in a conflict. They come unit by unit and then
 * rule by rule, and within each by digit and by cell. */
typedef struct {
  /* The current one. */
  const char *kind;
  int number; /* of its unit or rule, or 0 */
  int cell;

  const Grid *grid;
  const AnyBoard *board;
  int source; /* the unit, or past those the rule */
  int count, next;
  struct {
    int cell, constraint, place;
  } at[MOST_CELLS]; /* of that source */
} Conflicts;

/* The grid and the board must last. */
INTERNAL void open_conflicts(Conflicts *conflicts, const Grid *grid, const AnyBoard *board);
INTERNAL bool next_conflict(Conflicts *conflicts);
INTERNAL void describe_conflict(const Conflicts *conflicts, char message[MESSAGE_SIZE]);

/* For a board that has one. */
INTERNAL void describe_first_conflict(const Grid *grid, const AnyBoard *board,
                                      char message[MESSAGE_SIZE]);

/* Appends ` (also r1c2, r1c3)`: those of some cells that have the same digit as `cell`. */
INTERNAL void say_equal_cells(char *message, const Breach *breach, const uint16_t *cells,
                              int count);

#endif
