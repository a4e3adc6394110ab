/* The parts of a picture. A cell is 40 wide, and the grid's top left corner is at 0, 0.
 *
 * Looks are given as attributes, which any rule of a page's CSS overrides. Each clue is a group
 * whose classes are `clue` and its name. */
#ifndef SUDOKU_PICTURE_H
#define SUDOKU_PICTURE_H

#include "draw.h"

enum { CELL_WIDTH = 40, HALF_CELL = CELL_WIDTH / 2 };
enum { MOST_RULES = 1 << 14 }; /* rules of 65,536 bytes have fewer */

typedef struct {
  int x, y;
} Point;

/* What is settled before anything is drawn. */
typedef struct {
  uint8_t is_tagged[MOST_RULES / 8]; /* a bit for each rule that gets the general look */
  uint16_t lines_in[MOST_CELLS];     /* how many lines pass through each cell */
  /* The places that have room for one clue. */
  bool has_marks[MOST_CELLS], has_edge[MOST_CELLS][2], has_corner[MOST_CELLS];
  uint8_t margin[LARGEST_SIZE + 2]
                [LARGEST_SIZE + 2]; /* a bit for each half of a place around the grid */
} Plan;

/* What the clues have taken so far, so that the next can keep clear of it. */
typedef struct {
  uint16_t lines[MOST_CELLS], cages[MOST_CELLS], sums[MOST_CELLS], tags[MOST_CELLS];
} Taken;

typedef struct {
  const Grid *grid;
  Printer *print; /* NULL while the picture is only measured */
  void *host;
  int used;
  char buffer[4096];

  bool has_margin;
  Plan plan; /* this and the next are not set for a grid that has only boxes */
  Taken taken;
} Picture;

/* pen.c */

/* As printf() would, for %d and %s, and %p for a Point. */
INTERNAL void put(Picture *picture, const char *format, ...);
INTERNAL void flush_picture(Picture *picture);

/* Most of a plain board's picture, without the cost of a format. */
INTERNAL void put_digit(Picture *picture, Point baseline, int symbol);
INTERNAL void put_rulings(Picture *picture, int rows_apart, int columns_apart);

/* Text that is centred on a point. */
INTERNAL void put_words(Picture *picture, Point middle, int height, const char *words);

/* A clue's numbers as small symbols, on one line or two. */
INTERNAL void put_symbols(Picture *picture, const Rule *rule, Point middle, int in_line);

/* In reading order. */
static inline int first_cell_of(const Rule *rule) {
  int first = rule->cells[0];
  for (int i = 1; i < rule->cell_count; i++)
    first = rule->cells[i] < first ? rule->cells[i] : first;
  return first;
}

static inline Point corner_of(const Picture *picture, int cell) {
  return (Point){cell % picture->grid->size * CELL_WIDTH, cell / picture->grid->size * CELL_WIDTH};
}

static inline Point moved(Point point, int right, int down) {
  return (Point){point.x + right, point.y + down};
}
static inline Point middle_of(const Picture *picture, int cell) {
  return moved(corner_of(picture, cell), HALF_CELL, HALF_CELL);
}

/* The cells from one to another, to the right and down. */
static inline Point step_between(const Picture *picture, int from, int to) {
  const int size = picture->grid->size;
  return (Point){to % size - from % size, to / size - from / size};
}

/* Looks */

/* In the order in which they are drawn. The grid's own lines come before the last. */
typedef enum {
  LAYER_OF_SHADES,
  LAYER_OF_LINES,
  LAYER_OF_LINE_ENDS,
  LAYER_OF_CAGES,
  LAYER_OF_MARKS
} Layer;

typedef struct ClueLook ClueLook;
struct ClueLook {
  const char *name; /* of its clue */
  Layer layer;
  /* Whether the clue lies where this look needs. If so, it may note what it takes in the plan. */
  bool (*fits)(Picture *picture, const Rule *rule);
  void (*draw)(Picture *picture, const Rule *rule, const ClueLook *look);
  const char *key;    /* for the line under the grid, or NULL if every player knows the look */
  const char *colour; /* of a line */
  const char
      *dashes; /* of a thin line inside it, which tells it from the others in grey; or NULL */
};

/* Each list ends with an entry that has no name. */
INTERNAL_DATA const ClueLook line_looks[], cell_looks[], edge_looks[];

/* svg_lines.c: a short piece of a line, for the key. */
INTERNAL void put_sample(Picture *picture, const ClueLook *look, Point start);

/* svg_clues.c */

INTERNAL void plan_clues(Picture *picture);
INTERNAL void put_clues(Picture *picture, Layer layer);

/* The lines under the grid, from a height on. Returns where they end. */
INTERNAL int put_key(Picture *picture, int top);

#endif
