/* The finder: any text to the stretches that may be boards. It only cuts, and the reader judges
 * each stretch. docs/finding.md has the rules, which may improve between releases.
 *
 * The caller owns the bytes, and keeps them while a Finder or an EntryReader is in use. */
#ifndef SUDOKU_FIND_H
#define SUDOKU_FIND_H

#include "../check/check.h"
#include "../text/text.h"

/* Finds */

typedef struct {
  int start, end;
  bool damaged;
  Board board; /* unless damaged */
} Find;

/* Line and Block are here only because a Finder holds them. */

typedef enum {
  LINE_EMPTY,
  LINE_RULE,
  LINE_SCRAP,     /* a comment, a number, or a rule with a typo */
  LINE_ROW,       /* nine cells */
  LINE_NEAR_ROW,  /* one slip from that */
  LINE_BLANK_ROW, /* `---------` or `,,,,,,,,`: a row only if the other rows write blanks so */
  LINE_BOARD,     /* 81 cells, apart or in short runs */
  LINE_TEXT,
} LineKind;

/* Beside the meanings of blanks, the ways to leave one unwritten. */
enum { EMPTY_FIELD = CH_COMMA, SPACE_FOR_BLANK = CH_SPACE };

typedef struct {
  LineKind kind;
  int start, end; /* `end` means nothing for LINE_TEXT */
  int blanks;     /* how a row writes them */
} Line;

/* Lines that are rows of grids, with the gaps among them. */
typedef struct {
  Line first;
  int end;
  int rows;
  int blanks;         /* how its rows with digits write a blank */
  int period, offset; /* if cut by count: a grid starts at each row offset + k * period */
  int cut;            /* if not: the kinds of gap to cut at */
  bool cut_is_usual;  /* most of the pieces that this gives are whole */
  int at, row;        /* how far the cutting has come */
} Block;

typedef struct {
  const Kernel *kernel;
  Text text;
  int at;            /* how far the search for the next sure find has come */
  int given;         /* where the last find that was handed out ends */
  bool after_border; /* the search has just passed one: see is_border() */
  Block block;
  Span grid; /* the block's next grid, or an empty span at the end of the text */
  bool has_ahead;
  Find ahead; /* the next sure find, which waits while the text before it is searched for damage */
} Finder;

INTERNAL void finder_open(Finder *finder, const Kernel *kernel, const Input *input);

/* Gives the next find, or returns false. */
INTERNAL bool finder_next(Finder *finder, Find *find);

/* The nth find from 1, or from the end if n is negative. Returns false if there are too few. */
INTERNAL bool find_nth(const Kernel *kernel, const Input *input, int64_t n, Find *find);

/* Entries: a board, with its solution if it has one. They are the rows of sudoku_each. */

enum { LOOKAHEAD = 4 };

typedef struct {
  Text text;
  Finder finder;
  /* A ring of finds: the current entry's come first. */
  Find ring[LOOKAHEAD];
  bool joined[LOOKAHEAD]; /* it starts on the line where the find before it ends */
  int first, waiting;
  bool has_found;
  const Find *board, *solution;    /* of the current entry; `solution` may be NULL */
  int after_previous, before_next; /* where its neighbours end and start */
  int counted_to, line;            /* a place, and the number of its line */
} EntryReader;

INTERNAL void entries_open(EntryReader *entries, const Kernel *kernel, const Input *input);

/* Moves to the next entry, or returns false. */
INTERNAL bool entries_next(EntryReader *entries);

/* The line on which the board starts, from 1. */
INTERNAL int entry_line(EntryReader *entries);

/* Text that the solution may have interrupted. Either part may be empty. */
typedef struct {
  Text parts[2];
} Aside;

/* The other text on the entry's line, before and after its board. */
INTERNAL Aside entry_prefix(const EntryReader *entries);
INTERNAL Aside entry_suffix(const EntryReader *entries);

/* Moves `line` to the next line of text above the entry. Start with an empty span at
 * entries->after_previous. */
INTERNAL bool entry_next_above(const EntryReader *entries, Span *line);

#endif
