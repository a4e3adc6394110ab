/* The finder's first stages: characters to glyphs, and glyphs to tokens. */
#ifndef SUDOKU_TOKENS_H
#define SUDOKU_TOKENS_H

#include "find.h"

enum { ROW_CELLS = 9, BAND_CELLS = 27, NEARLY_A_BOARD = CELLS - ROW_CELLS };

static inline int code_unit(const Text *text) { return text->encoding == UTF8 ? 1 : 2; }

/* What the character before `at` means. The start of the text counts as a line end. */
static inline int meaning_before(const Text *text, int at) {
  return at == text->start ? CH_LINE_END : meaning(char_at(text, at - code_unit(text)));
}

/* span_of(), for at most so many bytes. */
static inline Span span_within(const Text *text, int at, int bytes, int meanings) {
  return span_of(text, at, text->end - at > bytes ? at + bytes : text->end, meanings);
}

/* A digit from 1 to 9 as a member of a set. */
static inline int clue_bit(int symbol) {
  return symbol >= '1' && symbol <= '9' ? 1 << (symbol - '1') : 0;
}

/* For a set of such bits. A table of noughts and ones, or of ones and twos, is no board. */
static inline bool has_several_digits(int clues) {
  return __builtin_popcount((unsigned)clues) >= 3;
}

/* Meanings beyond the reader's. */
enum {
  CH_SYMBOL = CH_LINE_END << 1,   /* beyond ASCII and in no alphabet, such as “ or 是 */
  CH_ELEMENT = CH_LINE_END << 2,  /* a cell that is a whole element, such as <td>5</td> */
  CH_DOUBTFUL = CH_LINE_END << 3, /* a cell that must not be read as it stands */
  CH_EMPTY = CH_LINE_END << 4,    /* a blank that is an empty field, string or element */
  CH_UNSURE =
      CH_LINE_END << 5, /* a row with spaces as blanks that may be `       17` or `1 2 3 6 8` */
};

/* A character, or the markup that stands for one: `\n`, `&nbsp;`, `<br>`, `<b>5</b>`. */
typedef struct {
  int symbol, means, next;
} Glyph;

INTERNAL Glyph markup_at(const Text *text, int at);

static inline Glyph glyph_at(const Text *text, int at) {
  if (at >= text->end) return (Glyph){'\n', CH_LINE_END, at};
  Char c = char_at(text, at);
  if (meaning(c) == CH_OTHER || c.symbol == SYMBOL_LETTER) return markup_at(text, at);
  return (Glyph){c.symbol, meaning(c), c.next};
}

typedef enum {
  TOKEN_END,
  TOKEN_LINE_END,
  TOKEN_QUOTE,
  TOKEN_DELIMITER,
  TOKEN_SIGN,   /* `:`, `+`, `------`, or a whole line of comment */
  TOKEN_REMARK, /* `#` or `//` later in a line */
  TOKEN_BRACKET,
  TOKEN_CELLS,  /* 1, 3, 9 or 27 cells that touch: `5`, `null`, `"5"`, `53..7....` */
  TOKEN_NUMBER, /* any other count of them: `17`, `53..7` */
  TOKEN_WORD,
  TOKEN_FIND, /* a board by itself, whole or damaged */
} TokenKind;

typedef struct {
  TokenKind kind;
  Find find;     /* its extent, and its first `cells` cells */
  int has;       /* the meanings of its glyphs */
  uint32_t name; /* a mark's symbol, or a hash of a word's letters */
  int cells;     /* a word has some only beside one kind of letter, as in `53oo7` */
  int letters;
} Token;

/* A place in a text. It can be copied, to look ahead or to come back. */
typedef struct {
  const Text *text;
  const Kernel *kernel;
  Watch *watch;
  int at;
  TokenKind previous; /* the token that ends there */
} Lexer;

/* Spaces give no token. The text seems to end as soon as the watch stops. */
INTERNAL void next_token(Lexer *lexer, Token *token);
INTERNAL void take_word(const Lexer *lexer, Token *token);

/* A line that starts with a remark, unless it starts like `## Answer` or `#12 `. */
INTERNAL bool take_comment(const Lexer *lexer, Token *token);

/* `# a note` or `// a note`, but not `#NAME?`. */
INTERNAL bool starts_remark(const Text *text, int at);

/* Sets the extent of a find, and has the reader judge that text as it is written. Always true. */
INTERNAL bool judge_as_written(const Text *text, int start, int end, Find *find);

/* Whether so many cells are within a row of one board, or of several that ran together. */
static inline bool is_about_boards(int cells) {
  return cells >= NEARLY_A_BOARD && (cells + ROW_CELLS) % CELLS <= 2 * ROW_CELLS;
}

#endif
