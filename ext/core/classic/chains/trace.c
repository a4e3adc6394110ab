/* The chain behind a deduction: a list in which each node follows from earlier ones. */
#include "workspace.h"

typedef struct {
  Workspace *workspace;
  int count, parent_count;
  uint16_t index_of[2 * CANDIDATE_NUMBERS]; /* from 1, of each listed node of the current run */
} Tracer;

void begin_chain(Deduction *deduction, const char *technique, const ChainFind *find,
                 int last_node) {
  BEGIN_DEDUCTION(deduction, technique, tell_chain, find);
  deduction->has_chain = true;
  if (last_node == NO_NODE) return;
  if (is_on(last_node)) deduction->fills = last_node / 2;
  if (!is_on(last_node)) include_candidate(&deduction->removes, last_node / 2);
}

bool prepare_to_trace(Workspace *workspace) {
  if (!workspace->chain) workspace->chain = borrow(workspace->lender, sizeof(ChainRoom));
  return workspace->chain != NULL;
}

const char *node_rule_name(const ChainNode *node) {
  if (node->inner) return node->inner;
  if (node->rule == BY_ASSUMPTION) return "assumption";
  return node->rule == BY_CELL ? "cell" : unit_kind_name(unit_kind(node->rule));
}

static ChainNode *append_node(Tracer *tracer, int node, int rule) {
  ChainRoom *room = tracer->workspace->chain;
  room->nodes[tracer->count] =
      (ChainNode){node / 2, is_on(node), rule, .from = room->parents + tracer->parent_count};
  return &room->nodes[tracer->count++];
}

static void append_parent(Tracer *tracer, ChainNode *node, int index) {
  assert(tracer->parent_count < MOST_CHAIN_PARENTS);
  tracer->workspace->chain->parents[tracer->parent_count++] = (uint16_t)index;
  node->parents++;
}

static void trace_line(Tracer *tracer, const uint16_t *nodes, const uint8_t *rules, int count) {
  append_node(tracer, nodes[0], BY_ASSUMPTION);
  for (int i = 1; i < count; i++)
    append_parent(tracer, append_node(tracer, nodes[i], rules[i]), i - 1);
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
  bool has_parent = cause >= FIRST_PARENT && cause < FIRST_REASON;
  ChainNode *added =
      append_node(tracer, node, has_parent ? shared_rule(node / 2, cause - FIRST_PARENT) : cause);
  if (cause >= FIRST_REASON) {
    const Reason *reason = &level->reasons[run->first_reason + cause - FIRST_REASON];
    added->inner = reason->technique;
    added->set = reason->complexity == 0 ? &reason->set : NULL;
  }
  for (int i = 0; i < count; i++) append_parent(tracer, added, tracer->index_of[parents[i]] - 1);
  tracer->index_of[node] = (uint16_t)tracer->count;
  return true;
}

/* The two branches of a contradiction come from one run, and share their first nodes. */
static void trace_claim(Tracer *tracer, const Claim *claim) {
  Level *level = tracer->workspace->levels[0];
  Branch branches[9];
  int count = list_branches(level, claim, branches);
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

Chain trace_chain(Workspace *workspace, const Deduction *deduction) {
  if (!deduction->has_chain) return (Chain){0, NULL};
  ChainFind find;
  GET_DETAILS(&find, deduction);
  Tracer tracer = {.workspace = workspace};
  const Path *path = &workspace->kept_path;
  if (find.shape == SHAPE_CLAIM) {
    trace_claim(&tracer, &find.claim);
  } else if (find.shape == SHAPE_ALTERNATING) {
    trace_line(&tracer, find.nodes, find.rules, find.complexity);
  } else {
    trace_line(&tracer, path->nodes, path->rules, path->count);
  }
  return (Chain){tracer.count, workspace->chain->nodes};
}

void highlight_chain(Workspace *workspace, const Deduction *deduction, Candidates *pattern,
                     unsigned *units) {
  *pattern = deduction->pattern;
  *units = deduction->units;
  Chain chain = trace_chain(workspace, deduction);
  for (int i = 0; i < chain.count; i++) {
    const ChainNode *node = &chain.nodes[i];
    include_candidate(pattern, node->candidate);
    if (!node->inner && node->rule < UNITS) *units |= 1U << node->rule;
  }
}
