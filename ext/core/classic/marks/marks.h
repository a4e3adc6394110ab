/* What all techniques share: pencil marks, a deduction as data, the collector that takes
 * deductions, and the words that tell one. docs/architecture.md says how to add a technique. */
#ifndef SUDOKU_MARKS_H
#define SUDOKU_MARKS_H

#include "candidates.h"
#include "variety.h"

#include <string.h>

typedef struct Deduction Deduction;
typedef struct Words Words;
typedef struct Workspace Workspace; /* of chains/ */

enum { HIGHEST_RATING = 200 }; /* in tenths; no puzzle reaches it */

/* Deductions */

/* Writes the whole reason for a deduction. */
typedef void Teller(Words *words, const Deduction *deduction);

struct Deduction {
  const char *technique;
  Teller *tell;
  int fills; /* a candidate, or NO_CANDIDATE */
  Candidates removes;
  /* What to highlight. A deduction with a chain leaves these to highlight_chain(). */
  Candidates pattern;
  unsigned units;
  bool has_chain;
  uint64_t details[30]; /* a struct of its family's own, which says what is where */
};

static inline void start_deduction(Deduction *deduction, const char *technique, Teller *tell,
                                   const void *details, size_t size) {
  assert(size <= sizeof deduction->details);
  deduction->technique = technique;
  deduction->tell = tell;
  deduction->fills = NO_CANDIDATE;
  deduction->removes = deduction->pattern = (Candidates){{{0, 0}}};
  deduction->units = 0;
  deduction->has_chain = false;
  memcpy(deduction->details, details, size);
}

/* These two take a pointer to the family's struct. */
#define BEGIN_DEDUCTION(deduction, technique, tell, own)                                           \
  start_deduction(deduction, technique, tell, own, sizeof *(own))
#define GET_DETAILS(own, deduction) memcpy(own, (deduction)->details, sizeof *(own))

/* Takes away what a deduction removes. A cell that it fills loses all its marks, and its peers that
 * digit. */
INTERNAL void apply_deduction(Marks *marks, const Deduction *deduction);

/* Searches */

/* For each digit, the units to look at. */
typedef struct {
  unsigned units[9];
} Scope;

INTERNAL_DATA const Scope everywhere;

/* What a technique looks at. The marks may be any that have the puzzle's one solution among them.
 */
typedef struct {
  const Marks *marks;
  const Scope *scope;   /* sets outside it may be skipped */
  const Board *entries; /* the digits that a player has filled in, or NULL */
  Workspace *workspace; /* for the techniques of chains/ */
  /* For two and for three strong links, the places with which each digit last had none. The search
   * keeps it up to date, and skips those. It may be NULL. */
  Cells (*no_links)[9];
  bool wants_large_sets; /* even those whose work a smaller set does */
  bool is_thorough;      /* for tests: no short cuts, which change no find that matters */
} Look;

#define NO_RANK UINT64_MAX

/* A technique hands each find to a collector, which chooses. */
typedef struct Collector Collector;
struct Collector {
  void (*take)(Collector *collector, const Deduction *deduction);
  bool is_done; /* it wants no more */
  uint64_t bar; /* it wants no chain of this rank or a higher one */
};

/* Drops a deduction that changes nothing. */
static inline void offer(Collector *collector, const Deduction *deduction) {
  bool changes = deduction->fills != NO_CANDIDATE || any_candidate(&deduction->removes);
  if (changes && !collector->is_done) collector->take(collector, deduction);
}

/* Every technique has this form. */
typedef void FindAll(const Look *look, Variety variety, Collector *collector);

/* Where finds are compared, the lowest rank wins. A rank is built from its most important part
 * down: this appends a part that is less than `range`. */
static inline uint64_t rank_with(uint64_t rank, int part, int range) {
  assert(part >= 0 && part < range);
  return rank * (uint64_t)range + (uint64_t)part;
}

/* Words */

enum { LONGEST_STORY = 50000 };

struct Words {
  const Marks *marks;     /* before the deduction */
  Workspace *workspace;   /* which has its chain, if it has one */
  const char *line_break; /* before a numbered line */
  int size;
  char text[LONGEST_STORY];
};

static inline void open_words(Words *words, const Marks *marks, Workspace *workspace,
                              const char *line_break) {
  words->marks = marks;
  words->workspace = workspace;
  words->line_break = line_break;
  words->size = 0;
}

/* Appends as printf() would print. */
INTERNAL __attribute__((format(printf, 2, 3))) void tell(Words *words, const char *format, ...);

/* Starts a numbered line. */
INTERNAL void tell_line(Words *words, int number);

/* Some words for a %s. Returned whole, so that a call can stand among tell()'s arguments. */
typedef struct {
  char text[600];
} Wording;

INTERNAL Wording digits_and(unsigned digits);                 /* 2, 5 and 7 */
INTERNAL Wording digits_or(unsigned digits);                  /* 2, 5 or 7 */
INTERNAL Wording units_named(unsigned units);                 /* rows 2 and 7; of one kind */
INTERNAL Wording unit_named(int unit);                        /* row 2 */
INTERNAL Wording cell_named(int cell);                        /* r1c1 */
INTERNAL Wording cells_and(Cells cells);                      /* r1c1 and r1c2 */
INTERNAL Wording cells_or(Cells cells);                       /* r1c1 or r1c2 */
INTERNAL Wording cells_as_one(Cells cells);                   /* r1c1/r1c2 */
INTERNAL Wording with_marks(const Marks *marks, Cells cells); /* r1c1 (2/7) and r1c2 (2/9) */
INTERNAL Wording candidates_named(const Candidates *set);     /* 5 in r1c1, and 2 in r1c2 */
INTERNAL Wording conclusion(const Deduction *deduction);      /* 5 cannot be in r1c1; r1c1 is 5 */

/* `which sees`, or `which see`, after a conclusion about the cells that lose a mark. */
static inline const char *which_see(const Deduction *deduction) {
  return count_cells(cells_with_any(&deduction->removes)) == 1 ? "which sees" : "which see";
}

#endif
