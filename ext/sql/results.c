/* What results.h leaves out of line. */
#include "results.h"

#include "answers.h"

sqlite3_str *start_result(sqlite3_context *context) {
  return sqlite3_str_new(sqlite3_context_db_handle(context));
}

void finish_result(sqlite3_context *context, sqlite3_str *result) {
  finish_answer(context, 0, result);
}

void finish_answer(sqlite3_context *context, int argc, sqlite3_str *result) {
  int rc = sqlite3_str_errcode(result), size = sqlite3_str_length(result);
  char *text = sqlite3_str_finish(result);
  if (rc == SQLITE_TOOBIG) {
    sqlite3_result_error_toobig(context);
  } else if (rc != SQLITE_OK) {
    sqlite3_result_error_nomem(context);
  } else {
    give_answer(context, argc, argc > 0, size > 0 ? text_answer(text, size) : null_answer());
  }
  sqlite3_free(text);
}
