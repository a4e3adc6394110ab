/* Bytes to characters, and what each character means. */
#include "text.h"

#define O CH_OTHER
#define D CH_DIGIT
#define L CH_LETTER
/* clang-format off */
INTERNAL const int symbol_meaning[SYMBOLS] = {
    /* 0x00 */ O, O, O, O, O, O, O, O, O, CH_TAB, CH_LINE_END, O, O, CH_LINE_END, O, O,
    /* 0x10 */ O, O, O, O, O, O, O, O, O, O, O, O, O, O, O, O,
    [' '] = CH_SPACE, CH_BAR, CH_QUOTE, CH_HASH, O, O, O, CH_QUOTE,
    ['('] = CH_OPEN, CH_CLOSE, CH_STAR, CH_RULE, CH_COMMA, CH_DASH, CH_BLANK, CH_SLASH,
    ['0'] = D | CH_BLANK, D, D, D, D, D, D, D, D, D,
    [':'] = O, CH_SEMICOLON, O, CH_RULE, O, CH_QUERY, O,
    ['A'] = L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, CH_CAPITAL_X, L, L,
    ['['] = CH_OPEN, O, CH_CLOSE, O, CH_UNDERSCORE, O,
    ['a'] = L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, CH_SMALL_X, L, L,
    ['{'] = CH_OPEN, CH_BAR, CH_CLOSE, O, O,
    [SYMBOL_MIDDLE_DOT] = CH_MIDDLE_DOT,
    [SYMBOL_LETTER] = L,
};
/* clang-format on */
#undef O
#undef D
#undef L

static bool starts_with(const Input *input, const char *mark) {
  return input->size >= strlen(mark) && memcmp(input->bytes, mark, strlen(mark)) == 0;
}

Text text_open(const Input *input) {
  int end = (int)input->size;
  if (input->type == INPUT_BLOB) {
    if (starts_with(input, "\xFF\xFE"))
      return (Text){input->bytes, 2, end, UTF16_LE, 0, symbol_meaning};
    if (starts_with(input, "\xFE\xFF"))
      return (Text){input->bytes, 2, end, UTF16_BE, 0, symbol_meaning};
  }
  return (Text){input->bytes,  starts_with(input, "\xEF\xBB\xBF") ? 3 : 0, end, UTF8, 0x80,
                symbol_meaning};
}

static bool is_surrogate(int code) { return code >= 0xD800 && code <= 0xDFFF; }

/* Each decoder returns the size of the character at `bytes`, or 0 if there is none. */

static int decode_utf8(const uint8_t *bytes, int left, int *code) {
  static const int smallest[] = {0, 0, 0x80, 0x800, 0x10000};
  *code = bytes[0];
  if (*code < 0x80) return 1;
  int size = 2 + (*code >= 0xE0) + (*code >= 0xF0);
  if (*code < 0xC0 || *code > 0xF4 || size > left) return 0;
  *code &= 0x7F >> size;
  for (int i = 1; i < size; i++) {
    if ((bytes[i] & 0xC0) != 0x80) return 0;
    *code = *code << 6 | (bytes[i] & 0x3F);
  }
  bool overlong = *code < smallest[size];
  return overlong || is_surrogate(*code) || *code > 0x10FFFF ? 0 : size;
}

static int decode_utf16(const uint8_t *bytes, int left, int high_byte, int *code) {
  if (left < 2) return 0;
  *code = bytes[high_byte] << 8 | bytes[!high_byte];
  if (*code < 0xD800 || *code > 0xDBFF || left < 4) return 2;
  int low = bytes[2 + high_byte] << 8 | bytes[2 + !high_byte];
  if (low < 0xDC00 || low > 0xDFFF) return 2;
  *code = 0x10000 + ((*code & 0x3FF) << 10 | (low & 0x3FF));
  return 4;
}

int text_decode(const Text *text, int *at) {
  const uint8_t *bytes = text->bytes + *at;
  int code, left = text->end - *at;
  int size = text->encoding == UTF8 ? decode_utf8(bytes, left, &code)
                                    : decode_utf16(bytes, left, text->encoding == UTF16_LE, &code);
  *at += size ? size : 1;
  return size ? code : STRAY_BYTE + bytes[0];
}

int encode_utf8(int code, char utf8[4]) {
  static const uint8_t lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
  int size = 1 + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
  for (int i = size - 1; i > 0; i--, code >>= 6) utf8[i] = (char)(0x80 | (code & 0x3F));
  utf8[0] = (char)(lead[size] | code);
  return size;
}

int text_take_utf8(Text *text, char *utf8, int room) {
  int size = 0;
  while (text->start < text->end && size + 4 <= room) {
    if (text->bytes[text->start] < text->ascii_below) {
      utf8[size++] = (char)text->bytes[text->start++];
      continue;
    }
    int code = text_decode(text, &text->start);
    size += encode_utf8(code >= STRAY_BYTE || is_surrogate(code) ? 0xFFFD : code, utf8 + size);
  }
  return size;
}

static int symbol_for(int code) {
  if (code < 0x80) return code;
  if (code >= 0xFF01 && code <= 0xFF5E) return code - 0xFF01 + '!'; /* full-width ASCII */
  switch (code) { /* clang-format off */
  case 0xB7:
    return SYMBOL_MIDDLE_DOT;
  case 0xA0: case 0x2007: case 0x202F: case 0x3000: /* no-break and ideographic spaces */
    return ' ';
  case 0x2502: case 0x2503: case 0x2506: case 0x2507: case 0x250A: case 0x250B: case 0x254E:
  case 0x254F: case 0x2551: case 0x2575: case 0x2577: case 0x2579: case 0x257B: case 0x257D:
  case 0x257F: /* the box-drawing characters that are only vertical */
    return '|';
  default:
    return code >= 0x2500 && code <= 0x257F ? '=' : SYMBOL_LETTER;
  }                                                                 /* clang-format on */
}

Char wide_char_at(const Text *text, int at) {
  int symbol = symbol_for(text_decode(text, &at));
  return (Char){symbol, text->meanings[symbol], at};
}

int text_find_nul(const Text *text) {
  if (text->encoding == UTF8) {
    const uint8_t *nul = memchr(text->bytes + text->start, 0, (size_t)(text->end - text->start));
    return nul ? (int)(nul - text->bytes) : -1;
  }
  for (int at = text->start; at + 1 < text->end; at += 2) {
    if ((text->bytes[at] | text->bytes[at + 1]) == 0) return at;
  }
  return -1;
}
