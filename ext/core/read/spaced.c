/* Layout 3: spaces are the blanks, with one character for each cell, on one line or on one for each
 * row. */
#include "reader.h"

typedef struct {
  int cells, rows, clues;
  int double_spaces;
  int strangers; /* characters other than symbols and the space */
  int first_stranger;
} Spaced;

/* A row's worth of spaces is a row of blanks. Any other white line is empty. */
static bool is_empty_line(Span line, int size) {
  bool row_of_blanks = line.has == CH_SPACE && line.length == size;
  return !row_of_blanks && !(line.has & ~(CH_SPACE | CH_TAB));
}

static void read_spaced_line(Lines *lines, Span line, Spaced *spaced, uint8_t *board) {
  bool after_space = false;
  for (int at = line.start; at < line.end;) {
    Char c = char_at(&lines->text, at);
    bool clue = meaning(c) == CH_DIGIT, space = c.symbol == ' ';
    if (spaced->cells < lines->grid->cells) board[spaced->cells] = normal_cell(lines, c.symbol, at);
    spaced->cells++;
    spaced->clues += clue;
    spaced->double_spaces += space && after_space;
    if (!clue && !space && spaced->strangers++ == 0) spaced->first_stranger = at;
    after_space = space;
    at = c.next;
  }
  spaced->rows++;
}

/* `53  7` has spaces for blanks. With digits for all rows but one, they are more likely separators.
 */
static bool looks_spaced(const Spaced *spaced, int size) {
  return spaced->clues > 0 && spaced->clues < size * (size - 1) && spaced->double_spaces > 2 &&
         spaced->strangers <= 2;
}

Fault read_spaced(Lines *lines, uint8_t *board, Likeness *likeness) {
  const int size = lines->grid->size;
  start_cells(lines);
  Spaced spaced = {0};
  Fault wrong_width = {.kind = NO_FAULT};
  for (Span line = empty_span(lines->start); next_line(lines, &line);) {
    if (is_empty_line(line, size)) continue;
    if (line.length != size && wrong_width.kind == NO_FAULT)
      wrong_width = (Fault){.kind = FAULT_SPACED_LINE, .at = line.end, .cells = line.length};
    read_spaced_line(lines, line, &spaced, board);
  }
  *likeness = looks_spaced(&spaced, size) ? ALIKE : UNLIKE;
  if (spaced.strangers > 0) return fault_at(FAULT_CHARACTER, spaced.first_stranger);
  if (spaced.rows == 1 && spaced.cells == size * size) return finish_cells(lines);
  if (wrong_width.kind != NO_FAULT) return wrong_width;
  if (spaced.rows == size && spaced.clues > 0) return finish_cells(lines);
  return (Fault){.kind = FAULT_SPACED_HEIGHT, .rows = spaced.rows};
}
