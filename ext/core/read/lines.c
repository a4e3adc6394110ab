/* The lines of a board: what is left when comments and rules are skipped. */
#include "reader.h"

/* Which of `-` and `_` stand for blanks on the lines with digits. That of `-1` does not count.
 * Only a 9x9 needs such a line: any other board may be all dashes. */
static int find_dash_blanks(const Lines *lines) {
  int has = 0;
  for (Span line = empty_span(lines->start); next_uncommented(&lines->text, &line);) {
    if (!(line.has & CH_DIGIT)) continue;
    for (Span word = empty_span(line.start); next_word(&lines->text, line, &word);) {
      has |= spelled_cell(&lines->text, word) ? CH_DIGIT : word.has;
    }
  }
  if (has == 0 && !lines->grid->has_classic_cells) has = ~0;
  return has & (CH_DASH | CH_UNDERSCORE);
}

/* Whether a line that looks like a rule holds blanks instead: `"-",` in an array, or `---------`
 * among rows such as `53--7----`. */
static bool holds_blanks(Lines *lines, Span line) {
  int mark = line.has & ANY_WORD;
  if (mark != CH_DASH && mark != CH_UNDERSCORE) return false;
  int marks = 0, words = 0, quoted = 0;
  for (Span word = empty_span(line.start); next_word(&lines->text, line, &word);) {
    marks += word.length;
    words++;
    quoted += span_of(&lines->text, word.end, line.end, CH_QUOTE).length > 0;
  }
  if (quoted == marks) return true;
  const Grid *grid = lines->grid;
  bool is_doubled = words == grid->size && marks == 2 * words; /* `-- -- -- --` */
  bool is_other_form =
      !grid->has_classic_cells && (is_doubled || marks == grid->cells || quoted == words);
  if (marks != grid->size && !is_other_form) return false;
  if (!lines->dash_blanks_known) lines->dash_blanks = find_dash_blanks(lines);
  lines->dash_blanks_known = true;
  return lines->dash_blanks & mark;
}

bool next_line(Lines *lines, Span *line) {
  while (next_uncommented(&lines->text, line)) {
    if (looks_like_rule(*line) && !holds_blanks(lines, *line)) continue;
    lines->has |= line->has;
    return true;
  }
  return false;
}
