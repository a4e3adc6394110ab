/* A word is letters and cells that touch: a run of cells, a board, or what is left of one. */
#include "../read/read.h"
#include "tokens.h"

bool judge_as_written(const Text *text, int start, int end, Find *find) {
  Text stretch = text_part(text, start, end);
  find->start = start;
  find->end = end;
  find->damaged = !read_text(&stretch, &find->board);
  return true;
}

/* The run without the marks at its ends that are not the blanks between its digits: the stars of
 * `**53..7...**`, or the dot after 81 digits. */
static Span without_marks(const Text *text, Span run) {
  int inside = 0, since_digit = 0;
  for (int at = run.start; at < run.end; at = char_at(text, at).next) {
    int is = meaning(char_at(text, at));
    if (inside || is & CH_DIGIT) since_digit |= is;
    if (is & CH_DIGIT) inside |= since_digit;
  }
  int marks = ANY_BLANK & ~(inside | CH_SMALL_X | CH_CAPITAL_X);
  int start = span_of(text, run.start, run.end, marks).end, end = run.end;
  while (end > start && meaning_before(text, end) & marks) end -= code_unit(text);
  return span_of(text, start, end, ANY_CELL);
}

static bool is_valid_run(const Lexer *lexer, Span run) {
  Find find;
  judge_as_written(lexer->text, run.start, run.end, &find);
  return !find.damaged && board_is_valid(lexer->kernel, &find.board);
}

/* Drops punctuation from a run. A slip can make a mark look like a blank, or a blank like a mark,
 * and shift every cell; a shifted board is not valid, so that settles it. */
static Span without_punctuation(const Lexer *lexer, Span run) {
  Span inner = without_marks(lexer->text, run);
  if (inner.length == run.length || inner.length < NEARLY_A_BOARD) return run;
  /* `The answer is 8371...34.`, with a digit lost. */
  if (run.length == CELLS) return is_valid_run(lexer, run) ? run : inner;
  /* A board whose only blank is its last cell, with a digit gained. A sentence is trusted, since
   * the answer in it may well be wrong. */
  bool in_sentence = meaning_before(lexer->text, run.start) == CH_SPACE;
  return run.length == CELLS + 1 && !in_sentence && !is_valid_run(lexer, inner) ? run : inner;
}

/* Looks in a word for a run of more than 27 cells. It is a board unless it touches a letter; damage
 * comes with the whole word. 81 stars, `Contents......7` or 1,000 digits of pi are neither. */
static bool take_long_run(const Lexer *lexer, Span word, Find *find) {
  const Text *text = lexer->text;
  for (int at = word.start; at < word.end && word.length > BAND_CELLS;) {
    Span run = span_of(text, at, word.end, ANY_CELL);
    bool starts_with_clue = meaning(char_at(text, at)) == CH_DIGIT;
    bool follows_letter =
        at > word.start && (meaning_before(text, at) != CH_RULE || starts_with_clue);
    at = run.length > 0 ? run.end : glyph_at(text, at).next;
    if (run.length <= BAND_CELLS) continue;
    Span cells = without_punctuation(lexer, run);
    bool touches_letter = (cells.start == run.start && follows_letter) ||
                          (cells.end == run.end && glyph_at(text, run.end).means == CH_LETTER);
    bool is_whole = cells.length == CELLS && cells.has & (CH_DIGIT | CH_BLANK);
    if (!touches_letter && (is_whole || cells.length < run.length))
      return judge_as_written(text, cells.start, cells.end, find);
    bool is_part = run.length < 2 * CELLS && without_marks(text, run).length > 9;
    if (run.has & CH_DIGIT && (is_part || is_about_boards(run.length)))
      return judge_as_written(text, word.start, word.end, find);
  }
  return false;
}

/* Leaves out the stars of `**4**` or `53**4**678912`, if that leaves a run. */
static void drop_bold_marks(const Text *text, Span word, Token *token) {
  Token plain = *token;
  plain.cells = 0;
  if (token->letters > 0 || CELLS % word.length == 0 || word.length == CELLS + 4) return;
  for (int at = word.start; at < word.end;) {
    if (text_take(text, &at, "**")) continue;
    Glyph glyph = glyph_at(text, at);
    if (glyph.means == CH_STAR || plain.cells == CELLS) return;
    plain.find.board.cells[plain.cells++] = (uint8_t)glyph.symbol;
    at = glyph.next;
  }
  plain.has &= ~CH_STAR;
  if (plain.cells && CELLS % plain.cells == 0 && (word.length - plain.cells) % 4 == 0)
    *token = plain;
}

/* `5.01.2024` or `2024-1-15` has the length of a row. It is a row only if, like `25.3.1987`, it has
 * no zero and repeats no digit. A date of any other length is just a number. */
static bool is_date(const uint8_t cells[9]) {
  unsigned seen = 1, repeated = 0, marks = 0; /* bit i of `marks`: cell i is no digit */
  for (int i = 0; i < 9; i++) {
    unsigned digit = symbol_meaning[cells[i]] & CH_DIGIT ? 1U << (cells[i] - '0') : 0;
    marks |= (unsigned)!digit << i;
    repeated |= seen & digit;
    seen |= digit;
  }
  int year = marks == 0x12 || marks == 0x14 ? 5 : 0;  /* d.dd.yyyy and dd.d.yyyy */
  bool fits = year || marks == 0x50 || marks == 0x90; /* yyyy.d.dd and yyyy.dd.d */
  int century = 10 * (cells[year] - '0') + cells[year + 1] - '0';
  return fits && repeated && (century == 19 || century == 20);
}

/* A `+` belongs to the word in `5e+00`, in `---+---`, and in `..+3.` where it marks the 3. */
static bool is_in_word(const Text *text, Glyph glyph) {
  if (glyph.symbol == '+') return glyph_at(text, glyph.next).means & (CH_DIGIT | CH_DASH);
  return glyph.means & (ANY_CELL | CH_LETTER) && !(glyph.means & CH_ELEMENT);
}

static Span gather_word(const Lexer *lexer, Token *token) {
  Span word = empty_span(token->find.start);
  int letter = 0, kinds = 0;
  for (Glyph glyph; is_in_word(lexer->text, glyph = glyph_at(lexer->text, word.end));) {
    word = (Span){word.start, glyph.next, word.length + 1, word.has | glyph.means};
    if (word.length % 64 == 0 && !watch_allows(lexer->watch, 64)) break;
    if (glyph.means & ANY_CELL) {
      token->find.board.cells[token->cells++ % CELLS] = (uint8_t)glyph.symbol;
      continue;
    }
    if (glyph.symbol != letter)
      token->name = (kinds++ ? token->name * 31 : 0) + (uint32_t)glyph.symbol;
    letter = glyph.symbol;
    token->letters++;
  }
  token->find.end = word.end;
  token->has = word.has;
  if (kinds > 1 || (kinds > 0 && (word.length < 9 || !(word.has & CH_DIGIT)))) token->cells = 0;
  return word;
}

/* `------+---a---+------` has one typo. A row of dashes with one typo has no second `+`. */
static bool is_rule_with_typo(const Text *text, Span word) {
  int crossings = 0, typos = 0;
  for (int at = word.start; at < word.end && typos <= 1; at = glyph_at(text, at).next) {
    int symbol = glyph_at(text, at).symbol;
    crossings += symbol == '+';
    typos += symbol != '+' && symbol != '-';
  }
  return crossings >= 2 && typos <= 1;
}

void take_word(const Lexer *lexer, Token *token) {
  Span word = gather_word(lexer, token);
  bool is_short = word.length <= MAX_INPUT_BYTES, has_digit = word.has & CH_DIGIT;
  int spelled = is_short ? spelled_cell(lexer->text, word) : 0;
  if (spelled) {
    *token = (Token){TOKEN_CELLS, token->find, symbol_meaning[spelled], .cells = 1};
    token->find.board.cells[0] = (uint8_t)spelled;
    return;
  }
  if (is_short && has_digit && word.has & CH_STAR) drop_bold_marks(lexer->text, word, token);
  bool is_run = token->letters == 0 && token->cells && CELLS % token->cells == 0;
  bool is_rule = !has_digit && !(word.has & CH_LETTER) && word.has & ANY_RARE_BLANK;
  if (is_short && token->has == word.has && take_long_run(lexer, word, &token->find)) {
    token->kind = TOKEN_FIND;
  } else if (is_short && token->letters > 0 && is_about_boards(token->cells)) {
    token->kind = TOKEN_FIND; /* `+4+3...2..+7` */
    judge_as_written(lexer->text, word.start, word.end, &token->find);
  } else if (token->cells == 9 && is_date(token->find.board.cells)) {
    *token = (Token){TOKEN_WORD, token->find, .letters = 9};
  } else if ((is_rule && (!is_run || blanks_are_mixed(word.has))) ||
             (is_short && word.has & CH_DASH && is_rule_with_typo(lexer->text, word))) {
    *token = (Token){TOKEN_SIGN, token->find, .has = word.has}; /* `---+---` or `.-------.` */
  } else {
    token->kind = token->letters > 0 ? TOKEN_WORD : is_run ? TOKEN_CELLS : TOKEN_NUMBER;
  }
}
