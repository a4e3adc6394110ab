/* The finder's later stages: tokens to pieces, pieces to finds, and finds to entries. */
#ifndef SUDOKU_FINDER_H
#define SUDOKU_FINDER_H

#include "sized.h"

/* All that lies between two pieces. */
typedef struct {
  uint64_t words;    /* a set, with two bits for each word; the rows of a grid have the same */
  int marks;         /* the meanings of its signs, quotes and brackets */
  int lines, closed; /* line ends, and closing brackets */
  bool has_title;    /* a whole line with words */
} Joint;

/* A word as a member of a set: two of 64 bits, picked by a hash of its name. */
static inline uint64_t word_bits(uint32_t name) {
  uint32_t hash = (name + 1) * 0x9E3779B1U;
  return UINT64_C(1) << (hash >> 26) | UINT64_C(1) << (hash >> 20 & 63);
}

static inline int count_words(uint64_t words) { return (__builtin_popcountll(words) + 1) / 2; }

/* The kind of gap that a joint is, as a hash. */
static inline uint64_t gap_kind(const Joint *joint) {
  uint64_t counts = (uint64_t)joint->lines << 48 ^ (uint64_t)joint->closed << 32;
  return (joint->words ^ counts ^ (uint64_t)joint->marks) * UINT64_C(0x9E3779B97F4A7C15);
}

/* More words, or more lines of them, than a dress has. */
static inline bool is_prose(const Joint *joint) {
  enum { MOST_WORDS = 12, MOST_LINES = 4 };
  return count_words(joint->words) > MOST_WORDS || (joint->has_title && joint->lines > MOST_LINES);
}

/* How strongly pieces suggest a board. Two rows, as in a lesson on one technique, do not. */
enum { ROUGH_ROW_WEIGHT = 1, WHOLE_ROW_WEIGHT = 2, BOARD_WEIGHT = 3 * WHOLE_ROW_WEIGHT };

typedef enum {
  PIECE_NONE,  /* the text has ended */
  PIECE_FIND,  /* a board by itself, whole or damaged */
  PIECE_ROWS,  /* whole rows; one row may have up to three spare cells: `- 5 3 . . 7 . . . .` */
  PIECE_ROUGH, /* any other cells */
} PieceKind;

/* How rows are written: the meanings of their blanks, and how many cells touch. */
typedef struct {
  int blanks, run_length;
} Style;

/* A place between two pieces. It can be copied, to come back. */
typedef struct {
  Lexer lexer;
  Style style;    /* of the last row since a title that had digits and blanks */
  uint64_t words; /* on the line of the last piece */
} Scanner;

typedef struct {
  PieceKind kind;
  Find find; /* its extent, and its first `cells` cells */
  int cells, run_length;
  int rows; /* that it stands for: 0 for a scrap, such as a number alone on its line */
  int weight;
  int clues, blanks;  /* the digits that it has, and the meanings of its blanks, as sets */
  int line_start;     /* or -1, if another piece comes before it on its line */
  uint64_t words;     /* on its line, up to the first one after it */
  bool may_be_spacer; /* `,,,,,,,,` or `---------` between two grids, or `7,,,,,,,,` above one */
  bool has_label;     /* a letter or a number stands before it on its line */
  bool follows_word, has_empty_field;
  Joint joint;    /* before it */
  Scanner before; /* the place from which it was scanned */
} Piece;

/* The next piece of any kind. Its joint takes in `joint`. */
INTERNAL void scan_piece(Lexer *lexer, Joint joint, Piece *piece);

/* `1 2 3 4 5 6 7 8 9`, or the same from 0: the numbers of the columns, or else a first row. */
INTERNAL bool numbers_columns(const Piece *piece);

/* The next piece that is no title and no gap. */
INTERNAL void next_piece(Scanner *scanner, Piece *piece);

/* Makes the group in brackets that `token` opens one token: a find, or a sign if it is a pair such
 * as `(3, 4)`. Leaves any other alone. */
INTERNAL void take_group(Lexer *lexer, Token *token);

/* For pieces that have nine rows in all. */
INTERNAL bool wear_one_dress(const Piece *pieces, int count);
INTERNAL Find judge_window(const Piece *pieces, int count);

enum { LONGEST_PERIOD = 12 };

/* Pieces that belong to no grid which is set apart. Only their sums are kept. */
typedef struct {
  int pieces; /* the rest means nothing while this is 0 */
  Piece first, last;
  int start, end; /* without the scraps at its ends */
  int rows, whole_rows, row_pieces, weight, clues;
  uint64_t gaps_seen; /* a set of the kinds of gap */
  bool has_gap, passed_over_grid;
  /* For counting off in nines, and of the nine that is still open: */
  bool fits_nines;
  int invalid_nines;
  int row_lines, uneven_rows; /* the line ends after its first row; the rows after another number */
  Board nine;
  int written[LONGEST_PERIOD + 1][LONGEST_PERIOD]; /* [p][r]: rows r + k * p that have a digit */
} Pile;

/* A grid starts at each row `offset` + k * `period` of a pile. A period of 0 is no way to count. */
typedef struct {
  int period, offset;
} Counting;

INTERNAL void pile_add(Pile *pile, const Piece *piece);
INTERNAL bool pile_ends_before(const Pile *pile, const Piece *piece);
INTERNAL Counting pile_counting(const Pile *pile);
INTERNAL bool pile_as_find(const Pile *pile, Find *find);

enum { MOST_WAITING = 12 };

typedef struct {
  Text text;
  Scanner scanner;
  Piece queue[10]; /* scanned, but not yet used */
  int queued;
  Pile pile;
  Counting counting; /* with the next two, while a pile is scanned again to be counted off */
  int pieces_left, row;
  Find waiting[MOST_WAITING]; /* the finds of next_laid_out() that are not yet given */
  int waiting_count;
  int swept; /* where the last find that was given ends */
} Finder;

/* The next find in a layout that the stages know. */
INTERNAL bool next_laid_out(Finder *finder, Find *find);

/* The nth of those that waits, from 0, or NULL past the last. */
static inline const Find *waiting_find(Finder *finder, int n) {
  for (; finder->waiting_count <= n; finder->waiting_count++) {
    if (!next_laid_out(finder, &finder->waiting[finder->waiting_count])) return NULL;
  }
  return &finder->waiting[n];
}

/* Whether each digit of a board is in the column of its own number, but for one typo. */
INTERNAL bool may_be_marks(const Find *find);

/* How many of the waiting finds are together the pencil marks of one board, or 0. */
INTERNAL int count_finds_of_marks(Finder *finder);

/* The first stretch of a text without finds that has a board's cells all the same. */
INTERNAL bool find_overlooked(const Text *text, Watch *watch, Find *find);

/* An open finder must stay where it is. */
INTERNAL void finder_open(Finder *finder, const Kernel *kernel, const Input *input, Watch *watch);
INTERNAL bool finder_next(Finder *finder, Find *find);

/* passages.c: cuts the next part that may hold a board from the front of `rest`. */
INTERNAL bool next_passage(Text *rest, Watch *watch, Text *passage);

/* other_sizes.c: plain boards of other sizes, among the finds of a 9x9. */

enum { OTHER_GRIDS = 8 };

typedef struct {
  Grid grid; /* its size is 0 until it is first needed */
  int meanings[SYMBOLS];
  SizedFinder finder; /* for one passage */
  Text rest;          /* of the stretch, after that passage */
  Watch *watch;
  bool has_next;
  Find next;
} Probe;

typedef struct {
  Probe probes[OTHER_GRIDS];
  bool is_probing;
  int probed_to, given_to; /* the ends of the stretch that the probes have, and of the last find */
  bool has_classic;        /* a find of the classic finder waits */
  Find classic;
} OtherSizes;

INTERNAL void others_open(OtherSizes *others, const Finder *finder);

/* The classic finder's next find, or a board of another size in the place of damage. */
INTERNAL bool others_next(OtherSizes *others, Finder *finder, Find *find, bool *is_other_size);

/* any_grid.c: the finds of a quest. An open one must stay where it is. */

typedef struct {
  Quest quest;
  Finder classic;
  OtherSizes others;
  SizedFinder sized;
  AnyBoard boards[6]; /* of the last finds */
  int next_board;
  bool has_waiting; /* a find of the sized finder has not been given yet */
  Find waiting;
  AnyBoard waiting_board;
  int swept;          /* where the last find that was given ends */
  bool is_other_size; /* the last find */
} AnyFinder;

INTERNAL void any_finder_open(AnyFinder *finder, const Quest *quest);
INTERNAL bool any_finder_next(AnyFinder *finder, Find *find);

INTERNAL bool is_binary(const Text *text);

typedef struct {
  Find find;
  int after_previous, before_next; /* where its neighbours end and start */
  bool is_joined;                  /* it starts on the line where the find before it ends */
} Placed;

struct EntryReader {
  Text text;
  AnyFinder finder;
  Placed finds[4]; /* the current entry's, and those that follow */
  int waiting;
  int last_end;                   /* of the last find that came from the finder, or -1 */
  const Placed *board, *solution; /* of the current entry; `solution` may be NULL */
  int counted_to, line;           /* a place, and the number of its line */
};

#endif
