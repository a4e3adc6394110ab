/* Rows, columns, boxes and peers.
 *
 * Cells count from 0 to 80 in reading order. Units count from 0 to 26: nine rows, nine columns,
 * then nine boxes. A position, from 0 to 8, is a cell's place within a unit, in reading order. */
#ifndef SUDOKU_UNITS_H
#define SUDOKU_UNITS_H

#include "../grid/grid.h"

enum { FIRST_ROW = 0, FIRST_COLUMN = 9, FIRST_BOX = 18, UNITS = 27 };

/* Each from 0 to 8. */
static inline int row_of(int cell) { return cell / 9; }
static inline int column_of(int cell) { return cell % 9; }
static inline int box_of(int cell) { return cell / 27 * 3 + cell % 9 / 3; }
static inline int position_in_box(int cell) { return cell / 9 % 3 * 3 + cell % 3; }

static inline UnitKind unit_kind(int unit) { return (UnitKind)(unit / 9); }

static inline int unit_cell(int unit, int position) {
  static const uint8_t first[UNITS] = {0, 9, 18, 27, 36, 45, 54, 63, 72, /* rows */
                                       0, 1, 2,  3,  4,  5,  6,  7,  8,  /* columns */
                                       0, 3, 6,  27, 30, 33, 54, 57, 60};
  static const uint8_t step[3][9] = {{0, 1, 2, 3, 4, 5, 6, 7, 8},
                                     {0, 9, 18, 27, 36, 45, 54, 63, 72},
                                     {0, 1, 2, 9, 10, 11, 18, 19, 20}};
  return first[unit] + step[unit_kind(unit)][position];
}

/* unit_overlap[a][b] has a bit for each position of unit b whose cell is in unit a. A row is padded
 * with zeros to a whole number of vectors. */
enum { PADDED_UNITS = 32 };
INTERNAL_DATA const uint16_t unit_overlap[UNITS][PADDED_UNITS];

/* The row, column or box that holds a cell. The other cells of those three are its peers. */
static inline int unit_holding(UnitKind kind, int cell) {
  if (kind == UNIT_ROW) return FIRST_ROW + row_of(cell);
  return kind == UNIT_COLUMN ? FIRST_COLUMN + column_of(cell) : FIRST_BOX + box_of(cell);
}

#endif
