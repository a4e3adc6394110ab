/* The steps to the next digit. It first goes forward, always by the easiest technique, until it can
 * fill a cell. Then it goes back over those steps, and drops each without which the later ones
 * still hold. Whether they do is seen by looking for them again, on the marks as they were before
 * it. */
#include "steps.h"

#include "../rate/rate.h"

static bool has_single(const Marks *marks) {
  bool has = false;
  for (int cell = 0; cell < CELLS; cell++) has |= mask_size(marks->digits[cell]) == 1;
  for (int digit = 0; digit < 9; digit++) {
    for (int unit = 0; unit < UNITS; unit++) has |= mask_size(marks->places[digit][unit]) == 1;
  }
  return has;
}

/* Takes the first find after which there is a single, or else the first. */
typedef struct {
  Collector base;
  const Marks *marks;
  Deduction *best;
  bool has_find;
} Picker;

static void pick_find(Collector *collector, const Deduction *deduction) {
  Picker *picker = (Picker *)collector;
  if (deduction->fills == NO_CANDIDATE) {
    Marks after = *picker->marks;
    erase_marks(&after, &deduction->removes);
    collector->is_done = has_single(&after);
  } else {
    collector->is_done = true;
  }
  if (collector->is_done || !picker->has_find) *picker->best = *deduction;
  picker->has_find = true;
}

static bool find_easiest(Game *game, const Marks *marks, bool fills, PlayerStep *move) {
  Picker picker = {{pick_find, false, NO_RANK}, marks, &move->deduction, false};
  for (move->technique = 0; move->technique < PLAYER_TECHNIQUES; move->technique++) {
    if ((player_techniques[move->technique].manner == FILLS) == fills)
      find_technique(game, marks, move->technique, &picker.base);
    if (picker.has_find) return true;
  }
  return false;
}

bool find_single(Game *game, const Marks *marks, PlayerStep *move) {
  return find_easiest(game, marks, true, move);
}

bool find_forcing_move(Game *game, const Marks *marks, PlayerStep *move) {
  const Look look = look_at_game(game, marks, true);
  move->technique = FORCING_CHAIN;
  return find_forcing_step(&look, game->lender, &move->deduction) && !is_void(game->lender);
}

/* Takes the first find that does all that some deduction did. */
typedef struct {
  Collector base;
  Deduction *deduction;
} Matcher;

static void match_find(Collector *collector, const Deduction *deduction) {
  Deduction *wanted = ((Matcher *)collector)->deduction;
  collector->is_done = deduction->fills == wanted->fills;
  for (int digit = 0; digit < 9; digit++)
    collector->is_done &= cells_within(wanted->removes.of[digit], deduction->removes.of[digit]);
  if (collector->is_done) *wanted = *deduction;
}

/* Makes a move anew on other marks. Returns false if it does not hold there. */
static bool find_again(Game *game, const Marks *marks, PlayerStep *move) {
  if (move->technique == FORCING_CHAIN) {
    const Look look = look_at_game(game, marks, true);
    return repeat_forcing(&look, &move->deduction);
  }
  Matcher matcher = {{match_find, false, NO_RANK}, &move->deduction};
  if (move->deduction.fills == NO_CANDIDATE) {
    find_technique(game, marks, move->technique, &matcher.base);
    return matcher.base.is_done;
  }
  for (move->technique = 0; player_techniques[move->technique].manner == FILLS; move->technique++) {
    find_technique(game, marks, move->technique, &matcher.base);
    if (matcher.base.is_done) return true;
  }
  return false;
}

/* Whether some moves hold in turn on the marks. Writes them as they are there to `again`, without
 * those that have nothing left to remove. Returns how many that is, or 0. */
static int replay_moves(Game *game, Marks marks, const PlayerStep *moves, int count,
                        PlayerStep *again) {
  int kept = 0;
  for (int i = 0; i < count; i++) {
    again[kept] = moves[i];
    Deduction *deduction = &again[kept].deduction;
    if (!keep_candidates(&deduction->removes, &marks.all) && deduction->fills == NO_CANDIDATE)
      continue;
    if (!find_again(game, &marks, &again[kept++])) return 0;
    apply_deduction(&marks, deduction);
  }
  return kept;
}

/* A step that is found again may have another form, which needs less. So after any drop, all the
 * steps are tried once more. */
static int drop_needless_moves(Game *game, const Marks *start, PlayerStep *moves, int count) {
  PlayerStep *again = count > 1 ? borrow(game->lender, (size_t)count * sizeof *again) : NULL;
  for (int earlier_count = 0; again && count != earlier_count;) {
    earlier_count = count;
    for (int at = count - 2; at >= 0; at--) {
      Marks before = *start;
      for (int i = 0; i < at; i++) apply_deduction(&before, &moves[i].deduction);
      int kept = replay_moves(game, before, moves + at + 1, count - at - 1, again);
      memcpy(moves + at, again, (size_t)kept * sizeof *again);
      if (kept > 0) count = at + kept;
    }
  }
  return count;
}

int find_hint_steps(Game *game, const Marks *start, PlayerStep *moves) {
  Marks marks = *start;
  for (int count = 1;; count++) {
    PlayerStep *move = &moves[count - 1];
    if (!(count > 1 && find_single(game, &marks, move)) &&
        !find_easiest(game, &marks, false, move) && !find_forcing_move(game, &marks, move))
      return 0;
    if (move->deduction.fills != NO_CANDIDATE)
      return drop_needless_moves(game, start, moves, count);
    apply_deduction(&marks, &move->deduction);
  }
}
