/* Puts numbers, places and the input's own characters into a message, safely. */
#include "text.h"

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

Phrase name_character(const Text *text, int at) {
  char utf8[4];
  int code = text_decode(text, &at);
  if (code >= STRAY_BYTE)
    return phrase_of("byte 0x%02X (not %s)", (unsigned)(code - STRAY_BYTE),
                     text->encoding == UTF8 ? "UTF-8" : "UTF-16");
  if (!prints(code)) return phrase_of("U+%04X", (unsigned)code);
  int size = encode_utf8(code, utf8);
  return phrase_of("'%.*s'", size, utf8);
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
  return phrase_of("line %d", position_of(text, at).line);
}

Phrase name_place(const Text *text, int at) {
  Position position = position_of(text, at);
  return phrase_of("line %d, character %d", position.line, position.character);
}

void shorten_text(Text text, char *shown, int room) {
  int size = 0;
  while (text.start < text.end) {
    char utf8[4];
    int code = text_decode(&text, &text.start);
    int more = encode_utf8(prints(code) ? code : '?', utf8);
    if (size + more + (text.start < text.end ? 3 : 0) >= room) {
      memcpy(shown + size, "...", 4);
      return;
    }
    memcpy(shown + size, utf8, (size_t)more);
    size += more;
  }
  shown[size] = '\0';
}
