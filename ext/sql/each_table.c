/* sudoku_each(text [, rules]): a row for each puzzle in any text, with its solution and what stands
 * around it.
 *
 *   CREATE TABLE bank AS SELECT line, board, solution FROM fsdir('file'), sudoku_each(data);
 */
#include "finds.h"
#include "results.h"
#include "rules_argument.h"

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
  const Grid *grid;
  Text text;
  EntryReader *entries;
  const Find *board, *solution;
} EachCursor;

static int each_next(Cursor *base) {
  EachCursor *cursor = (EachCursor *)base;
  return row_if(entries_next(cursor->entries, &cursor->board, &cursor->solution));
}

static int each_start(Cursor *base, sqlite3_value **argv) {
  EachCursor *cursor = (EachCursor *)base;
  Quest quest = {loaded_kernel, .watch = &base->loans.lender.watch};
  int rc = cursor_grid(base, argv, 1, &quest.grid);
  if (rc == SQLITE_ROW) rc = input_for_finder(argv[0], &quest.input);
  if (rc != SQLITE_ROW) return rc;
  quest.minds_other_sizes = lacks_rules(base->argc, argv, 1);
  /* With no size to go by, every board would vanish. */
  if (quest.grid->fault) return table_fail(base->base.pVtab, "%s", quest.grid->fault);
  cursor->entries = borrow(&base->loans.lender, entries_size());
  if (!cursor->entries) return SQLITE_NOMEM;
  cursor->grid = quest.grid;
  cursor->text = text_open(&quest.input);
  entries_open(cursor->entries, &quest);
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
    result_find(context, cursor->grid, text, cursor->board);
    break;
  case EACH_SOLUTION:
    if (cursor->solution) result_find(context, cursor->grid, text, cursor->solution);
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
  default:
    result_above(context, text, entries);
  }
}

INTERNAL const Table each_table = {
    .name = "sudoku_each",
    .parameters = "text [, rules]",
    .columns =
        "line INTEGER, board TEXT, solution TEXT, text TEXT, prefix TEXT, suffix TEXT, above TEXT",
    .visible_columns = EACH_COLUMNS,
    .arguments = 2,
    .hidden = {"sudoku_input", "sudoku_rules"},
    .optional = 1,
    .usual_rows = 1000,
    .order = {EACH_LINE},
    .ordered_by = 1,
    .cursor_size = sizeof(EachCursor),
    .borrows_arguments = true,
    .start = each_start,
    .next = each_next,
    .column = each_column,
};
