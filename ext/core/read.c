/* Turns an input into a board, or says why it is none. */
#include "board.h"

#include <stdio.h>

Verdict board_read(const Kernel *kernel, const Input *input, Board *board) {
  if (input->type == INPUT_NUMBER || input->size != CELLS) return BOARD_MALFORMED;
  board->cells = input->bytes;
  return kernel->check(input->bytes);
}

void board_explain(const Input *input, char message[MESSAGE_SIZE]) {
  if (input->type == INPUT_NUMBER) {
    snprintf(message, MESSAGE_SIZE,
             "a number, not text; a column not declared TEXT turns 81 digits into a number and "
             "loses them");
    return;
  }
  if (input->size > MAX_INPUT_BYTES) {
    snprintf(message, MESSAGE_SIZE, "the value is over the limit of %d bytes", MAX_INPUT_BYTES);
    return;
  }
  for (int i = 0; i < (int)input->size; i++) {
    uint8_t c = input->bytes[i];
    if (c == '.' || (c >= '0' && c <= '9')) continue;
    snprintf(message, MESSAGE_SIZE,
             c >= ' ' && c <= '~' ? "unexpected '%c' at line 1, character %d"
                                  : "unexpected byte 0x%02X at line 1, character %d",
             c, i + 1);
    return;
  }
  snprintf(message, MESSAGE_SIZE, "expected 81 cells, found %d", (int)input->size);
}
