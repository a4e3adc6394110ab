/* Cuts the next token. Comments, quoted cells and fields with spaces as blanks are told apart here,
 * so that no later stage looks at characters to decide what they are. */
#include "tokens.h"

/* How far to look ahead, in bytes of UTF-16 if need be. Such bounds keep the time linear. */
enum {
  LONGEST_INDENT = 200,
  LONGEST_LINE_NUMBER = 20,                 /* `#12`, or `###` before a heading */
  LONGEST_SPACED_ROW = 2 * (ROW_CELLS + 1), /* one more than a row shows that it is none */
  LONGEST_FRACTION = 60,                    /* of `5.3007E+80` */
  LONGEST_EXPONENT = 6,                     /* a third digit shows that it is none */
  LONGEST_QUOTED_CELL = 10,                 /* `"null"` */
  MOST_QUOTES = 4,                          /* `""""`, which is `""` in a CSV field */
  COMMON_LOOKAHEAD = 9,
};

bool starts_remark(const Text *text, int at) {
  if (text_take(text, &at, "#")) return !text_take(text, &at, "name?");
  return text_take(text, &at, "//");
}

bool take_comment(const Lexer *lexer, Token *token) {
  const Text *text = lexer->text;
  int at = span_within(text, lexer->at, LONGEST_INDENT, CH_SPACE | CH_TAB).end;
  if (!starts_remark(text, at)) return false;
  Span mark = span_within(text, at, LONGEST_LINE_NUMBER, CH_HASH | CH_DIGIT), part = empty_span(at);
  if (mark.length > 1 && glyph_at(text, mark.end).means & (CH_SPACE | CH_TAB)) return false;
  while (span_within(text, part.end, 1, ~CH_LINE_END).length && watch_allows(lexer->watch, 16))
    part = span_within(text, part.end, 256, ~CH_LINE_END);
  *token = (Token){TOKEN_SIGN, {.start = at, .end = part.end}, .has = CH_HASH};
  return true;
}

/* A line or a string of nine digits and spaces is a row, also after `> `. */
static bool take_spaced_row(const Lexer *lexer, Token *token) {
  const Text *text = lexer->text;
  int start = lexer->at;
  bool is_dressed = lexer->previous > TOKEN_QUOTE && meaning_before(text, start) != CH_OPEN;
  if (lexer->previous == TOKEN_DELIMITER || (is_dressed && !text_take(text, &start, " ")))
    return false;
  Span row = span_within(text, start, LONGEST_SPACED_ROW, CH_DIGIT | CH_SPACE);
  if (row.length != 9 || (row.has & ~CH_DIGIT) != CH_SPACE) return false;
  *token = (Token){TOKEN_CELLS, {.start = start, .end = row.end}, row.has, .cells = 9};
  bool is_indented_number = text_skip(text, text_skip(text, start, CH_SPACE), CH_DIGIT) == row.end;
  bool is_spaced_out = true;
  for (int i = 0; i < 9; i++, start = char_at(text, start).next) {
    int symbol = char_at(text, start).symbol;
    token->find.board.cells[i] = (uint8_t)(symbol == ' ' ? BLANK : symbol);
    is_spaced_out &= (symbol == ' ') == (i % 2 == 1);
  }
  if (is_indented_number || is_spaced_out) token->has |= CH_UNSURE;
  bool is_indent = lexer->previous == TOKEN_LINE_END && row.has == CH_SPACE;
  return glyph_at(text, row.end).means &
         (is_indent ? CH_LINE_END : CH_LINE_END | CH_QUOTE | CH_CLOSE);
}

/* A field of digits and spaces. */
typedef struct {
  int end, length, clues, typos;
  int touching;  /* digits right after a digit */
  int wide_gaps; /* of three spaces or more, between two digits */
} SpacedField;

/* Returns false if the field has two typos, or is longer than three boards. */
static bool measure_spaced_field(const Lexer *lexer, SpacedField *field) {
  const int ends = ANY_DELIMITER | CH_QUOTE | CH_CLOSE | CH_LINE_END;
  *field = (SpacedField){.end = lexer->at};
  int spaces = 0;
  for (Glyph glyph; !((glyph = glyph_at(lexer->text, field->end)).means & ends);
       field->end = glyph.next) {
    bool is_space = glyph.means == CH_SPACE;
    field->typos += !is_space && glyph.means != CH_DIGIT;
    if (++field->length > 3 * CELLS || field->typos > 1) return false;
    field->touching += !is_space && field->clues > 0 && spaces == 0;
    field->wide_gaps += !is_space && field->clues > 0 && spaces >= 3;
    field->clues += !is_space;
    spaces = is_space ? spaces + 1 : 0;
  }
  return true;
}

static bool is_spaced_board(const SpacedField *field) {
  bool is_list = field->clues == (CELLS + 1) / 2 && !field->touching; /* `9 5 6 2 4 8 ...` */
  bool is_indented = field->clues == CELLS - 1; /* a space, then a solution that lost a digit */
  bool has_blanks = field->clues > 0 && field->clues < CELLS;
  return field->length == CELLS && !field->typos && has_blanks && !is_list && !is_indented;
}

/* Half a board or more, whose digits are plainly not spaced out evenly:
 * `53  7    6  195    98    6 8   6   34  8`. */
static bool is_damaged_spaced_board(const SpacedField *field) {
  enum { FEWEST_CLUES = 4 }; /* three may be a line of a report, in wide columns */
  bool is_wide_row = field->clues == ROW_CELLS && !field->touching; /* `9    5    6    2 ...` */
  return field->length >= CELLS / 2 && field->clues >= FEWEST_CLUES && field->wide_gaps > 0 &&
         !is_wide_row;
}

static bool take_spaced_board(const Lexer *lexer, Find *find) {
  SpacedField field;
  if (!measure_spaced_field(lexer, &field)) return false;
  if (!is_spaced_board(&field) && !is_damaged_spaced_board(&field)) return false;
  /* The space after a label is no blank, so the label's sign goes to the reader too. */
  int start = lexer->at - (lexer->previous == TOKEN_SIGN ? code_unit(lexer->text) : 0);
  return judge_as_written(lexer->text, start, field.end, find);
}

/* What a spreadsheet makes of a board: `#NAME?`, or `5.3E+80`, `5,30E+80`, `5E+80` or `5.3e80` with
 * 27 to 81 digits. Not `5e80`, which a hash can be, nor `2,5E+80`, which starts with an id. */
static bool take_destroyed_board(const Text *text, int start, Find *find) {
  int at = start;
  if (text_take(text, &at, "#name?")) return judge_as_written(text, start, at, find);
  at = span_within(text, start, 1, CH_DIGIT).end;
  if (at == start) return false;
  bool point = text_take(text, &at, "."), comma = !point && text_take(text, &at, ",");
  Span fraction = span_within(text, at, point || comma ? LONGEST_FRACTION : 0, CH_DIGIT);
  at = fraction.end;
  if ((comma && fraction.length < 2) || !text_take(text, &at, "e")) return false;
  if (!text_take(text, &at, "+") && !point) return false;
  Span exponent = span_within(text, at, LONGEST_EXPONENT, CH_DIGIT);
  if (exponent.length != 2) return false;
  Char tens = char_at(text, at);
  int power = 10 * (tens.symbol - '0') + char_at(text, tens.next).symbol - '0';
  return power + 1 >= BAND_CELLS && power <= CELLS &&
         judge_as_written(text, start, exponent.end, find);
}

/* `"5"`, `'null'` or `" "`, perhaps with its quotes doubled. Any other quote is a token itself. */
static bool take_quoted_cells(const Lexer *lexer, int quote, Token *token) {
  const Text *text = lexer->text;
  int start = token->find.start, at = start, opening = 0, closing = 0;
  if (start == lexer->at && lexer->previous >= TOKEN_CELLS) return false; /* it closes a word */
  for (; opening < MOST_QUOTES && glyph_at(text, at).symbol == quote; opening++)
    at = glyph_at(text, at).next;
  Span inside = span_within(text, at, LONGEST_QUOTED_CELL, ANY_CELL | CH_LETTER);
  at = inside.end;
  if (inside.length == 0 && opening == 1) text_take(text, &at, " ");
  for (; closing < opening && glyph_at(text, at).symbol == quote; closing++)
    at = glyph_at(text, at).next;

  Token cells = {TOKEN_CELLS, {.start = inside.start}, CH_EMPTY, .cells = inside.length == 0};
  cells.find.board.cells[0] = BLANK;
  if (inside.length > 0 && closing > 0) take_word(lexer, &cells);
  if (cells.kind != TOKEN_CELLS || cells.cells == 0 || cells.cells > 3) return false;
  if (closing == 0 && (opening % 2 == 1 || glyph_at(text, at).means == CH_OPEN)) return false;
  *token = cells;
  token->find.start = start;
  token->find.end = at;
  return true;
}

/* The short cut for lists: 81 plain bytes that touch nothing. A dot at an end of a nearly full
 * board may be a full stop, so that is left to words.c. */
static bool take_plain_board(const Text *text, int at, Find *find) {
  const uint8_t *bytes = text->bytes + at;
  if (text->encoding != UTF8 || text->end - at < CELLS || bytes[1] < '.') return false;
  if (!board_from_plain(bytes, &find->board)) return false;
  if (glyph_at(text, at + CELLS).means & (ANY_CELL | CH_LETTER)) return false;
  find->start = at;
  find->end = at + CELLS;
  find->damaged = false;
  return (bytes[0] != '.' && bytes[CELLS - 1] != '.') || board_clues(&find->board) < NEARLY_A_BOARD;
}

static TokenKind kind_of_mark(const Text *text, Glyph glyph, Token *token) {
  if (glyph.symbol == '\r') text_take(text, &token->find.end, "\n");
  if (glyph.means == CH_LINE_END) return token->find.start < text->end ? TOKEN_LINE_END : TOKEN_END;
  /* In `8!,2,4!` the marks tell the clues from a player's digits. The reader would drop them. */
  bool is_mark = glyph.symbol == '!' && glyph_at(text, glyph.next).means & ANY_DELIMITER;
  token->has |= is_mark ? CH_DOUBTFUL : 0;
  if (starts_remark(text, token->find.start)) return TOKEN_REMARK;
  if (glyph.means & (ANY_DELIMITER | CH_SLASH)) return TOKEN_DELIMITER;
  if (glyph.means & ANY_BRACKET) return TOKEN_BRACKET;
  if (glyph.means == CH_QUOTE) return TOKEN_QUOTE;
  return glyph.means == CH_SYMBOL ? TOKEN_WORD : TOKEN_SIGN;
}

/* Before a whole board, the plus of `+6..3` marks the 6 as a player's digit. It is no mere sign. */
static bool marks_first_digit(const Text *text, Glyph glyph) {
  return glyph.symbol == '+' && glyph_at(text, glyph.next).means == CH_DIGIT &&
         span_within(text, glyph.next, 2 * CELLS, ANY_CELL).length >= CELLS;
}

__attribute__((noinline)) static void cut_token(const Lexer *lexer, Token *token) {
  const Text *text = lexer->text;
  int at = lexer->at;
  Glyph glyph = glyph_at(text, at);
  bool starts_line = lexer->previous == TOKEN_LINE_END && meaning_before(text, at) == CH_LINE_END;
  if (starts_line && !(glyph.means & ANY_CELL) && take_comment(lexer, token)) return;
  token->kind = TOKEN_FIND; /* unless it turns out to be less */
  token->has = 0;
  if (take_plain_board(text, at + (glyph.symbol == ' '), &token->find)) return;
  bool may_be_spaced = lexer->previous <= TOKEN_BRACKET && !(glyph.means & CH_BLANK);
  if (may_be_spaced && (take_spaced_board(lexer, &token->find) || take_spaced_row(lexer, token)))
    return;
  while (glyph.means == CH_SPACE && watch_allows(lexer->watch, 1))
    glyph = glyph_at(text, at = glyph.next);

  token->find.start = at;
  token->find.end = glyph.next;
  token->has = glyph.means;
  token->name = (uint32_t)glyph.symbol;
  token->cells = token->letters = 0;
  if (glyph.means & CH_ELEMENT) {
    token->kind = TOKEN_CELLS;
    token->find.board.cells[token->cells++] = (uint8_t)glyph.symbol;
  } else if (take_destroyed_board(text, at, &token->find)) {
    token->kind = TOKEN_FIND;
  } else if (glyph.means & (ANY_CELL | CH_LETTER) || marks_first_digit(text, glyph)) {
    take_word(lexer, token);
  } else if (glyph.means != CH_QUOTE || !take_quoted_cells(lexer, glyph.symbol, token)) {
    token->kind = kind_of_mark(text, glyph, token);
  }
}

/* The short cut for grids and arrays: a delimiter after a cell, or one cell before a separator.
 * It leaves out what could start `9,56E+80`, or a field with spaces as blanks. */
static bool take_common_token(const Lexer *lexer, Token *token) {
  const Text *text = lexer->text;
  if (text->encoding != UTF8 || text->end - lexer->at < COMMON_LOOKAHEAD) return false;
  const uint8_t *bytes = text->bytes + lexer->at + (text->bytes[lexer->at] == ' ');
  if ((bytes[0] | bytes[1]) >= 0x80) return false;
  int is = symbol_meaning[bytes[0]], next = symbol_meaning[bytes[1]];
  bool follows_cell = lexer->previous == TOKEN_CELLS, is_cell = is & ANY_CELL;
  if (!is_cell && (!follows_cell || !(is & ANY_DELIMITER) || bytes[0] == '!')) return false;
  if (is_cell && !(next & (ANY_DELIMITER | CH_SPACE | CH_CLOSE | CH_LINE_END))) return false;
  bool may_be_decimal = next == CH_COMMA && bytes[2] >= '0' && bytes[3] >= '0';
  bool starts_ruled_row = bytes[6] == '|'; /* `5 3 . |` */
  bool may_be_spaced = !follows_cell && next == CH_SPACE && !(is & CH_BLANK) && !starts_ruled_row;
  if (may_be_decimal || may_be_spaced) return false;
  token->kind = is_cell ? TOKEN_CELLS : TOKEN_DELIMITER;
  token->find.start = (int)(bytes - text->bytes);
  token->find.end = token->find.start + 1;
  token->name = token->find.board.cells[0] = bytes[0];
  token->has = is;
  token->cells = is_cell;
  token->letters = 0;
  return true;
}

void next_token(Lexer *lexer, Token *token) {
  if (!take_common_token(lexer, token)) cut_token(lexer, token);
  if (!watch_allows(lexer->watch, 4)) token->kind = TOKEN_END;
  assert(token->find.end > lexer->at || token->kind == TOKEN_END);
  lexer->previous = token->kind;
  lexer->at = token->find.end;
}
