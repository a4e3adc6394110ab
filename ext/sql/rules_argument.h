/* The argument `rules`, which is parsed again only when its text changes. */
#ifndef SUDOKU_SQL_RULES_H
#define SUDOKU_SQL_RULES_H

#include "../core/rules/rules.h"
#include "table.h"

/* What the core takes: NULL for the classic rules. */
static inline const Rules *unless_classic(const Rules *rules) {
  return rules->is_classic ? NULL : rules;
}

/* For a scalar function. Returns NULL if the value settles the result: NULL, or an error. */
INTERNAL const Rules *parse_rules_argument(sqlite3_context *context, sqlite3_value **argv,
                                           int index);

/* Sets *rules from argv[index], if the call has that. Returns false if it settles the result. */
static inline bool get_rules(sqlite3_context *context, int argc, sqlite3_value **argv, int index,
                             const Rules **rules) {
  *rules = NULL;
  if (__builtin_expect(argc <= index, 1)) return true;
  const Rules *parsed = sqlite3_get_auxdata(context, index);
  if (!parsed) parsed = parse_rules_argument(context, argv, index);
  *rules = parsed ? unless_classic(parsed) : NULL;
  return parsed != NULL;
}

/* For a table's start(). A `value` of NULL stands for an empty text. Returns SQLITE_ROW,
 * SQLITE_DONE for an SQL NULL, or an error. The rules last until the next call. */
INTERNAL int cursor_rules(Cursor *cursor, sqlite3_value *value, const Rules **rules);

/* The same for a second argument, if the call has it. They are NULL if they are classic. */
static inline int optional_rules(Cursor *cursor, sqlite3_value **argv, const Rules **rules) {
  *rules = NULL;
  if (__builtin_expect(cursor->argc == 1, 1)) return SQLITE_ROW;
  int rc = cursor_rules(cursor, argv[1], rules);
  if (rc == SQLITE_ROW) *rules = unless_classic(*rules);
  return rc;
}

/* Any value as text, for rules or wishes. Returns SQLITE_ROW, SQLITE_DONE for NULL, or
 * SQLITE_NOMEM. */
INTERNAL int clauses_from_value(sqlite3_value *value, Input *input);

#define GAVE_UP_MESSAGE                                                                            \
  "the search gave up; to let it work longer, raise effort= in the rules, such as to effort=10"

#endif
