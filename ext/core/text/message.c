/* Puts numbers, places and the input's own characters into a message, safely. */
#include "text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Blocks whose characters are all visible and written left to right. */
static bool prints(int code) {
  static const int blocks[][2] = {
      {0x20, 0x7E},     {0xA1, 0xAC},     {0xAE, 0x2FF},    {0x391, 0x3A1},   {0x3A3, 0x482},
      {0x2010, 0x2027}, {0x2030, 0x205E}, {0x2190, 0x2426}, {0x2460, 0x27BF}, {0x3001, 0x3029},
      {0x3041, 0x3096}, {0x30A1, 0x30FF}, {0x4E00, 0x9FA5}, {0xAC00, 0xD7A3}, {0xFF01, 0xFF5E},
  };
  for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++) {
    if (code >= blocks[i][0] && code <= blocks[i][1]) return true;
  }
  return false;
}

void say(char *message, const char *format, ...) {
  size_t size = strlen(message);
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message + size, MESSAGE_SIZE - size, format, arguments);
  va_end(arguments);
}

Phrase name_character(const Text *text, int at) {
  Phrase name;
  int code = text_decode(text, &at);
  if (code >= STRAY_BYTE) {
    snprintf(name.words, sizeof name.words, "byte 0x%02X (not %s)", (unsigned)(code - STRAY_BYTE),
             text->encoding == UTF8 ? "UTF-8" : "UTF-16");
  } else if (!prints(code)) {
    snprintf(name.words, sizeof name.words, "U+%04X", (unsigned)code);
  } else {
    char utf8[4];
    int size = encode_utf8(code, utf8);
    snprintf(name.words, sizeof name.words, "'%.*s'", size, utf8);
  }
  return name;
}

typedef struct {
  int line, character;
} Position;

static Position position_of(const Text *text, int at) {
  Position position = {1, 1};
  bool after_cr = false;
  for (int next = text->start; next < at;) {
    Char c = char_at(text, next);
    position.character = meaning(c) == CH_LINE_END ? 1 : position.character + 1;
    position.line += c.symbol == '\r' || (c.symbol == '\n' && !after_cr);
    after_cr = c.symbol == '\r';
    next = c.next;
  }
  return position;
}

Phrase name_line(const Text *text, int at) {
  Phrase name;
  snprintf(name.words, sizeof name.words, "line %d", position_of(text, at).line);
  return name;
}

Phrase name_place(const Text *text, int at) {
  Phrase name;
  Position position = position_of(text, at);
  snprintf(name.words, sizeof name.words, "line %d, character %d", position.line,
           position.character);
  return name;
}

Phrase name_count(int count, const char *noun) {
  Phrase name;
  snprintf(name.words, sizeof name.words, "%d %s%s", count, noun, count == 1 ? "" : "s");
  return name;
}
