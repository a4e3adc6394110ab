/* The finder's input from SQL, and its finds as SQL results. */
#ifndef SUDOKU_FINDS_H
#define SUDOKU_FINDS_H

#include "../core/find/find.h"
#include "host.h"

/* Like input_from_value(), but for a value of any size. A number is taken as its text, so that a
 * board that has become one is found as damage. */
INTERNAL int input_for_finder(sqlite3_value *value, Input *input);

/* A call is without rules if it has none, or an empty text for them. Ask after they are parsed:
 * that has made them text, which may run out of memory. */
static inline bool lacks_rules(int argc, sqlite3_value **argv, int index) {
  return argc <= index || sqlite3_value_bytes(argv[index]) == 0;
}

/* Appends it as valid UTF-8. */
INTERNAL void append_text(sqlite3_str *result, Text text);

INTERNAL void result_as_written(sqlite3_context *context, const Text *text, const Find *find);

/* The normal form, or the text as written if the find is damaged. */
INTERNAL void result_find(sqlite3_context *context, const Grid *grid, const Text *text,
                          const Find *find);

#endif
