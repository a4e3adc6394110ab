/* The libFuzzer target: the reader, and all that follows it. */
#include "../core/agreements.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  Input input = {INPUT_BLOB, bytes, size};
  Board board;
  if (!input_agrees(input) || !input_agrees(text_input(bytes, size))) abort();
  if (board_read(kernel_at(0), &input, &board) == BOARD_VALID && !solvers_agree(board.cells))
    abort();
  return 0;
}
