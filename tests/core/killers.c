/* Killers with a few givens, one after another, against a plain solver. */
#include "grid_agreements.h"
#include "plain_grids.h"
#include "tap.h"

static PlainGrid grid;
static int digits[625];

/* For each unit of a kind and each cage: its digits as bits, its total and its blanks. */
static struct {
  unsigned used;
  int total, blanks;
} units[P_KINDS][626];

static void account_for(int cell, int digit, int sign) {
  for (int kind = 0; kind < P_KINDS; kind++) {
    int unit = grid.unit[kind][cell];
    if (unit == 0) continue;
    units[kind][unit].used ^= 1U << digit;
    units[kind][unit].total += sign * digit;
    units[kind][unit].blanks -= sign;
  }
  digits[cell] = sign > 0 ? digit : 0;
}

static unsigned open_digits(int cell) {
  unsigned used = 0, open = 0;
  for (int kind = 0; kind < P_KINDS; kind++) used |= units[kind][grid.unit[kind][cell]].used;
  int cage = grid.unit[P_CAGE][cell], others = units[P_CAGE][cage].blanks - 1;
  int least = others * (others + 1) / 2, most = others * (grid.size + 1) - least;
  for (int digit = 1; digit <= grid.size; digit++) {
    int rest = grid.sum[cage] - units[P_CAGE][cage].total - digit;
    if (rest >= least && rest <= most) open |= 1U << digit;
  }
  return open & ~used;
}

/* Fills the blank with the fewest open digits. It stops when it has no steps left.
 * NOLINTNEXTLINE(misc-no-recursion) */
static int count_plainly(int limit, int *steps) {
  int best = -1, fewest = 99, count = 0;
  for (int cell = 0; cell < grid.cells && fewest > 1; cell++) {
    int open = digits[cell] ? 99 : __builtin_popcount(open_digits(cell));
    if (open < fewest) best = cell, fewest = open;
  }
  if (best < 0) return 1;
  unsigned open = open_digits(best);
  for (int digit = 1; digit <= grid.size && count<limit && * steps> 0; digit++) {
    if (!(open >> digit & 1)) continue;
    --*steps;
    account_for(best, digit, 1);
    count += count_plainly(limit - count, steps);
    account_for(best, digit, -1);
  }
  return count;
}

/* Of 100 cells, about `joining` join the cage to their left or above them. */
static void draw_killer(uint64_t *seed, int size, int joining) {
  draw_grid(seed, size, WITH_BOXES, &grid);
  if (size == 9) {
    uint8_t full[81];
    random_solvable(seed, 81, full);
    for (int cell = 0; cell < 81; cell++) grid.full[cell] = full[cell] - '0';
  }
  int *cage = grid.unit[P_CAGE], count = 0;
  for (int cell = 0; cell < grid.cells; cell++) {
    int other = cell - (random_below(seed, 2) ? 1 : size);
    bool joins = random_below(seed, 100) < joining && other >= 0 &&
                 !cage_has(&grid, cage[other], grid.full[cell], cell);
    cage[cell] = joins ? cage[other] : ++count;
    grid.sum[cage[cell]] += grid.full[cell];
  }
  write_rules(&grid, KILLER, 2);
}

static void give_digits(uint64_t *seed, int givens, AnyBoard *board) {
  int order[625];
  random_order(seed, order, grid.cells);
  memset(units, 0, sizeof units);
  memset(digits, 0, sizeof digits);
  for (int cell = 0; cell < grid.cells; cell++) units[P_CAGE][grid.unit[P_CAGE][cell]].blanks++;
  for (int i = 0; i < givens; i++) account_for(order[i], grid.full[order[i]], 1);
  for (int cell = 0; cell < grid.cells; cell++)
    board->cells[cell] = (uint8_t)plain_symbols[digits[cell]];
}

static void test_killers(uint64_t *seed, int size, int joining, int puzzles) {
  enum { LIMIT = 3 };
  static Grid rules;
  int compared = 0;
  for (int i = 0; i < puzzles; i++) {
    AnyBoard board, solution;
    draw_killer(seed, size, joining);
    give_digits(seed, 1 + i % 12, &board);
    grid_of(grid.rules, &rules);
    int steps = 1000, plain = count_plainly(LIMIT, &steps);
    int count = count_solutions(cpu_kernel(0), &rules, &board, LIMIT, test_lender(0));
    compared += steps > 0;
    /* If the plain solver ran out of steps, the grid that the cages came from is still one. */
    expect(steps > 0 ? count == plain : count >= plain && count >= 1, grid.rules, 400);
    expect(find_solution(cpu_kernel(0), &rules, &board, test_lender(0), &solution) == 1, grid.rules,
           400);
    for (int cell = 0; cell < grid.cells; cell++)
      digits[cell] = (int)(strchr(plain_symbols, solution.cells[cell]) - plain_symbols);
    expect(plain_is_valid(&grid, digits) && is_solution(&rules, &solution, &board), grid.rules,
           400);
  }
  expect(10 * compared > puzzles, "too few compared", 16);
  report(size == 9 ? "9x9" : "16x16", "a killer with 1 to 12 givens has the plain solver's count");
}

int main(void) {
  uint64_t seed = 32;
  test_killers(&seed, 9, 75, 200 * ROUNDS);
  test_killers(&seed, 9, 100, 1000 * ROUNDS);
  test_killers(&seed, 16, 50, 48 * ROUNDS);
  return done_testing();
}
