/* sudoku_conflicts(board [, rules]): a row for each cell that takes part in breaking a unit or a
 * rule, or one for a malformed value.
 *
 *   SELECT id, message FROM puzzles, sudoku_conflicts(board); */
#include "argument.h"
#include "results.h"
#include "rules_argument.h"

enum {
  CONFLICT_KIND,
  CONFLICT_UNIT,
  CONFLICT_DIGIT,
  CONFLICT_ROW,
  CONFLICT_COL,
  CONFLICT_MESSAGE,
  CONFLICT_COLUMNS
};

typedef struct {
  Cursor base;
  bool malformed;
  char cause[MESSAGE_SIZE]; /* if malformed */
  AnyBoard board;           /* these two if not */
  Conflicts conflicts;
} ConflictsCursor;

static int conflicts_next(Cursor *base) {
  ConflictsCursor *cursor = (ConflictsCursor *)base;
  return row_if(!cursor->malformed && next_conflict(&cursor->conflicts));
}

/* Kept apart from the path of a scan. */
__attribute__((noinline)) static int list_conflicts(ConflictsCursor *cursor, const Grid *grid,
                                                    const Input *input) {
  cursor->malformed = !read_on(grid, input, &cursor->board);
  if (cursor->malformed) {
    explain_malformed(grid, input, cursor->cause);
    return SQLITE_ROW;
  }
  if (is_valid_on(loaded_kernel, grid, &cursor->board)) return SQLITE_DONE;
  open_conflicts(&cursor->conflicts, grid, &cursor->board);
  return conflicts_next(&cursor->base);
}

static int conflicts_start(Cursor *base, sqlite3_value **argv) {
  Input input;
  const Grid *grid;
  int rc = input_from_value(argv[0], &input);
  if (rc == SQLITE_ROW) rc = cursor_grid(base, argv, 1, &grid);
  if (rc != SQLITE_ROW) return rc;
  if (judge_plain(grid, &input) == BOARD_VALID) return SQLITE_DONE;
  return list_conflicts((ConflictsCursor *)base, grid, &input);
}

static void result_conflict(sqlite3_context *context, const Conflicts *conflict, int column) {
  char message[MESSAGE_SIZE];
  if (column == CONFLICT_KIND) sqlite3_result_text(context, conflict->kind, -1, SQLITE_STATIC);
  if (column == CONFLICT_UNIT && conflict->number > 0)
    sqlite3_result_int(context, conflict->number);
  if (column == CONFLICT_DIGIT)
    result_digit(context, conflict->grid, conflict->board->cells[conflict->cell]);
  if (column == CONFLICT_ROW) result_row(context, conflict->grid, conflict->cell);
  if (column == CONFLICT_COL) result_col(context, conflict->grid, conflict->cell);
  if (column != CONFLICT_MESSAGE) return;
  describe_conflict(conflict, message);
  sqlite3_result_text(context, message, -1, SQLITE_TRANSIENT);
}

static void conflicts_column(Cursor *base, sqlite3_context *context, int column) {
  const ConflictsCursor *cursor = (const ConflictsCursor *)base;
  if (!cursor->malformed) {
    result_conflict(context, &cursor->conflicts, column);
  } else if (column == CONFLICT_KIND) {
    sqlite3_result_text(context, "malformed", -1, SQLITE_STATIC);
  } else if (column == CONFLICT_MESSAGE) {
    sqlite3_result_text(context, cursor->cause, -1, SQLITE_TRANSIENT);
  }
}

INTERNAL const Table conflicts_table = {
    .name = "sudoku_conflicts",
    .parameters = "board [, rules]",
    .columns = "kind TEXT, unit INTEGER, digit INTEGER, \"row\" INTEGER, col INTEGER, message TEXT",
    .visible_columns = CONFLICT_COLUMNS,
    .arguments = 2,
    .hidden = {"sudoku_input", "sudoku_rules"},
    .optional = 1,
    .usual_rows = 2,
    .cursor_size = sizeof(ConflictsCursor),
    .start = conflicts_start,
    .next = conflicts_next,
    .column = conflicts_column,
};
