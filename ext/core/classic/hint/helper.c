/* From a player's puzzle, digits and marks to rows of help. Mistakes come first: a technique would
 * give false steps on marks that lack the solution, so none runs while there is one. */
#include "../../read/read.h"
#include "../solve/solve.h"
#include "steps.h"

#include <stdio.h>

static bool refuse_position(Helper *helper, const char *argument, const char *cause) {
  snprintf(helper->error, sizeof helper->error, "the %s: %s", argument, cause);
  helper->kind = HELP_ERROR;
  return false;
}

static bool read_argument(Helper *helper, const char *argument, const Input *input, Board *board) {
  char cause[MESSAGE_SIZE];
  if (read_board(input, board)) return true;
  explain_malformed(&classic_grid, input, cause);
  return refuse_position(helper, argument, cause);
}

static bool solve_puzzle(Helper *helper, const Kernel *kernel, const Board *puzzle) {
  if (solve_only(kernel, puzzle, &helper->solution)) return true;
  char cause[MESSAGE_SIZE];
  AnyBoard clues = {.classic = *puzzle};
  describe_first_conflict(&classic_grid, &clues, cause);
  bool has_none = solve_count(kernel, puzzle, 1).solutions == 0;
  return refuse_position(helper, "puzzle",
                         cause[0]   ? cause
                         : has_none ? "it has no solution"
                                    : "it has more than one solution");
}

/* Puts the clues on the board, and finds the digits that are wrong. */
static void take_digits(Helper *helper, const Board *puzzle) {
  for (int cell = 0; cell < CELLS; cell++) {
    uint8_t *digit = &helper->board.cells[cell];
    helper->game.entries.cells[cell] = puzzle->cells[cell] == BLANK ? *digit : BLANK;
    if (*digit == BLANK) *digit = puzzle->cells[cell];
    if (*digit != BLANK && *digit != helper->solution.cells[cell])
      helper->wrong_digits |= cell_alone[cell];
  }
}

/* Whether the player marks every candidate. One who marks only a few, such as a digit's two places
 * in a box, leaves some blank without marks, or some digit without a place in a box. */
static bool marks_are_complete(const Board *board, const uint16_t groups[CELLS]) {
  unsigned of_box[9] = {0}, of_all_boxes = 0x1FF;
  for (int cell = 0; cell < CELLS; cell++) {
    unsigned digits = board->cells[cell] == BLANK ? groups[cell] : 1U << (board->cells[cell] - '1');
    if (!digits) return false;
    of_box[box_of(cell)] |= digits;
  }
  for (int box = 0; box < 9; box++) of_all_boxes &= of_box[box];
  return of_all_boxes == 0x1FF;
}

/* A group of which the peers leave nothing is no marks at all. */
static void take_marks(Helper *helper, const uint16_t groups[CELLS]) {
  for (int cell = 0; cell < CELLS; cell++) {
    unsigned allowed = helper->marks.digits[cell],
             answer = 1U << (helper->solution.cells[cell] - '1');
    if (!(groups[cell] & allowed)) continue;
    if (!(groups[cell] & answer)) helper->missing_marks |= cell_alone[cell];
    FOR_BITS(digit, allowed & ~(unsigned)groups[cell]) erase_mark(&helper->marks, cell, digit);
  }
}

static bool take_position(Helper *helper, const Kernel *kernel, const Input *puzzle,
                          const Input *board, const Input *marks) {
  Board clues;
  uint16_t groups[CELLS];
  char cause[MESSAGE_SIZE];
  if (!read_argument(helper, "puzzle", puzzle, &clues) ||
      !read_argument(helper, "board", board, &helper->board))
    return false;
  if (marks && !read_mark_groups(marks, groups, cause))
    return refuse_position(helper, "marks", cause);
  if (!solve_puzzle(helper, kernel, &clues)) return false;
  take_digits(helper, &clues);
  marks_from_board(&helper->marks, &helper->board);
  if (marks && marks_are_complete(&helper->board, groups)) take_marks(helper, groups);
  return true;
}

static bool next_mistake(Helper *helper) {
  bool is_digit = any_cell(helper->wrong_digits);
  Cells *cells = is_digit ? &helper->wrong_digits : &helper->missing_marks;
  if (!any_cell(*cells)) return false;
  helper->kind = is_digit ? HELP_WRONG_DIGIT : HELP_MISSING_MARK;
  helper->cell = lowest_cell(*cells);
  *cells &= ~cell_alone[helper->cell];
  return true;
}

/* Keeps each find of one technique that does something which the earlier ones did not. */
typedef struct {
  Collector base;
  Helper *helper;
  Candidates done;
} Lister;

static void list_find(Collector *collector, const Deduction *deduction) {
  Lister *lister = (Lister *)collector;
  Helper *helper = lister->helper;
  Candidates before = lister->done;
  include_candidates(&lister->done, &deduction->removes);
  if (deduction->fills != NO_CANDIDATE) include_candidate(&lister->done, deduction->fills);
  if (memcmp(before.words, lister->done.words, sizeof before.words) != 0)
    helper->moves[helper->count++] = (PlayerStep){helper->technique, *deduction};
}

/* Lists the moves of the next technique that has any. */
static void list_more_moves(Helper *helper) {
  bool is_first = helper->move == NULL;
  helper->count = helper->next = 0;
  for (; helper->count == 0 && helper->technique < PLAYER_TECHNIQUES; helper->technique++) {
    Lister lister = {.base = {list_find, false, NO_RANK}, .helper = helper};
    find_technique(&helper->game, &helper->marks, helper->technique, &lister.base);
  }
  if (helper->count == 0 && is_first)
    helper->count = find_forcing_move(&helper->game, &helper->marks, helper->moves);
}

static bool next_step(Helper *helper) {
  if (helper->lists_all && helper->next == helper->count) list_more_moves(helper);
  if (helper->next == helper->count || is_void(helper->game.lender)) return false;
  if (helper->move && !helper->lists_all) apply_deduction(&helper->marks, &helper->move->deduction);
  helper->move = &helper->moves[helper->next++];
  if (!helper->move->deduction.has_chain) return true;
  /* A forcing chain can be traced only right after it is found. */
  const Look look = look_at_game(&helper->game, &helper->marks, true);
  if (helper->move->technique == FORCING_CHAIN) repeat_forcing(&look, &helper->move->deduction);
  return prepare_to_trace(look.workspace);
}

static void start_steps(Helper *helper) {
  Game *game = &helper->game;
  game->most_candidates = count_candidates(&helper->marks.all);
  helper->kind = HELP_STEP;
  if (!helper->lists_all && find_single(game, &helper->marks, &helper->single)) {
    helper->moves = &helper->single;
    helper->count = 1;
  } else {
    /* Each move removes or fills a candidate that no earlier one does. */
    helper->moves = borrow(game->lender, (size_t)game->most_candidates * sizeof(PlayerStep));
    if (helper->moves && !helper->lists_all)
      helper->count = find_hint_steps(game, &helper->marks, helper->moves);
  }
  if (!helper->moves || !next_step(helper)) refuse_position(helper, "puzzle", "no step was found");
}

void help_start(Helper *helper, const Kernel *kernel, const Input *puzzle, const Input *board,
                const Input *marks, bool lists_all, Lender *lender) {
  helper->lists_all = lists_all;
  helper->game = (Game){.lender = lender};
  helper->wrong_digits = helper->missing_marks = (Cells){0, 0};
  helper->move = NULL;
  helper->count = helper->next = helper->technique = 0;
  if (!take_position(helper, kernel, puzzle, board, marks) || next_mistake(helper)) return;
  helper->kind = HELP_SOLVED;
  if (any_candidate(&helper->marks.all)) start_steps(helper);
}

bool help_next(Helper *helper) {
  return helper->kind == HELP_STEP ? next_step(helper) : next_mistake(helper);
}
