/* Takes clues out of a puzzle on any grid. The classic one has draft.c for that. */
#include "maker.h"

int carving_start(Maker *maker, Carving *carving) {
  const Grid *grid = &maker->wishes->grid;
  int found = 1;
  if (grid->is_classic) {
    draw_full_grid(&maker->random, &carving->solution.classic);
    draft_open(&carving->classic, &carving->solution.classic);
  } else {
    maker->lender.take_back(&maker->lender);
    found = fill_at_random(grid, &maker->random, &maker->lender, &carving->solution);
    for (int unit = 0; unit < grid->unit_count; unit++)
      carving->clues_of_unit[unit] = (uint16_t)all_digits(grid);
  }
  carving->clues = grid->cells;
  memcpy(carving->puzzle.cells, carving->solution.cells, (size_t)grid->cells);
  return found;
}

void toggle_orbit(const Maker *maker, Carving *carving, int cell) {
  const Wishes *wishes = maker->wishes;
  bool is_blank = carving->puzzle.cells[cell] == BLANK;
  for (int left = wishes->orbit_size[cell]; left > 0; left--, cell = wishes->next_in_orbit[cell]) {
    carving->puzzle.cells[cell] = is_blank ? carving->solution.cells[cell] : BLANK;
    carving->clues += is_blank ? 1 : -1;
    if (wishes->grid.is_classic) {
      draft_toggle(&carving->classic, cell);
      continue;
    }
    const Homes *homes = &wishes->grid.homes[cell];
    for (int i = 0; i < homes->count; i++)
      carving->clues_of_unit[homes->unit[i]] ^=
          (uint16_t)wishes->grid.bit_of[carving->solution.cells[cell]];
  }
}

static inline unsigned clues_seen(const Grid *grid, const Carving *carving, int cell) {
  const Homes *homes = &grid->homes[cell];
  unsigned digits = 0;
  for (int i = 0; i < homes->count; i++) digits |= carving->clues_of_unit[homes->unit[i]];
  return digits;
}

/* Whether the clues make a blank a naked or hidden single in its units. draft.c has its own test,
 * since this one would make a classic puzzle up to a tenth slower. */
static bool is_single_in_carving(const Grid *grid, const Carving *carving, int cell,
                                 unsigned digit) {
  const Homes *homes = &grid->homes[cell];
  bool is_single = (clues_seen(grid, carving, cell) | digit) == all_digits(grid);
  for (int i = 0; i < homes->count && !is_single; i++) {
    const uint16_t *cells = grid->units[homes->unit[i]].cells;
    int places = 0;
    for (int k = 0; k < grid->size && places < 2; k++)
      places += carving->puzzle.cells[cells[k]] == BLANK &&
                !(clues_seen(grid, carving, cells[k]) & digit);
    is_single = places == 1;
  }
  return is_single;
}

/* Whether some solution may have another digit in a blank. */
static bool may_differ(Maker *maker, const Carving *carving, int cell) {
  const Grid *grid = &maker->wishes->grid;
  if (!watch_allows(&maker->lender.watch, grid->cells / 6)) return true;
  if (grid->is_classic) return draft_can_differ(maker->kernel, &carving->classic, cell);
  unsigned digit = grid->bit_of[carving->solution.cells[cell]];
  if (is_single_in_carving(grid, carving, cell, digit)) return false;
  watch_allows(&maker->lender.watch, grid->cells * grid->size / 8);
  maker->lender.take_back(&maker->lender);
  return solve_without(grid, &carving->puzzle, cell, lowest_digit(digit), maker->work_for_clue,
                       &maker->lender) != 0;
}

bool remove_orbit(Maker *maker, Carving *carving, int cell) {
  toggle_orbit(maker, carving, cell);
  /* There was one solution, so a second one differs in a cell that was just taken out. */
  for (int left = maker->wishes->orbit_size[cell]; left > 0;
       left--, cell = maker->wishes->next_in_orbit[cell]) {
    if (!may_differ(maker, carving, cell)) continue;
    toggle_orbit(maker, carving, cell);
    return false;
  }
  return true;
}
