/* Grids: nine rows, with only rules and empty lines among them.
 *
 * Counting off nine rows is not enough. If one is lost, that joins the tail of its grid to the head
 * of the next, and so on to the end. So a block of rows is surveyed first. It is cut by count only
 * if the count comes out even, and else at the kind of gap that gives the most whole grids. What
 * neither can cut is left to remains.c. */
#include "steps.h"

/* What lies between two rows. */
enum { GAP_EMPTY = 1, GAP_RULE = 2, GAP_SCRAP = 4, GAP_WIDE = 8 /* two lines or more */ };

/* A scrap may be a title or a broken row, so no piece reaches across one. */
static const int cuts[] = {GAP_SCRAP | GAP_EMPTY | GAP_RULE, GAP_SCRAP | GAP_EMPTY,
                           GAP_SCRAP | GAP_RULE, GAP_SCRAP | GAP_WIDE};

enum { CUTS = sizeof cuts / sizeof *cuts, ANY_WAY = ~0, LONGEST_PERIOD = 12 };

typedef struct {
  Line line;
  int gap; /* before it */
} GridRow;

static bool is_row_of(const Block *block, Line line) {
  if (line.kind == LINE_BLANK_ROW) return (line.blanks & ~block->blanks) == 0;
  return line.kind == LINE_ROW || line.kind == LINE_NEAR_ROW;
}

static int gap_kind(Line line) {
  if (line.kind == LINE_BLANK_ROW) return line.blanks & ANY_BLANK ? GAP_RULE : GAP_EMPTY;
  if (line.kind == LINE_RULE) return GAP_RULE;
  return line.kind == LINE_EMPTY ? GAP_EMPTY : GAP_SCRAP;
}

/* Reads the next row from block->at, or returns false at the end of the block. */
static bool next_row(const Text *text, Block *block, GridRow *row) {
  row->gap = 0;
  while (block->at < block->end) {
    Line line = block->at == block->first.start ? block->first : line_at(text, block->at);
    /* The last row may touch a tag or a quote: `....8..79</answer>`. */
    bool is_last = line.kind == LINE_TEXT || line.kind == LINE_BOARD;
    if (is_last) line = field_at(text, block->at);
    if (is_last && !is_row_of(block, line)) break;
    bool at_border = line.end < text->end && is_border(char_at(text, line.end));
    block->at = at_border ? line.end : after_line_end(text, end_of_line(text, line.end));
    if (at_border) block->end = line.end;
    if (is_row_of(block, line)) {
      row->line = line;
      block->row++;
      return true;
    }
    row->gap |= gap_kind(line) | (row->gap ? GAP_WIDE : 0);
  }
  block->end = block->at;
  return false;
}

/* Finds where the block ends, and how it writes blanks. */
static void measure_block(const Text *text, Block *block) {
  Block walk = *block;
  walk.blanks = ANY_WAY;
  for (GridRow row; next_row(text, &walk, &row);) {
    if (row.line.kind == LINE_ROW) block->blanks |= row.line.blanks;
    /* With a margin, every row of a sheet is only near. */
    if (row.line.kind == LINE_NEAR_ROW && walk.row <= 2)
      block->blanks |= row.line.blanks & EMPTY_FIELD;
  }
  block->end = walk.end;
}

typedef struct {
  int whole[CUTS], pieces[CUTS];
  bool gaps_fit_nines;
  bool has_gap, has_blank_row;
} Survey;

/* A grid has no gap, or one after each band, or one after each row. Bit i is a gap before row i. */
static bool are_gaps_of_grid(int gaps) { return gaps == 0 || gaps == 0x48 || gaps == 0x1FE; }

static Survey survey_block(const Text *text, Block *block) {
  Survey survey = {.gaps_fit_nines = true};
  int piece_start[CUTS] = {0}, gaps = 0;
  Block walk = *block;
  for (bool more = true; more;) {
    GridRow row;
    int index = walk.row;
    more = next_row(text, &walk, &row);
    for (int i = 0; i < CUTS && index > 0; i++) {
      if (more && !(row.gap & cuts[i])) continue;
      survey.pieces[i]++;
      survey.whole[i] += index - piece_start[i] == 9;
      piece_start[i] = index;
    }
    if (index % 9 == 0) {
      survey.gaps_fit_nines &= are_gaps_of_grid(gaps);
      gaps = 0;
    } else if (row.gap) {
      gaps |= 1 << index % 9;
    }
    survey.has_gap |= more && index > 0 && row.gap;
    survey.has_blank_row |= more && row.line.kind == LINE_BLANK_ROW;
  }
  block->rows = walk.row;
  return survey;
}

static bool is_in_grid(int row, int period, int offset) {
  return row >= offset && (row - offset) % period < 9;
}

/* Whether all rows outside such grids are blank ones. A long block may have one slip in them. */
static bool has_spacers(const Text *text, Block walk, int period, int offset) {
  if (walk.rows < offset + period + 9 || (walk.rows - offset - 9) % period > period - 9)
    return false;
  int spacers = 0, slips = 0;
  for (GridRow row; slips <= 1 && next_row(text, &walk, &row);) {
    if (is_in_grid(walk.row - 1, period, offset)) continue;
    spacers += row.line.kind == LINE_BLANK_ROW;
    slips += row.line.kind != LINE_BLANK_ROW;
  }
  /* One row of dashes alone is as likely a grid's own. */
  int fewest = walk.blanks & EMPTY_FIELD ? 1 : 2;
  return slips == 0 ? spacers >= fewest : slips == 1 && spacers >= 4;
}

/* A spreadsheet keeps its grids apart with `,,,,,,,,`, and a file of dashes with `---------`. Each
 * is also a row of blanks. Such spacers show by coming at even intervals. They count if there is
 * only one way to take them. */
static bool find_spacers(const Text *text, Block *block) {
  Block found = *block;
  for (int period = 10; period <= LONGEST_PERIOD; period++) {
    for (int offset = 0; offset <= period - 9; offset++) {
      if (!has_spacers(text, *block, period, offset)) continue;
      if (found.period && found.offset != offset) return false;
      found.period = period;
      found.offset = offset;
    }
  }
  *block = found;
  return block->period != 0;
}

Block block_from(const Text *text, Line first) {
  Block block = {.first = first, .end = text->end, .at = first.start};
  measure_block(text, &block);
  Survey survey = survey_block(text, &block);
  if (survey.has_blank_row && !survey.has_gap && find_spacers(text, &block)) return block;
  if (block.rows == 9 || (block.rows % 9 == 0 && survey.gaps_fit_nines)) block.period = 9;

  int best = 0;
  for (int i = 1; i < CUTS; i++) {
    if (survey.whole[i] > survey.whole[best]) best = i;
  }
  block.cut = cuts[best];
  block.cut_is_usual = 2 * survey.whole[best] > survey.pieces[best];
  return block;
}

static bool cut_by_count(const Text *text, Block *block, Span *cut) {
  int taken = 0;
  for (GridRow row; taken < 9 && next_row(text, block, &row);) {
    if (!is_in_grid(block->row - 1, block->period, block->offset)) continue;
    if (taken++ == 0) cut->start = row.line.start;
    cut->end = row.line.end;
  }
  return taken == 9;
}

/* Nine rows between two gaps can be chance: bands split by empty lines, less one of those lines. */
static bool is_sure_piece(const Block *block, int first_row) {
  return block->cut_is_usual || first_row % 9 == 0 || (block->rows - first_row) % 9 == 0;
}

static bool cut_at_gaps(const Text *text, Block *block, Span *cut) {
  for (GridRow row; next_row(text, block, &row);) {
    int first_row = block->row - 1;
    *cut = (Span){.start = row.line.start, .end = row.line.end};
    for (Block ahead = *block; next_row(text, &ahead, &row) && !(row.gap & block->cut);
         *block = ahead)
      cut->end = row.line.end;
    if (block->row - first_row == 9 && is_sure_piece(block, first_row)) return true;
  }
  return false;
}

bool cut_grid(const Text *text, Block *block, Span *cut) {
  return block->period ? cut_by_count(text, block, cut) : cut_at_gaps(text, block, cut);
}
