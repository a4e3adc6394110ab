/* The reader: one value to one board of any size, or to the reason why not.
 *
 * Databases index its verdicts and messages, so those change only where they are wrong.
 * docs/formats.md has the rules. */
#ifndef SUDOKU_READ_H
#define SUDOKU_READ_H

#include "../grid/grid.h"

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

/* Reads a 9x9 in the digits 1-9. Returns false if the input is malformed. */
static inline bool read_board(const Input *input, Board *board) {
  return (may_be_plain(input) && board_from_plain(input->bytes, board)) ||
         read_any_form(input, board);
}

/* The same, for a stretch of a longer text. */
INTERNAL bool read_text(const Text *text, Board *board);

/* The same two for any grid. */
INTERNAL bool read_with_symbols(const Grid *grid, const Input *input, AnyBoard *board);

/* Its short cut, for a byte that is a symbol or a blank for each cell. Returns their bits, or 0. */
INTERNAL uint32_t read_plain_cells(const Grid *grid, const uint8_t *bytes, uint8_t *restrict board);
INTERNAL bool read_by_steps(const Grid *grid, const Text *text, uint8_t *board);

static inline bool read_on(const Grid *grid, const Input *input, AnyBoard *board) {
  if (grid->fault) return false;
  return grid->has_classic_cells ? read_board(input, &board->classic)
                                 : read_with_symbols(grid, input, board);
}

/* The part of a text that the reader takes for the board: not the titles above it, nor the comments
 * and white lines around it. */
INTERNAL Text read_extent(const Grid *grid, const Text *text);

/* For other cells than a 9x9's: the symbol or the blank that a whole word stands for, or 0. Sets
 * *is_number if that is a letter which the word gives as a number, as `12` gives C. */
INTERNAL int cell_of_word(const Grid *grid, const char *word, int length, bool *is_number);

INTERNAL bool has_letter(const Input *input);

/* Says why an input that was refused is malformed. */
INTERNAL void explain_malformed(const Grid *grid, const Input *input, char message[MESSAGE_SIZE]);

#endif
