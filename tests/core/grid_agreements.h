/* What must hold of any rules and any board. The tests of other grids and the fuzzer share it. */
#ifndef TESTS_GRID_AGREEMENTS_H
#define TESTS_GRID_AGREEMENTS_H

#include "../../ext/core/rules/rules.h"
#include "agreements.h"

/* The grid lasts until the next is parsed. */
static inline bool grid_of(const char *text, Grid *rules) {
  char error[MESSAGE_SIZE];
  Input input = text_input(text, strlen(text));
  return parse_rules(rules, &input, NULL, test_lender(LENDER_OF_GRID), error);
}

static inline bool reads_back(const Grid *rules, const void *text, size_t size,
                              const AnyBoard *board) {
  AnyBoard again;
  Input input = text_input(text, size);
  return read_on(rules, &input, &again) && count_differences(board, &again, rules->cells) == 0;
}

static inline bool is_solution(const Grid *rules, const AnyBoard *solution, const AnyBoard *board) {
  return count_clues(solution, rules->cells) == rules->cells &&
         is_valid_on(cpu_kernel(0), rules, solution) && keeps_clues(solution, board, rules->cells);
}

static inline bool grid_agrees(const Grid *rules, Input input) {
  static Conflicts conflicts;
  char message[MESSAGE_SIZE], pretty[MOST_PRETTY_SIZE];
  AnyBoard board, solution;
  bool may_be_plain = input.size == (size_t)rules->cells && !rules->fault;
  Verdict plain = may_be_plain ? check_cells(cpu_kernel(0), rules, input.bytes) : BOARD_MALFORMED;
  if (!read_on(rules, &input, &board)) {
    explain_malformed(rules, &input, message);
    return plain == BOARD_MALFORMED && is_good_message(message);
  }
  bool is_valid = is_valid_on(cpu_kernel(0), rules, &board);
  int count = 0;
  for (open_conflicts(&conflicts, rules, &board); next_conflict(&conflicts); count++) {
    if (count < 40 || count % 37 == 0) describe_conflict(&conflicts, message);
    if (!is_good_message(message)) return false;
  }
  if ((plain != BOARD_MALFORMED && plain != is_valid) || is_valid != (count == 0)) return false;
  if (find_solution(cpu_kernel(0), rules, &board, test_lender(0), &solution) == 1 &&
      !is_solution(rules, &solution, &board))
    return false;
  return reads_back(rules, board.cells, (size_t)rules->cells, &board) &&
         reads_back(rules, pretty, (size_t)write_pretty(rules, &board, pretty), &board);
}

#endif
