/* Tells the titles above a board from its first line. */
#include "reader.h"

/* What the words of a line say about its being a title. */
typedef struct {
  int letter;           /* the first that reads as prose, or NOWHERE */
  int lone_cells;       /* words that are one cell */
  bool has_row;         /* `No. 53..7....` */
  bool has_digit_field; /* `Week,7` */
} TitleSigns;

/* `53--7----`, or two rows or more. Not `1999-11-25`, which is ten long, nor `*********`. */
static bool is_whole_rows(Span run) {
  return run.has & CH_DIGIT && !blanks_are_mixed(run.has) && (run.length == 9 || run.length >= 18);
}

/* Nine of `0-9` and `.` in a row, as in `--53..7....`. */
static bool has_nine_plain_cells(const Text *text, Span run) {
  for (Span plain = empty_span(run.start); plain.end < run.end;) {
    int start = span_of(text, plain.end, run.end, ANY_RARE_BLANK).end;
    plain = span_of(text, start, run.end, CH_DIGIT | CH_BLANK);
    if (plain.length >= 9) return true;
  }
  return false;
}

/* Two letters in a row, as in `1st`, or one that starts the line, as in `A 5`. Any other is more
 * likely a typo, as in `53o.7`. */
static bool reads_as_prose(Span letters, bool starts_line) {
  return letters.length >= (starts_line ? 1 : 2);
}

/* Takes a word such as `No.12=easy` apart into runs of cells and runs of letters. */
static void note_parts_of_word(const Text *text, Span word, bool first_word, TitleSigns *signs) {
  for (int at = word.start; at < word.end;) {
    Span run = span_of(text, at, word.end, ANY_CELL);
    if (is_whole_rows(run) || has_nine_plain_cells(text, run)) signs->has_row = true;

    Span letters = span_of(text, run.end, word.end, CH_LETTER);
    bool starts_line = first_word && letters.start == word.start;
    if (signs->letter == NOWHERE && reads_as_prose(letters, starts_line))
      signs->letter = letters.start;

    at = span_of(text, letters.end, word.end, CH_RULE | CH_OTHER).end;
  }
}

/* `5`, `.` or `null`. */
static bool is_lone_cell(const Text *text, Span word) {
  return (word.length == 1 && word.has & ANY_CELL) || spelled_cell(text, word);
}

static TitleSigns title_signs(const Text *text, Span line) {
  TitleSigns signs = {.letter = NOWHERE};
  int gap_start = line.start;
  for (Span word = empty_span(line.start); next_word(text, line, &word); gap_start = word.end) {
    if (is_lone_cell(text, word)) {
      signs.lone_cells++;
      Span gap = span_of(text, gap_start, word.start, ANY_SEPARATOR);
      if (gap.has & ANY_DELIMITER && word.has & CH_DIGIT) signs.has_digit_field = true;
    } else {
      note_parts_of_word(text, word, gap_start == line.start, &signs);
    }
  }
  return signs;
}

static bool is_last_uncommented(const Text *text, Span line) {
  return !next_uncommented(text, &line);
}

/* Whether the line is a title, such as `Grid 01`. If so, sets *title. */
static bool read_title(const Text *text, Span line, Title *title) {
  if (!(line.has & CH_LETTER) || is_last_uncommented(text, line)) return false;
  TitleSigns signs = title_signs(text, line);
  if (signs.letter == NOWHERE || signs.has_row || signs.lone_cells >= CELLS) return false;
  *title =
      (Title){.letter = signs.letter, .may_be_row = signs.has_digit_field || signs.lone_cells >= 9};
  return true;
}

/* A rule or spaces. They do not show that a board follows the title above them. */
static bool is_decoration(Span line) { return looks_like_rule(line) || line.has == CH_SPACE; }

/* `,,,,,,,,` may be a row of blanks, or lie between two titles. */
static bool is_only_separators(Span line) { return !(line.has & ~ANY_SEPARATOR); }

Lines lines_below_titles(Text text) {
  /* A title counts only once a line follows that could belong to a board. Else the title itself
   * is what failed to be a board, and the message should be about it. */
  Lines confirmed = lines_from(text, text.start), proposed = confirmed;
  for (Span line = empty_span(text.start); next_uncommented(&text, &line);) {
    if (is_decoration(line)) continue;
    confirmed = proposed;
    if (is_only_separators(line)) continue;
    if (!read_title(&text, line, &proposed.title)) break;
    proposed.start = line.end;
  }
  return confirmed;
}
