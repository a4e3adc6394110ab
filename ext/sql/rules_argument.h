/* The argument `rules`, which is parsed again only when its text changes. A call without it has the
 * classic grid. */
#ifndef SUDOKU_RULES_ARGUMENT_H
#define SUDOKU_RULES_ARGUMENT_H

#include "../core/rules/rules.h"
#include "table.h"

/* A grid, and the memory that it points into. */
struct ParsedRules {
  Grid grid;
  Loans loans;
  Input text; /* a copy, if a table keeps it */
};

/* For a scalar function. Returns NULL if the value settles the result: NULL, or an error. */
INTERNAL ParsedRules *parse_rules_argument(sqlite3_context *context, sqlite3_value **argv,
                                           int index);

/* The grid of argv[index], if the call has that. Returns false if it settles the result. */
static inline bool get_grid(sqlite3_context *context, int argc, sqlite3_value **argv, int index,
                            const Grid **grid) {
  *grid = &classic_grid;
  if (__builtin_expect(argc <= index, 1)) return true;
  const ParsedRules *parsed = sqlite3_get_auxdata(context, index);
  if (!parsed) parsed = parse_rules_argument(context, argv, index);
  if (parsed) *grid = &parsed->grid;
  return parsed != NULL;
}

/* Gives them the model that all their searches share. Returns false if out of memory. */
INTERNAL bool prepare_rules(ParsedRules *rules);

/* get_grid(), for a function that searches, so that all its rows share one model. */
INTERNAL bool get_grid_to_search(sqlite3_context *context, int argc, sqlite3_value **argv,
                                 int index, const Grid **grid);

/* For a table: makes *kept, which may be NULL, the rules of a text. Returns SQLITE_ROW,
 * SQLITE_NOMEM, or SQLITE_ERROR with a message. */
INTERNAL int keep_rules(ParsedRules **kept, const Input *text, char error[MESSAGE_SIZE]);

INTERNAL int cursor_grid_of_value(Cursor *cursor, sqlite3_value *value, const Grid **grid);

/* For a table's start(). Returns SQLITE_ROW, SQLITE_DONE for NULL, or an error. The grid lasts
 * until the next call. */
static inline int cursor_grid(Cursor *cursor, sqlite3_value **argv, int index, const Grid **grid) {
  *grid = &classic_grid;
  if (__builtin_expect(cursor->argc <= index, 1)) return SQLITE_ROW;
  return cursor_grid_of_value(cursor, argv[index], grid);
}

/* Rules that hold nothing yet, or NULL. */
INTERNAL ParsedRules *new_rules(void);
INTERNAL void free_rules(void *rules);

/* Any value as text, for rules or wishes. Returns SQLITE_ROW, SQLITE_DONE for NULL, or
 * SQLITE_NOMEM. No value at all is an empty text. */
INTERNAL int clauses_from_value(sqlite3_value *value, Input *input);

/* cursor_grid(), for a table that searches many times. */
INTERNAL int cursor_grid_to_search(Cursor *cursor, sqlite3_value **argv, int index,
                                   const Grid **grid);

#define GAVE_UP_MESSAGE                                                                            \
  "the search gave up; to let it work longer, raise effort= in the rules, such as to effort=10"

#endif
