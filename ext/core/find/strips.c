/* Goes from one strip to the next, and measures the gap between them. */
#include "finder.h"

/* What has been passed over since the last strip. */
typedef struct {
  int gap, closed;
  bool is_first_line; /* that of the last strip */
  bool has_suffix;    /* that line had more words */
  /* Of the current line: */
  uint64_t words;
  bool has_marks, has_number, names_other_unit;
} Passed;

static void widen(Passed *between, int gap) {
  int wider = between->gap + gap;
  between->gap = gap == GAP_OF_TITLE || between->gap == GAP_OF_TITLE ? GAP_OF_TITLE
                 : wider < WIDEST_GAP                                ? wider
                                                                     : WIDEST_GAP;
}

bool names_other_unit(const Item *word) {
  static const char *const names[] = {"col",    "box",  "block", "square", "sub",
                                      "region", "quad", "top-",  "bottom-"};
  const Text text = text_of(word->symbols, word->length < 9 ? (size_t)word->length : 9);
  for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
    if (text_take(&text, &(int){0}, names[i])) return true;
  }
  return false;
}

/* A hash of its letters, so that `row1` and `row2` are one dress. */
static uint32_t name_of_word(const Item *word) {
  uint32_t name = 0;
  for (int i = 0; i < word->length && i < MOST_CELLS; i++) {
    if (word->symbols[i] > '9') name = 31 * name + (uint8_t)word->symbols[i];
  }
  return name;
}

static void pass_item(Passed *between, const Item *item) {
  if (item->kind == ITEM_LINE_END) {
    if (between->is_first_line) {
      between->has_suffix = between->words != 0;
      widen(between, between->has_suffix ? GAP_OF_WORDS : 0);
    } else {
      widen(between, between->words        ? GAP_OF_TITLE
                     : between->has_number ? GAP_OF_ROUGH_LINE
                     : between->has_marks  ? GAP_OF_RULE
                                           : GAP_OF_EMPTY_LINE);
    }
    *between =
        (Passed){.gap = between->gap, .closed = between->closed, .has_suffix = between->has_suffix};
    return;
  }
  between->has_marks = true;
  if (item->kind == ITEM_CLOSE && between->closed++ > 0) widen(between, GAP_OF_EMPTY_LINE);
  if (item->kind != ITEM_WORD) return;
  between->words |= word_bits(name_of_word(item));
  between->names_other_unit |= names_other_unit(item);
}

/* Scraps with only strangers between them, as in `1 2 a 4`, are one strip if they are about a row
 * or more. */
static bool finish_rough(const Grid *grid, Strip *strip, Contents contents, int start, int end,
                         bool is_drawn) {
  const bool is_rule = !contents.clues && !contents.foreign && contents.blanks != CH_BLANK &&
                       (contents.blanks || !is_drawn);
  if (is_rule || (contents.count < grid->size - 1 && !is_drawn)) return false;
  const bool is_board =
      is_nearly_whole(grid, contents.count) && may_be_damaged_board(grid, contents);
  strip->kind = is_board ? STRIP_BOARD : STRIP_ROUGH;
  strip->start = start;
  strip->end = end;
  strip->rows = is_drawn ? 1 : (contents.count + grid->size / 2) / grid->size;
  strip->contents = contents;
  strip->contents.count += is_board && contents.count == grid->cells; /* its cells are not known */
  strip->is_near_row = is_drawn || contents.count <= grid->size + 1;
  return true;
}

/* Returns false if there is no strip before the next item that is no stranger. */
static bool read_strip(ItemReader *reader, Strip *strip, Passed *between) {
  Contents scraps = {0};
  int start = -1, end = -1;
  for (Item item;;) {
    read_phrase(reader, strip);
    if (strip->kind != STRIP_SCRAP) return true;
    if (start < 0 && strip->end > strip->start) start = strip->start;
    if (strip->end > strip->start) end = strip->end;
    add_contents(&scraps, strip->contents);
    const ItemReader before = *reader;
    next_item(reader, &item);
    if (item.kind == ITEM_STRANGER) {
      between->has_marks = true;
      const Contents cells = item.length > 1 ? cells_in_word(reader->grid, &item) : (Contents){0};
      if (cells.count == 0) continue;
      add_contents(&scraps, cells);
      start = start < 0 ? item.start : start;
      end = item.end;
      continue;
    }
    between->has_marks |= start >= 0;
    between->has_number |= scraps.clues || scraps.foreign;
    /* `2x2 boxes` is prose. */
    if (start >= 0 && (item.kind != ITEM_WORD || scraps.count > 2 * reader->grid->size) &&
        finish_rough(reader->grid, strip, scraps, start, end, strip->is_near_row)) {
      *reader = before;
      return true;
    }
    if (item.kind != ITEM_END) pass_item(between, &item);
    if (item.kind == ITEM_END) strip->kind = STRIP_END;
    return item.kind == ITEM_END;
  }
}

/* The rows of a grid have the same words before them. The first may have more. */
static void scan_strip(StripReader *reader, Strip *strip, Passed *between) {
  while (!read_strip(&reader->reader, strip, between) ||
         (between->names_other_unit && strip->kind >= STRIP_ROWS))
    continue;
  if (between->words & ~reader->dress || strip->kind <= STRIP_BOARD) widen(between, GAP_OF_TITLE);
  strip->gap = between->gap;
  strip->is_dressed = between->words != 0;
  strip->follows_words = between->has_suffix;
  reader->dress = between->words;
}

static bool shows_blanks(const Strip *strip) {
  return strip->kind == STRIP_ROWS && !strip->may_be_spacer && strip->contents.clues &&
         strip->contents.blanks;
}

/* Whether the last row that shows its blanks, or the next, writes them as this strip does. */
static bool is_among_its_kind(const StripReader *reader, const Strip *strip) {
  StripReader ahead = *reader;
  Strip next;
  if (strip->rows > 1 || strip->is_dressed) return false;
  if (strip->contents.blanks & reader->blanks) return true;
  for (int row = 1; row < reader->reader.grid->size; row++) {
    scan_strip(&ahead, &next, &(Passed){.is_first_line = true});
    if (next.gap == GAP_OF_TITLE) break;
    if (shows_blanks(&next)) return next.contents.blanks & strip->contents.blanks;
  }
  return false;
}

void next_strip(StripReader *reader, Strip *strip) {
  Passed between = {.is_first_line = true};
  scan_strip(reader, strip, &between);
  while (strip->kind != STRIP_END && strip->may_be_spacer && !is_among_its_kind(reader, strip)) {
    between.has_marks = true;
    scan_strip(reader, strip, &between);
  }
  if (shows_blanks(strip)) reader->blanks = strip->contents.blanks;
}
