/* Turns an input into a board: at once if it is nine plain lines, else by the steps in reader.h. */
#include "reader.h"

#include <string.h>

/* The written layout ignores an empty field. So a sheet with one blank, and a slip that adds a
 * cell, would pass there with its cells shifted: `5,,4,6,7,8,9,1,2` typed as `5,,4,6,7,8,9,1,2 3`.
 */
static bool may_be_slipped_sheet(const Lines *lines, const Board *board) {
  return lines->has & ANY_DELIMITER && !(lines->has & CH_OPEN) && board_clues(board) >= CELLS - 1;
}

/* A text that fits two layouts has no blank of either's own kind, so both give the same board. */
Fault read_any_layout(Lines *lines, Board *board) {
  Likeness as_sheet, as_spaced;
  Fault written = read_written(lines, board);
  if (written.kind == NO_FAULT && !may_be_slipped_sheet(lines, board)) return written;

  Fault sheet = read_sheet(lines, board, &as_sheet);
  if (sheet.kind == NO_FAULT || as_sheet == ONE_SLIP_AWAY) return sheet;
  if (written.kind == NO_FAULT) return written;

  Fault spaced = read_spaced(lines, board, &as_spaced);
  if (spaced.kind == NO_FAULT || as_spaced == ALIKE) return spaced;
  return as_sheet == ALIKE ? sheet : written;
}

/* The short cut for nine rows of nine plain cells, each followed by `line_end`, or all but the
 * last. Always inlined, so that every size is a constant. */
static inline __attribute__((always_inline)) bool
read_plain_lines(const uint8_t *bytes, size_t size, const char *line_end, Board *board) {
  const size_t end_size = strlen(line_end), stride = 9 + end_size;
  bool all_ended = size == 9 * stride;
  if (!all_ended && size != 9 * stride - end_size) return false;
  uint8_t cells[CELLS];
#pragma GCC unroll 9
  for (size_t row = 0; row < 9; row++) {
    const uint8_t *line = bytes + row * stride;
    if ((row < 8 || all_ended) && memcmp(line + 9, line_end, end_size) != 0) return false;
    if (memcmp(line + 1, ".0000000", 8) == 0) return false; /* 5.0000000 spells one cell */
    memcpy(cells + 9 * row, line, 9);
  }
  return board_from_plain(cells, board);
}

/* Kept apart, so that the short cut needs no room on the stack. */
__attribute__((noinline)) static bool read_by_steps(Text text, Board *board) {
  if (text_find_nul(&text) >= 0) return false;
  Lines lines = lines_below_titles(text);
  return read_any_layout(&lines, board).kind == NO_FAULT;
}

bool read_any_form(const Input *input, Board *board) {
  if (input->type == INPUT_NUMBER || input->size > MAX_INPUT_BYTES) return false;
  return read_plain_lines(input->bytes, input->size, "\n", board) ||
         read_plain_lines(input->bytes, input->size, "\r\n", board) ||
         read_by_steps(text_open(input), board);
}

bool read_text(const Text *text, Board *board) {
  Input input = {INPUT_TEXT, text->bytes + text->start, (size_t)(text->end - text->start)};
  if (text->encoding == UTF8) return read_board(&input, board);
  return input.size <= MAX_INPUT_BYTES && read_by_steps(*text, board);
}

Text read_extent(const Text *text) {
  Lines lines = lines_below_titles(*text);
  int start = text->end, end = text->end;
  for (Span line = empty_span(lines.start); next_line(&lines, &line);) {
    if (line.has == CH_SPACE && line.length != 9) continue;
    if (line.start < start) start = line.start;
    end = line.end;
  }
  return text_part(text, start, end);
}
