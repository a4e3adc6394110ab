/* Guesses how a value came to be malformed. A guess only ever changes a message. */
#include "message.h"

/* SQLite's binary JSON: a type in the low four bits, and a size that is exactly the rest. */
static bool is_jsonb(const Input *input) {
  if (input->type != INPUT_BLOB || input->size < 2) return false;
  unsigned type = input->bytes[0] & 15, size_code = input->bytes[0] >> 4;
  /* A string, array or object, of more than 11 bytes: shorter ones look like ordinary text. */
  if (type < 7 || type > 12 || size_code < 12) return false;
  size_t header = 1 + ((size_t)1 << (size_code - 12)), size = 0;
  for (size_t i = 1; i < header && i < input->size; i++) size = size << 8 | input->bytes[i];
  return header + size == input->size;
}

/* ASCII in UTF-16 has a NUL in every other byte. */
static bool is_unmarked_utf16(const Text *text) {
  int nuls[2] = {0, 0};
  for (int at = 0; at < text->end; at++) nuls[at % 2] += text->bytes[at] == 0;
  int surplus = nuls[0] > nuls[1] ? nuls[0] - nuls[1] : nuls[1] - nuls[0];
  return text->encoding == UTF8 && surplus > 1 + text->end / 4;
}

/* `{"board":`, perhaps inside an array. */
static bool is_json_object(const Text *text) {
  int at = text_skip(text, text->start, ANY_WHITE);
  if (text_take(text, &at, "[")) at = text_skip(text, at, ANY_WHITE);
  if (!text_take(text, &at, "{")) return false;
  at = text_skip(text, at, ANY_WHITE);
  if (!text_take(text, &at, "\"") && !text_take(text, &at, "'")) return false;
  at = text_skip(text, text_skip(text, at, ~CH_QUOTE), CH_QUOTE | ANY_WHITE);
  return text_take(text, &at, ":");
}

/* 5.3007E+80, or 5,3007E+80. */
static bool is_scientific(const Text *text) {
  const int padding = ANY_PADDING | CH_LINE_END;
  Span mantissa = span_of(text, text_skip(text, text->start, padding), text->end,
                          CH_DIGIT | CH_BLANK | CH_COMMA);
  int at = mantissa.end;
  if (!(mantissa.has & CH_DIGIT) || mantissa.length > 25) return false;
  if (!text_take(text, &at, "e+") && !text_take(text, &at, "e")) return false;
  Span exponent = span_of(text, at, text->end, CH_DIGIT);
  return exponent.length == 2 && text_skip(text, exponent.end, padding) == text->end;
}

bool say_what_it_is(char *message, const Grid *grid, const Input *input, const Text *text) {
  int nul = text_find_nul(text);
  if (is_jsonb(input)) {
    say(message, "JSONB, not text; convert it with json()");
  } else if (is_unmarked_utf16(text)) {
    say(message, "UTF-16, which is read only from a BLOB that starts with a byte-order mark; save "
                 "it as UTF-8");
  } else if (nul >= 0) {
    say(message, "unexpected NUL (U+0000) at %s", name_place(text, nul).words);
  } else if (is_json_object(text)) {
    say(message, "a JSON object; extract the board with ->> or json_extract()");
  } else if (is_scientific(text)) {
    say(message,
        "a number in scientific notation; a spreadsheet or a numeric column turned %d "
        "digits into a number and lost them",
        grid->cells);
  }
  return message[0] != '\0';
}

/* The side of another size of board that the lines would fill, or 0: `1.3..4.22.4..3.1` has 4.
 * Only boards larger than 9x9 have letters for cells. */
static int other_board_side(Lines *lines, int size) {
  static const int sides[] = {4, 6, 8, 9, 12, 16, 25};
  int height = 0, words = 0, characters = 0;
  for (Span line = empty_span(lines->start); next_line(lines, &line);) {
    int before = words;
    for (Span word = empty_span(line.start); next_word(&lines->text, line, &word); words++)
      characters += word.length;
    height += words > before;
  }
  for (size_t i = 0; i < sizeof sides / sizeof *sides; i++) {
    int side = sides[i];
    bool has_height =
        height == 1 || height == side || (lines->has & CH_OPEN && height == side * side);
    bool fills_with_words = words == side * side;
    bool fills_with_runs = characters == side * side && (words == 1 || height == side);
    bool has_letters_only = side > 9 && lines->has & CH_LETTER &&
                            lines->has & (CH_BLANK | CH_DASH) && !(lines->has & CH_OTHER);
    bool has_cells =
        lines->has & CH_DIGIT ? side > 9 || !(lines->has & CH_LETTER) : has_letters_only;
    if (has_height && (fills_with_words || fills_with_runs) && has_cells && side != size)
      return side;
  }
  return 0;
}

/* Where #N/A or the like hides the rest of its line, or NOWHERE. */
static int find_spreadsheet_error(const Text *text) {
  static const char errors[][8] = {"#n/a", "#div/0!", "#ref!", "#value!", "#name?", "#num!"};
  for (int at = text_skip(text, text->start, ~CH_HASH); at < text->end;
       at = text_skip(text, text_skip(text, at, ~CH_LINE_END), ~CH_HASH)) {
    for (size_t i = 0; i < sizeof errors / sizeof *errors; i++) {
      if (text_take(text, &(int){at}, errors[i])) return at;
    }
  }
  return NOWHERE;
}

/* `70000530070000...`: digits alone, among them zeros, but none in front. */
static bool may_have_lost_zeros(const Lines *lines, int cells) {
  const Text *text = &lines->text;
  const int wanted = lines->grid->cells;
  int at = text_skip(text, text->start, CH_SPACE | CH_QUOTE);
  Span digits = span_of(text, at, text->end, CH_DIGIT);
  return digits.length == cells && 3 * cells >= 2 * wanted && cells < wanted &&
         digits.has & CH_BLANK && !text_take(text, &at, "0");
}

/* Whether the board's first row could explain the fault, had it been taken for a title. */
static bool lacks_first_row(const Lines *lines, Fault fault) {
  switch (fault.kind) {
  case FAULT_CELL_COUNT:
    return fault.cells < lines->grid->cells && fault.cells % lines->grid->size == 0;
  case FAULT_SHEET_SIZE:
  case FAULT_SPACED_HEIGHT:
    return fault.rows < lines->grid->size;
  case FAULT_CHARACTER:
    return lines->title.may_be_row;
  default:
    return fault.kind == FAULT_UNMATCHED;
  }
}

/* A run that is the whole value, as in a line of 80 cells, is no place worth naming. */
static bool blames_one_run(const Text *text, Fault fault) {
  return fault.misplaced_run != NOWHERE &&
         span_of(text, fault.misplaced_run, text->end, ANY_WORD).length < fault.cells;
}

static void say_cause_of_count(char *message, const Lines *lines, Fault fault) {
  const Text *text = &lines->text;
  if (may_have_lost_zeros(lines, fault.cells)) {
    say(message, "; leading zeros may have been lost");
  } else if (fault.cells == 2 * lines->grid->cells) {
    say(message, "; a solution or a second board may follow the first");
  } else if (blames_one_run(text, fault)) {
    say(message, "; check the run of cells at %s", name_place(text, fault.misplaced_run).words);
  }
}

/* Whether the value reads with the symbols that start at a place in the alphabet. */
static bool reads_with_symbols(const Lines *lines, const char *symbols) {
  Grid grid;
  AnyBoard board;
  int meanings[SYMBOLS];
  open_grid(&grid, lines->grid->size, symbols, meanings);
  Lines again = lines_below_titles(&grid, lines->text);
  return read_any_layout(&again, board.cells).kind == NO_FAULT;
}

/* Symbols from 0 or from A that would make the value a board, or NULL. The messages for a 9x9 leave
 * them out, since databases index those. */
static const char *other_symbols(const Lines *lines) {
  if (lines->grid->has_own_symbols || lines->grid->has_classic_cells) return NULL;
  if (reads_with_symbols(lines, ALPHABET)) return ALPHABET;
  return reads_with_symbols(lines, &ALPHABET[10]) ? &ALPHABET[10] : NULL;
}

void say_likely_cause(char *message, Lines *lines, Fault fault) {
  const Text *text = &lines->text;
  const Grid *grid = lines->grid;
  int title = lines->title.letter, error_cell = find_spreadsheet_error(text);
  /* The rows of a larger board have letters, so its first ones pass for titles. */
  Lines with_titles = lines_from(grid, *text, text->start);
  int side = other_board_side(lines, grid->size);
  if (!side && title != NOWHERE) side = other_board_side(&with_titles, grid->size);
  const char *symbols = other_symbols(lines);

  if (symbols) {
    say(message, "; if its symbols start from %c, add symbols=%c-%c", symbols[0], symbols[0],
        symbols[grid->size - 1]);
  } else if (side) {
    say(message, "; this may be a %dx%d board; pass the rules '%dx%d'", side, side, side, side);
  } else if (error_cell != NOWHERE) {
    say(message, "; a spreadsheet error starts a comment at %s",
        name_place(text, error_cell).words);
  } else if (title != NOWHERE && lacks_first_row(lines, fault)) {
    say(message, "; %s was skipped as a title, for the letter at %s", name_line(text, title).words,
        name_place(text, title).words);
  } else if (fault.kind == FAULT_CELL_COUNT) {
    say_cause_of_count(message, lines, fault);
  } else if (fault.kind == FAULT_AFTER_BOARD && fault.may_have_labels) {
    say(message, "; the first row may be column labels");
  } else if (fault.kind == FAULT_AFTER_BOARD) {
    say(message, "; it may be a rating, a solution or a second board");
  } else if (fault.kind == FAULT_CROWDED_FIELD) {
    say(message, "; pencil marks, fractions and numbers over %d are not cells", grid->size);
  } else if (fault.kind == FAULT_CHARACTER && meaning(char_at(text, fault.at)) == CH_OPEN) {
    say(message, "; a bracket inside a row may hold pencil marks, which are not cells");
  } else if (fault.kind == FAULT_CHARACTER && !grid->has_classic_cells) {
    say(message, "; a cell is a blank, a number up to %d, or one of %s",
        grid->size - (grid->symbols[1] == '0'), grid->symbols + 1);
  }
}
