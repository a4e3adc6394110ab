/* The libFuzzer target: the reader, the finder, and all that follows them. */
#include "../../ext/core/fpuzzles/fpuzzles.h"
#include "../../ext/core/make/make.h"
#include "../core/games.h"
#include "../core/grid_agreements.h"

#include <stdlib.h>

/* Finds are in order and apart, and damage never reads. */
static bool finds_agree_on(const Grid *grid, bool minds_other_sizes, Input input) {
  static AnyFinder finder;
  const Text text = text_open(&input);
  Watch watch = {0};
  AnyBoard board;
  int end = text.start;
  any_finder_open(&finder, &(Quest){cpu_kernel(0), grid, minds_other_sizes, input, &watch});
  for (Find find; any_finder_next(&finder, &find); end = find.end) {
    const Text stretch = text_part(&text, find.start, find.end);
    if (find.start < end || find.end <= find.start || find.end > text.end) return false;
    if (find.damaged
            ? read_by_steps(grid, &stretch, board.cells)
            : check_cells(cpu_kernel(0), grid, cells_of_find(grid, &find)) == BOARD_MALFORMED)
      return false;
  }
  return true;
}

static void check_piece(void *host, const char *piece, int size) {
  if (memchr(piece, 0, (size_t)size)) abort();
}

/* An input with an @ is rules, and then a board. */
static bool rules_agree(const uint8_t *bytes, size_t size, const uint8_t *at) {
  static Grid rules;
  char error[MESSAGE_SIZE];
  Input text = text_input(bytes, (size_t)(at - bytes));
  if (!parse_rules(&rules, &text, NULL, test_lender(LENDER_OF_GRID), error))
    return strlen(error) < MESSAGE_SIZE - 1;
  rules.work = 20000;
  const Input input = {INPUT_BLOB, at + 1, size - text.size - 1};
  AnyBoard board;
  if (read_on(&rules, &input, &board)) write_svg(cpu_kernel(0), &rules, &board, check_piece, NULL);
  return grid_agrees(&rules, input) && (rules.fault || finds_agree_on(&rules, false, input));
}

/* An input that starts with ! is wishes. */
static bool wishes_agree(Input text) {
  static Wishes wishes;
  char error[MESSAGE_SIZE];
  AnyBoard puzzle, solution;
  if (!parse_wishes(&wishes, &text, test_lender(LENDER_OF_GRID), error))
    return strlen(error) < MESSAGE_SIZE - 1;
  wishes.grid.work = 20000;
  if (make_to_order(cpu_kernel(0), &wishes, 1, 1, test_lender(0), &puzzle, &solution) != ORDER_MET)
    return true;
  int clues = count_clues(&puzzle, wishes.grid.cells);
  return is_solution(&wishes.grid, &solution, &puzzle) && clues >= wishes.fewest &&
         clues <= wishes.most;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  Input input = {INPUT_BLOB, bytes, size};
  Board board;
  const uint8_t *at = size > 0 ? memchr(bytes, '@', size) : NULL;
  if (at && !rules_agree(bytes, size, at)) abort();
  if (size > 0 && bytes[0] == '!' && !wishes_agree(text_input(bytes + 1, size - 1))) abort();
  if (!input_agrees(input) || !input_agrees(text_input(bytes, size))) abort();
  if (!finds_agree(input) || !finds_agree_on(&classic_grid, true, input)) abort();
  char problem[MESSAGE_SIZE] = "";
  if (unpack_file(&input, test_lender(0), &(Input){0}, problem) == (problem[0] != '\0')) abort();
  board =
      board_of("...........7..5..4241.....58..5.1.4......93..573.2..8...84.2....2......9.951.....");
  if (!marks_agree(&board, &input)) abort();
  uint64_t seed = 0;
  for (size_t i = 0; i < size && i < 8; i++) seed = seed << 8 | bytes[i];
  if (size == 9) { /* slow */
    generate_puzzle(cpu_kernel(0), seed, (Symmetry)(bytes[8] % 5), &board);
    if (solve_count(cpu_kernel(0), &board, 2).solutions != 1) abort();
    if (!explanation_agrees(cpu_kernel(0), &board, 90, NULL, NULL)) abort();
    Position position = first_position(board);
    if (!moves_agree(&position, (bool[PLAYER_TECHNIQUES + 1]){false})) abort();
  }
  if (!read_board(&input, &board)) return 0;
  if (!solvers_agree(&board) || !ratings_agree(&board, &(uint64_t){size})) abort();
  if (!shuffle_agrees(&board, seed)) abort();
  if (size == CELLS && bytes[40] == '1' &&
      !explanation_agrees(cpu_kernel(0), &board, 90, NULL, NULL))
    abort(); /* slow */
  if (size == CELLS && bytes[40] == '7' && !repairs_agree(cpu_kernel(0), &board))
    abort(); /* slow */
  if (board_is_valid(cpu_kernel(0), &board) && !canonical_agrees(&board, &(uint64_t){size}))
    abort();
  return 0;
}
