/* The techniques that need no chain, a file for each family. Each file opens with a picture, and
 * has the family's search and its sentences. None changes the marks.
 *
 * A struct here is the details of a family's deductions, for those who rank or sort them. */
#ifndef SUDOKU_PATTERNS_H
#define SUDOKU_PATTERNS_H

#include "../marks/marks.h"

/* singles.c. Units go in the order boxes, rows, columns. */

typedef struct {
  int unit; /* in which it is the last cell or the only place; for a naked single, its box */
} Single;

INTERNAL FindAll find_last_cells, find_hidden_singles, find_naked_singles;

/* sets.c. The finds of each come in the order in which the scale takes them. */

typedef enum { POINTING, CLAIMING, HIDDEN_SET, NAKED_SET, FISH } SetKind;

/* Some marks, the base, hold as many true digits as some others, the cover. If the base lies within
 * the cover, the rest of the cover can go. */
typedef struct {
  SetKind kind;
  unsigned digits;
  unsigned base_units, cover_units;
  unsigned positions; /* of a hidden or naked set, within its one base unit */
} Set;

INTERNAL FindAll find_pointing, find_claiming, find_naked_sets, find_hidden_sets, find_fish;

/* Pointing, or a hidden set, that leaves a digit one place. It fills that, and removes nothing. */
INTERNAL FindAll find_direct_pointing, find_direct_hidden_sets;

/* The same sets without deductions, for the many searches inside a chain. */

enum { MOST_SETS = 256 };

typedef struct {
  int count;
  Set at[MOST_SETS];
} Sets;

/* Appends those of a kind and size that remove something. */
INTERNAL void list_sets(const Look *look, SetKind kind, int size, Sets *sets);

/* The marks of the cover outside the base, or those of the base outside the cover. */
INTERNAL void set_outside_base(const Set *set, const Candidates *marks, Candidates *result);
INTERNAL void set_outside_cover(const Set *set, const Candidates *marks, Candidates *result);

INTERNAL const char *set_name(SetKind kind, int size);

/* `in box 2, 6 fits only in row 3`, with `start` as its first word. */
INTERNAL void tell_set_itself(Words *words, const Set *set, const char *start);

/* strong_links.c. `size` is the number of links. */

typedef struct {
  int unit;
  Cells in, out;   /* the ends by which the row of links enters and leaves it */
  bool is_grouped; /* the digit has more than two places in the unit */
  int index;       /* among the digit's links, which go by boxes, rows and columns */
  int entry;       /* 0 if `in` is its first end */
} StrongLink;

typedef struct {
  int digit, count;
  StrongLink links[3];
} StrongLinks;

INTERNAL FindAll find_strong_links;

/* wings.c. `size` is the marks of a small wing's pivot, or the cells of a large wing. */

typedef struct {
  int unit, outer;
  Cells set;
  unsigned tied; /* the outer cell's digits for which it sees all their places in the set */
} LargeWing;

INTERNAL FindAll find_small_wings, find_large_wings;

/* loops.c. A loop is found once, from its first cell that has no extras. */

typedef enum { LOOP_1, LOOP_2, LOOP_3_NAKED, LOOP_3_HIDDEN, LOOP_4 } LoopType;

typedef struct {
  LoopType type;
  unsigned pair, extras;
  Cells cells, with_extras;
  /* The naked or hidden set of type 3, or the digit and the two places of type 4. */
  int unit;
  unsigned set_digits;
  Cells set_cells;
} UniqueLoop;

INTERNAL FindAll find_unique_loops;

/* bug.c. The types come in the order 1, 2, 4, 3. */

typedef struct {
  int type;
  Candidates extras;
  /* The naked set of type 3, or the shared digit and the two cells of type 4. */
  int unit;
  unsigned set_digits;
  Cells set_cells;
} Bug;

INTERNAL FindAll find_bugs;

/* aligned.c. By the later cell, then the earlier one, then the third. */
INTERNAL FindAll find_aligned_sets;

/* These families are not on the scale. Only hints use them. */

/* rectangles.c. Its variety is a RectangleType. It needs the look's entries. */
INTERNAL FindAll find_rectangles;

/* finned.c. `size` is the number of lines. */
INTERNAL FindAll find_finned_fish;

/* colouring.c. `size` is the number of digits: 1 for simple colouring, 2 for remote pairs. */
INTERNAL FindAll find_colourings;

/* w_wing.c, sue_de_coq.c and als.c */
INTERNAL FindAll find_w_wings, find_sue_de_coqs, find_als_pairs;

#endif
