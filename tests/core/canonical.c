/* The canonical form against a plain search, and under shuffling. */
#include "agreements.h"
#include "tap.h"

#define NO_4571 "123456789457289163869731245298514637345967812716328594531842976674195328982673451"

/* Tries every order of the rows, for one order of the columns. It stops early only where the rows
 * so far are already larger than the best. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void try_rows(uint8_t rows[9][9], int done, int used, int last, const uint8_t names[10],
                     uint8_t *so_far, uint8_t *best) {
  if (done == 9) memcpy(best, so_far, 81);
  for (int row = 0; row < 9; row++) {
    if (used >> row & 1 || (done % 3 && row / 3 != last / 3)) continue;
    uint8_t named[10]; /* [0] counts the names */
    memcpy(named, names, 10);
    for (int i = 0; i < 9; i++) {
      int digit = is_clue(rows[row][i]) ? rows[row][i] - '0' : 0;
      if (digit && !named[digit]) named[digit] = ++named[0];
      so_far[9 * done + i] = (uint8_t)(digit ? '0' + named[digit] : '.');
    }
    if (memcmp(so_far, best, 9 * (size_t)(done + 1)) <= 0)
      try_rows(rows, done + 1, used | 1 << row, row, named, so_far, best);
  }
}

static Board plain_search(const Board *board) {
  static const char threes[6][4] = {"012", "021", "102", "120", "201", "210"};
  Board best, so_far;
  memset(best.cells, '~', 81);
  for (int way = 0; way < 2 * 1296; way++) {
    const int of_stack[3] = {way / 6 % 6, way / 36 % 6, way / 216 % 6};
    uint8_t rows[9][9];
    for (int i = 0; i < 81; i++) {
      int stack = i % 9 / 3, row = i / 9;
      int col = 3 * (threes[way % 6][stack] - '0') + threes[of_stack[stack]][i % 3] - '0';
      rows[row][i % 9] = board->cells[way < 1296 ? 9 * row + col : 9 * col + row];
    }
    try_rows(rows, 0, 0, 0, (uint8_t[10]){0}, so_far.cells, best.cells);
  }
  return best;
}

/* A grid that is ordinary, or full of symmetries, or that has no two rows that start 4571. */
static Board some_grid(uint64_t *seed) {
  static const char *const regular[] = {
      "123456789456789123789123456231564897564897231897231564312645978645978312978312645",
      "123456789456789123789123456234567891567891234891234567345678912678912345912345678",
      "123456789456789123789123456214365897365897214897214365531642978642978531978531642", NO_4571};
  int kind = random_below(seed, 8);
  return kind < 4 ? board_of(regular[kind]) : random_grid(seed);
}

/* Blanks whole units and bands, which is what makes ties, or else cells at random. */
static Board some_board(uint64_t *seed, int clues) {
  Board board = some_grid(seed);
  bool by_unit = random_below(seed, 2);
  while (board_clues(&board) > clues) {
    int kind = by_unit ? random_below(seed, 5) : 5, at = random_below(seed, 81);
    for (int cell = 0; cell < 81; cell++) {
      bool in_unit = kind < 3 && naive_unit(kind, cell) == naive_unit(kind, at);
      bool in_band = (kind == 3 || kind == 4) &&
                     naive_unit(kind - 3, cell) / 3 == naive_unit(kind - 3, at) / 3;
      if (in_unit || in_band || cell == at) board.cells[cell] = '.';
    }
  }
  return board;
}

static void expect_smallest(Board board) {
  Board form, smallest = plain_search(&board);
  canonical_form(&board, &form);
  expect(same_board(&form, &smallest), board.cells, 81);
}

static void test_against_plain_search(uint64_t *seed) {
  for (int i = 0; i < 24 * ROUNDS; i++) expect_smallest(some_board(seed, 81 - i * 29 % 82));
  for (int i = 0; i < 8 * ROUNDS; i++) expect_smallest(some_grid(seed));
  expect_smallest(board_of(NO_4571));
  report("canonical", "it is the smallest of all arrangements");

  expect_smallest(board_of(
      "78...............4..........9...................................................."));
  expect_smallest(board_of(
      "1.........2.........3.........4.........5.........6.........7.........8.........9"));
  expect_smallest(board_of(
      "123456789456789123..............................................................."));
  report("canonical", "also with empty bands both ways, a diagonal, or two full rows alone");
}

static void test_shuffling(uint64_t *seed) {
  for (int i = 0; i < 82 * 24 * ROUNDS; i++) {
    Board board = some_board(seed, i % 82);
    if (i % 82 <= 30 && i / 82 % 3 == 0) random_valid(seed, i % 82, board.cells);
    expect(canonical_agrees(&board, seed), board.cells, 81);
  }
  report("canonical", "shuffling never changes it, from 0 to 81 clues");
}

int main(void) {
  uint64_t seed = 10;
  test_against_plain_search(&seed);
  test_shuffling(&seed);
  return done_testing();
}
