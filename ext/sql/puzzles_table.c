/* sudoku_puzzles(count, seed [, wishes]): new puzzles to order. Each is made when it is read.
 *
 *   SELECT board, solution FROM sudoku_puzzles(1000, 1, 'hard rotate180'); */
#include "../core/classic/rate/rate.h"
#include "../core/make/make.h"
#include "argument.h"
#include "results.h"
#include "rules_argument.h"

enum { PUZZLE_NUMBER, PUZZLE_BOARD, PUZZLE_SOLUTION, PUZZLE_CLUES, PUZZLE_RATING, PUZZLE_COLUMNS };

typedef struct {
  Cursor base;
  Wishes wishes;
  sqlite3_int64 count, seed, number;
  AnyBoard board, solution;
  int tenths; /* of the rating, or -1 until it is read */
} PuzzlesCursor;

static int puzzles_next(Cursor *base) {
  PuzzlesCursor *cursor = (PuzzlesCursor *)base;
  if (cursor->number == cursor->count) return SQLITE_DONE;
  cursor->tenths = -1;
  OrderOutcome outcome = make_to_order(loaded_kernel, &cursor->wishes, (uint64_t)cursor->seed,
                                       (uint64_t)++cursor->number, &base->loans.lender,
                                       &cursor->board, &cursor->solution);
  if (outcome == ORDER_MET || loans_status(&base->loans) != SQLITE_OK) return SQLITE_ROW;
  if (outcome == ORDER_HAS_NO_GRID)
    return table_fail(base->base.pVtab, "no full grid fits these rules");
  return table_fail(base->base.pVtab,
                    "found no puzzle with%s for row %lld; widen the wishes, or raise effort=, such "
                    "as to effort=10",
                    cursor->wishes.named[0] ? cursor->wishes.named : " these rules",
                    cursor->number);
}

static int puzzles_start(Cursor *base, sqlite3_value **argv) {
  PuzzlesCursor *cursor = (PuzzlesCursor *)base;
  sqlite3 *db = base->loans.db;
  Number count, seed;
  Input wishes;
  char error[MESSAGE_SIZE];
  int rc = number_from_value(db, argv[0], &count);
  if (rc == SQLITE_ROW) rc = number_from_value(db, argv[1], &seed);
  if (rc == SQLITE_ROW) rc = clauses_from_value(base->argc > 2 ? argv[2] : NULL, &wishes);
  if (rc != SQLITE_ROW) return rc;
  if (!count.is_whole || count.integer < 0)
    return table_fail(base->base.pVtab, "the count must be a whole number, 0 or more");
  if (!seed.is_whole)
    return table_fail(base->base.pVtab, "the seed must be a whole number that fits in 64 bits");
  free_rules(base->rules);
  base->rules = new_rules(); /* for its memory alone */
  if (!base->rules) return SQLITE_NOMEM;
  Lender *lender = &base->rules->loans.lender;
  bool is_parsed = parse_wishes(&cursor->wishes, &wishes, lender, error);
  if (lender->has_failed) return SQLITE_NOMEM;
  if (!is_parsed) return table_fail(base->base.pVtab, "%s", error);
  cursor->count = count.integer;
  cursor->seed = seed.integer;
  cursor->number = 0;
  return puzzles_next(base);
}

static void result_own_rating(PuzzlesCursor *cursor, sqlite3_context *context) {
  Loans loans;
  open_loans(&loans, sqlite3_context_db_handle(context));
  if (cursor->tenths < 0)
    rate_up_to(loaded_kernel, &cursor->board.classic, HIGHEST_RATING, &loans.lender,
               &cursor->tenths);
  if (close_loans(&loans, context)) result_rating(context, cursor->tenths);
}

static void puzzles_column(Cursor *base, sqlite3_context *context, int column) {
  PuzzlesCursor *cursor = (PuzzlesCursor *)base;
  const Grid *grid = &cursor->wishes.grid;
  if (column == PUZZLE_NUMBER) sqlite3_result_int64(context, cursor->number);
  if (column == PUZZLE_BOARD) result_any_board(context, grid, &cursor->board);
  if (column == PUZZLE_SOLUTION) result_any_board(context, grid, &cursor->solution);
  if (column == PUZZLE_CLUES) sqlite3_result_int(context, count_clues(&cursor->board, grid->cells));
  if (column == PUZZLE_RATING && grid->is_classic) result_own_rating(cursor, context);
}

INTERNAL const Table puzzles_table = {
    .name = "sudoku_puzzles",
    .parameters = "count, seed [, wishes]",
    .columns = "number INTEGER, board TEXT, solution TEXT, clues INTEGER, rating REAL",
    .visible_columns = PUZZLE_COLUMNS,
    .arguments = 3,
    .hidden = {"sudoku_count", "sudoku_seed", "sudoku_wishes"},
    .optional = 1,
    .numbers = 2,
    .usual_rows = 1000,
    .order = {PUZZLE_NUMBER},
    .ordered_by = 1,
    .cursor_size = sizeof(PuzzlesCursor),
    .start = puzzles_start,
    .next = puzzles_next,
    .column = puzzles_column,
};
