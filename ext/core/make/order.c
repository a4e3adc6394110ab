/* The search for a puzzle that meets some wishes. It carves a puzzle out of a random grid. While
 * that misses a wish, it changes a few clues, and keeps the change if it is no worse. After too
 * many changes without a gain it starts afresh.
 *
 * Nothing here depends on a clock or on the kernel, so a row is the same everywhere. */
#include "maker.h"

#include <stdlib.h>
#include <string.h>

/* Changes without a gain, after which the search starts afresh or makes do. */
enum {
  PATIENCE = 400,
  PATIENCE_TOO_HARD = 25, /* by then it has tried most of the clues that it could add */
  PATIENCE_FOR_AIM = 40,  /* all wishes hold, and only the spread of the counts is at stake */
};

enum {
  FRESH_FOR_A_CHANGE = 8,      /* new puzzles for each change of one that is too easy */
  FIRST_WORK_FOR_CLUE = 80000, /* and as much again for each fresh start */
  NO_AIM = 0,
};

typedef struct {
  Carving carving;
  Difficulty difficulty;
} Trial;

/* One of the counts that the wishes allow, all alike. */
static int draw_aim(Maker *maker) {
  const Wishes *wishes = maker->wishes;
  int aim = NO_AIM;
  while (wishes->counts_clues && (aim == NO_AIM || !wishes->is_sum_of_orbits[aim]))
    aim = wishes->fewest + random_draw(&maker->random, wishes->most - wishes->fewest + 1);
  return aim;
}

static void judge_trial(Maker *maker, Trial *trial) {
  judge_difficulty(maker, &trial->carving, &trial->difficulty);
}

/* Difficulty counts before clues. It is 0 when the search is over. */
static int distance_of(const Trial *trial, int aim) {
  return trial->difficulty.off * MOST_MADE_CELLS +
         (aim == NO_AIM ? 0 : abs(trial->carving.clues - aim));
}

static bool meets_wishes(const Wishes *wishes, const Trial *trial) {
  return trial->difficulty.off == 0 && trial->carving.clues >= wishes->fewest &&
         trial->carving.clues <= wishes->most;
}

/* Tries each orbit of clues once, in a random order but with those that `old` lacks last, and goes
 * no lower than `floor`. With `keeps_difficulty`, an orbit stays if the wishes for that need it. */
static void carve_clues(Maker *maker, Trial *trial, const AnyBoard *old, int floor,
                        bool keeps_difficulty) {
  const Wishes *wishes = maker->wishes;
  Carving *carving = &trial->carving;
  const int largest = wishes->orbit_size[1]; /* r1c2 lies on no axis */
  uint8_t firsts[MOST_MADE_CELLS], order[MOST_MADE_CELLS];
  int count = 0, in_small_orbits = 0;
  for (int cell = 0; cell < wishes->grid.cells; cell++) {
    if (carving->puzzle.cells[cell] == BLANK) continue;
    in_small_orbits += wishes->orbit_size[cell] < largest;
    if (wishes->is_first_of_orbit[cell]) firsts[count++] = (uint8_t)cell;
  }
  random_sequence(&maker->random, order, count);
  if (!old && wishes->needed != NO_TECHNIQUE) lean_order(maker, carving, firsts, order, count);
  for (int turn = 0; turn < (old ? 2 : 1) * count && carving->clues > floor; turn++) {
    int cell = firsts[order[turn < count ? turn : turn - count]], size = wishes->orbit_size[cell];
    if (old && (old->cells[cell] == BLANK) != (turn >= count)) continue;
    /* A small orbit, such as the centre, stays if large ones alone cannot reach the floor. */
    int surplus = carving->clues - size - floor, small = size < largest ? size : 0;
    if (surplus < 0 || (small && floor != NO_AIM && surplus % largest > in_small_orbits - small))
      continue;
    if (!remove_orbit(maker, carving, cell)) continue;
    if (keeps_difficulty) judge_trial(maker, trial);
    if (keeps_difficulty && trial->difficulty.off > 0) {
      toggle_orbit(maker, carving, cell);
    } else {
      in_small_orbits -= small;
    }
  }
}

/* A puzzle that may be too easy is carved as far as it goes, and gets its other clues later. */
static int floor_for(const Wishes *wishes, int aim) { return wishes->lowest > 10 ? NO_AIM : aim; }

static int start_trial(Maker *maker, Trial *trial, int aim) {
  int found = carving_start(maker, &trial->carving);
  if (found != 1) return found;
  carve_clues(maker, trial, NULL, floor_for(maker->wishes, aim), false);
  judge_trial(maker, trial);
  return found;
}

static void add_orbit(Maker *maker, Carving *carving, const uint8_t *among) {
  const int cells = maker->wishes->grid.cells;
  if (!memchr(among, BLANK, (size_t)cells)) return;
  int cell = random_draw(&maker->random, cells);
  while (among[cell] != BLANK) cell = random_draw(&maker->random, cells);
  toggle_orbit(maker, carving, cell);
}

/* A puzzle that is too hard, or that only lacks clues, gets one more orbit. Any other gets one or
 * two, and is carved again. */
static void change_trial(Maker *maker, Trial *best, int aim) {
  const Difficulty *difficulty = &best->difficulty;
  const AnyBoard *old = &best->carving.puzzle;
  const bool is_right = difficulty->off == 0,
             only_adds = difficulty->is_too_hard || (is_right && best->carving.clues < aim);
  Trial trial = *best;
  add_orbit(maker, &trial.carving,
            difficulty->is_too_hard ? difficulty->reached.cells : old->cells);
  if (!only_adds) {
    if (random_draw(&maker->random, 2))
      add_orbit(maker, &trial.carving, trial.carving.puzzle.cells);
    carve_clues(maker, &trial, old, is_right ? aim : floor_for(maker->wishes, aim), is_right);
  }
  judge_trial(maker, &trial);
  /* A tie lets the search wander, but more clues alone lead nowhere. */
  if (distance_of(&trial, aim) + only_adds <= distance_of(best, aim)) *best = trial;
}

static bool is_too_easy(const Trial *trial) {
  return trial->difficulty.off > 0 && !trial->difficulty.is_too_hard;
}

static void try_fresh_ones(Maker *maker, Trial *best, int aim) {
  for (int i = 0; i < FRESH_FOR_A_CHANGE && is_too_easy(best); i++) {
    Trial trial;
    start_trial(maker, &trial, aim);
    if (distance_of(&trial, aim) < distance_of(best, aim)) *best = trial;
  }
}

static int patience_with(const Wishes *wishes, const Trial *best) {
  return meets_wishes(wishes, best)     ? PATIENCE_FOR_AIM
         : best->difficulty.is_too_hard ? PATIENCE_TOO_HARD
                                        : PATIENCE;
}

static void improve_trial(Maker *maker, Trial *best, int aim) {
  for (int idle = 0; idle < patience_with(maker->wishes, best) && !is_void(&maker->lender);) {
    int before = distance_of(best, aim);
    try_fresh_ones(maker, best, aim);
    if (distance_of(best, aim) == 0) return;
    change_trial(maker, best, aim);
    idle = distance_of(best, aim) < before ? 0 : idle + 1;
  }
}

/* The maker's own lender passes everything on to the host's. */

static void *lend_to_maker(Lender *lender, size_t size) {
  return borrow(((Maker *)lender)->host, size);
}

static void take_back_from_maker(Lender *lender) {
  Lender *host = ((Maker *)lender)->host;
  host->take_back(host);
}

static bool maker_wants_stop(void *data) {
  Maker *maker = data;
  return !watch_allows(&maker->host->watch, WORK_BETWEEN_QUESTIONS) || maker->questions_left-- == 0;
}

OrderOutcome make_to_order(const Kernel *kernel, const Wishes *wishes, uint64_t seed,
                           uint64_t number, Lender *lender, AnyBoard *puzzle, AnyBoard *solution) {
  Maker maker;
  maker.lender =
      (Lender){{maker_wants_stop, &maker, 0, false}, lend_to_maker, take_back_from_maker, false};
  maker.host = lender;
  maker.questions_left = (int)(wishes->grid.work / 10 / WORK_BETWEEN_QUESTIONS);
  maker.kernel = kernel;
  maker.wishes = wishes;
  maker.random.state = random_mix(random_mix(wishes->hash, seed), number);
  maker.work_for_clue = FIRST_WORK_FOR_CLUE;

  Trial best;
  int aim = draw_aim(&maker), found;
  while ((found = start_trial(&maker, &best, aim)) == 1) {
    improve_trial(&maker, &best, aim);
    if (is_void(&maker.lender) || meets_wishes(wishes, &best)) break;
    maker.work_for_clue += FIRST_WORK_FOR_CLUE;
  }
  watch_allows(&lender->watch, maker.lender.watch.work);
  lender->take_back(lender);
  if (found != 1 || is_void(&maker.lender)) return found == 0 ? ORDER_HAS_NO_GRID : ORDER_NOT_FOUND;
  *puzzle = best.carving.puzzle;
  *solution = best.carving.solution;
  return ORDER_MET;
}
