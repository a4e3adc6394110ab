/* The reader: one value to one board, or to the reason why not.
 *
 * Databases index its verdicts and messages, so both are frozen. docs/formats.md has the rules. */
#ifndef SUDOKU_READ_H
#define SUDOKU_READ_H

#include "../text/text.h"

/* The bytes of a longer input are never looked at. Nor are those of a number. */
enum { MAX_INPUT_BYTES = 65536 };

/* Whether the input has 81 bytes, or those and a line end. If they are plain, they are its board.
 */
static inline bool may_be_plain(const Input *input) {
  if (__builtin_expect(input->size == CELLS, 1)) return true;
  if (input->size < CELLS || input->size > CELLS + 2) return false;
  uint8_t first = input->bytes[CELLS], last = input->bytes[input->size - 1];
  return (first == '\n' || first == '\r') && (last == '\n' || last == '\r');
}

/* read_board(), without its short cut for one plain line. */
INTERNAL bool read_any_form(const Input *input, Board *board);

/* Returns false if the input is malformed. */
static inline bool read_board(const Input *input, Board *board) {
  return (may_be_plain(input) && board_from_plain(input->bytes, board)) ||
         read_any_form(input, board);
}

/* The same, for a stretch of a longer text. */
INTERNAL bool read_text(const Text *text, Board *board);

/* The part of a text that the reader takes for the board: not the titles above it, nor the comments
 * and white lines around it. */
INTERNAL Text read_extent(const Text *text);

/* Says why an input that read_board() refused is malformed. */
INTERNAL void read_explain(const Input *input, char message[MESSAGE_SIZE]);

#endif
