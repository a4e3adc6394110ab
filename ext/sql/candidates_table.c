/* sudoku_candidates(board [, rules]): a row for each digit that a blank can take without a
 * conflict. The board may have conflicts.
 *
 *   SELECT row, col, group_concat(digit, '') FROM sudoku_candidates(board) GROUP BY row, col; */
#include "argument.h"
#include "rules_argument.h"

enum { CANDIDATE_ROW, CANDIDATE_COL, CANDIDATE_DIGIT, CANDIDATE_COLUMNS };

typedef struct {
  Cursor base;
  int size, cell;
  uint32_t digits[MOST_CELLS]; /* of each cell; the current row is the lowest that `cell` has */
} CandidatesCursor;

static int skip_to_candidate(CandidatesCursor *cursor) {
  int cells = cursor->size * cursor->size;
  while (cursor->cell < cells && cursor->digits[cursor->cell] == 0) cursor->cell++;
  return row_if(cursor->cell < cells);
}

static int candidates_next(Cursor *base) {
  CandidatesCursor *cursor = (CandidatesCursor *)base;
  cursor->digits[cursor->cell] &= cursor->digits[cursor->cell] - 1;
  return skip_to_candidate(cursor);
}

static int candidates_start(Cursor *base, sqlite3_value **argv) {
  CandidatesCursor *cursor = (CandidatesCursor *)base;
  Input input;
  const Grid *grid;
  AnyBoard board;
  int rc = input_from_value(argv[0], &input);
  if (rc == SQLITE_ROW) rc = cursor_grid(base, argv, 1, &grid);
  if (rc != SQLITE_ROW) return rc;
  if (!read_on(grid, &input, &board)) return SQLITE_DONE;
  find_candidates(grid, &board, cursor->digits);
  cursor->size = grid->size;
  cursor->cell = 0;
  return skip_to_candidate(cursor);
}

static void candidates_column(Cursor *base, sqlite3_context *context, int column) {
  const CandidatesCursor *cursor = (const CandidatesCursor *)base;
  const int numbers[] = {cursor->cell / cursor->size, cursor->cell % cursor->size,
                         __builtin_ctz(cursor->digits[cursor->cell])};
  sqlite3_result_int(context, numbers[column] + 1);
}

INTERNAL const Table candidates_table = {
    .name = "sudoku_candidates",
    .parameters = "board [, rules]",
    .columns = "\"row\" INTEGER, col INTEGER, digit INTEGER",
    .visible_columns = CANDIDATE_COLUMNS,
    .arguments = 2,
    .hidden = {"sudoku_input", "sudoku_rules"},
    .optional = 1,
    .usual_rows = 200,
    .order = {CANDIDATE_ROW, CANDIDATE_COL, CANDIDATE_DIGIT},
    .ordered_by = 3,
    .cursor_size = sizeof(CandidatesCursor),
    .start = candidates_start,
    .next = candidates_next,
    .column = candidates_column,
};
