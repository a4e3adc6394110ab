/* The terms that all chains share.
 *
 * A node is a candidate that is on (true) or off (false). An on node turns off the other marks of
 * its cell and the digit's other places in its units. An off node turns on the last mark of a cell,
 * or the last place in a unit. A branch is a node with all the nodes that it follows from. */
#ifndef SUDOKU_NODES_H
#define SUDOKU_NODES_H

#include "chains.h"

static inline int on_node(int candidate) { return 2 * candidate + 1; }
static inline int off_node(int candidate) { return 2 * candidate; }
static inline bool is_on(int node) { return node & 1; }

/* The first of cell, box, row and column that holds two candidates which see each other. */
static inline int shared_rule(int candidate, int other) {
  return cell_of(candidate) == cell_of(other) ? BY_CELL
                                              : unit_shared(cell_of(candidate), cell_of(other));
}

/* The marks of a candidate's cell, or its digit's places in a unit, by that rule. */
static inline void add_rivals(Candidates *set, const Candidates *marks, int candidate, int rule) {
  int cell = cell_of(candidate), digit = digit_of(candidate);
  if (rule != BY_CELL) set->of[digit] |= marks->of[digit] & cells_of_unit[rule];
  for (int other = 0; other < 9 && rule == BY_CELL; other++)
    set->of[other] |= marks->of[other] & cell_alone[cell];
}

/* Spreads a number over 64 bits, so that sums of such hashes tell sets apart. */
static inline uint64_t mixed_hash(uint64_t number) {
  number = (number + 1) * UINT64_C(0x9E3779B97F4A7C15);
  return (number ^ number >> 32) * UINT64_C(0xD6E8FEB86659FD93);
}

/* Starts a deduction whose chain ends in a node. A cycle's has none. */
INTERNAL void begin_chain(Deduction *deduction, const char *technique, const ChainFind *find,
                          int last_node);

enum { NO_NODE = -1 };

/* story.c */
INTERNAL Teller tell_chain;

#endif
