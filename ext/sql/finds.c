/* sudoku_extract, and what it shares with sudoku_each. */
#include "finds.h"

#include "results.h"
#include "scalars.h"

int input_for_finder(sqlite3_value *value, Input *input) {
  int type = sqlite3_value_type(value);
  if (type == SQLITE_NULL) return SQLITE_DONE;
  if (type == SQLITE_BLOB && sqlite3_value_bytes(value) == 0) return SQLITE_DONE;
  input->type = type == SQLITE_BLOB ? INPUT_BLOB : INPUT_TEXT;
  input->bytes = type == SQLITE_BLOB ? sqlite3_value_blob(value) : sqlite3_value_text(value);
  input->size = (size_t)sqlite3_value_bytes(value);
  return input->bytes ? SQLITE_ROW : SQLITE_NOMEM;
}

void append_text(sqlite3_str *result, Text text) {
  char piece[256];
  while (text.start < text.end)
    sqlite3_str_append(result, piece, text_take_utf8(&text, piece, sizeof piece));
}

void result_as_written(sqlite3_context *context, const Text *text, const Find *find) {
  sqlite3_str *result = start_result(context);
  append_text(result, text_part(text, find->start, find->end));
  finish_result(context, result);
}

void result_find(sqlite3_context *context, const Grid *grid, const Text *text, const Find *find) {
  if (find->damaged) {
    result_as_written(context, text, find);
  } else {
    sqlite3_result_text(context, (const char *)cells_of_find(grid, find), grid->cells,
                        SQLITE_TRANSIENT);
  }
}

/* sudoku_extract(text, n [, rules]): the nth find, from the end if n is negative, or else NULL. */
void sql_extract(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Number n;
  if (repeat_answer(context, argc)) return;
  if (sqlite3_value_type(argv[0]) == SQLITE_NULL || !get_number(context, argv[1], &n)) return;
  if (!n.is_whole || n.integer == 0) {
    raise_error(context,
                "n must be an integer other than 0: 1 is the first board, and -1 the last");
    return;
  }
  Loans loans;
  Quest quest = {loaded_kernel, .watch = &loans.lender.watch};
  if (!get_grid(context, argc, argv, 2, &quest.grid)) return;
  quest.minds_other_sizes = lacks_rules(argc, argv, 2);
  if (quest.grid->fault) {
    raise_error(context, quest.grid->fault);
    return;
  }
  int rc = input_for_finder(argv[0], &quest.input);
  if (rc == SQLITE_NOMEM) sqlite3_result_error_nomem(context);
  if (rc != SQLITE_ROW) return;
  Find find;
  AnyBoard board;
  open_loans(&loans, sqlite3_context_db_handle(context));
  bool is_found = find_nth(&quest, n.integer, &find, &board);
  Text text = text_open(&quest.input);
  if (!close_loans(&loans, context)) return;
  sqlite3_str *result = start_result(context);
  if (is_found && find.damaged) append_text(result, text_part(&text, find.start, find.end));
  if (is_found && !find.damaged)
    sqlite3_str_append(result, (const char *)board.cells, quest.grid->cells);
  finish_answer(context, argc, result);
}
