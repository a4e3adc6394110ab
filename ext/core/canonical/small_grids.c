/* The smallest disguise of a board below 9x9. Such a board has few orders of its columns: 8 on a
 * 4x4, 72 on a 6x6 and 1,152 on an 8x8. For each of them, rows are laid down from the top, for as
 * long as they are no larger than the best so far. */
#include "canonical.h"

enum { MOST_SMALL_LINES = LARGEST_CANONICAL_SIZE - 1, NO_BEST_ROW = -1 };

/* A row of the result has a hexadecimal digit for each cell, with 0 for a blank. */
typedef uint32_t SmallRow;

typedef struct {
  int size, box_rows, box_columns;
  uint8_t digits[MOST_SMALL_LINES][MOST_SMALL_LINES]; /* of the board, or of the transposed one */
  uint8_t columns[MOST_SMALL_LINES];                  /* in the order that is being tried */
  SmallRow best[MOST_SMALL_LINES + 1];
} Arranger;

/* The name of digit d is hexadecimal digit d - 1 of `names`, or 0 if it has none yet. */
typedef struct {
  uint32_t names;
  int count;
} Naming;

static inline SmallRow name_row(const Arranger *arranger, int row, Naming *naming) {
  SmallRow named = 0;
  for (int i = 0; i < arranger->size; i++) {
    const int digit = arranger->digits[row][arranger->columns[i]];
    named <<= 4;
    if (digit == 0) continue;
    const int shift = 4 * (digit - 1);
    if (!(naming->names >> shift & 15)) naming->names |= (uint32_t)++naming->count << shift;
    named |= naming->names >> shift & 15;
  }
  return named;
}

static unsigned lines_of_band(int line, int width) {
  return ((1U << width) - 1) << (line - line % width);
}

/* NOLINTNEXTLINE(misc-no-recursion): once for each row */
static void lay_rows(Arranger *arranger, int place, unsigned unused, unsigned choices,
                     Naming naming) {
  FOR_BITS(row, choices) {
    Naming more = naming;
    const SmallRow named = name_row(arranger, row, &more);
    if (named > arranger->best[place]) continue;
    if (named < arranger->best[place]) arranger->best[place + 1] = (SmallRow)NO_BEST_ROW;
    arranger->best[place] = named;
    const unsigned left = unused & ~(1U << row),
                   in_band = left & lines_of_band(row, arranger->box_rows);
    lay_rows(arranger, place + 1, left, in_band ? in_band : left, more);
  }
}

/* A top row repeats no digit, so only its blanks matter: the sooner they come, the better. This has
 * a bit for each of its cells, in the best order for it. */
static unsigned best_pattern(const Arranger *arranger, int row) {
  const int width = arranger->box_columns;
  int stacks_with[MOST_SMALL_LINES + 1] = {0};
  unsigned pattern = 0;
  for (int first = 0; first < arranger->size; first += width) {
    int clues = 0;
    for (int i = 0; i < width; i++) clues += arranger->digits[row][first + i] != 0;
    stacks_with[clues]++;
  }
  for (int clues = 0; clues <= width; clues++) {
    for (int i = 0; i < stacks_with[clues]; i++) pattern = pattern << width | ((1U << clues) - 1);
  }
  return pattern;
}

/* Tries each order of the columns that gives the top row its pattern. */
/* NOLINTNEXTLINE(misc-no-recursion): once for each column */
static void order_columns(Arranger *arranger, int top, unsigned pattern, int place, unsigned unused,
                          unsigned choices) {
  const unsigned all = (1U << arranger->size) - 1;
  if (unused == 0) lay_rows(arranger, 0, all, 1U << top, (Naming){0, 0});
  const bool wants_clue = pattern << (place + 1) >> arranger->size & 1;
  FOR_BITS(column, choices) {
    if ((arranger->digits[top][column] != 0) != wants_clue) continue;
    const unsigned left = unused & ~(1U << column),
                   in_stack = left & lines_of_band(column, arranger->box_columns);
    arranger->columns[place] = (uint8_t)column;
    order_columns(arranger, top, pattern, place + 1, left, in_stack ? in_stack : left);
  }
}

static void arrange_small_grid(const Grid *grid, const AnyBoard *board, AnyBoard *smallest) {
  const int size = grid->size;
  const unsigned all = (1U << size) - 1;
  Arranger arranger = {size, grid->box_rows, grid->box_columns, .best = {(SmallRow)NO_BEST_ROW}};
  unsigned least = all, patterns[MOST_SMALL_LINES];
  for (int is_transposed = 0; is_transposed <= (grid->box_rows == grid->box_columns);
       is_transposed++) {
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++)
        arranger.digits[row][column] =
            grid->digit_of[board->cells[is_transposed ? column * size + row : row * size + column]];
      patterns[row] = best_pattern(&arranger, row);
      if (patterns[row] < least) least = patterns[row];
    }
    for (int top = 0; top < size; top++) {
      if (patterns[top] == least) order_columns(&arranger, top, least, 0, all, all);
    }
  }
  for (int row = 0, cell = 0; row < size; row++) {
    for (int shift = 4 * (size - 1); shift >= 0; shift -= 4)
      smallest->cells[cell++] = (uint8_t)grid->symbols[arranger.best[row] >> shift & 15];
  }
}

void canonical_form_on(const Grid *grid, const AnyBoard *board, AnyBoard *smallest) {
  if (grid->has_classic_cells) {
    canonical_form(&board->classic, &smallest->classic);
  } else if (grid->cells == CELLS) {
    Board classic;
    for (int cell = 0; cell < CELLS; cell++)
      classic.cells[cell] = (uint8_t)classic_grid.symbols[grid->digit_of[board->cells[cell]]];
    canonical_form(&classic, &smallest->classic);
    for (int cell = 0; cell < CELLS; cell++)
      smallest->cells[cell] = (uint8_t)grid->symbols[classic_grid.digit_of[smallest->cells[cell]]];
  } else {
    arrange_small_grid(grid, board, smallest);
  }
}
