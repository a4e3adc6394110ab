/* The looks of clues that lie in cells: cages, shapes and small digits. */
#include "picture.h"

/* A set of cells, with a border of cells that are not in it. */
typedef struct {
  bool has[LARGEST_SIZE + 2][LARGEST_SIZE + 2];
} Shape;

static bool *spot_in(Shape *shape, Point at) { return &shape->has[at.y + 1][at.x + 1]; }

static void fill_shape(const Picture *picture, const Rule *rule, Shape *shape) {
  memset(shape, 0, sizeof *shape);
  for (int i = 0; i < rule->cell_count; i++)
    *spot_in(shape, step_between(picture, 0, rule->cells[i])) = true;
}

/* Takes a spot out, and all that hang on it. */
/* NOLINTNEXTLINE(misc-no-recursion): a cage has at most 25 cells */
static int remove_connected(Shape *shape, Point at) {
  if (!*spot_in(shape, at)) return 0;
  *spot_in(shape, at) = false;
  return 1 + remove_connected(shape, moved(at, 1, 0)) + remove_connected(shape, moved(at, -1, 0)) +
         remove_connected(shape, moved(at, 0, 1)) + remove_connected(shape, moved(at, 0, -1));
}

static bool fits_cage(Picture *picture, const Rule *rule) {
  Shape shape;
  fill_shape(picture, rule, &shape);
  return remove_connected(&shape, step_between(picture, 0, rule->cells[0])) == rule->cell_count;
}

/* How far a side of a cell reaches from its middle, in one direction `along` it. It stops short at
 * a corner of the cage, and goes on around a bend. */
static int reach_of_side(Shape *shape, Point at, Point outward, Point along, int inset) {
  const Point next = moved(at, along.x, along.y);
  if (!*spot_in(shape, next)) return HALF_CELL - inset;
  return *spot_in(shape, moved(next, outward.x, outward.y)) ? HALF_CELL + inset : HALF_CELL;
}

/* It stands in the first cell, on a patch that hides the cage's line. */
static void draw_sum_of_cage(Picture *picture, const Rule *rule, const ClueLook *look) {
  const int first = first_cell_of(rule);
  const Phrase sum = phrase_of("%d", rule->numbers[0]);
  const int width = 6 * (int)strlen(sum.words) + 2;
  const Point corner =
      moved(corner_of(picture, first), 2, 2 + picture->taken.sums[first]++ % 3 * 11);
  put(picture, "<path d=\"M%ph%dv11h%dz\" fill=\"#fff\"/>", corner, width, -width);
  put_words(picture, moved(corner, width / 2, 5), 11, sum.words);
}

/* A cage that overlaps others lies further inside its cells. */
static void draw_cage(Picture *picture, const Rule *rule, const ClueLook *look) {
  static const Point outwards[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
  Shape shape;
  int depth = 0;
  fill_shape(picture, rule, &shape);
  for (int i = 0; i < rule->cell_count; i++)
    depth =
        picture->taken.cages[rule->cells[i]] > depth ? picture->taken.cages[rule->cells[i]] : depth;
  const int inset = 4 + depth % 3 * 3;
  put(picture, "<path fill=\"none\" stroke=\"#000\" stroke-dasharray=\"3 2\" d=\"");
  for (int i = 0; i < rule->cell_count; i++) {
    const Point at = step_between(picture, 0, rule->cells[i]);
    picture->taken.cages[rule->cells[i]] = (uint16_t)(depth + 1);
    for (const Point *out = outwards; out < outwards + 4; out++) {
      if (*spot_in(&shape, moved(at, out->x, out->y))) continue;
      const Point along = {-out->y, out->x},
                  side = moved(middle_of(picture, rule->cells[i]), out->x * (HALF_CELL - inset),
                               out->y * (HALF_CELL - inset));
      const int back = reach_of_side(&shape, at, *out, (Point){-along.x, -along.y}, inset),
                on = reach_of_side(&shape, at, *out, along, inset);
      put(picture, "M%pL%p", moved(side, -along.x * back, -along.y * back),
          moved(side, along.x * on, along.y * on));
    }
  }
  put(picture, "\"/>");
  if (rule->number_count > 0) draw_sum_of_cage(picture, rule, look);
}

/* odd= is a circle, and even= a square. */
static void draw_parity(Picture *picture, const Rule *rule, const ClueLook *look) {
  for (int i = 0; i < rule->cell_count; i++) {
    const Point corner = moved(corner_of(picture, rule->cells[i]), 5, 5);
    put(picture, "<rect x=\"%d\" y=\"%d\" width=\"30\" height=\"30\" rx=\"%d\" fill=\"#ccc\"/>",
        corner.x, corner.y, strcmp(look->name, "odd") == 0 ? 15 : 0);
  }
}

enum { MARKS_IN_LINE = 5 };

static bool fits_marks(Picture *picture, const Rule *rule) {
  bool fits = rule->number_count <= 2 * MARKS_IN_LINE;
  /* They stand where the digit would, so a cell has room for one set. */
  for (int i = 0; i < rule->cell_count; i++) fits &= !picture->plan.has_marks[rule->cells[i]];
  for (int i = 0; i < rule->cell_count && fits; i++) picture->plan.has_marks[rule->cells[i]] = true;
  return fits;
}

static void draw_marks(Picture *picture, const Rule *rule, const ClueLook *look) {
  for (int i = 0; i < rule->cell_count; i++)
    put_symbols(picture, rule, middle_of(picture, rule->cells[i]), MARKS_IN_LINE);
}

/* Its unit is a row or a column, in the usual order. */
static bool fits_index(Picture *picture, const Rule *rule) {
  const int size = picture->grid->size, step = rule->cells[1] - rule->cells[0];
  bool fits = step == 1 ? rule->cells[0] % size == 0 : step == size;
  for (int i = 1; i < size; i++) fits &= rule->cells[i] == rule->cells[0] + i * step;
  return fits;
}

/* A pink cell, with a bar that runs the way it counts. */
static void draw_index(Picture *picture, const Rule *rule, const ClueLook *look) {
  const Point corner = corner_of(picture, rule->cells[rule->numbers[0] - 1]);
  put(picture,
      "<path d=\"M%ph40v40h-40z\" fill=\"#f66\" fill-opacity=\".2\"/><path stroke=\"#c44\" "
      "stroke-width=\"2\" d=\"M%p%s\"/>",
      corner, moved(corner, 35, 35), rule->cells[1] - rule->cells[0] == 1 ? "h-30" : "v-30");
}

/* clang-format off */
INTERNAL const ClueLook cell_looks[] = {
    {"cage",  LAYER_OF_CAGES,  fits_cage,  draw_cage,        NULL, NULL, NULL},
    {"sums",  LAYER_OF_MARKS,  fits_cage,  draw_sum_of_cage, NULL, NULL, NULL},
    {"odd",   LAYER_OF_SHADES, NULL,       draw_parity,      NULL, NULL, NULL},
    {"even",  LAYER_OF_SHADES, NULL,       draw_parity,      NULL, NULL, NULL},
    {"only",  LAYER_OF_MARKS,  fits_marks, draw_marks,       NULL, NULL, NULL},
    {"index", LAYER_OF_SHADES, fits_index, draw_index,       "a pink cell is an index along its bar", NULL, NULL},
    {.name = NULL},
};
/* clang-format on */
