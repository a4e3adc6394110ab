/* The parts of rules/. The text is first cut into clauses, and then each is added to the grid. */
#ifndef SUDOKU_PARSER_H
#define SUDOKU_PARSER_H

#include "rules.h"

/* The clauses that come once at most. Wishes have those before CAGES. */
typedef enum {
  BOXES,
  DIAGONAL,
  REGIONS,
  SYMBOLS_CLAUSE,
  EFFORT,
  ANTIKNIGHT,
  ANTIKING,
  DISJOINT,
  WINDOKU,
  NONCONSECUTIVE,
  NONRATIO,
  NONXV,
  CAGES,
  SUMS,
  INCOMPLETE,
  GRID_CLAUSES
} GridClause;

typedef struct ClueType ClueType;

typedef struct {
  const ClueType *type;
  Text text;
} WrittenClue;

typedef struct {
  Text text;
  const MoreClauses *more; /* or NULL */
  Given given[GRID_CLAUSES], size;
  unsigned diagonals; /* a bit for each of the two */
  int clue_count;
  WrittenClue *clues;
  bool is_after_list; /* one without quotes */

  Builder builder;
  char *error;
  bool blames_data; /* for that error */
} Parser;

/* Each of these returns the error, for say(). The first is for a mistake in a value. */
static inline char *blame(Parser *parser, const Given *given) {
  parser->blames_data = given->is_data;
  return parser->error;
}

static inline char *blame_data(Parser *parser) {
  parser->blames_data = true;
  return parser->error;
}

/* Each of the steps below returns false if it has set the error, or if the lender has failed. */

/* clauses.c */
INTERNAL bool cut_clauses(Parser *parser);
INTERNAL bool is_named(const Text *word, const char *name);
INTERNAL bool read_dimensions(const Text *text, int *rows,
                              int *columns); /* `3x2`, or `16` as 16 by 0 */

/* labels.c: the data in `regions=`, `cages=` and `sums=`. */

typedef struct {
  int start, end; /* equal for an empty field */
} Label;

typedef struct {
  const Text *text;
  int count; /* even past MOST_CELLS */
  Label at[MOST_CELLS];
} Labels;

/* The cells that share each label. */
typedef struct {
  Labels labels;                /* the different ones, in the order of their first cells */
  uint16_t of_cell[MOST_CELLS]; /* its label's number, or NO_LABEL */
  uint16_t *cells;              /* label by label; this lasts as long as the grid */
  uint16_t starts[MOST_CELLS + 1];
} Areas;

enum { NO_LABEL = MOST_CELLS };

INTERNAL bool take_areas(Parser *parser, GridClause clause, Areas *areas);
INTERNAL const char *keep_label(Parser *parser, const Areas *areas, int area);
INTERNAL bool cut_for_count(const Text *text, int count, int other_count, Labels *labels);
INTERNAL bool is_no_label(const Text *text, Label label);

/* cages.c */
INTERNAL bool add_cages(Parser *parser);

/* whole_grid.c */
INTERNAL bool add_more_units(Parser *parser);
INTERNAL void add_whole_grid_rules(Parser *parser);

/* clues.c */
INTERNAL const ClueType *find_clue_type(const Text *name);
INTERNAL bool add_clues(Parser *parser);

#endif
