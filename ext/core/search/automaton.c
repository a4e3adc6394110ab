/* An automaton keeps each candidate that lies on some path from its first state to the end of its
 * cells. Each state of each place is walked from once. */
#include "state.h"

typedef struct {
  Search *search;
  const Constraint *line;
  int dead, alive; /* this run's marks in search->visits */
  Digits kept[LARGEST_SIZE];
} PathWalk;

/* NOLINTNEXTLINE(misc-no-recursion): once for each cell */
static bool leads_to_end(PathWalk *walk, int place, int state) {
  const Constraint *line = walk->line;
  if (place == line->count) return true;
  assert(state < line->states);
  uint8_t *visit = &walk->search->visits[place * line->states + state];
  if (*visit >= walk->dead) return *visit == walk->alive;
  Digits kept = 0;
  FOR_BITS(bit, walk->search->candidates[line->cells[place]]) {
    int next = line->automaton->step(line, state, place, bit + 1);
    if (next != REJECTED && leads_to_end(walk, place + 1, next)) kept |= digit_bit(bit + 1);
    walk->search->work += 2;
  }
  walk->kept[place] |= kept;
  *visit = (uint8_t)(kept ? walk->alive : walk->dead);
  return kept != 0;
}

bool propagate_automaton(Search *search, const Propagator *line) {
  /* Each run has higher marks than the last, so that the visits are seldom cleared. */
  if (search->visit_mark == 0 || search->visit_mark > UINT8_MAX - 2) {
    memset(search->visits, 0, (size_t)search->model->most_states);
    search->visit_mark = 0;
  }
  PathWalk walk = {search, line->automaton, search->visit_mark + 1, search->visit_mark + 2, {0}};
  search->visit_mark += 2;
  leads_to_end(&walk, 0, 0);
  for (int place = 0; place < line->count; place++) {
    if (!narrow_by_propagator(search, line, line->cells[place], walk.kept[place])) return false;
  }
  return true;
}
