/* Finds the streak of cells on a line, a token at a time. */
#include "streaks.h"

enum { NOT_CELLS = -1 };

typedef struct {
  int cells; /* or NOT_CELLS, for a word or a number */
  int clues, letters;
} TokenCount;

static TokenCount count_token(const Text *text, Span token) {
  TokenCount count = {.cells = NOT_CELLS};
  int digits = 0;
  for (int at = token.start; at < token.end; at = char_at(text, at).next) {
    int is = meaning(char_at(text, at));
    digits += (is & CH_DIGIT) != 0;
    count.clues += is == CH_DIGIT;
    count.letters += is == CH_LETTER;
  }
  bool is_bold_digit = digits == 1 && (token.has & ~CH_BLANK) == (CH_DIGIT | CH_STAR); /* `**8**` */
  bool is_escaped_row = count.letters == 1 && token.length == 10; /* `n6..195...`, after a \ */
  if (is_bold_digit || spelled_cell(text, token)) {
    count.cells = 1;
  } else if (count.letters == 0 && 27 % token.length == 0) {
    count.cells = token.length;
  } else if (is_escaped_row) {
    count.cells = 9;
  } else if (looks_like_rule(token)) {
    count.cells = 0;
  }
  return count;
}

typedef struct {
  Scan scan;
  Streak streak;
  bool after_word;     /* the last token was not cells */
  bool field_is_empty; /* only padding has come since a delimiter */
} Scanner;

static void end_streak(Scanner *s) {
  if (s->streak.end > 0 && streak_cells(s->streak) >= streak_cells(s->scan.best))
    s->scan.best = s->streak;
  s->streak = (Streak){0};
}

static void scan_separator(Scanner *s, int at, Char c) {
  int is = meaning(c);
  bool ends_empty_field = is & ANY_DELIMITER && s->field_is_empty;
  /* A bracket that opens after the cells belongs to what follows them. */
  if (ends_empty_field || is == CH_CLOSE || (is == CH_OPEN && s->streak.cells == 0))
    streak_extend(&s->streak, at, c.next);
  s->streak.empty_fields += ends_empty_field;
  s->streak.has_bracket |= (is & ANY_BRACKET) != 0;
  if (!(is & (CH_SPACE | CH_QUOTE))) s->field_is_empty = is & (ANY_DELIMITER | CH_OPEN);
}

/* Returns false if the token ends the streak. */
static bool scan_token(Scanner *s, Span token, TokenCount count) {
  s->field_is_empty = false;
  if (count.cells == NOT_CELLS) {
    bool goes_on = !s->after_word && s->streak.cells > 0;
    s->scan.letters += count.letters;
    s->scan.numbers += count.letters == 0;
    s->after_word = true;
    return goes_on;
  }
  if (count.cells == 0) return true;
  streak_extend(&s->streak, token.start, token.end);
  s->streak.cells += count.cells;
  s->streak.clues += count.clues;
  s->after_word = false;
  return true;
}

Scan scan_line(const Text *text, int at, bool beside_find) {
  Scanner s = {.field_is_empty = true};
  while (at < text->end && meaning(char_at(text, at)) != CH_LINE_END) {
    Span token = token_at(text, at);
    if (token.length == 0) {
      scan_separator(&s, at, char_at(text, at));
      token.end = char_at(text, at).next;
    } else if (!scan_token(&s, token, count_token(text, token))) {
      if (has_many_cells(s.streak, beside_find)) break;
      end_streak(&s);
    }
    at = token.end;
  }
  if (has_many_cells(s.streak, beside_find)) s.scan.best = (Streak){0};
  end_streak(&s);
  return s.scan;
}
