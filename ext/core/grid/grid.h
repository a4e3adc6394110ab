/* What a grid is: its size, its symbols, one table of units, and a list of constraints. Checking,
 * the search and making read this, and know nothing of the clauses that it came from.
 *
 * Cells count from 0 in reading order. A digit is a number from 1, whatever its symbol. */
#ifndef SUDOKU_GRID_H
#define SUDOKU_GRID_H

#include "../text/text.h"
#include "board.h"

/* A set of digits, with digit d as bit d - 1. */
typedef uint32_t Digits;

static inline Digits digit_bit(int digit) { return (Digits)1 << (digit - 1); }
static inline int lowest_digit(Digits digits) { return __builtin_ctz(digits) + 1; }
static inline int highest_digit(Digits digits) { return 32 - __builtin_clz(digits); }
static inline bool has_at_most_one(uint32_t bits) { return (bits & (bits - 1)) == 0; }

/* What a byte is on a board: the bit of its digit, or one of the last three. */
#define ANY_DIGIT ((UINT32_C(1) << LARGEST_SIZE) - 1)
#define IS_DOT (UINT32_C(1) << 29)
#define IS_ZERO (UINT32_C(1) << 30)
#define IS_OTHER (UINT32_C(1) << 31)

/* Units */

/* In the order of their conflicts. */
typedef enum {
  UNIT_ROW,
  UNIT_COLUMN,
  UNIT_BOX,
  UNIT_REGION,
  UNIT_DIAGONAL,
  UNIT_DISJOINT,
  UNIT_WINDOW
} UnitKind;

static inline const char *unit_kind_name(UnitKind kind) {
  static const char names[][9] = {"row",      "column",   "box",    "region",
                                  "diagonal", "disjoint", "windoku"};
  return names[kind];
}

/* As many cells as there are digits, which all differ. */
typedef struct {
  UnitKind kind;
  int number;        /* among those of its kind, from 1 */
  const char *label; /* the user's own name for it, or NULL */
  uint16_t cells[LARGEST_SIZE];
} Unit;

/* A row, a column, a box, two diagonals, a place in the boxes, and a window. */
enum { MOST_UNITS_OF_CELL = 7, MOST_UNITS = 5 * LARGEST_SIZE };

/* The units that hold a cell, and its position in each. */
typedef struct {
  uint8_t count, unit[MOST_UNITS_OF_CELL], position[MOST_UNITS_OF_CELL];
} Homes;

/* Rules and constraints */

typedef struct Grid Grid;
typedef struct Rule Rule;
typedef struct Constraint Constraint;

/* A filled cell that takes part in breaking a constraint. */
typedef struct {
  const Grid *grid;
  const uint8_t *cells; /* of the board */
  const Rule *rule;
  const Constraint *constraint;
  int cell, place; /* among the constraint's cells */
} Breach;

typedef struct {
  const char *name; /* the `kind` of its conflicts */
  const char *noun; /* as a player calls it: "thermometer" */
  /* Appends what is wrong with a cell to "4 at r1c2". */
  void (*tell)(char *message, const Breach *breach);
} RuleType;

/* One thing beside the units that a board must obey, as the user wrote it: a cage, a thermometer,
 * or the ban on knight's moves. It is kept for messages and pictures. What it means is in its
 * constraints. */
struct Rule {
  const RuleType *type;
  int number;        /* the `unit` of its conflicts, or 0 for a rule of the whole grid */
  const char *label; /* the user's own name for it, or NULL */
  int cell_count, number_count;
  const uint16_t *cells;
  const int *numbers;
  int usual_number; /* what it has if none is written */
  int first_constraint, constraint_count;
};

typedef enum {
  CONSTRAINT_DIFFER, /* no digit is in two of the cells */
  CONSTRAINT_PAIRS,  /* the cells come in twos, and a table says which digits each two may have */
  CONSTRAINT_SUM,    /* the digits, each times its weight, add up to a total */
  CONSTRAINT_AUTOMATON, /* a machine that reads the digits in order accepts them */
} ConstraintKind;

/* A rule may be stated twice: as a player sees it broken, and as the search uses it best. */
typedef enum { FOR_BOTH, FOR_CHECKING, FOR_SEARCH } Purpose;

/* For each digit of a pair's first cell, those that the second may not have. A blank bans none. */
typedef struct {
  Digits bans[LARGEST_SIZE + 1];
} PairTable;

enum { REJECTED = -1 };
enum { LARGEST_WITH_LINEUPS = 9, MOST_LINEUPS = 64 };

/* One way for a whole unit to meet a clue: the digits that each of its cells may then have. */
typedef struct {
  Digits at[LARGEST_WITH_LINEUPS];
} Lineup;

typedef struct {
  /* The state after the digit of the cell at `place`, or REJECTED. The first state is 0, and all
   * that the last cell leads to are accepted. */
  int (*step)(const Constraint *constraint, int state, int place, int digit);
  /* Whether the filled cell at `place` takes part in breaking it. A blank's digit is 0. NULL for
   * one that only helps the search. */
  bool (*is_broken_at)(const Constraint *constraint, const uint8_t *digits, int place);
  /* NULL, or lists all the ways, which on a small grid the search follows far faster than the
   * steps. Returns how many there are. */
  int (*list_lineups)(const Constraint *constraint, Lineup lineups[MOST_LINEUPS]);
} Automaton;

struct Constraint {
  ConstraintKind kind;
  Purpose purpose;
  int count; /* of cells */
  const uint16_t *cells;
  union {
    struct { /* of cells that differ: the search's only choices for their digits, unless it is 0 */
      int set_count;
      const Digits *sets;
    };
    const PairTable *table;
    struct {
      int total;
      const int16_t *weights; /* NULL if all are 1 */
    };
    struct { /* of at most LARGEST_SIZE cells */
      const Automaton *automaton;
      int size, states; /* the grid's size, and a bound on the states */
      const int *numbers;
      int number_count;
      Digits key_digits; /* those whose places it most needs to know, if any */
    };
  };
};

static inline int weight_at(const Constraint *sum, int place) {
  return sum->weights ? sum->weights[place] : 1;
}

/* Grids */

/* Code of its own that judges the rows, columns and boxes. */
typedef enum { NO_FAST_PATH, FAST_PATH_4X4, FAST_PATH_9X9, FAST_PATH_16X16 } FastPath;

struct Grid {
  int size, cells;
  int box_rows, box_columns; /* 0 for a Latin square or a jigsaw */

  char symbols[LARGEST_SIZE + 2]; /* BLANK, and then that of each digit */
  bool has_own_symbols;           /* the user has chosen them, so nothing is left to doubt */
  bool has_classic_cells;         /* it is 9x9, in the digits 1-9 */
  uint32_t bit_of[256];
  uint8_t digit_of[256]; /* 0 for what is no symbol */
  const int *meanings;   /* of characters, with the symbols as digits: see text.h */

  int unit_count, rule_count, constraint_count;
  const Unit *units; /* the rows, the columns, any boxes or regions, and then others */
  const Homes *homes;
  const Rule *rules;
  const Constraint *constraints;
  bool is_incomplete; /* the puzzle has rules beyond these */

  FastPath fast_path;
  bool is_classic; /* all of it is the classic 9x9, so the code under classic/ serves it */

  int64_t work;              /* after which a search gives up */
  const struct Model *model; /* what searches share, or NULL: see search.h */
  const char *fault;         /* why bad data makes every board malformed, or NULL */
};

/* Some seconds of search. */
#define USUAL_WORK INT64_C(1000000000)

INTERNAL_DATA const Grid classic_grid;

static inline Digits all_digits(const Grid *grid) { return ((Digits)1 << grid->size) - 1; }

static inline bool has_boxes(const Grid *grid) {
  return grid->unit_count > 2 * grid->size && grid->units[2 * grid->size].kind <= UNIT_REGION;
}

/* Its units are the rows, the columns, and boxes that are neither. */
static inline bool has_plain_units(const Grid *grid) {
  return grid->box_rows > 1 && grid->box_columns > 1 && grid->unit_count == 3 * grid->size;
}

/* Its box or region, from 0, on a grid that has either. */
static inline int box_holding(const Grid *grid, int cell) {
  return grid->homes[cell].unit[2] - 2 * grid->size;
}

/* Whether a board could as well be written from 0, such as a 16x16 of `0`-`9` and `A`-`F`. It has
 * zeros and lacks the last symbol, and it has letters or a second kind of blank. `seen` has the
 * bits of its cells. */
static inline bool may_start_from_zero(const Grid *grid, uint32_t seen) {
  const uint32_t letters = ANY_DIGIT >> 9 << 9;
  return seen & IS_ZERO && seen & (letters | IS_DOT) && !(seen & digit_bit(grid->size)) &&
         !grid->has_own_symbols && !grid->has_classic_cells;
}

INTERNAL Phrase name_cell(const Grid *grid, int cell); /* r1c2 */

/* build.c: makes a grid, in the order of these calls. If the lender fails they do nothing, and the
 * grid is void. */

/* Digits, and then letters. A range of symbols runs through these. */
#define ALPHABET "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* Gives a grid that can read boards, and nothing else. `symbols` is NULL for the usual ones. */
INTERNAL void open_grid(Grid *grid, int size, const char *symbols, int meanings[SYMBOLS]);

/* The rows of a box that is as near to a square as can be, or 0 for a prime size. */
INTERNAL int usual_box_rows(int size);

typedef struct {
  Grid *grid;
  Pool pool;
  Unit *units;
  Homes *homes;
  Rule *rules;
  Constraint *constraints;
} Builder;

/* Opens the grid, with its rows, its columns and any boxes. Returns false if the lender fails. */
INTERNAL bool start_grid(Builder *builder, int size, int box_rows, const char *symbols);

INTERNAL void add_unit(Builder *builder, const Unit *unit);

/* The constraints that are added after a rule are its own. */
INTERNAL void add_rule(Builder *builder, const Rule *rule);
INTERNAL void add_constraint(Builder *builder, const Constraint *constraint);

/* A copy that lasts as long as the grid, or NULL. */
INTERNAL void *keep_copy(Builder *builder, const void *bytes, size_t size);

INTERNAL void finish_grid(Builder *builder);

#endif
