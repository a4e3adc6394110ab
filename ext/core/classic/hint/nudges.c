/* The words of a row of help. A nudge says where to look, and names no cell. */
#include "steps.h"

unsigned units_of_help(const Helper *helper) {
  if (helper->kind == HELP_WRONG_DIGIT || helper->kind == HELP_MISSING_MARK)
    return 1U << (FIRST_BOX + box_of(helper->cell));
  if (helper->kind != HELP_STEP) return 0;
  Candidates pattern;
  unsigned units;
  highlight_chain(helper->game.workspace, &helper->move->deduction, &pattern, &units);
  return units ? units : 1U << (FIRST_BOX + box_of(lowest_cell(cells_with_any(&pattern))));
}

static const PlayerTechnique *technique_of(const PlayerStep *move) {
  static const PlayerTechnique forcing_chain = {.article = "a ", .name = "forcing chain"};
  return move->technique == FORCING_CHAIN ? &forcing_chain : &player_techniques[move->technique];
}

static void nudge_to_removal(Words *words, const Helper *helper) {
  const Deduction *deduction = &helper->move->deduction;
  Candidates pattern;
  unsigned units;
  highlight_chain(helper->game.workspace, deduction, &pattern, &units);
  unsigned digits = digits_of(&pattern);
  const PlayerTechnique *technique = technique_of(helper->move);
  tell(words, "Look for %s%s", technique->article, technique->name);
  if (mask_size(digits) == 1) tell(words, " on %d", mask_first(digits) + 1);
  Chain chain = trace_chain(helper->game.workspace, deduction);
  Cells cells = cells_with_any(&pattern);
  unsigned holding = common_units(cells) & units;
  if (holding) {
    /* Where a line and a box hold it, pointing starts from the box and claiming from the line. */
    bool prefers_box = holding >> FIRST_BOX && technique->find != find_claiming;
    tell(words, " in %s.",
         unit_named(mask_first(prefers_box ? holding >> FIRST_BOX << FIRST_BOX : holding)).text);
  } else {
    int cell = chain.count > 0 ? cell_of(chain.nodes->candidate) : lowest_cell(cells);
    tell(words, chain.count > 0 ? " that starts in box %d." : " that touches box %d.",
         box_of(cell) + 1);
  }
}

static void nudge_to_step(Words *words, const Helper *helper) {
  const PlayerStep *move = helper->move;
  FindAll *find = technique_of(move)->find;
  int digit = digit_of(move->deduction.fills) + 1;
  if (find == find_last_cells) {
    tell(words, "Look at %s, which has one blank left.", units_named(move->deduction.units).text);
  } else if (find == find_hidden_singles) {
    tell(words, "Look for %s %d in %s.", digit == 8 ? "an" : "a", digit,
         units_named(move->deduction.units).text);
  } else if (find == find_naked_singles) {
    tell(words, "Look in %s for a cell with one candidate.",
         units_named(move->deduction.units).text);
  } else {
    nudge_to_removal(words, helper);
  }
}

void tell_nudge(Words *words, const Helper *helper) {
  if (helper->kind == HELP_STEP) nudge_to_step(words, helper);
  if (helper->kind == HELP_WRONG_DIGIT)
    tell(words, "Check your digits in box %d.", box_of(helper->cell) + 1);
  if (helper->kind == HELP_MISSING_MARK)
    tell(words, "Check your marks in box %d.", box_of(helper->cell) + 1);
  if (helper->kind == HELP_SOLVED) tell(words, "There is nothing left to do.");
}

void tell_help(Words *words, const Helper *helper) {
  switch (helper->kind) {
  case HELP_STEP:
    helper->move->deduction.tell(words, &helper->move->deduction);
    break;
  case HELP_WRONG_DIGIT:
    tell(words, "The %c in %s is wrong.", helper->board.cells[helper->cell],
         cell_named(helper->cell).text);
    break;
  case HELP_MISSING_MARK:
    tell(words, "The marks of %s leave out its answer.", cell_named(helper->cell).text);
    break;
  case HELP_SOLVED:
    tell(words, "The puzzle is solved.");
    break;
  default:
    tell(words, "%s", helper->error);
  }
}
