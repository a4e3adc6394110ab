/* The chain behind the current deduction: a list in which each node follows from earlier ones. */
#include "chains.h"

#include <string.h>

typedef struct {
  Workspace *workspace;
  int count, parent_count;
  uint16_t index_of[2 * CANDIDATE_NUMBERS]; /* from 1, of each listed node of the current run */
} Tracer;

static const char *rule_name(int rule) {
  if (rule == BY_ASSUMPTION) return "assumption";
  return rule == BY_CELL ? "cell" : unit_kind_name(unit_kind(rule));
}

static ChainNode *append_node(Tracer *tracer, int node, const char *rule) {
  ChainNode *added = &tracer->workspace->chain->nodes[tracer->count++];
  *added =
      (ChainNode){node / 2, is_on(node), rule,
                  false,    0,           tracer->workspace->chain->parents + tracer->parent_count};
  return added;
}

static void append_parent(Tracer *tracer, ChainNode *node, int index) {
  assert(tracer->parent_count < MOST_CHAIN_PARENTS);
  tracer->workspace->chain->parents[tracer->parent_count++] = (uint16_t)index;
  node->parents++;
}

static void trace_path(Tracer *tracer, const Path *path) {
  append_node(tracer, path->nodes[0], rule_name(BY_ASSUMPTION));
  for (int i = 1; i < path->count; i++)
    append_parent(tracer, append_node(tracer, path->nodes[i], rule_name(path->rules[i])), i - 1);
}

/* Lists a node if all its parents are listed, and returns whether it is listed now. */
static bool try_to_list(Tracer *tracer, const Run *run, int node, int cause) {
  const Level *level = tracer->workspace->levels[0];
  if (tracer->index_of[node]) return true;
  uint16_t parents[MOST_CANDIDATES];
  int count = list_parents(level, run, node, cause, parents);
  for (int i = 0; i < count; i++) {
    if (!tracer->index_of[parents[i]]) return false;
  }
  const Reason *reason =
      cause >= FIRST_REASON ? &level->reasons[run->first_reason + cause - FIRST_REASON] : NULL;
  const char *rule =
      reason
          ? reason->technique
          : rule_name(cause >= FIRST_PARENT ? shared_rule(node / 2, cause - FIRST_PARENT) : cause);
  ChainNode *added = append_node(tracer, node, rule);
  added->is_inner = reason != NULL;
  for (int i = 0; i < count; i++) append_parent(tracer, added, tracer->index_of[parents[i]] - 1);
  tracer->index_of[node] = (uint16_t)tracer->count;
  return true;
}

/* The two branches of a contradiction come from one run, and share their first nodes. */
static void trace_claim(Tracer *tracer) {
  Level *level = tracer->workspace->levels[0];
  Branch branches[9];
  int count = list_branches(level, &level->best, branches);
  for (int i = 0; i < count; i++) {
    if (i == 0 || branches[i].run != branches[i - 1].run)
      memset(tracer->index_of, 0, sizeof tracer->index_of);
    uint16_t nodes[MOST_CANDIDATES + 1];
    int size = trace_branch(level, branches[i], nodes);
    while (!try_to_list(tracer, branches[i].run, nodes[0], branches[i].cause)) {
      for (int at = size - 1; at > 0; at--)
        try_to_list(tracer, branches[i].run, nodes[at],
                    branches[i].run->nodes[nodes[at] / 2].cause);
    }
  }
}

Chain explain_chain(const Explainer *explainer) {
  Wording wording = explainer->deduction.wording;
  if (wording < SAY_CHAIN) return (Chain){0, NULL};
  Tracer tracer = {.workspace = explainer->workspace};
  if (wording <= SAY_CYCLE) {
    trace_path(&tracer, &explainer->workspace->best_path);
  } else {
    trace_claim(&tracer);
  }
  return (Chain){tracer.count, explainer->workspace->chain->nodes};
}

void explain_pattern(const Explainer *explainer, Candidates *pattern) {
  *pattern = explainer->deduction.pattern;
  Chain chain = explain_chain(explainer);
  for (int i = 0; i < chain.count; i++) include_candidate(pattern, chain.nodes[i].candidate);
}
