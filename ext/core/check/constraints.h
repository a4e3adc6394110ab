/* When a board breaks each kind of constraint. The verdict, the conflicts and the candidates all
 * rest on these. */
#ifndef SUDOKU_CONSTRAINTS_H
#define SUDOKU_CONSTRAINTS_H

#include "check.h"

/* The digits that are in more than one of some cells. */
static inline Digits repeated_digits(const Grid *grid, const uint8_t *board, const uint16_t *cells,
                                     int count) {
  uint32_t seen = 0, repeated = 0;
  for (int i = 0; i < count; i++) {
    uint32_t bit = grid->bit_of[board[cells[i]]];
    repeated |= seen & bit;
    seen |= bit;
  }
  return repeated & ANY_DIGIT;
}

/* For the two cells at `place`. */
static inline bool breaks_pair(const Grid *grid, const Constraint *pairs, const uint8_t *board,
                               int place) {
  return pairs->table->bans[grid->digit_of[board[pairs->cells[place]]]] &
         grid->bit_of[board[pairs->cells[place + 1]]];
}

/* It is full and has another total, or its blanks can only lead it further from its total. */
static inline bool misses_total(PartialSum sum, int total) {
  if (sum.total == total) return sum.can_rise != sum.can_fall;
  return sum.total > total ? !sum.can_fall : !sum.can_rise;
}

/* A bit for each place whose cell takes part in breaking it. */
INTERNAL uint32_t places_that_break(const Grid *grid, const Constraint *automaton,
                                    const uint8_t *board);

#endif
