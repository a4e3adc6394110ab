/* Tells a chain so that a player can follow it. Each link says why it holds. A chain that goes in
 * one line is one sentence, and one that branches is numbered lines:
 *
 *   1. Suppose r1c1 is 5.
 *   2. r1c4 is not 5, since that is in row 1 already (line 1).
 *   3. r1c4 is 7, its last candidate (line 2). */
#include "workspace.h"

static void tell_node(Words *words, int candidate, bool is_on) {
  tell(words, "%s is %s%d", cell_named(cell_of(candidate)).text, is_on ? "" : "not ",
       digit_of(candidate) + 1);
}

/* For a link with one parent. */
static void tell_link(Words *words, bool is_on, int rule) {
  if (rule == BY_CELL) {
    tell(words, is_on ? " (its only other candidate)" : " (same cell)");
  } else {
    tell(words, is_on ? " (the only other place in %s)" : " (both in %s)", unit_named(rule).text);
  }
}

static void tell_line_of_links(Words *words, Chain chain) {
  for (const ChainNode *node = chain.nodes; node < chain.nodes + chain.count; node++) {
    tell(words, node == chain.nodes ? "If " : node == chain.nodes + 1 ? ", then " : ", so ");
    tell_node(words, node->candidate, node->is_on);
    if (node > chain.nodes) tell_link(words, node->is_on, node->rule);
  }
}

static void tell_alternating(Words *words, const Deduction *deduction, Chain chain) {
  int start = chain.nodes[0].candidate, end = chain.nodes[chain.count - 1].candidate;
  tell_line_of_links(words, chain);
  tell(words, ". So ");
  tell_node(words, start, true);
  if (end != start) {
    tell(words, " or ");
    tell_node(words, end, true);
  }
  tell(words, end == start ? " after all, and %s." : ", and either way %s.",
       conclusion(deduction).text);
}

/* A cell of a cycle that a removed mark sees, with its digit on or off. */
static int seen_in_cycle(Chain chain, int cell, int digit, bool is_on) {
  const ChainNode *node = chain.nodes;
  while (node->is_on != is_on || digit_of(node->candidate) != digit ||
         !has_cell(peers_of[cell], cell_of(node->candidate)))
    node++;
  return cell_of(node->candidate);
}

static void tell_cycle(Words *words, const Deduction *deduction, Chain chain) {
  tell_line_of_links(words, chain);
  tell(words, ", so ");
  tell_node(words, chain.nodes[0].candidate, true);
  tell_link(words, true, words->workspace->kept_path.rules[0]);
  tell(words, " again. If it is not, the same links backwards show the opposite of each.");
  for (int digit = 0; digit < 9; digit++) {
    for (Cells left = deduction->removes.of[digit]; any_cell(left);) {
      int one = seen_in_cycle(chain, lowest_cell(left), digit, true),
          other = seen_in_cycle(chain, lowest_cell(left), digit, false);
      Cells losers = left & peers_of[one] & peers_of[other];
      tell(words, " So %s is %d, and that cannot be in %s.",
           cells_or(cell_alone[one] | cell_alone[other]).text, digit + 1, cells_or(losers).text);
      left &= ~losers;
    }
  }
}

/* Claims */

/* Up to 200 lines, if the lists of the lines that they rest on leave room. */
static bool can_be_told(Chain chain) {
  enum { MOST_TOLD = 200, LONGEST_LINE = 120, LONGEST_REFERENCE = 8 };
  int size = LONGEST_LINE * (chain.count + 2);
  for (int i = 0; i < chain.count; i++) size += LONGEST_REFERENCE * chain.nodes[i].parents;
  return chain.count <= MOST_TOLD && size < LONGEST_STORY;
}

static void tell_why(Words *words, const ChainNode *node) {
  if (node->set) {
    tell_set_itself(words, node->set, ", since in");
  } else if (node->inner) {
    tell(words, ", by an inner chain (%s) on the candidates that are left", node->inner);
  } else if (node->rule == BY_CELL) {
    tell(words, node->is_on ? ", its last candidate" : ", since that cell is filled");
  } else {
    tell(words, node->is_on ? ", the last place for that in %s" : ", since that is in %s already",
         unit_named(node->rule).text);
  }
  for (int i = 0; i < node->parents; i++) {
    const char *lead = i > 0               ? (i == node->parents - 1 ? " and" : ",")
                       : node->parents > 1 ? " (lines"
                                           : " (line";
    tell(words, "%s %d", lead, node->from[i] + 1);
  }
  tell(words, ")");
}

static void tell_numbered_lines(Words *words, Chain chain) {
  for (int i = 0; i < chain.count; i++) {
    const ChainNode *node = &chain.nodes[i];
    tell_line(words, i + 1);
    if (node->parents == 0) tell(words, i == 0 ? "Suppose " : "Suppose instead that ");
    tell_node(words, node->candidate, node->is_on);
    if (node->parents > 0) tell_why(words, node);
    tell(words, ".");
  }
  tell(words, "%s", words->line_break);
}

/* A chain too long to tell gives only its assumptions. */
static void tell_assumptions(Words *words, Chain chain) {
  for (int i = 0; i < chain.count; i++) {
    if (chain.nodes[i].parents > 0) continue;
    tell(words, i == 0 ? "Suppose " : ", or else that ");
    tell_node(words, chain.nodes[i].candidate, chain.nodes[i].is_on);
  }
  tell(words, ". What follows takes %d lines, too many to tell here. ", chain.count);
}

static void tell_contradiction(Words *words, Chain chain) {
  int later = chain.count - 1, earlier = 0;
  for (int i = 0; i < chain.count; i++) {
    for (int j = 0; j < i; j++) {
      if (chain.nodes[j].candidate == chain.nodes[i].candidate) later = i, earlier = j;
    }
  }
  if (can_be_told(chain)) {
    tell(words, "Lines %d and %d cannot both hold", earlier + 1, later + 1);
  } else {
    tell(words, "They show that ");
    tell_node(words, chain.nodes[later].candidate, true);
    tell(words, ", and that it is not");
  }
}

void tell_claim(Words *words, const Deduction *deduction, const Claim *claim, Chain chain) {
  (can_be_told(chain) ? tell_numbered_lines : tell_assumptions)(words, chain);
  if (claim->kind == CLAIM_CONTRADICTION) {
    tell_contradiction(words, chain);
  } else if (claim->kind == CLAIM_DOUBLE) {
    tell(words, "Both cases end the same way");
  } else if (claim->kind == CLAIM_CELL) {
    tell(words, "Those are all the candidates of %s, and each case ends the same way",
         cell_named(cell_of(claim->candidate)).text);
  } else {
    tell(words, "Those are all the places for %d in %s, and each case ends the same way",
         digit_of(claim->candidate) + 1, unit_named(claim->unit).text);
  }
  tell(words, ", so %s.", conclusion(deduction).text);
}

void tell_chain(Words *words, const Deduction *deduction) {
  ChainFind find;
  GET_DETAILS(&find, deduction);
  Chain chain = trace_chain(words->workspace, deduction);
  if (find.shape == SHAPE_CLAIM) {
    tell_claim(words, deduction, &find.claim, chain);
  } else if (find.shape == SHAPE_CYCLE) {
    tell_cycle(words, deduction, chain);
  } else if (find.shape == SHAPE_ALTERNATING) {
    tell_alternating(words, deduction, chain);
  } else {
    tell_line_of_links(words, chain);
    tell(words, ". That contradicts the start, so %s.", conclusion(deduction).text);
  }
}
