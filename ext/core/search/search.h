/* A board's solutions, on any grid. The classic 9x9 goes to its own solver.
 *
 * These take any board. A search gives up after its grid's amount of work, which is the same on
 * every machine, or if the lender's watch stops or a block is refused. */
#ifndef SUDOKU_SEARCH_H
#define SUDOKU_SEARCH_H

#include "../check/check.h"

enum { GAVE_UP = -1 };

/* model.c: works out what all searches on a grid share, in memory that must last as long as the
 * grid does. Without this, each search works it out again. */
INTERNAL void prepare_to_search(Grid *grid, Lender *lender);

/* solutions.c */

/* Counts solutions up to `limit`, or returns GAVE_UP. */
INTERNAL int count_solutions(const Kernel *kernel, const Grid *grid, const AnyBoard *board,
                             int limit, Lender *lender);

/* Returns 1 if it sets a solution, 0 if there is none, or GAVE_UP. */
INTERNAL int find_solution(const Kernel *kernel, const Grid *grid, const AnyBoard *board,
                           Lender *lender, AnyBoard *solution);

typedef enum {
  STATUS_MALFORMED,
  STATUS_CONFLICTING,
  STATUS_UNSOLVABLE,
  STATUS_PROPER,
  STATUS_AMBIGUOUS,
  STATUS_SOLVED,
  STATUS_UNKNOWN, /* the search gave up, or the rules are incomplete */
} Status;

INTERNAL Status status_of(const Kernel *kernel, const Grid *grid, const AnyBoard *board,
                          Lender *lender);
INTERNAL const char *status_name(Status status);

/* changes.c: for each cell, the changes that leave exactly one solution. A board that has that
 * already gets none. Bit 0 is a blank, and bit d the digit d. All the searches share the grid's
 * amount of work, and take back what the lender has lent. Returns false if they give up. */
INTERNAL bool find_repairs(const Kernel *kernel, const Grid *grid, const AnyBoard *board,
                           Lender *lender, uint32_t changes[MOST_CELLS]);

/* For making puzzles. These two return what find_solution() does. */

INTERNAL int fill_at_random(const Grid *grid, Random *random, Lender *lender, AnyBoard *solution);

/* Looks for a solution of a valid board in which a blank lacks a digit, for at most some work. */
INTERNAL int solve_without(const Grid *grid, const AnyBoard *board, int cell, int digit,
                           int64_t work, Lender *lender);

/* search.c: one solution at a time. */

typedef struct Search Search;

/* For a valid board. The grid must last. NULL if the lender has no room. */
INTERNAL Search *open_search(const Grid *grid, const AnyBoard *board, Lender *lender);

/* Returns what find_solution() does. Each call may do the grid's whole amount of work. */
INTERNAL int next_solution(Search *search, AnyBoard *solution);

#endif
