/* Small questions about a board's cells, and the two ways to write them. */
#include "board.h"

static bool holds_clue(uint8_t cell) { return cell > '0'; }

int cells_count_clues(const uint8_t *cells) {
  int clues = 0;
  for (int i = 0; i < CELLS; i++) clues += holds_clue(cells[i]);
  return clues;
}

bool cells_keep_clues(const uint8_t *cells, const uint8_t *puzzle) {
  int changed = 0;
  for (int i = 0; i < CELLS; i++) changed += holds_clue(puzzle[i]) & (cells[i] != puzzle[i]);
  return changed == 0;
}

static char normal_cell(uint8_t cell) { return (char)(holds_clue(cell) ? cell : '.'); }

void cells_write_normal(const uint8_t *cells, char text[CELLS]) {
  for (int i = 0; i < CELLS; i++) text[i] = normal_cell(cells[i]);
}

#define PRETTY_ROW ". . . | . . . | . . ."
#define PRETTY_BAND PRETTY_ROW "\n" PRETTY_ROW "\n" PRETTY_ROW
#define PRETTY_RULE "\n------+-------+------\n"

void cells_write_pretty(const uint8_t *cells, char text[PRETTY_SIZE]) {
  static const char grid[] = PRETTY_BAND PRETTY_RULE PRETTY_BAND PRETTY_RULE PRETTY_BAND;
  _Static_assert(sizeof grid == PRETTY_SIZE + 1, "PRETTY_SIZE is the grid without its NUL");
  for (int i = 0; i < PRETTY_SIZE; i++)
    text[i] = (char)(grid[i] == '.' ? normal_cell(*cells++) : grid[i]);
}
