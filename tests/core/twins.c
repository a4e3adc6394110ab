/* Twins and shuffles below 9x9, against a list of every disguise. */
#include "grid_agreements.h"
#include "plain_grids.h"
#include "tap.h"

typedef struct {
  int count, at[1152][8];
} LineOrders;

/* Every order of some lines that keeps each band together. NOLINTNEXTLINE(misc-no-recursion) */
static void list_orders(LineOrders *orders, int *order, int place, int size, int width) {
  if (place == size) memcpy(orders->at[orders->count++], order, 8 * sizeof *order);
  for (int line = 0; line < size && place < size; line++) {
    bool fits = place % width == 0 || line / width == order[place - 1] / width;
    for (int i = 0; i < place; i++) fits &= order[i] != line;
    order[place] = line;
    if (fits) list_orders(orders, order, place + 1, size, width);
  }
}

static void plain_smallest(const Grid *grid, const AnyBoard *board, uint8_t *smallest) {
  static LineOrders rows, columns;
  const int size = grid->size;
  rows.count = columns.count = 0;
  list_orders(&rows, (int[8]){0}, 0, size, grid->box_rows);
  list_orders(&columns, (int[8]){0}, 0, size, grid->box_columns);
  memset(smallest, '~', (size_t)grid->cells);
  for (int i = 0; i < rows.count * columns.count * (size == 4 ? 2 : 1); i++) {
    uint8_t disguise[64], names[128] = {['.'] = '.'}, last = '0';
    for (int cell = 0; cell < grid->cells; cell++) {
      int row = rows.at[i % rows.count][cell / size],
          column = columns.at[i / rows.count % columns.count][cell % size];
      uint8_t symbol =
          board->cells[i < rows.count * columns.count ? row * size + column : column * size + row];
      if (!names[symbol]) names[symbol] = ++last;
      disguise[cell] = names[symbol];
    }
    if (memcmp(disguise, smallest, (size_t)grid->cells) < 0)
      memcpy(smallest, disguise, (size_t)grid->cells);
  }
}

static void test_grid(const char *rules, int boards, uint64_t *seed) {
  Grid grid;
  expect(grid_of(rules, &grid), rules, strlen(rules));
  for (int i = 0; i < boards; i++) {
    AnyBoard board, disguise, ours, again;
    uint8_t plain[64];
    Random random = {*seed};
    fill_at_random(&grid, &random, test_lender(0), &board);
    for (int cell = 0, odds = i % 6; cell < grid.cells; cell++)
      board.cells[cell] = random_below(seed, 5) < odds ? '.' : board.cells[cell];
    plain_smallest(&grid, &board, plain);
    canonical_form_on(&grid, &board, &ours);
    shuffle_board(&grid, &board, (uint64_t)i, &disguise);
    canonical_form_on(&grid, &disguise, &again);
    expect(memcmp(ours.cells, plain, (size_t)grid.cells) == 0 &&
               count_differences(&ours, &again, grid.cells) == 0,
           board.cells, (size_t)grid.cells);
  }
  report(rules, "the canonical form is the smallest disguise, of a shuffle too");
}

int main(void) {
  uint64_t seed = 35;
  test_grid("4x4", 600, &seed);
  test_grid("6x6", 120, &seed);
  test_grid("6x6 boxes=3x2", 60, &seed);
  test_grid("8x8", 4, &seed);
  return done_testing();
}
