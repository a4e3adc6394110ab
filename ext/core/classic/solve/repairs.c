/* The one-cell changes that leave a board with exactly one solution. */
#include "solver.h"

/* The digits that a blank cell's peers hold, with digit d as bit d - 1. */
static int digits_of_peers(const Board *board, int cell) {
  int digits = 0;
  FOR_EACH(kind, 3) {
    int unit = unit_holding((UnitKind)kind, cell);
    FOR_EACH(position, 9) digits |= 1 << (board->cells[unit_cell(unit, position)] & 15);
  }
  return digits >> 1 & ALL_DIGITS;
}

static void add_digits(Repairs *repairs, int cell, int digits) {
  for (; digits; digits &= digits - 1) {
    int digit = '1' + __builtin_ctz((unsigned)digits);
    repairs->at[repairs->count++] = (Repair){(uint8_t)cell, (uint8_t)digit};
  }
}

/* Tries each other digit in a cell, and no digit. The board has so many `solutions`, among them
 * those in `known`, which grows. */
static void repair_cell(const Kernel *kernel, Board board, int cell, int solutions, Found *known,
                        Repairs *repairs) {
  uint8_t was = board.cells[cell];
  board.cells[cell] = BLANK;
  if (!board_is_valid(kernel, &board)) return; /* the conflict lies elsewhere */

  int place = place_of(cell), digits = ALL_DIGITS & ~digits_of_peers(&board, cell);
  digits &= was == BLANK ? ~candidates(&known->twice, place) : ~(1 << (was - '1'));
  if (!digits) return;

  Pencil open;
  pencil_from_board(&board, &open);
  int if_blank = solutions, unique = 0;
  for (; digits; digits &= digits - 1) {
    Pencil trial = open;
    Found found;
    strike(&trial, place, ~(digits & -digits));
    int count = solver_search(kernel, &trial, 2, &found).solutions;
    if_blank += count;
    if (count == 1) unique |= digits & -digits;
    /* Solutions with a blank filled are the board's own. */
    if (was == BLANK && count == 2) FOR_EACH(i, 9) known->twice.at[i] |= found.twice.at[i];
  }
  if (if_blank == 1) repairs->at[repairs->count++] = (Repair){(uint8_t)cell, BLANK};
  add_digits(repairs, cell, unique);
}

void repairs_find(const Kernel *kernel, const Board *board, Repairs *repairs) {
  enum { SAMPLE = 64 };
  Found known = {0};
  int solutions = board_search(kernel, board, SAMPLE, &known).solutions;
  repairs->count = 0;
  for (int cell = 0; cell < CELLS && solutions != 1; cell++) {
    if (board->cells[cell] != BLANK || solutions == SAMPLE) {
      repair_cell(kernel, *board, cell, solutions, &known, repairs);
    } else if (solutions > 0) {
      /* Every solution is known, so a new clue helps if just one of them has it. */
      int place = place_of(cell);
      add_digits(repairs, cell, candidates(&known.once, place) & ~candidates(&known.twice, place));
    }
  }
}
