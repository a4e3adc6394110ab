/* The steps that runs give.
 *
 *   contradiction   A on ... -> clash                        so A is off
 *   double          A on ... -> N,  A off ... -> N           so N holds
 *   cell            each mark of a cell, on ... -> N         so N holds
 *   unit            each place of a digit in a unit ... -> N so N holds
 *
 * Working a step out is costly, so each is first tried on sketches of its runs. A sketch that does
 * not clash has every node of its run, since more erased marks never undo a deduction. One that
 * clashes could have any node. If on nodes are common to some sketches, so are off nodes: the other
 * marks of that cell. So only off nodes are compared. */
#include "workspace.h"

/* The names that users see say `house` for a unit. */
#define KIND_NAMES(rung)                                                                           \
  {                                                                                                \
    [CLAIM_DOUBLE] = rung " double", [CLAIM_CELL] = rung " cell", [CLAIM_UNIT] = rung " house",    \
    [CLAIM_CONTRADICTION] = rung " contradiction"                                                  \
  }

/* clang-format off */
INTERNAL const ForcingRules forcing_rules[] = {
    /*                         names                                patterns, paths, claims, their rung */
    [NISHIO]                = {{[CLAIM_CONTRADICTION] = "Nishio"},  false, false, false, 0},
    [MULTIPLE]              = {KIND_NAMES("multiple"),              false, false, false, 0},
    [DYNAMIC]               = {KIND_NAMES("dynamic"),               false, false, false, 0},
    [PLUS]                  = {KIND_NAMES("plus"),                  true,  false, false, 0},
    [NESTED_CHAIN]          = {KIND_NAMES("nested chain"),          true,  true,  false, 0},
    [NESTED_MULTIPLE]       = {KIND_NAMES("nested multiple"),       true,  true,  true,  MULTIPLE},
    [NESTED_DYNAMIC]        = {KIND_NAMES("nested dynamic"),        true,  false, true,  DYNAMIC},
    [NESTED_PLUS]           = {KIND_NAMES("nested plus"),           true,  false, true,  PLUS},
    [TWICE_NESTED_CHAIN]    = {KIND_NAMES("twice nested chain"),    true,  false, true,  NESTED_CHAIN},
    [TWICE_NESTED_MULTIPLE] = {KIND_NAMES("twice nested multiple"), true,  false, true,  NESTED_MULTIPLE},
};
/* clang-format on */

/* NOLINTBEGIN(misc-no-recursion): each inner search is a level, at most DEPTHS deep */

/* Without inner steps, a run is no more work than a sketch. */
static RunState sketch_state(const Level *level) {
  return has_inner_steps(level) ? RUN_SKETCHED : RUN_EXACT;
}

static Run *run_from(Level *level, int candidate, RunState state) {
  Run *run = &level->runs[level->slot[candidate]];
  if (run->state < state) make_run(level, run, on_node(candidate), state);
  return run;
}

/* Narrows a set to what a candidate may turn off. Returns whether anything is left. */
static bool narrow_by(Level *level, int candidate, Candidates *common) {
  if (level->forcing == MULTIPLE)
    return keep_candidates(common, links_turn_off(&level->workspace->links, candidate));
  const Run *sketch = run_from(level, candidate, sketch_state(level));
  return sketch->has_clash || keep_candidates(common, &sketch->off);
}

/* The candidates of which one is true: a cell's, or a digit's in a unit. */
typedef struct {
  int count;
  int at[9];
} Options;

static Options options_of(const Marks *marks, int candidate, int rule) {
  Options options = {0, {0}};
  int cell = cell_of(candidate), digit = digit_of(candidate);
  FOR_BITS(i, rule == BY_CELL ? marks->digits[cell] : marks->places[digit][rule])
    options.at[options.count++] =
        rule == BY_CELL ? candidate_of(cell, i) : candidate_of(unit_cell(rule, i), digit);
  return options;
}

/* What all the options but one may turn off. */
static bool narrow_by_options(Level *level, const Options *options, int but, Candidates *common) {
  for (int i = 0; i < options->count; i++) {
    if (options->at[i] != but && !narrow_by(level, options->at[i], common)) return false;
  }
  return true;
}

/* Every rival of a candidate turns it off, so each of their runs has all that its off run has. That
 * run can clash, or share a node with the on run, only if this leaves something. */
static bool may_need_off_run(Level *level, int candidate) {
  const Home *home = &home_of[cell_of(candidate)];
  Candidates common = level->marks->all;
  if (level->forcing == NISHIO) {
    FOR_CELLS(peer, common.of[digit_of(candidate)] & peers_of[cell_of(candidate)]) {
      if (!run_from(level, candidate_of(peer, digit_of(candidate)), RUN_EXACT)->has_clash)
        return false;
    }
    return true;
  }
  narrow_by(level, candidate, &common);
  common.of[digit_of(candidate)] &= ~cell_alone[cell_of(candidate)];
  for (int i = 0; i < 4; i++) {
    Options rivals = options_of(level->marks, candidate, i == 0 ? BY_CELL : home->unit[i - 1]);
    if (!narrow_by_options(level, &rivals, candidate, &common)) return false;
  }
  return true;
}

/* Exact steps */

static void offer_claim(Level *level, Claim claim) {
  Claim *best = level->wants_all ? &level->best_for[claim.node] : &level->best;
  claim.complexity =
      measure_claim(level, &claim, best->rank == NO_RANK ? INT32_MAX : best->complexity);
  claim.rank =
      rank_with(rank_with((uint64_t)claim.complexity, (int)claim.kind, 4), level->order++, 1 << 24);
  if (claim.rank < best->rank) *best = claim;
}

/* Offers each node that all the runs have: on nodes first, in the order of the first run. */
static void offer_common_nodes(Level *level, Claim claim, Run *const *runs, int count) {
  Candidates on = runs[0]->on, off = runs[0]->off;
  for (int i = 1; i < count; i++) {
    keep_candidates(&on, &runs[i]->on);
    keep_candidates(&off, &runs[i]->off);
  }
  for (int i = any_candidate(&on) ? 0 : runs[0]->on_count; i < runs[0]->on_count; i++) {
    claim.node = on_node(runs[0]->on_order[i]);
    if (has_candidate(&on, claim.node / 2)) offer_claim(level, claim);
  }
  for (int i = any_candidate(&off) ? 0 : runs[0]->off_count; i < runs[0]->off_count; i++) {
    claim.node = off_node(runs[0]->off_order[i]);
    if (has_candidate(&off, claim.node / 2)) offer_claim(level, claim);
  }
}

static void try_options(Level *level, int candidate, int rule) {
  Options options = options_of(level->marks, candidate, rule);
  Candidates common = level->marks->all;
  if (options.count < 2 || options.at[0] != candidate) return;
  if (!level->workspace->is_thorough && !narrow_by_options(level, &options, NO_CANDIDATE, &common))
    return;
  Run *runs[9];
  for (int i = 0; i < options.count; i++) runs[i] = run_from(level, options.at[i], RUN_EXACT);
  Claim claim = {
      .kind = rule == BY_CELL ? CLAIM_CELL : CLAIM_UNIT, .candidate = candidate, .unit = rule};
  offer_common_nodes(level, claim, runs, options.count);
}

static void try_on_and_off(Level *level, int candidate) {
  bool is_thorough = level->workspace->is_thorough;
  Claim claim = {.kind = CLAIM_CONTRADICTION, .node = off_node(candidate), .candidate = candidate};
  bool may_clash = is_thorough || run_from(level, candidate, sketch_state(level))->has_clash;
  if (may_clash && run_from(level, candidate, RUN_EXACT)->has_clash) offer_claim(level, claim);
  if (!is_thorough && !may_need_off_run(level, candidate)) return;
  Run *off = exact_off_run(level, candidate);
  claim.node = on_node(candidate);
  if (off->has_clash) offer_claim(level, claim);
  claim.kind = CLAIM_DOUBLE;
  if (level->forcing != NISHIO && mask_size(level->marks->digits[cell_of(candidate)]) > 2)
    offer_common_nodes(level, claim, (Run *[]){run_from(level, candidate, RUN_EXACT), off}, 2);
}

void search_claims(Level *level, bool wants_all) {
  const Marks *marks = level->marks;
  level->wants_all = wants_all;
  level->best.rank = NO_RANK;
  for (int digit = 0; digit < 9 && wants_all; digit++) {
    FOR_CELLS(cell, marks->all.of[digit])
      level->best_for[on_node(candidate_of(cell, digit))].rank =
          level->best_for[off_node(candidate_of(cell, digit))].rank = NO_RANK;
  }
  for (int cell = 0; cell < CELLS && !is_void(level->workspace->lender); cell++) {
    if (mask_size(marks->digits[cell]) < (level->forcing == MULTIPLE ? 3 : 2)) continue;
    FOR_BITS(digit, marks->digits[cell]) {
      if (level->forcing != MULTIPLE) try_on_and_off(level, candidate_of(cell, digit));
      for (int i = 0; i < 3 && level->forcing != NISHIO; i++)
        try_options(level, candidate_of(cell, digit), home_of[cell].unit[i]);
    }
    if (level->forcing != NISHIO)
      try_options(level, candidate_of(cell, mask_first(marks->digits[cell])), BY_CELL);
  }
}

/* Sketched steps. An off run adds nothing here: what it shares with the on run, or a clash in it,
 * shows in the cell step of its cell. */

static void sketch_options(Level *level, int candidate, int rule, Candidates *removes) {
  Options options = options_of(level->marks, candidate, rule);
  Candidates common = level->marks->all;
  if (narrow_by_options(level, &options, NO_CANDIDATE, &common))
    include_candidates(removes, &common);
}

void sketch_claims(Level *level, Candidates *removes) {
  const Marks *marks = level->marks;
  for (int cell = 0; cell < CELLS && !is_void(level->workspace->lender); cell++) {
    if (mask_size(marks->digits[cell]) < 2) continue;
    FOR_BITS(digit, level->forcing == MULTIPLE ? 0 : marks->digits[cell]) {
      if (run_from(level, candidate_of(cell, digit), sketch_state(level))->has_clash)
        include_candidate(removes, candidate_of(cell, digit));
    }
    sketch_options(level, cell, BY_CELL, removes);
  }
  for (int digit = 0; digit < 9 && !is_void(level->workspace->lender); digit++) {
    for (int unit = 0; unit < UNITS; unit++) {
      if (mask_size(marks->places[digit][unit]) >= 2)
        sketch_options(level, candidate_of(0, digit), unit, removes);
    }
  }
}

/* NOLINTEND(misc-no-recursion) */

void find_forcing(const Look *look, Variety variety, Collector *collector) {
  Level *level = open_level(look->workspace, 0, variety.forcing, look->marks);
  if (!level) return;
  search_claims(level, false);
  const Claim *claim = &level->best;
  if (claim->rank == NO_RANK) return;
  ChainFind find = {SHAPE_CLAIM, claim->complexity, .forcing = level->forcing, .claim = *claim};
  Deduction deduction;
  begin_chain(&deduction, forcing_rules[level->forcing].names[claim->kind], &find, claim->node);
  offer(collector, &deduction);
}

static bool reaches_node(const Run *run, int node) {
  return has_candidate(is_on(node) ? &run->on : &run->off, node / 2);
}

bool repeat_forcing(const Look *look, const Deduction *deduction) {
  ChainFind find;
  GET_DETAILS(&find, deduction);
  const Claim *claim = &find.claim;
  Level *level = open_level(look->workspace, 0, find.forcing, look->marks);
  if (!level || !has_candidate(&look->marks->all, claim->candidate)) return false;
  if (claim->kind == CLAIM_CONTRADICTION)
    return (is_on(claim->node) ? exact_off_run(level, claim->candidate)
                               : run_from(level, claim->candidate, RUN_EXACT))
        ->has_clash;
  if (claim->kind == CLAIM_DOUBLE)
    return reaches_node(run_from(level, claim->candidate, RUN_EXACT), claim->node) &&
           reaches_node(exact_off_run(level, claim->candidate), claim->node);
  Options options = options_of(look->marks, claim->candidate, claim->unit);
  for (int i = 0; i < options.count; i++) {
    if (!reaches_node(run_from(level, options.at[i], RUN_EXACT), claim->node)) return false;
  }
  return true;
}
