/* sudoku_repairs(board [, rules]): a row for each change of one cell that leaves exactly one
 * solution.
 *
 *   SELECT row, col, was, digit FROM sudoku_repairs(scanned); */
#include "../core/search/search.h"
#include "argument.h"
#include "results.h"
#include "rules_argument.h"

enum { REPAIR_ROW, REPAIR_COL, REPAIR_WAS, REPAIR_DIGIT, REPAIR_REPAIRED, REPAIR_COLUMNS };

typedef struct {
  Cursor base;
  const Grid *grid;
  AnyBoard board;
  uint32_t changes[MOST_CELLS]; /* that are still to come */
  int cell, digit;
} RepairsCursor;

static int repairs_next(Cursor *base) {
  RepairsCursor *cursor = (RepairsCursor *)base;
  while (cursor->cell < cursor->grid->cells && !cursor->changes[cursor->cell]) cursor->cell++;
  if (cursor->cell == cursor->grid->cells) return SQLITE_DONE;
  cursor->digit = __builtin_ctz(cursor->changes[cursor->cell]);
  cursor->changes[cursor->cell] ^= UINT32_C(1) << cursor->digit;
  return SQLITE_ROW;
}

static int repairs_start(Cursor *base, sqlite3_value **argv) {
  RepairsCursor *cursor = (RepairsCursor *)base;
  int rc = cursor_grid_to_search(base, argv, 1, &cursor->grid);
  if (rc == SQLITE_ROW) rc = board_from_value(argv[0], cursor->grid, &cursor->board);
  if (rc != SQLITE_ROW) return rc;
  cursor->cell = 0;
  if (find_repairs(loaded_kernel, cursor->grid, &cursor->board, &base->loans.lender,
                   cursor->changes))
    return repairs_next(base);
  return is_void(&base->loans.lender) ? SQLITE_DONE : table_fail(base->base.pVtab, GAVE_UP_MESSAGE);
}

static void repairs_column(Cursor *base, sqlite3_context *context, int column) {
  const RepairsCursor *cursor = (const RepairsCursor *)base;
  const Grid *grid = cursor->grid;
  const uint8_t symbol = (uint8_t)grid->symbols[cursor->digit];
  if (column == REPAIR_ROW) {
    result_row(context, grid, cursor->cell);
  } else if (column == REPAIR_COL) {
    result_col(context, grid, cursor->cell);
  } else if (column == REPAIR_WAS) {
    result_digit(context, grid, cursor->board.cells[cursor->cell]);
  } else if (column == REPAIR_DIGIT) {
    result_digit(context, grid, symbol);
  } else {
    AnyBoard repaired;
    memcpy(repaired.cells, cursor->board.cells, (size_t)grid->cells);
    repaired.cells[cursor->cell] = symbol;
    result_any_board(context, grid, &repaired);
  }
}

INTERNAL const Table repairs_table = {
    .name = "sudoku_repairs",
    .parameters = "board [, rules]",
    .columns = "\"row\" INTEGER, col INTEGER, was INTEGER, digit INTEGER, repaired TEXT",
    .visible_columns = REPAIR_COLUMNS,
    .arguments = 2,
    .hidden = {"sudoku_input", "sudoku_rules"},
    .optional = 1,
    .usual_rows = 2,
    .order = {REPAIR_ROW, REPAIR_COL},
    .ordered_by = 2,
    .cursor_size = sizeof(RepairsCursor),
    .start = repairs_start,
    .next = repairs_next,
    .column = repairs_column,
};
