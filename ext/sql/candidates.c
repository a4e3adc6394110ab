/* sudoku_candidates(board): a row for each digit that a blank's peers leave it. The board may have
 * conflicts.
 *
 *   SELECT row, col, group_concat(digit, '') FROM sudoku_candidates(board) GROUP BY row, col; */
#include "../core/rate/rate.h"
#include "argument.h"
#include "table.h"

enum { CANDIDATE_ROW, CANDIDATE_COL, CANDIDATE_DIGIT, CANDIDATE_COLUMNS };

typedef struct {
  Cursor base;
  Marks marks;
  int at; /* 9 * cell + digit */
} CandidatesCursor;

static int candidates_next(Cursor *base) {
  CandidatesCursor *cursor = (CandidatesCursor *)base;
  while (++cursor->at < MOST_CANDIDATES) {
    if (cursor->marks.digits[cursor->at / 9] >> cursor->at % 9 & 1) return SQLITE_ROW;
  }
  return SQLITE_DONE;
}

static int candidates_start(Cursor *base, sqlite3_value **argv) {
  CandidatesCursor *cursor = (CandidatesCursor *)base;
  Board board;
  int rc = board_from_value(argv[0], &board);
  if (rc != SQLITE_ROW) return rc;
  marks_from_board(&cursor->marks, &board);
  cursor->at = -1;
  return candidates_next(base);
}

static void candidates_column(Cursor *base, sqlite3_context *context, int column) {
  int at = ((const CandidatesCursor *)base)->at;
  const int numbers[] = {row_of(at / 9), column_of(at / 9), at % 9};
  sqlite3_result_int(context, numbers[column] + 1);
}

INTERNAL const Table candidates_table = {
    .name = "sudoku_candidates",
    .parameters = "board",
    .schema =
        "CREATE TABLE x(\"row\" INTEGER, col INTEGER, digit INTEGER, sudoku_input TEXT HIDDEN,"
        " PRIMARY KEY(sudoku_input, \"row\", col, digit)) WITHOUT ROWID",
    .visible_columns = CANDIDATE_COLUMNS,
    .arguments = 1,
    .usual_rows = 200,
    .order = {CANDIDATE_ROW, CANDIDATE_COL, CANDIDATE_DIGIT},
    .ordered_by = 3,
    .cursor_size = sizeof(CandidatesCursor),
    .start = candidates_start,
    .next = candidates_next,
    .column = candidates_column,
};
