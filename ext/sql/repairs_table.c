/* sudoku_repairs(board): a row for each change of one cell that leaves exactly one solution.
 *
 *   SELECT row, col, was, digit FROM sudoku_repairs(scanned); */
#include "../core/classic/solve/solve.h"
#include "../core/classic/units.h"
#include "argument.h"
#include "results.h"
#include "table.h"

enum { REPAIR_ROW, REPAIR_COL, REPAIR_WAS, REPAIR_DIGIT, REPAIR_REPAIRED, REPAIR_COLUMNS };

typedef struct {
  Cursor base;
  Board board;
  Repairs repairs;
  int index;
} RepairsCursor;

static int repairs_start(Cursor *base, sqlite3_value **argv) {
  RepairsCursor *cursor = (RepairsCursor *)base;
  int rc = board_from_value(argv[0], &cursor->board);
  if (rc != SQLITE_ROW) return rc;
  repairs_find(loaded_kernel, &cursor->board, &cursor->repairs);
  cursor->index = 0;
  return row_if(cursor->repairs.count > 0);
}

static int repairs_next(Cursor *base) {
  RepairsCursor *cursor = (RepairsCursor *)base;
  return row_if(++cursor->index < cursor->repairs.count);
}

static void repairs_column(Cursor *base, sqlite3_context *context, int column) {
  const RepairsCursor *cursor = (const RepairsCursor *)base;
  Repair repair = cursor->repairs.at[cursor->index];
  if (column == REPAIR_ROW) {
    sqlite3_result_int(context, row_of(repair.cell) + 1);
  } else if (column == REPAIR_COL) {
    sqlite3_result_int(context, column_of(repair.cell) + 1);
  } else if (column == REPAIR_WAS) {
    result_digit(context, cursor->board.cells[repair.cell]);
  } else if (column == REPAIR_DIGIT) {
    result_digit(context, repair.to);
  } else {
    Board repaired = cursor->board;
    repaired.cells[repair.cell] = repair.to;
    result_board(context, &repaired);
  }
}

INTERNAL const Table repairs_table = {
    .name = "sudoku_repairs",
    .parameters = "board",
    .schema = "CREATE TABLE x(\"row\" INTEGER, col INTEGER, was INTEGER, digit INTEGER,"
              " repaired TEXT, sudoku_input TEXT HIDDEN,"
              " PRIMARY KEY(sudoku_input, repaired)) WITHOUT ROWID",
    .visible_columns = REPAIR_COLUMNS,
    .arguments = 1,
    .hidden = {"sudoku_input"},
    .usual_rows = 2,
    .order = {REPAIR_ROW, REPAIR_COL},
    .ordered_by = 2,
    .cursor_size = sizeof(RepairsCursor),
    .start = repairs_start,
    .next = repairs_next,
    .column = repairs_column,
};
