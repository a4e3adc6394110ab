/* Reads a player's marks: a group of digits for each cell. The count of 81 settles how a text is
 * cut.
 *
 *   4 3 1689 . {78}                  words, of which brackets or quotes can make one
 *   [[4], "3", 1689, [], [7, 8]]     the same, one or two brackets deep
 *   4,3,1 6 8 9,,7 8                 fields
 *   4 3 1,6,8,9 . 7,8                words that only spaces end
 *   ...4.......3......1....6.89      nine characters each */
#include "../../read/read.h"
#include "steps.h"

#include <stdlib.h>

typedef struct {
  int depth;         /* of the brackets around all groups */
  int separators;    /* the meanings that end a group, beside a line end */
  bool has_empties;  /* two separators in a row have a group between them */
  bool has_trailing; /* a separator follows the last group of a line too */
} Cutting;

typedef struct {
  const Text *text;
  uint16_t *groups;
  int count;
  int length, blanks; /* the characters of the open group, and those that stand for no digit */
  unsigned digits;
  bool is_open;
  int fault, fault_cell; /* where the first character is that has no place in a group, or -1 */
} GroupReader;

static void note_group_fault(GroupReader *reader, int at) {
  if (reader->fault >= 0) return;
  reader->fault = at;
  reader->fault_cell = reader->count;
}

/* A blank may stand alone, or keep the place of a digit among nine. `260` is neither: it may be a
 * mask. */
static void end_group(GroupReader *reader, int at, bool even_if_empty) {
  if (!reader->is_open && !even_if_empty) return;
  if (reader->blanks > 0 && reader->length != 1 && reader->length != 9)
    note_group_fault(reader, at);
  if (reader->count < CELLS) reader->groups[reader->count] = (uint16_t)reader->digits;
  reader->count++;
  reader->length = reader->blanks = 0;
  reader->digits = 0;
  reader->is_open = false;
}

/* As JSON and Python write an empty group. The brackets of `set()` follow as any others do. */
static bool take_word_for_none(const Text *text, int *at) {
  return text_take(text, at, "null") || text_take(text, at, "none") || text_take(text, at, "nan") ||
         text_take(text, at, "set");
}

/* The end of `17.0`, from a column of floats. Nine characters such as `1234567.0` keep places. */
static bool take_zero_fraction(const Text *text, int length, int *at) {
  int end = *at;
  if (length == 7 || !text_take(text, &end, ".0") ||
      span_of(text, end, text->end, ANY_WORD).length > 0)
    return false;
  *at = end;
  return true;
}

/* Returns where the next character starts. */
static int add_mark(GroupReader *reader, int at) {
  Char c = char_at(reader->text, at);
  unsigned digit = meaning(c) == CH_DIGIT ? 1U << (c.symbol - '1') : 0;
  reader->is_open = true;
  if (reader->length == 0 && take_word_for_none(reader->text, &at)) return at;
  if (reader->length > 0 && take_zero_fraction(reader->text, reader->length, &at)) return at;
  if (!(meaning(c) & (CH_DIGIT | CH_BLANK | CH_DASH)) || reader->digits & digit)
    note_group_fault(reader, at);
  reader->length++;
  reader->blanks += !digit;
  reader->digits |= digit;
  return c.next;
}

/* `---+---`, but not `- - -`, which is empty groups. */
static bool is_rule_of_marks(const Text *text, Span line) {
  for (int at = line.start; at < line.end && looks_like_rule(line); at = char_at(text, at).next) {
    if (span_of(text, at, line.end, CH_DASH | CH_RULE | CH_UNDERSCORE).length > 1) return true;
  }
  return false;
}

/* Adds a field's digits to the open group. Its own brackets or quotes open a group too, if need be
 * an empty one. */
static void add_field_to_group(GroupReader *reader, Span field, bool is_outside_brackets) {
  reader->is_open |= (field.has & (CH_QUOTE | CH_OPEN)) != 0;
  for (int at = field.start; at < field.end;) {
    Char c = char_at(reader->text, at);
    if (meaning(c) & ANY_WORD && is_outside_brackets) note_group_fault(reader, at);
    at = meaning(c) & ANY_WORD ? add_mark(reader, at) : c.next;
  }
}

static void cut_line(GroupReader *reader, Span line, Cutting cutting, Nesting *nesting) {
  Fields fields = fields_of(reader->text, line, cutting.separators, nesting);
  int before = CH_LINE_END, depth = nesting->depth;
  for (Span field; next_field(&fields, &field); before = fields.ended_by, depth = nesting->depth) {
    add_field_to_group(reader, field, depth < nesting->floor);
    /* Outside the frame of `| 4 | 3 |` there is no field, nor after a trailing comma. */
    bool is_last = fields.ended_by == CH_LINE_END;
    bool counts_if_empty = is_last ? before & ANY_DELIMITER & ~CH_BAR && !cutting.has_trailing
                                   : before != CH_LINE_END || fields.ended_by != CH_BAR;
    if (nesting->depth <= nesting->floor)
      end_group(reader, field.end, cutting.has_empties && counts_if_empty);
  }
}

static void cut_groups(GroupReader *reader, Cutting cutting) {
  Nesting nesting = {.floor = cutting.depth};
  for (Span line = empty_span(reader->text->start); next_uncommented(reader->text, &line);) {
    if (!is_rule_of_marks(reader->text, line)) cut_line(reader, line, cutting, &nesting);
  }
  if (nesting.depth != 0 || nesting.in_quotes) note_group_fault(reader, reader->text->end);
}

/* Each digit must be in its own place, or the text is something else. Returns its characters. */
static int cut_in_nines(GroupReader *reader) {
  const Text *text = reader->text;
  for (int at = text->start; at < text->end;) {
    Char c = char_at(text, at);
    if (meaning(c) == CH_DIGIT && c.symbol != '1' + reader->length) note_group_fault(reader, at);
    if (meaning(c) & ANY_WORD) c.next = add_mark(reader, at);
    if (reader->length == 9) end_group(reader, at, false);
    at = c.next;
  }
  return 9 * reader->count + reader->length;
}

/* An empty text, `[]`, `{}` or `null`. */
static bool is_no_marks(const Text *text) {
  int at = text_skip(text, text->start, ANY_WHITE);
  take_word_for_none(text, &at);
  int inside = at;
  if (text_take(text, &inside, "[") || text_take(text, &inside, "{") ||
      text_take(text, &inside, "(")) {
    Span close = span_of(text, text_skip(text, inside, ANY_WHITE), text->end, CH_CLOSE);
    if (close.length == 1) at = close.end;
  }
  return text_skip(text, at, ANY_WHITE) == text->end;
}

bool read_mark_groups(const Input *input, uint16_t groups[CELLS], char message[MESSAGE_SIZE]) {
  enum { WORDS = ANY_DELIMITER | CH_SPACE };
  static const Cutting cuttings[] = {
      {1, WORDS, false, false},       {0, WORDS, false, false},
      {2, WORDS, false, false},       {0, ANY_DELIMITER, true, false},
      {0, ANY_DELIMITER, true, true}, {0, CH_SPACE | CH_TAB | CH_BAR, false, false}};
  message[0] = '\0';
  if (input->type == INPUT_NUMBER || input->size > MAX_INPUT_BYTES) {
    say(message, input->type == INPUT_NUMBER ? "a number, not text"
                                             : "the value is over the limit of 65536 bytes");
    return false;
  }
  const Text text = text_open(input);
  const GroupReader start = {.text = &text, .groups = groups, .fault = -1};
  memset(groups, 0, CELLS * sizeof *groups);
  if (is_no_marks(&text)) return true;
  GroupReader closest = start, reader;
  for (size_t i = 0; i < sizeof cuttings / sizeof *cuttings; i++) {
    reader = start;
    cut_groups(&reader, cuttings[i]);
    if (reader.count == CELLS && reader.fault < 0) return true;
    int off = abs(reader.count - CELLS), least = abs(closest.count - CELLS);
    if (off < least || (off == least && reader.fault > closest.fault)) closest = reader;
  }
  reader = start;
  if (cut_in_nines(&reader) == 9 * CELLS && closest.count != CELLS) closest = reader;
  if (closest.count != CELLS) {
    say(message, "expected a group of digits for each of 81 cells, found %d", closest.count);
  } else if (closest.fault_cell == CELLS) {
    say(message, "a bracket or a quote is not closed");
  } else if (closest.fault >= 0) {
    say(message, "the group of r%dc%d, at %s, is not different digits from 1 to 9",
        row_of(closest.fault_cell) + 1, column_of(closest.fault_cell) + 1,
        name_place(&text, closest.fault).words);
  }
  return message[0] == '\0';
}
