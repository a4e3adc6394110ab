/* The ladder. Each step comes from the first rung that has one, even if a later rung's would rate
 * lower, and a puzzle's rating is that of its hardest step. */
#include "../bulk/bulk.h"
#include "../chains/chains.h"
#include "../solve/solve.h"

#include <string.h>

typedef enum {
  TRY_LAST_CELL,
  TRY_HIDDEN_SINGLE,
  TRY_NAKED_SINGLE,
  TRY_DIRECT,
  TRY_SET,
  TRY_LINKS,
  TRY_SMALL_WING,
  TRY_LARGE_WING,
  TRY_LOOP,
  TRY_BUG,
  TRY_ALIGNED,
  /* These two need the work space. */
  TRY_CHAIN,
  TRY_FORCING,
} Family;

typedef struct {
  int tenths; /* no step of this rung, or of a later one, rates lower */
  Family family;
  int size; /* or the kind of forcing */
  SetKind kind;
} Rung;

/* clang-format off */
static const Rung rungs[] = {
    {10, TRY_LAST_CELL, 1, 0},
    {12, TRY_HIDDEN_SINGLE, 1, 0},
    {17, TRY_DIRECT, 2, POINTING},
    {20, TRY_DIRECT, 2, HIDDEN_SET},
    {23, TRY_NAKED_SINGLE, 1, 0},
    {25, TRY_DIRECT, 3, HIDDEN_SET},
    {26, TRY_SET, 2, POINTING},
    {28, TRY_SET, 2, CLAIMING},
    {30, TRY_SET, 2, NAKED_SET},
    {32, TRY_SET, 2, FISH},
    {34, TRY_SET, 2, HIDDEN_SET},
    {36, TRY_SET, 3, NAKED_SET},
    {38, TRY_SET, 3, FISH},
    /* Those above reach the same marks in any order, so a rating applies them in bulk. */
    {40, TRY_SET, 3, HIDDEN_SET},
    {40, TRY_LINKS, 2, 0},
    {42, TRY_SMALL_WING, 2, 0},
    {44, TRY_SMALL_WING, 3, 0},
    {45, TRY_LOOP, 0, 0},
    {50, TRY_SET, 4, NAKED_SET},
    {52, TRY_SET, 4, FISH},
    {54, TRY_SET, 4, HIDDEN_SET},
    {54, TRY_LINKS, 3, 0},
    {55, TRY_LARGE_WING, 4, 0},
    {56, TRY_BUG, 0, 0},
    {62, TRY_LARGE_WING, 5, 0},
    {62, TRY_ALIGNED, 2, 0},
    {65, TRY_CHAIN, 0, 0},
    {75, TRY_ALIGNED, 3, 0},
    {75, TRY_FORCING, NISHIO, 0},
    {80, TRY_FORCING, MULTIPLE, 0},
    {85, TRY_FORCING, DYNAMIC, 0},
    {90, TRY_FORCING, PLUS, 0},
    {95, TRY_FORCING, NESTED_CHAIN, 0},
    {100, TRY_FORCING, NESTED_MULTIPLE, 0},
    {105, TRY_FORCING, NESTED_DYNAMIC, 0},
    {105, TRY_FORCING, NESTED_PLUS, 0},
    {105, TRY_FORCING, TWICE_NESTED_CHAIN, 0},
    {105, TRY_FORCING, TWICE_NESTED_MULTIPLE, 0},
};
/* clang-format on */

enum { FIRST_HARD_RUNG = 13, RUNGS = sizeof rungs / sizeof *rungs };

static bool find_on_rung(Explainer *explainer, const Rung *rung) {
  const Marks *marks = &explainer->marks;
  Deduction *deduction = &explainer->deduction;
  switch (rung->family) { /* clang-format off */
  case TRY_LAST_CELL:     return find_last_cell(marks, deduction);
  case TRY_HIDDEN_SINGLE: return find_hidden_single(marks, deduction);
  case TRY_NAKED_SINGLE:  return find_naked_single(marks, deduction);
  case TRY_DIRECT:        return find_direct_set(marks, rung->kind, rung->size, rung->tenths, &everywhere, deduction);
  case TRY_SET:           return find_set(marks, rung->kind, rung->size, rung->tenths, deduction);
  case TRY_LINKS:         return find_strong_links(marks, rung->size, explainer->no_links[rung->size - 2], deduction);
  case TRY_SMALL_WING:    return find_small_wing(marks, rung->size, deduction);
  case TRY_LARGE_WING:    return find_large_wing(marks, rung->size, deduction);
  case TRY_LOOP:          return find_unique_loop(marks, explainer->is_thorough, deduction);
  case TRY_BUG:           return find_bug(marks, deduction);
  case TRY_ALIGNED:       return find_aligned(marks, rung->size, explainer->is_thorough, deduction);
  case TRY_CHAIN:         return find_chain(explainer->workspace, marks, deduction);
  default:                 return find_forcing(explainer->workspace, (Forcing)rung->size, marks, deduction);
  } /* clang-format on */
}

bool borrow_workspace(Explainer *explainer) {
  if (explainer->workspace) return true;
  Workspace *workspace = borrow(explainer->lender, sizeof *workspace);
  if (!workspace) return false;
  workspace->lender = explainer->lender;
  workspace->most_candidates = count_candidates(&explainer->marks.all);
  for (int depth = 0; depth < DEPTHS; depth++) workspace->levels[depth] = NULL;
  workspace->chain = NULL;
  workspace->is_thorough = explainer->is_thorough;
  workspace->links.built_for = (Candidates){{{0, 0}}};
  explainer->workspace = workspace;
  return true;
}

/* Tries the rungs from `first` that could rate below the ceiling. */
static Outcome find_deduction(Explainer *explainer, int first, int ceiling) {
  for (const Rung *rung = rungs + first; rung < rungs + RUNGS && rung->tenths < ceiling; rung++) {
    bool has_chains = rung->family >= TRY_CHAIN;
    if (has_chains && !borrow_workspace(explainer)) return OUTCOME_VOID;
    bool is_found = find_on_rung(explainer, rung);
    if (is_void(explainer->lender)) return OUTCOME_VOID;
    if (is_found) return OUTCOME_STEP;
  }
  return OUTCOME_STUCK;
}

/* The marks that a deduction takes away. A filled cell loses all of its own. */
static Candidates erased_by(const Deduction *deduction, const Marks *marks) {
  Candidates erased = deduction->removes;
  if (deduction->fills == NO_CANDIDATE) return erased;
  int cell = cell_of(deduction->fills);
  add_marks(&erased, marks, marks->digits[cell], cell_alone[cell]);
  add_marks(&erased, marks, 1U << digit_of(deduction->fills), peers_of[cell]);
  return erased;
}

static void open_explainer(Explainer *explainer, Lender *lender) {
  explainer->lender = lender;
  explainer->workspace = NULL;
  explainer->is_thorough = false;
  memset(explainer->no_links, 0, sizeof explainer->no_links);
}

bool explain_start(Explainer *explainer, const Kernel *kernel, const Board *board, Lender *lender) {
  if (solve_count(kernel, board, 2).solutions != 1) return false;
  open_explainer(explainer, lender);
  marks_from_board(&explainer->marks, board);
  begin_deduction(&explainer->deduction, "", 0, SAY_LAST_CELL);
  return true;
}

Outcome explain_next(Explainer *explainer) {
  Candidates erased = erased_by(&explainer->deduction, &explainer->marks);
  for (int digit = 0; digit < 9; digit++) {
    FOR_CELLS(cell, erased.of[digit]) erase_mark(&explainer->marks, cell, digit);
  }
  if (!any_candidate(&explainer->marks.all)) return OUTCOME_NONE;
  Outcome outcome = find_deduction(explainer, 0, INT32_MAX);
  Workspace *workspace = explainer->workspace;
  if (workspace && !workspace->chain)
    workspace->chain = borrow(explainer->lender, sizeof(ChainRoom));
  return is_void(explainer->lender) ? OUTCOME_VOID : outcome;
}

static void apply_in_bulk(int fills, const Candidates *removes, BulkMarks *bulk) {
  if (fills != NO_CANDIDATE) bulk_fill(bulk, cell_of(fills), digit_of(fills));
  for (int digit = 0; digit < 9; digit++) {
    FOR_CELLS(cell, removes->of[digit]) bulk_remove(bulk, cell, digit);
  }
}

static Scope units_that_lost_marks(const Candidates *before, const Candidates *now) {
  Scope scope = {{0}};
  for (int digit = 0; digit < 9; digit++) {
    FOR_CELLS(cell, before->of[digit] & ~now->of[digit]) scope.units[digit] |= home_of[cell].units;
  }
  return scope;
}

/* Applies all the sets of the first easy rung that has any. A direct pointing or hidden pair is not
 * looked for, since the same set and a single do its work. The marks `stuck` had no easy step, and
 * a set arises only where its base loses a mark. */
static bool use_easy_sets(Explainer *explainer, const Candidates *stuck, BulkMarks *bulk) {
  const Scope scope = units_that_lost_marks(stuck, &explainer->marks.all);
  Sets sets;
  sets.count = 0;
  for (const Rung *rung = rungs; rung < rungs + FIRST_HARD_RUNG && sets.count == 0; rung++) {
    if (rung->family == TRY_SET)
      list_sets(&explainer->marks, rung->kind, rung->size, &scope, &sets);
  }
  for (int i = 0; i < sets.count; i++) {
    Candidates removes;
    set_outside_base(&sets.at[i], &explainer->marks.all, &removes);
    apply_in_bulk(NO_CANDIDATE, &removes, bulk);
  }
  Deduction *deduction = &explainer->deduction;
  if (sets.count > 0 || !find_direct_set(&explainer->marks, HIDDEN_SET, 3, 25, &scope, deduction))
    return sets.count > 0;
  apply_in_bulk(deduction->fills, &deduction->removes, bulk);
  return true;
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
    if (!is_first && use_easy_sets(&explainer, &stuck, bulk)) continue;
    stuck = explainer.marks.all;
    Outcome outcome = find_deduction(&explainer, FIRST_HARD_RUNG, ceiling);
    if (outcome != OUTCOME_STEP && outcome != OUTCOME_STUCK) return outcome;
    int step = outcome == OUTCOME_STUCK ? ceiling : explainer.deduction.tenths;
    if (step > *tenths) *tenths = step;
    if (*tenths >= ceiling) break;
    apply_in_bulk(explainer.deduction.fills, &explainer.deduction.removes, bulk);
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
