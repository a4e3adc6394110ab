/* Seeded games, played by hints and by a player who also has moves of their own. */
#include "games.h"
#include "tap.h"
#include "techniques.h"

static bool is_seen[PLAYER_TECHNIQUES + 1];

static int blanks_of(const Position *position) { return 81 - board_clues(&position->board); }

static int random_blank(uint64_t *seed, const Position *position) {
  int cell = random_below(seed, 81);
  while (is_clue(position->board.cells[cell])) cell = random_below(seed, 81);
  return cell;
}

static int answer_at(const Position *position, int cell) {
  return position->solution.cells[cell] - '1';
}

static int random_wrong_digit(uint64_t *seed, const Position *position, int cell) {
  return (answer_at(position, cell) + 1 + random_below(seed, 8)) % 9;
}

static bool plain_has_single(const PlainMarks *marks) {
  int in_cell[81] = {0}, in_unit[3][9][9] = {{{0}}};
  for (int i = 0; i < 81 * 9; i++) {
    in_cell[i / 9] += marks->has[i / 9][i % 9];
    for (int kind = 0; kind < 3; kind++)
      in_unit[kind][naive_unit(kind, i / 9)][i % 9] += marks->has[i / 9][i % 9];
  }
  bool has = false;
  for (int i = 0; i < 3 * 81; i++)
    has |= in_cell[i % 81] == 1 || in_unit[i / 81][i / 9 % 9][i % 9] == 1;
  return has;
}

/* Whether one of the open moves does what is left of a step, by the same technique if it removes.
 */
static bool is_open(const Position *position, const PlayerStep *step) {
  Helper *helper = ask_for_help(1, position, true);
  Candidates left = step->deduction.removes;
  if (!keep_candidates(&left, &helper->marks.all) && step->deduction.fills == NO_CANDIDATE)
    return true;
  do {
    Candidates done = left;
    keep_candidates(&done, &helper->move->deduction.removes);
    if (helper->move->deduction.fills == step->deduction.fills &&
        count_candidates(&done) == count_candidates(&left) &&
        (helper->move->technique == step->technique || step->deduction.fills != NO_CANDIDATE))
      return true;
  } while (help_next(helper));
  return false;
}

static bool needs_each_step(const Position *start) {
  const Helper *helper = ask_for_help(0, start, false);
  if (plain_has_single(&start->marks)) return helper->count == 1;
  for (int omitted = 0; omitted < helper->count - 1; omitted++) {
    Position position = *start;
    int i = 0;
    for (; i < helper->count && (i <= omitted || is_open(&position, &helper->moves[i])); i++) {
      if (i != omitted) play_step(&position, &helper->moves[i].deduction);
    }
    if (i == helper->count) return false;
  }
  return true;
}

/* One wrong digit, or one lost answer, is the only row of either table. */
static bool points_out_mistake(uint64_t *seed, Position position) {
  int cell = random_blank(seed, &position), marks = 0;
  bool is_digit = random_below(seed, 2);
  if (is_digit)
    position.board.cells[cell] = (uint8_t)('1' + random_wrong_digit(seed, &position, cell));
  position.marks.has[cell][answer_at(&position, cell)] = false;
  for (int digit = 0; digit < 9; digit++) marks += position.marks.has[cell][digit];
  Helper *helper = ask_for_help(0, &position, random_below(seed, 2));
  bool has_place = false; /* the answer, in the cell's box; else the marks are notes */
  for (int other = 0; other < 81; other++)
    has_place |= naive_unit(2, other) == naive_unit(2, cell) &&
                 position.marks.has[other][answer_at(&position, cell)];
  if (!is_digit && (marks == 0 || !has_place)) return helper->kind == HELP_STEP;
  return helper->kind == (is_digit ? HELP_WRONG_DIGIT : HELP_MISSING_MARK) &&
         helper->cell == cell && !help_next(helper);
}

static void make_own_move(uint64_t *seed, Position *position) {
  int cell = random_blank(seed, position);
  if (random_below(seed, 8) == 0) {
    play_digit(position, cell, answer_at(position, cell));
  } else {
    position->marks.has[cell][random_wrong_digit(seed, position, cell)] = false;
  }
}

static void play_game(uint64_t *seed, Board puzzle, bool keeps_marks, bool has_own_moves) {
  Position position = first_position(puzzle);
  bool holds = true;
  while (holds && blanks_of(&position) > 0) {
    if (!keeps_marks) position.marks = plain_marks(&position.board);
    if (!plain_has_single(&position.marks) || random_below(seed, 20) == 0)
      holds = moves_agree(&position, is_seen) && needs_each_step(&position) &&
              points_out_mistake(seed, position);
    holds = holds && hint_agrees(&position);
    if (has_own_moves && blanks_of(&position) > 0) make_own_move(seed, &position);
  }
  expect(holds && ask_for_help(0, &position, false)->kind == HELP_SOLVED, puzzle.cells, 81);
}

static void test_games(uint64_t *seed) {
  for (int manner = 0; manner < 4; manner++) {
    for (int i = 0; i < 40 * ROUNDS; i++)
      play_game(seed, random_puzzle(seed), manner & 1, manner & 2);
  }
  report("games",
         "every row holds, no removal is needless, mistakes are found, and each ends solved");
  for (int i = 0; i < TECHNIQUES && techniques[i].tenths < 96; i++)
    play_game(seed, board_of(techniques[i].cells), true, false);
  expect(is_seen[PLAYER_TECHNIQUES], "a forcing chain", 15);
  report("games",
         "so it is with a puzzle for each technique of the scale, and with forcing chains");
}

static void test_failures(void) {
  Board puzzle = board_of(techniques[TECHNIQUES - 1].cells);
  Position position = first_position(puzzle);
  while (plain_has_single(&position.marks) && hint_agrees(&position)) continue;
  static Helper helper;
  Input cells = text_input(puzzle.cells, 81), board = text_input(position.board.cells, 81);
  Lender *lender;
  int allowed = 0;
  do {
    lender = test_lender(0);
    ((TestLender *)lender)->allowed = allowed++;
    help_start(&helper, cpu_kernel(0), &cells, &board, NULL, false, lender);
    expect(lender->has_failed == (helper.kind != HELP_STEP), puzzle.cells, 81);
  } while (lender->has_failed);
  report("failures", "with any block refused there is no step");
}

int main(void) {
  uint64_t seed = 27;
  test_games(&seed);
  test_failures();
  return done_testing();
}
