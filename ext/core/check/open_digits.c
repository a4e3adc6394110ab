/* The candidates of each blank: the digits that would make no conflict there at once. */
#include "constraints.h"

static void strike_used_digits(const Grid *grid, const uint8_t *board, const uint16_t *cells,
                               int count, Digits *candidates) {
  uint32_t used = 0;
  for (int i = 0; i < count; i++) used |= grid->bit_of[board[cells[i]]];
  for (int i = 0; i < count; i++) candidates[cells[i]] &= ~used;
}

/* Whether a constraint has a conflict that the filled cell at `place` takes part in. */
static bool conflicts_at(const Grid *grid, const Constraint *constraint, const uint8_t *board,
                         int place) {
  if (constraint->kind == CONSTRAINT_PAIRS)
    return breaks_pair(grid, constraint, board, place - place % 2);
  if (constraint->kind == CONSTRAINT_SUM)
    return misses_total(add_up(grid, constraint, board), constraint->total);
  return places_that_break(grid, constraint, board) >> place & 1;
}

/* Tries each digit in each blank, on a board that it leaves as it was. */
static void strike_what_breaks(const Grid *grid, const Constraint *constraint, uint8_t *board,
                               Digits *candidates) {
  for (int place = 0; place < constraint->count; place++) {
    int cell = constraint->cells[place];
    FOR_BITS(bit, candidates[cell]) {
      board[cell] = (uint8_t)grid->symbols[bit + 1];
      if (conflicts_at(grid, constraint, board, place)) candidates[cell] &= ~digit_bit(bit + 1);
      board[cell] = BLANK;
    }
  }
}

void find_candidates(const Grid *grid, const AnyBoard *board, Digits candidates[MOST_CELLS]) {
  for (int cell = 0; cell < grid->cells; cell++)
    candidates[cell] = board->cells[cell] == BLANK ? all_digits(grid) : 0;
  for (int unit = 0; unit < grid->unit_count; unit++)
    strike_used_digits(grid, board->cells, grid->units[unit].cells, grid->size, candidates);
  AnyBoard trial;
  memcpy(trial.cells, board->cells, (size_t)grid->cells);
  for (int i = 0; i < grid->constraint_count; i++) {
    const Constraint *constraint = &grid->constraints[i];
    if (constraint->purpose == FOR_SEARCH) continue;
    if (constraint->kind == CONSTRAINT_DIFFER) {
      strike_used_digits(grid, board->cells, constraint->cells, constraint->count, candidates);
    } else {
      strike_what_breaks(grid, constraint, trial.cells, candidates);
    }
  }
}
