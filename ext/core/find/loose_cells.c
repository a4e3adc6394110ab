/* The last guard against a board that vanishes. A typo can break any layout, but it leaves a
 * board's worth of cells with hardly a word among them. */
#include "sized.h"

typedef struct {
  int start, end;
  Contents contents;
  int spare_words; /* after the first of each line, which may be a dress */
} LooseCells;

static bool has_board(const Grid *grid, const LooseCells *loose) {
  const Contents *contents = &loose->contents;
  /* An id or a title may add a few foreign digits. */
  return contents->count >= grid->cells - grid->size / 2 &&
         contents->count <= 2 * (grid->cells + grid->size) &&
         contents->foreign <= 3 + contents->count / 32 && !has_at_most_one(contents->clues);
}

static void add_loose_item(const Grid *grid, LooseCells *loose, const Item *item) {
  const uint8_t cell = (uint8_t)item->cell;
  const Contents more = cell ? contents_of(grid, &cell, 1) : cells_in_word(grid, item);
  if (more.count == 0) return;
  if (loose->contents.count == 0) loose->start = item->start;
  loose->end = item->end;
  add_contents(&loose->contents, more);
}

bool find_loose_cells(const Grid *grid, const Text *text, Watch *watch, Find *find,
                      AnyBoard *board) {
  ItemReader reader = {grid, *text, watch, text->start, ITEM_LINE_END};
  LooseCells loose = {0};
  bool follows_word = false, line_has_word = false, is_other_unit = false;
  for (Item item = {.kind = ITEM_LINE_END}; item.kind != ITEM_END;) {
    next_item(&reader, &item);
    const bool is_word = item.kind == ITEM_WORD && item.length < grid->cells - grid->size;
    loose.spare_words += is_word && line_has_word;
    line_has_word = item.kind != ITEM_LINE_END && (line_has_word || is_word);
    is_other_unit =
        item.kind != ITEM_LINE_END && (is_other_unit || (is_word && names_other_unit(&item)));
    if (item.kind == ITEM_END || is_other_unit ||
        loose.spare_words > (loose.contents.count >= grid->size)) {
      if (has_board(grid, &loose)) break;
      loose = (LooseCells){0};
    }
    /* The number after a word is most often its own, as in `Row 2`. */
    if (item.length > 0 && !is_word && !is_other_unit && !(follows_word && item.cell))
      add_loose_item(grid, &loose, &item);
    follows_word = is_word;
  }
  if (!has_board(grid, &loose)) return false;
  judge_stretch(grid, text, loose.start, loose.end, find, board);
  return true;
}
