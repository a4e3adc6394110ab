/* The canonical form against a plain search, and under shuffling. */
#include "agreements.h"
#include "plain_canonical.h"
#include "tap.h"

#define NO_4571 "123456789457289163869731245298514637345967812716328594531842976674195328982673451"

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
