/* A board as text:
 *
 *   1 . | . .
 *   . . | 1 .
 *   ----+---- */
#include "draw.h"

/* Writes a row of cells, or a rule if `cells` is NULL. Returns where it ends. */
static char *write_pretty_line(const Grid *grid, const uint8_t *cells, char *text) {
  for (int column = 0, box_end = grid->box_columns; column < grid->size; column++) {
    if (column > 0 && column == box_end) {
      *text++ = cells ? '|' : '+';
      *text++ = cells ? ' ' : '-';
      box_end += grid->box_columns;
    }
    *text++ = (char)(cells ? cells[column] : '-');
    *text++ = cells ? ' ' : '-';
  }
  text[-1] = '\n';
  return text;
}

int write_pretty(const Grid *grid, const AnyBoard *board, char text[MOST_PRETTY_SIZE]) {
  char *end = text;
  for (int row = 0; row < grid->size; row++) {
    if (row > 0 && grid->box_rows && row % grid->box_rows == 0)
      end = write_pretty_line(grid, NULL, end);
    end = write_pretty_line(grid, board->cells + row * grid->size, end);
  }
  return (int)(end - text) - 1;
}
