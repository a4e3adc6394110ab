/* sudoku_each(text): a row for each puzzle in any text, with its solution and what stands around
 * it.
 *
 *   CREATE TABLE bank AS SELECT line, board, solution, suffix FROM sudoku_each(readfile('file'));
 */
#include "finds.h"
#include "results.h"
#include "table.h"

enum {
  EACH_LINE,
  EACH_BOARD,
  EACH_SOLUTION,
  EACH_TEXT,
  EACH_PREFIX,
  EACH_SUFFIX,
  EACH_ABOVE,
  EACH_COLUMNS,
};

typedef struct {
  Cursor base;
  Text text;
  EntryReader *entries;
  const Find *board, *solution;
} EachCursor;

static int each_next(Cursor *base) {
  EachCursor *cursor = (EachCursor *)base;
  return row_if(entries_next(cursor->entries, &cursor->board, &cursor->solution));
}

static int each_start(Cursor *base, sqlite3_value **argv) {
  Input input;
  int rc = input_for_finder(argv[0], &input);
  if (rc != SQLITE_ROW) return rc;
  EntryReader *entries = borrow(&base->loans.lender, entries_size());
  ((EachCursor *)base)->entries = entries;
  if (!entries) return SQLITE_NOMEM;
  ((EachCursor *)base)->text = text_open(&input);
  entries_open(entries, loaded_kernel, &input, &base->loans.lender.watch);
  return each_next(base);
}

static void result_aside(sqlite3_context *context, Aside aside) {
  sqlite3_str *result = start_result(context);
  append_text(result, aside.parts[0]);
  append_text(result, aside.parts[1]);
  finish_result(context, result);
}

static void result_above(sqlite3_context *context, const Text *text, const EntryReader *entries) {
  sqlite3_str *result = start_result(context);
  for (Span line = empty_span(0); entry_next_above(entries, &line);) {
    if (sqlite3_str_length(result) > 0) sqlite3_str_append(result, "\n", 1);
    append_text(result, text_part(text, line.start, line.end));
  }
  finish_result(context, result);
}

static void each_column(Cursor *base, sqlite3_context *context, int column) {
  const EachCursor *cursor = (const EachCursor *)base;
  const Text *text = &cursor->text;
  EntryReader *entries = cursor->entries;
  switch (column) {
  case EACH_LINE:
    sqlite3_result_int(context, entry_line(entries));
    break;
  case EACH_BOARD:
    result_find(context, text, cursor->board);
    break;
  case EACH_SOLUTION:
    if (cursor->solution) result_find(context, text, cursor->solution);
    break;
  case EACH_TEXT:
    result_as_written(context, text, cursor->board);
    break;
  case EACH_PREFIX:
    result_aside(context, entry_prefix(entries));
    break;
  case EACH_SUFFIX:
    result_aside(context, entry_suffix(entries));
    break;
  case EACH_ABOVE:
    result_above(context, text, entries);
    break;
  default:
    sqlite3_result_int(context, cursor->board->start);
  }
}

/* A line can hold the same board twice, so only its place in the text can be the key. */
INTERNAL const Table each_table = {
    .name = "sudoku_each",
    .parameters = "text",
    .schema = "CREATE TABLE x(line INTEGER, board TEXT, solution TEXT, text TEXT, prefix TEXT,"
              " suffix TEXT, above TEXT, sudoku_input TEXT HIDDEN, sudoku_key INTEGER HIDDEN,"
              " PRIMARY KEY(sudoku_input, sudoku_key)) WITHOUT ROWID",
    .visible_columns = EACH_COLUMNS,
    .arguments = 1,
    .hidden = {"sudoku_input"},
    .usual_rows = 1000,
    .order = {EACH_LINE},
    .ordered_by = 1,
    .cursor_size = sizeof(EachCursor),
    .borrows_arguments = true,
    .start = each_start,
    .next = each_next,
    .column = each_column,
};
