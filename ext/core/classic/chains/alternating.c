/* Chains as players know them. A chain starts with a candidate that is off, and ends with one that
 * is then on. One of those two is true, so whatever sees both is false.
 *
 *   A off => B on -> C off => D on
 *
 * => is a strong link: the only two marks of a cell, or the only two places of a digit in a unit.
 * -> joins two candidates that see each other.
 *
 * An X-chain has one digit. In an XY-chain each strong link is a cell. An AIC has any links. */
#include "workspace.h"

typedef struct {
  const Links *links;
  AlternatingKind kind;
  Candidates on, off; /* that are reached */
  int count;
  struct {
    uint16_t candidate, off, rule,
        length; /* an on node, the off node before it, and all its nodes */
    int16_t parent;
  } queue[MOST_CANDIDATES];
} Walk;

static void walk_from_off(Walk *walk, int off, int parent) {
  const Partners *partners = &walk->links->partners[off];
  include_candidate(&walk->off, off);
  for (int i = 0; i < partners->count; i++) {
    int on = partners->candidate[i], at = walk->count;
    bool is_allowed =
        walk->kind == ANY_CHAIN || (walk->kind == XY_CHAIN) == (partners->rule[i] == BY_CELL);
    if (!is_allowed || has_candidate(&walk->on, on)) continue;
    include_candidate(&walk->on, on);
    walk->queue[at].candidate = (uint16_t)on;
    walk->queue[at].off = (uint16_t)off;
    walk->queue[at].rule = partners->rule[i];
    walk->queue[at].length = (uint16_t)(2 + (parent < 0 ? 0 : walk->queue[parent].length));
    walk->queue[at].parent = (int16_t)parent;
    walk->count++;
  }
}

static void start_walk(Walk *walk, int start) {
  walk->on = walk->off = (Candidates){{{0, 0}}};
  walk->count = 0;
  walk_from_off(walk, start, -1);
}

/* The walk is breadth first, so each node is reached by a shortest chain. */
static void walk_on(Walk *walk, int index) {
  int on = walk->queue[index].candidate;
  const Neighbours *neighbours = &walk->links->neighbours[on];
  for (int i = 0; i < neighbours->count; i++) {
    int off = neighbours->candidate[i];
    bool is_allowed = walk->kind == ANY_CHAIN || digit_of(off) == digit_of(on);
    if (is_allowed && !has_candidate(&walk->off, off)) walk_from_off(walk, off, index);
  }
}

static bool are_rivals_of(int candidate, int other) {
  if (digit_of(candidate) != digit_of(other)) return cell_of(candidate) == cell_of(other);
  return has_cell(peers_of[cell_of(candidate)], cell_of(other));
}

/* The marks that a candidate rules out. An X-chain or an XY-chain looks only at its digit. */
static int list_rivals(const Walk *walk, const Candidates *marks, int candidate,
                       uint16_t rivals[28]) {
  int count = 0, cell = cell_of(candidate), digit = digit_of(candidate);
  FOR_CELLS(peer, marks->of[digit] & peers_of[cell])
    rivals[count++] = (uint16_t)candidate_of(peer, digit);
  FOR_BITS(other, walk->kind == ANY_CHAIN ? digits_at(marks, cell) & ~(1U << digit) : 0)
    rivals[count++] = (uint16_t)candidate_of(cell, other);
  return count;
}

static bool ends_against(const Walk *walk, int end, int rival) {
  return are_rivals_of(end, rival) && (walk->kind == ANY_CHAIN || digit_of(end) == digit_of(rival));
}

/* For each candidate that can go, the ends of the shortest chain that removes it. */
typedef struct {
  uint16_t start, end;
  uint8_t length; /* NO_CHAIN if there is none */
} Shortest;

enum { NO_CHAIN = LONGEST_ALTERNATING + 1 };

static void note_chains_from(Walk *walk, int start, Shortest *shortest) {
  uint16_t rivals[28];
  int count = list_rivals(walk, &walk->links->removable, start, rivals);
  if (count > 0) start_walk(walk, start);
  for (int index = 0; count > 0 && index < walk->count; index++) {
    int end = walk->queue[index].candidate, length = walk->queue[index].length;
    /* A rival is done with once no chain from here can be its shortest. */
    for (int i = count - 1; i >= 0; i--) {
      Shortest *best = &shortest[rivals[i]];
      if (length < best->length && ends_against(walk, end, rivals[i]))
        *best = (Shortest){(uint16_t)start, (uint16_t)end, (uint8_t)length};
      if (best->length <= length) rivals[i] = rivals[--count];
    }
    walk_on(walk, index);
  }
}

static void offer_alternating(Walk *walk, Shortest chain, Collector *collector) {
  static const char *const names[] = {
      [X_CHAIN] = "X-chain", [XY_CHAIN] = "XY-chain", [ANY_CHAIN] = "AIC"};
  ChainFind find = {.shape = SHAPE_ALTERNATING, .complexity = chain.length};
  int index = 0;
  for (start_walk(walk, chain.start); walk->queue[index].candidate != chain.end; index++)
    walk_on(walk, index);
  for (int at = chain.length - 2; at >= 0; at -= 2, index = walk->queue[index].parent) {
    int off = walk->queue[index].off, parent = walk->queue[index].parent;
    find.nodes[at] = (uint16_t)off_node(off);
    find.rules[at] =
        (uint8_t)(parent < 0 ? BY_ASSUMPTION : shared_rule(off, walk->queue[parent].candidate));
    find.nodes[at + 1] = (uint16_t)on_node(walk->queue[index].candidate);
    find.rules[at + 1] = (uint8_t)walk->queue[index].rule;
  }
  Deduction deduction;
  begin_chain(&deduction, names[walk->kind], &find, NO_NODE);
  uint16_t rivals[28];
  for (int i = list_rivals(walk, &walk->links->marks->all, chain.start, rivals); i-- > 0;) {
    if (ends_against(walk, chain.end, rivals[i])) include_candidate(&deduction.removes, rivals[i]);
  }
  offer(collector, &deduction);
}

static void note_all_chains(Walk *walk, Shortest *shortest) {
  for (int digit = 0; digit < 9; digit++) {
    FOR_CELLS(cell, walk->links->removable.of[digit])
      shortest[candidate_of(cell, digit)].length = NO_CHAIN;
  }
  for (int digit = 0; digit < 9; digit++) {
    FOR_CELLS(cell, walk->links->fruitful.of[digit])
      note_chains_from(walk, candidate_of(cell, digit), shortest);
  }
}

void find_alternating(const Look *look, Variety variety, Collector *collector) {
  Links *links = &look->workspace->links;
  links_open(links, look->marks);
  watch_allows(&look->workspace->lender->watch, 2000);
  Walk walk;
  walk.links = links;
  walk.kind = variety.alternating;
  Shortest shortest[CANDIDATE_NUMBERS];
  note_all_chains(&walk, shortest);
  /* One strong link is pointing or claiming, and two cells are a naked pair. */
  Candidates left = links->removable;
  for (int length = 2; length < NO_CHAIN && any_candidate(&left) && !collector->is_done;
       length += 2) {
    for (int digit = 0; digit < 9; digit++) {
      FOR_CELLS(cell, left.of[digit]) {
        Shortest chain = shortest[candidate_of(cell, digit)];
        if (chain.length == length && length >= (walk.kind == XY_CHAIN ? 6 : 4) &&
            !collector->is_done)
          offer_alternating(&walk, chain, collector);
        if (chain.length == length || chain.length == NO_CHAIN) left.of[digit] &= ~cell_alone[cell];
      }
    }
  }
}
