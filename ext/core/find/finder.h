/* The finder's later stages: tokens to pieces, pieces to finds, and finds to entries. */
#ifndef SUDOKU_FINDER_H
#define SUDOKU_FINDER_H

#include "tokens.h"

/* All that lies between two pieces. */
typedef struct {
  uint64_t words;    /* a set, with two bits for each word; the rows of a grid have the same */
  int marks;         /* the meanings of its signs, quotes and brackets */
  int lines, closed; /* line ends, and closing brackets */
  bool has_title;    /* a whole line with words */
} Joint;

/* The kind of gap that a joint is, as a hash. */
static inline uint64_t gap_kind(const Joint *joint) {
  uint64_t counts = (uint64_t)joint->lines << 48 ^ (uint64_t)joint->closed << 32;
  return (joint->words ^ counts ^ (uint64_t)joint->marks) * UINT64_C(0x9E3779B97F4A7C15);
}

/* More words, or more lines of them, than a dress has. */
static inline bool is_prose(const Joint *joint) {
  return __builtin_popcountll(joint->words) > 24 || (joint->has_title && joint->lines > 4);
}

typedef enum {
  PIECE_NONE,  /* the text has ended */
  PIECE_FIND,  /* a board by itself, whole or damaged */
  PIECE_ROWS,  /* whole rows; one row may have up to three spare cells: `- 5 3 . . 7 . . . .` */
  PIECE_ROUGH, /* any other cells */
} PieceKind;

/* A place between two pieces. It can be copied, to come back. */
typedef struct {
  Lexer lexer;
  int blanks; /* how the last row with digits wrote them */
} Scanner;

typedef struct {
  PieceKind kind;
  Find find; /* its extent, and its first `cells` cells */
  int cells, run_length;
  int rows;          /* that it stands for: 0 for a scrap, such as a number alone on its line */
  int weight;        /* how strongly it suggests a board: 2 for a whole row, 1 for a rough one */
  int clues, blanks; /* the digits that it has, and the meanings of its blanks, as sets */
  bool follows_word, has_empty_field;
  Joint joint;    /* before it */
  Scanner before; /* the place from which it was scanned */
} Piece;

/* The next piece of any kind. Its joint takes in `joint`. */
INTERNAL void scan_piece(Lexer *lexer, Joint joint, Piece *piece);

/* The next piece that is no gap. */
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
  int rows, whole_rows, row_pieces, loose_cells, weight, clues;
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

typedef struct {
  Text text;
  Scanner scanner;
  Piece queue[10]; /* scanned, but not yet used */
  int queued;
  Pile pile;
  Counting counting; /* with the next two, while a pile is scanned again to be counted off */
  int pieces_left, row;
} Finder;

/* An open finder must stay where it is. */
INTERNAL void finder_open(Finder *finder, const Kernel *kernel, const Input *input, Watch *watch);
INTERNAL bool finder_next(Finder *finder, Find *find);

typedef struct {
  Find find;
  int after_previous, before_next; /* where its neighbours end and start */
  bool is_joined;                  /* it starts on the line where the find before it ends */
} Placed;

struct EntryReader {
  Text text;
  Finder finder;
  Placed finds[4]; /* the current entry's, and those that follow */
  int waiting;
  int last_end;                   /* of the last find that came from the finder, or -1 */
  const Placed *board, *solution; /* of the current entry; `solution` may be NULL */
  int counted_to, line;           /* a place, and the number of its line */
};

#endif
