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

static int skip(const Text *text, int at, int meanings) {
  return span_of(text, at, text->end, meanings).end;
}

/* A brace, perhaps inside an array, then a key and a colon. */
static bool is_json_object(const Text *text) {
  const int white = CH_SPACE | CH_TAB | CH_LINE_END;
  int at = skip(text, text->start, white);
  if (text_take(text, &at, "[")) at = skip(text, at, white);
  if (!text_take(text, &at, "{")) return false;
  at = skip(text, at, white);
  if (!text_take(text, &at, "\"") && !text_take(text, &at, "'")) return false;
  at = skip(text, skip(text, at, ~CH_QUOTE), CH_QUOTE | white);
  return text_take(text, &at, ":");
}

/* 5.3007E+80, or 5,3007E+80. */
static bool is_scientific(const Text *text) {
  const int padding = CH_SPACE | CH_TAB | CH_LINE_END | CH_QUOTE;
  Span mantissa =
      span_of(text, skip(text, text->start, padding), text->end, CH_DIGIT | CH_BLANK | CH_COMMA);
  int at = mantissa.end;
  if (!(mantissa.has & CH_DIGIT) || mantissa.length > 25) return false;
  if (!text_take(text, &at, "e+") && !text_take(text, &at, "e")) return false;
  Span exponent = span_of(text, at, text->end, CH_DIGIT);
  return exponent.length == 2 && skip(text, exponent.end, padding) == text->end;
}

bool say_what_it_is(Message *message, const Input *input) {
  const Text *text = message->source;
  int nul = text_find_nul(text);
  if (is_jsonb(input)) {
    say(message, "JSONB, not text; convert it with json()");
  } else if (is_unmarked_utf16(text)) {
    say(message, "UTF-16, which is read only from a BLOB that starts with a byte-order mark; save "
                 "it as UTF-8");
  } else if (nul >= 0) {
    say(message, "unexpected NUL (%c) at %p", nul, nul);
  } else if (is_json_object(text)) {
    say(message, "a JSON object; extract the board with ->> or json_extract()");
  } else if (is_scientific(text)) {
    say(message, "a number in scientific notation; a spreadsheet or a numeric column turned 81 "
                 "digits into a number and lost them");
  }
  return message->size > 0;
}

/* The side of another size of board that the lines would fill, or 0. */
static int other_board_side(Lines *lines) {
  static const int sides[] = {4, 6, 8, 12, 16, 25};
  int height = 0, words = 0, characters = 0;
  for (Span line = before_lines(lines); next_line(lines, &line);) {
    int before = words;
    for (Span word = {.end = line.start}; next_word(&lines->text, line, &word); words++)
      characters += word.length;
    height += words > before;
  }
  for (size_t i = 0; i < sizeof sides / sizeof *sides; i++) {
    int side = sides[i];
    bool fills =
        words == side * side || (characters == side * side && (words == 1 || height == side));
    bool has_cells = lines->has & CH_DIGIT && (side > 9 || !(lines->has & CH_LETTER));
    if (fills && has_cells && (height == 1 || height == side)) return side;
  }
  return 0;
}

/* Where #N/A or the like hides the rest of its line, or -1. */
static int find_spreadsheet_error(const Text *text) {
  static const char errors[][8] = {"#n/a", "#div/0!", "#ref!", "#value!", "#name?", "#num!"};
  for (int at = skip(text, text->start, ~CH_HASH); at < text->end;
       at = skip(text, skip(text, at, ~CH_LINE_END), ~CH_HASH)) {
    for (size_t i = 0; i < sizeof errors / sizeof *errors; i++) {
      if (text_take(text, &(int){at}, errors[i])) return at;
    }
  }
  return -1;
}

/* Digits alone, among them zeros, but none in front. */
static bool may_have_lost_zeros(const Text *text, int cells) {
  int at = skip(text, text->start, CH_SPACE | CH_QUOTE);
  Span digits = span_of(text, at, text->end, CH_DIGIT);
  return digits.length == cells && cells >= 54 && cells < CELLS && digits.has & CH_BLANK &&
         !text_take(text, &at, "0");
}

/* Whether the board's first row could explain the fault, had it been taken for a title. */
static bool lacks_first_row(const Lines *lines, Fault fault) {
  switch (fault.kind) {
  case FAULT_CELL_COUNT:
    return fault.found < CELLS && fault.found % 9 == 0;
  case FAULT_SHEET_SIZE:
  case FAULT_SPACED_HEIGHT:
    return fault.found < 9;
  case FAULT_CHARACTER:
    return lines->row_title;
  default:
    return fault.kind == FAULT_UNMATCHED;
  }
}

void say_likely_cause(Message *message, Lines *lines, Fault fault) {
  const Text *text = &lines->text;
  /* The rows of a larger board have letters, so its first ones pass for titles. */
  Lines with_titles = lines_from(*text, text->start);
  int side = other_board_side(lines), at = fault.at;
  if (!side && lines->title >= 0) side = other_board_side(&with_titles);
  int error_cell = find_spreadsheet_error(text);

  if (side) {
    say(message, "; this may be a %dx%d board, and only 9x9 is read", side, side);
  } else if (error_cell >= 0) {
    say(message, "; a spreadsheet error starts a comment at %p", error_cell);
  } else if (lines->title >= 0 && lacks_first_row(lines, fault)) {
    say(message, "; %l was skipped as a title, for the letter at %p", lines->title, lines->title);
  } else if (fault.kind == FAULT_CELL_COUNT && may_have_lost_zeros(text, fault.found)) {
    say(message, "; leading zeros may have been lost");
  } else if (fault.kind == FAULT_CELL_COUNT && fault.found == 2 * CELLS) {
    say(message, "; a solution or a second board may follow the first");
  } else if (fault.kind == FAULT_CELL_COUNT && fault.other >= 0 &&
             span_of(text, fault.other, text->end, ANY_WORD).length < fault.found) {
    say(message, "; check the run of cells at %p", fault.other);
  } else if (fault.kind == FAULT_AFTER_BOARD) {
    say(message, fault.other && fault.found == 1
                     ? "; the first row may be column labels"
                     : "; it may be a rating, a solution or a second board");
  } else if (fault.kind == FAULT_FIELD) {
    say(message, "; pencil marks, fractions and numbers over 9 are not cells");
  } else if (fault.kind == FAULT_CHARACTER && meaning(char_at(text, at)) == CH_OPEN) {
    say(message, "; a bracket inside a row may hold pencil marks, which are not cells");
  }
}
