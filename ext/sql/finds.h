/* The finder's input from SQL, and its finds as SQL results. */
#ifndef SUDOKU_FINDS_H
#define SUDOKU_FINDS_H

#include "../core/find/find.h"
#include "host.h"

/* Like input_from_value(), but for a value of any size. A number is taken as its text, so that a
 * board that has become one is found as damage. */
INTERNAL int input_for_finder(sqlite3_value *value, Input *input);

/* Appends it as valid UTF-8. */
INTERNAL void append_text(sqlite3_str *result, Text text);

INTERNAL void result_as_written(sqlite3_context *context, const Text *text, const Find *find);

/* The normal form, or the text as written if the find is damaged. */
INTERNAL void result_find(sqlite3_context *context, const Text *text, const Find *find);

#endif
