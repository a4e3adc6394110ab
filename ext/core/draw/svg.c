/* A board as a picture: its frame, its units and its digits, with the clues' layers between them.
 */
#include "picture.h"

enum { PADDING = 6, BASELINE = 29 /* of a digit, in its cell */ };

/* Returns how many cells there are. */
static int find_conflicting_cells(const Kernel *kernel, const Grid *grid, const AnyBoard *board,
                                  bool *is_conflicting) {
  Conflicts conflicts;
  int count = 0;
  memset(is_conflicting, false, (size_t)grid->cells);
  if (is_valid_on(kernel, grid, board)) return 0;
  for (open_conflicts(&conflicts, grid, board); next_conflict(&conflicts);) {
    count += !is_conflicting[conflicts.cell];
    is_conflicting[conflicts.cell] = true;
  }
  return count;
}

static bool has_key(const Grid *grid) {
  return grid->rule_count > 0 || grid->unit_count > 3 * grid->size || !has_boxes(grid);
}

static int margin_of(const Picture *picture) { return picture->has_margin ? CELL_WIDTH : PADDING; }

static void open_picture(Picture *picture, int conflicts) {
  const Grid *grid = picture->grid;
  const int margin = margin_of(picture), end = grid->size * CELL_WIDTH + margin;
  Printer *print = picture->print;
  picture->print = NULL;
  const int width = end + margin, height = margin + (has_key(grid) ? put_key(picture, end) : end);
  flush_picture(picture);
  picture->print = print;
  put(picture,
      "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"sudoku\" role=\"img\" viewBox=\"%d %d %d "
      "%d\" width=\"%d\" height=\"%d\""
      " font-family=\"Helvetica,Arial,sans-serif\" text-anchor=\"middle\"><title>%dx%d Sudoku",
      -margin, -margin, width, height, width, height, grid->size, grid->size);
  if (conflicts > 0) put(picture, ", with %s in conflict", name_count(conflicts, "cell").words);
  put(picture,
      "</title><rect class=\"background\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" "
      "fill=\"#fff\"/>",
      -margin, -margin, width, height);
}

static void put_more_units(Picture *picture) {
  const Grid *grid = picture->grid;
  for (const Unit *unit = grid->units + grid->unit_count - 1; unit->kind > UNIT_REGION; unit--) {
    const Point first = corner_of(picture, unit->cells[0]),
                last = corner_of(picture, unit->cells[grid->size - 1]);
    const int side = last.x + CELL_WIDTH - first.x, shift = unit->number == 1 ? 0 : CELL_WIDTH;
    if (unit->kind == UNIT_WINDOW)
      put(picture, "<path class=\"windoku\" d=\"M%ph%dv%dh%dz\" fill=\"#e6e6e6\"/>", first, side,
          side, -side);
    if (unit->kind == UNIT_DIAGONAL)
      put(picture, "<path class=\"diagonal\" d=\"M%pL%p\" stroke=\"#4aa3df\" stroke-width=\"2\"/>",
          moved(first, shift, 0), moved(last, CELL_WIDTH - shift, CELL_WIDTH));
  }
}

static void put_region_borders(Picture *picture) {
  const Grid *grid = picture->grid;
  for (int cell = 0; cell < grid->cells; cell++) {
    if (cell % grid->size > 0 && box_holding(grid, cell) != box_holding(grid, cell - 1))
      put(picture, "M%pv%d", corner_of(picture, cell), CELL_WIDTH);
    if (cell >= grid->size && box_holding(grid, cell) != box_holding(grid, cell - grid->size))
      put(picture, "M%ph%d", corner_of(picture, cell), CELL_WIDTH);
  }
}

static void put_grid_lines(Picture *picture) {
  const Grid *grid = picture->grid;
  const int width = grid->size * CELL_WIDTH;
  put(picture, "<path class=\"cells\" stroke=\"#777\" d=\"");
  put_rulings(picture, 1, 1);
  put(picture,
      "\"/><path class=\"boxes\" fill=\"none\" stroke=\"#000\" stroke-width=\"3\" "
      "stroke-linecap=\"square\" d=\"M0 0h%dv%dH0z",
      width, width);
  if (grid->box_rows) {
    put_rulings(picture, grid->box_rows, grid->box_columns);
  } else if (has_boxes(grid)) {
    put_region_borders(picture);
  }
  put(picture, "\"/>");
}

/* A white rim keeps a digit clear of the lines under it. */
static void put_digits(Picture *picture, const AnyBoard *board, const bool *is_conflicting) {
  const Grid *grid = picture->grid;
  put(picture, "<g class=\"digits\" font-size=\"25\"%s>",
      has_key(grid)
          ? " stroke=\"#fff\" stroke-width=\"3\" stroke-linejoin=\"round\" paint-order=\"stroke\""
          : "");
  for (int y = BASELINE, cell = 0; cell < grid->cells; y += CELL_WIDTH) {
    for (int x = HALF_CELL; x < grid->size * CELL_WIDTH; x += CELL_WIDTH, cell++) {
      if (board->cells[cell] != BLANK && !is_conflicting[cell])
        put_digit(picture, (Point){x, y}, board->cells[cell]);
    }
  }
  put(picture, "</g>");
}

/* They have a ring, as well as their colour. */
static void put_conflicts(Picture *picture, const AnyBoard *board, const bool *is_conflicting) {
  put(picture, "<g class=\"conflicts\" font-size=\"25\" font-weight=\"bold\" fill=\"#c00\">");
  for (int cell = 0; cell < picture->grid->cells; cell++) {
    const Point middle = middle_of(picture, cell);
    if (is_conflicting[cell])
      put_digit(picture, moved(middle, 0, BASELINE - HALF_CELL), board->cells[cell]);
  }
  put(picture, "<path fill=\"none\" stroke=\"#c00\" stroke-width=\"2\" d=\"");
  for (int cell = 0; cell < picture->grid->cells; cell++) {
    if (is_conflicting[cell])
      put(picture, "M%pa14 14 0 1 0 1 0", moved(middle_of(picture, cell), 0, -14));
  }
  put(picture, "\"/></g>");
}

void write_svg(const Kernel *kernel, const Grid *grid, const AnyBoard *board, Printer *print,
               void *host) {
  Picture picture;
  bool is_conflicting[MOST_CELLS];
  picture.grid = grid;
  picture.print = print;
  picture.host = host;
  picture.used = 0;
  picture.has_margin = false;
  if (has_key(grid)) plan_clues(&picture);
  const int conflicts = find_conflicting_cells(kernel, grid, board, is_conflicting);
  open_picture(&picture, conflicts);
  put_more_units(&picture);
  for (Layer layer = LAYER_OF_SHADES; layer <= LAYER_OF_MARKS; layer++) {
    if (layer == LAYER_OF_MARKS) put_grid_lines(&picture);
    put_clues(&picture, layer);
  }
  put_digits(&picture, board, is_conflicting);
  if (conflicts > 0) put_conflicts(&picture, board, is_conflicting);
  if (has_key(grid)) put_key(&picture, grid->size * CELL_WIDTH + margin_of(&picture));
  put(&picture, "</svg>");
  flush_picture(&picture);
}
