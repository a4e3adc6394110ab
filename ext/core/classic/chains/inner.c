/* Inner steps: a run that is stuck looks for chains on its own marks, with the same code as the
 * ladder does. It takes all that it finds, in their order of choice.
 *
 *   A on -> ... -> B off --+
 *                          +-> [a chain that needs B and C erased] -> D off -> ...
 *           ... -> C off --+
 *
 * The parents of an inner step are the erased marks without which its on nodes would not follow. */
#include "workspace.h"

/* NOLINTBEGIN(misc-no-recursion): levels nest at most DEPTHS deep */

static Level *open_inner_level(Level *level, const Marks *marks) {
  return open_level(level->workspace, level->depth + 1, rules_of(level)->inner, marks);
}

void sketch_inner_steps(Level *level, const Marks *marks, Candidates *removes) {
  if (rules_of(level)->uses_paths) {
    links_open(&level->workspace->links, marks);
    watch_allows(&level->workspace->lender->watch, 500);
    *removes = level->workspace->links.removable;
  }
  if (!rules_of(level)->uses_claims || any_candidate(removes)) return;
  Level *inner = open_inner_level(level, marks);
  if (inner) sketch_claims(inner, removes);
}

typedef struct {
  PathTaker base;
  Level *level;
  const Marks *marks;
  const Candidates *erased;
} InnerList;

/* A placement counts as removing the other marks of its cell. */
static void remove_for_node(const Marks *marks, int node, Candidates *removes) {
  *removes = (Candidates){{{0, 0}}};
  unsigned digit = 1U << digit_of(node / 2);
  add_marks(removes, marks, is_on(node) ? FULL_MASK & ~digit : digit,
            cell_alone[cell_of(node / 2)]);
}

/* Of the steps that remove the same marks, only the first in the order of choice is kept. Returns
 * where this one goes, or NULL. */
static InnerStep *make_room(Level *level, const Candidates *removes, uint64_t rank) {
  uint64_t effect = 0;
  for (int i = 0; i < 18; i++)
    effect = removes->words[i] ? mixed_hash(mixed_hash(effect + (uint64_t)i) + removes->words[i])
                               : effect;
  int at = 0;
  while (at < level->inner_count && level->effects[at] != effect) at++;
  if (at == MOST_INNER_STEPS) level->workspace->lender->has_failed = true;
  if (at == MOST_INNER_STEPS || (at < level->inner_count && level->inner[at].rank < rank))
    return NULL;
  level->inner_count += at == level->inner_count;
  level->effects[at] = effect;
  InnerStep *step = &level->inner[at];
  step->rank = rank;
  step->removes = *removes;
  step->parents = (Candidates){{{0, 0}}};
  step->losers = 0;
  return step;
}

static void add_losers(InnerStep *step, Cells cells) {
  FOR_CELLS(cell, cells) step->loser[step->losers++] = (uint8_t)cell;
}

static void take_inner_path(PathTaker *taker, const Path *path) {
  InnerList *list = (InnerList *)taker;
  Candidates removes;
  if (!path->is_cycle) remove_for_node(list->marks, path->nodes[path->count - 1], &removes);
  InnerStep *step = make_room(list->level, path->is_cycle ? &path->removes : &removes, path->rank);
  if (!step) return;
  step->reason = (Reason){.technique = path->technique, .complexity = path->count};
  for (int i = 0; i < path->count; i++) {
    step->reason.identity += mixed_hash(path->nodes[i]);
    /* A cycle is also followed backwards, where its off nodes are the on nodes. */
    if (path->rules[i] != BY_ASSUMPTION && (path->is_cycle || is_on(path->nodes[i])))
      add_rivals(&step->parents, list->erased, path->nodes[i] / 2, path->rules[i]);
  }
  if (!path->is_cycle) add_losers(step, cells_with_any(&removes));
  /* A cycle's losers go by its on nodes: the start, and then backwards. */
  Cells listed = {0, 0};
  for (int i = path->count; path->is_cycle && i > 0; i -= 2) {
    int on = path->nodes[i % path->count] / 2;
    Cells losers = step->removes.of[digit_of(on)] & peers_of[cell_of(on)];
    add_losers(step, losers & ~listed);
    listed |= losers;
  }
}

static void take_inner_claim(const InnerList *list, Level *inner, const Claim *claim) {
  Candidates removes;
  remove_for_node(list->marks, claim->node, &removes);
  InnerStep *step = make_room(list->level, &removes, claim->rank);
  if (!step) return;
  step->reason =
      (Reason){.technique = rules_of(inner)->names[claim->kind], .complexity = claim->complexity};
  add_losers(step, cell_alone[cell_of(claim->node / 2)]);
  if (claim->kind == CLAIM_CELL || claim->kind == CLAIM_UNIT)
    add_rivals(&step->parents, list->erased, claim->candidate, claim->unit);
  Branch branches[9];
  for (int i = 0, count = list_branches(inner, claim, branches); i < count; i++) {
    uint16_t nodes[MOST_CANDIDATES + 1];
    uint64_t hash = 0;
    for (int at = trace_branch(inner, branches[i], nodes); at-- > 0;) {
      int cause = at == 0 ? branches[i].cause : branches[i].run->nodes[nodes[at] / 2].cause;
      hash += mixed_hash(nodes[at]);
      if (is_on(nodes[at]) && cause != BY_ASSUMPTION)
        add_rivals(&step->parents, list->erased, nodes[at] / 2, cause);
    }
    step->reason.identity = mixed_hash(step->reason.identity + hash);
  }
}

void list_inner_steps(Level *level, bool wants_paths, const Marks *marks,
                      const Candidates *erased) {
  InnerList list = {{take_inner_path, NO_RANK}, level, marks, erased};
  level->inner_count = 0;
  if (!level->inner)
    level->inner = borrow(level->workspace->lender, MOST_INNER_STEPS * sizeof(InnerStep));
  if (!level->inner) return;
  if (wants_paths) {
    search_paths(level->workspace, marks, &list.base);
  } else {
    Level *inner = open_inner_level(level, marks);
    if (!inner) return;
    search_claims(inner, true);
    for (int digit = 0; digit < 9; digit++) {
      FOR_CELLS(cell, marks->all.of[digit]) {
        const Claim *claims = &inner->best_for[off_node(candidate_of(cell, digit))];
        for (int i = 0; i < 2; i++) {
          if (claims[i].rank != NO_RANK) take_inner_claim(&list, inner, &claims[i]);
        }
      }
    }
  }
  /* An insertion sort, since qsort() may allocate. */
  for (int i = 0; i < level->inner_count; i++) {
    int at = i;
    for (; at > 0 && level->inner[level->inner_order[at - 1]].rank > level->inner[i].rank; at--)
      level->inner_order[at] = level->inner_order[at - 1];
    level->inner_order[at] = (uint16_t)i;
  }
}

/* NOLINTEND(misc-no-recursion) */
