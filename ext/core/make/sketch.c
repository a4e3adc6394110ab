/* Takes clues out of a puzzle on any grid. The classic one has draft.c for that. */
#include "maker.h"

#include <string.h>

void list_units(Maker *maker) {
  const Rules *rules = &maker->wishes->rules;
  uint8_t listed[MOST_MADE_UNITS] = {0};
  for (int cell = 0; cell < rules->cells; cell++) {
    int size = rules->size, row = cell / size, column = cell % size, count = 0;
    uint8_t *units = maker->units_of[cell];
    units[count++] = (uint8_t)row;
    units[count++] = (uint8_t)(size + column);
    if (has_boxes(rules)) units[count++] = (uint8_t)(2 * size + rules->box_of[cell]);
    if (rules->has_diagonals && row == column) units[count++] = (uint8_t)(3 * size);
    if (rules->has_diagonals && row + column == size - 1) units[count++] = (uint8_t)(3 * size + 1);
    maker->unit_count[cell] = (uint8_t)count;
    for (int i = 0; i < count; i++) maker->cells_of[units[i]][listed[units[i]]++] = (uint8_t)cell;
  }
}

int sketch_start(Maker *maker, Sketch *sketch) {
  const Rules *rules = &maker->wishes->rules;
  int found = 1;
  if (rules->is_classic) {
    draw_full_grid(&maker->random, &sketch->solution.classic);
    draft_open(&sketch->classic, &sketch->solution.classic);
  } else {
    maker->lender.take_back(&maker->lender);
    found = rules_fill(rules, &maker->random, &maker->lender, &sketch->solution);
    for (int unit = 0; unit < MOST_MADE_UNITS; unit++)
      sketch->clues_of_unit[unit] = (uint16_t)all_digits(rules);
  }
  sketch->clues = rules->cells;
  memcpy(sketch->puzzle.cells, sketch->solution.cells, (size_t)rules->cells);
  return found;
}

void toggle_group(const Maker *maker, Sketch *sketch, int cell) {
  const Wishes *wishes = maker->wishes;
  bool is_blank = sketch->puzzle.cells[cell] == BLANK;
  for (int left = wishes->group_size[cell]; left > 0; left--, cell = wishes->next_in_group[cell]) {
    sketch->puzzle.cells[cell] = is_blank ? sketch->solution.cells[cell] : BLANK;
    sketch->clues += is_blank ? 1 : -1;
    if (wishes->rules.is_classic) {
      draft_toggle(&sketch->classic, cell);
      continue;
    }
    for (int i = 0; i < maker->unit_count[cell]; i++)
      sketch->clues_of_unit[maker->units_of[cell][i]] ^=
          (uint16_t)wishes->rules.bit_of[sketch->solution.cells[cell]];
  }
}

static unsigned clues_seen(const Maker *maker, const Sketch *sketch, int cell) {
  unsigned digits = 0;
  for (int i = 0; i < maker->unit_count[cell]; i++)
    digits |= sketch->clues_of_unit[maker->units_of[cell][i]];
  return digits;
}

/* Whether the clues make a blank a naked or hidden single. */
static bool is_single_in_sketch(const Maker *maker, const Sketch *sketch, int cell,
                                unsigned digit) {
  const Rules *rules = &maker->wishes->rules;
  bool is_single = (clues_seen(maker, sketch, cell) | digit) == all_digits(rules);
  for (int i = 0; i < maker->unit_count[cell] && !is_single; i++) {
    const uint8_t *cells = maker->cells_of[maker->units_of[cell][i]];
    int places = 0;
    for (int k = 0; k < rules->size && places < 2; k++)
      places +=
          sketch->puzzle.cells[cells[k]] == BLANK && !(clues_seen(maker, sketch, cells[k]) & digit);
    is_single = places == 1;
  }
  return is_single;
}

/* Whether some solution may have another digit in a blank. */
static bool may_differ(Maker *maker, const Sketch *sketch, int cell) {
  const Rules *rules = &maker->wishes->rules;
  if (!watch_allows(&maker->lender.watch, rules->cells / 6)) return true;
  if (rules->is_classic) return draft_can_differ(maker->kernel, &sketch->classic, cell);
  unsigned digit = rules->bit_of[sketch->solution.cells[cell]];
  if (is_single_in_sketch(maker, sketch, cell, digit)) return false;
  watch_allows(&maker->lender.watch, rules->cells * rules->size / 8);
  maker->lender.take_back(&maker->lender);
  return rules_solve_without(rules, &sketch->puzzle, cell, __builtin_ctz(digit),
                             maker->work_for_clue, &maker->lender) != 0;
}

bool remove_group(Maker *maker, Sketch *sketch, int cell) {
  toggle_group(maker, sketch, cell);
  /* There was one solution, so a second one differs in a cell that was just taken out. */
  for (int left = maker->wishes->group_size[cell]; left > 0;
       left--, cell = maker->wishes->next_in_group[cell]) {
    if (!may_differ(maker, sketch, cell)) continue;
    toggle_group(maker, sketch, cell);
    return false;
  }
  return true;
}
