/* Step 3: lines. Comments, titles and rules are skipped, and what is left is the board. */
#include "reader.h"

static bool is_comment(const Text *text, Span line) {
  if (!(line.has & (CH_SLASH | CH_OTHER))) return false;
  int at = span_of(text, line.start, line.end, CH_SPACE | CH_TAB).end;
  return text_take(text, &at, "//") || text_take(text, &at, "```") || text_take(text, &at, "~~~");
}

/* Moves to the next line that has more than a comment. */
static bool next_uncommented(const Text *text, Span *line) {
  for (int at = line->end; at < text->end; at = line->end) {
    if (char_at(text, at).symbol == '#') at = span_of(text, at, text->end, ~CH_LINE_END).end;
    at = span_of(text, at, text->end, CH_LINE_END).end;
    *line = span_of(text, at, text->end, ~(CH_LINE_END | CH_HASH));
    if (line->length > 0 && !is_comment(text, *line)) return true;
  }
  return false;
}

static bool looks_like_rule(Span line) {
  return line.has & (CH_DASH | CH_UNDERSCORE | CH_RULE) &&
         !(line.has & (CH_DIGIT | CH_LETTER | CH_SMALL_X | CH_CAPITAL_X));
}

/* What the words of a line say about its being a title. */
typedef struct {
  int letter;       /* a letter that starts the line or is followed by another, or -1 */
  int lone_cells;   /* words that are one cell */
  bool has_row;     /* a run of nine cells */
  bool digit_field; /* a digit alone between delimiters */
} TitleSigns;

/* Whether a run has nine cells of a board. The dashes of a date, or stars alone, are no blanks. */
static bool holds_row(const Text *text, Span run) {
  if (run.has & CH_DIGIT && !blanks_are_mixed(run.has) && (run.length == 9 || run.length >= 18))
    return true;
  for (Span part = {.end = run.start}; part.end < run.end;) {
    part = span_of(text, span_of(text, part.end, run.end, ANY_RARE_BLANK).end, run.end,
                   CH_DIGIT | CH_BLANK);
    if (part.length >= 9) return true;
  }
  return false;
}

static void look_inside_word(const Text *text, Span word, bool first, TitleSigns *signs) {
  for (int at = word.start; at < word.end;) {
    Span cells = span_of(text, at, word.end, ANY_CELL);
    Span letters = span_of(text, cells.end, word.end, CH_LETTER);
    signs->has_row |= holds_row(text, cells);
    if (signs->letter < 0 && letters.length > !(first && letters.start == word.start))
      signs->letter = letters.start;
    at = span_of(text, letters.end, word.end, CH_RULE | CH_OTHER).end;
  }
}

static TitleSigns title_signs(const Text *text, Span line) {
  TitleSigns signs = {-1, 0, false, false};
  Span word = {.end = line.start};
  for (int gap = word.end; next_word(text, line, &word); gap = word.end) {
    if ((word.length == 1 && word.has & ANY_CELL) || spelled_cell(text, word)) {
      signs.lone_cells++;
      bool after_delimiter = span_of(text, gap, word.start, ANY_SEPARATOR).has & ANY_DELIMITER;
      signs.digit_field |= after_delimiter && word.has & CH_DIGIT;
    } else {
      look_inside_word(text, word, gap == line.start, &signs);
    }
  }
  return signs;
}

Lines lines_open(Text text) {
  Lines lines = lines_from(text, text.start);
  Lines if_more_follows = lines; /* the last line is never a title */
  for (Span line = before_lines(&lines); next_uncommented(&text, &line);) {
    if (looks_like_rule(line) || line.has == CH_SPACE) continue;
    lines = if_more_follows;
    if (!(line.has & ~ANY_SEPARATOR)) continue;
    if (!(line.has & CH_LETTER) || !next_uncommented(&text, &(Span){.end = line.end})) break;
    TitleSigns signs = title_signs(&text, line);
    if (signs.letter < 0 || signs.has_row || signs.lone_cells >= CELLS) break;
    if_more_follows = lines_from(text, line.end);
    if_more_follows.title = signs.letter;
    if_more_follows.row_title = signs.digit_field || signs.lone_cells >= 9;
  }
  return lines;
}

static int find_dash_blanks(const Lines *lines) {
  int has = 0;
  for (Span line = before_lines(lines); next_uncommented(&lines->text, &line);) {
    if (!(line.has & CH_DIGIT)) continue;
    for (Span word = {.end = line.start}; next_word(&lines->text, line, &word);) {
      if (!spelled_cell(&lines->text, word)) has |= word.has;
    }
  }
  return has & (CH_DASH | CH_UNDERSCORE);
}

/* Whether a line that looks like a rule holds blanks instead: nine of the board's own, or ones in
 * quotes, as in an array. */
static bool holds_blanks(Lines *lines, Span line) {
  int mark = line.has & ANY_WORD, count = 0, quoted = 0;
  if (mark != CH_DASH && mark != CH_UNDERSCORE) return false;
  for (Span word = {.end = line.start}; next_word(&lines->text, line, &word);) {
    count += word.length;
    quoted += span_of(&lines->text, word.end, line.end, CH_QUOTE).length > 0;
  }
  if (quoted == count) return true;
  if (count != 9) return false;
  if (lines->dash_blanks < 0) lines->dash_blanks = find_dash_blanks(lines);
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
