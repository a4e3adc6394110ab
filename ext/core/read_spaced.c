/* Layout 3: spaces are the blanks, on one line of 81 characters or nine lines of nine. */
#include "reader.h"

Fault read_spaced(Lines *lines, uint8_t cells[CELLS], Likeness *likeness) {
  int count = 0, height = 0, clues = 0, gaps = 0, strangers = 0;
  Fault character = {0}, width = {0};
  for (Span line = before_lines(lines); next_line(lines, &line);) {
    bool empty_row = line.has == CH_SPACE && line.length == 9;
    if (!empty_row && !(line.has & ~(CH_SPACE | CH_TAB))) continue;
    height++;
    if (line.length != 9 && !width.kind)
      width = (Fault){FAULT_SPACED_LINE, line.end, line.length, 0};
    for (int at = line.start, previous = 0; at < line.end; count++) {
      Char c = char_at(&lines->text, at);
      if (count < CELLS) cells[count] = plain_cell(c);
      clues += meaning(c) == CH_DIGIT;
      gaps += c.symbol == ' ' && previous == ' ';
      if (meaning(c) != CH_DIGIT && c.symbol != ' ' && strangers++ == 0)
        character = (Fault){.kind = FAULT_CHARACTER, .at = at};
      previous = c.symbol;
      at = c.next;
    }
  }
  /* With eight rows' worth of digits, the spaces are more likely separators. */
  *likeness = clues > 0 && clues < 72 && gaps > 2 && strangers <= 2 ? ALIKE : UNLIKE;
  if (character.kind) return character;
  if (height == 1 && count == CELLS) return (Fault){0};
  if (width.kind) return width;
  return (Fault){.kind = height == 9 && clues > 0 ? NO_FAULT : FAULT_SPACED_HEIGHT,
                 .found = height};
}
