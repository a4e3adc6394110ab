/* The finder's steps, one for each kind of find. Each cuts a stretch, or returns false. */
#ifndef SUDOKU_STEPS_H
#define SUDOKU_STEPS_H

#include "find.h"

static inline int code_unit(const Text *text) { return text->encoding == UTF8 ? 1 : 2; }

/* What the character before `at` means. The start of the text counts as a line end. */
static inline int meaning_before(const Text *text, int at) {
  if (at == text->start) return CH_LINE_END;
  return meaning(char_at(text, at - code_unit(text)));
}

static inline int end_of_line(const Text *text, int at) {
  return text_skip(text, at, ~CH_LINE_END);
}

/* Where the next line starts, given the end of one. */
static inline int after_line_end(const Text *text, int at) {
  text_take(text, &at, "\r");
  text_take(text, &at, "\n");
  return at;
}

/* runs.c */

/* Whether a character can be part of a token: letters and cells that touch. */
INTERNAL bool is_in_token(const Text *text, int at);
INTERNAL Span token_at(const Text *text, int at);

/* Whether it has a digit 1-9. */
INTERNAL bool holds_clue(const Text *text, Span span);

/* `5.3E+80` or `#NAME?`, if one starts at `at`. */
INTERNAL bool cut_destroyed_board(const Text *text, int at, Span *cut);

/* A run, whole or damaged, in the token that starts at `at`. If none, *cut is the token. */
INTERNAL bool cut_run(const Kernel *kernel, const Text *text, int at, Span *cut);

/* arrays.c */

/* The group that the bracket at `at` opens, if it is the innermost with about a board's cells. */
INTERNAL bool cut_array(const Text *text, int at, Span *cut);

/* lines.c */

/* `# a note` or `// a note`, at the start of a line. */
INTERNAL bool starts_comment(const Text *text, int at);

/* A border is what may touch a board in a line of other text: a quote, a tag's < or >, a backtick
 * or a label's colon. */
static inline bool is_border(Char c) {
  return meaning(c) == CH_QUOTE || c.symbol == '<' || c.symbol == '>' || c.symbol == '`' ||
         c.symbol == ':';
}

/* Judges the line that starts at `at`. */
INTERNAL Line line_at(const Text *text, int at);

/* Judges the part of a line from `at` to the next border. */
INTERNAL Line field_at(const Text *text, int at);

/* grids.c */

/* Surveys the block that starts with `first`, and decides how to cut it. */
INTERNAL Block block_from(const Text *text, Line first);

/* The block's next nine rows that are surely one grid. */
INTERNAL bool cut_grid(const Text *text, Block *block, Span *cut);

/* remains.c */

/* The first stretch between `from` and `to` that has too many cells to be passed over. */
INTERNAL bool cut_remains(const Text *text, int from, int to, Span *cut);

#endif
