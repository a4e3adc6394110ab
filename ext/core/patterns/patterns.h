/* The techniques that need no chain. Each looks at the marks, and if it applies it reports its
 * best find as a deduction and returns true. None changes the marks.
 *
 * Which find is best is part of the scale, since it decides what the later steps are. */
#ifndef SUDOKU_FAMILIES_H
#define SUDOKU_FAMILIES_H

#include "../rate/rate.h"

static inline void begin_deduction(Deduction *deduction, const char *technique, int tenths,
                                   Wording wording) {
  *deduction = (Deduction){
      .technique = technique, .tenths = tenths, .fills = NO_CANDIDATE, .wording = wording};
}

/* Finds are compared by rank, and the lowest wins. A rank is built from its most important part
 * down: this appends a part that is less than `range`. */
static inline uint64_t rank_with(uint64_t rank, int part, int range) {
  assert(part >= 0 && part < range);
  return rank * (uint64_t)range + (uint64_t)part;
}

#define NO_RANK UINT64_MAX

/* sets.c */

typedef enum { POINTING, CLAIMING, HIDDEN_SET, NAKED_SET, FISH } SetKind;

/* Some marks, the base, hold as many true digits as some others, the cover. If the base lies within
 * the cover, the rest of the cover can go. */
typedef struct {
  SetKind kind;
  unsigned digits;
  unsigned base_units, cover_units;
  unsigned positions; /* of a hidden or naked set, within its one base unit */
} Set;

enum { MOST_SETS = 256 };

typedef struct {
  int count;
  Set at[MOST_SETS];
} Sets;

/* For each digit, the units to look at. */
typedef struct {
  unsigned units[9];
} Scope;

INTERNAL_DATA const Scope everywhere;

/* Appends the sets of a kind and size that remove something, in the order of choice. */
INTERNAL void list_sets(const Marks *marks, SetKind kind, int size, const Scope *scope, Sets *sets);

/* The marks of the cover outside the base, or those of the base outside the cover. */
INTERNAL void set_outside_base(const Set *set, const Candidates *marks, Candidates *result);
INTERNAL void set_outside_cover(const Set *set, const Candidates *marks, Candidates *result);

INTERNAL const char *set_name(SetKind kind, int size);
INTERNAL bool find_set(const Marks *marks, SetKind kind, int size, int tenths,
                       Deduction *deduction);

/* Pointing, or a hidden set, that leaves a digit one place. It fills that, and removes nothing. */
INTERNAL bool find_direct_set(const Marks *marks, SetKind kind, int size, int tenths,
                              const Scope *scope, Deduction *deduction);

/* singles.c */
INTERNAL bool find_last_cell(const Marks *marks, Deduction *deduction);
INTERNAL bool find_hidden_single(const Marks *marks, Deduction *deduction);
INTERNAL bool find_naked_single(const Marks *marks, Deduction *deduction);

/* strong_links.c. `no_links` is its memory of where it found nothing; see Explainer. */
INTERNAL bool find_strong_links(const Marks *marks, int links, Cells no_links[9],
                                Deduction *deduction);

/* wings.c */
INTERNAL bool find_small_wing(const Marks *marks, int pivot_size, Deduction *deduction);
INTERNAL bool find_large_wing(const Marks *marks, int size, Deduction *deduction);

/* loops.c, bug.c and aligned.c */
INTERNAL bool find_unique_loop(const Marks *marks, bool is_thorough, Deduction *deduction);
INTERNAL bool find_bug(const Marks *marks, Deduction *deduction);
INTERNAL bool find_aligned(const Marks *marks, int size, bool is_thorough, Deduction *deduction);

#endif
