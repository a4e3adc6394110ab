/* Says why a value is malformed: the fault, its place, and its likely cause. */
#include "message.h"

/* Where the least frequent kind of blank first appears: that one is the damage. */
static int find_stray_blank(Lines *lines) {
  int first[SYMBOLS] = {0}, count[SYMBOLS] = {0}, stray = 0;
  for (Span line = empty_span(lines->start); next_line(lines, &line);) {
    for (Span word = empty_span(line.start); next_word(&lines->text, line, &word);) {
      if (word.has & ~ANY_CELL || spelled_cell(&lines->text, word)) continue;
      for (int at = word.start; at < word.end;) {
        Char c = char_at(&lines->text, at);
        int symbol = c.symbol == '0' ? '.' : c.symbol;
        if (count[symbol]++ == 0) first[symbol] = at;
        at = c.next;
      }
    }
  }
  for (int symbol = 0; symbol < SYMBOLS; symbol++) {
    if (!count[symbol] || !(lines->grid->meanings[symbol] & ANY_BLANK)) continue;
    bool rarer = !stray || count[symbol] < count[stray];
    bool ties_with_dots = count[symbol] == count[stray] && stray == '.';
    if (rarer || ties_with_dots) stray = symbol;
  }
  return first[stray];
}

static void say_fault(char *message, Lines *lines, Fault fault) {
  const Text *text = &lines->text;
  const int size = lines->grid->size, cells = lines->grid->cells;
  int at = fault.kind == FAULT_MIXED_BLANKS ? find_stray_blank(lines) : fault.at;
  Phrase place = name_place(text, at);
  switch (fault.kind) {
  case FAULT_MIXED_BLANKS:
    say(message, "unexpected %s at %s; the board's other blanks are written differently",
        name_character(text, at).words, place.words);
    break;
  case FAULT_CELL_COUNT:
    say(message, "expected %d cells, found %d", cells, fault.cells);
    break;
  case FAULT_LINE_CELLS:
    say(message, "%s has %s; a row has %d", name_line(text, at).words,
        name_count(fault.cells, "cell").words, size);
    break;
  case FAULT_ROW_CELLS:
    say(message, "the row that ends at %s has %s; a row has %d", place.words,
        name_count(fault.cells, "cell").words, size);
    break;
  case FAULT_RUN:
    say(message, "the run of %d cells at %s does not line up with the boxes and rows", fault.cells,
        place.words);
    break;
  case FAULT_BEFORE_BOARD:
    say(message, "text before the board, which starts at %s", place.words);
    break;
  case FAULT_AFTER_BOARD:
    say(message, "text after the board at %s", place.words);
    break;
  case FAULT_UNMATCHED:
    say(message, "unmatched %s at %s", name_character(text, at).words, place.words);
    break;
  case FAULT_TOO_DEEP:
    say(message, "brackets nest more than %d deep at %s", MAX_BRACKET_DEPTH, place.words);
    break;
  case FAULT_CROWDED_FIELD:
    say(message, "expected one cell at %s, found more", place.words);
    break;
  case FAULT_FIELD_COUNT:
    say(message, "%s has %s; the first row has %d", name_line(text, at).words,
        name_count(fault.fields, "field").words, fault.first_row_fields);
    break;
  case FAULT_SHEET_SIZE:
    say(message, "expected %d rows of %d fields or one of %d, found %s of %d", size, size, cells,
        name_count(fault.rows, "row").words, fault.fields);
    break;
  case FAULT_SHEET_MARGIN:
    say(message,
        "ambiguous: a board fits in several places among these %d rows of %d fields; remove the "
        "empty margin, or write blanks as 0",
        fault.rows, fault.fields);
    break;
  case FAULT_SHEET_TITLE:
    say(message,
        "ambiguous: the letter at %s makes a title of what may be the first row; remove the line "
        "or the letter",
        name_place(text, lines->title.letter).words);
    break;
  case FAULT_SPACED_LINE:
    say(message, "%s has %s; with spaces as blanks, a line has %d or %d", name_line(text, at).words,
        name_count(fault.cells, "character").words, size, cells);
    break;
  case FAULT_SPACED_HEIGHT:
    say(message, "with spaces as blanks, expected %d lines, found %d", size, fault.rows);
    break;
  case FAULT_MAY_START_FROM_ZERO:
    say(message,
        "ambiguous: 0 may be a digit or a blank; add symbols=0-%c if it is a digit, or "
        "symbols=1-%c if it is a blank",
        ALPHABET[size - 1], ALPHABET[size]);
    break;
  default:
    say(message, "unexpected %s at %s", name_character(text, at).words, place.words);
  }
}

void explain_malformed(const Grid *grid, const Input *input, char message[MESSAGE_SIZE]) {
  message[0] = '\0';
  if (grid->fault) {
    say(message, "%s", grid->fault);
    return;
  }
  if (input->type == INPUT_NUMBER) {
    say(message, "a number, not text; a column not declared TEXT %s",
        grid->has_classic_cells ? "turns 81 digits into a number and loses them"
                                : "loses a board's leading zeros, or more");
    return;
  }
  if (input->size > MAX_INPUT_BYTES) {
    say(message, "the value is over the limit of %d bytes", MAX_INPUT_BYTES);
    return;
  }
  Text text = text_open(input);
  if (say_what_it_is(message, grid, input, &text)) return;
  AnyBoard board;
  Lines lines = lines_below_titles(grid, text);
  Fault fault = read_any_layout(&lines, board.cells);
  say_fault(message, &lines, fault);
  if (fault.kind != FAULT_MAY_START_FROM_ZERO) say_likely_cause(message, &lines, fault);
}
