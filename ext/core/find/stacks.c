/* Makes grids of rows. Rows are a grid if the gap after the last is at least as wide as any among
 * them:
 *
 *   1 . . 2      A rule is a narrow gap,
 *   . . 1 .
 *   -------
 *   . 3 . .
 *   4 . . .
 *                and an empty line is a wider one.
 *
 * Grids with no such gap between them are counted off, if the count comes out even. Any other rows,
 * and all rough ones, go on a heap. That is a damaged find if it has most of a board. */
#include "sized.h"

/* Counting */

/* A rough strip is part of the gap, since it may be a title such as `--- 7 ---`. */
static bool next_whole_strip(StripReader *reader, Strip *strip) {
  int gap = 0;
  for (next_strip(reader, strip);
       strip->kind == STRIP_ROUGH && strip->gap < GAP_OF_TITLE && gap < WIDEST_GAP;
       next_strip(reader, strip))
    gap += strip->gap + GAP_OF_ROUGH_LINE;
  if (gap > 0 && strip->gap < GAP_OF_TITLE)
    strip->gap = gap + strip->gap < WIDEST_GAP ? gap + strip->gap : WIDEST_GAP;
  if (strip->kind == STRIP_ROUGH) strip->gap = GAP_OF_TITLE;
  return gap == 0;
}

typedef struct {
  int rows; /* of whole grids, or 0 */
  int gap;  /* after them */
} RowCount;

/* Whether the heap may end in the middle of a grid. It does not if it has whole grids, but for a
 * lost row or for one too many in its only block. */
static bool may_end_inside_grid(const Heap *heap, int size) {
  const int rows = heap->whole_rows + heap->rough_rows, surplus = rows % size;
  if (heap->whole_rows == 0 && rows >= size) return false; /* a board of another size */
  return surplus != 0 && surplus != size - 1 && !(rows == size + 1 && heap->blocks == 1);
}

/* Where a grid may have begun before some rows, they are one themselves only if they are set apart
 * on both sides, or end at a title. Two bands with no gap between them may be the halves of two 4x4
 * grids. */
static bool is_set_apart(const SizedFinder *finder, int before, int inner, int after) {
  const Grid *grid = finder->strips.reader.grid;
  if (!may_end_inside_grid(&finder->heap, grid->size)) return after > 0 && after >= inner;
  if (after == GAP_OF_TITLE) return true;
  if (finder->heap.whole_rows == 0) return after >= inner && after > before;
  return before > inner && after > inner && (inner > 0 || grid->size != 2 * grid->box_rows);
}

/* For the rows from a place on. */
static RowCount count_grid_rows(SizedFinder *finder, StripReader reader) {
  const Grid *grid = reader.reader.grid;
  const int size = grid->size, band = grid->box_rows ? grid->box_rows : size;
  int inner = 0;
  bool keeps_to_bands = true;
  Strip strip;
  next_strip(&reader, &strip);
  const int before = strip.gap;
  for (int rows = 0; strip.kind == STRIP_ROWS && rows % size + strip.rows <= size;) {
    rows += strip.rows;
    const bool is_smooth = next_whole_strip(&reader, &strip), is_between_grids = rows % size == 0;
    if (is_between_grids && is_set_apart(finder, before, inner, strip.gap))
      return (RowCount){rows, strip.gap};
    if (rows < size && strip.gap > inner) inner = strip.gap;
    keeps_to_bands &= strip.gap == 0 || rows % band == 0;
    if (strip.gap == GAP_OF_TITLE || strip.gap > inner || (!is_smooth && !is_between_grids)) break;
    if (rows >= size && (!keeps_to_bands || may_end_inside_grid(&finder->heap, size) ||
                         (inner > 0 && strip.start < finder->counted_to)))
      break;
  }
  if (reader.reader.at > finder->counted_to) finder->counted_to = reader.reader.at;
  return (RowCount){0, 0};
}

/* Judging */

/* A find takes in the brackets of its first and last rows, and those around them all. */
static void set_extent(const Text *text, int start, int end, Find *find) {
  enum { DEEPEST = 2 };
  find->start = start;
  find->end = end;
  for (int depth = 0; depth < DEEPEST; depth++) {
    while (start > text->start && meaning_before(text, start) & ANY_WHITE) start -= code_unit(text);
    end = text_skip(text, end, ANY_WHITE);
    if (meaning_before(text, start) != CH_OPEN || glyph_at(text, end).means != CH_CLOSE) return;
    find->start = start -= code_unit(text);
    find->end = end += code_unit(text);
  }
}

void judge_stretch(const Grid *grid, const Text *text, int start, int end, Find *find,
                   AnyBoard *board) {
  set_extent(text, start, end, find);
  const Text stretch = text_part(text, find->start, find->end);
  find->damaged = !read_by_steps(grid, &stretch, board->cells);
}

/* The reader gets a character for each cell. Where numbers stand for letters, a 0 leaves no doubt.
 */
static void judge_cells(const SizedFinder *finder, Strip *cells, Find *find, AnyBoard *board) {
  const ItemReader *reader = &finder->strips.reader;
  const Grid *grid = reader->grid;
  const bool is_whole = cells->contents.count == grid->cells;
  for (int cell = 0; cell < grid->cells && is_whole && cells->has_numbers && !grid->digit_of['0'];
       cell++)
    cells->cells[cell] = cells->cells[cell] == '0' ? BLANK : cells->cells[cell];
  set_extent(&reader->text, cells->start, cells->end, find);
  const Input input = text_input(cells->cells, (size_t)grid->cells);
  find->damaged = !is_whole || !read_with_symbols(grid, &input, board);
  if (find->damaged) judge_stretch(grid, &reader->text, cells->start, cells->end, find, board);
}

/* A table of other numbers, such as a larger board, is no board with slips. */
static bool is_mostly_foreign(const Grid *grid, Contents contents) {
  return grid->size > 9 ? !contents.clues && contents.foreign > 0 : contents.foreign >= grid->size;
}

/* Labels count up, or are all the same sign. */
static bool fits_labels(int first, int row, int label) {
  if (first == NO_ROW_LABEL) return label == NO_ROW_LABEL;
  return label == first + row || (label == first && first >= LABEL_OF_SIGNS);
}

/* Takes the rows of one grid, which start with this strip. Returns false if the watch stops. */
static bool take_grid(SizedFinder *finder, Strip *rows, Find *find, AnyBoard *board) {
  const Grid *grid = finder->strips.reader.grid;
  bool has_fitting_labels = true, start_alike = grid->digit_of[rows->cells[0]] != 0;
  Strip strip;
  for (int row = rows->rows; row < grid->size; row += strip.rows) {
    next_strip(&finder->strips, &strip);
    if (strip.kind != STRIP_ROWS) return false;
    memcpy(rows->cells + row * grid->size, strip.cells, (size_t)strip.contents.count);
    has_fitting_labels &= fits_labels(rows->label, row, strip.label);
    start_alike &= strip.cells[0] == rows->cells[0] && (strip.is_dressed || strip.follows_words);
    add_contents(&rows->contents, strip.contents);
    rows->has_numbers |= strip.has_numbers;
    rows->end = strip.end;
  }
  finder->rows_left -= grid->size;
  /* Lines of words that all have the same first cell: `Row 1 has 1,2,3,4`, or the sections `3.1.`
   * to `3.4.`. */
  finder->is_noise = is_mostly_foreign(grid, rows->contents) || start_alike;
  /* Among other blanks, the space of `12 3` is more likely what a lost cell has left. */
  const bool has_stray_space =
      rows->contents.blanks & CH_SPACE && rows->contents.blanks != CH_SPACE;
  if (!has_fitting_labels || has_stray_space) rows->contents.count = 0;
  judge_cells(finder, rows, find, board);
  return true;
}

/* The heap */

static void add_to_heap(Heap *heap, const Strip *strip) {
  if (heap->strips == 0) heap->start = strip->start;
  heap->is_dressed |= heap->strips++ > 0 && strip->is_dressed;
  heap->end = strip->end;
  *(strip->kind == STRIP_ROWS ? &heap->whole_rows : &heap->rough_rows) += strip->rows;
  heap->near_rows += strip->kind == STRIP_ROWS || strip->is_near_row;
  add_contents(&heap->contents, strip->contents);
}

/* Lines with words, such as `Row 2 has 4, 1, 2`, are scratch work unless nearly all are whole rows.
 */
static bool is_damaged_board(const Grid *grid, const Heap *heap) {
  if (is_mostly_foreign(grid, heap->contents)) return false;
  if (heap->is_dressed)
    return heap->whole_rows >= grid->size - 1 && 2 * heap->rough_rows < heap->whole_rows;
  if (2 * heap->whole_rows + (heap->rough_rows > 0) > grid->size) return true;
  return heap->near_rows >= grid->size && may_be_damaged_board(grid, heap->contents);
}

/* Whether the heap ends before a strip. If so and it is a damaged board, that is the find. */
static bool ends_heap(const SizedFinder *finder, const Strip *strip) {
  const Grid *grid = finder->strips.reader.grid;
  const Heap *heap = &finder->heap;
  if (strip->gap == GAP_OF_TITLE || finder->rows_left > 0) return true;
  return strip->gap > 0 && !may_end_inside_grid(heap, grid->size) && heap->whole_rows > 0 &&
         is_damaged_board(grid, heap);
}

static bool clear_heap(SizedFinder *finder, Find *find, AnyBoard *board) {
  const ItemReader *reader = &finder->strips.reader;
  const bool is_find = finder->heap.strips > 0 && is_damaged_board(reader->grid, &finder->heap);
  if (is_find)
    judge_stretch(reader->grid, &reader->text, finder->heap.start, finder->heap.end, find, board);
  finder->heap = (Heap){0};
  return is_find;
}

/* Finding */

void sized_open(SizedFinder *finder, const Grid *grid, const Text *text, Watch *watch) {
  *finder = (SizedFinder){.strips.reader = {grid, *text, watch, text->start, ITEM_LINE_END}};
}

/* Counts the grids that start with a strip, or after it if it is their header. Returns whether it
 * is. */
static bool count_grids(SizedFinder *finder, const StripReader *before, const Strip *strip) {
  const RowCount with = count_grid_rows(finder, *before);
  const RowCount without = strip->may_be_header || strip->is_dressed
                               ? count_grid_rows(finder, finder->strips)
                               : (RowCount){0, 0};
  bool is_header = without.gap > with.gap;
  if (is_header && !strip->may_be_header) {
    StripReader ahead = finder->strips;
    Strip next;
    next_strip(&ahead, &next);
    is_header = !next.is_dressed;
  }
  finder->rows_left = is_header ? without.rows : with.rows;
  return is_header;
}

/* The short cut for a list: after a board come a comma or a line end, and a plain board that ends
 * likewise. One with mixed blanks or a single digit may be a number, and takes the long way. */
static bool take_listed_board(ItemReader *reader, Find *find, AnyBoard *board) {
  const Text *text = &reader->text;
  int start = reader->at;
  if (text->encoding != UTF8 || !(text_take(text, &start, ",") || text_take(text, &start, "\n") ||
                                  text_take(text, &start, "\r\n")))
    return false;
  const int cells = reader->grid->cells;
  if (text->end - start <= cells ||
      !(meaning(char_at(text, start + cells)) & (CH_COMMA | CH_LINE_END)))
    return false;
  const uint32_t seen = read_plain_cells(reader->grid, text->bytes + start, board->cells);
  if (has_at_most_one(seen & ANY_DIGIT) || (seen & IS_DOT && seen & IS_ZERO) ||
      !watch_allows(reader->watch, cells))
    return false;
  find->start = start;
  find->end = reader->at = start + cells;
  find->damaged = false;
  return true;
}

bool sized_next(SizedFinder *finder, Find *find, AnyBoard *board) {
  finder->is_noise = false;
  if (finder->follows_board && take_listed_board(&finder->strips.reader, find, board)) return true;
  finder->follows_board = false;
  for (Strip strip;;) {
    const StripReader before = finder->strips;
    next_strip(&finder->strips, &strip);
    if (finder->heap.strips > 0 && ends_heap(finder, &strip) && clear_heap(finder, find, board)) {
      finder->strips = before;
      return true;
    }
    if (strip.kind == STRIP_END) return false;
    const bool starts_block = strip.kind == STRIP_ROWS && finder->rows_left == 0 &&
                              (strip.gap > 0 || !finder->follows_row);
    finder->follows_row = false;
    if (strip.kind == STRIP_BOARD) {
      if (is_mostly_foreign(before.reader.grid, strip.contents)) continue;
      judge_cells(finder, &strip, find, board);
      finder->follows_board = !strip.is_dressed && finder->strips.reader.previous == ITEM_CELLS;
      return true;
    }
    if (starts_block && count_grids(finder, &before, &strip)) continue;
    if (finder->rows_left == 0 || strip.kind == STRIP_ROUGH) {
      finder->follows_row = strip.kind == STRIP_ROWS;
      finder->heap.blocks += starts_block;
      add_to_heap(&finder->heap, &strip);
    } else if (finder->heap.strips > 0) {
      finder->strips = before; /* the heap comes first */
    } else {
      return take_grid(finder, &strip, find, board);
    }
  }
}
