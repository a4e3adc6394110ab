/* Turns pieces into finds. Nine rows are a grid if they wear one dress and are set apart: the gaps
 * above and below them are unlike those among them. Other rows go on a pile, for piles.c. */
#include "finder.h"

#include <string.h>

static const Piece *queued_piece(Finder *finder, int index) {
  while (finder->queued <= index) next_piece(&finder->scanner, &finder->queue[finder->queued++]);
  return &finder->queue[index];
}

/* Always true. */
static bool drop_pieces(Finder *finder, int count) {
  finder->queued -= count;
  memmove(finder->queue, finder->queue + count, (size_t)finder->queued * sizeof(Piece));
  return true;
}

/* Rows of one grid are written alike. `Grid 123456789` is no row of `5 3 . . 7 . . . .` */
static bool is_written_alike(const Piece *a, const Piece *b) {
  bool same_count = a->cells == b->cells || (a->cells <= 9 && b->cells <= 9);
  return a->kind == PIECE_ROWS && b->kind == PIECE_ROWS && same_count && a->rows == b->rows &&
         a->run_length == b->run_length && a->follows_word == b->follows_word;
}

static bool has_gap_like(const Piece rows[9], const Joint *gap) {
  int like = 0;
  for (int i = 1; i < 9; i++) like += gap_kind(&rows[i].joint) == gap_kind(gap);
  return like > 0;
}

/* Whether a piece beside nine rows is plainly not one of their kind. A row with a typo is. */
static bool is_foreign(const Piece *piece, const Piece *row) {
  return piece->kind == PIECE_ROUGH ? piece->weight != ROUGH_ROW_WEIGHT
                                    : !is_written_alike(piece, row);
}

static bool has_grid_in_front(Finder *finder) {
  const Piece *rows = finder->queue;
  int weight = 0;
  for (int i = 0; i < 9; i++) {
    if (!is_written_alike(queued_piece(finder, i), rows) || rows[i].rows != 1) return false;
    weight += rows[i].weight;
  }
  Pile *pile = &finder->pile;
  const Piece *after = queued_piece(finder, 9);
  bool has_gap_below = after->kind < PIECE_ROWS || !has_gap_like(rows, &after->joint);
  /* The joint of a rough row has the marks of its typo, which make no gap. */
  if (after->kind == PIECE_ROUGH && after->joint.words == rows[8].joint.words)
    has_gap_below &= after->joint.lines != rows[8].joint.lines;
  if (!has_gap_below && (!is_foreign(after, rows) || numbers_columns(rows))) return false;
  if (weight < BOARD_WEIGHT || !wear_one_dress(rows, 9)) return false;
  if (pile->pieces == 0 || pile->rows <= (numbers_columns(&pile->last) ? 1 : 0)) return true;
  if (has_gap_like(rows, &rows->joint) && !is_foreign(&pile->last, rows)) return false;

  /* Nine rows between gaps can be chance, in a file that has gaps between its bands and lost one.
   * That does not happen twice. */
  bool may_be_chance = pile->rows % 3 == 0 && pile->rows % 9 != 0 && !pile->passed_over_grid;
  pile->passed_over_grid |= may_be_chance;
  return !may_be_chance;
}

/* Gives the next nine rows of a pile that is being counted off. */
static bool count_off_grid(Finder *finder, Find *find) {
  Counting counting = finder->counting;
  for (int rows = 0; finder->pieces_left > 0; finder->pieces_left--) {
    const Piece *piece = queued_piece(finder, finder->queued);
    if (piece->kind < PIECE_ROWS) break; /* the watch has stopped */
    int row = finder->row - counting.offset;
    finder->row += piece->rows;
    if (piece->rows == 0 || row < 0 || row % counting.period >= 9) {
      /* A scrap inside a grid may be a row or a rule with a typo. The reader will say. */
      if (--finder->queued > 0) finder->queue[0].kind = PIECE_ROUGH;
    } else if ((rows += piece->rows) == 9) {
      finder->pieces_left--;
      *find = judge_window(finder->queue, finder->queued);
      return drop_pieces(finder, finder->queued);
    }
  }
  finder->pieces_left = finder->queued = 0;
  return false;
}

/* Empties the pile. Gives it as a find, or else goes back to count it off if it can be. */
static bool close_pile(Finder *finder, Find *find) {
  Pile *pile = &finder->pile;
  finder->counting = pile_counting(pile);
  finder->pieces_left = finder->counting.period > 0 ? pile->pieces : 0;
  pile->pieces = 0;
  if (finder->pieces_left == 0) return pile_as_find(pile, find);
  finder->scanner = pile->first.before;
  finder->queued = finder->row = 0;
  return false;
}

bool next_laid_out(Finder *finder, Find *find) {
  for (;;) {
    if (finder->pieces_left > 0 && count_off_grid(finder, find)) return true;
    const Piece *front = queued_piece(finder, 0);
    bool has_pile = finder->pile.pieces > 0;
    bool ends_pile = has_pile && pile_ends_before(&finder->pile, front);
    bool has_grid = !ends_pile && front->kind == PIECE_ROWS && has_grid_in_front(finder);
    if (ends_pile || (has_pile && has_grid)) {
      if (close_pile(finder, find)) return true;
    } else if (has_grid) {
      *find = judge_window(finder->queue, 9);
      return drop_pieces(finder, 9);
    } else if (front->kind >= PIECE_ROWS) {
      pile_add(&finder->pile, front);
      drop_pieces(finder, 1);
    } else {
      *find = front->find;
      return front->kind == PIECE_FIND && drop_pieces(finder, 1);
    }
  }
}
