/* A board to its lines, and the best rows back to a board. */
#include "arrange.h"

#include <string.h>

static void lines_from_board(const Board *board, Arranging *arranging) {
  uint8_t *rows = (uint8_t *)&arranging->lines;
  for (int cell = 0; cell < CELLS - 1; cell++)
    rows[cell] = board->cells[cell] & 15; /* as vectors */
  rows[CELLS - 1] = board->cells[CELLS - 1] & 15;
#pragma GCC unroll 81
  for (int cell = 0; cell < CELLS; cell++)
    arranging->lines[FIRST_COLUMN + column_of(cell)][row_of(cell)] = rows[cell];
}

enum { EMPTY_LINE = 3 * 64 };

/* Rates each line by how few clues its boxes hold. As the first row, a higher one is smaller. */
static void rate_sparseness(const Arranging *arranging, uint8_t sparseness[LINES]) {
  enum { BYTES = LINES * 9 - 2 }; /* a multiple of 16, so that the loop becomes vectors */
  const uint8_t *cells = (const uint8_t *)&arranging->lines;
  uint8_t blanks_in_three[BYTES];
  for (int i = 0; i < BYTES; i++) {
    blanks_in_three[i] = (uint8_t)((cells[i] == (BLANK & 15)) + (cells[i + 1] == (BLANK & 15)) +
                                   (cells[i + 2] == (BLANK & 15)));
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
    arranging->empty_above[0][line] = (uint8_t)(3 * empty_bands[line / 9] + in_band[line / 3]);
    arranging->empty_above[1][line] = (uint8_t)in_band[line / 3];
  }
  return empty_lines;
}

/* A bit for each line that can be the first with a digit. */
static uint32_t find_first_lines(const Arranging *arranging, const uint8_t sparseness[LINES]) {
  int ranks[LINES], best = 1;
#pragma GCC unroll 18
  for (int line = 0; line < LINES; line++) {
    ranks[line] = (arranging->empty_above[0][line] << 8 | sparseness[line]) *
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
    cells[column] = (uint8_t) ".123456789??????"[key >> 4 * (8 - column) & 15];
  if (!unnamed_in(key)) return;
#pragma GCC unroll 9
  for (int column = 0; column < 9; column++) {
    bool unnamed = cells[column] == '?';
    *names_given += unnamed;
    cells[column] = (uint8_t)(cells[column] + unnamed * ('0' + *names_given - '?'));
  }
}

void canonical_form(const Board *board, Board *smallest) {
  static const Ties all_tied = {.columns = {3, 3, 3}, .stacks = 3, .any = true};
  Arranging arranging;
  lines_from_board(board, &arranging);
  memset(arranging.best, 0xFF, sizeof arranging.best);

  uint8_t sparseness[LINES];
  rate_sparseness(&arranging, sparseness);
  uint32_t empty_lines = place_empty_lines(&arranging, sparseness);
  arranging.first_lines = find_first_lines(&arranging, sparseness);

  Batch start;
  start.count = 1;
  start.at[0] = (Candidate){.order = {0, 1, 2, 3, 4, 5, 6, 7, 8}, .used = empty_lines};
  memset(start.at[0].names + 1, UNNAMED, 9);
  arrange_from(&arranging, 0, &start, &all_tied);

  int names_given = 0;
  memset(smallest->cells, BLANK, CELLS);
  for (int row = 0; arranging.best[row] != NO_ROW; row = row_of_key(arranging.best[row]) + 1)
    write_row(arranging.best[row], &names_given, smallest);
}
