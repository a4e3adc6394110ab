/* The scalar functions that have an answer for every value, so that no row stops a scan. */
#include "../core/solve/solve.h"
#include "scalars.h"

/* sudoku_valid(board): 1 if it reads as a board and no unit repeats a digit, else 0. */
void sql_valid(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Input input;
  if (!get_input(context, argv[0], &input)) return;
  Verdict verdict = judge_plain(&input);
  if (__builtin_expect(verdict == BOARD_MALFORMED, 0)) verdict = judge_any_form(&input);
  sqlite3_result_int(context, verdict == BOARD_VALID);
}

/* sudoku_wellformed(board): 1 if it reads as a board, valid or not, else 0. */
void sql_wellformed(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Input input;
  Board board;
  if (get_input(context, argv[0], &input)) sqlite3_result_int(context, read_board(&input, &board));
}

/* sudoku_error(board): NULL if valid, else the first message of sudoku_conflicts. */
void sql_error(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Input input;
  if (!get_input(context, argv[0], &input) || judge_plain(&input) == BOARD_VALID) return;
  Board board;
  char message[MESSAGE_SIZE];
  if (read_board(&input, &board)) {
    if (board_is_valid(loaded_kernel, &board)) return;
    explain_conflict(&board, message);
  } else {
    read_explain(&input, message);
  }
  sqlite3_result_text(context, message, -1, SQLITE_TRANSIENT);
}

/* sudoku_solved(board [, puzzle]): 1 if valid and full, and it keeps the puzzle's clues, else 0. */
void sql_solved(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Input input;
  Board board, puzzle;
  if (!get_input(context, argv[0], &input)) return;
  bool solved = read_board(&input, &board) && board_is_solved(loaded_kernel, &board);
  if (argc == 2) {
    if (!get_input(context, argv[1], &input)) return;
    solved = solved && read_board(&input, &puzzle) && board_keeps_clues(&board, &puzzle);
  }
  sqlite3_result_int(context, solved);
}

/* sudoku_unique(board): 1 if it has exactly one solution, else 0. */
void sql_unique(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Input input;
  Board board;
  if (!get_input(context, argv[0], &input)) return;
  bool unique = read_board(&input, &board) && solve_count(loaded_kernel, &board, 2).solutions == 1;
  sqlite3_result_int(context, unique);
}

/* sudoku_status(board): one word for what it is, from `malformed` to `solved`. */
void sql_status(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Input input;
  Board board;
  if (!get_input(context, argv[0], &input)) return;
  const char *status =
      read_board(&input, &board) ? solve_status(loaded_kernel, &board) : "malformed";
  sqlite3_result_text(context, status, -1, SQLITE_STATIC);
}
