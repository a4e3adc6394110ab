/* Small questions about a board of any size. */
#include "rules.h"

int count_different(const uint8_t *cells, const uint8_t *others, int count) {
  int different = 0;
  for (int cell = 0; cell < count; cell++) different += cells[cell] != others[cell];
  return different;
}

int count_filled_cells(const uint8_t *cells, int count) {
  int filled = 0;
  for (int cell = 0; cell < count; cell++) filled += cells[cell] != BLANK;
  return filled;
}

bool rules_keep_clues(const Rules *rules, const AnyBoard *board, const AnyBoard *puzzle) {
  if (!rules) return board_keeps_clues(&board->classic, &puzzle->classic);
  for (int cell = 0; cell < rules->cells; cell++) {
    if (puzzle->cells[cell] != BLANK && puzzle->cells[cell] != board->cells[cell]) return false;
  }
  return true;
}

/* Writes a row of cells, or a rule if `cells` is NULL. Returns where it ends. */
static char *write_pretty_line(const Rules *rules, const uint8_t *cells, char *text) {
  for (int column = 0; column < rules->size; column++) {
    bool starts_box = rules->box_columns && column % rules->box_columns == 0;
    const char *gap = column == 0 ? "" : starts_box ? (cells ? " | " : "-+-") : (cells ? " " : "-");
    while (*gap) *text++ = *gap++;
    *text++ = (char)(cells ? cells[column] : '-');
  }
  *text++ = '\n';
  return text;
}

int rules_write_pretty(const Rules *rules, const AnyBoard *board, char text[MOST_PRETTY_SIZE]) {
  if (!rules) {
    board_write_pretty(&board->classic, text);
    return PRETTY_SIZE;
  }
  char *end = text;
  for (int row = 0; row < rules->size; row++) {
    if (row > 0 && rules->box_rows && row % rules->box_rows == 0)
      end = write_pretty_line(rules, NULL, end);
    end = write_pretty_line(rules, board->cells + row * rules->size, end);
  }
  return (int)(end - text) - 1;
}

int unit_of_kind(const Rules *rules, UnitKind kind, int cell) {
  int row = cell / rules->size, column = cell % rules->size;
  switch (kind) { /* clang-format off */
  case UNIT_ROW:    return row;
  case UNIT_COLUMN: return column;
  case UNIT_BOX:    return rules->box_rows ? rules->box_of[cell] : -1;
  case UNIT_REGION: return rules->has_regions ? rules->box_of[cell] : -1;
  case UNIT_DIAGONAL: return rules->has_diagonals && row == column ? 0 : -1;
  case UNIT_OTHER_DIAGONAL: return rules->has_diagonals && row + column == rules->size - 1 ? 1 : -1;
  default: return rules->cages > 0 && rules->cage_of[cell] != NO_CAGE ? rules->cage_of[cell] : -1;
  } /* clang-format on */
}

static void classic_candidates(const Board *board, uint32_t *digits) {
  uint32_t used[UNITS] = {0};
  for (int pass = 0; pass < 2; pass++) {
#pragma GCC unroll 81
    for (int cell = 0; cell < CELLS; cell++) {
      uint32_t *row = &used[FIRST_ROW + row_of(cell)],
               *column = &used[FIRST_COLUMN + column_of(cell)],
               *box = &used[FIRST_BOX + box_of(cell)];
      uint32_t bit = board->cells[cell] == BLANK ? 0 : 1U << (board->cells[cell] - '1');
      *row |= bit, *column |= bit, *box |= bit;
      digits[cell] = bit ? 0 : 0x1FF & ~(*row | *column | *box);
    }
  }
}

void rules_candidates(const Rules *rules, const AnyBoard *board, uint32_t digits[MOST_CELLS]) {
  if (!rules) {
    classic_candidates(&board->classic, digits);
    return;
  }
  for (int cell = 0; cell < rules->cells; cell++)
    digits[cell] = board->cells[cell] == BLANK ? all_digits(rules) : 0;
  for (UnitKind kind = UNIT_ROW; kind <= UNIT_CAGE; kind++) {
    uint32_t used[MOST_CELLS] = {0};
    for (int pass = 0; pass < 2; pass++) {
      for (int cell = 0; cell < rules->cells; cell++) {
        int unit = unit_of_kind(rules, kind, cell);
        if (unit >= 0) digits[cell] &= ~(used[unit] |= rules->bit_of[board->cells[cell]]);
      }
    }
  }
}
