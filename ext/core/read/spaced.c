/* Layout 3: spaces are the blanks, on one line of 81 characters or nine lines of nine. */
#include "reader.h"

typedef struct {
  int cells, rows, clues;
  int double_spaces;
  int strangers; /* characters other than 1-9 and the space */
  int first_stranger;
} Spaced;

/* Nine spaces are a row of blanks. Any other white line is empty. */
static bool is_empty_line(Span line) {
  bool row_of_blanks = line.has == CH_SPACE && line.length == 9;
  return !row_of_blanks && !(line.has & ~(CH_SPACE | CH_TAB));
}

static void read_spaced_line(const Text *text, Span line, Spaced *spaced, Board *board) {
  bool after_space = false;
  for (int at = line.start; at < line.end;) {
    Char c = char_at(text, at);
    bool clue = meaning(c) == CH_DIGIT, space = c.symbol == ' ';
    if (spaced->cells < CELLS) board->cells[spaced->cells] = cell_for(c.symbol);
    spaced->cells++;
    spaced->clues += clue;
    spaced->double_spaces += space && after_space;
    if (!clue && !space && spaced->strangers++ == 0) spaced->first_stranger = at;
    after_space = space;
    at = c.next;
  }
  spaced->rows++;
}

/* `53  7` has spaces for blanks. With eight rows' worth of digits they are more likely separators.
 */
static bool looks_spaced(const Spaced *spaced) {
  return spaced->clues > 0 && spaced->clues < 72 && spaced->double_spaces > 2 &&
         spaced->strangers <= 2;
}

Fault read_spaced(Lines *lines, Board *board, Likeness *likeness) {
  Spaced spaced = {0};
  Fault wrong_width = {.kind = NO_FAULT};
  for (Span line = empty_span(lines->start); next_line(lines, &line);) {
    if (is_empty_line(line)) continue;
    if (line.length != 9 && wrong_width.kind == NO_FAULT)
      wrong_width = (Fault){.kind = FAULT_SPACED_LINE, .at = line.end, .cells = line.length};
    read_spaced_line(&lines->text, line, &spaced, board);
  }
  *likeness = looks_spaced(&spaced) ? ALIKE : UNLIKE;
  if (spaced.strangers > 0) return fault_at(FAULT_CHARACTER, spaced.first_stranger);
  if (spaced.rows == 1 && spaced.cells == CELLS) return (Fault){.kind = NO_FAULT};
  if (wrong_width.kind != NO_FAULT) return wrong_width;
  if (spaced.rows == 9 && spaced.clues > 0) return (Fault){.kind = NO_FAULT};
  return (Fault){.kind = FAULT_SPACED_HEIGHT, .rows = spaced.rows};
}
