/* Other grids: sizes from 4x4 to 25x25, diagonals, jigsaws and killers. docs/grids.md has the
 * rules.
 *
 * A function here takes NULL for the classic rules, and then calls the 9x9 core. Cells count from 0
 * in reading order, and digits from 0 in the order of their symbols. */
#ifndef SUDOKU_RULES_H
#define SUDOKU_RULES_H

#include "../check/check.h"
#include "../base/lender.h"
#include "../base/random.h"
#include "../read/read.h"
#include "../classic/units.h"

enum {
  SMALLEST_SIZE = 4,
  LARGEST_SIZE = 25,
  MOST_CELLS = LARGEST_SIZE * LARGEST_SIZE,
  NO_CAGE = MOST_CELLS,
};

/* What a byte is on a board: the bit of its digit, or one of these. */
#define ANY_DIGIT ((UINT32_C(1) << LARGEST_SIZE) - 1)
#define IS_DOT (UINT32_C(1) << 29)
#define IS_ZERO (UINT32_C(1) << 30)
#define IS_OTHER (UINT32_C(1) << 31)

typedef struct {
  int size, cells;
  int box_rows, box_columns; /* 0 for a Latin square or a jigsaw */
  bool has_regions, has_diagonals;
  bool is_classic;
  bool has_classic_cells; /* 9x9 in the digits 1-9, as the released reader reads it */
  int64_t work;           /* after which a search gives up */
  char symbols[LARGEST_SIZE + 1];
  uint32_t bit_of[256];
  uint8_t box_of[MOST_CELLS]; /* or its region */
  int cages;                  /* numbered by their first cells */
  uint16_t cage_of[MOST_CELLS];
  uint16_t sum_of[MOST_CELLS]; /* of each cage, or 0 */
  char fault[MESSAGE_SIZE];    /* why regions, cages or sums make every board malformed, or empty */
} Rules;

static inline bool has_boxes(const Rules *rules) { return rules->box_rows || rules->has_regions; }

static inline uint32_t all_digits(const Rules *rules) { return (UINT32_C(1) << rules->size) - 1; }

/* Whether bytes with all these bits are symbols and one kind of blank. */
static inline bool is_plain(uint32_t seen) {
  return !(seen & IS_OTHER) && ~seen & (IS_DOT | IS_ZERO);
}

/* Which unit or cage of a kind holds a cell, from 0, or -1. */
INTERNAL int unit_of_kind(const Rules *rules, UnitKind kind, int cell);

/* clauses.c */

typedef enum { VALUE_NONE, VALUE_WORD, VALUE_LIST } ValueKind;

typedef struct {
  const char *name;
  ValueKind value; /* after `=`; a list runs to the next clause */
} Clause;

typedef struct {
  bool is_given;
  Text text;
} Given;

/* Clauses that a caller allows beside those of the grid's shape, instead of cages and sums. */
typedef struct {
  const char *noun; /* for a message: "wish" */
  const Clause *clauses;
  int count;
  Given *given; /* gets one for each */
  int largest_size;
} MoreClauses;

/* Returns false, with a message, for a fault of the query. `more` may be NULL. */
INTERNAL bool rules_parse(Rules *rules, const Input *input, const MoreClauses *more,
                          char error[MESSAGE_SIZE]);

/* Moves *at past a number such as `16` or `4.25`, and gives it in thousandths. */
INTERNAL bool take_thousandths(const Text *text, int *at, int64_t *thousandths);

/* Boards */

/* The normal form: a symbol or BLANK for each cell. */
typedef union {
  Board classic;
  uint8_t cells[MOST_CELLS];
} AnyBoard;

static inline int rules_cells(const Rules *rules) { return rules ? rules->cells : CELLS; }
static inline int rules_size(const Rules *rules) { return rules ? rules->size : 9; }

/* reading.c. If the input is malformed, this says why unless `message` is NULL. */
INTERNAL bool read_other_grid(const Rules *rules, const Input *input, AnyBoard *board,
                              char *message);

static inline bool rules_read(const Rules *rules, const Input *input, AnyBoard *board) {
  return rules ? read_other_grid(rules, input, board, NULL) : read_board(input, &board->classic);
}

/* For an input that rules_read() refused. */
INTERNAL void rules_explain(const Rules *rules, const Input *input, char message[MESSAGE_SIZE]);

/* cells.c */
INTERNAL int count_different(const uint8_t *cells, const uint8_t *others, int count);
INTERNAL int count_filled_cells(const uint8_t *cells, int count);
INTERNAL bool rules_keep_clues(const Rules *rules, const AnyBoard *board, const AnyBoard *puzzle);

static inline int rules_clues(const Rules *rules, const AnyBoard *board) {
  return rules ? count_filled_cells(board->cells, rules->cells) : board_clues(&board->classic);
}

static inline int rules_distance(const Rules *rules, const AnyBoard *board, const AnyBoard *other) {
  return rules ? count_different(board->cells, other->cells, rules->cells)
               : board_distance(&board->classic, &other->classic);
}

enum { MOST_PRETTY_SIZE = 2 * LARGEST_SIZE * 4 * LARGEST_SIZE };

/* A grid for people, without a NUL. Returns its size. */
INTERNAL int rules_write_pretty(const Rules *rules, const AnyBoard *board,
                                char text[MOST_PRETTY_SIZE]);

/* For each blank, the digits that its units and its cage leave it, as bits. */
INTERNAL void rules_candidates(const Rules *rules, const AnyBoard *board,
                               uint32_t digits[MOST_CELLS]);

/* checking.c */

/* Judges rules->cells bytes. Malformed means that they are not symbols and one kind of blank. */
INTERNAL Verdict check_other_grid(const Rules *rules, const uint8_t *bytes);

static inline bool rules_is_valid(const Kernel *kernel, const Rules *rules, const AnyBoard *board) {
  return rules ? check_other_grid(rules, board->cells) == BOARD_VALID
               : board_is_valid(kernel, &board->classic);
}

/* The short cut of a scan: a board in normal form, or with zeros, is judged where it lies. Any
 * other is called malformed. */
static inline Verdict rules_judge_plain(const Kernel *kernel, const Rules *rules,
                                        const Input *input) {
  if (!rules) return may_be_plain(input) ? kernel->check(input->bytes) : BOARD_MALFORMED;
  bool may_be = input->size == (size_t)rules->cells && !rules->fault[0];
  return may_be ? check_other_grid(rules, input->bytes) : BOARD_MALFORMED;
}

/* A cell can conflict in its row, column, box, two diagonals, cage and sum. */
typedef struct {
  int count;
  Conflict at[6 * MOST_CELLS + 1];
} AnyConflicts;

INTERNAL void rules_find_conflicts(const Rules *rules, const AnyBoard *board,
                                   AnyConflicts *conflicts);
INTERNAL void rules_describe_conflict(const Rules *rules, const AnyBoard *board,
                                      const AnyConflicts *conflicts, int index,
                                      char message[MESSAGE_SIZE]);

/* search.c. These take any board. If the lender's watch stops, or it fails, they give up. */

enum { GAVE_UP = -1 };

/* Counts solutions up to `limit`, or returns GAVE_UP. */
INTERNAL int rules_count(const Kernel *kernel, const Rules *rules, const AnyBoard *board, int limit,
                         Lender *lender);

/* Returns 1 if it sets a solution, 0 if there is none, or GAVE_UP. */
INTERNAL int rules_solve(const Kernel *kernel, const Rules *rules, const AnyBoard *board,
                         Lender *lender, AnyBoard *solution);

/* "conflicting", "unsolvable", "ambiguous", "proper" or "solved"; or "unknown" if it gives up. */
INTERNAL const char *rules_status(const Kernel *kernel, const Rules *rules, const AnyBoard *board,
                                  Lender *lender);

/* For making puzzles; the rules are not NULL. These two return what rules_solve() does. */

/* A random full grid. */
INTERNAL int rules_fill(const Rules *rules, Random *random, Lender *lender, AnyBoard *solution);

/* Looks for a solution of a valid board in which a blank lacks a digit, for at most some work. */
INTERNAL int rules_solve_without(const Rules *rules, const AnyBoard *board, int cell, int digit,
                                 int64_t work, Lender *lender);

/* A search that gives one solution at a time. Its rules are not NULL, and must last. */
typedef struct Engine Engine;

/* For a valid board. NULL if the lender has no room. */
INTERNAL Engine *engine_open(const Rules *rules, const AnyBoard *board, Lender *lender);

/* Returns what rules_solve() does. Each call may do the rules' whole amount of work. */
INTERNAL int engine_next(Engine *engine, AnyBoard *solution);

#endif
