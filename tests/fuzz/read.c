/* The libFuzzer target: the reader, the finder, and all that follows them. */
#include "../core/agreements.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  Input input = {INPUT_BLOB, bytes, size};
  Board board;
  if (!input_agrees(input) || !input_agrees(text_input(bytes, size))) abort();
  if (!finds_agree(input)) abort();
  if (!read_board(&input, &board)) return 0;
  if (!solvers_agree(&board) || !steps_agree(&board, &(uint64_t){size})) abort();
  if (size == CELLS && bytes[40] == '7' && !repairs_agree(cpu_kernel(0), &board))
    abort(); /* slow */
  if (board_is_valid(cpu_kernel(0), &board) && !canonical_agrees(&board, &(uint64_t){size}))
    abort();
  return 0;
}
