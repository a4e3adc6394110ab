/* A classic 9x9 whose only clues narrow single cells, such as `odd=` or `only=`, is a grid of
 * pencil marks. The classic solver takes those, and is many times faster on them. */
#include "../classic/solve/solve.h"
#include "model.h"

bool is_narrowed_classic(const Grid *grid) {
  bool is = grid->fast_path == FAST_PATH_9X9 && grid->unit_count == classic_grid.unit_count;
  for (int index = 0; is && index < grid->constraint_count; index++) {
    const Constraint *pairs = &grid->constraints[index];
    is = pairs->kind == CONSTRAINT_PAIRS;
    for (int i = 0; is && i < pairs->count; i += 2) is = pairs->cells[i] == pairs->cells[i + 1];
  }
  return is;
}

/* Stands between the solver and the caller's watch, and also stops when the work is used up. */
typedef struct {
  Watch *callers;
  int64_t work_left;
} Budget;

static bool is_spent(void *host) {
  Budget *budget = host;
  budget->work_left -= (int64_t)WORK_IN_WATCHED_UNIT * WORK_BETWEEN_QUESTIONS;
  return !watch_allows(budget->callers, WORK_BETWEEN_QUESTIONS) || budget->work_left < 0;
}

int solve_narrowed(const Kernel *kernel, const Grid *grid, const AnyBoard *board, int limit,
                   Lender *lender, AnyBoard *solution) {
  Digits digits[MOST_CELLS];
  Budget budget = {&lender->watch, grid->work};
  Watch watch = {.wants_stop = is_spent, .host = &budget};
  find_candidates(grid, board, digits);
  for (int cell = 0; cell < CELLS; cell++) {
    if (board->cells[cell] != BLANK) digits[cell] = grid->bit_of[board->cells[cell]];
  }
  int count = solve_from_candidates(kernel, digits, limit, &watch, &solution->classic);
  return watch.stopped ? GAVE_UP : count;
}
