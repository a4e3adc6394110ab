/* Layout 2: a sheet, in which an empty field is a blank. */
#include "reader.h"

/* A range of rows, or of columns. */
typedef struct {
  int first, last;
} Extent;

typedef struct {
  Lines *lines;
  int size, cells; /* of the grid */
  int delimiter;
  int rows, fields;
  Extent down, across; /* where something is written */
  /* Indexed by size * row + field, modulo the cells: wherever the board lies, it comes out rotated.
   */
  uint8_t wrapped[MOST_CELLS];
  int has;                    /* the meanings of the cells so far */
  int filled, empty, foreign; /* fields with one cell, with nothing, and with anything else */
  int open_ended;             /* rows that end with a delimiter */
  Fault fault;                /* the first one; reading goes on, to count the fields */
} Sheet;

static void note_fault(Sheet *sheet, Fault fault) {
  if (sheet->fault.kind == NO_FAULT) sheet->fault = fault;
}

static void note_foreign_field(Sheet *sheet, FaultKind kind, int at) {
  note_fault(sheet, fault_at(kind, at));
  sheet->foreign++;
}

/* The most frequent of , ; and |. Failing a row's worth of those, the tab. */
static int find_delimiter(Lines *lines) {
  int commas = 0, semicolons = 0, bars = 0;
  for (Span line = empty_span(lines->start); next_line(lines, &line);) {
    for (int at = line.start; at < line.end;) {
      Char c = char_at(&lines->text, at);
      commas += meaning(c) == CH_COMMA;
      semicolons += meaning(c) == CH_SEMICOLON;
      bars += meaning(c) == CH_BAR;
      at = c.next;
    }
  }
  if (commas + semicolons + bars < lines->grid->size - 1) return CH_TAB;
  if (commas > semicolons + bars) return CH_COMMA;
  return semicolons > bars ? CH_SEMICOLON : CH_BAR;
}

static void extend(Extent *extent, int index) {
  if (index < extent->first) extent->first = index;
  if (index > extent->last) extent->last = index;
}

/* Reads a field, and returns whether anything is written in it. */
static bool read_field(Sheet *sheet, Span field, int column) {
  const Text *text = &sheet->lines->text;
  int start = span_of(text, field.start, field.end, ANY_PADDING).end;
  if (start == field.end) return false;

  Span word = span_of(text, start, field.end, ANY_WORD);
  int spelled = sheet->lines->grid->has_classic_cells ? spelled_cell(text, word)
                : word.length > 0                     ? symbol_of_word(sheet->lines, word)
                                                      : 0;
  int stranger = span_of(text, spelled ? word.end : start, field.end, ANY_CELL | ANY_PADDING).end;
  bool is_run = !spelled && word.length > 1;                                           /* `12` */
  bool more_follows = span_of(text, word.end, field.end, ANY_PADDING).end < field.end; /* `1 2` */
  if (stranger < field.end) {
    note_foreign_field(sheet, FAULT_CHARACTER, stranger);
  } else if (is_run || more_follows) {
    note_foreign_field(sheet, FAULT_CROWDED_FIELD, start);
  } else {
    int symbol = spelled ? spelled : char_at(text, start).symbol;
    sheet->wrapped[(sheet->size * sheet->rows + column) % sheet->cells] =
        normal_cell(sheet->lines, symbol, start);
    sheet->filled++;
    sheet->has |= text->meanings[symbol];
    extend(&sheet->down, sheet->rows);
    extend(&sheet->across, column);
  }
  return true;
}

/* What lies outside a frame of bars, or after a trailing comma, is no sign of a sheet. */
static void count_empty_field(Sheet *sheet, int column, bool is_last) {
  bool framed = sheet->delimiter == CH_BAR;
  if (is_last) {
    sheet->open_ended += !framed && column < sheet->cells - 1;
  } else {
    sheet->empty += !framed || column > 0;
  }
}

static void read_row(Sheet *sheet, Span line) {
  int fields = 0;
  Fields row = fields_of(&sheet->lines->text, line, sheet->delimiter, NULL);
  for (Span field; next_field(&row, &field); fields++) {
    if (!read_field(sheet, field, fields))
      count_empty_field(sheet, fields, row.ended_by == CH_LINE_END);
  }
  if (sheet->rows++ == 0) sheet->fields = fields;
  if (fields != sheet->fields) {
    note_fault(sheet, (Fault){.kind = FAULT_FIELD_COUNT,
                              .at = line.end,
                              .fields = fields,
                              .first_row_fields = sheet->fields});
  }
}

/* Where the board's rows can start among `count`, `frame` from each edge, and cover `written`. The
 * same goes for its columns. */
static Extent possible_starts(const Sheet *sheet, Extent written, int count, int frame) {
  int lowest = written.last + 1 - sheet->size, highest = count - sheet->size - frame;
  return (Extent){lowest > frame ? lowest : frame,
                  written.first < highest ? written.first : highest};
}

/* Finds the board among the fields, as an offset into sheet->wrapped. */
static FaultKind locate_board(const Sheet *sheet, Title title, int *offset) {
  *offset = 0;
  if (sheet->rows == 1 && sheet->fields == sheet->cells) return NO_FAULT;
  bool table = sheet->delimiter == CH_BAR, framed = table && sheet->fields == sheet->size + 2;
  if (table && (sheet->rows != sheet->size || (sheet->fields != sheet->size && !framed)))
    return FAULT_SHEET_SIZE;
  /* `| 1   |   2 |` has four fields too, but is a drawing of two boxes. */
  const bool may_be_drawn =
      sheet->size < 9 && sheet->across.first > 0 && sheet->across.last < sheet->size - 1;
  if (table && !framed && may_be_drawn) return FAULT_SHEET_MARGIN;
  Extent top = possible_starts(sheet, sheet->down, sheet->rows, 0);
  Extent left = possible_starts(sheet, sheet->across, sheet->fields, framed);
  if (top.first > top.last || left.first > left.last) return FAULT_SHEET_SIZE;
  if (top.first < top.last || left.first < left.last) return FAULT_SHEET_MARGIN;
  /* A typo can make a title of the first row, and an empty row below would then fill the gap. */
  if (title.may_be_row && !table && sheet->down.last < sheet->size - 1) return FAULT_SHEET_TITLE;
  *offset = sheet->size * top.first + left.first;
  return NO_FAULT;
}

static Likeness likeness_to_sheet(const Sheet *sheet) {
  /* A full CSV grid with one `7x8`, one `,,` or one trailing comma. */
  bool nearly_full = sheet->filled >= sheet->cells - 3;
  bool one_odd_field = sheet->foreign == 1 || sheet->empty == 1 || sheet->open_ended == 1;
  if (nearly_full && one_odd_field) return ONE_SLIP_AWAY;
  return sheet->empty > sheet->foreign ? ALIKE : UNLIKE;
}

Fault read_sheet(Lines *lines, uint8_t *board, Likeness *likeness) {
  const Extent nothing = {MAX_INPUT_BYTES, -1};
  Sheet sheet = {.lines = lines,
                 .size = lines->grid->size,
                 .cells = lines->grid->cells,
                 .delimiter = find_delimiter(lines),
                 .down = nothing,
                 .across = nothing};
  memset(sheet.wrapped, BLANK, (size_t)sheet.cells);
  start_cells(lines);
  for (Span line = empty_span(lines->start); next_line(lines, &line);) {
    if (line.has & (sheet.delimiter | ~ANY_PADDING)) read_row(&sheet, line);
  }
  *likeness = likeness_to_sheet(&sheet);
  if (sheet.fault.kind != NO_FAULT) return sheet.fault;
  /* An empty field is a blank of the common kind. */
  if (blanks_are_mixed(sheet.has | CH_BLANK)) return (Fault){.kind = FAULT_MIXED_BLANKS};

  int offset;
  FaultKind kind = locate_board(&sheet, lines->title, &offset);
  if (kind != NO_FAULT) return (Fault){.kind = kind, .rows = sheet.rows, .fields = sheet.fields};
  if (sheet.filled < sheet.cells) lines->seen |= IS_DOT;
  Fault fault = finish_cells(lines);
  for (int i = 0; i < sheet.cells && fault.kind == NO_FAULT; i++)
    board[i] = sheet.wrapped[(offset + i) % sheet.cells];
  return fault;
}
