/* A word is what stands between separators: a run of cells, one cell spelled out, or something
 * else. */
#include "text.h"

bool next_word(const Text *text, Span line, Span *word) {
  int start = span_of(text, word->end, line.end, ANY_SEPARATOR | ANY_BRACKET | CH_SLASH).end;
  *word = span_of(text, start, line.end, ANY_WORD);
  return word->length > 0;
}

/* Moves *at past a fraction and exponent that change nothing: `.`, `.0`, `.000e+00`, `E+00`. */
static void take_idle_fraction(const Text *text, int *at) {
  if (text_take(text, at, ".")) {
    while (text_take(text, at, "0")) continue;
  }
  if (text_take(text, at, "e+0") || text_take(text, at, "e-0") || text_take(text, at, "e0")) {
    while (text_take(text, at, "0")) continue;
  }
}

int spelled_cell(const Text *text, Span word) {
  /* 81 characters such as 5.000... are a whole board. */
  if (word.length == 1 || word.length == 81) return 0;
  Char first = char_at(text, word.start);
  int at = word.start, cell = '.';
  if (first.symbol >= '0' && first.symbol <= '9') {
    at = first.next;
    cell = first.symbol;
    take_idle_fraction(text, &at);
  } else if (text_take(text, &at, "-1")) {
    take_idle_fraction(text, &at);
  } else if (!text_take(text, &at, "null") && !text_take(text, &at, "none")) {
    text_take(text, &at, "nan");
  }
  return at == word.end ? cell : 0;
}

bool next_uncommented(const Text *text, Span *line) {
  while (line->end < text->end) {
    int at = line->end;
    if (char_at(text, at).symbol == '#') at = text_skip(text, at, ~CH_LINE_END);
    at = text_skip(text, at, CH_LINE_END);
    *line = span_of(text, at, text->end, ~(CH_LINE_END | CH_HASH));
    if (line->length > 0 && !is_comment_or_fence(text, *line)) return true;
  }
  return false;
}
