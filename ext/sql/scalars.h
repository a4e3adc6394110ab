/* The scalar functions, and what they share. A question never raises; a conversion raises on a
 * malformed value. */
#ifndef SUDOKU_SCALARS_H
#define SUDOKU_SCALARS_H

#include "../core/search/search.h"
#include "answers.h"
#include "argument.h"
#include "loans.h"
#include "rules_argument.h"

typedef void SqlFunction(sqlite3_context *context, int argc, sqlite3_value **argv);

/* questions.c */
INTERNAL SqlFunction sql_valid, sql_valid_with_rules, sql_wellformed, sql_error, sql_solved,
    sql_unique, sql_status;

/* conversions.c */
INTERNAL SqlFunction sql_normalize, sql_pretty, sql_clues, sql_count_solutions, sql_solve;
INTERNAL SqlFunction sql_canonical, sql_distance, sql_svg;

/* Raises, and returns false, unless every disguise of a board keeps the grid's rules. */
INTERNAL bool require_disguises(sqlite3_context *context, const Grid *grid);

/* ratings.c */
INTERNAL SqlFunction sql_rating;

/* seeded.c */
INTERNAL SqlFunction sql_shuffle, sql_generate;

/* finds.c */
INTERNAL SqlFunction sql_extract;

/* about.c */
INTERNAL SqlFunction sql_version, sql_debug;

/* Returns false if the value settles the result: NULL for NULL, or out of memory. */
static inline bool get_input(sqlite3_context *context, sqlite3_value *value, Input *input) {
  int rc = input_from_value(value, input);
  if (rc == SQLITE_NOMEM) sqlite3_result_error_nomem(context);
  return rc == SQLITE_ROW;
}

/* The same for a number. */
static inline bool get_number(sqlite3_context *context, sqlite3_value *value, Number *number) {
  int rc = number_from_value(sqlite3_context_db_handle(context), value, number);
  if (rc == SQLITE_NOMEM) sqlite3_result_error_nomem(context);
  if (rc != SQLITE_ROW && rc != SQLITE_DONE) sqlite3_result_error_code(context, rc);
  return rc == SQLITE_ROW;
}

/* Raises an error under the function's name, which is its user data. */
static inline void raise_error(sqlite3_context *context, const char *cause) {
  const char *name = sqlite3_user_data(context);
  char message[32 + MESSAGE_SIZE];
  sqlite3_snprintf(sizeof message, message, "%s: %s", name, cause);
  sqlite3_result_error(context, message, -1);
}

INTERNAL void raise_malformed(sqlite3_context *context, const Grid *grid, const Input *input);

/* Raises, and returns false, unless the input reads. */
static inline bool require_board_on(sqlite3_context *context, const Grid *grid, const Input *input,
                                    AnyBoard *board) {
  if (read_on(grid, input, board)) return true;
  raise_malformed(context, grid, input);
  return false;
}

/* Reads argv[0] under the rules in argv[index], if there are any. */
static inline bool require_any_board(sqlite3_context *context, int argc, sqlite3_value **argv,
                                     int index, const Grid **grid, AnyBoard *board) {
  Input input;
  return get_input(context, argv[0], &input) && get_grid(context, argc, argv, index, grid) &&
         require_board_on(context, *grid, &input, board);
}

#endif
