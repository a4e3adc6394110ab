/* The search's main loop. It decides on a digit for a cell, and propagates. After a failure it
 * learns a clause, or else refutes the last decision: it takes that back, and removes the digit.
 * Where learning does not pay, it stops, and from then on only refutes.
 *
 * To go on after a solution, it refutes too. All solutions under the decision have been given by
 * then, so none comes twice, and none has to be remembered. */
#include "learning.h"

/* Hands out the parts of one block. With a block of NULL, it only adds up their sizes. */
typedef struct {
  uint8_t *block;
  size_t used;
} Carver;

static void *carve(Carver *carver, int count, size_t size) {
  void *part = carver->block ? carver->block + carver->used : NULL;
  carver->used += ((size_t)count * size + 7) / 8 * 8;
  return part;
}

static Search *carve_search(Search *plan, Carver *carver) {
  const Grid *grid = plan->grid;
  Search *search = carve(carver, 1, sizeof *search);
  plan->scores = carve(carver, grid->cells, sizeof(uint64_t));
  plan->awake = carve(carver, plan->awake_words, sizeof(uint64_t));
  plan->holders = carve(carver, grid->size * plan->words, sizeof(uint64_t));
  plan->candidates = carve(carver, grid->cells, sizeof(Digits));
  plan->places = carve(carver, grid->unit_count * PLACES_OF_UNIT, sizeof(uint32_t));
  plan->trail = carve(carver, grid->cells * grid->size, sizeof(Narrowing));
  plan->level_starts = carve(carver, grid->cells + 2, sizeof(int));
  plan->visits = carve(carver, plan->model->most_states, 1);
  return search;
}

Search *open_search(const Grid *grid, const AnyBoard *board, Lender *lender) {
  const Model *model = grid->model ? grid->model : build_model(grid, lender);
  if (!model) return NULL;
  Search plan = {.grid = grid,
                 .model = model,
                 .lender = lender,
                 .all = all_digits(grid),
                 .words = model->words,
                 .awake_words = (model->propagator_count + 63) / 64,
                 .most_work = grid->work};
  Carver carver = {NULL, 0};
  carve_search(&plan, &carver);
  carver = (Carver){borrow(lender, carver.used), 0};
  if (!carver.block) return NULL;
  Search *search = carve_search(&plan, &carver);
  *search = plan;
  start_scores(search);
  memset(search->awake, 0, (size_t)search->awake_words * sizeof *search->awake);
  search->is_exhausted = !take_board(search, board);
  return search;
}

static bool decide(Search *search) {
  int cell;
  Digits digit;
  if (!choose_decision(search, &cell, &digit)) return false;
  if (search->level == 0 && search->learning)
    memcpy(search->root, search->candidates, (size_t)search->grid->cells * sizeof(Digits));
  search->level_starts[++search->level] = search->trail_count;
  return narrow(search, cell, digit, DECIDED);
}

/* For when the current level has no more solutions. Returns false if that is level 0. */
static bool refute_last_decision(Search *search) {
  if (search->level == 0) return false;
  Narrowing decision = search->trail[search->level_starts[search->level]];
  go_back_to(search, search->level - 1);
  search->floor = search->level;
  return narrow(search, decision.cell, ~decision.kept, DECIDED);
}

static bool may_go_on(Search *search, int64_t *reported) {
  int64_t units = (search->work - *reported) / WORK_IN_WATCHED_UNIT;
  watch_allows(&search->lender->watch,
               units < WORK_BETWEEN_QUESTIONS ? (int)units : WORK_BETWEEN_QUESTIONS);
  *reported += units * WORK_IN_WATCHED_UNIT;
  return search->work <= search->most_work && !is_void(search->lender);
}

int search_on(Search *search) {
  int64_t reported = search->work;
  if (search->is_at_solution) search->is_exhausted = !refute_last_decision(search);
  search->is_at_solution = false;
  while (!search->is_exhausted) {
    bool holds = propagate_all(search);
    if (!may_go_on(search, &reported)) return GAVE_UP;
    if (holds) {
      search->is_at_solution = !decide(search);
      if (search->is_at_solution) return 1;
    } else if (search->has_stopped_learning || !learn_from_failure(search)) {
      if (search->has_stopped_learning) score_failure(search);
      if (is_void(search->lender)) return GAVE_UP;
      search->is_exhausted = !refute_last_decision(search);
    }
  }
  return 0;
}

int next_solution(Search *search, AnyBoard *solution) {
  search->work = 0;
  int found = search_on(search);
  for (int cell = 0; cell < search->grid->cells && found == 1; cell++)
    solution->cells[cell] = (uint8_t)search->grid->symbols[lowest_digit(search->candidates[cell])];
  return found;
}
