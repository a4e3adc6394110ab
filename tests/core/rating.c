/* Ratings up to 4.0, against a plain rater. */
#include "agreements.h"
#include "plain_rater.h"
#include "tap.h"

/* A puzzle that needs each rung. All but the first came from random_puzzle(). */
static const struct {
  int tenths;
  const char *technique, *cells;
} rungs[] = {
    {10, "last cell",
     ".5624817338791526424137689586953174241278935657362498163849251712485763979516342."},
    {12, "hidden single",
     "..23...7.3..1.8...7.8.9...1...62...7.4.........9..3.42........9......28359.2....."},
    {15, "hidden single",
     "2.4.6...9.59.7...6.......4.1..6....8.47..2.63....8..2............524....9......81"},
    {17, "direct pointing",
     "..39..6874.......1.7....2..215.........4.29..9...8................6.78.2....341.5"},
    {20, "direct hidden pair",
     "1...7...9.8..1............52..5..87...4..1...85....3...6.9.7.2.....6.9.1.3......."},
    {23, "naked single",
     ".4....7....6.8.5..9...4....3..69.8.2........6......95...3..2.8..67..13...2...3..1"},
    {25, "direct hidden triple",
     "2..3.176...5...2...3...6..........98..1.28.7.....9...1.8.5.....6.2817.4...7......"},
    {26, "pointing",
     "..8..5.........12..79.28......4.9..7....7.....8.....365.29...6..6....8...1...3..."},
    {28, "claiming",
     "1....5...3..1..2...94...1..248................5..8.6....293.8.7.....651.8...2...3"},
    {30, "naked pair",
     ".2...7.8............9.1.3.4...5..1..3.16.9.....714.........26...72.....3.85...27."},
    {32, "X-wing",
     "........83....9........4...2.7.5...68.3.1.4..5.....9...1.6....7..8.2...5...4..2.."},
    {34, "hidden pair",
     ".2....4..5.....8...8..62.....8...5.93...17.....6........2.76.1.9..8....3..59....4"},
    {36, "naked triple",
     "23.4...89.5..1..2.......5.4.....8.67..379....9....2.........6.5..4.3....396......"},
    {38, "swordfish",
     "2........6..3.5..8.1......3.2......4....91.2..9...453.5..97.6..8.....4......1...5"},
    {40, "any harder technique",
     ".1.4.......8...3.5...5..2.......6.9.2.....4.3..973..2.....6..5..5.1..8...6..8.1.4"},
};

static int claimed;

static void test_rungs(uint64_t *seed) {
  for (size_t i = 0; i < sizeof rungs / sizeof *rungs; i++) {
    Board board = board_of(rungs[i].cells);
    expect(plain_rating(board.cells, &claimed) == rungs[i].tenths, board.cells, 81);
    expect(rating_of(&board) == rungs[i].tenths, board.cells, 81);
    for (int shuffles = 0; shuffles < 40; shuffles++)
      expect(ratings_agree(&board, seed), board.cells, 81);
    report(rungs[i].technique, "its puzzle needs it, however it is shuffled");
  }
}

static void test_random_puzzles(uint64_t *seed) {
  for (int i = 0; i < 200 * ROUNDS; i++) {
    Board board = random_puzzle(seed);
    expect(rating_of(&board) == plain_rating(board.cells, &claimed), board.cells, 81);
    expect(ratings_agree(&board, seed), board.cells, 81);
  }
  expect(claimed == 0, "direct claiming", 15);
  report("rating", "it is that of a plain rater, which never needs direct claiming");
}

/* The ladder runs before the search, so it meets boards with no solution and with many. */
static void test_improper(uint64_t *seed) {
  for (int i = 0; i < 3000 * ROUNDS; i++) {
    Board board;
    random_solvable(seed, i % 82, board.cells);
    int cell = random_below(seed, 81);
    if (i % 3) board.cells[cell] = (uint8_t)('1' + random_below(seed, 9));
    if (i % 82 < 35 && i % 2) random_valid(seed, i % 82, board.cells);
    expect(ratings_agree(&board, seed), board.cells, 81);
  }
  report("rating", "only a board with exactly one solution has one");
}

int main(void) {
  uint64_t seed = 11;
  test_rungs(&seed);
  test_random_puzzles(&seed);
  test_improper(&seed);
  return done_testing();
}
