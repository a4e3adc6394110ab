/* Turns an input into a board: at once if it is nine plain lines, else by the steps in reader.h. */
#include "reader.h"

/* The written layout ignores an empty field. So a sheet with one blank, and a slip that adds a
 * cell, would pass there with its cells shifted: `5,,4,6,7,8,9,1,2` typed as `5,,4,6,7,8,9,1,2 3`.
 */
static bool may_be_slipped_sheet(const Lines *lines, const uint8_t *board) {
  if (!(lines->has & ANY_DELIMITER) || lines->has & CH_OPEN) return false;
  int blanks = 0;
  for (int cell = 0; cell < lines->grid->cells; cell++) blanks += board[cell] == BLANK;
  return blanks <= 1;
}

/* A text that fits two layouts has no blank of either's own kind, so both give the same board. */
Fault read_any_layout(Lines *lines, uint8_t *board) {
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

uint32_t read_plain_cells(const Grid *grid, const uint8_t *bytes, uint8_t *restrict board) {
  uint32_t seen = 0;
#pragma GCC unroll 4
  for (int cell = 0, cells = grid->cells; cell < cells; cell++) {
    seen |= grid->bit_of[bytes[cell]];
    board[cell] = (uint8_t)grid->symbols[grid->digit_of[bytes[cell]]];
  }
  return seen & IS_OTHER || may_start_from_zero(grid, seen) ? 0 : seen;
}

/* Kept apart, so that the short cuts need no room on the stack. */
__attribute__((noinline)) bool read_by_steps(const Grid *grid, const Text *text, uint8_t *board) {
  if (text->end - text->start > MAX_INPUT_BYTES || text_find_nul(text) >= 0) return false;
  Lines lines = lines_below_titles(grid, *text);
  return read_any_layout(&lines, board).kind == NO_FAULT;
}

bool read_any_form(const Input *input, Board *board) {
  if (input->type == INPUT_NUMBER || input->size > MAX_INPUT_BYTES) return false;
  if (read_plain_lines(input->bytes, input->size, "\n", board) ||
      read_plain_lines(input->bytes, input->size, "\r\n", board))
    return true;
  Text text = text_open(input);
  return read_by_steps(&classic_grid, &text, board->cells);
}

bool read_with_symbols(const Grid *grid, const Input *input, AnyBoard *board) {
  if (input->type == INPUT_NUMBER || input->size > MAX_INPUT_BYTES) return false;
  if (input->size == (size_t)grid->cells && read_plain_cells(grid, input->bytes, board->cells))
    return true;
  Text text = text_open(input);
  return read_by_steps(grid, &text, board->cells);
}

bool read_text(const Text *text, Board *board) {
  Input input = {INPUT_TEXT, text->bytes + text->start, (size_t)(text->end - text->start)};
  if (text->encoding == UTF8) return read_board(&input, board);
  return read_by_steps(&classic_grid, text, board->cells);
}

Text read_extent(const Grid *grid, const Text *text) {
  Lines lines = lines_below_titles(grid, *text);
  int start = text->end, end = text->end;
  for (Span line = empty_span(lines.start); next_line(&lines, &line);) {
    if (line.has == CH_SPACE && line.length != grid->size) continue;
    if (line.start < start) start = line.start;
    end = line.end;
  }
  return text_part(text, start, end);
}

bool has_letter(const Input *input) {
  if (input->size > MAX_INPUT_BYTES) return false;
  Text text = text_open(input);
  return text_skip(&text, text.start, ~(CH_LETTER | CH_SMALL_X | CH_CAPITAL_X)) < text.end;
}
