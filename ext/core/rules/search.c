/* The search's main loop, and the questions that it answers.
 *
 * To go on after a solution, it takes back the last guess and assumes the opposite: the guess is
 * flipped. All solutions under the guess itself have been given by then, so none comes twice, and
 * none has to be remembered. */
#include "../classic/solve/solve.h"
#include "engine.h"

#include <string.h>

Engine *engine_open(const Rules *rules, const AnyBoard *board, Lender *lender) {
  Engine *engine = borrow(lender, sizeof *engine);
  if (!engine) return NULL;
  *engine = (Engine){.rules = rules,
                     .lender = lender,
                     .size = rules->size,
                     .cells = rules->cells,
                     .all = all_digits(rules),
                     .most_work = rules->work};
  if (!build_groups(engine)) return NULL;
  engine->is_exhausted = engine->is_exhausted || !follow_clues(engine, board);
  return engine;
}

static void make_guess(Engine *engine, Literal literal, bool is_flipped) {
  engine->guesses[++engine->level] = (Guess){engine->trail_count, is_flipped};
  if (is_flipped) engine->floor = engine->level;
  imply(engine, literal, GUESSED, 0);
}

/* For when the current level has no more solutions. Returns false if no level has. */
static bool flip_last_guess(Engine *engine) {
  int level = engine->level;
  while (level > 0 && engine->guesses[level].is_flipped) level--;
  if (level == 0) return false;
  Literal guess = engine->trail[engine->guesses[level].start];
  go_back_to(engine, level - 1);
  make_guess(engine, opposite(guess), true);
  return true;
}

static int count_bits(uint32_t bits) {
  bits -= bits >> 1 & 0x55555555;
  bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
  return (int)(((bits + (bits >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24);
}

static int pick_digit(const Engine *engine, uint32_t digits) {
  for (int skip = engine->random ? random_draw(engine->random, count_bits(digits)) : 0; skip > 0;
       skip--)
    digits &= digits - 1;
  return __builtin_ctz(digits);
}

/* A digit of the blank that has the fewest, or NO_LITERAL. */
static Literal guess_by_count(const Engine *engine) {
  int best = -1;
  for (int cell = 0, fewest = LARGEST_SIZE + 1; cell < engine->cells && fewest > 2; cell++) {
    if (digits_held(engine, cell) || count_bits(digits_left(engine, cell)) >= fewest) continue;
    fewest = count_bits(digits_left(engine, cell));
    best = cell;
  }
  return best < 0 ? NO_LITERAL : has_digit(best, pick_digit(engine, digits_left(engine, best)));
}

/* The undecided digit that took most part in failures, or NO_LITERAL. */
static Literal guess_by_activity(const Engine *engine) {
  Literal best = NO_LITERAL;
  float most = 0;
  for (int slot = 0; slot < engine->slot_count; slot++) {
    if (engine->learning->slot_activity[slot] <= most) continue;
    const float *activity = engine->learning->activity + slot * engine->size;
    FOR_BITS(digit, digits_left(engine, slot) & ~digits_held(engine, slot)) {
      if (activity[digit] <= most) continue;
      most = activity[digit];
      best = has_digit(slot, digit);
    }
  }
  return best;
}

/* NO_LITERAL if every cell is filled. */
static Literal choose_guess(Engine *engine) {
  engine->work += engine->cells / 4;
  Literal guess = engine->learning ? guess_by_activity(engine) : NO_LITERAL;
  return guess == NO_LITERAL ? guess_by_count(engine) : guess;
}

static bool may_go_on(Engine *engine, int64_t *reported) {
  watch_allows(&engine->lender->watch, (int)((engine->work - *reported) / 2));
  *reported = engine->work;
  return engine->work <= engine->most_work && !is_void(engine->lender);
}

/* Returns what rules_solve() does, and leaves the solution on the trail. */
static int search_on(Engine *engine) {
  int64_t reported = engine->work;
  if (engine->is_at_solution) engine->is_exhausted = !flip_last_guess(engine);
  engine->is_at_solution = false;
  while (!engine->is_exhausted) {
    if (!may_go_on(engine, &reported)) return GAVE_UP;
    if (follow_trail(engine)) {
      Literal guess = choose_guess(engine);
      engine->is_at_solution = guess == NO_LITERAL;
      if (engine->is_at_solution) {
        may_go_on(engine, &reported); /* so that the watch hears of this work too */
        return 1;
      }
      make_guess(engine, guess, false);
    } else if (!learn_from_failure(engine)) {
      if (is_void(engine->lender)) return GAVE_UP;
      engine->is_exhausted = !flip_last_guess(engine);
    }
  }
  return 0;
}

int engine_next(Engine *engine, AnyBoard *solution) {
  engine->work = 0;
  int found = search_on(engine);
  for (int cell = 0; cell < engine->cells && found == 1; cell++)
    solution->cells[cell] =
        (uint8_t)engine->rules->symbols[__builtin_ctz(digits_held(engine, cell))];
  return found;
}

int rules_count(const Kernel *kernel, const Rules *rules, const AnyBoard *board, int limit,
                Lender *lender) {
  if (!rules) return solve_count_many(kernel, &board->classic, limit, &lender->watch);
  if (!rules_is_valid(kernel, rules, board)) return 0;
  Engine *engine = engine_open(rules, board, lender);
  int count = 0, found = engine ? 1 : GAVE_UP;
  while (count < limit && found == 1) count += found = search_on(engine);
  return found == GAVE_UP ? GAVE_UP : count;
}

int rules_solve(const Kernel *kernel, const Rules *rules, const AnyBoard *board, Lender *lender,
                AnyBoard *solution) {
  if (!rules) return solve_smallest(kernel, &board->classic, &solution->classic);
  if (!rules_is_valid(kernel, rules, board)) return 0;
  Engine *engine = engine_open(rules, board, lender);
  return engine ? engine_next(engine, solution) : GAVE_UP;
}

int rules_fill(const Rules *rules, Random *random, Lender *lender, AnyBoard *solution) {
  memset(solution->cells, BLANK, (size_t)rules->cells);
  Engine *engine = engine_open(rules, solution, lender);
  if (!engine) return GAVE_UP;
  engine->random = random;
  return engine_next(engine, solution);
}

int rules_solve_without(const Rules *rules, const AnyBoard *board, int cell, int digit,
                        int64_t work, Lender *lender) {
  Engine *engine = engine_open(rules, board, lender);
  if (!engine) return GAVE_UP;
  engine->most_work = work;
  bool is_open = !engine->is_exhausted && imply(engine, lacks_digit(cell, digit), GUESSED, 0);
  return is_open ? search_on(engine) : 0;
}

const char *rules_status(const Kernel *kernel, const Rules *rules, const AnyBoard *board,
                         Lender *lender) {
  static const char *const by_count[] = {"unsolvable", "proper", "ambiguous"};
  if (!rules_is_valid(kernel, rules, board)) return "conflicting";
  if (rules_clues(rules, board) == rules_cells(rules)) return "solved";
  int count = rules_count(kernel, rules, board, 2, lender);
  return count == GAVE_UP ? "unknown" : by_count[count];
}
