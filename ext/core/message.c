/* Puts numbers, places and the input's own characters into a message, safely. */
#include "message.h"

#include <stdarg.h>
#include <stdio.h>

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

static void spell_character(const Text *text, int at, char *out, size_t size) {
  int code = text_decode(text, &at);
  if (code >= STRAY_BYTE) {
    snprintf(out, size, "byte 0x%02X (not %s)", (unsigned)(code - STRAY_BYTE),
             text->encoding == UTF8 ? "UTF-8" : "UTF-16");
  } else if (!prints(code)) {
    snprintf(out, size, "U+%04X", (unsigned)code);
  } else if (code < 0x80) {
    snprintf(out, size, "'%c'", code);
  } else if (code < 0x800) {
    snprintf(out, size, "'%c%c'", 0xC0 | code >> 6, 0x80 | (code & 63));
  } else {
    snprintf(out, size, "'%c%c%c'", 0xE0 | code >> 12, 0x80 | (code >> 6 & 63), 0x80 | (code & 63));
  }
}

static void spell_place(const Text *text, int at, bool with_character, char *out, size_t size) {
  int line = 1, character = 1;
  for (Char c = {0, text->start}; c.next < at;) {
    bool after_cr = c.symbol == '\r';
    c = char_at(text, c.next);
    character = meaning(c) == CH_LINE_END ? 1 : character + 1;
    line += c.symbol == '\r' || (c.symbol == '\n' && !after_cr);
  }
  snprintf(out, size, with_character ? "line %d, character %d" : "line %d", line, character);
}

void say(Message *message, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  for (; *format; format++) {
    char piece[48] = {*format};
    if (*format == '%') {
      int value = va_arg(arguments, int);
      char letter = *++format;
      piece[0] = letter == 's' && value != 1 ? 's' : '\0';
      if (letter == 'd') snprintf(piece, sizeof piece, "%d", value);
      if (letter == 'c') spell_character(message->source, value, piece, sizeof piece);
      if (letter == 'l' || letter == 'p')
        spell_place(message->source, value, letter == 'p', piece, sizeof piece);
    }
    for (const char *c = piece; *c && message->size < MESSAGE_SIZE - 1; c++)
      message->bytes[message->size++] = *c;
  }
  message->bytes[message->size] = '\0';
  va_end(arguments);
}
