/* The scalar functions. A question never raises; a conversion raises on a malformed value. */
#include "sql.h"

/* Returns false if that already settles the result: NULL for NULL, or out of memory. */
static bool read_argument(sqlite3_context *context, sqlite3_value *value, Argument *argument) {
  if (sqlite3_value_type(value) == SQLITE_NULL) return false;
  if (argument_from_value(value, argument)) return true;
  sqlite3_result_error_nomem(context);
  return false;
}

/* Raises an error under the function's name, which is its user data. */
static void raise_error(sqlite3_context *context, const char *cause) {
  char message[32 + MESSAGE_SIZE];
  sqlite3_snprintf(sizeof message, message, "%s: %s", (const char *)sqlite3_user_data(context),
                   cause);
  sqlite3_result_error(context, message, -1);
}

/* Like read_argument(), but raises if the value is malformed. */
static bool require_board(sqlite3_context *context, sqlite3_value *value, Argument *argument) {
  if (!read_argument(context, value, argument)) return false;
  if (argument->verdict != BOARD_MALFORMED) return true;
  char cause[MESSAGE_SIZE];
  board_explain(&argument->input, cause);
  raise_error(context, cause);
  return false;
}

/* Kept apart, so that the short cut needs no room on the stack. */
__attribute__((noinline)) static void valid_in_any_form(sqlite3_context *context,
                                                        sqlite3_value *value) {
  Argument a;
  if (read_argument(context, value, &a)) sqlite3_result_int(context, a.verdict == BOARD_VALID);
}

/* sudoku_valid(board): 1 if it reads as a board and no unit repeats a digit, else 0. */
void sql_valid(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Verdict verdict = check_plain_text(argv[0]);
  if (verdict == BOARD_MALFORMED) {
    valid_in_any_form(context, argv[0]);
  } else {
    sqlite3_result_int(context, (int)verdict);
  }
}

/* sudoku_wellformed(board): 1 if it reads as a board, valid or not, else 0. */
void sql_wellformed(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Argument a;
  if (read_argument(context, argv[0], &a))
    sqlite3_result_int(context, a.verdict != BOARD_MALFORMED);
}

/* sudoku_error(board): NULL if valid, else the first message of sudoku_conflicts. */
void sql_error(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Argument a;
  if (!read_argument(context, argv[0], &a) || a.verdict == BOARD_VALID) return;
  char message[MESSAGE_SIZE];
  if (a.verdict == BOARD_MALFORMED) {
    board_explain(&a.input, message);
  } else {
    Conflicts conflicts;
    conflicts_find(a.board.cells, &conflicts);
    conflicts_describe(&conflicts, 0, message);
  }
  sqlite3_result_text(context, message, -1, SQLITE_TRANSIENT);
}

/* sudoku_solved(board [, puzzle]): 1 if valid and full, and it keeps the puzzle's clues, else 0. */
void sql_solved(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Argument a, puzzle;
  if (!read_argument(context, argv[0], &a)) return;
  bool solved = a.verdict == BOARD_VALID && cells_count_clues(a.board.cells) == CELLS;
  if (argc == 2) {
    if (!read_argument(context, argv[1], &puzzle)) return;
    solved = solved && puzzle.verdict == BOARD_VALID &&
             cells_keep_clues(a.board.cells, puzzle.board.cells);
  }
  sqlite3_result_int(context, solved);
}

/* sudoku_normalize(board): 81 characters, with blanks as dots. */
void sql_normalize(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Argument a;
  if (!require_board(context, argv[0], &a)) return;
  char text[CELLS];
  cells_write_normal(a.board.cells, text);
  sqlite3_result_text(context, text, CELLS, SQLITE_TRANSIENT);
}

/* sudoku_pretty(board): a grid for people, which reads back as the same board. */
void sql_pretty(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Argument a;
  if (!require_board(context, argv[0], &a)) return;
  char text[PRETTY_SIZE];
  cells_write_pretty(a.board.cells, text);
  sqlite3_result_text(context, text, PRETTY_SIZE, SQLITE_TRANSIENT);
}

/* sudoku_clues(board): the number of filled cells. */
void sql_clues(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Argument a;
  if (require_board(context, argv[0], &a))
    sqlite3_result_int(context, cells_count_clues(a.board.cells));
}

static int count_solutions(const Argument *a, int limit) {
  return a->verdict == BOARD_VALID ? solve_count(loaded_kernel, a->board.cells, limit) : 0;
}

/* sudoku_unique(board): 1 if it has exactly one solution, else 0. */
void sql_unique(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Argument a;
  if (read_argument(context, argv[0], &a)) sqlite3_result_int(context, count_solutions(&a, 2) == 1);
}

/* sudoku_count_solutions(board, limit): the number of solutions, stopping at `limit`. The limit is
 * capped because SQLite cannot interrupt a function. */
void sql_count_solutions(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Argument a;
  int type = sqlite3_value_type(argv[1]);
  if (type == SQLITE_NULL || !require_board(context, argv[0], &a)) return;
  sqlite3_int64 limit = type == SQLITE_INTEGER ? sqlite3_value_int64(argv[1]) : 0;
  if (limit < 1 || limit > 1000000) {
    raise_error(context, "the limit must be an integer from 1 to 1000000");
  } else {
    sqlite3_result_int(context, count_solutions(&a, (int)limit));
  }
}

/* sudoku_solve(board): the solution that is smallest as text, or NULL if there is none. */
void sql_solve(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Argument a;
  if (!require_board(context, argv[0], &a) || a.verdict != BOARD_VALID) return;
  char text[CELLS];
  if (solve_smallest(loaded_kernel, a.board.cells, text))
    sqlite3_result_text(context, text, CELLS, SQLITE_TRANSIENT);
}

/* sudoku_version(): X.Y.Z. */
void sql_version(sqlite3_context *context, int argc, sqlite3_value **argv) {
  sqlite3_result_text(context, SUDOKU_VERSION, -1, SQLITE_STATIC);
}

/* sudoku_debug(): build facts for a bug report. */
void sql_debug(sqlite3_context *context, int argc, sqlite3_value **argv) {
  char facts[400];
  sqlite3_snprintf(
      sizeof facts, facts, "version: %s\nkernel: %s\nsqlite: %s\nsqlite headers: %s\ncompiler: %s",
      SUDOKU_VERSION, loaded_kernel->name, sqlite3_libversion(), SQLITE_VERSION, __VERSION__);
  sqlite3_result_text(context, facts, -1, SQLITE_TRANSIENT);
}
