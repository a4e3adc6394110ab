/* Keeps the pencil marks. */
#include "bulk_techniques.h"

#define CELL_ALONE(cell)                                                                           \
  (CELLS_OF(unit_holding(UNIT_ROW, cell)) & CELLS_OF(unit_holding(UNIT_COLUMN, cell)))
#define CELL_AND_PEERS(cell)                                                                       \
  (CELLS_OF(unit_holding(UNIT_ROW, cell)) | CELLS_OF(unit_holding(UNIT_COLUMN, cell)) |            \
   CELLS_OF(unit_holding(UNIT_BOX, cell)))

void bulk_mark(BulkMarks *bulk, const Board *puzzle) {
  bulk->board = *puzzle;
  uint8_t clues[CELLS];
  int count = 0;
  for (int cell = 0; cell < CELLS; cell++) {
    clues[count] = (uint8_t)cell;
    count += puzzle->cells[cell] != BLANK;
  }
  bulk->blanks = CELLS - count;
  CellSet open = {0}, barred[9] = {{0}};
  for (int row = 0; row < 9; row++) open |= CELLS_OF(FIRST_ROW + row);
  for (int i = 0; i < count; i++) {
    open &= ~CELL_ALONE(clues[i]);
    barred[puzzle->cells[clues[i]] - '1'] |= CELL_AND_PEERS(clues[i]);
  }
  bulk->open = open;
  for (int digit = 0; digit < 9; digit++) bulk->places[digit] = open & ~barred[digit];
}

void bulk_place(BulkMarks *bulk, int cell, int digit) {
  if (bulk->board.cells[cell] != BLANK) return;
  bulk->open &= ~CELL_ALONE(cell);
  bulk->places[digit] &= ~CELL_AND_PEERS(cell);
  bulk->board.cells[cell] = (uint8_t)('1' + digit);
  bulk->blanks--;
  bulk->changed = true;
}

void bulk_tidy(BulkMarks *bulk) {
  CellSet open = bulk->open;
#pragma GCC unroll 9
  for (int digit = 0; digit < 9; digit++) bulk->places[digit] &= open;
}

void bulk_strike(BulkMarks *bulk, int digit, int unit, unsigned positions) {
  for (positions &= bulk->places[digit][unit]; positions; positions &= positions - 1) {
    bulk->places[digit] &= ~CELL_ALONE(first_cell(unit, positions));
    bulk->changed = true;
  }
}
