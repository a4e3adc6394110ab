/* Says why a value is malformed: the fault, its place, and its likely cause. */
#include "message.h"

/* Where the least frequent kind of blank first appears: that one is the damage. */
static int find_stray_blank(Lines *lines) {
  int first[SYMBOLS] = {0}, count[SYMBOLS] = {0}, stray = 0;
  for (Span line = before_lines(lines); next_line(lines, &line);) {
    for (Span word = {.end = line.start}; next_word(&lines->text, line, &word);) {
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
    if (!count[symbol] || !(symbol_meaning[symbol] & ANY_BLANK)) continue;
    if (!stray || count[symbol] < count[stray] || (count[symbol] == count[stray] && stray == '.'))
      stray = symbol;
  }
  return first[stray];
}

static void say_fault(Message *m, Lines *lines, Fault fault) {
  int at = fault.at, found = fault.found, other = fault.other;
  switch (fault.kind) {
  case FAULT_MIXED_BLANKS:
    at = find_stray_blank(lines);
    say(m, "unexpected %c at %p; the board's other blanks are written differently", at, at);
    break;
  case FAULT_CELL_COUNT:
    say(m, "expected 81 cells, found %d", found);
    break;
  case FAULT_LINE_CELLS:
    say(m, "%l has %d cell%s; a row has 9", at, found, found);
    break;
  case FAULT_ROW_CELLS:
    say(m, "the row that ends at %p has %d cell%s; a row has 9", at, found, found);
    break;
  case FAULT_RUN:
    say(m, "the run of %d cells at %p does not line up with the boxes and rows", found, at);
    break;
  case FAULT_BEFORE_BOARD:
    say(m, "text before the board, which starts at %p", at);
    break;
  case FAULT_AFTER_BOARD:
    say(m, "text after the board at %p", at);
    break;
  case FAULT_UNMATCHED:
    say(m, "unmatched %c at %p", at, at);
    break;
  case FAULT_TOO_DEEP:
    say(m, "brackets nest more than %d deep at %p", MAX_BRACKET_DEPTH, at);
    break;
  case FAULT_FIELD:
    say(m, "expected one cell at %p, found more", at);
    break;
  case FAULT_FIELD_COUNT:
    say(m, "%l has %d field%s; the first row has %d", at, found, found, other);
    break;
  case FAULT_SHEET_SIZE:
    say(m, "expected 9 rows of 9 fields or one of 81, found %d row%s of %d", found, found, other);
    break;
  case FAULT_SHEET_MARGIN:
    say(m,
        "ambiguous: a board fits in several places among these %d rows of %d fields; remove the "
        "empty margin, or write blanks as 0",
        found, other);
    break;
  case FAULT_SHEET_TITLE:
    say(m,
        "ambiguous: the letter at %p makes a title of what may be the first row; remove the line "
        "or the letter",
        lines->title);
    break;
  case FAULT_SPACED_LINE:
    say(m, "%l has %d character%s; with spaces as blanks, a line has 9 or 81", at, found, found);
    break;
  case FAULT_SPACED_HEIGHT:
    say(m, "with spaces as blanks, expected 9 lines, found %d", found);
    break;
  default:
    say(m, "unexpected %c at %p", at, at);
  }
}

void board_explain(const Input *input, char message[MESSAGE_SIZE]) {
  Message m = {.bytes = message};
  if (input->type == INPUT_NUMBER) {
    say(&m, "a number, not text; a column not declared TEXT turns 81 digits into a number and "
            "loses them");
    return;
  }
  if (input->size > MAX_INPUT_BYTES) {
    say(&m, "the value is over the limit of %d bytes", MAX_INPUT_BYTES);
    return;
  }
  Text text = text_open(input);
  m.source = &text;
  if (say_what_it_is(&m, input)) return;
  uint8_t cells[CELLS];
  Lines lines = lines_open(text);
  Fault fault = read_any_layout(&lines, cells);
  say_fault(&m, &lines, fault);
  say_likely_cause(&m, &lines, fault);
}
