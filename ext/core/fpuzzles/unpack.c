/* Finds the JSON in a value:
 *
 *   {"size": 9, ...}
 *   https://www.f-puzzles.com/?load=N4IgzglgXgpi...
 *   https://sudokupad.app/fpuzzlesN4IgzglgXgpi...
 *   N4IgzglgXgpi... */
#include "fpuzzles.h"

enum { NO_DIGIT = -1 };

static bool refuse_value(char *problem, const char *cause) {
  say(problem, "%s", cause);
  return false;
}

static bool refuse_as_too_long(char *problem, const char *what) {
  say(problem, "the value %s over the limit of %d bytes", what, MOST_FILE_BYTES);
  return false;
}

static bool copy_as_utf8(Text text, Lender *lender, Input *copy, char *problem) {
  /* A stray byte becomes three. */
  const int most = 3 * (text.end - text.start),
            room = 4 + (most < MOST_FILE_BYTES ? most : MOST_FILE_BYTES);
  char *bytes = borrow(lender, (size_t)room);
  if (!bytes) return false;
  *copy = text_input(bytes, (size_t)text_take_utf8(&text, bytes, room));
  return copy->size <= MOST_FILE_BYTES || refuse_as_too_long(problem, "unpacks to");
}

/* Moves *at past the first place where some symbols stand. */
static bool skip_past(const Text *text, int *at, const char *symbols) {
  for (int next = *at; next < text->end; next = char_at(text, next).next) {
    if (!text_take(text, &next, symbols)) continue;
    *at = next;
    return true;
  }
  return false;
}

static int place_in(const char *symbols, int symbol) {
  const char *place = symbol > 0 && symbol < 0x80 ? strchr(symbols, symbol) : NULL;
  return place ? (int)(place - symbols) : NO_DIGIT;
}

/* The character at *at, which may be written as `%2B`. Moves past it. */
static int take_unescaped(const Text *text, int *at) {
  int code = text_decode(text, at);
  if (code != '%') return code;
  code = 0;
  for (int i = 0; i < 2; i++) {
    const int nibble =
        *at < text->end ? place_in("0123456789abcdef", text_decode(text, at) | 0x20) : NO_DIGIT;
    if (nibble == NO_DIGIT) return '%';
    code = 16 * code + nibble;
  }
  return code;
}

/* Returns how many there are. A web form makes a space of each `+`, and a mail breaks the line. */
static int take_base64(const Text *text, int at, uint8_t *digits) {
  int count = 0;
  while (at < text->end) {
    const int code = take_unescaped(text, &at);
    const int digit = place_in("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/",
                               code == ' '   ? '+'
                               : code == '-' ? '/'
                                             : code);
    if (digit == NO_DIGIT && code != '\r' && code != '\n') break;
    if (digit != NO_DIGIT) digits[count++] = (uint8_t)digit;
  }
  return count;
}

bool unpack_file(const Input *value, Lender *lender, Input *json, char problem[MESSAGE_SIZE]) {
  if (value->size > MOST_FILE_BYTES) return refuse_as_too_long(problem, "is");
  const Text text = text_open(value);
  int at = text_skip(&text, text.start, ANY_WHITE);
  if (text_take(&text, &(int){at}, "{")) return copy_as_utf8(text, lender, json, problem);

  const bool is_link = skip_past(&text, &(int){at}, ".") ||
                       skip_past(&text, &(int){at}, "?"); /* Base64 has neither */
  const bool is_marked =
      text_take(&text, &at, "fpuzzles") ||
      (is_link && (skip_past(&text, &at, "load=") || skip_past(&text, &at, "/fpuzzles")));
  const bool is_drawing =
      text_take(&text, &(int){at}, "scl") ||
      (is_link && (skip_past(&text, &(int){at}, "/scl") || skip_past(&text, &(int){at}, "/ctc")));
  if (!is_marked && is_drawing) return refuse_value(problem, SUDOKUPAD_PROBLEM);
  if (!is_marked && skip_past(&text, &(int){at}, "/") && is_link)
    return refuse_value(problem, "a short link, which would need the network; open it, and use the "
                                 "long link that it leads to");

  uint8_t *digits = borrow(lender, value->size + 1);
  Text unpacked;
  const Unpacking unpacking =
      digits ? unpack_lz_string(digits, take_base64(&text, at, digits), lender, &unpacked)
             : NOT_PACKED;
  if (unpacking == UNPACKS_TOO_LONG) return refuse_as_too_long(problem, "unpacks to");
  if (unpacking == UNPACKED && text_take(&unpacked, &(int){0}, "{"))
    return copy_as_utf8(unpacked, lender, json, problem);
  return refuse_value(problem, is_marked
                                   ? "the link is cut short or damaged"
                                   : "neither f-puzzles JSON, nor a link to it, nor its Base64");
}
