/* Every kernel's solver against a naive one. */
#include "agreements.h"
#include "tap.h"

/* Tries digits in reading order, so the first solution that it finds is the smallest. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static int naive_solve(uint8_t *cells, int used[27], int cell, int limit, uint8_t *first) {
  while (cell < 81 && is_clue(cells[cell])) cell++;
  if (cell == 81) {
    if (!first[0]) memcpy(first, cells, 81);
    return 1;
  }
  int count = 0, *row = &used[naive_unit(0, cell)], *col = &used[9 + naive_unit(1, cell)],
      *box = &used[18 + naive_unit(2, cell)];
  for (int digit = 1; digit <= 9 && count < limit; digit++) {
    int bit = 1 << digit;
    if ((*row | *col | *box) & bit) continue;
    *row ^= bit, *col ^= bit, *box ^= bit;
    cells[cell] = (uint8_t)('0' + digit);
    count += naive_solve(cells, used, cell + 1, limit - count, first);
    *row ^= bit, *col ^= bit, *box ^= bit;
  }
  cells[cell] = '.';
  return count;
}

/* Returns the number of solutions, up to `limit`. */
static int expect_naive_answers(uint8_t *cells, int limit) {
  int used[27] = {0};
  uint8_t smallest[81] = {0};
  for (int i = 0; i < 3 * 81; i++) {
    if (is_clue(cells[i % 81]))
      used[i / 81 * 9 + naive_unit(i / 81, i % 81)] |= 1 << (cells[i % 81] - '0');
  }
  int count = naive_solve(cells, used, 0, limit, smallest);
  for (int i = 0; cpu_kernel(i); i++) {
    Board board = board_of(cells), solution;
    bool solved = solve_smallest(cpu_kernel(i), &board, &solution);
    expect(solve_count(cpu_kernel(i), &board, limit).solutions == count, cells, 81);
    expect(solved ? memcmp(solution.cells, smallest, 81) == 0 : count == 0, cells, 81);
  }
  return count;
}

static void test_against_naive(uint64_t *seed) {
  int with[3] = {0}; /* no solution, one, many */
  uint8_t cells[81];
  for (int i = 0; i < 1500; i++) {
    random_solvable(seed, 27 + random_below(seed, i % 5 ? 16 : 55), cells);
    int cell = random_below(seed, 81);
    if (i % 2) cells[cell] = (uint8_t)('1' + random_below(seed, 9));
    if (naive_clashes(cells, cell)) cells[cell] = '0';
    int count = expect_naive_answers(cells, 1 + random_below(seed, 200));
    with[count < 2 ? count : 2]++;
  }
  expect(with[0] > 50 && with[1] > 50 && with[2] > 50, "the mix of boards", 17);
  report("solver", "counts and smallest solutions are those of a naive solver");

  for (int i = 0; i < 100; i++) {
    random_valid(seed, i % 5, cells);
    expect_naive_answers(cells, 50);
  }
  report("solver", "and on nearly empty boards");
}

static void test_sparse(uint64_t *seed) {
  Board board;
  for (int i = 0; i < 2000; i++) {
    random_valid(seed, 5 + i % 20, board.cells);
    expect(solvers_agree(&board), board.cells, 81);
  }
  report("solver", "on sparse boards the kernels agree, and each solution is one");
}

static void expect_few_steps(const char *cells) {
  Board board = board_of(cells);
  for (int i = 0; cpu_kernel(i); i++)
    expect(solve_count(cpu_kernel(i), &board, 2).steps <= 50, cells, 81);
}

/* Each board takes under 30 steps with its rule, and over 400 without. */
static void test_stalls(void) {
  expect_few_steps(
      "8.6.....7..........7....6.8..........8...1.......5.3......2.........3...1.....5..");
  report("solver", "a triad that must hold three digits loses the others");
  expect_few_steps(
      "9...37.....2..4...4......5....................6....2..2.93.......4...539...6...1.");
  report("solver", "the search returns to the cell that failed");
}

int main(void) {
  uint64_t seed = 5;
  test_against_naive(&seed);
  test_sparse(&seed);
  test_stalls();
  return done_testing();
}
