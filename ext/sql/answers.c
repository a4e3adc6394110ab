/* SQLite keeps a call's auxiliary data only for the arguments that are constants. So the answer is
 * kept with the first argument, and still holds if each of the others has kept its data too. */
#include "answers.h"

#include <string.h>

static void set_result(sqlite3_context *context, Answer answer) {
  if (answer.type == SQLITE_INTEGER) sqlite3_result_int(context, answer.number);
  if (answer.type == SQLITE_TEXT)
    sqlite3_result_text(context, answer.text, answer.number, SQLITE_TRANSIENT);
}

bool repeat_answer(sqlite3_context *context, int argc) {
  for (int i = 0; i < argc; i++) {
    if (!sqlite3_get_auxdata(context, i)) return false;
  }
  set_result(context, *(const Answer *)sqlite3_get_auxdata(context, 0));
  return true;
}

void give_answer(sqlite3_context *context, int argc, bool keeps, Answer answer) {
  static const char mark = 1;
  set_result(context, answer);
  if (!keeps) return;
  size_t size = answer.type == SQLITE_TEXT ? (size_t)answer.number : 0;
  Answer *kept = sqlite3_malloc64(sizeof *kept + size);
  if (!kept) {
    sqlite3_result_error_nomem(context);
    return;
  }
  *kept = answer;
  if (size > 0) kept->text = memcpy(kept + 1, answer.text, size);
  sqlite3_set_auxdata(context, 0, kept, sqlite3_free);
  for (int i = 1; i < argc; i++) {
    if (!sqlite3_get_auxdata(context, i)) sqlite3_set_auxdata(context, i, (void *)&mark, NULL);
  }
}
