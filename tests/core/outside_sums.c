/* Sandwiches and X-sums of every total, on grids that have lineups and on larger ones. Each clue
 * must leave as many of a board's solutions as have its total, by plain counting. */
#include "grid_agreements.h"
#include "tap.h"

enum { MOST_TOTALS = 12 * 13 / 2 + 1 };

static Grid grid;

typedef struct {
  int sandwiches[MOST_TOTALS], xsums[MOST_TOTALS];
} Tally;

static void tally_row(Tally *tally, const uint8_t *row) {
  int filling = 0, xsum = 0, crusts = 0;
  for (int place = 0; place < grid.size; place++) {
    const int digit = grid.digit_of[row[place]];
    if (place < grid.digit_of[row[0]]) xsum += digit;
    if (digit == 1 || digit == grid.size) {
      crusts++;
    } else if (crusts == 1) {
      filling += digit;
    }
  }
  tally->sandwiches[filling]++;
  tally->xsums[xsum]++;
}

/* A full grid without its crusts, and without two digits that may be others. */
static AnyBoard draw_board(uint64_t *seed) {
  AnyBoard board;
  Random random = {*seed};
  const int blanked[] = {1, grid.size, 1 + random_below(seed, grid.size),
                         1 + random_below(seed, grid.size)};
  expect(fill_at_random(&grid, &random, test_lender(0), &board) == 1, "", 0);
  for (int cell = 0; cell < grid.cells; cell++) {
    for (int i = 0; i < 4; i++) {
      if (grid.digit_of[board.cells[cell]] == blanked[i]) board.cells[cell] = BLANK;
    }
  }
  return board;
}

static void expect_count(const AnyBoard *board, const char *clue, int total, int count) {
  char rules[60];
  snprintf(rules, sizeof rules, "%d %s=%d r1c1-r1c%d", grid.size, clue, total, grid.size);
  expect(grid_of(rules, &grid) && !grid.fault &&
             count_solutions(cpu_kernel(0), &grid, board, 1000000, test_lender(0)) == count,
         rules, strlen(rules));
}

static void test_size(uint64_t *seed, const char *rules) {
  for (int i = 0; i < 10 * ROUNDS; i++) {
    Tally tally = {{0}, {0}};
    grid_of(rules, &grid);
    const int whole = grid.size * (grid.size + 1) / 2, most_filling = whole - grid.size - 1;
    const AnyBoard board = draw_board(seed);
    Search *search = open_search(&grid, &board, test_lender(0));
    for (AnyBoard solution; next_solution(search, &solution) == 1;)
      tally_row(&tally, solution.cells);
    for (int total = 0; total <= most_filling; total++)
      expect_count(&board, "sandwich", total, tally.sandwiches[total]);
    for (int total = 1; total <= whole; total++)
      expect_count(&board, "xsum", total, tally.xsums[total]);
  }
  report(rules, "each total of a sandwich or an X-sum leaves the solutions that have it");
}

int main(void) {
  static const char *const grids[] = {"4x4", "6x6", "8x8", "9x9", "10x10", "12x12"};
  uint64_t seed = 37;
  for (size_t i = 0; i < sizeof grids / sizeof *grids; i++) test_size(&seed, grids[i]);
  return done_testing();
}
