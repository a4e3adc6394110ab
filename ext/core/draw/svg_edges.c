/* The looks of clues that lie on an edge, on a corner, or outside the grid. */
#include "picture.h"

#include <stdlib.h>

static Point halfway(const Picture *picture, int cell, int other) {
  const Point step = step_between(picture, cell, other);
  return moved(middle_of(picture, cell), step.x * HALF_CELL, step.y * HALF_CELL);
}

static void put_round_patch(Picture *picture, Point middle, int radius, const char *fill,
                            const char *rim) {
  put(picture, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"%s\" stroke=\"%s\"/>", middle.x,
      middle.y, radius, fill, rim);
}

/* An edge has room for one mark. Each cell has the edges to its right and below it. */
static bool fits_edges(Picture *picture, const Rule *rule) {
  for (int pass = 0; pass < 2; pass++) {
    for (int i = 1; i < rule->cell_count; i++) {
      const Point step = step_between(picture, rule->cells[0], rule->cells[i]);
      bool *is_taken =
          &picture->plan.has_edge[rule->cells[0] < rule->cells[i] ? rule->cells[0] : rule->cells[i]]
                                 [step.x == 0];
      if (pass == 0 && (abs(step.x) + abs(step.y) != 1 || *is_taken)) return false;
      *is_taken |= pass == 1;
    }
  }
  return true;
}

static void draw_dot(Picture *picture, const Rule *rule, const ClueLook *look) {
  const bool is_white = strcmp(look->name, "white") == 0,
             is_usual = rule->numbers[0] == rule->usual_number;
  const Point middle = halfway(picture, rule->cells[0], rule->cells[1]);
  put_round_patch(picture, middle, is_usual ? 5 : 7, is_white ? "#fff" : "#000", "#000");
  if (is_usual) return;
  put(picture, "<g fill=\"%s\" font-weight=\"bold\">", is_white ? "#000" : "#fff");
  put_words(picture, middle, 10, phrase_of("%d", rule->numbers[0]).words);
  put(picture, "</g>");
}

static void draw_x_or_v(Picture *picture, const Rule *rule, const ClueLook *look) {
  const Point middle = halfway(picture, rule->cells[0], rule->cells[1]);
  put_round_patch(picture, middle, 7, "#fff", "none");
  put_words(picture, middle, 14, rule->numbers[0] == 5 ? "V" : "X");
}

/* Each sign points at the smaller cell. */
static void draw_signs(Picture *picture, const Rule *rule, const ClueLook *look) {
  const int sign = strcmp(look->name, "greater") == 0 ? 1 : -1;
  for (int i = 1; i < rule->cell_count; i++) {
    const Point middle = halfway(picture, rule->cells[0], rule->cells[i]),
                step = step_between(picture, rule->cells[0], rule->cells[i]);
    const Point back = moved(middle, -3 * sign * step.x, -3 * sign * step.y);
    put_round_patch(picture, middle, 7, "#fff", "none");
    put(picture, "<path d=\"M%pL%pL%p\" fill=\"none\" stroke=\"#000\" stroke-width=\"2\"/>",
        moved(back, 5 * step.y, 5 * step.x), moved(middle, 3 * sign * step.x, 3 * sign * step.y),
        moved(back, -5 * step.y, -5 * step.x));
  }
}

/* Its four cells, which all differ, lie around one corner. */
static bool fits_quad(Picture *picture, const Rule *rule) {
  const int first = first_cell_of(rule);
  bool fits = rule->cell_count == 4 && !picture->plan.has_corner[first];
  for (int i = 0; i < rule->cell_count; i++) {
    const Point step = step_between(picture, first, rule->cells[i]);
    fits &= step.x >= 0 && step.x <= 1 && step.y <= 1;
  }
  picture->plan.has_corner[first] |= fits;
  return fits;
}

static void draw_quad(Picture *picture, const Rule *rule, const ClueLook *look) {
  const Point corner = moved(corner_of(picture, first_cell_of(rule)), CELL_WIDTH, CELL_WIDTH);
  put_round_patch(picture, corner, 12, "#fff", "#000");
  put_symbols(picture, rule, corner, 2);
}

/* Outside */

static bool is_on_board(const Picture *picture, Point at) {
  return at.x >= 0 && at.y >= 0 && at.x < picture->grid->size && at.y < picture->grid->size;
}

/* A single cell is the diagonal across a corner. */
static Point direction_of(const Picture *picture, const Rule *rule) {
  const Point at = step_between(picture, 0, rule->cells[0]);
  return rule->cell_count > 1 ? step_between(picture, rule->cells[0], rule->cells[1])
                              : (Point){at.x == at.y ? -1 : 1, 1};
}

/* The cells run straight from one side to another. The clue stands before the first: along a row or
 * a column it takes that whole place of the margin, and along a diagonal only the nearer half. */
static bool fits_outside(Picture *picture, const Rule *rule) {
  const Point step = direction_of(picture, rule), first = step_between(picture, 0, rule->cells[0]),
              spot = moved(first, -step.x, -step.y);
  const bool is_slanted = step.x != 0 && step.y != 0,
             is_on_top = spot.y < 0 || spot.y >= picture->grid->size;
  bool fits =
      abs(step.x) <= 1 && abs(step.y) <= 1 &&
      is_slanted == (strcmp(rule->type->name, "sum") == 0) && !is_on_board(picture, spot) &&
      !is_on_board(picture, moved(first, rule->cell_count * step.x, rule->cell_count * step.y));
  for (int i = 1; i < rule->cell_count; i++) {
    const Point at = step_between(picture, rule->cells[0], rule->cells[i]);
    fits &= at.x == i * step.x && at.y == i * step.y;
  }
  if (!fits) return false;
  const unsigned halves = !is_slanted ? 3 : (is_on_top ? step.x : step.y) > 0 ? 2 : 1;
  uint8_t *taken = &picture->plan.margin[spot.y + 1][spot.x + 1];
  if (*taken & halves) return false;
  *taken |= (uint8_t)halves;
  return picture->has_margin = true;
}

static void draw_outside(Picture *picture, const Rule *rule, const ClueLook *look) {
  const Point step = direction_of(picture, rule),
              middle = moved(middle_of(picture, rule->cells[0]), -step.x * CELL_WIDTH,
                             -step.y * CELL_WIDTH);
  if (strcmp(look->name, "sandwich") != 0)
    put(picture,
        "<rect x=\"%d\" y=\"%d\" width=\"28\" height=\"28\" rx=\"%d\" fill=\"none\" "
        "stroke=\"#000\"/>",
        middle.x - 14, middle.y - 14, strcmp(look->name, "xsum") == 0 ? 14 : 0);
  put_words(picture, middle, rule->numbers[0] < 100 ? 17 : 13,
            phrase_of("%d", rule->numbers[0]).words);
}

/* An arrow points at the corner where the diagonal comes in. */
static void draw_little_killer(Picture *picture, const Rule *rule, const ClueLook *look) {
  const Point step = direction_of(picture, rule),
              spot = moved(step_between(picture, 0, rule->cells[0]), -step.x, -step.y);
  const Point tip = moved(middle_of(picture, rule->cells[0]), -step.x * (HALF_CELL + 4),
                          -step.y * (HALF_CELL + 4));
  const bool is_on_top = spot.y < 0 || spot.y >= picture->grid->size;
  put(picture, "<path d=\"M%pl%pM%pH%dv%d\" fill=\"none\" stroke=\"#000\"/>", tip,
      (Point){-9 * step.x, -9 * step.y}, moved(tip, -5 * step.x, 0), tip.x, -5 * step.y);
  put_words(picture, moved(tip, -step.x * (is_on_top ? 5 : 21), -step.y * (is_on_top ? 18 : 8)), 13,
            phrase_of("%d", rule->numbers[0]).words);
}

/* clang-format off */
INTERNAL const ClueLook edge_looks[] = {
    {"white",      LAYER_OF_MARKS, fits_edges,   draw_dot,           NULL, NULL, NULL},
    {"black",      LAYER_OF_MARKS, fits_edges,   draw_dot,           NULL, NULL, NULL},
    {"xv",         LAYER_OF_MARKS, fits_edges,   draw_x_or_v,        NULL, NULL, NULL},
    {"greater",    LAYER_OF_MARKS, fits_edges,   draw_signs,         NULL, NULL, NULL},
    {"less",       LAYER_OF_MARKS, fits_edges,   draw_signs,         NULL, NULL, NULL},
    {"quad",       LAYER_OF_MARKS, fits_quad,    draw_quad,          NULL, NULL, NULL},
    {"sum",        LAYER_OF_MARKS, fits_outside, draw_little_killer, NULL, NULL, NULL},
    {"sandwich",   LAYER_OF_MARKS, fits_outside, draw_outside,       "plain numbers: sandwiches", NULL, NULL},
    {"xsum",       LAYER_OF_MARKS, fits_outside, draw_outside,       "circles: X-sums", NULL, NULL},
    {"skyscraper", LAYER_OF_MARKS, fits_outside, draw_outside,       "squares: skyscrapers", NULL, NULL},
    {.name = NULL},
};
/* clang-format on */
