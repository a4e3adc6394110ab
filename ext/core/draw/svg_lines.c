/* The looks of lines, thermometers and arrows. Where several lines share a cell, each passes it a
 * little to one side, and is thinner. */
#include "picture.h"

#include <stdlib.h>

enum { END_RADIUS = 16 };

/* A bulb, a circle or a pill lies in the middle of its cell. */
static int count_round_cells(const Rule *rule, bool at_start) {
  const char *name = rule->type->name;
  const bool has_two = strcmp(name, "between") == 0 || strcmp(name, "lockout") == 0 ||
                       strcmp(name, "doublearrow") == 0;
  if (at_start && strcmp(name, "arrow") == 0) return rule->numbers[0];
  return has_two || (at_start && strstr(name, "thermo"));
}

static bool is_round_at(const Rule *rule, int place) {
  return place < count_round_cells(rule, true) ||
         place >= rule->cell_count - count_round_cells(rule, false);
}

/* A closed loop passes its first cell once. */
static bool takes_lane_at(const Rule *rule, int place) {
  return !is_round_at(rule, place) &&
         (place == 0 || place < rule->cell_count - 1 || rule->cells[place] != rule->cells[0]);
}

static bool touch(const Picture *picture, int cell, int other) {
  const Point step = step_between(picture, cell, other);
  return cell != other && abs(step.x) <= 1 && abs(step.y) <= 1;
}

static bool fits_from(Picture *picture, const Rule *rule, int first) {
  bool fits = rule->cell_count > 1;
  for (int i = first + 1; i < rule->cell_count; i++)
    fits &= touch(picture, rule->cells[i - 1], rule->cells[i]);
  for (int i = 0; i < rule->cell_count && fits; i++)
    picture->plan.lines_in[rule->cells[i]] += takes_lane_at(rule, i);
  return fits;
}

static bool fits_line(Picture *picture, const Rule *rule) { return fits_from(picture, rule, 0); }

/* The last cell of an arrow's pill that its line touches, or -1. */
static int place_of_arrow_start(const Picture *picture, const Rule *rule) {
  int place = rule->numbers[0] - 1;
  while (place >= 0 && !touch(picture, rule->cells[place], rule->cells[rule->numbers[0]])) place--;
  return place;
}

/* A pill reads to the right, or down. */
static bool fits_arrow(Picture *picture, const Rule *rule) {
  const int step = rule->cells[1] - rule->cells[0];
  bool is_pill = place_of_arrow_start(picture, rule) >= 0;
  for (int i = 1; i < rule->numbers[0]; i++)
    is_pill &= touch(picture, rule->cells[i - 1], rule->cells[i]) &&
               rule->cells[i] - rule->cells[i - 1] == step &&
               (step == 1 || step == picture->grid->size);
  return is_pill && fits_from(picture, rule, rule->numbers[0]);
}

/* Drawing */

typedef struct {
  int count;
  Point at[MOST_CELLS];
  bool is_crowded;
} Track;

/* The lanes lie along a slope that no line has. */
static void lay_track(Picture *picture, const Rule *rule, Track *track) {
  track->count = rule->cell_count;
  track->is_crowded = false;
  for (int i = 0; i < rule->cell_count; i++) {
    const int cell = rule->cells[i], lanes = picture->plan.lines_in[cell];
    track->at[i] =
        is_round_at(rule, i) || takes_lane_at(rule, i) ? middle_of(picture, cell) : track->at[0];
    if (!takes_lane_at(rule, i) || lanes < 2) continue;
    const int side = 2 * picture->taken.lines[cell]++ - (lanes - 1), reach = lanes == 2 ? 9 : 14;
    track->at[i] =
        moved(track->at[i], side * reach / (lanes - 1), side * (reach / 2) / (lanes - 1));
    track->is_crowded = true;
  }
}

static void put_stroke(Picture *picture, const Track *track, const char *colour, int width,
                       const char *dashes) {
  put(picture, "<path d=\"");
  for (int i = 0; i < track->count; i++) put(picture, i == 0 ? "M%p" : "L%p", track->at[i]);
  put(picture,
      "\" fill=\"none\" stroke=\"%s\" stroke-width=\"%d\" stroke-linecap=\"round\" "
      "stroke-linejoin=\"round\"",
      colour, width);
  put(picture, dashes ? " stroke-dasharray=\"%s\"/>" : "/>", dashes);
}

static void put_broad_line(Picture *picture, const Track *track, const ClueLook *look) {
  const int width = track->is_crowded ? 6 : 10;
  put_stroke(picture, track, "#fff", width + 2, NULL);
  put_stroke(picture, track, look->colour, width, NULL);
  if (look->dashes) put_stroke(picture, track, "#fff", 2, look->dashes);
}

void put_sample(Picture *picture, const ClueLook *look, Point start) {
  Track track = {0};
  track.count = 2;
  track.at[0] = moved(start, 4, 0);
  track.at[1] = moved(start, 24, 0);
  track.is_crowded = true;
  put_broad_line(picture, &track, look);
}

static void put_disc(Picture *picture, Point middle, int radius, const char *fill,
                     const char *rim) {
  put(picture,
      "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"%s\" stroke=\"%s\" stroke-width=\"2\"/>",
      middle.x, middle.y, radius, fill, rim);
}

/* A line shows its number only if that is not the usual one. */
static void put_unusual_number(Picture *picture, const Rule *rule) {
  if (rule->number_count > 0 && rule->numbers[0] != rule->usual_number)
    put_words(picture, moved(corner_of(picture, rule->cells[0]), 33, 8), 10,
              phrase_of("%d", rule->numbers[0]).words);
}

static void draw_line(Picture *picture, const Rule *rule, const ClueLook *look) {
  Track track = {0};
  lay_track(picture, rule, &track);
  put_broad_line(picture, &track, look);
  put_unusual_number(picture, rule);
}

static void draw_thermometer(Picture *picture, const Rule *rule, const ClueLook *look) {
  draw_line(picture, rule, look);
  put_disc(picture, middle_of(picture, rule->cells[0]), 14, look->colour, look->colour);
}

/* Moves a point towards another by a length, which is a little less along a slope. */
static Point towards(Point from, Point to, int length) {
  const int right = to.x - from.x, down = to.y - from.y,
            longer = abs(right) > abs(down) ? abs(right) : abs(down);
  const int distance = longer + (abs(right) + abs(down) - longer) * 2 / 5;
  return moved(from, right * length / distance, down * length / distance);
}

/* The line stops at its circles, so they need no fill that would hide another clue. */
static void draw_line_with_ends(Picture *picture, const Rule *rule, const ClueLook *look) {
  const Point ends[] = {middle_of(picture, rule->cells[0]),
                        middle_of(picture, rule->cells[rule->cell_count - 1])};
  const bool has_diamonds = strcmp(look->name, "lockout") == 0;
  Track track = {0};
  lay_track(picture, rule, &track);
  const Point start = towards(ends[0], track.at[1], END_RADIUS);
  track.at[track.count - 1] = towards(ends[1], track.at[track.count - 2], END_RADIUS);
  track.at[0] = start;
  track.is_crowded = true;
  put_broad_line(picture, &track, look);
  for (int i = 0; i < 2; i++) {
    if (has_diamonds) {
      put(picture,
          "<path d=\"M%pl18 18-18 18-18-18z\" fill=\"none\" stroke=\"#3b5bdb\" "
          "stroke-width=\"2\"/>",
          moved(ends[i], 0, -18));
    } else {
      put_disc(picture, ends[i], END_RADIUS, "none", "#777");
    }
  }
  put_unusual_number(picture, rule);
}

static void draw_arrow(Picture *picture, const Rule *rule, const ClueLook *look) {
  const int pill = rule->numbers[0];
  const Point first = middle_of(picture, rule->cells[0]),
              last = middle_of(picture, rule->cells[pill - 1]);
  Track track = {0};
  lay_track(picture, rule, &track);
  const Point start = track.at[place_of_arrow_start(picture, rule)];
  track.count -= pill - 1;
  memmove(track.at + 1, track.at + pill, (size_t)(track.count - 1) * sizeof *track.at);
  track.at[0] = towards(start, track.at[1], END_RADIUS);
  const Point tip =
      towards(track.at[track.count - 1], track.count > 2 ? track.at[track.count - 2] : start,
              track.is_crowded ? 0 : -8);
  const Point back = towards(tip, track.count > 2 ? track.at[track.count - 2] : start, 7);
  track.at[track.count - 1] = tip;
  put_stroke(picture, &track, "#666", 2, NULL);
  track.count = 3;
  track.at[0] = moved(back, back.y - tip.y, tip.x - back.x);
  track.at[1] = tip;
  track.at[2] = moved(back, tip.y - back.y, back.x - tip.x);
  put_stroke(picture, &track, "#666", 2, NULL);
  put(picture,
      "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\" fill=\"none\" stroke=\"#666\" "
      "stroke-width=\"2\"/>",
      first.x - END_RADIUS, first.y - END_RADIUS, last.x - first.x + 2 * END_RADIUS,
      last.y - first.y + 2 * END_RADIUS, END_RADIUS);
}

/* clang-format off */
INTERNAL const ClueLook line_looks[] = {
    {"thermo",      LAYER_OF_LINES,     fits_line,  draw_thermometer,    NULL,               "#c4c4c4", NULL},
    {"slowthermo",  LAYER_OF_LINES,     fits_line,  draw_thermometer,    "slow thermometer", "#c4c4c4", "1 0"},
    {"palindrome",  LAYER_OF_LINES,     fits_line,  draw_line,           "palindrome",       "#dadada", NULL},
    {"whisper",     LAYER_OF_LINES,     fits_line,  draw_line,           "whisper",          "#4cc95a", NULL},
    {"renban",      LAYER_OF_LINES,     fits_line,  draw_line,           "renban",           "#e08cf0", "0 6"},
    {"regionsum",   LAYER_OF_LINES,     fits_line,  draw_line,           "region sum",       "#5bb8f5", "6 6"},
    {"nabner",      LAYER_OF_LINES,     fits_line,  draw_line,           "nabner",           "#e0b830", "0 4 0 12"},
    {"entropic",    LAYER_OF_LINES,     fits_line,  draw_line,           "entropic",         "#ffa070", "6 5 0 5"},
    {"modular",     LAYER_OF_LINES,     fits_line,  draw_line,           "modular",          "#3fbfb0", "0 4 0 4 0 10"},
    {"zipper",      LAYER_OF_LINES,     fits_line,  draw_line,           "zipper",           "#a99cf0", "14 6"},
    {"between",     LAYER_OF_LINE_ENDS, fits_line,  draw_line_with_ends, "between",          "#b8b8b8", NULL},
    {"doublearrow", LAYER_OF_LINE_ENDS, fits_line,  draw_line_with_ends, "double arrow",     "#888",    "1 0"},
    {"lockout",     LAYER_OF_LINE_ENDS, fits_line,  draw_line_with_ends, "lockout",          "#aabcf5", NULL},
    {"arrow",       LAYER_OF_LINE_ENDS, fits_arrow, draw_arrow,          NULL,               NULL,      NULL},
    {.name = NULL},
};
/* clang-format on */
