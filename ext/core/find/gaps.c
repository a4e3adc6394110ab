/* Drops the pieces that only lie between grids: titles, and lines that keep grids apart.
 *
 * Both can be written just as a row is: `----1----`, `Puzzle #1,,,,,,,,` or `,,,,,,,,`. Such a line
 * is a row if the rows around it are written the same way. */
#include "finder.h"

#include <string.h>

enum {
  LONGEST_TITLE = 200,       /* in characters, with its padding */
  MOST_DIGITS_IN_TITLE = 12, /* `--- Puzzle 1234 of 2024-01-05 ---`; a board has 17 or more */
  FEWEST_PADDING = 4,        /* `Grid 1,easy,,,,`, but not `intArrayOf(5, 3, ...),` */
};

/* A line, without the empty fields and spaces at its ends. */
typedef struct {
  Glyph glyphs[LONGEST_TITLE];
  int length, end;
  int has, digits;     /* the meanings of its glyphs, and how many are digits */
  int lone_digits;     /* fields that hold one digit */
  int margin, padding; /* the delimiters before it, and those at both ends */
} Line;

/* Returns false if the line is too long for a title. */
static bool read_line(const Text *text, int at, Line *line) {
  line->length = line->has = line->digits = line->lone_digits = line->margin = line->padding = 0;
  int kept = 0, seen = 0, previous = CH_COMMA;
  for (Glyph glyph; (glyph = glyph_at(text, at)).means != CH_LINE_END; at = glyph.next) {
    if (++seen > LONGEST_TITLE) return false;
    bool is_delimiter = glyph.means & ANY_DELIMITER, is_digit = glyph.means & CH_DIGIT;
    line->margin += is_delimiter && kept == 0;
    line->padding += is_delimiter;
    if (kept > 0 || !(glyph.means & ANY_SEPARATOR)) line->glyphs[kept++] = glyph;
    if (!(glyph.means & ANY_SEPARATOR)) {
      line->length = kept;
      line->padding = line->margin;
    }
    line->digits += is_digit;
    line->lone_digits += is_digit && previous & ANY_DELIMITER;
    previous = glyph.means;
  }
  for (int i = 0; i < line->length; i++) line->has |= line->glyphs[i].means;
  line->end = at;
  return line->length > 0 && line->digits <= MOST_DIGITS_IN_TITLE;
}

static bool decorates(Glyph glyph) {
  return glyph.means & (CH_DASH | CH_STAR | CH_UNDERSCORE) || glyph.symbol == '=' ||
         glyph.symbol == '.';
}

/* The length of the run of decoration that starts at glyph `from` and goes in steps of `step`. It
 * may hold `typos`. 0 if it has fewer than two marks. */
static int decoration_from(const Line *line, int from, int step, int typos) {
  int length = 0, marks = 0;
  for (int i = from; length < line->length && line->glyphs[i].means != CH_SPACE; i += step) {
    if (!decorates(line->glyphs[i]) && typos-- == 0) break;
    marks += decorates(line->glyphs[i]);
    if (++length == line->length) break;
  }
  return marks >= 2 ? length : 0;
}

/* `--- Puzzle 1 ---`, `=== 1.2 =:=` or `----12----`. Not `..5.3...`, nor a board with one clue. */
static bool is_decorated(const Line *line, bool has_word) {
  bool is_set_off = has_word || line->has & CH_SPACE;
  int first = decoration_from(line, 0, 1, is_set_off);
  int end = line->length - decoration_from(line, line->length - 1, -1, is_set_off);
  if (first == 0 || end == line->length || line->digits + has_word == 0) return false;
  bool is_number = line->length < BAND_CELLS;
  for (int i = first; i < end; i++) is_number &= !decorates(line->glyphs[i]);
  return is_set_off || is_number;
}

/* `Puzzle #1,,,,,,,,`, `,,Week,7,,,,,` or `12,,,,,,,,`. Not `5,3,,,,,,`, nor `NA,3,,7,,,,,`. */
static bool is_padded(const Line *line, bool has_word) {
  if (line->padding < FEWEST_PADDING) return false;
  return has_word ? line->lone_digits <= 1 : line->margin == 0 && !(line->has & ANY_DELIMITER);
}

static bool shows_style(const Piece *piece) {
  return piece->kind == PIECE_ROWS && piece->clues && piece->blanks;
}

/* The style of the next row that shows one, if that comes before a title and within a grid. */
static Style style_below(Lexer lexer) {
  for (int i = 0; i < 9; i++) {
    Piece next;
    scan_piece(&lexer, (Joint){0}, &next);
    if (next.kind < PIECE_ROWS || next.joint.has_title) break;
    if (shows_style(&next) && !next.may_be_spacer) return (Style){next.blanks, next.run_length};
  }
  return (Style){0};
}

static bool has_style(const Piece *piece, Style style) {
  return piece->blanks & style.blanks && piece->run_length == style.run_length;
}

/* Whether a whole row is written otherwise than those around it. If none of them has a blank, it
 * may be the only one that has. */
static bool stands_out(const Scanner *scanner, const Piece *piece) {
  if (has_style(piece, scanner->style)) return false;
  Style below = style_below(scanner->lexer);
  return !has_style(piece, below) && (below.blanks || scanner->style.blanks);
}

static Piece piece_below(Lexer lexer) {
  Piece next;
  scan_piece(&lexer, (Joint){0}, &next);
  return next;
}

/* Whether the line above or below has the piece's words, as in `Row 3: 5,,,,,,,,`. */
static bool has_words_as_dress(const Scanner *scanner, const Piece *piece) {
  if (piece->words == scanner->words) return true;
  Piece next = piece_below(scanner->lexer);
  return next.kind != PIECE_NONE && next.words == piece->words && next.joint.lines == 1;
}

bool numbers_columns(const Piece *piece) {
  if (piece->kind != PIECE_ROWS || piece->cells < 9) return false;
  const uint8_t *cells = piece->find.board.cells + piece->cells - 9;
  return memcmp(cells, "123456789", 9) == 0 || memcmp(cells, "012345678", 9) == 0;
}

/* The numbers of the columns are surely no row if they lack the label that the next row has. */
static bool heads_labelled_rows(const Scanner *scanner, const Piece *piece) {
  if (piece->has_label || !numbers_columns(piece)) return false;
  Piece next = piece_below(scanner->lexer);
  return next.kind >= PIECE_ROWS && next.has_label && !next.joint.has_title;
}

/* If the piece is a title, moves the scanner to the end of its line. */
static bool skip_title(Scanner *scanner, const Piece *piece) {
  if (piece->kind == PIECE_NONE || piece->line_start < 0) return false;
  bool may_be_row = piece->kind == PIECE_ROWS && !piece->words && !blanks_are_mixed(piece->blanks);
  bool is_like_row_above = !piece->blanks || has_style(piece, scanner->style);
  if (may_be_row && is_like_row_above && !piece->has_label) return false;

  Line line;
  if (!read_line(scanner->lexer.text, piece->line_start, &line)) return false;
  int signs_of_title = is_decorated(&line, piece->words) + is_padded(&line, piece->words);
  if (signs_of_title == 0) return false;
  may_be_row &= signs_of_title == 1;
  Scanner below = *scanner;
  below.lexer.at = line.end;
  below.lexer.previous = TOKEN_WORD;
  /* Among rows that are all one short, `....93..` is one of them. */
  bool is_title = piece->words ? !has_words_as_dress(&below, piece)
                  : may_be_row ? stands_out(&below, piece)
                               : piece_below(below.lexer).kind != PIECE_ROUGH;
  if (is_title) *scanner = below;
  return is_title;
}

/* `---------`, `,,,,,,,,` or nine spaces, unless the rows around write their blanks so. */
static bool is_gap(Scanner scanner, const Piece *piece) {
  if (piece->kind != PIECE_ROWS || piece->clues || piece->blanks & CH_BLANK) return false;
  if (piece->rows > 1 && piece->run_length <= 3) return true; /* `|---|---|---|`, nine times */
  return !(piece->blanks & scanner.style.blanks) &&
         !(piece->blanks & style_below(scanner.lexer).blanks);
}

void next_piece(Scanner *scanner, Piece *piece) {
  piece->before = *scanner;
  for (Joint joint = {0};; joint = piece->joint) {
    scan_piece(&scanner->lexer, joint, piece);
    if (piece->joint.has_title) scanner->style = (Style){0};
    if (piece->kind == PIECE_FIND && !piece->find.damaged) break;
    if (heads_labelled_rows(scanner, piece) || skip_title(scanner, piece)) {
      piece->joint.has_title = true;
      piece->joint.words |= word_bits(0); /* a number has none of its own */
    } else if (is_gap(*scanner, piece)) {
      piece->joint.marks |= piece->blanks;
    } else {
      break;
    }
  }
  scanner->words = piece->words;
  if (shows_style(piece)) scanner->style = (Style){piece->blanks, piece->run_length};
  if (piece->kind != PIECE_ROWS || piece->rows < 9) return;
  piece->find = judge_window(piece, 1);
  piece->kind = PIECE_FIND;
}
