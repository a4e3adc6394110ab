/* The finder's stages for other cells than the classic 9x9's. They share its glyphs, its reader and
 * its pairing. The rules between are stricter, since four digits in a row are no sign of a board.
 *
 *   items.c    glyphs to items: words of cells, other words, and marks
 *   phrases.c  items to phrases, which are the cells that stand together on a line
 *   strips.c   phrases to strips: rows, boards and near misses, each with the gap before it
 *   stacks.c   strips to finds
 *   loose_cells.c  damage in the text between the finds */
#ifndef SUDOKU_SIZED_H
#define SUDOKU_SIZED_H

#include "../read/read.h"
#include "tokens.h"

/* items.c */

typedef enum {
  ITEM_END,
  ITEM_LINE_END,
  ITEM_CELLS,     /* `5`, `12`, `null`, `"*"` or `1..4` */
  ITEM_DELIMITER, /* `,` `;` `|` or a tab */
  ITEM_STRANGER,  /* a sign, or a word that one typo may have made of cells: `:`, `12o4` */
  ITEM_WORD,
  ITEM_OPEN,
  ITEM_CLOSE,
  ITEM_CUT, /* a quote or a slash */
} ItemKind;

typedef struct {
  ItemKind kind;
  int start, end;
  int has;                  /* the meanings of its glyphs */
  int length;               /* of a word, in glyphs */
  int cell;                 /* the one cell that the whole word stands for, or 0 */
  bool is_number;           /* and that is a letter which it gives as a number */
  char symbols[MOST_CELLS]; /* of its first glyphs */
} Item;

/* A place in a text. It can be copied, to look ahead or to come back. */
typedef struct {
  const Grid *grid;
  Text text;
  Watch *watch;
  int at;
  ItemKind previous; /* the item that ends there */
} ItemReader;

/* Spaces and comments give no item. The text seems to end as soon as the watch stops. */
INTERNAL void next_item(ItemReader *reader, Item *item);

/* Whether so many cells are about one board, or two that ran together. */
static inline bool is_nearly_whole(const Grid *grid, int cells) {
  const int slack = grid->size / 2 + 1,
            surplus = cells - (2 * cells > 3 * grid->cells ? 2 : 1) * grid->cells;
  return surplus >= -slack && surplus <= slack;
}

/* Strips */

/* What some cells hold. */
typedef struct {
  int count;
  int blanks;   /* their meanings */
  Digits clues; /* the grid's own digits among them */
  int foreign;  /* cells that are neither */
} Contents;

static inline void add_contents(Contents *sum, Contents more) {
  *sum = (Contents){sum->count + more.count, sum->blanks | more.blanks, sum->clues | more.clues,
                    sum->foreign + more.foreign};
}

INTERNAL Contents contents_of(const Grid *grid, const uint8_t *symbols, int count);

/* The cells of a word that is no cells. `12o4` has three. A rule has none, and nor has a date. */
INTERNAL Contents cells_in_word(const Grid *grid, const Item *word);

/* Not `1000000000000`, nor `2718281828459045` on a 4x4. A larger board with many foreign letters
 * may only lack its `symbols=`. */
static inline bool may_be_damaged_board(const Grid *grid, Contents contents) {
  if (grid->size > 9 && contents.foreign > 1) return contents.blanks != 0 && contents.clues != 0;
  return contents.foreign <= 1 && !has_at_most_one(contents.clues);
}

typedef enum {
  STRIP_END,
  STRIP_BOARD, /* a board by itself, whole or damaged */
  STRIP_ROWS,  /* one whole row, or several */
  STRIP_ROUGH, /* about a row of cells or more, but no whole rows */
  STRIP_SCRAP, /* from phrases.c, for any other cells */
} StripKind;

/* How wide a gap is: the sum of what lies in it. A title keeps any two strips apart. */
enum {
  GAP_OF_WORDS = 1,
  GAP_OF_RULE = 2,
  GAP_OF_EMPTY_LINE = 3,
  GAP_OF_ROUGH_LINE = 4,
  WIDEST_GAP = 12,
  GAP_OF_TITLE = WIDEST_GAP + 1
};

/* A label is its number, or for a letter, this plus its code. */
enum { NO_ROW_LABEL = -1, LABEL_OF_SIGNS = 1000 };

typedef struct {
  StripKind kind;
  int start, end;
  int rows; /* that it stands for */
  int gap;  /* before it */
  Contents contents;
  int label;
  bool has_numbers;   /* such as `12` for C */
  bool is_dressed;    /* words come before it on its line */
  bool follows_words; /* they come after the strip before it, on that one's line */
  bool is_near_row;   /* of a rough one: it is a cell off, or is drawn between bars */
  bool may_be_header; /* `1 2 3 4` or `A B C D` */
  bool may_be_spacer; /* `----`, `,,,` or `7,,,`, which are rows only among others of their kind */
  uint8_t cells[MOST_CELLS]; /* as written, unless it is rough */
} Strip;

/* phrases.c: reads the cells that stand together from here on, which may be none. They come as a
 * board, as rows or as a scrap, without a gap. */
INTERNAL void read_phrase(ItemReader *reader, Strip *strip);

/* strips.c */

/* A place between two strips. It can be copied. */
typedef struct {
  ItemReader reader;
  uint64_t dress; /* the words before the last strip on its line, as a set */
  int blanks;     /* the meanings of those in the last row that had digits too */
} StripReader;

INTERNAL void next_strip(StripReader *reader, Strip *strip);

/* In a reply, `Column 1: 4 1 2 3` is written just as a row is. */
INTERNAL bool names_other_unit(const Item *word);

/* stacks.c */

/* Strips that belong to no whole grid. */
typedef struct {
  int start, end;
  int blocks; /* of whole rows, with gaps between */
  int strips, whole_rows, rough_rows, near_rows;
  bool is_dressed;
  Contents contents;
} Heap;

typedef struct {
  StripReader strips;
  Heap heap;
  bool follows_row, follows_board;
  bool is_noise;  /* the last find is a grid that is known to be no board */
  int rows_left;  /* of the grids that have been counted off */
  int counted_to; /* where the last count of many rows ended, if it did not come out even */
} SizedFinder;

/* For a stretch of a text. The grid must last. */
INTERNAL void sized_open(SizedFinder *finder, const Grid *grid, const Text *text, Watch *watch);

/* The board's cells are set unless the find is damaged. */
INTERNAL bool sized_next(SizedFinder *finder, Find *find, AnyBoard *board);

/* Sets the extent of a find, and has the reader judge that text as it is written. */
INTERNAL void judge_stretch(const Grid *grid, const Text *text, int start, int end, Find *find,
                            AnyBoard *board);

/* loose_cells.c: the first stretch of a text without finds that has a board's cells all the same.
 */
INTERNAL bool find_loose_cells(const Grid *grid, const Text *text, Watch *watch, Find *find,
                               AnyBoard *board);

#endif
