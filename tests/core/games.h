/* What must hold of the help in any position. The tests of hints and the fuzzer share it. */
#ifndef TESTS_GAMES_H
#define TESTS_GAMES_H

#include "../../ext/core/classic/hint/hint.h"
#include "agreements.h"

typedef struct {
  Board puzzle, solution, board;
  PlainMarks marks;
} Position;

static inline Position first_position(Board puzzle) {
  Position position = {puzzle, puzzle, puzzle, plain_marks(&puzzle)};
  solve_only(cpu_kernel(0), &puzzle, &position.solution);
  return position;
}

static inline void play_digit(Position *position, int cell, int digit) {
  position->board.cells[cell] = (uint8_t)('1' + digit);
  plain_fill(&position->marks, cell, digit);
}

static inline void play_step(Position *position, const Deduction *deduction) {
  for (int i = 0; i < 81 * 9; i++)
    position->marks.has[i / 9][i % 9] &=
        !has_candidate(&deduction->removes, candidate_of(i / 9, i % 9));
  if (deduction->fills != NO_CANDIDATE)
    play_digit(position, cell_of(deduction->fills), digit_of(deduction->fills));
}

/* There are two helpers, as there are two lenders. */
static inline Helper *ask_for_help(int index, const Position *position, bool lists_all) {
  static Helper helpers[2];
  char text[81 * 9];
  for (int i = 0; i < 81 * 9; i++)
    text[i] = (char)(position->marks.has[i / 9][i % 9] ? '1' + i % 9 : '.');
  Input puzzle = text_input(position->puzzle.cells, 81),
        board = text_input(position->board.cells, 81), marks = text_input(text, sizeof text);
  help_start(&helpers[index], cpu_kernel(0), &puzzle, &board, &marks, lists_all,
             test_lender(index));
  return &helpers[index];
}

static inline bool names_a_cell(const Words *words) {
  for (int i = 0; i + 2 < words->size; i++) {
    if (words->text[i] == 'r' && is_clue((uint8_t)words->text[i + 1]) && words->text[i + 2] == 'c')
      return true;
  }
  return false;
}

static inline bool row_holds(const Helper *helper, const Position *position) {
  static Words nudge;
  if (helper->kind != HELP_STEP) return false;
  open_words(&nudge, &helper->marks, helper->game.workspace, " ");
  tell_nudge(&nudge, helper);
  return nudge.size > 0 && !names_a_cell(&nudge) && units_of_help(helper) != 0 &&
         step_holds(&helper->move->deduction, &helper->marks, helper->game.workspace,
                    &position->marks, &position->solution);
}

/* Every move holds. They come in the order of the list, and each adds to its technique's others. */
static inline bool moves_agree(const Position *position, bool is_seen[PLAYER_TECHNIQUES + 1]) {
  Helper *helper = ask_for_help(1, position, true);
  Candidates done;
  int technique = -1;
  do {
    if (!row_holds(helper, position) || helper->move->technique < technique) return false;
    if (helper->move->technique > technique) done = (Candidates){{{0, 0}}};
    technique = helper->move->technique;
    is_seen[technique] = true;
    const Deduction *deduction = &helper->move->deduction;
    int before = count_candidates(&done);
    include_candidates(&done, &deduction->removes);
    if (deduction->fills != NO_CANDIDATE) include_candidate(&done, deduction->fills);
    if (count_candidates(&done) == before) return false;
  } while (help_next(helper));
  return true;
}

/* Plays one hint. Each row holds in turn, and only the last fills a cell. */
static inline bool hint_agrees(Position *position) {
  Helper *helper = ask_for_help(0, position, false);
  for (;;) {
    if (!row_holds(helper, position)) return false;
    play_step(position, &helper->move->deduction);
    bool fills = helper->move->deduction.fills != NO_CANDIDATE;
    if (help_next(helper) == fills) return false;
    if (fills) return true;
  }
}

/* Any text as the marks of a puzzle gives a mistake, an error or a hint. */
static inline bool marks_agree(const Board *puzzle, const Input *marks) {
  static Helper helper;
  Position position = first_position(*puzzle);
  Input cells = text_input(puzzle->cells, 81);
  help_start(&helper, cpu_kernel(0), &cells, &cells, marks, false, test_lender(0));
  if (helper.kind == HELP_ERROR) return is_good_message(helper.error);
  for (int i = 0; i < 81 * 9; i++)
    position.marks.has[i / 9][i % 9] = helper.marks.digits[i / 9] >> i % 9 & 1;
  if (helper.kind != HELP_MISSING_MARK) return hint_agrees(&position);
  return !position.marks.has[helper.cell][position.solution.cells[helper.cell] - '1'];
}

#endif
