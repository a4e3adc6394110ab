/* A puzzle's rating. Only hard steps are taken one at a time; the easy ones go in bulk. */
#include "bulk.h"
#include "ladder.h"

static void apply_in_bulk(const Deduction *deduction, BulkMarks *bulk) {
  if (deduction->fills != NO_CANDIDATE)
    bulk_fill(bulk, cell_of(deduction->fills), digit_of(deduction->fills));
  for (int digit = 0; digit < 9; digit++) {
    FOR_CELLS(cell, deduction->removes.of[digit]) bulk_remove(bulk, cell, digit);
  }
}

typedef struct {
  Collector base;
  BulkMarks *bulk;
  bool has_applied;
} Applier;

static void apply_find(Collector *collector, const Deduction *deduction) {
  Applier *applier = (Applier *)collector;
  apply_in_bulk(deduction, applier->bulk);
  applier->has_applied = true;
  collector->is_done = deduction->fills != NO_CANDIDATE;
}

/* Applies the finds of the first easy rung that has any. The marks `stuck` had none, and a set
 * arises only where its base loses a mark. */
static bool use_easy_sets(const Marks *marks, const Candidates *stuck, BulkMarks *bulk) {
  Scope scope = {{0}};
  for (int digit = 0; digit < 9; digit++) {
    FOR_CELLS(cell, stuck->of[digit] & ~marks->all.of[digit])
      scope.units[digit] |= home_of[cell].units;
  }
  const Look look = {.marks = marks, .scope = &scope};
  Applier applier = {{apply_find, false, NO_RANK}, bulk, false};
  const Turn turns[] = {AFTER_STEP, AFTER_SETS};
  for (int i = 0; i < 2; i++) {
    for (const Rung *rung = rungs; rung < rungs + RUNGS && !applier.has_applied; rung++) {
      if (rung->turn == turns[i]) rung->find(&look, rung->variety, &applier.base);
    }
  }
  return applier.has_applied;
}

/* For a puzzle on which the easy techniques are stuck. Kept apart from the path of easy puzzles. */
__attribute__((noinline)) static Outcome rate_hard_steps(BulkMarks *bulk, int ceiling,
                                                         Lender *lender, int *tenths) {
  Explainer explainer;
  open_explainer(&explainer, lender);
  Candidates stuck;
  for (bool is_first = true; bulk->blanks > 0; is_first = false, bulk_fill_singles(bulk)) {
    _Static_assert(sizeof explainer.marks.places == sizeof bulk->places, "they have one layout");
    memcpy(explainer.marks.places, bulk->places, sizeof bulk->places);
    marks_from_places(&explainer.marks);
    if (!is_first && use_easy_sets(&explainer.marks, &stuck, bulk)) continue;
    stuck = explainer.marks.all;
    Outcome outcome = climb_ladder(&explainer, true, ceiling);
    if (outcome == OUTCOME_VOID) return outcome;
    int step = outcome == OUTCOME_STUCK ? ceiling : explainer.tenths;
    if (step > *tenths) *tenths = step;
    if (*tenths >= ceiling) break;
    apply_in_bulk(&explainer.deduction, bulk);
  }
  return OUTCOME_STEP;
}

Outcome rate_up_to(const Kernel *kernel, const Board *board, int ceiling, Lender *lender,
                   int *tenths) {
  _Alignas(sizeof(CellSet)) BulkMarks bulk; /* faster, though not needed */
  *tenths = bulk_rate(kernel, board, ceiling, &bulk);
  if (*tenths == NO_RATING) return OUTCOME_NONE;
  Outcome outcome = bulk.blanks > 0 && *tenths < ceiling
                        ? rate_hard_steps(&bulk, ceiling, lender, tenths)
                        : OUTCOME_STEP;
  if (*tenths > ceiling) *tenths = ceiling;
  return outcome;
}
