/* Tells rows from rules, scraps and text. The counts are rough: the reader has the last word. */
#include "steps.h"

typedef struct {
  Span span;
  int cells;
  int longest_run;
  int letters, signs;             /* what is neither a cell nor a separator */
  int common_blanks, rare_blanks; /* written as . or 0, and in any other way */
  int cell_meanings;
  int commas, semicolons, bars, tabs;
  int brackets, depth;
  bool has_clue, has_border;
} Tally;

bool starts_comment(const Text *text, int at) {
  Span destroyed;
  at = text_skip(text, at, CH_SPACE | CH_TAB);
  if (text_take(text, &(int){at}, "#")) return !cut_destroyed_board(text, at, &destroyed);
  return text_take(text, &at, "//");
}

static void tally_symbol(Tally *tally, int symbol) {
  int is = symbol_meaning[symbol];
  tally->cells += (is & ANY_CELL) != 0;
  tally->letters += is == CH_LETTER;
  tally->signs += (is & (CH_RULE | CH_OTHER)) != 0;
  tally->common_blanks += (is & CH_BLANK) != 0;
  tally->rare_blanks += (is & ANY_RARE_BLANK) != 0;
  tally->cell_meanings |= is & ANY_CELL;
  tally->has_clue |= is == CH_DIGIT;
}

/* Returns false for a word that is a find by itself. */
static bool tally_word(const Text *text, Span word, Tally *tally) {
  Span destroyed;
  int spelled = spelled_cell(text, word), cells_before = tally->cells;
  if (word.length >= CELLS - 1 && word.has & (CH_DIGIT | CH_BLANK)) return false;
  if (word.has & CH_LETTER && cut_destroyed_board(text, word.start, &destroyed)) return false;
  if (spelled) tally_symbol(tally, spelled);
  for (int at = word.start; at < word.end && !spelled; at = char_at(text, at).next)
    tally_symbol(tally, char_at(text, at).symbol);
  if (tally->cells - cells_before > tally->longest_run)
    tally->longest_run = tally->cells - cells_before;
  return true;
}

static void tally_separator(Tally *tally, Char c) {
  tally->depth += (meaning(c) == CH_OPEN) - (meaning(c) == CH_CLOSE);
  tally->brackets += (meaning(c) & ANY_BRACKET) != 0;
  tally->commas += meaning(c) == CH_COMMA;
  tally->semicolons += meaning(c) == CH_SEMICOLON;
  tally->bars += meaning(c) == CH_BAR;
  tally->tabs += meaning(c) == CH_TAB;
  tally->signs += is_border(c) && meaning(c) != CH_QUOTE;
  tally->has_border |= is_border(c);
}

/* Counts up to the end of the line or a comment, or up to a border if `in_field`. Returns false as
 * soon as the line is plainly text, or part of an array. */
static bool tally_line(const Text *text, int at, bool in_field, Tally *tally) {
  *tally = (Tally){.span = empty_span(at)};
  for (Span word = empty_span(at);; at = tally->span.end) {
    Char c = at < text->end ? char_at(text, at) : (Char){'\n', at};
    if (meaning(c) & ANY_WORD && !is_border(c)) {
      word = span_with(word, c);
    } else {
      if (word.length > 0 && !tally_word(text, word, tally)) return false;
      if (tally->depth > 1 || tally->letters > 1) return false;
      if (meaning(c) & (CH_LINE_END | CH_HASH) || (in_field && is_border(c))) return true;
      tally_separator(tally, c);
      word = empty_span(c.next);
    }
    tally->span = span_with(tally->span, c);
  }
}

static int larger(int a, int b) { return a > b ? a : b; }

/* The fields of a sheet's row, less the two outside a frame of bars. 0 if a field has a run. */
static int count_fields(const Tally *tally) {
  if (tally->longest_run > 2) return 0;
  int delimiters =
      larger(larger(tally->commas, tally->semicolons), tally->bars == 10 ? 8 : tally->bars);
  return 1 + (delimiters >= 7 ? delimiters : tally->tabs);
}

/* Characters that no row has. Of mixed blanks, the rarer count, as in `2024-01-05`. */
static int count_strangers(const Tally *tally) {
  int mixed = tally->rare_blanks < tally->common_blanks ? tally->rare_blanks : tally->common_blanks;
  return tally->letters + tally->signs + mixed + (tally->depth != 0);
}

/* `53  7    `, in which a space is a blank; but for `slips` other characters. */
static bool has_only_clues_and_spaces(const Tally *tally, int slips) {
  int others = tally->letters + tally->signs + tally->common_blanks + tally->rare_blanks +
               tally->commas + tally->semicolons + tally->bars + tally->tabs;
  return others + tally->brackets <= slips;
}

/* Whether the line has `count` cells, give or take `slips`. If so, says how it writes blanks. */
static bool has_cells(const Tally *tally, int count, int slips, int *blanks) {
  int strangers = count_strangers(tally), fields = count_fields(tally);
  *blanks = tally->cell_meanings & ANY_BLANK;
  if (strangers > slips) return false;
  if (tally->cells >= count - slips && tally->cells <= count + slips) return true;
  if (tally->cells > count) return false;
  /* Among written blanks, an empty field is more likely a slip than a way to write one. */
  if (!*blanks) *blanks = EMPTY_FIELD;
  /* A margin of empty fields is as good as a slip. */
  if (fields >= count - slips && fields <= count + 3 * slips) return true;
  *blanks = SPACE_FOR_BLANK;
  return has_only_clues_and_spaces(tally, slips) && tally->span.length >= count - slips &&
         tally->span.length <= count + slips;
}

/* `53..7....` nine times, or 81 fields. Longer runs are for runs.c, unless among spaces. */
static bool is_like_board(const Tally *tally, int *blanks) {
  bool is_spaced = has_cells(tally, CELLS, 0, blanks) && *blanks == SPACE_FOR_BLANK;
  return is_spaced || (tally->longest_run <= 27 && has_cells(tally, CELLS, 1, blanks));
}

/* Exactly nine, however they are written. */
static bool has_nine_cells(const Tally *tally) {
  int blanks;
  return has_cells(tally, 9, 0, &blanks);
}

static LineKind kind_of(const Tally *tally, int *blanks) {
  bool is_written = tally->has_clue || tally->common_blanks > 0;
  /* `[5, 3, ...]` is a row, and one stray bracket is a slip. `[[5, 3, ...],` opens an array. */
  if (tally->brackets == 1 || tally->depth == 0) {
    if (has_cells(tally, 9, 0, blanks)) return is_written ? LINE_ROW : LINE_BLANK_ROW;
    if (has_cells(tally, 9, 1, blanks)) return is_written ? LINE_NEAR_ROW : LINE_BLANK_ROW;
  }
  if (tally->brackets > 0) return LINE_TEXT;
  if (!(tally->span.has & ~ANY_SEPARATOR)) return LINE_EMPTY;
  if (looks_like_rule(tally->span)) return LINE_RULE;
  if (is_written && is_like_board(tally, blanks)) return LINE_BOARD;
  bool is_short = tally->cells < 54 && count_fields(tally) < 54 && tally->span.length < 72;
  return is_short ? LINE_SCRAP : LINE_TEXT;
}

static Line judge_line(const Text *text, int at, bool in_field, Tally *tally) {
  Line line = {.kind = LINE_TEXT, .start = at};
  if (tally_line(text, at, in_field, tally)) line.kind = kind_of(tally, &line.blanks);
  line.end = tally->span.end;
  return line;
}

Line field_at(const Text *text, int at) {
  Tally tally;
  Line field = judge_line(text, at, true, &tally);
  /* What follows a closing quote starts with a delimiter, and may end with a rating. */
  bool is_enclosed = field.kind == LINE_BOARD && !(meaning(char_at(text, at)) & ANY_DELIMITER);
  /* In `8!,2,4!` the marks tell the clues from the player's digits. The reader would drop them. */
  bool has_marked_clues = tally.bars > 0 && tally.commas > 0;
  bool is_board = is_enclosed && !has_marked_clues;
  bool is_row = field.kind == LINE_ROW || (field.kind == LINE_BLANK_ROW && has_nine_cells(&tally));
  /* The space after a label is no blank. */
  if ((!is_board && !is_row) || field.blanks == SPACE_FOR_BLANK) field.kind = LINE_TEXT;
  return field;
}

/* `1,"53..7....` is not near a row: it holds one. */
static bool has_field_of_cells(const Text *text, Line line) {
  bool starts_field = true;
  for (int at = line.start; at < line.end; at = char_at(text, at).next) {
    if (starts_field && field_at(text, at).kind != LINE_TEXT) return true;
    starts_field = is_border(char_at(text, at));
  }
  return false;
}

Line line_at(const Text *text, int at) {
  if (starts_comment(text, at)) return (Line){LINE_SCRAP, at, end_of_line(text, at), 0};
  Tally tally;
  Line line = judge_line(text, at, false, &tally);
  bool is_sure = line.kind == LINE_ROW || line.kind == LINE_TEXT ||
                 (line.kind == LINE_BLANK_ROW && has_nine_cells(&tally));
  if (!is_sure && tally.has_border && has_field_of_cells(text, line)) line.kind = LINE_TEXT;
  return line;
}
