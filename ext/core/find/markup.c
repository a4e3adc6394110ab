/* Sees through escapes, entities and tags: each becomes the one character that it stands for. */
#include "tokens.h"

enum { LONGEST_TAG = 2000, MOST_PARTS_OF_CELL = 8 };
typedef enum { TAG_BLOCK, TAG_INLINE, TAG_CELL, TAG_ROW } TagKind;

typedef struct {
  char name[8];
  int value;
} Spelling;

/* Each list ends with an empty name, which matches anything. So `&` alone ends a cell. */
/* clang-format off */
static const Spelling escapes[] = {
    {"n", '\n'}, {"r", '\n'}, {"t", '\t'}, {"\"", '"'}, {"'", '\''}, {"/", '/'}, {"_", '_'},
    {"u00b7", SYMBOL_MIDDLE_DOT}, {"cdot", SYMBOL_MIDDLE_DOT}, {"u00a0", ' '}, {"u2502", '|'},
    {"u2503", '|'}, {"u2551", '|'}, {"hline", '='}, {"", '\\'}};
static const Spelling entities[] = {
    {"nbsp;", ' '}, {"#160;", ' '}, {"quot;", '"'}, {"middot;", SYMBOL_MIDDLE_DOT}, {"", ','}};
static const Spelling tag_kinds[] = {
    {"td", TAG_CELL}, {"th", TAG_CELL}, {"tr", TAG_ROW}, {"table", TAG_ROW}, {"br", TAG_ROW},
    {"a", TAG_INLINE}, {"b", TAG_INLINE}, {"i", TAG_INLINE}, {"u", TAG_INLINE}, {"em", TAG_INLINE},
    {"span", TAG_INLINE}, {"strong", TAG_INLINE}, {"font", TAG_INLINE}, {"", TAG_BLOCK}};
/* clang-format on */

static Glyph glyph_for(int symbol, int next) {
  return (Glyph){symbol, symbol_meaning[symbol], next};
}

static Glyph read_spelling(const Text *text, int at, const Spelling *spelling) {
  while (!text_take(text, &at, spelling->name)) spelling++;
  return glyph_for(spelling->value, at);
}

/* A string inside a string doubles its backslashes, so their number does not matter. A command
 * around one cell, such as `\textbf{5}`, is that cell. */
static Glyph escape_at(const Text *text, int at) {
  int backslashes = 0;
  while (backslashes < 8 && text_take(text, &at, "\\")) backslashes++;
  int brace = span_within(text, at, 40, CH_LETTER | CH_SMALL_X).end;
  if (brace > at && text_take(text, &brace, "{")) {
    Span cell = span_within(text, brace, 1, ANY_CELL);
    if (cell.length == 1 && text_take(text, &cell.end, "}"))
      return glyph_for(char_at(text, brace).symbol, cell.end);
  }
  return read_spelling(text, at, escapes);
}

/* Any glyph but a tag. The reader takes any unknown character for a letter. Here `é` is one, but
 * `“` and `是` are not: they may stand right beside a board. */
static Glyph spelled_glyph_at(const Text *text, int at) {
  Char c = char_at(text, at);
  if (c.symbol == '\\') return escape_at(text, at);
  if (c.symbol == '&') return read_spelling(text, c.next, entities);
  int code = c.symbol == SYMBOL_LETTER ? text_decode(text, &at) : 0xC0;
  return code >= 0xC0 && code < 0x2000 ? glyph_for(c.symbol, c.next)
                                       : (Glyph){code, CH_SYMBOL, c.next};
}

typedef struct {
  TagKind kind;
  bool closes;
  int value; /* the digit of `value="5"`, or 0 */
  int end;
} Tag;

/* Returns false if no tag starts at `at`, or if it could hold a row, as `<r v="53..7....">` does.
 * Such a tag is left as ordinary text. */
static bool read_tag(const Text *text, int at, Tag *tag) {
  if (!text_take(text, &at, "<")) return false;
  *tag = (Tag){.closes = text_take(text, &at, "/") || text_take(text, &at, "\\/")};
  Span name = span_within(text, at, 40, CH_LETTER), since_letter = empty_span(at);
  for (const Spelling *known = tag_kinds; *known->name; known++) {
    int end = at;
    if (text_take(text, &end, known->name) && end == name.end) tag->kind = (TagKind)known->value;
  }
  for (; name.length > 0 && at < text->end && at - name.start < LONGEST_TAG; at = tag->end) {
    Char c = char_at(text, at);
    tag->end = c.next;
    since_letter = meaning(c) == CH_LETTER ? empty_span(c.next) : span_with(since_letter, c);
    if (since_letter.length > 11 && since_letter.has & (CH_DIGIT | CH_BLANK)) return false;
    if (c.symbol == '<' || c.symbol == '>') return c.symbol == '>';
    if (!text_take(text, &at, "value=")) continue;
    Span digit = span_within(text, span_within(text, at, 4, CH_QUOTE | CH_OTHER).end, 4, CH_DIGIT);
    if (digit.length == 1) tag->value = char_at(text, digit.start).symbol;
  }
  return false;
}

static int after_white(const Text *text, int at) {
  for (int start = at, indents = 0; at < text->end && at - start < LONGEST_TAG;) {
    Glyph glyph = spelled_glyph_at(text, at);
    indents |= glyph.means == CH_LINE_END ? CH_TAB : 0; /* any other tab ends a field */
    if (!(glyph.means & (CH_SPACE | CH_LINE_END | indents))) break;
    at = glyph.next;
  }
  return at;
}

/* Whether the element that `element` opens holds one cell or none. If so, it gets that cell as its
 * value, and its own end. A table's cell may hold any other tags, and needs no end tag. */
static bool holds_one_cell(const Text *text, Tag *element) {
  for (int parts = 0, depth = 1; parts < MOST_PARTS_OF_CELL; parts++) {
    int at = after_white(text, element->end);
    Tag tag;
    if (at == text->end) return false;
    if (!read_tag(text, at, &tag)) {
      Glyph cell = spelled_glyph_at(text, at);
      if (element->value || !(cell.means & ANY_CELL)) return false;
      *element = (Tag){element->kind, false, cell.symbol, cell.next};
      continue;
    }
    bool ends_cell = element->kind == TAG_CELL && tag.kind >= TAG_CELL;
    element->end = ends_cell && !(tag.closes && tag.kind == TAG_CELL) ? at : tag.end;
    if (tag.value) element->value = tag.value;
    depth += tag.closes ? -1 : 1;
    if (element->kind == TAG_CELL ? ends_cell : depth == 0) return true;
  }
  return false;
}

/* `<b>5</b>` is just a 5, and `<td>5</td>` a cell. `<div>5</div>` is a doubtful one: pages that are
 * built so often list the cells box by box. Other tags are signs if inline, and else end a line. */
Glyph markup_at(const Text *text, int at) {
  Tag tag;
  if (!read_tag(text, at, &tag)) return spelled_glyph_at(text, at);
  Tag cell = tag;
  bool is_cell = !tag.closes && tag.kind != TAG_ROW && holds_one_cell(text, &cell);
  if (tag.kind == TAG_INLINE)
    return is_cell && cell.value ? glyph_for(cell.value, cell.end) : glyph_for('<', tag.end);
  if (!is_cell) return glyph_for('\n', tag.end);
  int means = CH_ELEMENT | (cell.value ? symbol_meaning[cell.value] : CH_EMPTY);
  Glyph glyph = {cell.value ? cell.value : BLANK, means | CH_DOUBTFUL, cell.end};
  return tag.kind == TAG_CELL ? (Glyph){glyph.symbol, means, after_white(text, cell.end)} : glyph;
}
