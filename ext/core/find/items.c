/* Cuts the next item, with the grid's symbols as digits. */
#include "sized.h"

enum { LONGEST_SPELLED_CELL = 30 }; /* NumPy writes 1.200000000000000000e+01 */

static bool is_tag_of_cell(const Text *text, int at) {
  if (!text_take(text, &at, "<")) return false;
  text_take(text, &at, "/");
  return (text_take(text, &at, "td") || text_take(text, &at, "th")) &&
         !(glyph_at(text, at).means & CH_LETTER);
}

/* The text keeps the usual meanings, so that the `d` of `<td>` is no digit. A tag around a cell
 * that is no single digit is as good as a space, in `<td>12</td>` and in `<b>C</b>`. */
static inline Glyph glyph_on_grid(const ItemReader *reader, int at) {
  const Text *text = &reader->text;
  Glyph glyph = glyph_at(text, at);
  if (glyph.means & CH_SYMBOL) return glyph;
  const bool is_markup = glyph.next > at + code_unit(text);
  if (is_markup && (glyph.symbol == '<' || (glyph.symbol == '\n' && is_tag_of_cell(text, at))))
    return (Glyph){' ', CH_SPACE, glyph.next};
  glyph.means = reader->grid->meanings[glyph.symbol] | (glyph.means & (CH_ELEMENT | CH_DOUBTFUL));
  return glyph;
}

static bool continues_word(const Item *item, Glyph glyph) {
  /* As in `1e+01`, and in `--+--`. */
  if (glyph.symbol == '+')
    return item->length > 0 && item->length < MOST_CELLS &&
           strchr("eE-", item->symbols[item->length - 1]);
  return glyph.means & (ANY_CELL | CH_LETTER) && !(glyph.means & CH_ELEMENT);
}

static char ascii_of(int symbol) {
  return (char)(symbol == SYMBOL_MIDDLE_DOT ? '?' : symbol == SYMBOL_LETTER ? '~' : symbol);
}

static void drop_symbols(const ItemReader *reader, Item *item, int in_front, int behind) {
  const Text *text = &reader->text;
  item->length -= in_front + behind;
  item->start += in_front * code_unit(text);
  item->end -= behind * code_unit(text);
  memmove(item->symbols, item->symbols + in_front, (size_t)item->length);
  item->has = 0;
  for (int i = 0; i < item->length; i++)
    item->has |= reader->grid->meanings[(uint8_t)item->symbols[i]];
}

/* Drops the stars of `**12**`, and the full stop of `It is 1234341221434321.`. But `**1` may be a
 * third of a row of a 6x6. */
static void drop_punctuation(const ItemReader *reader, Item *item) {
  const Grid *grid = reader->grid;
  const int length = item->length;
  const bool has_markup = item->end - item->start != length * code_unit(&reader->text);
  if (length < 3 || length > MOST_CELLS || has_markup) return;
  const bool has_stop = item->symbols[length - 1] == '.' && length > grid->cells &&
                        meaning_before(&reader->text, item->start) == CH_SPACE;
  const int in_front = memcmp(item->symbols, "**", 2) == 0 ? 2 : 0;
  const int behind =
      has_stop + (memcmp(item->symbols + length - has_stop - 2, "**", 2) == 0 ? 2 : 0);
  const int left = length - in_front - behind;
  const bool may_be_run =
      grid->cells % length == 0 && (grid->size <= 9 || left > 2 || !in_front || !behind);
  if (left <= 0 || left == length || may_be_run ||
      memchr(item->symbols + in_front, left == grid->cells ? '.' : '*', (size_t)left))
    return;
  drop_symbols(reader, item, in_front, behind);
}

/* A larger board may be written in other letters than the grid's, and must then be told so. */
static bool may_have_other_symbols(const Grid *grid, const Item *item) {
  bool is_long =
      item->length % grid->size == 0 && item->has & ANY_BLANK & ~(CH_SMALL_X | CH_CAPITAL_X);
  return grid->size > 9 && (item->length == 1 || is_long);
}

/* Returns where the word ends, with any punctuation that the item has dropped. */
static int take_cells(const ItemReader *reader, Item *item) {
  int letters = 0;
  item->end = item->start;
  for (Glyph glyph; continues_word(item, glyph = glyph_on_grid(reader, item->end));
       item->end = glyph.next) {
    if (item->length < MOST_CELLS) item->symbols[item->length] = ascii_of(glyph.symbol);
    if (++item->length % 64 == 0 && !watch_allows(reader->watch, 64)) break;
    item->has |= glyph.means;
    letters += glyph.means == CH_LETTER;
  }
  const int end = item->end;
  drop_punctuation(reader, item);
  if (item->length == 1) {
    item->cell = letters == 0 || reader->grid->size > 9 ? item->symbols[0] : 0;
  } else if (item->length <= LONGEST_SPELLED_CELL) {
    item->cell = cell_of_word(reader->grid, item->symbols, item->length, &item->is_number);
  }
  bool is_cells = item->cell || (!(item->has & CH_RULE) &&
                                 (letters == 0 || may_have_other_symbols(reader->grid, item)));
  item->kind = is_cells ? ITEM_CELLS : letters <= 1 ? ITEM_STRANGER : ITEM_WORD;
  return end;
}

static void take_one_cell(Item *item, int symbol, int end) {
  item->kind = ITEM_CELLS;
  item->length = 1;
  item->cell = symbol;
  item->symbols[0] = (char)symbol;
  item->end = end;
}

/* `"5"` or `'null'`, or `""` in a list. Any other quote is a cut. */
static void take_quote(const ItemReader *reader, Glyph quote, Item *item) {
  const int start = item->start;
  Glyph inside = glyph_on_grid(reader, quote.next);
  item->start = item->end = quote.next;
  if (inside.means & (ANY_CELL | CH_LETTER)) take_cells(reader, item);
  if (inside.symbol == ' ') item->end = inside.next;
  Glyph closing = glyph_on_grid(reader, item->end);
  bool is_in_list = reader->previous == ITEM_OPEN || reader->previous == ITEM_DELIMITER;
  bool is_cell =
      item->length == 0 ? is_in_list : item->cell && (item->length <= 2 || item->has & CH_LETTER);
  item->start = start;
  if (is_cell && closing.symbol == quote.symbol) {
    take_one_cell(item, item->length ? item->cell : BLANK, closing.next);
  } else {
    item->kind = ITEM_CUT;
    item->length = 0;
    item->end = quote.next;
  }
}

/* Where the line ends, if it is a comment. */
static int after_comment(const ItemReader *reader) {
  const Text *text = &reader->text;
  const bool starts_line =
      reader->previous == ITEM_LINE_END && meaning_before(text, reader->at) == CH_LINE_END;
  if (!starts_line ||
      !starts_remark(text, span_within(text, reader->at, 200, CH_SPACE | CH_TAB).end))
    return reader->at;
  Lexer lexer = {text, NULL, reader->watch, reader->at, TOKEN_LINE_END};
  Token token;
  return take_comment(&lexer, &token) ? token.find.end : reader->at;
}

static ItemKind kind_of_sign(Glyph glyph) {
  if (glyph.means & ANY_DELIMITER) return ITEM_DELIMITER;
  if (glyph.means & ANY_BRACKET) return glyph.means == CH_OPEN ? ITEM_OPEN : ITEM_CLOSE;
  if (glyph.means == CH_LINE_END) return ITEM_LINE_END;
  return glyph.means == CH_SLASH ? ITEM_CUT : ITEM_STRANGER;
}

void next_item(ItemReader *reader, Item *item) {
  const Text *text = &reader->text;
  int at = after_comment(reader);
  Glyph glyph = glyph_on_grid(reader, at);
  while (glyph.means == CH_SPACE && watch_allows(reader->watch, 1))
    glyph = glyph_on_grid(reader, at = glyph.next);
  item->start = at;
  item->end = glyph.next;
  item->has = glyph.means;
  item->length = item->cell = 0;
  item->is_number = false;
  if (at >= text->end || !watch_allows(reader->watch, 4)) {
    item->kind = ITEM_END;
  } else if (glyph.means & CH_ELEMENT) {
    take_one_cell(item, ascii_of(glyph.symbol), glyph.next);
    if (glyph.means & CH_DOUBTFUL) item->kind = ITEM_STRANGER; /* so it can only be a loose cell */
  } else if (glyph.means & (ANY_CELL | CH_LETTER)) {
    glyph.next = take_cells(reader, item);
  } else if (glyph.means == CH_QUOTE) {
    take_quote(reader, glyph, item);
    glyph.next = item->end;
  } else {
    item->kind = kind_of_sign(glyph);
    if (glyph.symbol == '\r') text_take(text, &glyph.next, "\n");
  }
  reader->previous = item->kind;
  reader->at = glyph.next;
}
