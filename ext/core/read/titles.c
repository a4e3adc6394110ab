/* Tells the titles above a board from its first line. */
#include "reader.h"

/* What the words of a line say about its being a title. */
typedef struct {
  int letter;           /* the first that reads as prose, or NOWHERE */
  int lone_cells;       /* words that are one cell */
  int longest_run;      /* of cells */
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
    if (run.length > signs->longest_run) signs->longest_run = run.length;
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

/* Whether a line with letters is written as a row is, on a grid whose symbols are letters: `A . .
 * 4`, `C..4 G...` or `["B",`. Not `Bad 1`, nor `c1,c2,...,c16`. It may have one typo. */
static bool is_row_of_letters(Lines *lines, Span line) {
  const int size = lines->grid->size;
  int words = 0, cells = 0, characters = 0, strangers = 0, delimiters = 0, first_length = 0,
      uneven = 0;
  for (Span word = empty_span(line.start); next_word(&lines->text, line, &word); words++) {
    cells += symbol_of_word(lines, word) != 0;
    characters += word.length;
    if (words == 0) first_length = word.length;
    uneven += word.length != first_length;
  }
  for (int at = line.start; at < line.end; at = char_at(&lines->text, at).next) {
    strangers += meaning(char_at(&lines->text, at)) == CH_LETTER;
    delimiters += (meaning(char_at(&lines->text, at)) & ANY_DELIMITER) != 0;
  }
  bool has_places = words >= size - 1 || delimiters >= size - 2 || line.has & CH_OPEN;
  if (strangers == 0 && line.length == size) return true; /* perhaps with spaces as blanks */
  if (cells == words) return has_places;
  return strangers <= 1 && (uneven == 0 ? characters >= size - 1 : cells >= size - 1);
}

/* Whether the line is a title, such as `Grid 01`. If so, sets lines->title. In `text`, the grid's
 * symbols are letters like any other. */
static bool read_title(const Text *text, Span line, Lines *lines) {
  const Grid *grid = lines->grid;
  if (!(line.has & CH_LETTER) || is_last_uncommented(text, line)) return false;
  TitleSigns signs = title_signs(text, line);
  bool has_board = grid->has_classic_cells ? signs.has_row : signs.longest_run >= grid->cells;
  if (signs.letter == NOWHERE || has_board || signs.lone_cells >= grid->cells) return false;
  bool has_letters = strpbrk(grid->symbols, &ALPHABET[10]) != NULL;
  if (has_letters && is_row_of_letters(lines, line)) return false;
  lines->title = (Title){.letter = signs.letter,
                         .may_be_row = signs.has_digit_field || signs.lone_cells >= grid->size};
  return true;
}

/* A rule or spaces. They do not show that a board follows the title above them. */
static bool is_decoration(Span line) { return looks_like_rule(line) || line.has == CH_SPACE; }

/* `,,,,,,,,` may be a row of blanks, or lie between two titles. */
static bool is_only_separators(Span line) { return !(line.has & ~ANY_SEPARATOR); }

Lines lines_below_titles(const Grid *grid, Text text) {
  text.meanings = symbol_meaning;
  /* A title counts only once a line follows that could belong to a board. Else the title itself
   * is what failed to be a board, and the message should be about it. */
  Lines confirmed = lines_from(grid, text, text.start), proposed = confirmed;
  for (Span line = empty_span(text.start); next_uncommented(&text, &line);) {
    if (is_decoration(line)) continue;
    confirmed = proposed;
    if (is_only_separators(line)) continue;
    if (!read_title(&text, line, &proposed)) break;
    proposed.start = line.end;
  }
  return confirmed;
}
