/* Replays an explanation on plain pencil marks, and checks each step against the solution. */
#ifndef TESTS_REPLAY_H
#define TESTS_REPLAY_H

#include "../../ext/core/classic/rate/rate.h"
#include "../../ext/core/classic/solve/solve.h"
#include "boards.h"
#include "lending.h"

typedef struct {
  bool has[81][9];
} PlainMarks;

static inline bool plain_sees(int a, int b, int kind) {
  return a != b && naive_unit(kind, a) == naive_unit(kind, b);
}

static inline void plain_fill(PlainMarks *marks, int cell, int digit) {
  memset(marks->has[cell], 0, sizeof marks->has[cell]);
  for (int i = 0; i < 3 * 81; i++) marks->has[i % 81][digit] &= !plain_sees(cell, i % 81, i / 81);
}

static inline PlainMarks plain_marks(const Board *board) {
  PlainMarks marks;
  memset(&marks, 1, sizeof marks);
  for (int cell = 0; cell < 81; cell++) {
    if (is_clue(board->cells[cell])) plain_fill(&marks, cell, board->cells[cell] - '1');
  }
  return marks;
}

/* Whether two candidates exclude each other by the rule "cell", "row", "column" or "box". */
static inline bool are_rivals(int a, int b, const char *rule) {
  if (strcmp(rule, "cell") == 0) return cell_of(a) == cell_of(b) && a != b;
  int kind = strcmp(rule, "row") == 0 ? 0 : strcmp(rule, "column") == 0 ? 1 : 2;
  return digit_of(a) == digit_of(b) && plain_sees(cell_of(a), cell_of(b), kind);
}

/* An off node has one parent, which is on and a rival. An on node has all its rivals as parents. */
static inline bool node_follows(const PlainMarks *marks, Chain chain, int index) {
  const ChainNode *node = &chain.nodes[index];
  if (strcmp(node_rule_name(node), "assumption") == 0) return node->parents == 0;
  int rivals = 0;
  for (int i = 0; i < 81 * 9; i++)
    rivals += marks->has[i / 9][i % 9] &&
              are_rivals(node->candidate, candidate_of(i / 9, i % 9), node_rule_name(node));
  for (int i = 0; i < node->parents; i++) {
    if (node->from[i] >= index || (i > 0 && node->from[i] == node->from[i - 1])) return false;
    const ChainNode *parent = &chain.nodes[node->from[i]];
    if (parent->is_on != (!node->is_on && !node->inner)) return false;
    if (!node->inner && !are_rivals(node->candidate, parent->candidate, node_rule_name(node)))
      return false;
  }
  if (node->inner) return !node->is_on && node->parents > 0;
  return node->parents == (node->is_on ? rivals : 1);
}

static inline bool step_holds(const Deduction *deduction, const Marks *own, Workspace *workspace,
                              const PlainMarks *marks, const Board *solution) {
  Candidates pattern;
  unsigned units;
  highlight_chain(workspace, deduction, &pattern, &units);
  for (int i = 0; i < 81 * 9; i++) {
    int candidate = candidate_of(i / 9, i % 9);
    bool is_removed = has_candidate(&deduction->removes, candidate),
         is_filled = candidate == deduction->fills;
    bool is_true = solution->cells[i / 9] == '1' + i % 9, is_live = marks->has[i / 9][i % 9];
    if (is_live != has_candidate(&own->all, candidate) || (is_true ? is_removed : is_filled))
      return false;
    if (!is_live && (is_removed || is_filled || has_candidate(&pattern, candidate))) return false;
  }
  static Words words;
  open_words(&words, own, workspace, " ");
  deduction->tell(&words, deduction);
  Chain chain = trace_chain(workspace, deduction);
  for (int i = 0; i < chain.count; i++) {
    if (!node_follows(marks, chain, i)) return false;
  }
  return any_candidate(&pattern) &&
         any_candidate(&deduction->removes) == (deduction->fills == NO_CANDIDATE) &&
         (chain.count > 0) == deduction->has_chain && words.text[words.size - 1] == '.';
}

static inline int rating_up_to(const Kernel *kernel, const Board *board, int ceiling) {
  Lender *lender = test_lender(0);
  int tenths;
  return rate_up_to(kernel, board, ceiling, lender, &tenths) == OUTCOME_STEP ? tenths : -1;
}

/* Every step holds, they solve the puzzle, and the hardest is its rating. It stops early at a step
 * that reaches the ceiling. Sets *is_used if a step has the technique, unless that is NULL. */
static inline bool explanation_agrees(const Kernel *kernel, const Board *board, int ceiling,
                                      const char *technique, bool *is_used) {
  Lender *lender = test_lender(0);
  Explainer explainer;
  Board solution;
  int rating = rating_up_to(kernel, board, ceiling), hardest = 0, blanks = 81 - board_clues(board);
  if (!solve_only(kernel, board, &solution))
    return rating == -1 && !explain_start(&explainer, kernel, board, lender);
  PlainMarks marks = plain_marks(board);
  explain_start(&explainer, kernel, board, lender);
  while (hardest < ceiling && explain_next(&explainer) == OUTCOME_STEP) {
    const Deduction *deduction = &explainer.deduction;
    if (!step_holds(deduction, &explainer.marks, explainer.workspace, &marks, &solution))
      return false;
    for (int i = 0; i < 81 * 9; i++)
      marks.has[i / 9][i % 9] &= !has_candidate(&deduction->removes, candidate_of(i / 9, i % 9));
    if (deduction->fills != NO_CANDIDATE)
      plain_fill(&marks, cell_of(deduction->fills), digit_of(deduction->fills));
    blanks -= deduction->fills != NO_CANDIDATE;
    if (explainer.tenths > hardest) hardest = explainer.tenths;
    if (technique && strcmp(deduction->technique, technique) == 0) *is_used = true;
  }
  return hardest >= ceiling ? rating == ceiling : rating == hardest && blanks == 0;
}

#endif
