/* Bytes as characters, words and lines, and those in a message. Every place is a byte offset into
 * the input. */
#ifndef SUDOKU_TEXT_H
#define SUDOKU_TEXT_H

#include "../base/base.h"

typedef enum { INPUT_TEXT, INPUT_BLOB, INPUT_NUMBER } InputType;

/* A value as the host hands it over. */
typedef struct {
  InputType type;
  const uint8_t *bytes;
  size_t size;
} Input;

static inline Input text_input(const void *text, size_t size) {
  return (Input){INPUT_TEXT, text, size};
}

/* Characters */

typedef enum { UTF8, UTF16_LE, UTF16_BE } Encoding;

typedef struct {
  const uint8_t *bytes;
  int start, end; /* without a byte-order mark */
  Encoding encoding;
  int ascii_below;     /* smaller bytes are whole characters: 0x80 in UTF-8, 0 in UTF-16 */
  const int *meanings; /* symbol_meaning, or a copy in which a grid's symbols are all digits */
} Text;

INTERNAL Text text_open(const Input *input);

static inline Text text_of(const char *words, size_t size) {
  const Input input = text_input(words, size);
  return text_open(&input);
}

/* The same bytes, from `start` to `end`. */
static inline Text text_part(const Text *text, int start, int end) {
  return (Text){text->bytes, start, end, text->encoding, text->ascii_below, text->meanings};
}

/* What a character means. Each is a bit, so that a word or a line can have a set of them. */
enum {
  CH_DIGIT = 1 << 0, /* 0-9 */
  CH_BLANK = 1 << 1, /* . and 0 */
  CH_DASH = 1 << 2,
  CH_UNDERSCORE = 1 << 3,
  CH_STAR = 1 << 4,
  CH_QUERY = 1 << 5,
  CH_MIDDLE_DOT = 1 << 6,
  CH_SMALL_X = 1 << 7,
  CH_CAPITAL_X = 1 << 8,
  CH_LETTER = 1 << 9, /* not x or X; also whatever lies beyond ASCII and has no other meaning */
  CH_RULE = 1 << 10,  /* = + */
  CH_OTHER = 1 << 11,
  CH_SPACE = 1 << 12,
  CH_QUOTE = 1 << 13,
  CH_TAB = 1 << 14,
  CH_COMMA = 1 << 15,
  CH_SEMICOLON = 1 << 16,
  CH_BAR = 1 << 17,   /* | ! */
  CH_OPEN = 1 << 18,  /* ( [ { */
  CH_CLOSE = 1 << 19, /* ) ] } */
  CH_SLASH = 1 << 20,
  CH_HASH = 1 << 21,
  CH_LINE_END = 1 << 22,

  ANY_RARE_BLANK =
      CH_DASH | CH_UNDERSCORE | CH_STAR | CH_QUERY | CH_MIDDLE_DOT | CH_SMALL_X | CH_CAPITAL_X,
  ANY_BLANK = CH_BLANK | ANY_RARE_BLANK,
  ANY_CELL = CH_DIGIT | ANY_BLANK,
  ANY_WORD = ANY_CELL | CH_LETTER | CH_RULE | CH_OTHER,
  ANY_BRACKET = CH_OPEN | CH_CLOSE,
  ANY_DELIMITER = CH_TAB | CH_COMMA | CH_SEMICOLON | CH_BAR,
  ANY_WHITE = CH_SPACE | CH_TAB | CH_LINE_END,
  ANY_PADDING = CH_SPACE | CH_TAB | CH_QUOTE,
  ANY_SEPARATOR = ANY_DELIMITER | CH_SPACE | CH_QUOTE,
};

/* A symbol is an ASCII character, for itself and its twins, or one of these. */
enum { SYMBOL_MIDDLE_DOT = 0x80, SYMBOL_LETTER, SYMBOLS };

INTERNAL_DATA const int symbol_meaning[SYMBOLS];

typedef struct {
  int symbol, means;
  int next; /* where the character after it starts */
} Char;

/* text_decode() gives this plus a byte that is no character. */
enum { STRAY_BYTE = 0x110000 };

/* The code point at *at, which moves past it. */
INTERNAL int text_decode(const Text *text, int *at);

/* Writes a code point, and returns the number of bytes. */
INTERNAL int encode_utf8(int code, char utf8[4]);

/* Writes as much of the text as fits, as valid UTF-8, and moves its start past that. Returns the
 * number of bytes. What is no character becomes U+FFFD. */
INTERNAL int text_take_utf8(Text *text, char *utf8, int room);

/* Pure, so that a loop over char_at() can keep its state in registers. */
INTERNAL __attribute__((pure)) Char wide_char_at(const Text *text, int at);

static inline Char char_at(const Text *text, int at) {
  int byte = text->bytes[at];
  return __builtin_expect(byte < text->ascii_below, 1) ? (Char){byte, text->meanings[byte], at + 1}
                                                       : wide_char_at(text, at);
}

static inline int meaning(Char c) { return c.means; }

static inline bool blanks_are_mixed(int meanings) {
  int blanks = meanings & ANY_BLANK;
  return (blanks & (blanks - 1)) != 0;
}

/* Where the first NUL is, or -1. */
INTERNAL int text_find_nul(const Text *text);

/* Spans */

/* A stretch of text, such as a word or a line. */
typedef struct {
  int start, end;
  int length; /* in characters */
  int has;    /* the meanings of its characters */
} Span;

static inline Span empty_span(int at) { return (Span){at, at, 0, 0}; }

/* The span with the character that follows it. */
static inline Span span_with(Span span, Char c) {
  return (Span){span.start, c.next, span.length + 1, span.has | meaning(c)};
}

/* The longest span from `start`, and before `limit`, whose characters have one of `meanings`. */
static inline Span span_of(const Text *text, int start, int limit, int meanings) {
  Span span = empty_span(start);
  while (span.end < limit) {
    Char c = char_at(text, span.end);
    if (!(meaning(c) & meanings)) break;
    span = span_with(span, c);
  }
  return span;
}

/* Where the characters from `at` that have one of `meanings` end. */
static inline int text_skip(const Text *text, int at, int meanings) {
  return span_of(text, at, text->end, meanings).end;
}

/* Moves *at past `symbols`, if they come next. Letters are given small, and match either case. */
static inline bool text_take(const Text *text, int *at, const char *symbols) {
  int next = *at;
  for (; *symbols; symbols++) {
    if (next == text->end) return false;
    Char c = char_at(text, next);
    int small = c.symbol >= 'A' && c.symbol <= 'Z' ? c.symbol | 0x20 : c.symbol;
    if (small != *symbols) return false;
    next = c.next;
  }
  *at = next;
  return true;
}

/* Words */

/* Moves `word` to the next one in `line`. Start with empty_span(line.start). */
INTERNAL bool next_word(const Text *text, Span line, Span *word);

/* The one cell that a word such as `null`, `-1` or `5.0` spells out, or 0. */
INTERNAL int spelled_cell(const Text *text, Span word);

/* Fields */

/* Brackets and quotes, for a text in which they hold a field together. Start with {floor}. */
typedef struct {
  int floor; /* how many brackets stand around all the fields, and so only separate them */
  int depth;
  bool in_quotes;
} Nesting;

static inline bool is_inside_field(const Nesting *nesting) {
  return nesting->in_quotes || nesting->depth > nesting->floor;
}

/* The fields of a line. Start with fields_of(). */
typedef struct {
  const Text *text;
  int at, end;
  int delimiters;   /* their meanings */
  Nesting *nesting; /* or NULL; it goes on from line to line */
  int ended_by;     /* the meaning of what ended the last field, which is CH_LINE_END at first */
} Fields;

static inline Fields fields_of(const Text *text, Span line, int delimiters, Nesting *nesting) {
  return (Fields){text, line.start, line.end, delimiters, nesting, CH_LINE_END};
}

/* Gives the next field, which may be empty. A line has one more than it has delimiters. */
INTERNAL bool next_field(Fields *fields, Span *field);

/* Lines */

/* `// a note`, or a Markdown fence. */
static inline bool is_comment_or_fence(const Text *text, Span line) {
  if (!(line.has & (CH_SLASH | CH_OTHER))) return false;
  int at = span_of(text, line.start, line.end, CH_SPACE | CH_TAB).end;
  return text_take(text, &at, "//") || text_take(text, &at, "```") || text_take(text, &at, "~~~");
}

/* Moves `line` to the next one that has more than a comment, and leaves the comment out. */
INTERNAL bool next_uncommented(const Text *text, Span *line);

/* `------+-------+------`, but also `---------`, which may be a row of blanks. */
static inline bool looks_like_rule(Span line) {
  return line.has & (CH_DASH | CH_UNDERSCORE | CH_RULE) &&
         !(line.has & (CH_DIGIT | CH_LETTER | CH_SMALL_X | CH_CAPITAL_X));
}

/* Messages */

/* Writes the start of a user's text, with a NUL, and with `?` for what may not print. */
INTERNAL void shorten_text(Text text, char *shown, int room);

INTERNAL Phrase name_character(const Text *text, int at); /* 'o', or U+200B */
INTERNAL Phrase name_line(const Text *text, int at);      /* line 4 */
INTERNAL Phrase name_place(const Text *text, int at);     /* line 4, character 12 */

#endif
