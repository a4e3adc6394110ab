/* From the text of `rules` to a grid. docs/grids.md and docs/variants.md have the clauses. */
#ifndef SUDOKU_RULES_H
#define SUDOKU_RULES_H

#include "../grid/grid.h"

typedef enum {
  VALUE_NONE,
  VALUE_WORD,
  VALUE_WORD_OR_NONE,
  VALUE_LIST, /* without quotes, it runs to the next clause */
} ValueKind;

typedef struct {
  const char *name;
  ValueKind value; /* after `=` */
} Clause;

typedef struct {
  bool is_given;
  bool is_data; /* it may come from a row */
  Text text;
} Given;

/* Clauses that a caller allows instead of cages and clues: the wishes for a new puzzle. */
typedef struct {
  const Clause *clauses;
  int count;
  Given *given; /* gets one for each */
  int largest_size;
} MoreClauses;

/* The grid lasts as long as what the lender has lent, and is void if that fails. Returns false,
 * with a message, for a mistake of the query. One in data is in `error` too, but only becomes the
 * grid's fault. `more` may be NULL. */
INTERNAL bool parse_rules(Grid *grid, const Input *input, const MoreClauses *more, Lender *lender,
                          char error[MESSAGE_SIZE]);

/* Moves *at past a number such as `16` or `4.25`, and gives it in thousandths. */
INTERNAL bool take_thousandths(const Text *text, int *at, int64_t *thousandths);

#endif
