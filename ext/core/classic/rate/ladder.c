/* The ladder. Each step comes from the first rung that has one, even if a later rung's would rate
 * lower, and a puzzle's rating is that of its hardest step. */
#include "ladder.h"

#include "../solve/solve.h"

/* clang-format off */
INTERNAL const Rung rungs[RUNGS] = {
    {10, find_last_cells,         {1}, take_first,          IN_BULK,    false},
    {12, find_hidden_singles,     {1}, judge_hidden_single, IN_BULK,    false},
    {17, find_direct_pointing,    {2}, take_first,          IN_BULK,    false},
    {20, find_direct_hidden_sets, {2}, take_first,          IN_BULK,    false},
    {23, find_naked_singles,      {1}, take_first,          IN_BULK,    false},
    {25, find_direct_hidden_sets, {3}, take_first,          AFTER_SETS, false},
    {26, find_pointing,           {2}, take_first,          AFTER_STEP, false},
    {28, find_claiming,           {2}, take_first,          AFTER_STEP, false},
    {30, find_naked_sets,         {2}, take_first,          AFTER_STEP, false},
    {32, find_fish,               {2}, take_first,          AFTER_STEP, false},
    {34, find_hidden_sets,        {2}, take_first,          AFTER_STEP, false},
    {36, find_naked_sets,         {3}, take_first,          AFTER_STEP, false},
    {38, find_fish,               {3}, take_first,          AFTER_STEP, false},
    {40, find_hidden_sets,        {3}, take_first,          WHEN_STUCK, false},
    {40, find_strong_links,       {2}, judge_strong_links,  WHEN_STUCK, false},
    {42, find_small_wings,        {2}, take_first,          WHEN_STUCK, false},
    {44, find_small_wings,        {3}, take_first,          WHEN_STUCK, false},
    {45, find_unique_loops,       {0}, judge_loop,          WHEN_STUCK, false},
    {50, find_naked_sets,         {4}, take_first,          WHEN_STUCK, false},
    {52, find_fish,               {4}, take_first,          WHEN_STUCK, false},
    {54, find_hidden_sets,        {4}, take_first,          WHEN_STUCK, false},
    {54, find_strong_links,       {3}, judge_strong_links,  WHEN_STUCK, false},
    {55, find_large_wings,        {4}, judge_large_wing,    WHEN_STUCK, false},
    {56, find_bugs,               {0}, judge_bug,           WHEN_STUCK, false},
    {62, find_large_wings,        {5}, judge_large_wing,    WHEN_STUCK, false},
    {62, find_aligned_sets,       {2}, take_first,          WHEN_STUCK, false},
    {65, find_paths,              {0}, judge_path,          WHEN_STUCK, true},
    {75, find_aligned_sets,       {3}, take_first,          WHEN_STUCK, false},
    {75,  find_forcing, {.forcing = NISHIO},                judge_claim, WHEN_STUCK, true},
    {80,  find_forcing, {.forcing = MULTIPLE},              judge_claim, WHEN_STUCK, true},
    {85,  find_forcing, {.forcing = DYNAMIC},               judge_claim, WHEN_STUCK, true},
    {90,  find_forcing, {.forcing = PLUS},                  judge_claim, WHEN_STUCK, true},
    {95,  find_forcing, {.forcing = NESTED_CHAIN},          judge_claim, WHEN_STUCK, true},
    {100, find_forcing, {.forcing = NESTED_MULTIPLE},       judge_claim, WHEN_STUCK, true},
    {105, find_forcing, {.forcing = NESTED_DYNAMIC},        judge_claim, WHEN_STUCK, true},
    {105, find_forcing, {.forcing = NESTED_PLUS},           judge_claim, WHEN_STUCK, true},
    {105, find_forcing, {.forcing = TWICE_NESTED_CHAIN},    judge_claim, WHEN_STUCK, true},
    {105, find_forcing, {.forcing = TWICE_NESTED_MULTIPLE}, judge_claim, WHEN_STUCK, true},
};
/* clang-format on */

bool is_on_scale(int tenths) {
  bool is_on = tenths == 15 || tenths >= 40; /* 1.5 is a hidden single in a line */
  for (const Rung *rung = rungs; rung < rungs + RUNGS; rung++) is_on |= rung->tenths == tenths;
  return is_on;
}

void open_explainer(Explainer *explainer, Lender *lender) {
  explainer->lender = lender;
  explainer->workspace = NULL;
  explainer->is_thorough = false;
  memset(explainer->no_links, 0, sizeof explainer->no_links);
}

Outcome climb_ladder(Explainer *explainer, bool only_hard, int ceiling) {
  Look look = {&explainer->marks, &everywhere, .no_links = explainer->no_links,
               .is_thorough = explainer->is_thorough};
  for (const Rung *rung = rungs; rung < rungs + RUNGS && rung->tenths < ceiling; rung++) {
    if (only_hard && rung->turn != WHEN_STUCK) continue;
    /* Marks only get fewer, so no later search has more than this one. */
    if (rung->needs_workspace && !explainer->workspace)
      explainer->workspace =
          workspace_open(explainer->lender, count_candidates(&look.marks->all), look.is_thorough);
    if (is_void(explainer->lender)) return OUTCOME_VOID;
    look.workspace = explainer->workspace;
    explainer->tenths = choose_on_rung(rung, &look, &explainer->deduction);
    if (explainer->tenths > 0) return is_void(explainer->lender) ? OUTCOME_VOID : OUTCOME_STEP;
  }
  return is_void(explainer->lender) ? OUTCOME_VOID : OUTCOME_STUCK;
}

bool explain_start(Explainer *explainer, const Kernel *kernel, const Board *board, Lender *lender) {
  if (solve_count(kernel, board, 2).solutions != 1) return false;
  open_explainer(explainer, lender);
  marks_from_board(&explainer->marks, board);
  explainer->tenths = 0;
  return true;
}

Outcome explain_next(Explainer *explainer) {
  if (explainer->tenths > 0) apply_deduction(&explainer->marks, &explainer->deduction);
  if (!any_candidate(&explainer->marks.all)) return OUTCOME_NONE;
  Outcome outcome = climb_ladder(explainer, false, INT32_MAX);
  bool needs_room = outcome == OUTCOME_STEP && explainer->deduction.has_chain;
  return needs_room && !prepare_to_trace(explainer->workspace) ? OUTCOME_VOID : outcome;
}

bool find_forcing_step(const Look *look, const Lender *lender, Deduction *deduction) {
  for (const Rung *rung = rungs; rung < rungs + RUNGS && !is_void(lender); rung++) {
    if (rung->find == find_forcing && choose_on_rung(rung, look, deduction) > 0) return true;
  }
  return false;
}
