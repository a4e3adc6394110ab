/* The scalar functions that have an answer for every value, so that no row stops a scan. Each may
 * take rules as its last argument. */
#include "scalars.h"

/* Kept apart from the path of a scan, since a board of any size needs room on the stack. */
__attribute__((noinline)) static bool is_valid_in_any_form(const Rules *rules, const Input *input) {
  AnyBoard board;
  return rules_read(rules, input, &board) && rules_is_valid(loaded_kernel, rules, &board);
}

static inline __attribute__((always_inline)) void check_value(sqlite3_context *context, int argc,
                                                              sqlite3_value **argv) {
  Input input;
  const Rules *rules;
  if (!get_input(context, argv[0], &input) || !get_rules(context, argc, argv, 1, &rules)) return;
  Verdict verdict = rules_judge_plain(loaded_kernel, rules, &input);
  bool is_plain = __builtin_expect(verdict != BOARD_MALFORMED, 1);
  sqlite3_result_int(context,
                     is_plain ? verdict == BOARD_VALID : is_valid_in_any_form(rules, &input));
}

/* sudoku_valid(board): 1 if it reads as a board and no unit repeats a digit, else 0. Each form is
 * compiled by itself, so that a scan of classic boards pays nothing for rules. */
void sql_valid(sqlite3_context *context, int argc, sqlite3_value **argv) {
  check_value(context, 1, argv);
}

void sql_valid_with_rules(sqlite3_context *context, int argc, sqlite3_value **argv) {
  check_value(context, 2, argv);
}

/* sudoku_wellformed(board): 1 if it reads as a board, valid or not, else 0. */
void sql_wellformed(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Input input;
  const Rules *rules;
  AnyBoard board;
  if (get_input(context, argv[0], &input) && get_rules(context, argc, argv, 1, &rules))
    sqlite3_result_int(context, rules_read(rules, &input, &board));
}

/* sudoku_error(board): NULL if valid, else the first message of sudoku_conflicts. */
void sql_error(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Input input;
  const Rules *rules;
  if (!get_input(context, argv[0], &input) || !get_rules(context, argc, argv, 1, &rules)) return;
  if (rules_judge_plain(loaded_kernel, rules, &input) == BOARD_VALID) return;
  AnyBoard board;
  char message[MESSAGE_SIZE];
  if (rules_read(rules, &input, &board)) {
    if (rules_is_valid(loaded_kernel, rules, &board)) return;
    explain_conflict(rules, &board, message);
  } else {
    rules_explain(rules, &input, message);
  }
  sqlite3_result_text(context, message, -1, SQLITE_TRANSIENT);
}

/* sudoku_solved(board [, puzzle]): 1 if valid and full, and it keeps the puzzle's clues, else 0. */
void sql_solved(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Input input;
  const Rules *rules;
  AnyBoard board, puzzle;
  if (!get_input(context, argv[0], &input) || !get_rules(context, argc, argv, 2, &rules)) return;
  bool solved = rules_read(rules, &input, &board) &&
                rules_clues(rules, &board) == rules_cells(rules) &&
                rules_is_valid(loaded_kernel, rules, &board);
  if (argc > 1) {
    if (!get_input(context, argv[1], &input)) return;
    solved =
        solved && rules_read(rules, &input, &puzzle) && rules_keep_clues(rules, &board, &puzzle);
  }
  sqlite3_result_int(context, solved);
}

/* sudoku_unique(board): 1 if it has exactly one solution, else 0; NULL if the search gives up. */
void sql_unique(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Input input;
  const Rules *rules;
  AnyBoard board;
  if (!get_input(context, argv[0], &input) || !get_rules(context, argc, argv, 1, &rules)) return;
  Loans loans = open_loans(sqlite3_context_db_handle(context));
  int count = rules_read(rules, &input, &board)
                  ? rules_count(loaded_kernel, rules, &board, 2, &loans.lender)
                  : 0;
  if (close_loans(&loans, context) && count != GAVE_UP) sqlite3_result_int(context, count == 1);
}

/* sudoku_status(board): one word for what it is, from `malformed` to `solved`. */
void sql_status(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Input input;
  const Rules *rules;
  AnyBoard board;
  if (!get_input(context, argv[0], &input) || !get_rules(context, argc, argv, 1, &rules)) return;
  Loans loans = open_loans(sqlite3_context_db_handle(context));
  const char *status = rules_read(rules, &input, &board)
                           ? rules_status(loaded_kernel, rules, &board, &loans.lender)
                           : "malformed";
  if (close_loans(&loans, context)) sqlite3_result_text(context, status, -1, SQLITE_STATIC);
}
