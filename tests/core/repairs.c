/* Repairs against a plain loop over all 729 changes. */
#include "agreements.h"
#include "tap.h"

static void expect_plain_repairs(const Board *board) {
  expect(repairs_agree(cpu_kernel(cpu_kernel(1) ? 1 : 0), board), board->cells, 81);
}

static void test_one_change(uint64_t *seed) {
  int conflicting = 0, with[3] = {0}; /* no solution, one, many */
  for (int i = 0; i < 120; i++) {
    Board board = random_puzzle(seed), wrong;
    do {
      wrong = board;
      int cell = random_below(seed, 81);
      wrong.cells[cell] = (uint8_t) ".123456789"[random_below(seed, 10)];
    } while (i % 4 && (!board_is_valid(cpu_kernel(0), &wrong) || same_board(&wrong, &board)));
    conflicting += !board_is_valid(cpu_kernel(0), &wrong);
    with[solve_count(cpu_kernel(0), &wrong, 2).solutions]++;
    expect_plain_repairs(&wrong);
  }
  expect(conflicting > 5 && with[0] > conflicting + 5 && with[1] > 5 && with[2] > 5,
         "the mix of boards", 17);
  report("repairs", "a puzzle with one cell changed");
}

static void test_any_board(uint64_t *seed) {
  for (int i = 0; i < 82; i++) {
    Board board;
    random_solvable(seed, i, board.cells);
    for (int changes = i % 3; changes > 0; changes--) {
      int cell = random_below(seed, 81);
      board.cells[cell] = (uint8_t)('1' + random_below(seed, 9));
    }
    expect_plain_repairs(&board);
  }
  report("repairs", "boards from empty to full, with up to two wrong cells");
}

int main(void) {
  uint64_t seed = 12;
  test_one_change(&seed);
  test_any_board(&seed);
  return done_testing();
}
