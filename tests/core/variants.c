/* Puzzles that mix one to four kinds of clue, against the plain checker. */
#include "grid_agreements.h"
#include "plain_variants.h"
#include "tap.h"

static PlainVariant puzzle;
static Grid grid;

#define EXPECT(holds) expect(holds, puzzle.grid.rules, strlen(puzzle.grid.rules))

static AnyBoard board_from_digits(const int *digits) {
  AnyBoard board = {0};
  for (int cell = 0; cell < puzzle.grid.cells; cell++)
    board.cells[cell] = (uint8_t)plain_symbols[digits[cell]];
  return board;
}

static void digits_from_board(const AnyBoard *board, int *digits) {
  for (int cell = 0; cell < puzzle.grid.cells; cell++) digits[cell] = board->cells[cell] - '0';
}

/* A rule of the whole grid is kept only if some grid has it. That grid is the extension's, but is
 * checked. */
static void add_whole_grid_rule(uint64_t *seed, const PlainKind *kind) {
  AnyBoard full;
  Random random = {*seed};
  puzzle.clues[puzzle.count++] = (PlainClue){.name = kind->name};
  write_variant(&puzzle);
  bool is_filled = grid_of(puzzle.grid.rules, &grid) && !grid.fault;
  grid.work = 300000;
  is_filled = is_filled && fill_at_random(&grid, &random, test_lender(0), &full) == 1;
  if (is_filled) digits_from_board(&full, puzzle.grid.full);
  puzzle.count -= !is_filled;
}

static void draw_variant(uint64_t *seed, int size, int first_kind) {
  const PlainKind *kinds[4] = {&plain_kinds[first_kind]};
  const int count = 1 + random_below(seed, 4);
  draw_grid(seed, size, WITH_BOXES, &puzzle.grid);
  puzzle.count = 0;
  for (int i = 1; i < count; i++) kinds[i] = &plain_kinds[random_below(seed, PLAIN_KINDS)];
  for (int i = 0; i < count; i++) {
    if (kinds[i]->placing == NO_CELLS) add_whole_grid_rule(seed, kinds[i]);
  }
  for (int i = 0; i < count; i++) {
    const bool suits =
        kinds[i]->placing != NO_CELLS && (size % 3 == 0 || strcmp(kinds[i]->name, "entropic") != 0);
    for (int clues = suits ? 1 + random_below(seed, size - 1) : 0; clues > 0; clues--)
      add_plain_clue(seed, &puzzle, kinds[i]);
  }
  write_variant(&puzzle);
  EXPECT(grid_of(puzzle.grid.rules, &grid) && !grid.fault &&
         plain_accepts(&puzzle, puzzle.grid.full));
}

typedef struct {
  int count;
  uint64_t sum; /* of their hashes */
} Solutions;

static void note_grid(Solutions *solutions, const int *digits) {
  uint64_t hash = 0;
  for (int cell = 0; cell < puzzle.grid.cells; cell++)
    hash = (hash + (uint64_t)digits[cell]) * 0x9E3779B97F4A7C15U;
  solutions->count++;
  solutions->sum += hash;
}

static bool repeats_in_unit(const int *board, int cell) {
  return plain_repeats(&puzzle.grid, board, P_ROW, cell) ||
         plain_repeats(&puzzle.grid, board, P_COLUMN, cell) ||
         plain_repeats(&puzzle.grid, board, P_BOX, cell);
}

/* Goes through every grid with right units. NOLINTNEXTLINE(misc-no-recursion) */
static void list_plainly(int *board, int cell, Solutions *accepted) {
  while (cell < puzzle.grid.cells && board[cell]) cell++;
  if (cell == puzzle.grid.cells) {
    const AnyBoard full = board_from_digits(board);
    const bool accepts = plain_accepts(&puzzle, board);
    EXPECT(is_valid_on(cpu_kernel(0), &grid, &full) == accepts);
    if (accepts) note_grid(accepted, board);
    return;
  }
  for (board[cell] = 1; board[cell] <= puzzle.grid.size; board[cell]++) {
    if (!repeats_in_unit(board, cell)) list_plainly(board, cell + 1, accepted);
  }
  board[cell] = 0;
}

static Solutions list_by_search(const AnyBoard *board, int most) {
  Solutions found = {0, 0};
  Search *search = open_search(&grid, board, test_lender(0));
  for (AnyBoard solution; found.count < most && next_solution(search, &solution) == 1;) {
    int digits[81] = {0};
    digits_from_board(&solution, digits);
    EXPECT(plain_is_valid(&puzzle.grid, digits) && plain_accepts(&puzzle, digits));
    note_grid(&found, digits);
  }
  return found;
}

/* Each digit of one blank is a candidate exactly if it makes no conflict. Every conflict has a
 * message. */
static void expect_candidates(AnyBoard board, int cell) {
  Digits candidates[MOST_CELLS];
  board.cells[cell] = BLANK;
  find_candidates(&grid, &board, candidates);
  for (int digit = 1; digit <= grid.size; digit++) {
    char message[MESSAGE_SIZE];
    board.cells[cell] = (uint8_t)plain_symbols[digit];
    const bool is_valid = is_valid_on(cpu_kernel(0), &grid, &board);
    if (!is_valid) describe_first_conflict(&grid, &board, message);
    EXPECT(is_valid == ((candidates[cell] & digit_bit(digit)) != 0) &&
           (is_valid || is_good_message(message)));
  }
}

static void test_size(uint64_t *seed, int size, int fewest_givens, int rounds) {
  for (int i = 0; i < rounds * PLAIN_KINDS * ROUNDS; i++) {
    int order[81], digits[81] = {0};
    draw_variant(seed, size, i % PLAIN_KINDS);
    AnyBoard board = board_from_digits(digits);
    if (fewest_givens > 0 && i % 4 == 0) EXPECT(list_by_search(&board, 3).count > 0);
    random_order(seed, order, grid.cells);
    for (int given = fewest_givens + random_below(seed, 3); given-- > 0;)
      digits[order[given]] = puzzle.grid.full[order[given]];
    board = board_from_digits(digits);
    Solutions plain = {0, 0}, ours = list_by_search(&board, INT32_MAX);
    list_plainly(digits, 0, &plain);
    EXPECT(ours.count == plain.count && ours.sum == plain.sum &&
           count_solutions(cpu_kernel(0), &grid, &board, 1000000, test_lender(0)) == plain.count);
    for (int filled = 0; filled < grid.cells; filled++) {
      board.cells[order[filled]] = (uint8_t)plain_symbols[puzzle.grid.full[order[filled]]];
      EXPECT(is_valid_on(cpu_kernel(0), &grid, &board));
      if (filled % 5 == 0) expect_candidates(board, random_below(seed, grid.cells));
    }
  }
  report(size == 4   ? "4x4"
         : size == 6 ? "6x6"
                     : "9x9",
         "the solutions, conflicts and candidates are the plain checker's");
}

int main(void) {
  uint64_t seed = 36;
  test_size(&seed, 4, 0, 8);
  test_size(&seed, 6, 9, 4);
  test_size(&seed, 9, 31, 2);
  return done_testing();
}
