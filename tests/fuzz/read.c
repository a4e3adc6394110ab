/* The libFuzzer target: the reader, the finder, and all that follows them. */
#include "../../ext/core/make/make.h"
#include "../core/games.h"
#include "../core/grid_agreements.h"

#include <stdlib.h>

/* An input with an @ is rules, and then a board. */
static bool rules_agree(const uint8_t *bytes, size_t size, const uint8_t *at) {
  static Rules rules;
  char error[MESSAGE_SIZE];
  Input text = text_input(bytes, (size_t)(at - bytes));
  if (!rules_parse(&rules, &text, NULL, error)) return strlen(error) < MESSAGE_SIZE - 1;
  rules.work = 20000;
  return grid_agrees(&rules, (Input){INPUT_BLOB, at + 1, size - text.size - 1});
}

/* An input that starts with ! is wishes. */
static bool wishes_agree(Input text) {
  static Wishes wishes;
  char error[MESSAGE_SIZE];
  AnyBoard puzzle, solution;
  if (!wishes_parse(&wishes, &text, error)) return strlen(error) < MESSAGE_SIZE - 1;
  wishes.rules.work = 20000;
  if (make_to_order(cpu_kernel(0), &wishes, 1, 1, test_lender(0), &puzzle, &solution) != ORDER_MET)
    return true;
  int clues = rules_clues(&wishes.rules, &puzzle);
  return is_solution(&wishes.rules, &solution, &puzzle) && clues >= wishes.fewest &&
         clues <= wishes.most;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  Input input = {INPUT_BLOB, bytes, size};
  Board board;
  const uint8_t *at = size > 0 ? memchr(bytes, '@', size) : NULL;
  if (at && !rules_agree(bytes, size, at)) abort();
  if (size > 0 && bytes[0] == '!' && !wishes_agree(text_input(bytes + 1, size - 1))) abort();
  if (!input_agrees(input) || !input_agrees(text_input(bytes, size))) abort();
  if (!finds_agree(input)) abort();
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
  if (!solvers_agree(&board) || !steps_agree(&board, &(uint64_t){size})) abort();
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
