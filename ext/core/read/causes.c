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
  const int white = CH_SPACE | CH_TAB | CH_LINE_END;
  int at = text_skip(text, text->start, white);
  if (text_take(text, &at, "[")) at = text_skip(text, at, white);
  if (!text_take(text, &at, "{")) return false;
  at = text_skip(text, at, white);
  if (!text_take(text, &at, "\"") && !text_take(text, &at, "'")) return false;
  at = text_skip(text, text_skip(text, at, ~CH_QUOTE), CH_QUOTE | white);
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

bool say_what_it_is(char *message, const Input *input, const Text *text) {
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
    say(message, "a number in scientific notation; a spreadsheet or a numeric column turned 81 "
                 "digits into a number and lost them");
  }
  return message[0] != '\0';
}

/* The side of another size of board that the lines would fill, or 0: `1.3..4.22.4..3.1` has 4.
 * Only boards larger than ours have letters for cells. */
static int other_board_side(Lines *lines) {
  static const int sides[] = {4, 6, 8, 12, 16, 25};
  int height = 0, words = 0, characters = 0;
  for (Span line = empty_span(lines->start); next_line(lines, &line);) {
    int before = words;
    for (Span word = empty_span(line.start); next_word(&lines->text, line, &word); words++)
      characters += word.length;
    height += words > before;
  }
  for (size_t i = 0; i < sizeof sides / sizeof *sides; i++) {
    int side = sides[i];
    bool has_height = height == 1 || height == side;
    bool fills_with_words = words == side * side;
    bool fills_with_runs = characters == side * side && (words == 1 || height == side);
    bool has_cells = lines->has & CH_DIGIT && (side > 9 || !(lines->has & CH_LETTER));
    if (has_height && (fills_with_words || fills_with_runs) && has_cells) return side;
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
static bool may_have_lost_zeros(const Text *text, int cells) {
  int at = text_skip(text, text->start, CH_SPACE | CH_QUOTE);
  Span digits = span_of(text, at, text->end, CH_DIGIT);
  return digits.length == cells && cells >= 54 && cells < CELLS && digits.has & CH_BLANK &&
         !text_take(text, &at, "0");
}

/* Whether the board's first row could explain the fault, had it been taken for a title. */
static bool lacks_first_row(const Lines *lines, Fault fault) {
  switch (fault.kind) {
  case FAULT_CELL_COUNT:
    return fault.cells < CELLS && fault.cells % 9 == 0;
  case FAULT_SHEET_SIZE:
  case FAULT_SPACED_HEIGHT:
    return fault.rows < 9;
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

static void say_cause_of_count(char *message, const Text *text, Fault fault) {
  if (may_have_lost_zeros(text, fault.cells)) {
    say(message, "; leading zeros may have been lost");
  } else if (fault.cells == 2 * CELLS) {
    say(message, "; a solution or a second board may follow the first");
  } else if (blames_one_run(text, fault)) {
    say(message, "; check the run of cells at %s", name_place(text, fault.misplaced_run).words);
  }
}

void say_likely_cause(char *message, Lines *lines, Fault fault) {
  const Text *text = &lines->text;
  int title = lines->title.letter, error_cell = find_spreadsheet_error(text);
  /* The rows of a larger board have letters, so its first ones pass for titles. */
  Lines with_titles = lines_from(*text, text->start);
  int side = other_board_side(lines);
  if (!side && title != NOWHERE) side = other_board_side(&with_titles);

  if (side) {
    say(message, "; this may be a %dx%d board, and only 9x9 is read", side, side);
  } else if (error_cell != NOWHERE) {
    say(message, "; a spreadsheet error starts a comment at %s",
        name_place(text, error_cell).words);
  } else if (title != NOWHERE && lacks_first_row(lines, fault)) {
    say(message, "; %s was skipped as a title, for the letter at %s", name_line(text, title).words,
        name_place(text, title).words);
  } else if (fault.kind == FAULT_CELL_COUNT) {
    say_cause_of_count(message, text, fault);
  } else if (fault.kind == FAULT_AFTER_BOARD && fault.may_have_labels) {
    say(message, "; the first row may be column labels");
  } else if (fault.kind == FAULT_AFTER_BOARD) {
    say(message, "; it may be a rating, a solution or a second board");
  } else if (fault.kind == FAULT_CROWDED_FIELD) {
    say(message, "; pencil marks, fractions and numbers over 9 are not cells");
  } else if (fault.kind == FAULT_CHARACTER && meaning(char_at(text, fault.at)) == CH_OPEN) {
    say(message, "; a bracket inside a row may hold pencil marks, which are not cells");
  }
}
