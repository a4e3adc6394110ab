/* The steps of reading a board that is not plain: characters, words, lines, and then one of three
 * layouts. docs/formats.md has the rules. Every place is a byte offset into the input. */
#ifndef SUDOKU_READER_H
#define SUDOKU_READER_H

#include "board.h"

/* Characters: read_chars.c */

typedef enum { UTF8, UTF16_LE, UTF16_BE } Encoding;

typedef struct {
  const uint8_t *bytes;
  int start, end; /* without a byte-order mark */
  Encoding encoding;
  int ascii_below; /* smaller bytes are whole characters: 0x80 in UTF-8, 0 in UTF-16 */
} Text;

/* What a character means. Each is a bit, so that a word or a line can have a set of them. */
enum {
  CH_DIGIT = 1 << 0, /* 0-9 */
  CH_BLANK = 1 << 1, /* . 0, and every blank that is not a rare one */
  CH_DASH = 1 << 2,
  CH_UNDERSCORE = 1 << 3,
  CH_STAR = 1 << 4,
  CH_QUERY = 1 << 5,
  CH_MIDDLE_DOT = 1 << 6,
  CH_SMALL_X = 1 << 7,
  CH_CAPITAL_X = 1 << 8,
  CH_LETTER = 1 << 9, /* not x or X */
  CH_RULE = 1 << 10,  /* = + */
  CH_OTHER = 1 << 11,
  CH_SPACE = 1 << 12,
  CH_QUOTE = 1 << 13,
  CH_TAB = 1 << 14,
  CH_COMMA = 1 << 15,
  CH_SEMICOLON = 1 << 16,
  CH_BAR = 1 << 17,
  CH_OPEN = 1 << 18,
  CH_CLOSE = 1 << 19,
  CH_SLASH = 1 << 20,
  CH_HASH = 1 << 21,
  CH_LINE_END = 1 << 22,

  ANY_RARE_BLANK =
      CH_DASH | CH_UNDERSCORE | CH_STAR | CH_QUERY | CH_MIDDLE_DOT | CH_SMALL_X | CH_CAPITAL_X,
  ANY_BLANK = CH_BLANK | ANY_RARE_BLANK,
  ANY_CELL = CH_DIGIT | ANY_BLANK,
  ANY_WORD = ANY_CELL | CH_LETTER | CH_RULE | CH_OTHER,
  ANY_DELIMITER = CH_TAB | CH_COMMA | CH_SEMICOLON | CH_BAR,
  ANY_SEPARATOR = ANY_DELIMITER | CH_SPACE | CH_QUOTE,
};

/* A symbol is an ASCII character, for itself and its twins, or one of these. */
enum { SYMBOL_MIDDLE_DOT = 0x80, SYMBOL_LETTER, SYMBOLS };

INTERNAL_DATA const int symbol_meaning[SYMBOLS];

typedef struct {
  int symbol, next;
} Char;

/* text_decode() gives this plus a byte that is no character. */
enum { STRAY_BYTE = 0x110000 };

INTERNAL Text text_open(const Input *input);

/* The code point at *at, which moves past it. */
INTERNAL int text_decode(const Text *text, int *at);

/* Pure, so that a loop over char_at() can keep its state in registers. */
INTERNAL __attribute__((pure)) Char wide_char_at(const Text *text, int at);

static inline Char char_at(const Text *text, int at) {
  int byte = text->bytes[at];
  return __builtin_expect(byte < text->ascii_below, 1) ? (Char){byte, at + 1}
                                                       : wide_char_at(text, at);
}

static inline int meaning(Char c) { return symbol_meaning[c.symbol]; }

/* A stretch of text: a word, or a line without its comment and its end. */
typedef struct {
  int start, end;
  int length; /* in characters */
  int has;    /* the meanings of its characters */
} Span;

/* The longest span from `start`, and before `limit`, whose characters have one of `meanings`. */
static inline Span span_of(const Text *text, int start, int limit, int meanings) {
  Span span = {start, start, 0, 0};
  while (span.end < limit) {
    Char c = char_at(text, span.end);
    if (!(meaning(c) & meanings)) break;
    span = (Span){start, c.next, span.length + 1, span.has | meaning(c)};
  }
  return span;
}

/* Moves *at past `symbols`, if they come next in either case. */
static inline bool text_take(const Text *text, int *at, const char *symbols) {
  int next = *at;
  for (; *symbols; symbols++) {
    if (next == text->end) return false;
    Char c = char_at(text, next);
    if ((meaning(c) == CH_LETTER ? c.symbol | 0x20 : c.symbol) != *symbols) return false;
    next = c.next;
  }
  *at = next;
  return true;
}

/* Where the first NUL is, or -1. */
INTERNAL int text_find_nul(const Text *text);

/* Words: read_words.c */

/* Moves `word` to the next one in `line`. Start with a word that ends at line.start. */
INTERNAL bool next_word(const Text *text, Span line, Span *word);

/* The one cell that a word such as `null`, `-1` or `5.0` spells out, or 0. */
INTERNAL int spelled_cell(const Text *text, Span word);

/* Lines: read_lines.c */

typedef struct {
  Text text;
  int body;        /* where the lines of the board start */
  int title;       /* the letter that made the last title one, or -1 */
  bool row_title;  /* that title has nine cells or a field that is a digit, as a row would */
  int dash_blanks; /* CH_DASH or CH_UNDERSCORE if lines with digits use them; -1 until needed */
  int has;         /* the meanings on the lines that next_line() has given */
} Lines;

static inline Lines lines_from(Text text, int body) {
  return (Lines){.text = text, .body = body, .title = -1, .dash_blanks = -1};
}

/* Finds the board below its titles. */
INTERNAL Lines lines_open(Text text);

/* Moves `line` to the next one that is not skipped. Start with before_lines(). */
INTERNAL bool next_line(Lines *lines, Span *line);

static inline Span before_lines(const Lines *lines) { return (Span){.end = lines->body}; }

/* Layouts: read_written.c, read_sheet.c and read_spaced.c */

typedef enum {
  NO_FAULT,
  FAULT_CHARACTER,     /* at */
  FAULT_MIXED_BLANKS,  /* more than one kind */
  FAULT_CELL_COUNT,    /* found cells; other is a misplaced run, or -1 */
  FAULT_LINE_CELLS,    /* found cells on the line that ends at */
  FAULT_ROW_CELLS,     /* found cells in the row that ends at */
  FAULT_RUN,           /* found cells in the run at */
  FAULT_BEFORE_BOARD,  /* the board starts at */
  FAULT_AFTER_BOARD,   /* a word of found characters at; other is 1 if row 1 counts from 1 to 9 */
  FAULT_UNMATCHED,     /* the bracket at */
  FAULT_TOO_DEEP,      /* the bracket at */
  FAULT_FIELD,         /* more than a cell in the field at */
  FAULT_FIELD_COUNT,   /* found fields on the line that ends at, and other above it */
  FAULT_SHEET_SIZE,    /* found rows of other fields */
  FAULT_SHEET_MARGIN,  /* the same, and the board could lie in several places */
  FAULT_SHEET_TITLE,   /* the last title could be the first row */
  FAULT_SPACED_LINE,   /* found characters on the line that ends at */
  FAULT_SPACED_HEIGHT, /* found lines */
} FaultKind;

typedef struct {
  FaultKind kind;
  int at, found, other;
} Fault;

enum { MAX_BRACKET_DEPTH = 16 };

static inline bool blanks_are_mixed(int has) {
  int blanks = has & ANY_BLANK;
  return (blanks & (blanks - 1)) != 0;
}

/* The plain character for a cell. */
static inline uint8_t plain_cell(Char c) { return meaning(c) & CH_DIGIT ? (uint8_t)c.symbol : '.'; }

/* How much a text looks like a layout that it may not fit. */
typedef enum { UNLIKE, ALIKE, ONE_SLIP_AWAY } Likeness;

/* Each fills `cells`, or finds a fault. After a fault, only read_sheet() has left them alone. */
INTERNAL Fault read_written(Lines *lines, uint8_t cells[CELLS]);
INTERNAL Fault read_sheet(Lines *lines, uint8_t cells[CELLS], Likeness *likeness);
INTERNAL Fault read_spaced(Lines *lines, uint8_t cells[CELLS], Likeness *likeness);

/* read.c: tries each layout. If all fail, the fault is that of the one the writer meant. */
INTERNAL Fault read_any_layout(Lines *lines, uint8_t cells[CELLS]);

#endif
