/* The rungs of the ladder, and the choice among a rung's finds. */
#ifndef SUDOKU_LADDER_H
#define SUDOKU_LADDER_H

#include "rate.h"

typedef struct Rung Rung;

typedef struct {
  int tenths;
  uint64_t rank; /* the lowest wins, and of equals the first. None can beat 0. */
} Score;

typedef Score Judge(const Rung *rung, const Marks *marks, const Deduction *deduction);

/* When a rating tries a rung. The easy ones reach the same marks in any order, so a rating starts
 * with them all in bulk, and after a hard step only looks for what that has made possible. */
typedef enum {
  IN_BULK,    /* singles, and what a set and a single do as well */
  AFTER_STEP, /* the easy sets */
  AFTER_SETS, /* the direct hidden triple, which does what no other easy rung can */
  WHEN_STUCK, /* all the hard ones */
} Turn;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order of the table's columns */
struct Rung {
  int tenths; /* no step of this rung, or of a later one, rates lower */
  FindAll *find;
  Variety variety;
  Judge *judge;
  Turn turn;
  bool needs_workspace;
};

enum { RUNGS = 38 };
INTERNAL_DATA const Rung rungs[RUNGS];

/* choice.c */
INTERNAL Judge take_first, judge_hidden_single, judge_strong_links, judge_loop, judge_large_wing,
    judge_bug, judge_path, judge_claim;

/* Returns the rating of the rung's best find, or 0 if it has none. */
INTERNAL int choose_on_rung(const Rung *rung, const Look *look, Deduction *best);

/* ladder.c */
INTERNAL void open_explainer(Explainer *explainer, Lender *lender);

/* Tries the rungs that could rate below the ceiling: all of them, or only the hard ones. */
INTERNAL Outcome climb_ladder(Explainer *explainer, bool only_hard, int ceiling);

#endif
