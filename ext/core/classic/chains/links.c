/* What follows from each candidate while the marks stay as they are, as sets. Chains are looked for
 * only where these sets show that there is one.
 *
 *   a on --> b off ==> c on --> d off      a and b see each other; b and c are partners, the only
 *                                          two marks of a cell or places of a digit in a unit */
#include "links.h"

static void add_partner(Links *links, int candidate, int partner, int rule) {
  Partners *partners = &links->partners[candidate];
  if (!has_candidate(&links->linked, candidate)) partners->count = 0;
  include_candidate(&links->linked, candidate);
  /* Two places may be partners in their box, and again in their line. */
  for (int i = 0; i < partners->count; i++) {
    if (partners->candidate[i] == partner) return;
  }
  partners->candidate[partners->count] = (uint16_t)partner;
  partners->rule[partners->count++] = (uint8_t)rule;
}

static void add_partners(Links *links, int one, int other, int rule) {
  add_partner(links, one, other, rule);
  add_partner(links, other, one, rule);
}

static void list_partners(Links *links) {
  const Marks *marks = links->marks;
  FOR_CELLS(cell, cells_with_few(marks, 2)) {
    unsigned digits = marks->digits[cell];
    add_partners(links, candidate_of(cell, mask_first(digits)),
                 candidate_of(cell, mask_second(digits)), BY_CELL);
  }
  for (int digit = 0; digit < 9; digit++) {
    unsigned turns = 0; /* boxes first */
#pragma GCC unroll 27
    for (int turn = 0; turn < UNITS; turn++)
      turns |= (unsigned)(mask_size(marks->places[digit][unit_in_turn(turn)]) == 2) << turn;
    FOR_BITS(turn, turns) {
      int unit = unit_in_turn(turn);
      unsigned places = marks->places[digit][unit];
      add_partners(links, candidate_of(unit_cell(unit, mask_first(places)), digit),
                   candidate_of(unit_cell(unit, mask_second(places)), digit), unit);
    }
  }
}

/* Starts a candidate's set with what it sees, and lists those of them that lead on. */
static void look_around(Links *links, int candidate) {
  const Marks *marks = links->marks;
  int cell = cell_of(candidate), digit = digit_of(candidate), count = 0;
  Candidates *off = &links->turns_off[candidate];
  uint16_t *neighbours = links->neighbours[candidate].candidate;
#pragma GCC unroll 9
  for (int other = 0; other < 9; other++) off->of[other] = marks->all.of[other] & cell_alone[cell];
  off->of[digit] = marks->all.of[digit] & peers_of[cell];
  FOR_BITS(other, marks->digits[cell] & ~(1U << digit)) {
    neighbours[count] = (uint16_t)candidate_of(cell, other);
    count += has_candidate(&links->linked, candidate_of(cell, other));
  }
  Cells left = links->linked.of[digit] & peers_of[cell];
  for (int i = 0; i < 3; i++) {
    Cells unit = cells_of_unit[home_of[cell].unit[i]];
    FOR_CELLS(peer, left & unit) neighbours[count++] = (uint16_t)candidate_of(peer, digit);
    left &= ~unit;
  }
  links->neighbours[candidate].count = count;
}

/* A state between these two is a place on the stack, from 1. */
enum { NOT_VISITED = 0, SET_IS_COMPLETE = UINT16_MAX };

/* Tarjan's search for strongly connected components: candidates that turn each other on share one
 * set. Returns the lowest place on the stack that the candidate leads back to. */
/* NOLINTNEXTLINE(misc-no-recursion): once for each linked candidate, in small frames */
static int complete_set(Links *links, int candidate) {
  links->stack[links->depth++] = (uint16_t)candidate;
  const int own = links->depth;
  int lowest = links->state[candidate] = (uint16_t)own;
  look_around(links, candidate);
  const Neighbours *neighbours = &links->neighbours[candidate];
  for (int i = 0; i < neighbours->count; i++) {
    const Partners *partners = &links->partners[neighbours->candidate[i]];
    for (int j = 0; j < partners->count; j++) {
      int next = partners->candidate[j];
      if (next == candidate) continue;
      int reaches =
          links->state[next] == NOT_VISITED ? complete_set(links, next) : links->state[next];
      if (reaches < lowest) lowest = reaches;
      include_candidates(&links->turns_off[candidate], &links->turns_off[next]);
    }
  }
  if (lowest < own) return lowest;
  for (int previous = candidate; links->depth >= own;) {
    int member = links->stack[--links->depth];
    links->next_member[member] = (uint16_t)previous;
    previous = member;
    links->state[member] = SET_IS_COMPLETE;
    links->component[member] = (uint16_t)candidate;
    if (member == candidate) break;
    links->turns_off[member] = links->turns_off[candidate];
    include_candidate(&links->on_cycle, member);
    include_candidate(&links->on_cycle, candidate);
  }
  return SET_IS_COMPLETE;
}

const Candidates *links_turn_off(Links *links, int candidate) {
  if (links->state[candidate] == NOT_VISITED) complete_set(links, candidate);
  return &links->turns_off[candidate];
}

/* Whether a cycle within a component could remove anything: some mark must see one of its members,
 * and a partner of one, with the same digit. That partner is on the same cycle, run backwards. */
static bool has_useful_cycle(const Links *links, int component) {
  Candidates sees_on = {{{0, 0}}}, sees_off = {{{0, 0}}};
  int member = component;
  do {
    sees_on.of[digit_of(member)] |= peers_of[cell_of(member)];
    const Partners *partners = &links->partners[member];
    for (int i = 0; i < partners->count; i++) {
      int off = partners->candidate[i];
      if (has_candidate(&links->on_cycle, off))
        sees_off.of[digit_of(off)] |= peers_of[cell_of(off)];
    }
    member = links->next_member[member];
  } while (member != component);
  return keep_candidates(&sees_on, &sees_off) && keep_candidates(&sees_on, &links->removable);
}

static void mark_useful_cycles(Links *links) {
  for (int digit = 0; digit < 9; digit++) {
    FOR_CELLS(cell, links->on_cycle.of[digit]) {
      int candidate = candidate_of(cell, digit);
      if (links->component[candidate] == candidate && has_useful_cycle(links, candidate))
        include_candidate(&links->useful_components, candidate);
    }
  }
}

void links_open(Links *links, const Marks *marks) {
  links->marks = marks;
  if (memcmp(links->built_for.words, marks->all.words, sizeof marks->all.words) == 0) return;
  links->built_for = marks->all;
  links->linked = links->on_cycle = links->fruitful = links->removable = (Candidates){{{0, 0}}};
  links->useful_components = (Candidates){{{0, 0}}};
  links->depth = 0;
  memset(links->state, 0, sizeof links->state);
  list_partners(links);
  /* One of two partners is true, so what both turn off is false. Every chain has such a link. */
  for (int digit = 0; digit < 9; digit++) {
    FOR_CELLS(cell, links->linked.of[digit]) {
      int candidate = candidate_of(cell, digit);
      const Partners *partners = &links->partners[candidate];
      for (int i = 0; i < partners->count; i++) {
        if (partners->candidate[i] < candidate) continue;
        Candidates common = *links_turn_off(links, candidate);
        if (!keep_candidates(&common, links_turn_off(links, partners->candidate[i]))) continue;
        include_candidates(&links->removable, &common);
        include_candidate(&links->fruitful, candidate);
        include_candidate(&links->fruitful, partners->candidate[i]);
      }
    }
  }
  if (any_candidate(&links->removable)) mark_useful_cycles(links);
}
