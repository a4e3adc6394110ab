/* The search for the smallest arrangement of a board.
 *
 * A line is a row or a column of the given board. A name is the digit that the result writes for
 * one of the board's digits. The result is laid down a row at a time, from the top. A candidate is
 * one way to have got the smallest rows so far: the lines that it used, an order of the columns,
 * and names for the digits that it has met.
 *
 *   the board's line      its smallest arrangement     what a candidate knows afterwards
 *   7.. ... .4.           ... ..1 ..2                  7 is named 1 and 4 is named 2, or the
 * reverse
 *
 * That row gives two candidates, since either stack can go last. Its blank columns could still come
 * in many orders. They are called tied, and are put in order only when a later row has a digit in
 * one of them.
 *
 * Empty lines take no part. They always go first in their band, and empty bands first of all, so
 * they only say how far down the next line comes. */
#ifndef SUDOKU_ARRANGE_H
#define SUDOKU_ARRANGE_H

#include "../classic/units.h"
#include "canonical.h"

enum {
  LINES = 18, /* the rows, then the columns, which are the rows of the transposed board */
  /* The name of a digit that has none yet. It gets the next one, so it sorts after all others. */
  UNNAMED = 15,
  BATCH = 32,
};

/* A row of the result, as a number. Each name is one hexadecimal digit, and a blank is 0. In front
 * stands the number of rows below it. So the smaller key makes the smaller board.
 *
 *   0x 7 000 002 01F     the second row: ... ..2 .1?, where ? is a digit not met before */
typedef uint64_t RowKey;

#define NO_ROW UINT64_MAX
#define ALL_NAMES UINT64_C(0xFFFFFFFFF)

static inline RowKey row_key(int row, uint64_t names) {
  assert(row >= 0 && row < 9 && names <= ALL_NAMES);
  return (RowKey)(8 - row) << 36 | names;
}

static inline int row_of_key(RowKey key) { return 8 - (int)(key >> 36); }
static inline unsigned name_in_column(RowKey key, int column) {
  return key >> 4 * (8 - column) & 15;
}
static inline unsigned names_in_stack(RowKey key, int stack) {
  return key >> 12 * (2 - stack) & 0xFFF;
}

/* A 1 in place of each name that is UNNAMED, and 0 in place of the others:
 *
 *   0x00F 002 01F  gives  0x001 000 001 */
static inline RowKey unnamed_in(RowKey key) {
  return key & key >> 1 & key >> 2 & key >> 3 & UINT64_C(0x111111111);
}

/* What the search keeps of a cell: 1-9 for a digit, and BLANK_CODE for a blank. */
enum { BLANK_CODE = BLANK & 15 };
static inline uint8_t cell_code(uint8_t cell) { return cell & 15; }

typedef struct {
  uint8_t order[9];  /* for each column of the result, the position in a line that goes there */
  uint8_t names[16]; /* by cell_code() */
  uint8_t last_line;
  uint32_t used; /* a bit for each line that it cannot take: those taken, empty, or crossing them */
} Candidate;

/* Candidates with the same rows so far. A full batch is followed to the end before more are made,
 * which bounds the stack however many tie. */
typedef struct {
  int count;
  Candidate at[BATCH];
} Batch;

/* Where a line may come in the result. */
enum { FIRST_OF_ALL, FIRST_OF_BAND, LATER_IN_BAND };

typedef struct {
  uint8_t lines[LINES][9];       /* each cell's cell_code() */
  uint8_t empty_above[3][LINES]; /* by where a line comes: the empty rows that go just above it */
  uint32_t first_lines;          /* a bit for each line that is sparse enough to come first */
  /* The smallest result so far, as a list of its rows that have a digit. best[r] is the first such
   * row at or below row r. If rows 0 and 3 are empty, best[0] is row 1, best[2] is row 2, and
   * best[3] is row 4. NO_ROW ends the list. */
  RowKey best[9 + 1];
} Arranging;

/* A result is made of rows or of columns, so taking one kind rules out all of the other. */
static inline uint32_t lines_across(int line) { return line < 9 ? 0x3FE00 : 0x1FF; }

/* Returns whether a key is as good as the best so far. If it is better, it becomes the best, and
 * the rows below it are open again. */
static inline bool offer_row(Arranging *arranging, int from_row, RowKey key) {
  if (key >= arranging->best[from_row]) return key == arranging->best[from_row];
  assert(row_of_key(key) >= from_row);
  arranging->best[from_row] = key;
  arranging->best[row_of_key(key) + 1] = NO_ROW;
  return true;
}

/* What the best rows so far leave open. Blanks sort first, so in each stack the tied columns are
 * the first ones, and the tied stacks are the first stacks. */
typedef struct {
  int columns[3]; /* how many are tied in each stack */
  int stacks;     /* how many are still all blank */
  bool any;
  int names_given;
} Ties;

/* arrange.c. Finds the best rows from `row` down, for candidates that have the best rows above. */
INTERNAL void arrange_from(Arranging *arranging, int row, const Batch *batch, const Ties *ties);

/* Makes room in a batch of candidates for `row`. */
/* NOLINTNEXTLINE(misc-no-recursion): nine rows deep */
static inline Candidate *add_candidate(Arranging *arranging, int row, Batch *batch,
                                       const Ties *ties) {
  if (batch->count == BATCH) {
    arrange_from(arranging, row, batch, ties);
    batch->count = 0;
  }
  return &batch->at[batch->count++];
}

/* full_rows.c. Finds the best rows below `row`, which is the first with a digit, and is full, but
 * not the last of its band. Any of arranging->first_lines can be that row. */
INTERNAL void arrange_full_rows(Arranging *arranging, int row, uint32_t empty_lines);

#endif
