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
  int depth;        /* of the brackets around all groups */
  int separators;   /* the meanings that end a group, beside a line end */
  bool has_empties; /* two separators in a row have a group between them */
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

/* Returns where the next character starts. */
static int add_mark(GroupReader *reader, int at) {
  Char c = char_at(reader->text, at);
  unsigned digit = meaning(c) == CH_DIGIT ? 1U << (c.symbol - '1') : 0;
  reader->is_open = true;
  if (text_take(reader->text, &at, "null")) return at;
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

typedef struct {
  int depth;
  bool in_quotes;
} Nesting;

static void cut_line(GroupReader *reader, Span line, Cutting cutting, Nesting *nesting) {
  int previous = CH_LINE_END; /* the last separator */
  for (int at = line.start; at < line.end;) {
    Char c = char_at(reader->text, at);
    int is = meaning(c);
    nesting->depth -= is == CH_CLOSE;
    bool is_inside = nesting->in_quotes || nesting->depth > cutting.depth;
    if (is & ANY_WORD && nesting->depth < cutting.depth) note_group_fault(reader, at);
    if (is & ANY_WORD) c.next = add_mark(reader, at);
    if (is == CH_QUOTE && nesting->depth <= cutting.depth) nesting->in_quotes = !nesting->in_quotes;
    if (!is_inside && (is == CH_QUOTE || (is == CH_OPEN && nesting->depth == cutting.depth)))
      reader->is_open = true;
    if (!is_inside && is & (cutting.separators | CH_CLOSE)) {
      /* Outside the frame of `| 4 | 3 |` there is no field. */
      end_group(reader, at, cutting.has_empties && (previous != CH_LINE_END || is != CH_BAR));
      previous = is;
    }
    nesting->depth += is == CH_OPEN;
    at = c.next;
  }
  if (nesting->depth <= cutting.depth)
    end_group(reader, line.end, cutting.has_empties && previous & ANY_DELIMITER & ~CH_BAR);
}

static void cut_groups(GroupReader *reader, Cutting cutting) {
  Nesting nesting = {0, false};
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

bool read_mark_groups(const Input *input, uint16_t groups[CELLS], char message[MESSAGE_SIZE]) {
  enum { WORDS = ANY_DELIMITER | CH_SPACE };
  static const Cutting cuttings[] = {{1, WORDS, false},
                                     {0, WORDS, false},
                                     {2, WORDS, false},
                                     {0, ANY_DELIMITER, true},
                                     {0, CH_SPACE | CH_TAB | CH_BAR, false}};
  message[0] = '\0';
  if (input->type == INPUT_NUMBER || input->size > MAX_INPUT_BYTES) {
    say(message, input->type == INPUT_NUMBER ? "a number, not text"
                                             : "the value is over the limit of 65536 bytes");
    return false;
  }
  const Text text = text_open(input);
  const GroupReader start = {.text = &text, .groups = groups, .fault = -1};
  memset(groups, 0, CELLS * sizeof *groups);
  if (text_skip(&text, text.start, CH_SPACE | CH_TAB | CH_LINE_END) == text.end) return true;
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
