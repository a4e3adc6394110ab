/* Help for a player, from where they are. docs/hints.md has the rules. */
#ifndef SUDOKU_HINT_H
#define SUDOKU_HINT_H

#include "../../check/check.h"
#include "../../text/text.h"
#include "../chains/chains.h"

/* techniques.c: the players' list, easiest first. */

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order of the table's columns */
typedef struct {
  const char *article, *name; /* as it is spoken: an X-wing, but a unique rectangle */
  FindAll *find;
  Variety variety;
  bool (*is_meant)(const Deduction *deduction); /* picks among a family's finds; NULL takes all */
  enum { FILLS, REMOVES, FOLLOWS_LINKS } manner;
  /* The ratings, in tenths, of a puzzle that needs it. The scale's techniques below the lowest do
   * no more than the earlier ones of this list, and those up to the highest do no less than this
   * one. */
  int lowest, highest;
} PlayerTechnique;

enum { PLAYER_TECHNIQUES = 41 };
INTERNAL_DATA const PlayerTechnique player_techniques[PLAYER_TECHNIQUES];

/* A game, as the techniques need it. */
typedef struct {
  Board entries; /* the player's digits, without the clues */
  Lender *lender;
  Workspace *workspace; /* NULL until a chain is looked for */
  Cells no_links[2][9]; /* see Look */
  int most_candidates;  /* that any of its marks will have */
} Game;

/* Hands a technique's finds to a collector, under its name. */
INTERNAL void find_technique(Game *game, const Marks *marks, int technique, Collector *collector);

/* helper.c */

typedef enum { HELP_STEP, HELP_WRONG_DIGIT, HELP_MISSING_MARK, HELP_SOLVED, HELP_ERROR } HelpKind;

/* A step, with the technique that found it: an index into the list, or past its end for a forcing
 * chain. */
typedef struct {
  int technique;
  Deduction deduction;
} PlayerStep;

/* Gives the rows of sudoku_hint or sudoku_moves. */
typedef struct {
  /* The current row. */
  HelpKind kind;
  int cell;         /* of a mistake */
  PlayerStep *move; /* of a step */
  Marks marks;      /* before it */

  Game game;
  bool lists_all;
  Board board, solution;
  Cells wrong_digits, missing_marks; /* that are still to be given */
  char error[MESSAGE_SIZE + 40];
  PlayerStep single, *moves; /* the hint's steps, or one technique's moves */
  int count, next, technique;
} Helper;

/* Goes to the first row, which is void if the lender fails or its watch stops.
 * `marks` may be NULL. With `lists_all` the rows are all moves, and else they are one hint. */
INTERNAL void help_start(Helper *helper, const Kernel *kernel, const Input *puzzle,
                         const Input *board, const Input *marks, bool lists_all, Lender *lender);

/* Returns false after the last row. */
INTERNAL bool help_next(Helper *helper);

/* nudges.c: the current row's words, and the units to highlight. */
INTERNAL void tell_nudge(Words *words, const Helper *helper);
INTERNAL void tell_help(Words *words, const Helper *helper);
INTERNAL unsigned units_of_help(const Helper *helper);

#endif
