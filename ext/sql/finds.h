/* The finder's input from SQL, and its finds as SQL results. */
#ifndef SUDOKU_FINDS_H
#define SUDOKU_FINDS_H

#include "../core/find/find.h"
#include "host.h"

/* Like input_from_value(), but for a value of any size. A number is taken as its text, so that a
 * board that has become one is found as damage. */
INTERNAL int input_for_finder(sqlite3_value *value, Input *input);

/* A TEXT result in pieces. It is valid UTF-8, or NULL if the pieces are empty. */
INTERNAL sqlite3_str *start_result(sqlite3_context *context);
INTERNAL void append_text(sqlite3_str *result, Text text);
INTERNAL void finish_result(sqlite3_context *context, sqlite3_str *result);

INTERNAL void result_as_written(sqlite3_context *context, const Text *text, const Find *find);

/* The normal form, or the text as written if the find is damaged. */
INTERNAL void result_find(sqlite3_context *context, const Text *text, const Find *find);

#endif
