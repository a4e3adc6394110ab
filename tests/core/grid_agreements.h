/* What must hold of any rules and any board. The tests of other grids and the fuzzer share it. */
#ifndef TESTS_GRID_AGREEMENTS_H
#define TESTS_GRID_AGREEMENTS_H

#include "../../ext/core/rules/rules.h"
#include "agreements.h"

static inline bool parse_rules(const char *text, Rules *rules) {
  char error[MESSAGE_SIZE];
  Input input = text_input(text, strlen(text));
  return rules_parse(rules, &input, NULL, error);
}

static inline bool reads_back(const Rules *rules, const void *text, size_t size,
                              const AnyBoard *board) {
  AnyBoard again;
  Input input = text_input(text, size);
  return rules_read(rules, &input, &again) && rules_distance(rules, board, &again) == 0;
}

static inline bool is_solution(const Rules *rules, const AnyBoard *solution,
                               const AnyBoard *board) {
  return rules_clues(rules, solution) == rules->cells &&
         rules_is_valid(cpu_kernel(0), rules, solution) && rules_keep_clues(rules, solution, board);
}

static inline bool grid_agrees(const Rules *rules, Input input) {
  static AnyConflicts conflicts;
  char message[MESSAGE_SIZE], pretty[MOST_PRETTY_SIZE];
  AnyBoard board, solution;
  Verdict plain = rules_judge_plain(cpu_kernel(0), rules, &input);
  if (!rules_read(rules, &input, &board)) {
    rules_explain(rules, &input, message);
    return plain == BOARD_MALFORMED && is_good_message(message);
  }
  bool is_valid = rules_is_valid(cpu_kernel(0), rules, &board);
  rules_find_conflicts(rules, &board, &conflicts);
  if ((plain != BOARD_MALFORMED && plain != is_valid) || is_valid != (conflicts.count == 0))
    return false;
  for (int i = 0; i < conflicts.count; i += 37) {
    rules_describe_conflict(rules, &board, &conflicts, i, message);
    if (!is_good_message(message)) return false;
  }
  if (rules_solve(cpu_kernel(0), rules, &board, test_lender(0), &solution) == 1 &&
      !is_solution(rules, &solution, &board))
    return false;
  return reads_back(rules, board.cells, (size_t)rules->cells, &board) &&
         reads_back(rules, pretty, (size_t)rules_write_pretty(rules, &board, pretty), &board);
}

#endif
