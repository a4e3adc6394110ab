/* The core's whole interface. Nothing behind it knows SQLite, allocates, does I/O or keeps state.
 *
 * `cells` is always a plain board: 81 bytes in reading order, each '1'-'9', '.' or '0'. */
#ifndef SUDOKU_BOARD_H
#define SUDOKU_BOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* These mark what files share. The amalgamation defines both as `static`. */
#ifndef INTERNAL
#define INTERNAL
#define INTERNAL_DATA extern
#endif

enum {
  CELLS = 81,
  MAX_PLAIN_BYTES = CELLS + 2, /* with a CRLF */
  MAX_INPUT_BYTES = 65536,
  MAX_CONFLICTS = 3 * CELLS,
  MESSAGE_SIZE = 200,        /* with its NUL */
  PRETTY_SIZE = 11 * 22 - 1, /* eleven lines, and no end on the last */
};

/* Kernels */

typedef enum { BOARD_INVALID = 0, BOARD_VALID = 1, BOARD_MALFORMED = 2 } Verdict;

typedef struct Grid Grid; /* the solver's */

typedef struct {
  const char *name;
  /* Judges any 81 bytes, and reads no others. Malformed means that they are not a plain board. */
  Verdict (*check)(const uint8_t *bytes);
  /* Counts solutions up to `limit`, and leaves the last one found in *solution. */
  int (*search)(const Grid *start, int limit, Grid *solution);
} Kernel;

/* The kernels that this CPU can run, from the portable one at 0 to the fastest; then NULL. */
INTERNAL const Kernel *kernel_at(int index);

/* The kernel called `name`, or the fastest if that is NULL or empty. NULL if it cannot run here. */
INTERNAL const Kernel *kernel_choose(const char *name);

/* Reading */

typedef enum { INPUT_TEXT, INPUT_BLOB, INPUT_NUMBER } InputType;

typedef struct {
  InputType type;
  const uint8_t *bytes; /* never looked at for a number, or past MAX_INPUT_BYTES */
  size_t size;
} Input;

typedef struct {
  const uint8_t *cells; /* the input's own bytes if they are plain, else `copy` */
  uint8_t copy[CELLS];
} Board;

/* Judges a plain board, which a line end may follow. It calls every other text malformed. */
static inline Verdict board_check_plain(const Kernel *kernel, const uint8_t *bytes, size_t size) {
  while (__builtin_expect(size > CELLS, 0) && (bytes[size - 1] == '\n' || bytes[size - 1] == '\r'))
    size--;
  return size == CELLS ? kernel->check(bytes) : BOARD_MALFORMED;
}

/* Reads and judges any input. `board` is set unless the verdict is BOARD_MALFORMED. */
INTERNAL Verdict board_read(const Kernel *kernel, const Input *input, Board *board);

/* Says why an input that board_read() called malformed is so. */
INTERNAL void board_explain(const Input *input, char message[MESSAGE_SIZE]);

/* Cells */

INTERNAL int cells_count_clues(const uint8_t *cells);
INTERNAL bool cells_keep_clues(const uint8_t *cells, const uint8_t *puzzle);

/* Neither writes a NUL. */
INTERNAL void cells_write_normal(const uint8_t *cells, char text[CELLS]);
INTERNAL void cells_write_pretty(const uint8_t *cells, char text[PRETTY_SIZE]);

/* Solving. Both take a valid board. */

/* The number of solutions, or `limit`, which is at least 1, if there are more. */
INTERNAL int solve_count(const Kernel *kernel, const uint8_t *cells, int limit);

/* Writes the solution that is smallest as text, without a NUL. Returns false if there is none. */
INTERNAL bool solve_smallest(const Kernel *kernel, const uint8_t *cells, char text[CELLS]);

/* Conflicts */

typedef enum { UNIT_ROW, UNIT_COLUMN, UNIT_BOX } UnitKind;

/* One cell that repeats in one unit. All but `kind` count from 1. */
typedef struct {
  uint8_t kind, unit, digit, row, col;
} Conflict;

typedef struct {
  int count;
  Conflict at[MAX_CONFLICTS]; /* ordered by kind, unit, digit, row, col */
} Conflicts;

INTERNAL void conflicts_find(const uint8_t *cells, Conflicts *conflicts);

/* A sentence about conflicts->at[index], different for each index. */
INTERNAL void conflicts_describe(const Conflicts *conflicts, int index, char message[MESSAGE_SIZE]);

INTERNAL const char *unit_kind_name(UnitKind kind);

#endif
