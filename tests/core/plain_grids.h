/* Seeded grids of every size and kind, with a plain checker and a plain backtracker that share no
 * code with the extension. */
#ifndef TESTS_PLAIN_GRIDS_H
#define TESTS_PLAIN_GRIDS_H

#include "boards.h"

#include <stdio.h>

typedef enum { WITH_BOXES, LATIN, WITH_DIAGONALS, JIGSAW, CAGED, KILLER, GRID_KINDS } GridKind;

/* The kinds of unit, in the order of the conflicts. */
enum { P_ROW, P_COLUMN, P_BOX, P_REGION, P_DIAGONAL, P_OTHER_DIAGONAL, P_CAGE, P_KINDS };

typedef struct {
  int size, cells;
  int unit[P_KINDS][625]; /* of each cell, from 1, or 0 */
  int sum[626];           /* of each cage, or 0 */
  int full[625];          /* digits from 1 that fit all but the diagonals */
  char rules[8000];
} PlainGrid;

static const char plain_symbols[] = ".123456789ABCDEFGHIJKLMNOP";

static inline void number_by_first_cells(int *unit, int cells) {
  int number[700] = {0}, count = 0;
  for (int cell = 0; cell < cells; cell++) {
    if (unit[cell] && !number[unit[cell]]) number[unit[cell]] = ++count;
    unit[cell] = number[unit[cell]];
  }
}

/* Two cells with the same digit can change regions. */
static inline void draw_regions(uint64_t *seed, PlainGrid *grid, int box_rows) {
  int *region = grid->unit[P_REGION];
  for (int cell = 0; cell < grid->cells; cell++)
    region[cell] = box_rows > 1 ? grid->unit[P_BOX][cell] : grid->unit[P_ROW][cell];
  for (int i = 0; i < grid->cells; i++) {
    int a = random_below(seed, grid->cells), b = random_below(seed, grid->cells), kept = region[a];
    if (grid->full[a] == grid->full[b]) region[a] = region[b], region[b] = kept;
  }
  number_by_first_cells(region, grid->cells);
}

static inline bool cage_has(const PlainGrid *grid, int cage, int digit, int before) {
  for (int cell = 0; cell < before; cell++) {
    if (grid->unit[P_CAGE][cell] == cage && grid->full[cell] == digit) return true;
  }
  return false;
}

/* A cell joins the cage to its left or above it, or starts one, or is in none. */
static inline void draw_cages(uint64_t *seed, PlainGrid *grid, bool has_sums) {
  int *cage = grid->unit[P_CAGE], count = 0, odds = 3 + random_below(seed, 12);
  for (int cell = 0; cell < grid->cells; cell++) {
    int choice = random_below(seed, odds), other = cell - (choice % 3 ? 1 : grid->size);
    bool joins = choice > 0 && other >= 0 && cage[other] &&
                 !cage_has(grid, cage[other], grid->full[cell], cell);
    cage[cell] = joins ? cage[other] : random_below(seed, 12) ? ++count : 0;
    if (cage[cell] && has_sums && cage[cell] % 11) grid->sum[cage[cell]] += grid->full[cell];
  }
}

static inline void write_rules(PlainGrid *grid, GridKind kind, int box_rows) {
  char *text = grid->rules + sprintf(grid->rules, "%dx%d", grid->size, grid->size);
  if (kind == LATIN || (box_rows == 1 && kind != JIGSAW)) text += sprintf(text, " boxes=none");
  if (kind == WITH_DIAGONALS) text += sprintf(text, " diagonal");
  if (kind >= JIGSAW) text += sprintf(text, kind == JIGSAW ? " regions=" : " cages=");
  for (int cell = 0; cell < grid->cells && kind >= JIGSAW; cell++) {
    int label = grid->unit[kind == JIGSAW ? P_REGION : P_CAGE][cell];
    text += sprintf(text, label ? "%d " : ". ", label);
  }
  if (kind == KILLER) text += sprintf(text, "sums=");
  for (int cell = 0; cell < grid->cells && kind == KILLER; cell++)
    text += sprintf(text, "%d,", grid->sum[grid->unit[P_CAGE][cell]]);
}

static inline void draw_grid(uint64_t *seed, int size, GridKind kind, PlainGrid *grid) {
  int box_rows = 1, digits[25];
  for (int rows = 2; rows * rows <= size; rows++) box_rows = size % rows ? box_rows : rows;
  memset(grid, 0, sizeof *grid);
  grid->size = size;
  grid->cells = size * size;
  random_order(seed, digits, size);
  for (int cell = 0; cell < grid->cells; cell++) {
    int row = cell / size, column = cell % size, width = size / box_rows;
    grid->full[cell] = 1 + digits[(row % box_rows * width + row / box_rows + column) % size];
    grid->unit[P_ROW][cell] = 1 + row;
    grid->unit[P_COLUMN][cell] = 1 + column;
    if (box_rows > 1 && kind != LATIN)
      grid->unit[P_BOX][cell] = 1 + row / box_rows * box_rows + column / width;
    grid->unit[P_DIAGONAL][cell] = kind == WITH_DIAGONALS && row == column;
    grid->unit[P_OTHER_DIAGONAL][cell] = kind == WITH_DIAGONALS && row + column == size - 1 ? 2 : 0;
  }
  if (kind == JIGSAW) draw_regions(seed, grid, box_rows);
  if (kind == JIGSAW) memset(grid->unit[P_BOX], 0, sizeof grid->unit[P_BOX]);
  if (kind >= CAGED) draw_cages(seed, grid, kind == KILLER);
  write_rules(grid, kind, box_rows);
}

static inline bool plain_repeats(const PlainGrid *grid, const int *board, int kind, int cell) {
  for (int other = 0; other < grid->cells && board[cell] && grid->unit[kind][cell]; other++) {
    if (board[other] == board[cell] && other != cell &&
        grid->unit[kind][other] == grid->unit[kind][cell])
      return true;
  }
  return false;
}

static inline bool plain_breaks_sum(const PlainGrid *grid, const int *board, int cell) {
  int cage = grid->unit[P_CAGE][cell], total = 0, blanks = 0;
  if (!board[cell] || !grid->sum[cage]) return false;
  for (int other = 0; other < grid->cells; other++) {
    if (grid->unit[P_CAGE][other] == cage) total += board[other], blanks += !board[other];
  }
  return blanks ? total >= grid->sum[cage] : total != grid->sum[cage];
}

/* P_KINDS stands for the cell's sum. */
static inline bool plain_conflicts(const PlainGrid *grid, const int *board, int kind, int cell) {
  return kind == P_KINDS ? plain_breaks_sum(grid, board, cell)
                         : plain_repeats(grid, board, kind, cell);
}

static inline bool plain_fits(const PlainGrid *grid, const int *board, int cell) {
  for (int kind = 0; kind <= P_KINDS; kind++) {
    if (plain_conflicts(grid, board, kind, cell)) return false;
  }
  return true;
}

static inline bool plain_is_valid(const PlainGrid *grid, const int *board) {
  for (int cell = 0; cell < grid->cells; cell++) {
    if (!plain_fits(grid, board, cell)) return false;
  }
  return true;
}

/* For a valid board. NOLINTNEXTLINE(misc-no-recursion) */
static inline int plain_count(const PlainGrid *grid, int *board, int cell, int limit) {
  while (cell < grid->cells && board[cell]) cell++;
  if (cell == grid->cells) return 1;
  int count = 0;
  for (board[cell] = 1; board[cell] <= grid->size && count < limit; board[cell]++) {
    if (plain_fits(grid, board, cell)) count += plain_count(grid, board, cell + 1, limit - count);
  }
  board[cell] = 0;
  return count;
}

#endif
