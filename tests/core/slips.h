/* Typos, awkward boards and UTF-16, for the tests of the reader and the finder. */
#ifndef TESTS_SLIPS_H
#define TESTS_SLIPS_H

#include "boards.h"

static const char typos[] = "1590.0. \t\n\r,;|!\"'[]{}()/#-_*x?=+:eaoN";

typedef enum { DELETE, INSERT, CHANGE } Slip;

static inline size_t slip(Slip kind, char *text, size_t size, size_t at, char typo) {
  if (kind == DELETE) memmove(text + at, text + at + 1, --size - at);
  if (kind == INSERT) memmove(text + at + 1, text + at, size++ - at);
  if (kind != DELETE) text[at] = typo;
  return size;
}

/* Every other board has an empty row, which is what looks like a rule or an empty line. */
static inline void some_board(uint64_t *seed, int fewest_clues, int most_clues, uint8_t *cells) {
  random_solvable(seed, fewest_clues + random_below(seed, most_clues - fewest_clues + 1), cells);
  if (random_below(seed, 2)) memset(cells + 9 * random_below(seed, 9), '.', 9);
}

static inline size_t to_utf16(const char *text, size_t size, int high_byte, uint8_t *out) {
  size_t units = 0;
  for (size_t at = 0; at < size || units == 0; units++) {
    int code = 0xFEFF;
    if (units > 0) {
      code = (uint8_t)text[at++];
      int more = (code >= 0xC0) + (code >= 0xE0);
      code &= more ? 0x3F >> more : 0x7F;
      while (more--) code = code << 6 | (text[at++] & 0x3F);
    } else if (text[0] == '\xEF') {
      at = 3;
    }
    out[2 * units + (size_t)high_byte] = (uint8_t)(code >> 8);
    out[2 * units + !high_byte] = (uint8_t)code;
  }
  return 2 * units;
}

#endif
