/* How the scale rates each find, and which of a rung's finds it takes. The choice decides what the
 * later steps are, so it is part of the scale, down to its ties.
 *
 * chains/ has the order of its own finds, since chains inside a chain are taken in that order too.
 */
#include "ladder.h"

/* patterns.h says in what order each family's finds come. */
Score take_first(const Rung *rung, const Marks *marks, const Deduction *deduction) {
  return (Score){rung->tenths, 0};
}

Score judge_hidden_single(const Rung *rung, const Marks *marks, const Deduction *deduction) {
  Single single;
  GET_DETAILS(&single, deduction);
  return (Score){unit_kind(single.unit) == UNIT_BOX ? 12 : 15, 0};
}

/* Strong links: the lowest rating, then the most removals, then the fewest grouped links, then the
 * first in the scale's own order of search. */

/* The scale numbers the kinds of unit so. */
enum { KIND_BOX, KIND_ROW, KIND_COLUMN };

static int kind_of_link(const StrongLink *link) { return (link->unit / 9 + 1) % 3; }

/* By the pair of kinds, then digit, first link, second link, and the ends by which they are
 * entered. */
static Score order_two_links(const StrongLinks *row) {
  static const struct {
    int turn, tenths;
  } pairs[3][3] = {[KIND_ROW][KIND_ROW] = {0, 40},
                   [KIND_COLUMN][KIND_COLUMN] = {1, 40},
                   [KIND_COLUMN][KIND_ROW] = {2, 41},
                   [KIND_ROW][KIND_BOX] = {3, 42},
                   [KIND_COLUMN][KIND_BOX] = {4, 42}};
  const StrongLink *a = row->links, *b = row->links + 1;
  uint64_t order = rank_with((uint64_t)pairs[kind_of_link(a)][kind_of_link(b)].turn, row->digit, 9);
  order = rank_with(rank_with(rank_with(order, a->index, 64), b->index, 64),
                    2 * a->entry + b->entry, 4);
  return (Score){
      a->is_grouped || b->is_grouped ? 43 : pairs[kind_of_link(a)][kind_of_link(b)].tenths, order};
}

/* The kinds along the row, as a number in base 3, made as small as reversing it or exchanging rows
 * with columns can make it. */
static int code_of_kinds(const StrongLink links[3]) {
  int smallest = 27;
  for (int variant = 0; variant < 4; variant++) {
    int code = 0;
    for (int i = 0; i < 3; i++) {
      int kind = kind_of_link(&links[variant & 1 ? 2 - i : i]);
      code = 3 * code + (variant & 2 ? (3 - kind) % 3 : kind);
    }
    if (code < smallest) smallest = code;
  }
  return smallest;
}

/* By that code. Then, with the links sorted as A, B, C: by their kinds, the digit, the links, the
 * arrangement (ABC, BAC, ACB), and the ends by which they are entered. */
static Score order_three_links(const StrongLinks *row) {
  static const int sorted[3][3] = {{0, 1, 2}, {1, 0, 2}, {0, 2, 1}};
  const StrongLink *links = row->links;
  int arrangement = links[1].index < links[0].index ? 1 : links[1].index > links[2].index ? 2 : 0;
  int kinds = 0, indexes = 0, entries = 0;
  bool is_grouped = false, has_box = false, is_parallel = true;
  for (int i = 0; i < 3; i++) {
    kinds = 3 * kinds + kind_of_link(&links[sorted[arrangement][i]]);
    indexes = 64 * indexes + links[sorted[arrangement][i]].index;
    entries = 2 * entries + links[i].entry;
    is_grouped |= links[i].is_grouped;
    has_box |= kind_of_link(&links[i]) == KIND_BOX;
    is_parallel &= kind_of_link(&links[i]) == kind_of_link(links);
  }
  uint64_t order = rank_with(rank_with((uint64_t)code_of_kinds(links), kinds, 27), row->digit, 9);
  order = rank_with(rank_with(rank_with(order, indexes, 1 << 18), arrangement, 3), entries, 8);
  return (Score){is_grouped ? 57 : has_box ? 55 : is_parallel ? 54 : 56, order};
}

Score judge_strong_links(const Rung *rung, const Marks *marks, const Deduction *deduction) {
  StrongLinks row;
  GET_DETAILS(&row, deduction);
  Score score = row.count == 2 ? order_two_links(&row) : order_three_links(&row);
  int grouped = 0, removed = count_cells(deduction->removes.of[row.digit]);
  for (int i = 0; i < row.count; i++) grouped += row.links[i].is_grouped;
  score.rank |= rank_with(rank_with((uint64_t)score.tenths, 31 - removed, 32), grouped, 4) << 40;
  return score;
}

/* The lowest rating, then the lowest type. A longer loop adds to the rating, and so does a larger
 * set. */
Score judge_loop(const Rung *rung, const Marks *marks, const Deduction *deduction) {
  static const int types[] = {
      [LOOP_1] = 1, [LOOP_2] = 2, [LOOP_3_NAKED] = 3, [LOOP_3_HIDDEN] = 3, [LOOP_4] = 4};
  UniqueLoop loop;
  GET_DETAILS(&loop, deduction);
  int length = count_cells(loop.cells), type = types[loop.type],
      tenths = length <= 8 ? 43 + length / 2 : 50;
  if (type == 3) tenths += mask_size(loop.set_digits) - (loop.type == LOOP_3_NAKED ? 1 : 2);
  /* Sukaku Explainer adds these up in floating point, where they come out a little too low. */
  bool wins_rating = length == 6 && type == 3 && (tenths == 47 || tenths == 49);
  return (Score){tenths, rank_with((uint64_t)tenths, wins_rating ? 0 : type, 5)};
}

/* The rating goes by the most marks that a cell of the set has. The lowest wins; then the most
 * removals, a wing that needs both its ties, the most marks in a cell, the marks in all, and the
 * lowest cells. */
Score judge_large_wing(const Rung *rung, const Marks *marks, const Deduction *deduction) {
  LargeWing wing;
  GET_DETAILS(&wing, deduction);
  int largest = 0, total = 0;
  FOR_CELLS(cell, wing.set) {
    total += mask_size(marks->digits[cell]);
    if (mask_size(marks->digits[cell]) > largest) largest = mask_size(marks->digits[cell]);
  }
  unsigned lost = digits_of(&deduction->removes), outer_digits = marks->digits[wing.outer];
  bool needs_both_ties = lost == outer_digits || lost & ~outer_digits;
  int tenths = rung->variety.size == 4 ? (largest == 3 ? 56 : 55)
               : largest == 3          ? 64
               : largest == 5          ? 62
                                       : 63;
  uint64_t rank = rank_with((uint64_t)tenths, 127 - count_candidates(&deduction->removes), 128);
  rank = rank_with(rank_with(rank, !needs_both_ties, 2), 5 - largest, 4);
  /* Totals are compared as text, the largest first: 9, 8, 7, 6, 20, 19, ... 10. */
  rank = rank_with(rank, total < 10 ? 9 - total : 24 - total, 16);
  FOR_CELLS(cell, wing.set) rank = rank_with(rank, cell, CELLS);
  return (Score){tenths, rank_with(rank, wing.outer, CELLS)};
}

Score judge_bug(const Rung *rung, const Marks *marks, const Deduction *deduction) {
  Bug bug;
  GET_DETAILS(&bug, deduction);
  return (Score){bug.type == 1 ? 56 : bug.type == 3 ? 56 + mask_size(bug.set_digits) : 57, 0};
}

Score judge_path(const Rung *rung, const Marks *marks, const Deduction *deduction) {
  ChainFind find;
  GET_DETAILS(&find, deduction);
  return (Score){find.tenths, find.rank};
}

Score judge_claim(const Rung *rung, const Marks *marks, const Deduction *deduction) {
  ChainFind find;
  GET_DETAILS(&find, deduction);
  return (Score){rung->tenths + length_bonus(find.complexity), 0};
}

typedef struct {
  Collector base; /* its bar is the rank of the best so far */
  const Rung *rung;
  const Marks *marks;
  Deduction *best;
  int tenths;
} Chooser;

static void keep_best(Collector *collector, const Deduction *deduction) {
  Chooser *choice = (Chooser *)collector;
  Score score = choice->rung->judge(choice->rung, choice->marks, deduction);
  if (score.rank >= collector->bar) return;
  *choice->best = *deduction;
  choice->tenths = score.tenths;
  collector->bar = score.rank;
  collector->is_done = score.rank == 0;
}

int choose_on_rung(const Rung *rung, const Look *look, Deduction *best) {
  Chooser choice = {{keep_best, false, NO_RANK}, rung, look->marks, best, 0};
  rung->find(look, rung->variety, &choice.base);
  return choice.tenths;
}
