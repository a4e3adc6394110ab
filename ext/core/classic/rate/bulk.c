/* The ladder: always use the lowest rung that makes progress.
 *
 * What a technique can deduce stays deducible, on its rung or a lower one, as the puzzle fills up.
 * So the highest rung that is ever needed does not depend on the order of the steps. */
#include "../solve/solve.h"
#include "bulk_techniques.h"

static const struct {
  int tenths;
  Apply *apply;
} ladder[] = {
    {10, last_cell},
    {12, hidden_single_in_box},
    {15, hidden_single_in_line},
    {17, direct_pointing},
    /* Direct claiming, 1.9, is never needed. If a line's places lie in one box, and a parallel line
     * has one place outside it, the band's third box points along the third line at that same cell.
     */
    {20, direct_hidden_pair},
    {23, naked_single},
    {25, direct_hidden_triple},
    {26, pointing},
    {28, claiming},
    {30, naked_pair},
    {32, x_wing},
    {34, hidden_pair},
    {36, naked_triple},
    {38, swordfish},
    {BULK_CEILING, NULL},
};

enum {
  LAST_CELL_RUNG = 0,
  BOX_SINGLE_RUNG = 1,
  LINE_SINGLE_RUNG = 2,
  DIRECT_POINTING_RUNG = 3,
  DIRECT_PAIR_RUNG = 4,
  NAKED_SINGLE_RUNG = 5,
  TOP_RUNG = sizeof ladder / sizeof *ladder - 1
};

static bool try_rung(BulkMarks *bulk, int rung) {
  bulk->changed = false;
  ladder[rung].apply(bulk);
  if (bulk->changed) bulk_tidy(bulk);
  return bulk->changed;
}

/* Climbs until something changes, and returns that rung. It skips a set of rungs, and leaves
 * the `top` one to the caller. */
static int climb(BulkMarks *bulk, unsigned skipped, int top) {
  for (int rung = 0; rung < top; rung++) {
    if (!(skipped >> rung & 1) && try_rung(bulk, rung)) return rung;
  }
  return top;
}

/* Returns the rating of the highest rung needed, which is the top one if it is stuck. */
static int climb_to_end(BulkMarks *bulk, int top) {
  int tenths = 0;
  while (bulk->blanks > 0) {
    /* Below the rating so far any order will do. The box's single fills the most, so it goes first,
     * and a rung is left out if others that are below do its work. */
    unsigned skipped = 0;
    if (tenths >= 12 && try_rung(bulk, BOX_SINGLE_RUNG)) continue;
    if (tenths >= 12) skipped |= 1U << BOX_SINGLE_RUNG;
    if (tenths >= 15) skipped |= 1U << LAST_CELL_RUNG;
    if (tenths >= 26) skipped |= 1U << DIRECT_POINTING_RUNG;
    if (tenths >= 34) skipped |= 1U << DIRECT_PAIR_RUNG;
    int rung = climb(bulk, skipped, top);
    if (ladder[rung].tenths > tenths) tenths = ladder[rung].tenths;
    if (rung == top) break;
  }
  return tenths;
}

/* Every deduction holds in every solution. So a board that the ladder fills validly has just that
 * one, and only a board on which it is stuck needs the search. */
int bulk_rate(const Kernel *kernel, const Board *board, int ceiling, BulkMarks *bulk) {
  if (!board_is_valid(kernel, board)) return NO_RATING;
  bulk_mark(bulk, board);
  int top = TOP_RUNG;
  while (top > 0 && ladder[top - 1].tenths >= ceiling) top--;
  int tenths = climb_to_end(bulk, top);
  bool is_proper = bulk->blanks > 0 ? solve_count(kernel, &bulk->board, 2).solutions == 1
                                    : board_is_valid(kernel, &bulk->board);
  return is_proper ? tenths : NO_RATING;
}

void bulk_fill(BulkMarks *bulk, int cell, int digit) {
  bulk_place(bulk, cell, digit);
  bulk_tidy(bulk);
}

void bulk_remove(BulkMarks *bulk, int cell, int digit) {
  bulk_strike(bulk, digit, FIRST_ROW + row_of(cell), 1U << column_of(cell));
}

void bulk_fill_singles(BulkMarks *bulk) {
  while (try_rung(bulk, BOX_SINGLE_RUNG) || try_rung(bulk, LINE_SINGLE_RUNG) ||
         try_rung(bulk, NAKED_SINGLE_RUNG))
    continue;
}
