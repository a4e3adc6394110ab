/* The search, written once and compiled for each instruction set.
 *
 * A triad is the three cells that a row or a column has in one box. */
#include "solver.h"

/* A digit that is settled in a cell leaves the other cells of its box. *twice is nonzero where
 * two cells of a box have settled on the same digit. */
INLINED void apply_naked_singles(Boxes at[9], Boxes *twice) {
  Boxes settled[9], taken = {0}, sum = {0};
  FOR_EACH(i, 9) {
    settled[i] = WHERE_ZERO(WITHOUT_LOWEST(at[i]));
    taken |= at[i] & settled[i];
    sum += at[i] & settled[i];
  }
  FOR_EACH(i, 9) at[i] &= ~(taken & ~settled[i]);
  *twice = sum ^ taken;
}

/* The three triads of each box that run in one direction. */
typedef struct {
  Boxes may[3], must[3]; /* the digits that each can hold, and that no other of its box can */
} Triads;

/* A digit takes each row of a band in a different box. So it can lie in a triad only if the other
 * two rows can take the other two boxes, one way round or the other. That one rule finds all locked
 * candidates, and clears the row of a settled digit. Columns and stacks are alike. */
INLINED Triads narrow_triads(const Boxes at[9], bool across) {
  const int apart = across ? 3 : 1, along = across ? 1 : 3;
  Boxes all[3], next[3], last[3];
  Triads t;
  FOR_EACH(i, 3) {
    all[i] = at[i * apart] | at[i * apart + along] | at[i * apart + 2 * along];
    next[i] = across ? RIGHT_1(all[i]) : BELOW_1(all[i]);
    last[i] = across ? RIGHT_2(all[i]) : BELOW_2(all[i]);
  }
  FOR_EACH(i, 3) {
    int j = (i + 1) % 3, k = (i + 2) % 3;
    t.may[i] = all[i] & ((next[j] & last[k]) | (last[j] & next[k]));
  }
  FOR_EACH(i, 3) t.must[i] = t.may[i] & ~(t.may[(i + 1) % 3] | t.may[(i + 2) % 3]);
  /* A triad that must hold three digits has room for no other. This refutes at once most of the
   * sparse boards that stall a search. */
  FOR_EACH(i, 3) t.may[i] &= t.must[i] | WHERE_ZERO(WITHOUT_LOWEST(WITHOUT_LOWEST(t.must[i])));
  return t;
}

/* Applies every rule until nothing changes. Returns false if there is no solution. */
INLINED bool propagate(Pencil *pencil) {
  const uint64_t band_of_digits = ALL_DIGITS * UINT64_C(0x100010001);
  Boxes at[9], before = {0};
  FOR_EACH(i, 9) at[i] = pencil->at[i];
  FOR_EACH(i, 9) before += at[i];
  for (;;) {
    Boxes broken, after = {0}, empty = {0};
    apply_naked_singles(at, &broken);
    Triads rows = narrow_triads(at, true), cols = narrow_triads(at, false);
    broken |=
        ~((rows.may[0] | rows.may[1] | rows.may[2]) & (cols.may[0] | cols.may[1] | cols.may[2]));
    FOR_EACH(i, 9) {
      Boxes hidden_single = at[i] & rows.must[i / 3] & cols.must[i % 3];
      at[i] =
          hidden_single | (at[i] & rows.may[i / 3] & cols.may[i % 3] & WHERE_ZERO(hidden_single));
      empty |= at[i] - 1;
      after += at[i];
    }
    broken =
        (broken | empty >> 15) & BOXES_OF_BANDS(band_of_digits, band_of_digits, band_of_digits);
    if (ANY_BOX(broken)) return false;
    /* Candidates only ever go, so equal sums mean equal grids. */
    if (!ANY_BOX(before ^ after)) break;
    before = after;
  }
  FOR_EACH(i, 9) pencil->at[i] = at[i];
  return true;
}

/* For each cell, the open cells among itself and its peers, as the sum of two parts. The marked
 * cell below has 4 in its box, 2 more in its row and 1 more in its column, which makes 7.
 *
 *   [o] 2  o  |  o  5  6  |  o  8  9        o is an open cell
 *    4  o  6  |
 *    7  8  o  |
 *    ---------
 *    o                                       and the rest of its column is settled */
typedef struct {
  Boxes box_and_row[3]; /* by the cell's row within its box */
  Boxes column[3];      /* by its column within its box; only the cells outside the box */
} OpenPeers;

/* `open` is -1 for an open cell and 0 for a settled one, so a count is minus their sum. */
INLINED OpenPeers count_open_peers(const Boxes open[9]) {
  Boxes in_row[3], in_column[3];
  FOR_EACH(i, 3) {
    in_row[i] = -(open[3 * i] + open[3 * i + 1] + open[3 * i + 2]);
    in_column[i] = -(open[i] + open[i + 3] + open[i + 6]);
  }
  Boxes in_box = in_row[0] + in_row[1] + in_row[2];
  OpenPeers peers;
  FOR_EACH(i, 3) {
    peers.box_and_row[i] = in_box + RIGHT_1(in_row[i]) + RIGHT_2(in_row[i]);
    peers.column[i] = BELOW_1(in_column[i]) + BELOW_2(in_column[i]);
  }
  return peers;
}

INLINED int largest_lane(const Boxes *lanes) {
  Boxes right = RIGHT_1(*lanes), far_right = RIGHT_2(*lanes);
  right = LARGER(right, far_right);
  Boxes in_band = LARGER(*lanes, right);
  Boxes below = BELOW_1(in_band), far_below = BELOW_2(in_band);
  below = LARGER(below, far_below);
  return BAND(LARGER(in_band, below), 0) & 0xFFFF;
}

/* An open cell's rank is one number, so that the largest rank names the best cell:
 *
 *   bit     14               13                 12-8         7-0
 *           two candidates   at most three      open peers   its place */
enum { RANK_TWO = 1 << 14, RANK_THREE = 1 << 13, RANK_PEERS_SHIFT = 8, RANK_PLACE = 0xFF };

/* The open cell with the fewest candidates, and of those the one with the most open peers. */
INLINED int choose_place(const Pencil *pencil) {
  Boxes open[9], any_open = {0}, best = {0};
  FOR_EACH(i, 9) open[i] = ~WHERE_ZERO(WITHOUT_LOWEST(pencil->at[i]));
  FOR_EACH(i, 9) any_open |= open[i];
  if (!ANY_BOX(any_open)) return NO_PLACE;
  OpenPeers peers = count_open_peers(open);
  FOR_EACH(i, 9) {
    Boxes past_two = WITHOUT_LOWEST(WITHOUT_LOWEST(pencil->at[i]));
    Boxes few =
        (WHERE_ZERO(past_two) & RANK_TWO) | (WHERE_ZERO(WITHOUT_LOWEST(past_two)) & RANK_THREE);
    Boxes place = LANE_NUMBERS | (int16_t)(16 * i);
    Boxes rank = few | (peers.box_and_row[i / 3] + peers.column[i % 3]) << RANK_PEERS_SHIFT | place;
    best = LARGER(best, rank & open[i]);
  }
  return largest_lane(&best) & RANK_PLACE;
}

INLINED void note_solution(const Pencil *solution, bool is_first, Found *found) {
  if (is_first) *found = (Found){0};
  FOR_EACH(i, 9) {
    found->twice.at[i] |= found->once.at[i] & solution->at[i];
    found->once.at[i] |= solution->at[i];
  }
}

INLINED Count search(const Pencil *start, int limit, Watch *watch, Found *found) {
  /* Each level settles one more cell, and the last cell of each box settles itself. */
  enum { LEVELS = 1 + CELLS - 9 };
  Pencil stack[LEVELS];
  int guessed[LEVELS], depth = 0, failed = NO_PLACE;
  Count count = {0, 0};
  stack[0] = *start;
  guessed[0] = NO_PLACE;
  while (depth >= 0) {
    Pencil *pencil = &stack[depth];
    count.steps++;
    if (!propagate(pencil)) {
      failed = guessed[depth--];
      if (watch && !watch_allows(watch, 8)) break;
      continue;
    }
    /* Go back to the cell whose guess failed last, while it is open. If the fault lies there, and
     * not in the guesses above it, each of those is then undone in a few steps. */
    int digits = failed == NO_PLACE ? 0 : candidates(pencil, failed);
    if (!(digits & (digits - 1))) failed = NO_PLACE;
    int place = failed == NO_PLACE ? choose_place(pencil) : failed;
    if (place == NO_PLACE) {
      note_solution(pencil, count.solutions == 0, found);
      if (++count.solutions == limit || (watch && !watch_allows(watch, 16))) break;
      depth--;
      continue;
    }
    digits = candidates(pencil, place);
    assert(depth + 1 < LEVELS && digits & (digits - 1));
    pencil[1] = pencil[0];
    strike(&pencil[0], place, digits & -digits);
    strike(&pencil[1], place, digits & (digits - 1));
    guessed[depth] = guessed[depth + 1] = place;
    depth++;
  }
  return count;
}

#ifdef HAVE_KERNEL_AVX2
TARGET_AVX2 static Count search_avx2(const Pencil *start, int limit, Watch *watch, Found *found) {
  return search(start, limit, watch, found);
}

TARGET_AVX2 static bool propagate_avx2(Pencil *pencil) { return propagate(pencil); }
#endif

/* Not inlined, so that the AVX2 search does not run on top of this one's stack. */
__attribute__((noinline)) static Count search_portable(const Pencil *start, int limit, Watch *watch,
                                                       Found *found) {
  return search(start, limit, watch, found);
}

bool solver_propagate(const Kernel *kernel, Pencil *pencil) {
#ifdef HAVE_KERNEL_AVX2
  if (kernel->has_avx2) return propagate_avx2(pencil);
#endif
  return propagate(pencil);
}

Count solver_search_watched(const Kernel *kernel, const Pencil *start, int limit, Watch *watch,
                            Found *found) {
#ifdef HAVE_KERNEL_AVX2
  if (kernel->has_avx2) return search_avx2(start, limit, watch, found);
#endif
  return search_portable(start, limit, watch, found);
}
