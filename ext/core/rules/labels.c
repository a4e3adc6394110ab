/* Labels, from lists as people store them. The number of cells settles how a list is cut. For four
 * cells, these are the same labels:
 *
 *   a a . b        ["a", "a", null, "b"]        aa.b        a,a,,b */
#include "parser.h"

#include <stdlib.h>

typedef enum {
  CUT_WORDS,
  CUT_FIELDS, /* words, and the empty fields of a CSV */
  CUT_CHARACTERS,
  CUT_ALPHANUMERIC, /* words, with any sign as a separator: `1-1-2`, or a grid with rules */
  CUTS,
} Cut;

enum { BYTE_ORDER_MARK = 0xFEFF }; /* a list that is a whole file may start with one */

static void add_label(Labels *labels, int start, int end) {
  if (labels->count < MOST_CELLS) labels->at[labels->count] = (Label){start, end};
  labels->count++;
}

static inline bool separates_labels(Char c, Cut cut) {
  const int in_words = CH_DIGIT | CH_LETTER | CH_SMALL_X | CH_CAPITAL_X;
  if (cut == CUT_ALPHANUMERIC) return !(meaning(c) & in_words);
  return meaning(c) & (ANY_SEPARATOR | ANY_BRACKET | CH_SLASH | CH_LINE_END) && c.symbol != '!';
}

static void add_labels(const Text *text, int at, int limit, Cut cut, Labels *labels) {
  for (int end; at < limit; at = end) {
    Char c = char_at(text, at);
    end = c.next;
    if (separates_labels(c, cut)) continue;
    while (cut != CUT_CHARACTERS && end < limit && !separates_labels(c = char_at(text, end), cut))
      end = c.next;
    add_label(labels, at, end);
  }
}

static void add_fields(const Text *text, Span line, Labels *labels) {
  Fields fields = fields_of(text, line, ANY_DELIMITER, NULL);
  for (Span field; line.has & ANY_DELIMITER && next_field(&fields, &field);) {
    int before = labels->count;
    add_labels(text, field.start, field.end, CUT_WORDS, labels);
    if (labels->count == before) add_label(labels, field.end, field.end);
  }
  if (!(line.has & ANY_DELIMITER)) add_labels(text, line.start, line.end, CUT_WORDS, labels);
}

static void cut_labels(const Text *text, Cut cut, Labels *labels) {
  int start = text->start;
  if (start < text->end && text_decode(text, &start) != BYTE_ORDER_MARK) start = text->start;
  labels->text = text;
  labels->count = 0;
  if (cut != CUT_FIELDS) add_labels(text, start, text->end, cut, labels);
  for (Span line = empty_span(start); cut == CUT_FIELDS && line.end < text->end;) {
    line = span_of(text, text_skip(text, line.end, CH_LINE_END), text->end, ~CH_LINE_END);
    add_fields(text, line, labels);
  }
}

/* For numbers, which are words or fields. If neither gives either count, leaves that of the words.
 */
bool cut_for_count(const Text *text, int count, int other_count, Labels *labels) {
  static const Cut cuts[] = {CUT_WORDS, CUT_FIELDS, CUT_WORDS};
  for (int i = 0; i < 3; i++) {
    cut_labels(text, cuts[i], labels);
    if (labels->count == count || labels->count == other_count) return true;
  }
  return false;
}

/* If no cut fits, leaves the count that comes closest. */
static bool cut_for_cells(const Text *text, int cells, Labels *labels) {
  static const Cut cuts[] = {CUT_WORDS, CUT_CHARACTERS, CUT_FIELDS, CUT_ALPHANUMERIC};
  int closest = 0;
  for (int i = 0; i < CUTS; i++) {
    cut_labels(text, cuts[i], labels);
    if (labels->count == cells) return true;
    if (i == 0 || abs(labels->count - cells) < abs(closest - cells)) closest = labels->count;
  }
  labels->count = closest;
  return false;
}

static bool is_same_label(const Text *text, Label a, Label b) {
  int size = a.end - a.start;
  return size == b.end - b.start &&
         (size == 0 || (text->bytes[a.end - 1] == text->bytes[b.end - 1] &&
                        memcmp(text->bytes + a.start, text->bytes + b.start, (size_t)size) == 0));
}

/* An empty field, or a blank as a board may spell it. `0` and `x` are labels like any other. */
bool is_no_label(const Text *text, Label label) {
  const int signs = ANY_BLANK & ~(CH_SMALL_X | CH_CAPITAL_X);
  Span word = span_of(text, label.start, label.end, ~0);
  if (word.length <= 1) return !(word.has & ~signs);
  return spelled_cell(text, word) == BLANK;
}

/* Numbers the different labels in the order of their first cells, and moves them to the front of
 * the list. */
static void number_labels(Labels *labels, bool allows_none, uint16_t *number_of) {
  int count = 0;
  for (int cell = 0; cell < labels->count; cell++) {
    Label label = labels->at[cell];
    int number = count - 1; /* backwards, since neighbours often share a label */
    while (number >= 0 && !is_same_label(labels->text, labels->at[number], label)) number--;
    if (number < 0 && allows_none && is_no_label(labels->text, label)) number = NO_LABEL;
    if (number < 0) labels->at[number = count++] = label;
    number_of[cell] = (uint16_t)number;
  }
  labels->count = count;
}

static void sort_cells_by_label(Areas *areas, int cells) {
  uint16_t next[MOST_CELLS + 1];
  memset(next, 0, (size_t)areas->labels.count * sizeof *next);
  next[NO_LABEL] = 0;
  for (int cell = 0; cell < cells; cell++) next[areas->of_cell[cell]]++;
  areas->starts[0] = 0;
  for (int area = 0; area < areas->labels.count; area++) {
    areas->starts[area + 1] = (uint16_t)(areas->starts[area] + next[area]);
    next[area] = areas->starts[area];
  }
  for (int cell = 0; cell < cells; cell++) {
    if (areas->of_cell[cell] != NO_LABEL)
      areas->cells[next[areas->of_cell[cell]]++] = (uint16_t)cell;
  }
}

bool take_areas(Parser *parser, GridClause clause, Areas *areas) {
  const Grid *grid = parser->builder.grid;
  if (!cut_for_cells(&parser->given[clause].text, grid->cells, &areas->labels)) {
    say(blame_data(parser), "%s= has %s, and a %dx%d board has %d cells",
        clause == CAGES ? "cages" : "regions", name_count(areas->labels.count, "label").words,
        grid->size, grid->size, grid->cells);
    return false;
  }
  number_labels(&areas->labels, clause == CAGES, areas->of_cell);
  areas->cells = pool_take(&parser->builder.pool, (size_t)grid->cells * sizeof *areas->cells);
  if (areas->cells) sort_cells_by_label(areas, grid->cells);
  return areas->cells != NULL;
}

/* The label as a message shows it, or NULL if the lender fails. */
const char *keep_label(Parser *parser, const Areas *areas, int area) {
  char shown[16] = "(empty)";
  Label label = areas->labels.at[area];
  if (label.start < label.end)
    shorten_text(text_part(areas->labels.text, label.start, label.end), shown, sizeof shown);
  return keep_copy(&parser->builder, shown, sizeof shown);
}
