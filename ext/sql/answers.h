/* SQLite works out a deterministic call on constants once in a statement, and any other once for
 * each row. This does the first for the slow forms that are not deterministic:
 *
 *   SELECT * FROM tries WHERE board = sudoku_solve(:puzzle, '16x16'); */
#ifndef SUDOKU_ANSWERS_H
#define SUDOKU_ANSWERS_H

#include "host.h"

typedef struct {
  int type;         /* SQLITE_NULL, SQLITE_INTEGER or SQLITE_TEXT */
  int number;       /* the integer, or the size of the text */
  const char *text; /* without a NUL */
} Answer;

static inline Answer null_answer(void) { return (Answer){SQLITE_NULL, 0, NULL}; }
static inline Answer integer_answer(int number) { return (Answer){SQLITE_INTEGER, number, NULL}; }
static inline Answer text_answer(const void *text, int size) {
  return (Answer){SQLITE_TEXT, size, text};
}

/* If the call's arguments are constants and it has given an answer, gives that again. Ask before
 * reading the arguments. */
INTERNAL bool repeat_answer(sqlite3_context *context, int argc);

/* Sets the result. With `keeps`, repeat_answer() can give it again. */
INTERNAL void give_answer(sqlite3_context *context, int argc, bool keeps, Answer answer);

#endif
