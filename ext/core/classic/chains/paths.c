/* Single chains and cycles, on marks that stay as they are.
 *
 *   chain   A on -> B off -> C on -> D off -> E on -> A off     so A is off
 *   cycle   A on -> B off -> C on -> D off -> A on              either A and C are on, or B and D,
 *                                                               so what sees both kinds is off
 *
 * The X pass uses only units, the Y pass turns a node on only within its cell, and the mixed pass
 * uses every rule. Each search is breadth first, and a node keeps its first parent. */
#include "workspace.h"

int length_bonus(int complexity) {
  int bonus = 0;
  for (int limit = 4; complexity - 2 > limit; bonus++) limit += bonus % 2 ? limit / 3 : limit / 2;
  return bonus;
}

typedef enum { X_PASS, Y_PASS, MIXED_PASS } Pass;
typedef enum { GOAL_CYCLE, GOAL_OWN_OFF, GOAL_OWN_ON } Goal;

typedef struct {
  Workspace *workspace;
  PathTaker *taker;
  Pass pass;
  Goal goal;
  unsigned x_chain_digits; /* those that may have an X-chain */
  int start;
  int found; /* cycles from this start */
  Candidates on, off;
  /* Each on node, with the off node before it and the on node before that. */
  int count;
  struct {
    uint16_t candidate, off, rule, length;
    int16_t parent;
  } queue[MOST_CANDIDATES];
} ChainSearch;

static int rate_chain(const ChainSearch *search, int complexity) {
  int base = search->pass == MIXED_PASS ? 70 : search->goal == GOAL_CYCLE ? 65 : 66;
  return base + length_bonus(complexity);
}

/* The lowest rating wins, then the lowest complexity, then the first that the scale would find: by
 * pass, cell and digit, with cycles before chains from on, and those before chains from off. */
static uint64_t rank_chain(const ChainSearch *search, int complexity) {
  int tenths = rate_chain(search, complexity);
  /* Sukaku Explainer adds these up in floating point, where they come out a little too low. */
  bool wins_rating = search->pass == X_PASS && search->goal != GOAL_CYCLE &&
                     (tenths == 72 || tenths == 74 || tenths == 77);
  uint64_t rank = rank_with(rank_with((uint64_t)tenths, !wins_rating, 2), complexity, 2048);
  rank = rank_with(rank_with(rank, (int)search->pass, 3), cell_of(search->start), CELLS);
  rank = rank_with(rank_with(rank, digit_of(search->start), 9), (int)search->goal, 3);
  return rank_with(rank, search->found, 1 << 16);
}

/* Lists the nodes up to an on node of the queue, as the start of the work space's path. */
static Path *path_up_to(const ChainSearch *search, int index) {
  Path *path = &search->workspace->path;
  path->count = search->queue[index].length;
  for (int at = path->count; index >= 0; index = search->queue[index].parent) {
    int parent = search->queue[index].parent, off = search->queue[index].off;
    path->nodes[--at] = (uint16_t)on_node(search->queue[index].candidate);
    path->rules[at] = (uint8_t)search->queue[index].rule;
    if (at == 0) break;
    path->nodes[--at] = (uint16_t)off_node(off);
    path->rules[at] =
        (uint8_t)(parent < 0 ? BY_ASSUMPTION : shared_rule(off, search->queue[parent].candidate));
  }
  return path;
}

static void append_off_node(Path *path, int candidate) {
  path->rules[path->count] = (uint8_t)shared_rule(candidate, path->nodes[path->count - 1] / 2);
  path->nodes[path->count++] = (uint16_t)off_node(candidate);
}

static void offer_path(ChainSearch *search, Path *path) {
  static const char *const names[][2] = {
      {"X-chain", "X-cycle"}, {NULL, "Y-cycle"}, {"mixed chain", "mixed cycle"}};
  path->is_cycle = search->goal == GOAL_CYCLE;
  path->technique = names[search->pass][path->is_cycle];
  path->tenths = rate_chain(search, path->count);
  path->rank = rank_chain(search, path->count);
  search->found++;
  if (path->rank < search->taker->bar) search->taker->take(search->taker, path);
}

/* `last` is off by the on node at `index`, and turns the start on by `rule`. */
static void try_cycle(ChainSearch *search, int index, int last, int rule) {
  Candidates sees_on = {{{0, 0}}}, sees_off = {{{0, 0}}};
  Cells outside = ~cell_alone[cell_of(last)];
  sees_off.of[digit_of(last)] = peers_of[cell_of(last)];
  for (int at = index; at >= 0; at = search->queue[at].parent) {
    int on = search->queue[at].candidate, off = at > 0 ? search->queue[at].off : last;
    if (at > 0 && off == last) return;
    sees_on.of[digit_of(on)] |= peers_of[cell_of(on)];
    sees_off.of[digit_of(off)] |= peers_of[cell_of(off)];
    outside &= ~cell_alone[cell_of(on)] & ~cell_alone[cell_of(off)];
  }
  for (int digit = 0; digit < 9; digit++) sees_on.of[digit] &= sees_off.of[digit] & outside;
  if (!keep_candidates(&sees_on, &search->workspace->links.marks->all)) return;
  Path *path = path_up_to(search, index);
  append_off_node(path, last);
  path->rules[0] = (uint8_t)rule;
  path->removes = sees_on;
  offer_path(search, path);
}

static bool pass_allows(Pass pass, int rule) {
  return pass == MIXED_PASS || (pass == Y_PASS) == (rule == BY_CELL);
}

/* Queues what an off node turns on. To reach its goal a node must turn `wanted` off, or for a cycle
 * lead back to the start. Others are left out: nothing that they lead to could reach it either. */
static inline void expand_off_node(ChainSearch *search, int off, int parent, int wanted) {
  Links *links = &search->workspace->links;
  const Partners *partners = &links->partners[off];
  include_candidate(&search->off, off);
  for (int i = 0; i < partners->count; i++) {
    int on = partners->candidate[i];
    if (!pass_allows(search->pass, partners->rule[i]) || has_candidate(&search->on, on)) continue;
    bool leads_to_goal = search->goal == GOAL_CYCLE
                             ? links->component[on] == links->component[search->start]
                             : has_candidate(&links->turns_off[on], wanted);
    if (!leads_to_goal && !search->workspace->is_thorough) continue;
    include_candidate(&search->on, on);
    int at = search->count++;
    search->queue[at].candidate = (uint16_t)on;
    search->queue[at].off = (uint16_t)off;
    search->queue[at].rule = partners->rule[i];
    search->queue[at].length = (uint16_t)(2 + (parent < 0 ? 0 : search->queue[parent].length));
    search->queue[at].parent = (int16_t)parent;
  }
}

/* The rule by which an off node turns the start on in this pass, or -1. */
static int closing_rule(const ChainSearch *search, int off) {
  const Partners *partners = &search->workspace->links.partners[off];
  for (int i = 0; i < partners->count; i++) {
    if (partners->candidate[i] == search->start && pass_allows(search->pass, partners->rule[i]))
      return partners->rule[i];
  }
  return -1;
}

static bool turns_start_off(const ChainSearch *search, int on) {
  int start = search->start;
  if (digit_of(on) == digit_of(start)) return has_cell(peers_of[cell_of(on)], cell_of(start));
  return cell_of(on) == cell_of(start) && search->pass != X_PASS;
}

/* Returns false if the search from this start is over. */
static bool expand_on_node(ChainSearch *search, int index, int wanted) {
  int on = search->queue[index].candidate;
  if (search->goal == GOAL_OWN_ON ? on == search->start
                                  : search->goal == GOAL_OWN_OFF && turns_start_off(search, on)) {
    Path *path = path_up_to(search, index);
    if (search->goal == GOAL_OWN_OFF) append_off_node(path, search->start);
    offer_path(search, path);
    return false;
  }
  const Neighbours *neighbours = &search->workspace->links.neighbours[on];
  for (int i = 0; i < neighbours->count; i++) {
    int off = neighbours->candidate[i];
    if (search->pass == X_PASS && digit_of(off) != digit_of(on)) continue;
    int rule = search->goal == GOAL_CYCLE && index > 0 ? closing_rule(search, off) : -1;
    if (rule >= 0) try_cycle(search, index, off, rule);
    if (!has_candidate(&search->off, off)) expand_off_node(search, off, index, wanted);
  }
  return true;
}

/* No path has fewer nodes than this, once the queue is to go on from nodes of that length. A chain
 * also holds backwards, with on and off exchanged, so its middle candidate is reached as both. */
static int least_complexity(const ChainSearch *search, int length) {
  Candidates both = search->on;
  if (search->goal != GOAL_CYCLE && !keep_candidates(&both, &search->off)) return 2 * length;
  return length + (search->goal != GOAL_OWN_ON);
}

/* Returns true if it came to an end without a chain. */
static bool search_from(ChainSearch *search, int start, Goal goal) {
  Links *links = &search->workspace->links;
  search->start = start;
  search->goal = goal;
  search->found = search->count = 0;
  search->on = search->off = (Candidates){{{0, 0}}};
  /* What turns the start on also turns its partners off. */
  int wanted = goal == GOAL_OWN_OFF ? start : links->partners[start].candidate[0];
  links_turn_off(links, start);
  if (goal == GOAL_OWN_ON) {
    expand_off_node(search, start, -1, wanted);
  } else {
    include_candidate(&search->on, start);
    search->queue[0].candidate = (uint16_t)start;
    search->queue[0].rule = BY_ASSUMPTION;
    search->queue[0].off = 0;
    search->queue[0].length = 1;
    search->queue[search->count++].parent = -1;
  }
  /* Paths only get longer, so the search ends at the first length that could not be taken. */
  int index = 0;
  for (int length = 0; index < search->count; index++) {
    if (search->queue[index].length > length) {
      length = search->queue[index].length;
      if (search->taker->bar != NO_RANK &&
          rank_chain(search, least_complexity(search, length)) >= search->taker->bar &&
          !search->workspace->is_thorough)
        break;
    }
    if (!expand_on_node(search, index, wanted)) break;
  }
  watch_allows(&search->workspace->lender->watch, search->count);
  return index == search->count;
}

/* Whether a partner of the candidate can be removed, as it can if the candidate can be placed. */
static bool has_removable_partner(const Links *links, int candidate) {
  const Partners *partners = &links->partners[candidate];
  for (int i = 0; i < partners->count; i++) {
    if (has_candidate(&links->removable, partners->candidate[i])) return true;
  }
  return false;
}

/* Whether links.c's sets, and the searches so far, leave room for a path from a start. A productive
 * cycle, or a chain from off, holds a chain from on that follows the same rules. */
static bool is_hopeful_start(const ChainSearch *search, int start, Goal goal) {
  const Links *links = &search->workspace->links;
  if (goal == GOAL_OWN_OFF) return has_candidate(&links->removable, start);
  if (search->pass == X_PASS && !(search->x_chain_digits >> digit_of(start) & 1)) return false;
  if (!has_candidate(&links->fruitful, start)) return false;
  return goal == GOAL_CYCLE ? has_candidate(&links->useful_components, links->component[start])
                            : has_removable_partner(links, start);
}

static void search_pass(ChainSearch *search, Pass pass, Goal goal) {
  const Links *links = &search->workspace->links;
  const Candidates *starts = goal == GOAL_OWN_OFF ? &links->marks->all : &links->linked;
  Cells cells = pass == Y_PASS ? cells_with_few(links->marks, 2) : ~(Cells){0, 0};
  search->pass = pass;
  for (int digit = 0; digit < 9; digit++) {
    FOR_CELLS(cell, starts->of[digit] & cells) {
      int start = candidate_of(cell, digit);
      if (!search->workspace->is_thorough && !is_hopeful_start(search, start, goal)) continue;
      bool is_hopeless = search_from(search, start, goal);
      if (pass == X_PASS && !is_hopeless) search->x_chain_digits |= 1U << digit;
    }
  }
}

/* A path's rank holds its place in the order of finding, so any order of search will do. Chains
 * come first, since they are quick to find and then cut the search for cycles short. */
void search_paths(Workspace *workspace, const Marks *marks, PathTaker *taker) {
  ChainSearch search;
  search.workspace = workspace;
  search.taker = taker;
  search.x_chain_digits = 0;
  links_open(&workspace->links, marks);
  watch_allows(&workspace->lender->watch, 500);
  if (!any_candidate(&workspace->links.removable) && !workspace->is_thorough) return;
  search_pass(&search, X_PASS, GOAL_OWN_OFF);
  search_pass(&search, Y_PASS, GOAL_CYCLE);
  search_pass(&search, MIXED_PASS, GOAL_OWN_OFF);
  search_pass(&search, X_PASS, GOAL_CYCLE);
  search_pass(&search, X_PASS, GOAL_OWN_ON);
  search_pass(&search, MIXED_PASS, GOAL_OWN_ON);
  search_pass(&search, MIXED_PASS, GOAL_CYCLE);
}

typedef struct {
  PathTaker base;
  Workspace *workspace;
  Collector *collector;
} PathHandler;

static void hand_on_path(PathTaker *taker, const Path *path) {
  PathHandler *handler = (PathHandler *)taker;
  ChainFind find = {path->is_cycle ? SHAPE_CYCLE : SHAPE_PATH, path->count, path->tenths,
                    .rank = path->rank};
  Deduction deduction;
  begin_chain(&deduction, path->technique, &find,
              path->is_cycle ? NO_NODE : path->nodes[path->count - 1]);
  if (path->is_cycle) deduction.removes = path->removes;
  offer(handler->collector, &deduction);
  taker->bar = handler->collector->bar;
  if (taker->bar != path->rank) return;
  Path *kept = &handler->workspace->kept_path;
  memcpy(kept, path, offsetof(Path, nodes) + (size_t)path->count * sizeof *path->nodes);
  memcpy(kept->rules, path->rules, (size_t)path->count);
}

void find_paths(const Look *look, Variety variety, Collector *collector) {
  PathHandler handler = {{hand_on_path, collector->bar}, look->workspace, collector};
  search_paths(look->workspace, look->marks, &handler.base);
}
