/* The ladder: always use the lowest rung that makes progress.
 *
 * What a technique can deduce stays deducible, on its rung or a lower one, as the puzzle fills up.
 * So the highest rung that is ever needed does not depend on the order of the steps. */
#include "../solve/solve.h"
#include "techniques.h"

static const Technique ladder[] = {
    {"last cell", 10, last_cell},
    {"hidden single", 12, hidden_single_in_box},
    {"hidden single", 15, hidden_single_in_line},
    {"direct pointing", 17, direct_pointing},
    /* Direct claiming, 1.9, is never needed. If a line's places lie in one box, and a parallel line
     * has one place outside it, the band's third box points along the third line at that same cell.
     */
    {"direct hidden pair", 20, direct_hidden_pair},
    {"naked single", 23, naked_single},
    {"direct hidden triple", 25, direct_hidden_triple},
    {"pointing", 26, pointing},
    {"claiming", 28, claiming},
    {"naked pair", 30, naked_pair},
    {"X-wing", 32, x_wing},
    {"hidden pair", 34, hidden_pair},
    {"naked triple", 36, naked_triple},
    {"swordfish", 38, swordfish},
    {"advanced", 40, advanced},
};

enum { NO_RUNG = -1, BOX_SINGLE_RUNG = 1, TOP_RUNG = sizeof ladder / sizeof *ladder - 1 };

static bool try_rung(Pencil *pencil, int rung) {
  pencil->changed = false;
  ladder[rung].apply(pencil);
  if (pencil->changed) pencil_tidy(pencil);
  return pencil->changed;
}

/* Climbs until something changes, and returns that rung. It skips one that has just `failed`, and
 * leaves the top one to the caller. */
static int climb(Pencil *pencil, int failed) {
  for (int rung = 0; rung < TOP_RUNG; rung++) {
    if (rung != failed && try_rung(pencil, rung)) return rung;
  }
  return TOP_RUNG;
}

/* Every deduction holds in every solution. So a board that the ladder fills validly has just that
 * one, and only a board on which it is stuck needs the search. */
int rate_board(const Kernel *kernel, const Board *board) {
  if (!board_is_valid(kernel, board)) return NO_RATING;
  _Alignas(sizeof(CellSet)) Pencil pencil; /* faster, though not needed */
  pencil_mark(&pencil, board);
  pencil.fills_allowed = CELLS;
  int tenths = 0;
  while (pencil.blanks > 0) {
    /* Below the rating so far any order will do, and this rung fills the most. */
    int first = tenths >= ladder[BOX_SINGLE_RUNG].tenths ? BOX_SINGLE_RUNG : NO_RUNG;
    if (first != NO_RUNG && try_rung(&pencil, first)) continue;
    int rung = climb(&pencil, first);
    if (ladder[rung].tenths > tenths) tenths = ladder[rung].tenths;
    if (rung == TOP_RUNG)
      return solve_count(kernel, &pencil.board, 2).solutions == 1 ? tenths : NO_RATING;
  }
  return board_is_valid(kernel, &pencil.board) ? tenths : NO_RATING;
}

bool pencil_start(Pencil *pencil, const Kernel *kernel, const Board *board) {
  pencil_mark(pencil, board);
  return solve_only(kernel, board, &pencil->solution);
}

const Technique *pencil_step(Pencil *pencil) {
  int hardest = 0;
  pencil->fills_allowed = 1;
  while (pencil->fills_allowed > 0) {
    int rung = climb(pencil, NO_RUNG);
    if (rung == TOP_RUNG) try_rung(pencil, rung);
    if (rung > hardest) hardest = rung;
  }
  return &ladder[hardest];
}
