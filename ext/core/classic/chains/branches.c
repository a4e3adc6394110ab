/* The branches of a step that runs give, and their complexity: the sum of their sizes, and of the
 * complexities of the different inner steps behind them. */
#include "workspace.h"

static Branch branch_to(Run *run, int node) {
  assert(run->state == RUN_EXACT);
  return (Branch){run, node, run->nodes[node / 2].cause};
}

static Run *on_run(Level *level, int cell, int digit) {
  return &level->runs[level->slot[candidate_of(cell, digit)]];
}

/* The level has room for one off run, so that may have to be made again. */
/* NOLINTNEXTLINE(misc-no-recursion): levels nest at most DEPTHS deep */
Run *exact_off_run(Level *level, int candidate) {
  Run *run = &level->off_run;
  if (run->state != RUN_EXACT || run->off_order[0] != candidate)
    make_run(level, run, off_node(candidate), RUN_EXACT);
  return run;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
int list_branches(Level *level, const Claim *claim, Branch branches[9]) {
  int cell = cell_of(claim->candidate), digit = digit_of(claim->candidate), count = 0;
  if (claim->kind == CLAIM_CONTRADICTION) {
    Run *run =
        is_on(claim->node) ? exact_off_run(level, claim->candidate) : on_run(level, cell, digit);
    branches[!is_on(run->clash_node)] = (Branch){run, run->clash_node, run->clash_cause};
    branches[is_on(run->clash_node)] = branch_to(run, run->clash_node ^ 1);
    return 2;
  }
  if (claim->kind == CLAIM_DOUBLE) {
    branches[count++] = branch_to(on_run(level, cell, digit), claim->node);
    branches[count++] = branch_to(exact_off_run(level, claim->candidate), claim->node);
  } else if (claim->kind == CLAIM_CELL) {
    FOR_BITS(other, level->marks->digits[cell])
      branches[count++] = branch_to(on_run(level, cell, other), claim->node);
  } else {
    FOR_CELLS(other, level->marks->all.of[digit] & cells_of_unit[claim->unit])
      branches[count++] = branch_to(on_run(level, other, digit), claim->node);
  }
  return count;
}

/* A run has each candidate once, so a set of candidates tells which nodes are listed. Only the end
 * of a clash has the candidate of another node, and nothing follows from that. */
int trace_branch(const Level *level, Branch branch, uint16_t nodes[MOST_CANDIDATES + 1]) {
  Candidates listed = {{{0, 0}}};
  uint16_t parents[MOST_CANDIDATES];
  int count = 1;
  nodes[0] = (uint16_t)branch.node;
  for (int at = 0; at < count; at++) {
    /* NOLINTNEXTLINE(clang-analyzer-core.*): the count grows by at most 1 for each node written */
    int cause = at == 0 ? branch.cause : branch.run->nodes[nodes[at] / 2].cause;
    for (int i = list_parents(level, branch.run, nodes[at], cause, parents); i-- > 0;) {
      nodes[count] = parents[i];
      count += !has_candidate(&listed, parents[i] / 2);
      include_candidate(&listed, parents[i] / 2);
    }
  }
  return count;
}

typedef struct {
  int count;
  uint64_t identities[MOST_CANDIDATES];
} SeenSteps;

/* The complexity of the inner steps behind some nodes that were not seen before. */
static int add_inner_steps(const Level *level, Branch branch, const uint16_t *nodes, int count,
                           SeenSteps *seen) {
  int complexity = 0;
  for (int at = 0; at < count; at++) {
    int cause = at == 0 ? branch.cause : branch.run->nodes[nodes[at] / 2].cause, i = 0;
    if (cause < FIRST_REASON) continue;
    const Reason *reason = &level->reasons[branch.run->first_reason + cause - FIRST_REASON];
    if (reason->complexity == 0) continue;
    while (i < seen->count && seen->identities[i] != reason->identity) i++;
    if (i < seen->count) continue;
    if (seen->count == MOST_CANDIDATES) level->workspace->lender->has_failed = true;
    if (seen->count < MOST_CANDIDATES) seen->identities[seen->count++] = reason->identity;
    complexity += reason->complexity;
  }
  return complexity;
}

static int least_size_of(Branch branch) {
  bool is_clash = branch.run->has_clash && branch.node == branch.run->clash_node;
  return is_clash ? 2 : branch.run->nodes[branch.node / 2].least_size;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
int measure_claim(Level *level, const Claim *claim, int at_most) {
  Branch branches[9];
  int count = list_branches(level, claim, branches), complexity = 0;
  for (int i = 0; i < count; i++) complexity += least_size_of(branches[i]);
  SeenSteps seen;
  seen.count = 0;
  for (int i = 0; i < count && (complexity <= at_most || level->workspace->is_thorough); i++) {
    uint16_t nodes[MOST_CANDIDATES + 1];
    int size = trace_branch(level, branches[i], nodes);
    complexity += size - least_size_of(branches[i]);
    if (has_inner_steps(level))
      complexity += add_inner_steps(level, branches[i], nodes, size, &seen);
    if (claim->kind != CLAIM_CONTRADICTION)
      branches[i].run->nodes[claim->node / 2].least_size = (uint16_t)size;
    watch_allows(&level->workspace->lender->watch, size);
  }
  return complexity;
}
