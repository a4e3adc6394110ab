/* The search for the smallest arrangement of a board.
 *
 * It lays down the result a row at a time. A candidate is one way to have got the smallest rows so
 * far: the lines that it used, an order of the columns, and names for the digits that it met.
 * Columns that are blank in all those rows are still tied, and are put in order only when a digit
 * turns up.
 *
 * Empty lines take no part. They always go first in their band, and empty bands first of all, so
 * they only say how far down the next line comes. */
#ifndef SUDOKU_ARRANGE_H
#define SUDOKU_ARRANGE_H

#include "../units.h"
#include "canonical.h"

enum {
  LINES = 18, /* the rows, then the columns, which are the rows of the transposed board */
  /* The name of a digit that has none yet. It gets the next one, so it sorts after all others. */
  UNNAMED = 15,
  BATCH = 32,
};

/* A row of the result. Its names take four bits each, with the first highest, and a blank is 0.
 * Above them stands the number of rows below it. So the smaller key makes the smaller board. */
typedef uint64_t RowKey;

#define NO_ROW UINT64_MAX
#define ALL_NAMES UINT64_C(0xFFFFFFFFF)

static inline RowKey row_key(int row, uint64_t names) { return (RowKey)(8 - row) << 36 | names; }
static inline int row_of_key(RowKey key) { return 8 - (int)(key >> 36); }

/* Bit 0 of each name that is UNNAMED. */
static inline RowKey unnamed_in(RowKey key) {
  return key & key >> 1 & key >> 2 & key >> 3 & UINT64_C(0x111111111);
}

typedef struct {
  uint8_t order[9];  /* for each column of the result, the position in a line that goes there */
  uint8_t names[16]; /* by the low four bits of a cell */
  uint8_t last_line;
  uint32_t used; /* a bit for each line, also set for the empty ones and those across */
} Candidate;

/* Candidates with the same rows so far. A full batch is followed to the end before more are made,
 * which bounds the stack however many tie. */
typedef struct {
  int count;
  Candidate at[BATCH];
} Batch;

typedef struct {
  uint8_t lines[LINES][9]; /* the low four bits of each cell */
  /* The empty rows that go above each line, if it is the first of all, the first of its band, or
   * neither. */
  uint8_t empty_above[3][LINES];
  uint32_t first_lines; /* a bit for each line that is sparse enough to come first */
  /* best[r] is the best first row with a digit from r down. The next is at the row below that. */
  RowKey best[9 + 1];
} Arranging;

static inline uint32_t lines_across(int line) { return line < 9 ? 0x3FE00 : 0x1FF; }

/* Returns whether a key is as good as the best so far. If it is better, it becomes the best, and
 * the rows below it are open again. */
static inline bool offer_row(Arranging *arranging, int from_row, RowKey key) {
  if (key >= arranging->best[from_row]) return key == arranging->best[from_row];
  arranging->best[from_row] = key;
  arranging->best[row_of_key(key) + 1] = NO_ROW;
  return true;
}

/* What the best rows so far leave open. Blanks sort first, so in each stack the tied columns are
 * the first ones, and the tied stacks are the first stacks. */
typedef struct {
  int columns[3];
  int stacks;
  bool any;
  int names_given;
} Ties;

/* Finds the best rows from `row` down, for candidates that have the best rows above it. */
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

/* Finds the best rows below `row`, which is the first with a digit, and is full, but not the last
 * of its band. `tops` has a bit for each line that can be that row. */
INTERNAL void arrange_full_rows(Arranging *arranging, int row, uint32_t tops, uint32_t empty_lines);

#endif
