/* The reader for a board that is not 9x9 in the digits 1-9. It skips titles, comments and rules,
 * and tries three layouts on the lines that are left:
 *
 *   words    12 . . 4 | 16 ...     each word is a cell: a symbol, a number or a blank
 *   runs     C..4 G...             each character is a cell, and all words have one length
 *   a sheet  12,,,4,16,...         each field is a cell, and an empty one is a blank
 *
 * In the first two, a row ends only after a whole number of rows, so that no slip shifts the cells.
 * A text that fits two layouts is the same board in both. */
#include "rules.h"

#include <string.h>

typedef enum { LAYOUT_WORDS, LAYOUT_RUNS, LAYOUT_SHEET } OtherLayout;

/* Beside a digit from 0, a cell can be one of these. */
enum { CELL_BLANK = -1, CELL_UNKNOWN = -2 };

/* The first thing that is wrong with a layout. Reading goes on, to count the cells. */
typedef enum {
  SLIP_NONE,
  SLIP_CELL,
  SLIP_BLANKS,
  SLIP_ROW,
  SLIP_RUN,
  SLIP_BRACKET,
  SLIP_FIELDS
} SlipKind;

typedef struct {
  const Rules *rules;
  Text text;
  int start, title; /* where the board's lines start, and where the last title does, or -1 */
  int dash_blanks;  /* CH_DASH or CH_UNDERSCORE, if lines may be rows of them */
  int delimiter;    /* the one that a sheet would have */
  bool has_empty_field;
  int words, characters; /* on the board's lines */
} Page;

typedef struct {
  const Page *page;
  AnyBoard *board;
  int count, count_at_row, depth, run_length;
  int blank; /* the symbol of the first blank that is written out */
  SlipKind slip;
  int slip_at, slip_count;
} Reading;

static void note_slip(Reading *reading, SlipKind slip, int at, int count) {
  if (reading->slip != SLIP_NONE) return;
  reading->slip = slip;
  reading->slip_at = at;
  reading->slip_count = count;
}

/* Cells */

static int digit_of_symbol(const Rules *rules, int symbol) {
  uint32_t bit = rules->bit_of[symbol] & ANY_DIGIT;
  if (bit) return __builtin_ctz(bit);
  return symbol_meaning[symbol] & ANY_BLANK ? CELL_BLANK : CELL_UNKNOWN;
}

/* `12`, `07` or `12.0`. Numbers start from 0 if the symbols do, and else 0 is a blank. */
static int digit_of_number(const Rules *rules, const Text *word) {
  int at = word->start, first = rules->symbols[0] == '0' ? 0 : 1;
  int64_t thousandths;
  if (!take_thousandths(word, &at, &thousandths) || at < word->end || thousandths % 1000)
    return CELL_UNKNOWN;
  int64_t number = thousandths / 1000;
  if (number < 10 && rules->bit_of['0' + number] & ANY_DIGIT)
    return digit_of_symbol(rules, '0' + (int)number);
  int digit = number - first < rules->size ? (int)number - first : CELL_UNKNOWN;
  /* With the symbols 2468, a 1 is not the first of them. */
  return digit >= 0 && symbol_meaning[(int)rules->symbols[digit]] & CH_DIGIT ? CELL_UNKNOWN : digit;
}

/* The cell that a whole word stands for. Sets *blank to the symbol that it is written with. */
static int digit_of_word(const Page *page, Span word, int *blank) {
  const Text text = text_part(&page->text, word.start, word.end);
  Char first = char_at(&text, word.start);
  *blank = first.symbol;
  if (word.length == 1 && !(word.has & CH_DIGIT)) return digit_of_symbol(page->rules, first.symbol);
  int spelled = spelled_cell(&text, word);
  if (spelled == BLANK) return CELL_BLANK;
  if (spelled)
    return digit_of_number(page->rules, &(Text){(uint8_t[]){(uint8_t)spelled}, 0, 1, UTF8, 0x80});
  if (word.has & CH_DIGIT) return digit_of_number(page->rules, &text);
  bool is_doubled =
      word.length == 2 && char_at(&text, first.next).symbol == first.symbol; /* `..` */
  return is_doubled && digit_of_symbol(page->rules, first.symbol) == CELL_BLANK ? CELL_BLANK
                                                                                : CELL_UNKNOWN;
}

static void put_digit(Reading *reading, int cell, int digit, int blank, int at) {
  const Rules *rules = reading->page->rules;
  if (digit == CELL_UNKNOWN) note_slip(reading, SLIP_CELL, at, 0);
  if (digit == CELL_BLANK && reading->blank && blank != reading->blank)
    note_slip(reading, SLIP_BLANKS, at, 0);
  if (digit == CELL_BLANK && !reading->blank) reading->blank = blank;
  if (cell < rules->cells)
    reading->board->cells[cell] = digit < 0 ? BLANK : (uint8_t)rules->symbols[digit];
}

static void put_word(Reading *reading, int cell, Span word) {
  int blank, digit = digit_of_word(reading->page, word, &blank);
  put_digit(reading, cell, digit, blank, word.start);
}

/* Lines */

/* `Grid 01`, or `Dame 1` above a board that has all those letters as symbols. */
static bool is_title_line(const Page *page, Span line) {
  int letters = 0, strangers = 0, cells = 0, places = 0, blank;
  for (Span word = empty_span(line.start); next_word(&page->text, line, &word);) {
    bool is_cell = digit_of_word(page, word, &blank) != CELL_UNKNOWN;
    cells += is_cell && !(word.has & CH_LETTER);
    if (is_cell && word.length > 1) continue;
    for (int at = word.start; at < word.end; at = char_at(&page->text, at).next) {
      Char c = char_at(&page->text, at);
      letters += meaning(c) == CH_LETTER;
      strangers +=
          meaning(c) == CH_LETTER && digit_of_symbol(page->rules, c.symbol) == CELL_UNKNOWN;
    }
  }
  for (int at = line.start; at < line.end; at = char_at(&page->text, at).next)
    places += (meaning(char_at(&page->text, at)) & (ANY_WORD | ANY_DELIMITER)) != 0;
  bool is_short = places < page->rules->size - 1 && !(line.has & CH_OPEN);
  bool is_row_with_typo = cells >= page->rules->size - 1; /* `1,NA,0,4` */
  return (strangers >= 2 && !is_row_with_typo) || (letters > 0 && is_short);
}

/* Whether a line that looks like a rule has blanks instead: `- - - -`, `----` or `"-",`. */
static bool is_row_of_dashes(const Page *page, Span line) {
  int mark = line.has & ANY_WORD, words = 0, marks = 0;
  if (mark != (mark & page->dash_blanks) || blanks_are_mixed(mark)) return false;
  for (Span word = empty_span(line.start); next_word(&page->text, line, &word); words++)
    marks += word.length;
  /* A Markdown table's rule has a word for each column too, but longer ones. */
  if (words == page->rules->size) return marks <= 2 * words;
  return line.has & CH_QUOTE || marks == page->rules->size || marks == page->rules->cells;
}

static bool next_board_line(const Page *page, Span *line) {
  while (next_uncommented(&page->text, line)) {
    bool is_white = line->has == CH_SPACE;
    if (!is_white && (!looks_like_rule(*line) || is_row_of_dashes(page, *line))) return true;
  }
  return false;
}

static void skip_titles(Page *page) {
  for (Span line = empty_span(page->start); next_uncommented(&page->text, &line);) {
    if (looks_like_rule(line) || !(line.has & ~ANY_SEPARATOR)) continue;
    if (!is_title_line(page, line) || !next_uncommented(&page->text, (Span[]){line})) return;
    page->title = line.start;
    page->start = line.end;
  }
}

/* Dashes may be blanks if the lines with symbols have them, or if there are no such lines. */
static void find_dashes(Page *page) {
  int has = 0;
  for (Span line = empty_span(page->start); next_uncommented(&page->text, &line);) {
    for (Span word = empty_span(line.start);
         !looks_like_rule(line) && next_word(&page->text, line, &word);)
      has |= spelled_cell(&page->text, word) ? CH_DIGIT : word.has;
  }
  page->dash_blanks = (has ? has : ~0) & (CH_DASH | CH_UNDERSCORE);
}

static void survey_page(Page *page) {
  static const int delimiters[] = {CH_COMMA, CH_SEMICOLON, CH_BAR, CH_TAB};
  int counts[4] = {0}, most = 0, has = 0;
  for (Span line = empty_span(page->start); next_board_line(page, &line);) {
    int previous = CH_LINE_END;
    for (int at = line.start; at < line.end; at = char_at(&page->text, at).next) {
      int is = meaning(char_at(&page->text, at));
      for (int i = 0; i < 4; i++) counts[i] += is == delimiters[i];
      page->has_empty_field |=
          is & ANY_DELIMITER && (is == previous || (previous == CH_LINE_END && is != CH_BAR));
      if (!(is & (CH_SPACE | CH_QUOTE))) previous = is;
    }
    page->has_empty_field |= previous & ANY_DELIMITER & ~CH_BAR;
    has |= line.has;
    for (Span word = empty_span(line.start); next_word(&page->text, line, &word); page->words++)
      page->characters += word.length;
  }
  for (int i = 1; i < 4; i++) most = counts[i] > counts[most] ? i : most;
  page->has_empty_field &= !(has & ANY_BRACKET);
  page->delimiter = delimiters[most];
}

/* Words and runs */

static void end_written_row(Reading *reading, int at) {
  if (reading->count % reading->page->rules->size != 0)
    note_slip(reading, SLIP_ROW, at, reading->count - reading->count_at_row);
  reading->count_at_row = reading->count;
}

static void put_run(Reading *reading, Span run) {
  const Page *page = reading->page;
  int size = page->rules->size;
  for (int at = run.start; at < run.end; at = char_at(&page->text, at).next) {
    int symbol = char_at(&page->text, at).symbol;
    put_digit(reading, reading->count++, digit_of_symbol(page->rules, symbol), symbol, at);
  }
  if (reading->run_length == 0) reading->run_length = run.length;
  bool is_aligned =
      run.length == reading->run_length && (size % run.length == 0 || run.length % size == 0);
  if (!is_aligned && page->characters == page->rules->cells)
    note_slip(reading, SLIP_RUN, run.start, run.length);
}

/* Inside brackets, `""` or `" "` is a blank. Moves *at past one. */
static bool take_empty_cell(const Text *text, int *at) {
  Char quote = char_at(text, *at);
  int next = quote.next;
  text_take(text, &next, " ");
  if (next == text->end || char_at(text, next).symbol != quote.symbol) return false;
  *at = char_at(text, next).next;
  return true;
}

static void read_written_cells(Reading *reading, Span line, OtherLayout layout) {
  const Text *text = &reading->page->text;
  for (int at = line.start, word_end = -1; at < line.end;) {
    int start = at, is = meaning(char_at(text, at));
    if (is & ANY_WORD) {
      Span word = span_of(text, at, line.end, ANY_WORD);
      if (layout == LAYOUT_RUNS) put_run(reading, word);
      if (layout == LAYOUT_WORDS) put_word(reading, reading->count++, word);
      at = word_end = word.end;
    } else if (is == CH_QUOTE && reading->depth > 0 && at != word_end &&
               take_empty_cell(text, &at)) {
      put_digit(reading, reading->count++, CELL_BLANK, '"', start);
    } else {
      if (is & (ANY_BRACKET | CH_SLASH)) end_written_row(reading, at);
      reading->depth += (is == CH_OPEN) - (is == CH_CLOSE);
      if (reading->depth < 0) note_slip(reading, SLIP_BRACKET, at, 0);
      at = char_at(text, at).next;
    }
  }
  if (reading->depth == 0) end_written_row(reading, line.end);
}

/* Sheets */

/* Reads a line's first `width` fields, and returns how many it has. Any others must be empty. With
 * a frame, as in `| 1 | | 3 | 4 |`, the line's ends are no fields. */
static int read_fields(Reading *reading, Span line, int width, bool has_frame) {
  const Text *text = &reading->page->text;
  int column = -has_frame;
  for (int at = line.start; at <= line.end; column++) {
    Span field = span_of(text, at, line.end, ~reading->page->delimiter), word = empty_span(at);
    bool is_filled = next_word(text, field, &word), is_inside = column >= 0 && column < width;
    Span second = word;
    if (is_filled && next_word(text, field, &second))
      note_slip(reading, SLIP_CELL, second.start, 0);
    if (is_filled && !is_inside) note_slip(reading, SLIP_FIELDS, line.end, column + 1);
    if (is_filled && is_inside) put_word(reading, reading->count + column, word);
    if (!is_filled && is_inside) put_digit(reading, reading->count + column, CELL_BLANK, ',', at);
    at = field.end < line.end ? char_at(text, field.end).next : line.end + 1;
  }
  return column - has_frame;
}

/* The row at which the board starts, if the empty rows around it leave one choice. Else -1. */
static int find_first_row(const Page *page, int *rows) {
  int first_filled = -1, last_filled = -1, size = page->rules->size;
  *rows = 0;
  for (Span line = empty_span(page->start); next_board_line(page, &line); ++*rows) {
    if (line.has & ANY_WORD) last_filled = *rows;
    if (first_filled < 0) first_filled = last_filled;
  }
  int lowest = last_filled < size ? 0 : last_filled + 1 - size;
  int highest = first_filled < *rows - size ? first_filled : *rows - size;
  return lowest == highest ? lowest : -1;
}

static bool has_digit_in_first_column(const Rules *rules, const AnyBoard *board) {
  for (int cell = 0; cell < rules->cells; cell += rules->size) {
    if (board->cells[cell] != BLANK) return true;
  }
  return false;
}

static void read_other_sheet(Reading *reading) {
  const Page *page = reading->page;
  const Rules *rules = page->rules;
  int rows, first_row = find_first_row(page, &rows), first_fields = 0;
  int width = rows == 1 ? rules->cells : rules->size;
  bool has_frame = false;
  Span line = empty_span(page->start);
  memset(reading->board->cells, BLANK, sizeof reading->board->cells);
  for (int row = 0; next_board_line(page, &line); row++) {
    if (first_row >= 0 && (row < first_row || row >= first_row + rules->size)) continue;
    int indent = text_skip(&page->text, line.start, CH_SPACE);
    if (first_fields == 0) has_frame = meaning(char_at(&page->text, indent)) == CH_BAR;
    int fields = read_fields(reading, line, width, has_frame);
    if (first_fields == 0) first_fields = fields;
    if (fields < width || fields != first_fields) note_slip(reading, SLIP_FIELDS, line.end, fields);
    reading->count += rows == 1 ? fields : width;
  }
  /* Empty fields to the right are padding, unless the board could as well lie further over. */
  if (reading->count == rules->cells && first_fields > width &&
      !has_digit_in_first_column(rules, reading->board))
    note_slip(reading, SLIP_FIELDS, page->start, first_fields);
}

/* Putting it together */

static bool fits_layout(const Page *page, OtherLayout layout, AnyBoard *board, Reading *reading) {
  *reading = (Reading){.page = page, .board = board};
  if (layout == LAYOUT_SHEET) {
    read_other_sheet(reading);
  } else {
    for (Span line = empty_span(page->start); next_board_line(page, &line);)
      read_written_cells(reading, line, layout);
    if (reading->depth > 0) note_slip(reading, SLIP_BRACKET, page->text.end, 0);
  }
  return reading->slip == SLIP_NONE && reading->count == page->rules->cells;
}

/* The layout that a malformed text most resembles. */
static OtherLayout likely_layout(const Page *page) {
  if (page->has_empty_field) return LAYOUT_SHEET;
  return page->characters >= 2 * page->words ? LAYOUT_RUNS : LAYOUT_WORDS;
}

static void say_count(char *message, const Reading *reading) {
  const Page *page = reading->page;
  int count = reading->count, side = SMALLEST_SIZE;
  while (side * side < count) side++;
  say(message, "expected %d cells, found %d", page->rules->cells, count);
  if (side * side == count && side <= LARGEST_SIZE) {
    say(message, "; this may be a %dx%d board", side, side);
  } else if (page->title >= 0 && count == page->rules->cells - page->rules->size) {
    say(message, "; %s was skipped as a title", name_line(&page->text, page->title).words);
  }
}

static void say_slip(char *message, const Reading *reading) {
  const Rules *rules = reading->page->rules;
  const Text *text = &reading->page->text;
  int at = reading->slip_at, count = reading->slip_count;
  Phrase place = name_place(text, at);
  if (reading->slip == SLIP_ROW) {
    say(message, "the row that ends at %s has %s; a row has %d", place.words,
        name_count(count, "cell").words, rules->size);
  } else if (reading->slip == SLIP_FIELDS) {
    say(message, "%s has %s; a row has %d", name_line(text, at).words,
        name_count(count, "field").words, rules->size);
  } else if (reading->slip == SLIP_RUN) {
    say(message, "the run of %s at %s does not line up with the others",
        name_count(count, "cell").words, place.words);
  } else if (reading->slip == SLIP_BRACKET) {
    say(message, "the brackets do not match at %s", place.words);
  } else if (reading->slip == SLIP_CELL) {
    say(message, "unexpected %s at %s; a cell is a blank, a number up to %d, or one of %s",
        name_character(text, at).words, place.words, rules->size - (rules->symbols[0] == '0'),
        rules->symbols);
  } else {
    say(message, "the blank at %s is written otherwise than those before it", place.words);
    if (reading->blank == '0' || (at < text->end && char_at(text, at).symbol == '0'))
      say(message, "; if 0 is a digit, use symbols=0-%c",
          rules->size <= 10 ? '0' + rules->size - 1 : 'A' + rules->size - 11);
  }
}

static void explain_other_grid(const Page *page, AnyBoard *board, char *message) {
  Reading reading;
  fits_layout(page, likely_layout(page), board, &reading);
  int missing = reading.count - page->rules->cells, size = page->rules->size;
  /* A few cells off, the row says more than the count, unless it is the whole board. */
  bool names_row = reading.slip != SLIP_NONE && missing > -size && missing < size &&
                   reading.slip_count < 2 * size;
  if (missing == 0 || names_row) {
    say_slip(message, &reading);
  } else {
    say_count(message, &reading);
  }
}

static bool read_plain_cells(const Rules *rules, const Input *input, AnyBoard *board) {
  if (input->size != (size_t)rules->cells) return false;
  uint32_t seen = 0;
  for (int cell = 0; cell < rules->cells; cell++) {
    uint8_t byte = input->bytes[cell];
    seen |= rules->bit_of[byte];
    board->cells[cell] = !(rules->bit_of[byte] & ANY_DIGIT) ? BLANK
                         : byte >= 'a'                      ? (uint8_t)(byte - 'a' + 'A')
                                                            : byte;
  }
  return is_plain(seen);
}

bool read_other_grid(const Rules *rules, const Input *input, AnyBoard *board, char *message) {
  if (rules->fault[0]) {
    if (message) say(message, "%s", rules->fault);
    return false;
  }
  if (input->type == INPUT_NUMBER && !rules->has_classic_cells) {
    if (message)
      say(message,
          "a number, not text; a column not declared TEXT loses a board's leading zeros, or more");
    return false;
  }
  if (rules->has_classic_cells || input->size > MAX_INPUT_BYTES) {
    if (message) read_explain(input, message);
    return read_board(input, &board->classic);
  }
  if (read_plain_cells(rules, input, board)) return true;
  Page page = {.rules = rules, .text = text_open(input), .title = -1};
  page.start = page.text.start;
  skip_titles(&page);
  find_dashes(&page);
  survey_page(&page);
  Reading reading;
  if (fits_layout(&page,
                  page.characters == rules->cells && page.words < rules->cells ? LAYOUT_RUNS
                                                                               : LAYOUT_WORDS,
                  board, &reading))
    return true;
  if (page.has_empty_field && fits_layout(&page, LAYOUT_SHEET, board, &reading)) return true;
  if (message) explain_other_grid(&page, board, message);
  return false;
}

void rules_explain(const Rules *rules, const Input *input, char message[MESSAGE_SIZE]) {
  AnyBoard board;
  message[0] = '\0';
  if (rules) read_other_grid(rules, input, &board, message);
  if (!rules) read_explain(input, message);
}
