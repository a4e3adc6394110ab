/* The changes of one cell that repair a board, on any grid. */
#include "../classic/solve/solve.h"
#include "state.h"

typedef struct {
  const Kernel *kernel;
  const Grid *grid;
  Lender *lender;
  AnyBoard board;
  int64_t work_left; /* negative once a search has given up */
} Mender;

/* 0, 1, or 2 for more. */
static int count_up_to_two(Mender *mender) {
  const Grid *grid = mender->grid;
  if (mender->work_left < 0 || !is_valid_on(mender->kernel, grid, &mender->board)) return 0;
  Search *search = open_search(grid, &mender->board, mender->lender);
  int count = 0, found = search ? 1 : GAVE_UP;
  if (search) {
    search->work += 2 * grid->cells * grid->size; /* for opening it */
    search->most_work = mender->work_left;
  }
  while (count < 2 && found == 1) count += found = search_on(search);
  mender->work_left = found == GAVE_UP ? -1 : mender->work_left - search->work;
  mender->lender->take_back(mender->lender);
  return found == GAVE_UP ? 0 : count;
}

/* A digit helps only if the board has some solution with the cell blank. */
static uint32_t changes_of_cell(Mender *mender, int cell, int solutions) {
  const uint8_t was = mender->board.cells[cell];
  mender->board.cells[cell] = BLANK;
  const int if_blank = was == BLANK ? solutions : count_up_to_two(mender);
  uint32_t changes = if_blank == 1;
  for (int digit = 1; digit <= mender->grid->size && if_blank > 0; digit++) {
    mender->board.cells[cell] = (uint8_t)mender->grid->symbols[digit];
    if (mender->board.cells[cell] != was && count_up_to_two(mender) == 1)
      changes |= UINT32_C(1) << digit;
  }
  mender->board.cells[cell] = was;
  return changes;
}

bool find_repairs(const Kernel *kernel, const Grid *grid, const AnyBoard *board, Lender *lender,
                  uint32_t changes[MOST_CELLS]) {
  memset(changes, 0, (size_t)grid->cells * sizeof *changes);
  if (grid->is_classic) {
    Repairs repairs;
    repairs_find(kernel, &board->classic, &repairs);
    for (const Repair *repair = repairs.at; repair < repairs.at + repairs.count; repair++)
      changes[repair->cell] |= UINT32_C(1) << grid->digit_of[repair->to];
    return true;
  }
  Mender mender = {kernel, grid, lender, .work_left = grid->work};
  memcpy(mender.board.cells, board->cells, (size_t)grid->cells);
  const int solutions = count_up_to_two(&mender);
  for (int cell = 0; cell < grid->cells && solutions != 1; cell++)
    changes[cell] = changes_of_cell(&mender, cell, solutions);
  return mender.work_left >= 0;
}
