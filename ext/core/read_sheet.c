/* Layout 2: a sheet, in which an empty field is a blank. */
#include "reader.h"

#include <string.h>

/* The first and last row, or column, in which something is written. */
typedef struct {
  int first, last;
} Extent;

typedef struct {
  const Text *text;
  int delimiter;
  int rows, fields;
  Extent down, across;
  /* Indexed by 9 * row + field, modulo 81: wherever the board lies, it comes out rotated. */
  uint8_t wrapped[CELLS];
  int has;                    /* the meanings of the cells so far */
  int filled, empty, foreign; /* fields with one cell, with nothing, and with anything else */
  int open_ended;             /* rows that end with a delimiter */
  Fault fault;                /* the first one; reading goes on, to count the fields */
} Sheet;

static void note(Sheet *sheet, Fault fault) {
  if (!sheet->fault.kind) sheet->fault = fault;
  sheet->foreign += fault.kind != FAULT_FIELD_COUNT;
}

/* The most frequent of , ; and |. Failing a row's worth of those, the tab. */
static int find_delimiter(Lines *lines) {
  int commas = 0, semicolons = 0, bars = 0;
  for (Span line = before_lines(lines); next_line(lines, &line);) {
    for (Char c = {0, line.start}; c.next < line.end;) {
      c = char_at(&lines->text, c.next);
      commas += meaning(c) == CH_COMMA;
      semicolons += meaning(c) == CH_SEMICOLON;
      bars += meaning(c) == CH_BAR;
    }
  }
  if (commas + semicolons + bars < 8) return CH_TAB;
  if (commas > semicolons + bars) return CH_COMMA;
  return semicolons > bars ? CH_SEMICOLON : CH_BAR;
}

static void extend(Extent *extent, int index) {
  if (index < extent->first) extent->first = index;
  if (index > extent->last) extent->last = index;
}

/* Reads a field, and returns whether anything is written in it. */
static bool read_field(Sheet *sheet, Span field, int index) {
  const Text *text = sheet->text;
  const int padding = CH_SPACE | CH_TAB | CH_QUOTE;
  int start = span_of(text, field.start, field.end, padding).end;
  if (start == field.end) return false;
  Span word = span_of(text, start, field.end, ANY_WORD);
  int cell = spelled_cell(text, word);
  int stranger = span_of(text, cell ? word.end : start, field.end, ANY_CELL | padding).end;
  if (stranger < field.end) {
    note(sheet, (Fault){.kind = FAULT_CHARACTER, .at = stranger});
  } else if ((!cell && word.length > 1) ||
             span_of(text, word.end, field.end, padding).end < field.end) {
    note(sheet, (Fault){.kind = FAULT_FIELD, .at = start});
  } else {
    Char c = cell ? (Char){cell, word.end} : char_at(text, start);
    sheet->wrapped[(9 * sheet->rows + index) % CELLS] = plain_cell(c);
    sheet->filled++;
    sheet->has |= meaning(c);
    extend(&sheet->down, sheet->rows);
    extend(&sheet->across, index);
  }
  return true;
}

static void read_row(Sheet *sheet, Span line) {
  int fields = 0;
  for (int at = line.start;; at = char_at(sheet->text, at).next) {
    Span field = span_of(sheet->text, at, line.end, ~sheet->delimiter);
    bool written = read_field(sheet, field, fields++);
    at = field.end;
    /* What lies outside a frame of bars, or after a trailing comma, is no sign of a sheet. */
    if (at == line.end) {
      sheet->open_ended += !written && sheet->delimiter != CH_BAR && fields < CELLS;
      break;
    }
    sheet->empty += !written && (fields > 1 || sheet->delimiter != CH_BAR);
  }
  if (sheet->rows++ == 0) sheet->fields = fields;
  if (fields != sheet->fields)
    note(sheet, (Fault){FAULT_FIELD_COUNT, line.end, fields, sheet->fields});
}

/* Where nine of `size` rows or columns can start, `frame` from each edge, and cover `written`. */
static Extent possible_starts(Extent written, int size, int frame) {
  int lowest = written.last - 8, highest = size - 9 - frame;
  return (Extent){lowest > frame ? lowest : frame,
                  written.first < highest ? written.first : highest};
}

/* Finds the board among the fields, as an offset into sheet->wrapped. */
static FaultKind locate_board(const Sheet *sheet, bool row_title, int *offset) {
  *offset = 0;
  if (sheet->rows == 1 && sheet->fields == CELLS) return NO_FAULT;
  bool table = sheet->delimiter == CH_BAR, framed = table && sheet->fields == 11;
  if (table && (sheet->rows != 9 || (sheet->fields != 9 && !framed))) return FAULT_SHEET_SIZE;
  Extent top = possible_starts(sheet->down, sheet->rows, 0);
  Extent left = possible_starts(sheet->across, sheet->fields, framed);
  if (top.first > top.last || left.first > left.last) return FAULT_SHEET_SIZE;
  if (top.first < top.last || left.first < left.last) return FAULT_SHEET_MARGIN;
  /* A typo can make a title of the first row, and an empty row below would then fill the gap. */
  if (row_title && !table && sheet->down.last < 8) return FAULT_SHEET_TITLE;
  *offset = 9 * top.first + left.first;
  return NO_FAULT;
}

Fault read_sheet(Lines *lines, uint8_t cells[CELLS], Likeness *likeness) {
  const Extent nothing = {MAX_INPUT_BYTES, -1};
  Sheet sheet = {
      .text = &lines->text, .delimiter = find_delimiter(lines), .down = nothing, .across = nothing};
  memset(sheet.wrapped, '.', CELLS);
  for (Span line = before_lines(lines); next_line(lines, &line);) {
    if (line.has & (sheet.delimiter | ~(CH_SPACE | CH_TAB | CH_QUOTE))) read_row(&sheet, line);
  }
  *likeness = sheet.empty > sheet.foreign ? ALIKE : UNLIKE;
  if (sheet.filled >= CELLS - 3 &&
      (sheet.foreign == 1 || sheet.empty == 1 || sheet.open_ended == 1))
    *likeness = ONE_SLIP_AWAY;
  if (sheet.fault.kind) return sheet.fault;
  if (blanks_are_mixed(sheet.has | CH_BLANK)) return (Fault){.kind = FAULT_MIXED_BLANKS};
  int offset;
  FaultKind kind = locate_board(&sheet, lines->row_title, &offset);
  for (int i = 0; i < CELLS && !kind; i++) cells[i] = sheet.wrapped[(offset + i) % CELLS];
  return (Fault){kind, 0, sheet.rows, sheet.fields};
}
