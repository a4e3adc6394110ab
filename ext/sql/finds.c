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

void result_find(sqlite3_context *context, const Text *text, const Find *find) {
  if (find->damaged) {
    result_as_written(context, text, find);
  } else {
    result_board(context, &find->board);
  }
}

/* sudoku_extract(text, n): the nth find, from the end if n is negative, or else NULL. */
void sql_extract(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Number n;
  if (sqlite3_value_type(argv[0]) == SQLITE_NULL || !get_number(context, argv[1], &n)) return;
  if (!n.is_whole || n.integer == 0) {
    raise_error(context,
                "n must be an integer other than 0: 1 is the first board, and -1 the last");
    return;
  }
  Input input;
  Find find;
  int rc = input_for_finder(argv[0], &input);
  if (rc == SQLITE_NOMEM) sqlite3_result_error_nomem(context);
  if (rc != SQLITE_ROW) return;
  Loans loans = open_loans(sqlite3_context_db_handle(context));
  bool is_found = find_nth(loaded_kernel, &input, &loans.lender.watch, n.integer, &find);
  Text text = text_open(&input);
  if (close_loans(&loans, context) && is_found) result_find(context, &text, &find);
}
