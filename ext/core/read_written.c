/* Layout 1: every cell is written out, on one line, as a grid, as CSV or as an array.
 *
 * Separators mean nothing here, so a slip could shift cells unnoticed. Two rules catch it: a run of
 * cells is aligned to its own length, and a row ends only after a multiple of nine cells. */
#include "reader.h"

#include <string.h>

/* What has come since a row last ended. */
typedef struct {
  int at, count; /* the place and the number of cells then */
  int singles, runs;
  int first_run;
} Row;

typedef struct {
  Lines *lines;
  uint8_t *cells;
  int count;
  int has; /* the meanings of the cells so far */
  Row row;
  Fault run; /* the first misplaced run; a wrong count, if one follows, says more */
  int depth;
  int open_at[MAX_BRACKET_DEPTH];
  Fault fault;
} Written;

static bool refuse(Written *w, Fault fault) {
  w->fault = fault;
  return false;
}

static Fault wrong_count(const Written *w) {
  return (Fault){FAULT_CELL_COUNT, 0, w->count, w->run.kind ? w->run.at : -1};
}

static bool refuse_after_board(Written *w, Span word) {
  bool labels = memcmp(w->cells, "123456789", 9) == 0;
  return refuse(w, (Fault){FAULT_AFTER_BOARD, word.start, word.length, labels});
}

static bool add_cell(Written *w, Span word, uint8_t cell) {
  if (w->count < CELLS) {
    w->cells[w->count] = cell;
  } else if (w->count == CELLS && !w->run.kind && (w->row.count == CELLS || w->row.runs > 0)) {
    return refuse_after_board(w, word);
  } /* else it is one more in a list of single cells, and the count says more than the place */
  w->count++;
  w->row.singles++;
  w->has |= word.has;
  return true;
}

static bool add_run(Written *w, Span word) {
  const Text *text = &w->lines->text;
  if (w->count == CELLS && !w->run.kind) return refuse_after_board(w, word);
  if (word.has & ~ANY_CELL)
    return refuse(w, (Fault){.kind = FAULT_CHARACTER,
                             .at = span_of(text, word.start, word.end, ANY_CELL).end});
  if (word.length == CELLS && w->count > 0 && w->count < CELLS / 2)
    return refuse(w, (Fault){.kind = FAULT_BEFORE_BOARD, .at = word.start});
  bool aligned = word.length > 1 && CELLS % word.length == 0 && w->count % word.length == 0;
  if (!aligned && !w->run.kind) w->run = (Fault){FAULT_RUN, word.start, word.length, 0};
  for (Char c = {0, word.start}; c.next < word.end; w->count++) {
    c = char_at(text, c.next);
    if (w->count < CELLS) w->cells[w->count] = plain_cell(c);
  }
  w->has |= word.has;
  if (w->row.runs++ == 0) w->row.first_run = word.start;
  return true;
}

static bool add_word(Written *w, Span word, Char first) {
  if (word.length == 1 && word.has & ANY_CELL) return add_cell(w, word, plain_cell(first));
  int cell = spelled_cell(&w->lines->text, word);
  word.has = cell ? symbol_meaning[cell] : word.has;
  return cell ? add_cell(w, word, (uint8_t)cell) : add_run(w, word);
}

static bool is_last_line(Lines *lines, Span line) {
  while (next_line(lines, &line)) {
    if (line.has & ANY_WORD) return false;
  }
  return true;
}

/* The best account of a row that end_row() cannot accept. */
static Fault row_fault(Written *w, Span line, int at, int mark) {
  Row row = w->row;
  int cells = w->count - row.count;
  if (row.singles && row.runs && (row.singles + row.runs) % 9 == 0)
    return (Fault){.kind = FAULT_FIELD, .at = row.first_run};
  if (cells % 9 == 0) return w->count > CELLS ? wrong_count(w) : w->run;
  if (mark == CH_OPEN) return (Fault){.kind = FAULT_CHARACTER, .at = at};
  bool whole_line = mark == CH_LINE_END && row.at <= line.start;
  bool whole_board = whole_line ? is_last_line(w->lines, line) : mark == CH_CLOSE && cells > 18;
  if (row.count == 0 && whole_board) return wrong_count(w);
  return (Fault){whole_line ? FAULT_LINE_CELLS : FAULT_ROW_CELLS, at, cells, 0};
}

/* A row ends at a bracket, at a slash, and at the end of a line outside brackets. */
static bool end_row(Written *w, Span line, int at, int mark) {
  if (w->count % 9 != 0 || w->count > CELLS || w->run.kind)
    return refuse(w, row_fault(w, line, at, mark));
  w->row = (Row){.at = at, .count = w->count};
  return true;
}

static bool track_bracket(Written *w, int at, Char c) {
  if (meaning(c) == CH_OPEN) {
    if (w->depth == MAX_BRACKET_DEPTH) return refuse(w, (Fault){.kind = FAULT_TOO_DEEP, .at = at});
    w->open_at[w->depth++] = at;
  } else if (meaning(c) == CH_CLOSE) {
    int opener = c.symbol == ')' ? '(' : c.symbol - 2; /* [ ] and { } are two apart */
    if (w->depth == 0 || char_at(&w->lines->text, w->open_at[--w->depth]).symbol != opener)
      return refuse(w, (Fault){.kind = FAULT_UNMATCHED, .at = at});
  }
  return true;
}

/* Moves c->next past the rest of "" or " ", if the quote `c` opens one. */
static bool take_empty_string(const Text *text, Char *c) {
  int at = c->next;
  text_take(text, &at, " ");
  if (at == text->end || char_at(text, at).symbol != c->symbol) return false;
  c->next = char_at(text, at).next;
  return true;
}

static bool read_line(Written *w, Span line) {
  const Text text = w->lines->text;
  int word_end = -1; /* a quote here closes a string, as the second one in '5' '3' does */
  for (int at = line.start; at < line.end;) {
    Char c = char_at(&text, at);
    bool ok = true;
    if (meaning(c) & ANY_WORD) {
      Span word = span_of(&text, at, line.end, ANY_WORD);
      ok = add_word(w, word, c);
      c.next = word_end = word.end;
    } else if (meaning(c) & (CH_OPEN | CH_CLOSE | CH_SLASH)) {
      ok = end_row(w, line, at, meaning(c)) && track_bracket(w, at, c);
    } else if (meaning(c) == CH_QUOTE && w->depth > 0 && at != word_end &&
               take_empty_string(&text, &c)) {
      ok = add_cell(w, (Span){at, c.next, 1, CH_BLANK}, '.');
    }
    if (!ok) return false;
    at = c.next;
  }
  return w->depth > 0 || end_row(w, line, line.end, CH_LINE_END);
}

Fault read_written(Lines *lines, uint8_t cells[CELLS]) {
  Written w = {.lines = lines, .cells = cells};
  Span line = before_lines(lines);
  while (next_line(lines, &line) && read_line(&w, line)) continue;
  if (blanks_are_mixed(w.has)) return (Fault){.kind = FAULT_MIXED_BLANKS};
  if (w.fault.kind) return w.fault;
  if (w.depth > 0) return (Fault){.kind = FAULT_UNMATCHED, .at = w.open_at[w.depth - 1]};
  return w.count == CELLS ? (Fault){0} : wrong_count(&w);
}
