/* The last resort, for the text in which the other stages found nothing. They go by layout, and a
 * stranger or a group of pencil marks can break any layout:
 *
 *   4 3 # # # 2 # # #        4 3 1689 78 5678 2 1589        [[4], [3], [1, 6, 8, 9],
 *
 * This stage knows no layout. It counts the words that could be cells, and a stretch with about a
 * board of them is damage. */
#include "finder.h"

enum {
  FEWEST_DIGITS = 9, /* a table of zeros with a few other digits is no board */
  FEWEST_WORDS = 63, /* of marks; 30 numbers such as `147` may be any list */
  ENDS_WORD = ANY_SEPARATOR | ANY_BRACKET | CH_SLASH | CH_LINE_END,
};

/* What stands between two separators. */
typedef struct {
  Span span;
  int cells;           /* its digits and known blanks */
  int clues, clue_set; /* its digits from 1 to 9 */
  int first, last;     /* of those */
  int descents;        /* how many of them are no larger than the one before */
  int stranger, kinds; /* the last of its other symbols, and how often that changed */
  bool has_zero;
  uint32_t name;
} Word;

/* Words that could be cells. There are several ways to count them, as `1689` may be one cell or
 * four, and the plus of `+4` a blank or a mark on the 4. */
typedef struct {
  int start, end;
  int words, symbols, cells, empty_groups;
  int fewest; /* if digits that ascend are the marks of one cell */
  int clues, clue_set, last_clue;
  int alternations, separators[2]; /* what came before the last two words */
  uint32_t stranger;               /* the name of the one word in it that is no cell */
  int after_stranger;              /* where that last ended, or 0 */
} Stretch;

static bool ends_word(Glyph glyph) { return glyph.means & ENDS_WORD || glyph.symbol == ':'; }

static Word word_at(const Text *text, Watch *watch, int at) {
  Word word = {.span = empty_span(at)};
  for (Glyph glyph; !ends_word(glyph = glyph_at(text, word.span.end)) && watch_allows(watch, 1);) {
    word.span = (Span){at, glyph.next, word.span.length + 1, word.span.has | glyph.means};
    word.name = word.name * 31 + (uint32_t)glyph.symbol;
    word.cells += (glyph.means & ANY_CELL) != 0;
    word.has_zero |= glyph.symbol == '0';
    if (clue_bit(glyph.symbol)) {
      if (word.clues++ == 0) word.first = glyph.symbol;
      word.descents += glyph.symbol <= word.last;
      word.clue_set |= clue_bit(word.last = glyph.symbol);
    } else if (!(glyph.means & ANY_CELL)) {
      word.kinds += glyph.symbol != word.stranger;
      word.stranger = glyph.symbol;
    }
  }
  /* The `u` of `u5` marks a digit as the player's. All such words are one stranger. */
  if (word.span.length == 2 && word.clues == 1 && text_take(text, &(int){at}, "u"))
    word =
        (Word){word.span, .stranger = word.stranger, .kinds = 1, .name = (uint32_t)word.stranger};
  return word;
}

/* One symbol, `null`, `1689`, `43+++2+++`, or a long run with one kind of stranger in it. Not a
 * number such as `100`, `77` or `3.5`. */
static bool could_be_cells(const Text *text, const Word *word) {
  int length = word->span.length;
  if (length == 1 || (length <= 9 && spelled_cell(text, word->span))) return true;
  if (word->kinds > 1) return false;
  if (length > 9) return word->kinds == 1 && word->clues > 0;
  bool is_run = length == 3 || length == 9;
  if (word->clues == 0) return is_run && (word->kinds == 0 || word->cells == 0);
  if (word->span.has & CH_LETTER && !is_run) return false; /* `68L253` */
  bool is_decimal = word->span.has & CH_BLANK && word->kinds == 0 && length != 9;
  return !word->has_zero && !is_decimal &&
         __builtin_popcount((unsigned)word->clue_set) == word->clues;
}

/* `------+-------+------`, or a corner of one. */
static bool is_rule(const Word *word) {
  return word->span.length > 1 && word->clues == 0 && !(word->span.has & (CH_DIGIT | CH_LETTER));
}

static void extend_stretch(Stretch *stretch, const Word *word, int separator) {
  stretch->end = word->span.end;
  stretch->words++;
  stretch->symbols += word->span.length;
  stretch->cells += word->cells;
  stretch->fewest += word->span.length - word->clues + word->descents;
  stretch->fewest += word->clues > 0 && word->first <= stretch->last_clue;
  stretch->last_clue = word->clues > 0 ? word->last : '9';
  stretch->clues += word->clues;
  stretch->clue_set |= word->clue_set;
  stretch->alternations +=
      separator != stretch->separators[0] && separator == stretch->separators[1];
  stretch->separators[1] = stretch->separators[0];
  stretch->separators[0] = separator;
}

static bool is_board(const Stretch *stretch) {
  /* In a list of pairs, such as `(3, 5), (4, 1)`, two separators take turns. */
  bool is_pairs = 10 * stretch->alternations > 9 * stretch->words;
  if (stretch->clues < FEWEST_DIGITS || !has_several_digits(stretch->clue_set) || is_pairs)
    return false;
  bool has_strangers = stretch->symbols > stretch->cells;
  if (is_about_boards(stretch->words)) return true;
  if (has_strangers && (is_about_boards(stretch->symbols) || is_about_boards(stretch->cells)))
    return true;
  /* The marks of several boards show by how often their digits ascend. */
  bool may_be_marks =
      stretch->fewest <= CELLS + ROW_CELLS || 2 * stretch->fewest < stretch->symbols;
  return stretch->words + stretch->empty_groups >= FEWEST_WORDS && may_be_marks;
}

/* `# 2 7 1 # # # # 3` is no comment, since it is one cell, row or board of `#` and digits. */
static int skip_comment(const Text *text, Watch *watch, int at) {
  if (!starts_remark(text, at)) return at;
  int cells = 0, has = 0, end = at;
  for (Char c;
       end < text->end && meaning(c = char_at(text, end)) != CH_LINE_END && watch_allows(watch, 1);
       end = c.next) {
    cells += (meaning(c) & (CH_HASH | CH_DIGIT)) != 0;
    has |= meaning(c);
  }
  bool is_row = (cells == 1 || cells == 9 || cells == CELLS) &&
                !(has & ~(CH_HASH | CH_DIGIT | ANY_SEPARATOR));
  return is_row ? at : end;
}

/* What lies between two words. */
typedef struct {
  int end, has, lines, empty_groups;
  int first_open, last_close; /* the places before and after those brackets, or -1 */
} Between;

static Between between_at(const Text *text, Watch *watch, int at) {
  Between between = {.first_open = -1, .last_close = -1};
  bool starts_line = meaning_before(text, at) == CH_LINE_END;
  for (int previous = 0; watch_allows(watch, 1);) {
    if (starts_line) at = skip_comment(text, watch, at);
    Glyph glyph = glyph_at(text, at);
    if (at == text->end || !ends_word(glyph)) break;
    bool closes_group = previous == CH_OPEN
                            ? glyph.means == CH_CLOSE
                            : glyph.means == previous && previous & (ANY_DELIMITER | CH_QUOTE);
    between.empty_groups += closes_group;
    between.lines +=
        glyph.means == CH_LINE_END &&
        !(previous == CH_LINE_END && char_at(text, at - code_unit(text)).symbol == '\r');
    previous = glyph.means;
    between.has |= glyph.means & ~CH_SPACE;
    if (glyph.means == CH_OPEN && between.first_open < 0) between.first_open = at;
    if (glyph.means == CH_CLOSE && between.first_open < 0) between.last_close = glyph.next;
    starts_line = glyph.means == CH_LINE_END || (starts_line && glyph.means & (CH_SPACE | CH_TAB));
    at = glyph.next;
  }
  between.end = at;
  return between;
}

/* A stretch may hold one stranger, any number of times: a bad word, or a blank such as `NA`. At a
 * second one it starts again after the first, so each word is looked at twice at most. */
bool find_overlooked(const Text *text, Watch *watch, Find *find) {
  Stretch stretch = {0};
  for (int at = text->start;;) {
    Between between = between_at(text, watch, at);
    if (between.last_close >= 0 && stretch.end == at) stretch.end = between.last_close;
    Word word = word_at(text, watch, between.end);
    at = word.span.end;
    if (word.span.length == 0) break;
    if (between.lines > 1 && is_board(&stretch)) break;
    stretch.empty_groups += stretch.words > 0 ? between.empty_groups : 0;
    if (could_be_cells(text, &word)) {
      if (stretch.words == 0)
        stretch.start = between.first_open < 0 ? between.end : between.first_open;
      extend_stretch(&stretch, &word, between.has);
    } else if (stretch.words == 0 || is_rule(&word)) {
      continue;
    } else if (stretch.after_stranger ? word.name == stretch.stranger && word.clues == 0
                                      : !is_board(&stretch)) {
      extend_stretch(&stretch, &(Word){.span = {.end = at, .length = 1}, .cells = 1}, between.has);
      stretch.stranger = word.name;
      stretch.after_stranger = at;
    } else if (is_board(&stretch)) {
      break;
    } else {
      at = stretch.after_stranger;
      stretch = (Stretch){0};
    }
  }
  return is_board(&stretch) && !watch->stopped &&
         judge_as_written(text, stretch.start, stretch.end, find);
}
