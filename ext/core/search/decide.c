/* Chooses where to guess, by what has taken most part in recent failures. There are two ways:
 *
 *   by cell    the cell with the highest score for each wrong candidate that it has left
 *   by digit   the candidate with the highest score, as MiniSat picks a variable
 *
 * A failure in a sum is about whole cells, and any other is about single digits. So a grid with
 * propagators takes the two ways in turn, and any other goes by digit. Scores are integers, so
 * every machine takes the same steps. */
#include "learning.h"

/* Later failures count for more: each by one part in 2 to the power of this. A search that learns
 * no clauses has only its scores to remember by, so they must last longer. */
static int ageing_shift(const Search *search) {
  if (search->has_stopped_learning) return 14;
  return search->goes_by_cell ? 8 : 5;
}

void age_scores(Search *search) {
  Learning *learning = search->learning;
  search->bump += search->bump >> ageing_shift(search);
  if (search->bump < UINT64_C(1) << 44) return;
  search->bump >>= 24;
  for (int cell = 0; cell < search->grid->cells; cell++) {
    search->scores[cell] >>= 24;
    if (learning) learning->top_scores[cell] >>= 24;
  }
  for (int i = 0; learning && i < search->grid->cells * search->grid->size; i++)
    learning->digit_scores[i] >>= 24;
}

static void share_failure(Search *search, const Propagator *propagator) {
  const uint64_t share = search->bump / (uint64_t)propagator->count;
  for (int place = 0; place < propagator->count; place++)
    search->scores[propagator->cells[place]] += share;
}

/* At the start, it is as if each propagator had failed once. */
void start_scores(Search *search) {
  const Model *model = search->model;
  memset(search->scores, 0, (size_t)search->grid->cells * sizeof *search->scores);
  search->bump = 1 << 20;
  for (int i = 0; i < model->propagator_count; i++) share_failure(search, &model->propagators[i]);
  search->goes_by_cell = model->propagator_count > 0;
}

/* Blames the cell of the last decision, the propagator that failed, and a little each cell that was
 * settled on the way. */
void score_failure(Search *search) {
  enum { SHARE_OF_SETTLED = 16 };
  if (search->level == 0) return;
  search->scores[search->trail[search->level_starts[search->level]].cell] += search->bump;
  if (kind_of(search->failure.reason) == BY_PROPAGATOR)
    share_failure(search, &search->model->propagators[number_of(search->failure.reason)]);
  const Narrowing *narrowing = search->trail + search->trail_count;
  do {
    narrowing--;
    if (has_at_most_one(search->candidates[narrowing->cell]))
      search->scores[narrowing->cell] += search->bump / SHARE_OF_SETTLED;
  } while (kind_of(narrowing->reason) != DECIDED);
  age_scores(search);
}

static Digits pick_digit(const Search *search, int cell) {
  Digits digits = search->candidates[cell];
  if (search->random) {
    for (int skip = random_draw(search->random, __builtin_popcount(digits)); skip > 0; skip--)
      digits &= digits - 1;
  } else if (search->learning) {
    const uint64_t *scores = search->learning->digit_scores + cell * search->grid->size;
    int best = __builtin_ctz(digits);
    FOR_BITS(digit, digits) best = scores[digit] > scores[best] ? digit : best;
    return (Digits)1 << best;
  }
  return digits & -digits;
}

/* Returns false if no open cell has a candidate with a score. */
static bool choose_by_digit(const Search *search, int *cell, Digits *digit) {
  uint64_t best = 0;
  for (int open = 0; open < search->grid->cells; open++) {
    if (search->learning->top_scores[open] <= best || has_at_most_one(search->candidates[open]))
      continue;
    const uint64_t *scores = search->learning->digit_scores + open * search->grid->size;
    FOR_BITS(bit, search->candidates[open]) {
      if (scores[bit] <= best) continue;
      best = scores[bit];
      *cell = open;
      *digit = (Digits)1 << bit;
    }
  }
  return best > 0;
}

/* The ratios are compared by multiplying out. An open cell has at least one wrong candidate. */
static bool choose_by_cell(const Search *search, int *cell, Digits *digit) {
  uint64_t best_score = 0, best_count = 1;
  for (int open = 0; open < search->grid->cells; open++) {
    Digits digits = search->candidates[open];
    uint64_t score = search->scores[open] + 1;
    if (has_at_most_one(digits) || score * best_count <= best_score) continue;
    uint64_t count = (uint64_t)__builtin_popcount(digits) - 1;
    if (score * best_count <= best_score * count) continue;
    *cell = open;
    best_score = score;
    best_count = count;
  }
  if (best_score > 0) *digit = pick_digit(search, *cell);
  return best_score > 0;
}

/* Some automata can say little until certain digits are placed, as a sandwich until its crusts are.
 * So those digits are guessed first, in the cell with the highest score for each place that is
 * left. */
static bool choose_key_digit(Search *search, int *cell, Digits *digit) {
  uint64_t best_score = 0, best_count = 1;
  for (const Constraint *line = search->grid->constraints;
       line < search->grid->constraints + search->grid->constraint_count; line++) {
    FOR_BITS(bit, line->kind == CONSTRAINT_AUTOMATON ? line->key_digits : 0) {
      uint64_t count = 0, score = 0;
      int best = 0;
      for (const uint16_t *own = line->cells; own < line->cells + line->count; own++) {
        if (!(search->candidates[*own] >> bit & 1)) continue;
        count++;
        if (search->scores[*own] >= score) best = *own, score = search->scores[*own] + 1;
      }
      search->work += line->count / 2;
      if (count < 2 || score * best_count <= best_score * count) continue;
      best_score = score;
      best_count = count;
      *cell = best;
      *digit = (Digits)1 << bit;
    }
  }
  return best_score > 0;
}

bool choose_decision(Search *search, int *cell, Digits *digit) {
  search->work += search->grid->cells / 4;
  if (search->model->has_key_digits && choose_key_digit(search, cell, digit)) return true;
  if (search->learning && !search->goes_by_cell && choose_by_digit(search, cell, digit))
    return true;
  return choose_by_cell(search, cell, digit);
}
