/* The questions that a search answers. */
#include "../classic/solve/solve.h"
#include "state.h"

int count_solutions(const Kernel *kernel, const Grid *grid, const AnyBoard *board, int limit,
                    Lender *lender) {
  /* Enough that many solutions which come easily do not use up the work. */
  const int64_t work_for_solution = 16 * grid->cells;
  if (grid->is_classic) return solve_count_many(kernel, &board->classic, limit, &lender->watch);
  if (!is_valid_on(kernel, grid, board)) return 0;
  if (is_narrowed_classic(grid))
    return solve_narrowed(kernel, grid, board, limit, lender, &(AnyBoard){0});
  Search *search = open_search(grid, board, lender);
  int count = 0, found = search ? 1 : GAVE_UP;
  while (count < limit && found == 1) {
    count += found = search_on(search);
    search->most_work += work_for_solution;
  }
  return found == GAVE_UP ? GAVE_UP : count;
}

int find_solution(const Kernel *kernel, const Grid *grid, const AnyBoard *board, Lender *lender,
                  AnyBoard *solution) {
  if (grid->is_classic) return solve_smallest(kernel, &board->classic, &solution->classic);
  if (!is_valid_on(kernel, grid, board)) return 0;
  if (is_narrowed_classic(grid)) return solve_narrowed(kernel, grid, board, 1, lender, solution);
  Search *search = open_search(grid, board, lender);
  return search ? next_solution(search, solution) : GAVE_UP;
}

Status status_of(const Kernel *kernel, const Grid *grid, const AnyBoard *board, Lender *lender) {
  static const Status by_count[] = {STATUS_UNSOLVABLE, STATUS_PROPER, STATUS_AMBIGUOUS};
  if (!is_valid_on(kernel, grid, board)) return STATUS_CONFLICTING;
  if (grid->is_incomplete) return STATUS_UNKNOWN;
  if (count_clues(board, grid->cells) == grid->cells) return STATUS_SOLVED;
  int count = count_solutions(kernel, grid, board, 2, lender);
  return count == GAVE_UP ? STATUS_UNKNOWN : by_count[count];
}

const char *status_name(Status status) {
  static const char names[][12] = {"malformed", "conflicting", "unsolvable", "proper",
                                   "ambiguous", "solved",      "unknown"};
  return names[status];
}

int fill_at_random(const Grid *grid, Random *random, Lender *lender, AnyBoard *solution) {
  memset(solution->cells, BLANK, (size_t)grid->cells);
  Search *search = open_search(grid, solution, lender);
  if (!search) return GAVE_UP;
  search->random = random;
  return next_solution(search, solution);
}

int solve_without(const Grid *grid, const AnyBoard *board, int cell, int digit, int64_t work,
                  Lender *lender) {
  Search *search = open_search(grid, board, lender);
  if (!search) return GAVE_UP;
  search->most_work = work;
  bool is_open = !search->is_exhausted && narrow(search, cell, ~digit_bit(digit), DECIDED);
  return is_open ? search_on(search) : 0;
}
