/* Turns an input into a board: at once if it is plain, else by the steps in reader.h. */
#include "reader.h"

/* Layout 1 ignores an empty field. So a sheet with one blank, and a slip that adds a cell, would
 * pass there with its cells shifted. */
static bool may_be_slipped_sheet(const Lines *lines, const uint8_t *cells) {
  return lines->has & ANY_DELIMITER && !(lines->has & CH_OPEN) &&
         cells_count_clues(cells) >= CELLS - 1;
}

/* A text that fits two layouts has no blank of either's own kind, so both give the same board. */
Fault read_any_layout(Lines *lines, uint8_t cells[CELLS]) {
  Likeness as_sheet, as_spaced;
  Fault written = read_written(lines, cells);
  if (!written.kind && !may_be_slipped_sheet(lines, cells)) return written;
  Fault sheet = read_sheet(lines, cells, &as_sheet);
  if (!sheet.kind || as_sheet == ONE_SLIP_AWAY) return sheet;
  if (!written.kind) return written;
  Fault spaced = read_spaced(lines, cells, &as_spaced);
  if (!spaced.kind || as_spaced) return spaced;
  return as_sheet ? sheet : written;
}

Verdict board_read(const Kernel *kernel, const Input *input, Board *board) {
  if (input->type == INPUT_NUMBER || input->size > MAX_INPUT_BYTES) return BOARD_MALFORMED;
  board->cells = input->bytes;
  Verdict verdict = board_check_plain(kernel, input->bytes, input->size);
  if (verdict != BOARD_MALFORMED) return verdict;

  Text text = text_open(input);
  if (text_find_nul(&text) >= 0) return BOARD_MALFORMED;
  Lines lines = lines_open(text);
  if (read_any_layout(&lines, board->copy).kind) return BOARD_MALFORMED;
  board->cells = board->copy;
  return kernel->check(board->cells);
}
