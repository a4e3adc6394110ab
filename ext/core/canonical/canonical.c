/* A board to its lines, and the best rows back to a board. */
#include "arrange.h"

#include <string.h>

static void lines_from_board(const Board *board, Arranging *arranging) {
  uint8_t *rows = (uint8_t *)&arranging->lines;
  /* The last cell goes by itself, so that the compiler makes vectors of the other 80. */
  for (int cell = 0; cell < CELLS - 1; cell++) rows[cell] = cell_code(board->cells[cell]);
  rows[CELLS - 1] = cell_code(board->cells[CELLS - 1]);
#pragma GCC unroll 81
  for (int cell = 0; cell < CELLS; cell++)
    arranging->lines[FIRST_COLUMN + column_of(cell)][row_of(cell)] = rows[cell];
}

/* A line's sparseness says how small a first row it makes. That row has its emptiest box first, and
 * blanks first within each box, so only the number of blanks in each box matters. A box weighs 4 to
 * the power of its blanks, which is more than three boxes with fewer blanks weigh together.
 *
 *   line           blanks    sparseness         as the first row
 *   7.. ... .45    2, 3, 1   16 + 64 + 4 = 84   ... ..1 .23
 *   7.. .4. ..5    2, 2, 2   16 + 16 + 16 = 48  ..1 ..2 ..3 */
enum { FULL_LINE = 3 * 1, EMPTY_LINE = 3 * 64 };

static void rate_sparseness(const Arranging *arranging, uint8_t sparseness[LINES]) {
  enum { BYTES = LINES * 9 - 2 }; /* a multiple of 16, so that the loop becomes vectors */
  const uint8_t *cells = (const uint8_t *)&arranging->lines;
  uint8_t blanks_in_three[BYTES];
  for (int i = 0; i < BYTES; i++) {
    blanks_in_three[i] = (uint8_t)((cells[i] == BLANK_CODE) + (cells[i + 1] == BLANK_CODE) +
                                   (cells[i + 2] == BLANK_CODE));
  }
#pragma GCC unroll 18
  for (int line = 0; line < LINES; line++) {
    static const uint8_t weight[4] = {1, 4, 16, 64};
    const uint8_t *box = blanks_in_three + 9 * line;
    sparseness[line] = (uint8_t)(weight[box[0]] + weight[box[3]] + weight[box[6]]);
  }
}

/* Sets arranging->empty_above, and returns a bit for each empty line. */
static uint32_t place_empty_lines(Arranging *arranging, const uint8_t sparseness[LINES]) {
  uint32_t empty_lines = 0;
#pragma GCC unroll 18
  for (int line = 0; line < LINES; line++)
    empty_lines |= (uint32_t)(sparseness[line] == EMPTY_LINE) << line;
  memset(arranging->empty_above, 0, sizeof arranging->empty_above);
  if (!empty_lines) return 0;

  int in_band[6] = {0}, empty_bands[2] = {0};
#pragma GCC unroll 18
  for (int line = 0; line < LINES; line++) in_band[line / 3] += sparseness[line] == EMPTY_LINE;
  for (int band = 0; band < 6; band++) empty_bands[band / 3] += in_band[band] == 3;
#pragma GCC unroll 18
  for (int line = 0; line < LINES; line++) {
    arranging->empty_above[FIRST_OF_ALL][line] =
        (uint8_t)(3 * empty_bands[line / 9] + in_band[line / 3]);
    arranging->empty_above[FIRST_OF_BAND][line] = (uint8_t)in_band[line / 3];
  }
  return empty_lines;
}

/* A bit for each line that can be the first with a digit. Those with the most empty rows above them
 * win, and of those the sparsest. An empty line ranks 0, below all others. */
static uint32_t find_first_lines(const Arranging *arranging, const uint8_t sparseness[LINES]) {
  int ranks[LINES], best = 1;
#pragma GCC unroll 18
  for (int line = 0; line < LINES; line++) {
    ranks[line] = (arranging->empty_above[FIRST_OF_ALL][line] << 8 | sparseness[line]) *
                  (sparseness[line] != EMPTY_LINE);
    best = ranks[line] > best ? ranks[line] : best;
  }
  uint32_t lines = 0;
#pragma GCC unroll 18
  for (int line = 0; line < LINES; line++) lines |= (uint32_t)(ranks[line] == best) << line;
  return lines;
}

/* Writes one row, and gives its unnamed digits the next names. */
static void write_row(RowKey key, int *names_given, Board *board) {
  uint8_t *cells = board->cells + 9 * row_of_key(key);
#pragma GCC unroll 9
  for (int column = 0; column < 9; column++)
    cells[column] = (uint8_t) ".123456789??????"[name_in_column(key, column)];
  if (!unnamed_in(key)) return;
#pragma GCC unroll 9
  for (int column = 0; column < 9; column++) {
    bool unnamed = cells[column] == '?';
    *names_given += unnamed;
    /* '?' becomes the new name. A branch would be mispredicted. */
    cells[column] = (uint8_t)(cells[column] + unnamed * ('0' + *names_given - '?'));
  }
}

/* Lays down all rows, from the first lines on. */
static void arrange(Arranging *arranging, const uint8_t sparseness[LINES], uint32_t empty_lines) {
  static const Ties all_tied = {.columns = {3, 3, 3}, .stacks = 3, .any = true};
  if (!arranging->first_lines) return; /* the empty board */
  int line = __builtin_ctz(arranging->first_lines);
  int row = arranging->empty_above[FIRST_OF_ALL][line];
  if (sparseness[line] == FULL_LINE && row % 3 < 2) {
    offer_row(arranging, 0, row_key(row, ALL_NAMES));
    arrange_full_rows(arranging, row, empty_lines);
    return;
  }
  Batch start;
  start.count = 1;
  start.at[0] = (Candidate){.order = {0, 1, 2, 3, 4, 5, 6, 7, 8}, .used = empty_lines};
  memset(start.at[0].names + 1, UNNAMED, 9);
  arrange_from(arranging, 0, &start, &all_tied);
}

void canonical_form(const Board *board, Board *smallest) {
  Arranging arranging;
  lines_from_board(board, &arranging);
  memset(arranging.best, 0xFF, sizeof arranging.best); /* NO_ROW */

  uint8_t sparseness[LINES];
  rate_sparseness(&arranging, sparseness);
  uint32_t empty_lines = place_empty_lines(&arranging, sparseness);
  arranging.first_lines = find_first_lines(&arranging, sparseness);
  arrange(&arranging, sparseness, empty_lines);

  int names_given = 0;
  memset(smallest->cells, BLANK, CELLS);
  for (int row = 0; arranging.best[row] != NO_ROW; row = row_of_key(arranging.best[row]) + 1)
    write_row(arranging.best[row], &names_given, smallest);
}
