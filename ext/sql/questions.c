/* The scalar functions that have an answer for every value, so that no row stops a scan. Each may
 * take rules as its last argument. */
#include "scalars.h"

/* Kept apart from the path of a scan, since a board of any size needs room on the stack. */
__attribute__((noinline)) static bool is_valid_in_any_form(const Grid *grid, const Input *input) {
  AnyBoard board;
  return read_on(grid, input, &board) && is_valid_on(loaded_kernel, grid, &board);
}

static inline void result_validity(sqlite3_context *context, const Grid *grid, const Input *input,
                                   Verdict verdict) {
  bool is_plain = __builtin_expect(verdict != BOARD_MALFORMED, 1);
  sqlite3_result_int(context,
                     is_plain ? verdict == BOARD_VALID : is_valid_in_any_form(grid, input));
}

/* sudoku_valid(board): 1 if it reads as a board and has no conflict, else 0. This form stands by
 * itself, so that a scan of classic boards pays nothing for rules. */
void sql_valid(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Input input;
  if (!get_input(context, argv[0], &input)) return;
  result_validity(context, &classic_grid, &input,
                  may_be_plain(&input) ? loaded_kernel->check(input.bytes) : BOARD_MALFORMED);
}

void sql_valid_with_rules(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Input input;
  const Grid *grid;
  if (get_input(context, argv[0], &input) && get_grid(context, 2, argv, 1, &grid))
    result_validity(context, grid, &input, judge_plain(grid, &input));
}

/* sudoku_wellformed(board): 1 if it reads as a board, valid or not, else 0. */
void sql_wellformed(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Input input;
  const Grid *grid;
  AnyBoard board;
  if (get_input(context, argv[0], &input) && get_grid(context, argc, argv, 1, &grid))
    sqlite3_result_int(context, read_on(grid, &input, &board));
}

__attribute__((noinline)) static void result_error_of(sqlite3_context *context, const Grid *grid,
                                                      const Input *input) {
  AnyBoard board;
  char message[MESSAGE_SIZE];
  if (read_on(grid, input, &board)) {
    if (is_valid_on(loaded_kernel, grid, &board)) return;
    describe_first_conflict(grid, &board, message);
  } else {
    explain_malformed(grid, input, message);
  }
  sqlite3_result_text(context, message, -1, SQLITE_TRANSIENT);
}

/* sudoku_error(board): NULL if valid, else the first message of sudoku_conflicts. */
void sql_error(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Input input;
  const Grid *grid;
  if (!get_input(context, argv[0], &input) || !get_grid(context, argc, argv, 1, &grid)) return;
  if (judge_plain(grid, &input) != BOARD_VALID) result_error_of(context, grid, &input);
}

/* `4x4` in the place of a puzzle is a slip in the call, and would make every answer wrong. A bare
 * number may be a puzzle that a column has ruined. Returns whether it has raised an error. */
__attribute__((noinline)) static bool refuse_rules_as_puzzle(sqlite3_context *context,
                                                             const Input *input) {
  if (!has_letter(input)) return false;
  char error[MESSAGE_SIZE];
  Grid grid;
  Loans loans;
  open_loans(&loans, NULL);
  bool is_rules = parse_rules(&grid, input, NULL, &loans.lender, error);
  if (!close_loans(&loans, context)) return true;
  if (is_rules)
    raise_error(context, "the second argument is the puzzle, and the rules come third; without a "
                         "puzzle, call sudoku_solved(board, board, rules)");
  return is_rules;
}

/* sudoku_solved(board [, puzzle]): 1 if valid and full, and it keeps the puzzle's clues, else 0.
 * Under incomplete rules that 1 is NULL. */
void sql_solved(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Input input;
  const Grid *grid;
  AnyBoard board, puzzle;
  if (!get_input(context, argv[0], &input) || !get_grid(context, argc, argv, 2, &grid)) return;
  bool solved = read_on(grid, &input, &board) && count_clues(&board, grid->cells) == grid->cells &&
                is_valid_on(loaded_kernel, grid, &board);
  if (argc > 1) {
    if (!get_input(context, argv[1], &input)) return;
    bool is_board = read_on(grid, &input, &puzzle);
    if (!is_board && argc == 2 && refuse_rules_as_puzzle(context, &input)) return;
    solved = solved && is_board && keeps_clues(&board, &puzzle, grid->cells);
  }
  if (!solved || !grid->is_incomplete) sqlite3_result_int(context, solved);
}

/* Returns false if the result is settled already. */
static inline bool get_status(sqlite3_context *context, int argc, sqlite3_value **argv,
                              Status *status) {
  Input input;
  const Grid *grid;
  AnyBoard board;
  if (argc > 1 && repeat_answer(context, argc)) return false;
  if (!get_input(context, argv[0], &input) || !get_grid_to_search(context, argc, argv, 1, &grid))
    return false;
  Loans loans;
  open_loans(&loans, sqlite3_context_db_handle(context));
  *status = read_on(grid, &input, &board) ? status_of(loaded_kernel, grid, &board, &loans.lender)
                                          : STATUS_MALFORMED;
  return close_loans(&loans, context);
}

/* sudoku_unique(board): 1 if it has exactly one solution, else 0; NULL if that is unknown. */
void sql_unique(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Status status;
  if (!get_status(context, argc, argv, &status)) return;
  Answer is_unique = integer_answer(status == STATUS_PROPER || status == STATUS_SOLVED);
  give_answer(context, argc, argc > 1, status == STATUS_UNKNOWN ? null_answer() : is_unique);
}

/* sudoku_status(board): one word for what it is, from `malformed` to `solved`. */
void sql_status(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Status status;
  if (!get_status(context, argc, argv, &status)) return;
  give_answer(context, argc, argc > 1,
              text_answer(status_name(status), (int)strlen(status_name(status))));
}
