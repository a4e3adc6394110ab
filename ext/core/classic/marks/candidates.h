/* Pencil marks, and the sets of cells and candidates that techniques reason with.
 *
 * Digits count from 0 here. A mask is a set of up to nine digits or positions, with bit i for
 * number i. A set of units has bit u for unit u. */
#ifndef SUDOKU_CANDIDATES_H
#define SUDOKU_CANDIDATES_H

#include "../units.h"

enum { FULL_MASK = 0x1FF };

INTERNAL_DATA const uint8_t mask_sizes[FULL_MASK + 1];

static inline int mask_size(unsigned mask) { return mask_sizes[mask]; }
static inline int mask_first(unsigned mask) { return __builtin_ctz(mask); }
static inline int mask_second(unsigned mask) { return mask_first(mask & (mask - 1)); }

/* The next larger mask within `all`, or 0 after the last: from 0, this gives them in mask order. */
static inline unsigned next_submask(unsigned mask, unsigned all) { return (mask - all) & all; }

/* Sets of cells */

/* Cell c is bit c % 64 of word c / 64. This is a generic vector, so & | ^ ~ work on it. */
typedef uint64_t Cells __attribute__((vector_size(16), aligned(8)));

INTERNAL_DATA const Cells cell_alone[CELLS], peers_of[CELLS], cells_of_unit[UNITS];

static inline bool any_cell(Cells cells) { return (cells[0] | cells[1]) != 0; }
static inline bool has_cell(Cells cells, int cell) { return any_cell(cells & cell_alone[cell]); }
static inline bool cells_within(Cells part, Cells whole) { return !any_cell(part & ~whole); }

static inline int count_cells(Cells cells) {
  return __builtin_popcountll(cells[0]) + __builtin_popcountll(cells[1]);
}

/* Takes the lowest cell out of a set that is kept as its two words, or returns -1. */
static inline int take_cell(uint64_t words[2]) {
  if (words[0]) {
    int cell = __builtin_ctzll(words[0]);
    words[0] &= words[0] - 1;
    return cell;
  }
  if (!words[1]) return -1;
  int cell = 64 + __builtin_ctzll(words[1]);
  words[1] &= words[1] - 1;
  return cell;
}

typedef struct {
  uint64_t left[2];
  bool is_open;
} CellWalk;

static inline CellWalk walk_cells(Cells cells) { return (CellWalk){{cells[0], cells[1]}, true}; }
static inline int lowest_cell(Cells cells) { return take_cell(walk_cells(cells).left); }

/* Runs a statement for each cell of a set, from the lowest up. The outer loop runs only once. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the loop's variable is being declared */
#define FOR_CELLS(cell, cells)                                                                     \
  for (CellWalk cell##_walk = walk_cells(cells); cell##_walk.is_open; cell##_walk.is_open = false) \
    for (int cell; (cell = take_cell(cell##_walk.left)) >= 0;)
/* NOLINTEND(bugprone-macro-parentheses) */

INTERNAL Cells cells_at(int unit, unsigned positions);
INTERNAL unsigned positions_of(Cells cells, int unit);
INTERNAL Cells cells_of_units(unsigned units);

/* The cells that see every cell of a set. */
INTERNAL Cells common_peers(Cells cells);

/* A cell's box, row and column, in that order, which is the order in which rules try them. */
typedef struct {
  uint8_t unit[3];
  uint16_t position[3]; /* the cell within each, as a mask */
  uint32_t units;       /* all three, as a set */
} Home;

INTERNAL_DATA const Home home_of[CELLS];

/* The units in the order boxes, rows, columns. */
static inline int unit_in_turn(int turn) { return turn < 9 ? FIRST_BOX + turn : turn - 9; }

/* The units that hold every cell of a set. */
INTERNAL unsigned common_units(Cells cells);

/* The first of box, row and column that holds two cells which see each other. */
static inline int unit_shared(int cell, int other) {
  const Home *home = &home_of[cell];
  unsigned units = home_of[other].units;
  return home->unit[units >> home->unit[0] & 1 ? 0 : units >> home->unit[1] & 1 ? 1 : 2];
}

/* Candidates */

/* A candidate is a digit in a cell, numbered 128 * digit + cell: its bit in a Candidates. */
enum { CANDIDATE_NUMBERS = 9 * 128, MOST_CANDIDATES = 9 * CELLS, NO_CANDIDATE = -1 };

static inline int candidate_of(int cell, int digit) { return digit << 7 | cell; }
static inline int cell_of(int candidate) { return candidate & 127; }
static inline int digit_of(int candidate) { return candidate >> 7; }

typedef union {
  Cells of[9]; /* for each digit */
  uint64_t words[18];
} Candidates;

static inline bool has_candidate(const Candidates *set, int candidate) {
  return set->words[candidate >> 6] >> (candidate & 63) & 1;
}

static inline void include_candidate(Candidates *set, int candidate) {
  set->words[candidate >> 6] |= UINT64_C(1) << (candidate & 63);
}

static inline void include_candidates(Candidates *set, const Candidates *more) {
#pragma GCC unroll 9
  for (int digit = 0; digit < 9; digit++) set->of[digit] |= more->of[digit];
}

static inline Cells cells_with_any(const Candidates *set) {
  Cells cells = {0, 0};
#pragma GCC unroll 9
  for (int digit = 0; digit < 9; digit++) cells |= set->of[digit];
  return cells;
}

static inline bool any_candidate(const Candidates *set) { return any_cell(cells_with_any(set)); }

/* Keeps only what `other` has too, and returns whether anything is left. */
static inline bool keep_candidates(Candidates *set, const Candidates *other) {
#pragma GCC unroll 9
  for (int digit = 0; digit < 9; digit++) set->of[digit] &= other->of[digit];
  return any_candidate(set);
}

static inline unsigned digits_of(const Candidates *set) {
  unsigned digits = 0;
  for (int digit = 0; digit < 9; digit++) digits |= (unsigned)any_cell(set->of[digit]) << digit;
  return digits;
}

INTERNAL unsigned digits_at(const Candidates *set, int cell);
INTERNAL int count_candidates(const Candidates *set);

/* Marks: the same candidates in three views. A filled cell has none. */
typedef struct {
  Candidates all;
  uint16_t digits[CELLS];           /* of each cell */
  uint16_t places[9][PADDED_UNITS]; /* of each digit in each unit */
} Marks;

/* Marks every digit that the clues leave in each blank. The board may have conflicts. */
INTERNAL void marks_from_board(Marks *marks, const Board *board);

/* Completes marks of which only the places are set. */
INTERNAL void marks_from_places(Marks *marks);

static inline void put_mark(Marks *marks, int cell, int digit) {
  const Home *home = &home_of[cell];
  marks->all.of[digit] |= cell_alone[cell];
  marks->digits[cell] |= (uint16_t)(1U << digit);
#pragma GCC unroll 3
  for (int i = 0; i < 3; i++) marks->places[digit][home->unit[i]] |= home->position[i];
}

static inline void erase_mark(Marks *marks, int cell, int digit) {
  const Home *home = &home_of[cell];
  marks->all.of[digit] &= ~cell_alone[cell];
  marks->digits[cell] &= (uint16_t) ~(1U << digit);
#pragma GCC unroll 3
  for (int i = 0; i < 3; i++) marks->places[digit][home->unit[i]] &= (uint16_t)~home->position[i];
}

/* Adds the marks of some digits in some cells to a set. */
static inline void add_marks(Candidates *set, const Marks *marks, unsigned digits, Cells cells) {
  FOR_BITS(digit, digits) set->of[digit] |= marks->all.of[digit] & cells;
}

INTERNAL void erase_marks(Marks *marks, const Candidates *erased);

/* The digits that any of the cells has. */
INTERNAL unsigned digits_in(const Marks *marks, Cells cells);

/* The blanks that have from two to `most` marks. */
INTERNAL Cells cells_with_few(const Marks *marks, int most);

/* The positions of a unit's blanks. */
static inline unsigned open_positions(const Marks *marks, int unit) {
  unsigned positions = 0;
#pragma GCC unroll 9
  for (int digit = 0; digit < 9; digit++) positions |= marks->places[digit][unit];
  return positions;
}

#endif
