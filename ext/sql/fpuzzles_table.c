/* sudoku_fpuzzles(value): one row, with the board and the rules in an f-puzzles file or link.
 *
 *   SELECT title, sudoku_status(board, rules), problem FROM catalogue, sudoku_fpuzzles(link); */
#include "finds.h"
#include "json.h"
#include "table.h"

enum { FILE_TITLE, FILE_AUTHOR, FILE_BOARD, FILE_RULES, FILE_SOLUTION, FILE_PROBLEM, FILE_COLUMNS };

typedef struct {
  Cursor base;
  const Json *file; /* NULL if the value holds no JSON */
  bool is_read;
  SetPuzzle puzzle;
} FpuzzlesCursor;

static int fpuzzles_start(Cursor *base, sqlite3_value **argv) {
  FpuzzlesCursor *cursor = (FpuzzlesCursor *)base;
  Input value = text_input("", 0), json;
  if (sqlite3_value_type(argv[0]) == SQLITE_NULL) return SQLITE_DONE;
  if (input_for_finder(argv[0], &value) == SQLITE_NOMEM) return SQLITE_NOMEM;
  cursor->file = NULL;
  cursor->is_read = false;
  cursor->puzzle.problem[0] = '\0';
  if (!unpack_file(&value, &base->loans.lender, &json, cursor->puzzle.problem)) return SQLITE_ROW;
  int rc = parse_json(&base->loans, &json, &cursor->file);
  if (rc == SQLITE_ERROR)
    return table_fail(base->base.pVtab,
                      "it needs SQLite's JSON functions, which this host lacks: %s",
                      sqlite3_errmsg(base->loans.db));
  if (rc == SQLITE_DONE) say(cursor->puzzle.problem, "its JSON is cut short or damaged");
  if (rc == SQLITE_ROW)
    cursor->is_read =
        read_fpuzzle(loaded_kernel, cursor->file, &base->loans.lender, &cursor->puzzle);
  return rc == SQLITE_DONE ? SQLITE_ROW : rc;
}

static int fpuzzles_next(Cursor *base) { return SQLITE_DONE; }

/* NULL for an empty one. */
static void result_unless_empty(sqlite3_context *context, const char *words) {
  if (*words) sqlite3_result_text(context, words, -1, SQLITE_TRANSIENT);
}

/* A file that does not read has an empty board, which is malformed. */
static void fpuzzles_column(Cursor *base, sqlite3_context *context, int column) {
  const FpuzzlesCursor *cursor = (const FpuzzlesCursor *)base;
  const SetPuzzle *puzzle = &cursor->puzzle;
  const int cells = cursor->is_read ? puzzle->size * puzzle->size : 0;
  if (column == FILE_BOARD) {
    sqlite3_result_text(context, (const char *)puzzle->board.cells, cells, SQLITE_TRANSIENT);
  } else if (column == FILE_RULES) {
    result_unless_empty(context, cursor->is_read ? puzzle->rules : "incomplete");
  } else if (column == FILE_SOLUTION) {
    if (cursor->is_read && puzzle->has_solution)
      sqlite3_result_text(context, (const char *)puzzle->solution.cells, cells, SQLITE_TRANSIENT);
  } else if (column == FILE_PROBLEM) {
    result_unless_empty(context, puzzle->problem);
  } else if (cursor->file) {
    result_unless_empty(context,
                        member_of(cursor->file, column == FILE_TITLE ? "title" : "author")->text);
  }
}

INTERNAL const Table fpuzzles_table = {
    .name = "sudoku_fpuzzles",
    .parameters = "value",
    .columns = "title TEXT, author TEXT, board TEXT, rules TEXT, solution TEXT, problem TEXT",
    .visible_columns = FILE_COLUMNS,
    .arguments = 1,
    .hidden = {"sudoku_input"},
    .usual_rows = 1,
    .cursor_size = sizeof(FpuzzlesCursor),
    .start = fpuzzles_start,
    .next = fpuzzles_next,
    .column = fpuzzles_column,
};
