/* The reader's steps: find the lines of the board, then try three layouts on them. */
#ifndef SUDOKU_READER_H
#define SUDOKU_READER_H

#include "read.h"

enum { NOWHERE = -1, MAX_BRACKET_DEPTH = 16 };

/* lines.c */

/* What titles.c learned of the last title above the board. */
typedef struct {
  int letter;      /* the letter that made it a title, or NOWHERE if there is no title */
  bool may_be_row; /* as `S,3,,,7,,,,` may be, with a typo */
} Title;

/* The lines below the titles. */
typedef struct {
  const Grid *grid;
  Text text; /* with the meanings of that grid */
  int start;
  Title title;
  int has; /* the meanings on the lines that next_line() has given */
  bool dash_blanks_known;
  int dash_blanks; /* CH_DASH or CH_UNDERSCORE, if the lines with digits use them */
  /* Of the cells that a layout has taken: */
  uint32_t seen;    /* their bits */
  bool has_numbers; /* such as `12` for C */
  int stranger;     /* where the first digit is that the grid lacks, or NOWHERE */
} Lines;

static inline Lines lines_from(const Grid *grid, Text text, int start) {
  text.meanings = grid->meanings;
  return (Lines){.grid = grid, .text = text, .start = start, .title = {.letter = NOWHERE}};
}

/* next_uncommented(), but it also skips rules. Start with empty_span(lines->start). */
INTERNAL bool next_line(Lines *lines, Span *line);

/* titles.c */

INTERNAL Lines lines_below_titles(const Grid *grid, Text text);

/* Faults. Beside each kind stand the fields that it sets. */

typedef enum {
  NO_FAULT,
  FAULT_CHARACTER,           /* at */
  FAULT_MIXED_BLANKS,        /* (none) */
  FAULT_CELL_COUNT,          /* cells, misplaced_run */
  FAULT_LINE_CELLS,          /* at: the line's end; cells */
  FAULT_ROW_CELLS,           /* at: the row's end; cells */
  FAULT_RUN,                 /* at, cells */
  FAULT_BEFORE_BOARD,        /* at: the board's start */
  FAULT_AFTER_BOARD,         /* at, may_have_labels */
  FAULT_UNMATCHED,           /* at: the bracket */
  FAULT_TOO_DEEP,            /* at: the bracket */
  FAULT_CROWDED_FIELD,       /* at */
  FAULT_FIELD_COUNT,         /* at: the line's end; fields, first_row_fields */
  FAULT_SHEET_SIZE,          /* rows, fields */
  FAULT_SHEET_MARGIN,        /* rows, fields */
  FAULT_SHEET_TITLE,         /* (none) */
  FAULT_SPACED_LINE,         /* at: the line's end; cells */
  FAULT_SPACED_HEIGHT,       /* rows */
  FAULT_MAY_START_FROM_ZERO, /* (none) */
} FaultKind;

typedef struct {
  FaultKind kind;
  int at;                  /* the place to name */
  int cells, rows, fields; /* how many were found */
  int first_row_fields;
  int misplaced_run;    /* where the first one starts, or NOWHERE */
  bool may_have_labels; /* the first row is 123456789, and single cells follow the ninth */
} Fault;

static inline Fault fault_at(FaultKind kind, int at) { return (Fault){.kind = kind, .at = at}; }

/* cells.c */

static inline void start_cells(Lines *lines) {
  lines->seen = 0;
  lines->has_numbers = false;
  lines->stranger = NOWHERE;
}

/* The cell in normal form that a digit or a blank stands for. A digit that the grid lacks is only
 * noted, since a wrong count of cells says more. */
static inline uint8_t normal_cell(Lines *lines, int symbol, int at) {
  const Grid *grid = lines->grid;
  const uint32_t bit = grid->bit_of[symbol];
  if (bit == IS_OTHER && grid->meanings[symbol] == CH_DIGIT && lines->stranger == NOWHERE)
    lines->stranger = at;
  lines->seen |= bit;
  return (uint8_t)grid->symbols[grid->digit_of[symbol]];
}

/* What is wrong with the cells of a layout that fits, if anything. */
INTERNAL Fault finish_cells(const Lines *lines);

/* For other cells than a 9x9's: the symbol or the blank that a whole word stands for, or 0. */
INTERNAL int symbol_of_word(Lines *lines, Span word);
INTERNAL Fault fault_in_word(const Lines *lines, Span word);

/* Layouts: written.c, sheet.c and spaced.c */

/* How much a text looks like a layout that it may not fit. */
typedef enum { UNLIKE, ALIKE, ONE_SLIP_AWAY } Likeness;

/* Each fills the board, or finds a fault. After a fault, only read_sheet() has left it alone. */
INTERNAL Fault read_written(Lines *lines, uint8_t *board);
INTERNAL Fault read_sheet(Lines *lines, uint8_t *board, Likeness *likeness);
INTERNAL Fault read_spaced(Lines *lines, uint8_t *board, Likeness *likeness);

/* read.c: tries each layout. If all fail, the fault is that of the one the writer meant. */
INTERNAL Fault read_any_layout(Lines *lines, uint8_t *board);

#endif
