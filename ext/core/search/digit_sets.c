/* Cells that differ, and whose digits must be one of some sets: a cage, or a renban line. Each set
 * is tried as if it were a small unit of its own:
 *
 *   cells    125  123  34         with {1, 2, 5}:  the third cell has none of them
 *                                 with {1, 3, 4}:  the first cell is 1, so the second is 3, ...
 *
 * A candidate stays if some set leaves it. A digit that every set needs is in one of the cells, and
 * so in no cell that is a peer of all its places.
 *
 * The lineups of a sandwich or an X-sum are tried the same way. */
#include "state.h"

typedef struct {
  int count;
  uint16_t cells[LARGEST_SIZE];
  Digits candidates[LARGEST_SIZE], kept[LARGEST_SIZE];
} OpenCells;

/* One round of naked and hidden singles. Returns false if the cells cannot hold the digits. */
static inline bool try_digits(OpenCells *open, Digits digits) {
  Digits once = 0, twice = 0, naked = 0;
  bool fails = false;
  for (int i = 0; i < open->count; i++) {
    Digits own = open->candidates[i] & digits, single = has_at_most_one(own) ? own : 0;
    fails |= (own == 0) | ((naked & single) != 0);
    naked |= single;
    twice |= once & own;
    once |= own;
  }
  if (fails) return false;
  Digits left[LARGEST_SIZE], placed = 0;
  for (int i = 0; i < open->count; i++) {
    Digits own = open->candidates[i] & digits, hidden = own & ~twice;
    left[i] = hidden ? hidden : has_at_most_one(own) ? own : own & ~naked;
    fails |= (left[i] == 0) | !has_at_most_one(hidden);
    placed |= left[i];
  }
  if (fails || placed != digits) return false;
  for (int i = 0; i < open->count; i++) open->kept[i] |= left[i];
  return true;
}

static bool lock_digit(Search *search, const Propagator *cage, const OpenCells *open,
                       Digits digit) {
  const Model *model = search->model;
  for (int word = 0; word < model->words; word++) {
    uint64_t seeing_all = holders_of(search, __builtin_ctz(digit))[word];
    for (int i = 0; i < open->count; i++)
      seeing_all &= open->kept[i] & digit ? peer_set(model, open->cells[i])[word] : UINT64_MAX;
    for (; seeing_all; seeing_all &= seeing_all - 1) {
      int cell = 64 * word + __builtin_ctzll(seeing_all);
      if (!narrow_by_propagator(search, cage, cell, ~digit)) return false;
    }
  }
  return true;
}

bool propagate_sets(Search *search, const Propagator *cage) {
  OpenCells open;
  Digits filled = 0, possible = 0, needed = search->all;
  int count = 0;
  for (int i = 0; i < cage->count; i++) {
    Digits digits = search->candidates[cage->cells[i]];
    bool is_open = !has_at_most_one(digits);
    open.cells[count] = cage->cells[i];
    open.candidates[count] = digits;
    open.kept[count] = 0;
    count += is_open;
    filled |= is_open ? 0 : digits;
    possible |= digits;
  }
  open.count = count;
  bool fits = false;
  search->work += 4 + cage->count + cage->set_count / 2;
  for (int i = 0; i < cage->set_count; i++) {
    Digits set = cage->sets[i];
    if ((set & ~possible) | (filled & ~set)) continue;
    search->work += count;
    if (!try_digits(&open, set & ~filled)) continue;
    fits = true;
    needed &= set & ~filled;
  }
  if (!fits) return fail_by(search, cage);
  for (int i = 0; i < count; i++) {
    if (open.kept[i] != open.candidates[i])
      narrow_by_propagator(search, cage, open.cells[i], open.kept[i]);
  }
  FOR_BITS(digit, needed) {
    search->work += 4 + count * search->model->words;
    if (!lock_digit(search, cage, &open, (Digits)1 << digit)) return false;
  }
  return true;
}

/* A lineup is skipped if it empties a cell, or could keep no candidate that is not kept yet. */
bool propagate_lineups(Search *search, const Propagator *line) {
  OpenCells open;
  Lineup candidates;
  open.count = line->count;
  for (int i = 0; i < line->count; i++) {
    candidates.at[i] = search->candidates[line->cells[i]];
    open.kept[i] = 0;
  }
  search->work += 4 + line->count + 2 * line->lineup_count;
  for (const Lineup *lineup = line->lineups; lineup < line->lineups + line->lineup_count;
       lineup++) {
    bool fits = true, adds = false;
    for (int i = 0; i < line->count; i++) {
      open.candidates[i] = candidates.at[i] & lineup->at[i];
      fits &= open.candidates[i] != 0;
      adds |= (open.candidates[i] & ~open.kept[i]) != 0;
    }
    if (!fits || !adds) continue;
    search->work += line->count;
    try_digits(&open, search->all);
  }
  for (int i = 0; i < line->count; i++) {
    if (!narrow_by_propagator(search, line, line->cells[i], open.kept[i])) return false;
  }
  return true;
}
