/* Puzzles to order, judged by the plain rater, the plain backtracker and a replay of the moves. */
#include "../../ext/core/make/make.h"
#include "games.h"
#include "plain_grids.h"
#include "plain_rater.h"
#include "tap.h"

static Wishes wishes;
static AnyBoard puzzle, solution;

static bool wishes_of(const char *text) {
  char error[MESSAGE_SIZE];
  Input input = text_input(text, strlen(text));
  return parse_wishes(&wishes, &input, test_lender(LENDER_OF_GRID), error);
}

static bool make_row(int number) {
  return make_to_order(cpu_kernel(0), &wishes, 28, (uint64_t)number, test_lender(0), &puzzle,
                       &solution) == ORDER_MET;
}

static int clues_of_puzzle(int cells) {
  int clues = 0;
  for (int cell = 0; cell < cells; cell++) clues += puzzle.cells[cell] != '.';
  return clues;
}

static bool is_proper_in(const PlainGrid *grid) {
  int clues[625], full[625];
  for (int cell = 0; cell < grid->cells; cell++) {
    clues[cell] = (int)(strchr(plain_symbols, puzzle.cells[cell]) - plain_symbols);
    full[cell] = (int)(strchr(plain_symbols, solution.cells[cell]) - plain_symbols);
    if (!full[cell] || (clues[cell] && clues[cell] != full[cell])) return false;
  }
  return plain_is_valid(grid, full) && plain_count(grid, clues, 0, 2) == 1;
}

static bool has_symmetry(int size, const char *text) {
  bool has = true;
  for (int cell = 0; cell < size * size; cell++) {
    int row = cell / size, column = cell % size, down = size - 1 - row, across = size - 1 - column;
    const int partners[] = {size * down + across, size * column + down, size * row + across,
                            size * down + column};
    const char *const names[] = {"rotate180", "rotate90", "mirror", "flip"};
    for (int i = 0; i < 4; i++) {
      if (strstr(text, names[i]))
        has &= (puzzle.cells[cell] == '.') == (puzzle.cells[partners[i]] == '.');
    }
  }
  return has;
}

/* The backtracker is slow on a large board with few clues. */
static void test_grids(uint64_t *seed) {
  static const char *const symmetries[] = {"", "rotate180", "rotate90", "mirror", "flip mirror"};
  static PlainGrid grid;
  static char text[sizeof grid.rules + 50];
  for (int i = 0; i < 13 * 4 * ROUNDS; i++) {
    int size = 4 + i % 13, kind = i / 13 % 4, cells = size * size;
    if (kind == JIGSAW && size > 9) continue;
    draw_grid(seed, size, (GridKind)kind, &grid);
    int fewest = size < 7 ? 0 : cells * (size + 8) / 36, most = size < 7 ? cells : fewest + 8;
    snprintf(text, sizeof text, size < 7 ? "%s %s" : "%s %s clues=%d-%d",
             symmetries[random_below(seed, 5)], grid.rules, fewest, most);
    expect(wishes_of(text) && make_row(i) && is_proper_in(&grid) && has_symmetry(size, text) &&
               clues_of_puzzle(cells) >= fewest && clues_of_puzzle(cells) <= most,
           text, strlen(text));
  }
  report("grids", "each size and kind gives one solution, its symmetry and its clue count");
}

static int judged_rating(void) {
  int claimed = 0, tenths = plain_rating(puzzle.cells, &claimed);
  if (tenths == 40) rate_up_to(cpu_kernel(0), &puzzle.classic, 120, test_lender(0), &tenths);
  return tenths;
}

static bool is_same_on_each_kernel(int number) {
  AnyBoard other, its_solution;
  bool is_same = true;
  for (int i = 1; cpu_kernel(i); i++) {
    make_to_order(cpu_kernel(i), &wishes, 28, (uint64_t)number, test_lender(0), &other,
                  &its_solution);
    is_same &= memcmp(other.cells, puzzle.cells, 81) == 0;
  }
  return is_same;
}

static void test_ratings(void) {
  static const struct {
    const char *text;
    int lowest, highest, fewest, most;
  } orders[] = {
      {"easy", 10, 14, 17, 81},
      {"medium rotate180", 15, 24, 17, 81},
      {"hard clues=30-35", 25, 49, 30, 35},
      {"diabolical mirror", 50, 120, 17, 81},
      {"easy clues=25 rotate90", 10, 14, 25, 25},
      {"rating=1.0", 10, 10, 17, 81},
      {"rating=2.6-3.0 flip", 26, 30, 17, 81},
      {"hard rating=4.2-7 clues=40", 42, 49, 40, 40},
      {"rating=7.1", 71, 71, 17, 81},
      {"clues=22", 10, 120, 22, 22},
  };
  for (size_t i = 0; i < sizeof orders / sizeof *orders; i++) {
    for (int number = 1; number <= 3 * ROUNDS; number++) {
      Board only;
      bool is_made = wishes_of(orders[i].text) && make_row(number);
      int tenths = is_made ? judged_rating() : 0, clues = clues_of_puzzle(81);
      expect(tenths >= orders[i].lowest && tenths <= orders[i].highest &&
                 clues >= orders[i].fewest && clues <= orders[i].most &&
                 has_symmetry(9, orders[i].text) &&
                 solve_only(cpu_kernel(0), &puzzle.classic, &only) &&
                 memcmp(only.cells, solution.cells, 81) == 0 && is_same_on_each_kernel(number),
             orders[i].text, strlen(orders[i].text));
    }
  }
  report("ratings", "every wish holds, and each kernel gives the same row");
}

/* For a player who always takes the first row of sudoku_moves. */
static int hardest_move(void) {
  Position position = first_position(puzzle.classic);
  int hardest = 0;
  while (board_clues(&position.board) < 81) {
    const PlayerStep *move = ask_for_help(1, &position, true)->move;
    if (move->technique > hardest) hardest = move->technique;
    play_step(&position, &move->deduction);
  }
  return hardest;
}

/* docs/generating.md lists these as slow or too rare. */
static bool is_rare(const char *name) {
  return strstr(name, "quad") || strstr(name, "jellyfish") || strstr(name, "remote") ||
         strstr(name, "avoidable") || strstr(name, "rectangle 5");
}

static bool wish_for(const char *technique) {
  char text[50];
  snprintf(text, sizeof text, "needs=%s", technique);
  for (char *space = strchr(text, ' '); space; space = strchr(text, ' ')) *space = '-';
  return wishes_of(text);
}

static void test_needs(void) {
  for (int i = 0; i < PLAYER_TECHNIQUES * ROUNDS; i++) {
    int technique = i % PLAYER_TECHNIQUES;
    const char *name = player_techniques[technique].name;
    if (is_rare(name)) continue;
    expect(wish_for(name) && make_row(1 + i / PLAYER_TECHNIQUES) && hardest_move() == technique,
           name, strlen(name));
  }
  report("needs", "the technique is the hardest that a player must use");
}

/* wishes.c refuses a rating that a technique rules out, so it must rule out none that can be. */
static void test_ratings_of_needs(uint64_t *seed) {
  for (int i = 0; i < 300 * ROUNDS; i++) {
    puzzle.classic = random_puzzle(seed);
    int tenths = judged_rating(), technique = tenths < 50 ? hardest_move() : PLAYER_TECHNIQUES;
    if (technique == PLAYER_TECHNIQUES) continue;
    expect(wish_for(player_techniques[technique].name) && tenths >= wishes.lowest &&
               tenths <= wishes.highest,
           puzzle.cells, 81);
  }
  report("needs", "no rating is ruled out that a puzzle with the technique has");
}

static void test_failures(void) {
  static const char *const orders[] = {"diabolical", "needs=aic", "6x6"};
  for (size_t i = 0; i < sizeof orders / sizeof *orders; i++) {
    AnyBoard other;
    OrderOutcome outcome = ORDER_NOT_FOUND;
    bool is_made = wishes_of(orders[i]) && make_row(1);
    for (int allowed = 0; outcome != ORDER_MET; allowed++) {
      Lender *lender = test_lender(0);
      ((TestLender *)lender)->allowed = allowed;
      outcome = make_to_order(cpu_kernel(0), &wishes, 28, 1, lender, &other, &solution);
      expect(is_made && lender->has_failed == (outcome != ORDER_MET), orders[i], strlen(orders[i]));
    }
    expect(memcmp(other.cells, puzzle.cells, (size_t)wishes.grid.cells) == 0, orders[i], 3);
  }
  report("failures", "with any block refused there is no row, and never another one");
}

int main(void) {
  uint64_t seed = 28;
  test_grids(&seed);
  test_ratings();
  test_needs();
  test_ratings_of_needs(&seed);
  test_failures();
  return done_testing();
}
