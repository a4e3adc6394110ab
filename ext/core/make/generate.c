/* A new puzzle from a seed: fill a grid, and then take out each clue that can go. The result is
 * fixed for good, so it rests only on the steps in docs/generating.md. */
#include "draft.h"
#include "make.h"

void generate_puzzle(const Kernel *kernel, uint64_t seed, Symmetry symmetry, Board *puzzle) {
  Random random = {seed};
  Draft draft;
  draw_full_grid(&random, puzzle);
  draft_open(&draft, puzzle);

  uint8_t order[CELLS];
  bool is_tried[CELLS] = {false};
  random_sequence(&random, order, CELLS);
  for (int i = 0; i < CELLS; i++) {
    int orbit[4], size = 0;
    for (int cell = order[i]; !is_tried[cell]; cell = partner_of(9, cell, symmetry)) {
      is_tried[cell] = true;
      draft_toggle(&draft, orbit[size++] = cell);
    }
    /* There was one solution, so a second one differs in a cell that was just taken out. */
    bool must_stay = false;
    for (int k = 0; k < size && !must_stay; k++)
      must_stay = draft_can_differ(kernel, &draft, orbit[k]);
    for (int k = 0; k < size; k++) {
      if (must_stay) draft_toggle(&draft, orbit[k]);
      if (!must_stay) puzzle->cells[orbit[k]] = BLANK;
    }
  }
}
