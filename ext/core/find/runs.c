/* Runs of cells, whole or damaged, and what a spreadsheet makes of them. */
#include "../read/read.h"
#include "steps.h"

enum { DAMAGED_RUN = 27 };

/* The reader takes any unknown character for a letter. Here `é` is one, but `“`, `。` and `是` are
 * not: they may stand right beside a board. */
static bool is_alphabetic(const Text *text, int at) {
  int code = text_decode(text, &at);
  return code >= 0xC0 && code < 0x2000;
}

bool is_in_token(const Text *text, int at) {
  Char c = char_at(text, at);
  return c.symbol == SYMBOL_LETTER ? is_alphabetic(text, at) : meaning(c) & (ANY_CELL | CH_LETTER);
}

static bool token_goes_on(const Text *text, int at) {
  return at < text->end && is_in_token(text, at);
}

Span token_at(const Text *text, int at) {
  Span token = empty_span(at);
  while (token_goes_on(text, token.end)) token = span_with(token, char_at(text, token.end));
  return token;
}

/* `5.3E+80`, `5,30E+80`, `5E+80` or `5.3e80`, with 27 to 81 digits. Not `5e80`, which a hash can
 * be. */
static bool take_huge_number(const Text *text, int *at) {
  Char first = char_at(text, *at);
  int next = first.next;
  if (meaning(first) != CH_DIGIT) return false;
  bool point = text_take(text, &next, "."), comma = !point && text_take(text, &next, ",");
  Span fraction = span_of(text, next, point || comma ? text->end : next, CH_DIGIT);
  next = fraction.end;
  if (comma && fraction.length < 2) return false; /* `2,5E+80` starts with an id */
  if (!text_take(text, &next, "e") || !(text_take(text, &next, "+") || point)) return false;

  Span exponent = span_of(text, next, text->end, CH_DIGIT);
  if (exponent.length != 2) return false;
  Char tens = char_at(text, next), ones = char_at(text, tens.next);
  int power = 10 * (tens.symbol - '0') + ones.symbol - '0';
  *at = exponent.end;
  return power >= DAMAGED_RUN - 1 && power <= CELLS;
}

bool cut_destroyed_board(const Text *text, int at, Span *cut) {
  int end = at;
  if (!text_take(text, &end, "#name?") && !take_huge_number(text, &end)) return false;
  *cut = (Span){.start = at, .end = end};
  return true;
}

bool holds_clue(const Text *text, Span span) {
  for (int at = span.start; at < span.end; at = char_at(text, at).next) {
    if (meaning(char_at(text, at)) == CH_DIGIT) return true;
  }
  return false;
}

/* The run without the marks at its ends that are not the blanks between its digits: the stars of
 * `**53..7...**`, or the dot after 81 digits. */
static Span without_marks(const Text *text, Span run) {
  int inside = 0, since_digit = 0;
  for (int at = run.start; at < run.end;) {
    Char c = char_at(text, at);
    if (inside || meaning(c) & CH_DIGIT) since_digit |= meaning(c);
    if (meaning(c) & CH_DIGIT) inside |= since_digit;
    at = c.next;
  }
  int marks = ANY_BLANK & ~(inside | CH_SMALL_X | CH_CAPITAL_X);
  Span inner = empty_span(span_of(text, run.start, run.end, marks).end);
  for (int at = inner.start, length = 1; at < run.end; length++) {
    Char c = char_at(text, at);
    at = c.next;
    if (!(meaning(c) & marks)) inner = (Span){inner.start, at, length, inner.has | meaning(c)};
  }
  return inner;
}

static bool is_valid_board(const Kernel *kernel, const Text *text, Span run) {
  Text stretch = text_part(text, run.start, run.end);
  Board board;
  return read_text(&stretch, &board) && board_is_valid(kernel, &board);
}

/* Drops punctuation from a run. A slip can make a mark look like a blank, or a blank like a mark,
 * and shift every cell; a shifted board is not valid, so that settles it. */
static Span without_punctuation(const Kernel *kernel, const Text *text, Span run) {
  Span inner = without_marks(text, run);
  if (inner.length == run.length || inner.length < CELLS - 9) return run;
  /* `The answer is 8371...34.`, with a digit lost. */
  if (run.length == CELLS) return is_valid_board(kernel, text, run) ? run : inner;
  /* A board whose only blank is its last cell, with a digit gained. A sentence is trusted, since
   * the answer in it may well be wrong. */
  bool in_sentence = meaning_before(text, run.start) == CH_SPACE;
  if (run.length == CELLS + 1 && !in_sentence && !is_valid_board(kernel, text, inner)) return run;
  return inner;
}

/* 81 stars or dashes are decoration. */
static bool is_whole_run(Span run) {
  return run.length == CELLS && run.has & (CH_DIGIT | CH_BLANK);
}

/* `53..7....6 195....98`: the rest of a run that one stray character broke, or the token alone. */
static Span with_broken_off_rest(const Text *text, Span token) {
  if (token.length < 9 || token.length > CELLS - 9 || token.end == text->end) return token;
  Char stray = char_at(text, token.end);
  if (meaning(stray) == CH_LINE_END) return token;
  Span rest = span_of(text, stray.next, text->end, ANY_CELL);
  int cells = token.length + rest.length;
  if (rest.length < 9 || cells < CELLS - 1 || cells > CELLS) return token;
  return (Span){token.start, rest.end, cells + 1, token.has | rest.has};
}

bool cut_run(const Kernel *kernel, const Text *text, int at, Span *cut) {
  int end = at;
  while (token_goes_on(text, end)) {
    Span run = span_of(text, end, text->end, ANY_CELL);
    end = run.length > 0 ? run.end : char_at(text, end).next;
    if (run.length < DAMAGED_RUN) continue;

    Span cells = without_punctuation(kernel, text, run);
    bool touches_letter = (cells.start == run.start && run.start > at) ||
                          (cells.end == run.end && token_goes_on(text, run.end));
    if (!touches_letter && (is_whole_run(cells) || cells.length < run.length)) {
      *cut = cells;
      return true;
    }
    if (holds_clue(text, run)) {
      *cut = with_broken_off_rest(text, token_at(text, at));
      return true;
    }
  }
  Span token = token_at(text, at), joined = with_broken_off_rest(text, token);
  bool broken = joined.length > token.length && holds_clue(text, joined);
  *cut = broken ? joined : token;
  return broken;
}
