/* Seeded variant puzzles, and a plain checker of full grids that follows the docs' words. It shares
 * no code with the extension. */
#ifndef TESTS_PLAIN_VARIANTS_H
#define TESTS_PLAIN_VARIANTS_H

#include "plain_grids.h"

#include <stdlib.h>

/* How a clue's cells are picked. */
typedef enum { ANY_CELLS, A_WALK, NEIGHBOURS, WHOLE_LINE, NO_CELLS } Placing;

typedef struct {
  const char *name;
  Placing placing;
  int fewest_cells, numbers; /* at most so many numbers, from 0 to `largest` */
  int largest;
} PlainKind;

static const PlainKind plain_kinds[] = {{"cage", ANY_CELLS, 1, 1, 45},
                                        {"sum", A_WALK, 1, 1, 54},
                                        {"xv", NEIGHBOURS, 2, 1, 10},
                                        {"white", NEIGHBOURS, 2, 1, 8},
                                        {"black", NEIGHBOURS, 2, 1, 9},
                                        {"greater", ANY_CELLS, 2, 0, 0},
                                        {"less", ANY_CELLS, 2, 0, 0},
                                        {"equal", ANY_CELLS, 2, 0, 0},
                                        {"odd", ANY_CELLS, 1, 0, 0},
                                        {"even", ANY_CELLS, 1, 0, 0},
                                        {"only", ANY_CELLS, 1, 4, 9},
                                        {"quad", ANY_CELLS, 3, 3, 9},
                                        {"thermo", A_WALK, 2, 0, 0},
                                        {"slowthermo", A_WALK, 2, 0, 0},
                                        {"arrow", A_WALK, 3, 1, 2},
                                        {"doublearrow", A_WALK, 3, 0, 0},
                                        {"palindrome", A_WALK, 2, 0, 0},
                                        {"renban", ANY_CELLS, 2, 0, 0},
                                        {"nabner", ANY_CELLS, 2, 0, 0},
                                        {"whisper", A_WALK, 2, 1, 5},
                                        {"between", A_WALK, 3, 0, 0},
                                        {"lockout", A_WALK, 2, 1, 4},
                                        {"regionsum", A_WALK, 2, 0, 0},
                                        {"zipper", A_WALK, 3, 0, 0},
                                        {"entropic", A_WALK, 2, 0, 0},
                                        {"modular", A_WALK, 2, 1, 4},
                                        {"sandwich", WHOLE_LINE, 0, 1, 35},
                                        {"xsum", WHOLE_LINE, 0, 1, 45},
                                        {"skyscraper", WHOLE_LINE, 0, 1, 9},
                                        {"index", WHOLE_LINE, 0, 1, 9},
                                        {"antiknight", NO_CELLS, 0, 0, 0},
                                        {"antiking", NO_CELLS, 0, 0, 0},
                                        {"disjoint", NO_CELLS, 0, 0, 0},
                                        {"windoku", NO_CELLS, 0, 0, 0},
                                        {"diagonal=1", NO_CELLS, 0, 0, 0},
                                        {"diagonal=2", NO_CELLS, 0, 0, 0},
                                        {"nonconsecutive", NO_CELLS, 0, 0, 0},
                                        {"nonratio", NO_CELLS, 0, 0, 0},
                                        {"nonxv", NO_CELLS, 0, 0, 0}};

enum { PLAIN_KINDS = sizeof plain_kinds / sizeof *plain_kinds, MOST_PLAIN_CLUES = 40 };

typedef struct {
  const char *name;
  int count, cells[9], number_count, numbers[4];
} PlainClue;

typedef struct {
  PlainGrid grid;
  int count;
  PlainClue clues[MOST_PLAIN_CLUES];
} PlainVariant;

#define IS(word) (strcmp(clue->name, word) == 0)

static inline int plain_total(const int *digits, int from, int to) {
  int total = 0;
  for (int i = from; i < to; i++) total += digits[i];
  return total;
}

static inline int plain_times(const int *digits, int count, int digit) {
  int times = 0;
  for (int i = 0; i < count; i++) times += digits[i] == digit;
  return times;
}

static inline int plain_place(const int *digits, int digit) {
  int place = 0;
  while (digits[place] != digit) place++;
  return place;
}

/* For the digits a and b, at the places i before j. */
static inline bool plain_pair_holds(const PlainClue *clue, int size, int number, int a, int b,
                                    int i, int j) {
  if (IS("cage")) return a != b;
  if (IS("white")) return abs(a - b) == number;
  if (IS("black")) return a * number == b || b * number == a;
  if (IS("greater")) return i > 0 || a > b;
  if (IS("less")) return i > 0 || a < b;
  if (IS("equal")) return a == b;
  if (IS("thermo")) return a < b;
  if (IS("slowthermo")) return a <= b;
  if (IS("palindrome")) return i + j != clue->count - 1 || a == b;
  if (IS("renban")) return a != b && abs(a - b) < clue->count;
  if (IS("nabner")) return abs(a - b) > 1;
  if (IS("whisper")) return j > i + 1 || abs(a - b) >= number;
  if (IS("entropic")) return j > i + 2 || (a - 1) * 3 / size != (b - 1) * 3 / size;
  return !IS("modular") || j >= i + number || (a - b) % number != 0;
}

static inline bool plain_cell_holds(const PlainClue *clue, const int *digits, int i) {
  const int first = digits[0], last = digits[clue->count - 1], digit = digits[i];
  const bool is_inner = i > 0 && i < clue->count - 1;
  if (IS("odd") || IS("even")) return digit % 2 == IS("odd");
  if (IS("only")) return plain_times(clue->numbers, clue->number_count, digit) > 0;
  if (IS("between")) return !is_inner || (digit - first) * (digit - last) < 0;
  if (IS("lockout")) return !is_inner || (digit - first) * (digit - last) > 0;
  return !IS("zipper") ||
         (2 * i + 1 == clue->count ? digit : digit + digits[clue->count - 1 - i]) == first + last;
}

/* A loop's last stretch goes on into its first. */
static inline bool plain_has_region_sums(const PlainGrid *grid, const PlainClue *clue,
                                         const int *digits) {
  const int *box = grid->unit[P_BOX], is_loop = clue->cells[0] == clue->cells[clue->count - 1];
  int sums[9] = {0}, stretches = 0, last_box = 0;
  for (int i = 0; i < clue->count - is_loop; last_box = box[clue->cells[i++]]) {
    stretches += box[clue->cells[i]] != last_box;
    sums[stretches - 1] += digits[i];
  }
  if (is_loop && stretches > 1 && last_box == box[clue->cells[0]]) sums[0] += sums[--stretches];
  return plain_times(sums, stretches, sums[0]) == stretches;
}

static inline bool plain_whole_clue_holds(const PlainGrid *grid, const PlainClue *clue, int number,
                                          const int *digits) {
  const int count = clue->count, total = plain_total(digits, 0, count);
  int seen = 0, missing = 0;
  if (IS("cage") || IS("sum") || IS("xv")) return clue->number_count == 0 || total == number;
  if (IS("arrow"))
    return (number == 1 ? digits[0] : 10 * digits[0] + digits[1]) ==
           plain_total(digits, number, count);
  if (IS("doublearrow")) return 2 * (digits[0] + digits[count - 1]) == total;
  if (IS("lockout")) return abs(digits[0] - digits[count - 1]) >= number;
  if (IS("regionsum")) return plain_has_region_sums(grid, clue, digits);
  if (IS("xsum")) return plain_total(digits, 0, digits[0]) == number;
  if (IS("index")) return digits[number - 1] == 1 + plain_place(digits, number);
  if (IS("sandwich")) {
    const int a = plain_place(digits, 1), b = plain_place(digits, grid->size);
    return plain_total(digits, a + 1, b) + plain_total(digits, b + 1, a) == number;
  }
  for (int i = 0, highest = 0; i < count; i++)
    seen += digits[i] > highest, highest = digits[i] > highest ? digits[i] : highest;
  for (int i = 0; i < clue->number_count; i++)
    missing += plain_times(digits, count, clue->numbers[i]) <
               plain_times(clue->numbers, clue->number_count, clue->numbers[i]);
  return IS("skyscraper") ? seen == number : !IS("quad") || missing == 0;
}

static inline bool plain_has_mark(const PlainVariant *puzzle, int a, int b, bool is_dot) {
  for (const PlainClue *clue = puzzle->clues; clue < puzzle->clues + puzzle->count; clue++) {
    if ((is_dot ? IS("white") || IS("black") : IS("xv")) && plain_times(clue->cells, 2, a) &&
        plain_times(clue->cells, 2, b))
      return true;
  }
  return false;
}

/* For two cells, the first before the second. */
static inline bool plain_whole_grid_holds(const PlainVariant *puzzle, const PlainClue *clue,
                                          const int *board, int a, int b) {
  const int size = puzzle->grid.size, height = size == 9 ? 3 : 2, width = size / height;
  const int r = a / size, c = a % size, s = b / size, d = b % size, down = s - r,
            across = abs(d - c), x = board[a], y = board[b];
  if (IS("nonconsecutive"))
    return down + across > 1 || abs(x - y) != 1 || plain_has_mark(puzzle, a, b, true);
  if (IS("nonratio"))
    return down + across > 1 || (x != 2 * y && y != 2 * x) || plain_has_mark(puzzle, a, b, true);
  if (IS("nonxv"))
    return down + across > 1 || (x + y != 5 && x + y != 10) || plain_has_mark(puzzle, a, b, false);
  if (x != y) return true;
  if (IS("antiknight")) return down * across != 2;
  if (IS("antiking")) return down > 1 || across > 1;
  if (IS("disjoint")) return down % height != 0 || across % width != 0;
  if (IS("diagonal=1")) return r != c || s != d;
  if (IS("diagonal=2")) return r + c != size - 1 || s + d != size - 1;
  const int step = height + 1; /* from one window to the next */
  return !(r % step && c % step && s % step && d % step && r / step == s / step &&
           c / step == d / step);
}

static inline int plain_number(const PlainClue *clue, int size) {
  if (clue->number_count > 0) return clue->numbers[0];
  return IS("black")     ? 2
         : IS("whisper") ? (size + 1) / 2
         : IS("lockout") ? size / 2
         : IS("modular") ? 3
                         : 1;
}

/* For a full board whose rows, columns and boxes are right. */
static inline bool plain_clue_holds(const PlainVariant *puzzle, const PlainClue *clue,
                                    const int *board) {
  const int size = puzzle->grid.size, number = plain_number(clue, size);
  int digits[10] = {0};
  for (int b = 0; b < size * size && clue->count == 0; b++) {
    for (int a = 0; a < b; a++) {
      if ((board[a] == board[b] || b - a == 1 || b - a == size) &&
          !plain_whole_grid_holds(puzzle, clue, board, a, b))
        return false;
    }
  }
  for (int i = 0; i < clue->count; i++) digits[i] = board[clue->cells[i]];
  for (int j = 0; j < clue->count; j++) {
    if (!plain_cell_holds(clue, digits, j)) return false;
    for (int i = 0; i < j; i++) {
      if (!plain_pair_holds(clue, size, number, digits[i], digits[j], i, j)) return false;
    }
  }
  return clue->count == 0 || plain_whole_clue_holds(&puzzle->grid, clue, number, digits);
}

static inline bool plain_accepts(const PlainVariant *puzzle, const int *board) {
  for (int i = 0; i < puzzle->count; i++) {
    if (!plain_clue_holds(puzzle, &puzzle->clues[i], board)) return false;
  }
  return true;
}

/* Drawing clues */

/* A walk takes a king's steps, and may come back to a cell. */
static inline void place_plain_clue(uint64_t *seed, int size, const PlainKind *kind,
                                    PlainClue *clue) {
  const int line = random_below(seed, size), way = random_below(seed, 4);
  clue->count = kind->placing == WHOLE_LINE ? size
                : kind->placing == NEIGHBOURS
                    ? 2
                    : kind->fewest_cells + random_below(seed, size < 6 ? 3 : 5);
  if (clue->count > size) clue->count = size;
  for (int i = 0; i < clue->count; i++) {
    const int along = way % 2 ? i : size - 1 - i, last = clue->cells[i - (i > 0)];
    int cell = kind->placing == WHOLE_LINE ? way < 2 ? line * size + along : along * size + line
                                           : random_below(seed, size * size);
    const int down = abs(cell / size - last / size), across = abs(cell % size - last % size);
    const bool fits = kind->placing == ANY_CELLS ? !plain_times(clue->cells, i, cell)
                      : kind->placing == NEIGHBOURS
                          ? down + across == 1
                          : kind->placing == WHOLE_LINE || (down < 2 && across < 2 && cell != last);
    clue->cells[i] = cell;
    i -= i > 0 && !fits;
  }
}

static inline bool has_fit_numbers(const PlainClue *clue, int size) {
  const int number = plain_number(clue, size);
  if (IS("xv")) return clue->number_count == 1 && (number == 5 || number == 10);
  if (IS("sum") || IS("xsum") || IS("sandwich")) return clue->number_count == 1;
  if (IS("cage")) return true;
  for (int i = 0; i < clue->number_count; i++) {
    if (clue->numbers[i] < 1 + (IS("black") || IS("modular")) ||
        clue->numbers[i] > size - (IS("whisper") || IS("lockout")))
      return false;
  }
  return clue->number_count > 0 || !(IS("only") || IS("quad") || IS("skyscraper") || IS("index"));
}

/* Adds one that the puzzle's full grid keeps, if some tries find one. */
static inline void add_plain_clue(uint64_t *seed, PlainVariant *puzzle, const PlainKind *kind) {
  PlainClue *clue = &puzzle->clues[puzzle->count];
  for (int tries = 0; tries < 600; tries++) {
    *clue = (PlainClue){kind->name, .number_count = random_below(seed, kind->numbers + 1)};
    for (int i = 0; i < clue->number_count; i++)
      clue->numbers[i] = random_below(seed, kind->largest + 1);
    place_plain_clue(seed, puzzle->grid.size, kind, clue);
    if (!has_fit_numbers(clue, puzzle->grid.size) ||
        !plain_clue_holds(puzzle, clue, puzzle->grid.full))
      continue;
    puzzle->count++;
    return;
  }
}

static inline void write_variant(PlainVariant *puzzle) {
  const int size = puzzle->grid.size;
  char *text = puzzle->grid.rules + sprintf(puzzle->grid.rules, "%dx%d", size, size);
  for (const PlainClue *clue = puzzle->clues; clue < puzzle->clues + puzzle->count; clue++) {
    text += sprintf(text, clue->count ? " %s=" : " %s", clue->name);
    for (int i = 0; i < clue->number_count; i++) text += sprintf(text, "%d ", clue->numbers[i]);
    for (int i = 0; i < clue->count; i++)
      text += sprintf(text, "r%dc%d ", clue->cells[i] / size + 1, clue->cells[i] % size + 1);
  }
}

#endif
