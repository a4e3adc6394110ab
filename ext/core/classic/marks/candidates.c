/* The tables of candidates.h, and what it leaves out of line. */
#include "marks.h"

#include <string.h>

#define SIZES_4(n) (n), (n) + 1, (n) + 1, (n) + 2
#define SIZES_16(n) SIZES_4(n), SIZES_4((n) + 1), SIZES_4((n) + 1), SIZES_4((n) + 2)
#define SIZES_64(n) SIZES_16(n), SIZES_16((n) + 1), SIZES_16((n) + 1), SIZES_16((n) + 2)
#define SIZES_256(n) SIZES_64(n), SIZES_64((n) + 1), SIZES_64((n) + 1), SIZES_64((n) + 2)

INTERNAL const uint8_t mask_sizes[FULL_MASK + 1] = {SIZES_256(0), SIZES_256(1)};

/* Word `w` of a set of cells: one cell, nine cells, and a row, column or box. */
#define CELL_WORD(w, cell) ((uint64_t)((cell) / 64 == (w)) << (cell) % 64)
#define THREE_WORD(w, first, step)                                                                 \
  (CELL_WORD(w, first) | CELL_WORD(w, (first) + (step)) | CELL_WORD(w, (first) + 2 * (step)))
#define NINE_WORD(w, first, step, leap)                                                            \
  (THREE_WORD(w, first, step) | THREE_WORD(w, (first) + (leap), step) |                            \
   THREE_WORD(w, (first) + 2 * (leap), step))
#define ROW_WORD(w, row) NINE_WORD(w, 9 * (row), 1, 3)
#define COLUMN_WORD(w, column) NINE_WORD(w, column, 9, 27)
#define BOX_WORD(w, box) NINE_WORD(w, (box) / 3 * 27 + (box) % 3 * 3, 1, 9)
#define BOX_OF(cell) ((cell) / 27 * 3 + (cell) % 9 / 3)
#define PEERS_WORD(w, cell)                                                                        \
  ((ROW_WORD(w, (cell) / 9) | COLUMN_WORD(w, (cell) % 9) | BOX_WORD(w, BOX_OF(cell))) ^            \
   CELL_WORD(w, cell))

#define AS_CELLS(word, n)                                                                          \
  { word(0, n), word(1, n) }
#define AS_HOME(unused, cell)                                                                      \
  {                                                                                                \
    {FIRST_BOX + BOX_OF(cell), FIRST_ROW + (cell) / 9, FIRST_COLUMN + (cell) % 9},                 \
        {1 << ((cell) / 9 % 3 * 3 + (cell) % 3), 1 << (cell) % 9, 1 << (cell) / 9},                \
        1U << (FIRST_BOX + BOX_OF(cell)) | 1U << (cell) / 9 | 1U << (FIRST_COLUMN + (cell) % 9)    \
  }

#define LIST_3(f, a, n) f(a, n), f(a, (n) + 1), f(a, (n) + 2)
#define LIST_9(f, a, n) LIST_3(f, a, n), LIST_3(f, a, (n) + 3), LIST_3(f, a, (n) + 6)
#define LIST_27(f, a, n) LIST_9(f, a, n), LIST_9(f, a, (n) + 9), LIST_9(f, a, (n) + 18)
#define LIST_81(f, a) LIST_27(f, a, 0), LIST_27(f, a, 27), LIST_27(f, a, 54)

INTERNAL const Cells cell_alone[CELLS] = {LIST_81(AS_CELLS, CELL_WORD)};
INTERNAL const Cells peers_of[CELLS] = {LIST_81(AS_CELLS, PEERS_WORD)};
INTERNAL const Home home_of[CELLS] = {LIST_81(AS_HOME, 0)};
INTERNAL const Cells cells_of_unit[UNITS] = {
    LIST_9(AS_CELLS, ROW_WORD, 0), LIST_9(AS_CELLS, COLUMN_WORD, 0), LIST_9(AS_CELLS, BOX_WORD, 0)};

Cells cells_at(int unit, unsigned positions) {
  Cells cells = {0, 0};
  FOR_BITS(position, positions) cells |= cell_alone[unit_cell(unit, position)];
  return cells;
}

unsigned positions_of(Cells cells, int unit) {
  unsigned positions = 0;
  for (int i = 0; i < 9; i++) positions |= (unsigned)has_cell(cells, unit_cell(unit, i)) << i;
  return positions;
}

Cells cells_of_units(unsigned units) {
  Cells cells = {0, 0};
  FOR_BITS(unit, units) cells |= cells_of_unit[unit];
  return cells;
}

Cells common_peers(Cells cells) {
  Cells common = ~(Cells){0, 0};
  FOR_CELLS(cell, cells) common &= peers_of[cell];
  return common;
}

unsigned common_units(Cells cells) {
  unsigned units = (1U << UNITS) - 1;
  FOR_CELLS(cell, cells) units &= home_of[cell].units;
  return units;
}

unsigned digits_at(const Candidates *set, int cell) {
  unsigned digits = 0;
  for (int digit = 0; digit < 9; digit++)
    digits |= (unsigned)has_candidate(set, candidate_of(cell, digit)) << digit;
  return digits;
}

int count_candidates(const Candidates *set) {
  int count = 0;
  for (int digit = 0; digit < 9; digit++)
    count += any_cell(set->of[digit]) ? count_cells(set->of[digit]) : 0;
  return count;
}

void marks_from_places(Marks *marks) {
  memset(marks->digits, 0, sizeof marks->digits);
  for (int digit = 0; digit < 9; digit++) {
    const uint16_t *rows = marks->places[digit] + FIRST_ROW;
    /* Row 7 has its first cell in the first word, and the others in the second. */
    uint64_t first = 0, second = (uint64_t)rows[7] >> 1 | (uint64_t)rows[8] << 8;
    for (int row = 0; row < 8; row++) first |= (uint64_t)rows[row] << 9 * row;
    marks->all.of[digit] = (Cells){first, second};
    FOR_CELLS(cell, marks->all.of[digit]) marks->digits[cell] |= (uint16_t)(1U << digit);
  }
}

void marks_from_board(Marks *marks, const Board *board) {
  Cells blanks = {0, 0}, barred[9] = {{0, 0}};
  for (int cell = 0; cell < CELLS; cell++) {
    if (board->cells[cell] == BLANK) {
      blanks |= cell_alone[cell];
    } else {
      barred[board->cells[cell] - '1'] |= peers_of[cell];
    }
  }
  memset(marks, 0, sizeof *marks);
  for (int digit = 0; digit < 9; digit++) {
    marks->all.of[digit] = blanks & ~barred[digit];
    FOR_CELLS(cell, marks->all.of[digit]) {
      marks->digits[cell] |= (uint16_t)(1U << digit);
      for (int i = 0; i < 3; i++)
        marks->places[digit][home_of[cell].unit[i]] |= home_of[cell].position[i];
    }
  }
}

void erase_marks(Marks *marks, const Candidates *erased) {
  for (int digit = 0; digit < 9; digit++) {
    FOR_CELLS(cell, erased->of[digit]) erase_mark(marks, cell, digit);
  }
}

unsigned digits_in(const Marks *marks, Cells cells) {
  unsigned digits = 0;
  FOR_CELLS(cell, cells) digits |= marks->digits[cell];
  return digits;
}

Cells cells_with_few(const Marks *marks, int most) {
  assert(most == 2 || most == 3);
  Cells at_least[5] = {{0, 0}};
#pragma GCC unroll 9
  for (int digit = 0; digit < 9; digit++) {
    Cells cells = marks->all.of[digit];
    at_least[4] |= at_least[3] & cells;
    at_least[3] |= at_least[2] & cells;
    at_least[2] |= at_least[1] & cells;
    at_least[1] |= cells;
  }
  return at_least[2] & ~at_least[most + 1];
}
