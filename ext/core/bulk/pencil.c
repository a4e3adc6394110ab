/* Keeps the pencil marks. */
#include "techniques.h"

#define CELL_ALONE(cell)                                                                           \
  (CELLS_OF(unit_holding(UNIT_ROW, cell)) & CELLS_OF(unit_holding(UNIT_COLUMN, cell)))
#define CELL_AND_PEERS(cell)                                                                       \
  (CELLS_OF(unit_holding(UNIT_ROW, cell)) | CELLS_OF(unit_holding(UNIT_COLUMN, cell)) |            \
   CELLS_OF(unit_holding(UNIT_BOX, cell)))

void pencil_mark(Pencil *pencil, const Board *puzzle) {
  pencil->board = *puzzle;
  uint8_t clues[CELLS];
  int count = 0;
  for (int cell = 0; cell < CELLS; cell++) {
    clues[count] = (uint8_t)cell;
    count += puzzle->cells[cell] != BLANK;
  }
  pencil->blanks = CELLS - count;
  CellSet open = {0}, barred[9] = {{0}};
  for (int row = 0; row < 9; row++) open |= CELLS_OF(FIRST_ROW + row);
  for (int i = 0; i < count; i++) {
    open &= ~CELL_ALONE(clues[i]);
    barred[puzzle->cells[clues[i]] - '1'] |= CELL_AND_PEERS(clues[i]);
  }
  pencil->open = open;
  for (int digit = 0; digit < 9; digit++) pencil->places[digit] = open & ~barred[digit];
}

void pencil_fill(Pencil *pencil, int cell, int digit) {
  if (pencil->board.cells[cell] != BLANK || pencil->fills_allowed == 0) return;
  pencil->open &= ~CELL_ALONE(cell);
  pencil->places[digit] &= ~CELL_AND_PEERS(cell);
  pencil->board.cells[cell] = (uint8_t)('1' + digit);
  pencil->blanks--;
  pencil->fills_allowed--;
  pencil->last_filled = cell;
  pencil->changed = true;
}

void pencil_tidy(Pencil *pencil) {
  CellSet open = pencil->open;
#pragma GCC unroll 9
  for (int digit = 0; digit < 9; digit++) pencil->places[digit] &= open;
}

void pencil_remove(Pencil *pencil, int digit, int unit, unsigned positions) {
  for (positions &= pencil->places[digit][unit]; positions; positions &= positions - 1) {
    pencil->places[digit] &= ~CELL_ALONE(first_cell(unit, positions));
    pencil->changed = true;
  }
}
