/* The finder: any text to the boards in it, whole or damaged. docs/finding.md has the rules, which
 * may improve between releases.
 *
 * The caller owns the bytes, the grid and the watch, and keeps them while an EntryReader is in use.
 */
#ifndef SUDOKU_FIND_H
#define SUDOKU_FIND_H

#include "../base/base.h"
#include "../check/check.h"
#include "../text/text.h"

typedef struct {
  int start, end;
  bool damaged;          /* if so, the reader refuses the text from `start` to `end` */
  Board board;           /* unless damaged, or the grid has other cells than the classic ones */
  const AnyBoard *other; /* on such a grid. It lasts until five more finds have come. */
} Find;

static inline const uint8_t *cells_of_find(const Grid *grid, const Find *find) {
  return grid->has_classic_cells ? find->board.cells : find->other->cells;
}

/* What to look for, and in what. */
typedef struct {
  const Kernel *kernel;
  const Grid *grid;
  bool minds_other_sizes; /* a plain board of another size than 9x9 is then a damaged find */
  Input input;
  Watch *watch;
} Quest;

/* The nth find from 1, or from the end if n is negative. Returns false if there are too few. Its
 * cells go to `board`. Boards of another size count only in a text that has no other find. */
INTERNAL bool find_nth(const Quest *quest, int64_t n, Find *find, AnyBoard *board);

/* An entry is a board, with its solution if it has one: a row of sudoku_each. The caller lends a
 * reader of entries_size() bytes. */
typedef struct EntryReader EntryReader;

INTERNAL size_t entries_size(void);
INTERNAL void entries_open(EntryReader *entries, const Quest *quest);

/* Moves to the next entry and gives its board and its solution, which may be NULL. Returns false
 * after the last. */
INTERNAL bool entries_next(EntryReader *entries, const Find **board, const Find **solution);

/* The line on which the board starts, from 1. */
INTERNAL int entry_line(EntryReader *entries);

/* Text that the solution may have interrupted. Either part may be empty. */
typedef struct {
  Text parts[2];
} Aside;

/* The other text on the entry's line, before and after its board. */
INTERNAL Aside entry_prefix(const EntryReader *entries);
INTERNAL Aside entry_suffix(const EntryReader *entries);

/* Moves `line` to the next line of text above the entry. Start with empty_span(0). */
INTERNAL bool entry_next_above(const EntryReader *entries, Span *line);

#endif
