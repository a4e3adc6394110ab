/* Files of boards of any size, as a product of choices: title, layout, gap and count. */
#ifndef TESTS_SIZED_FILES_H
#define TESTS_SIZED_FILES_H

#include "plain_grids.h"
#include "slips.h"

/* As a Form is. In `before` and `row`, a %d is the next row's number. A cell's format takes its
 * number if it has a `d`, and else its symbol. `rule` comes between two bands. */
typedef struct {
  const char *name, *before, *cell, *box, *row, *rule, *after, *digit, *blank;
  bool has_header; /* the numbers of the columns, written as a row's cells are */
} SizedLayout;

static const SizedLayout sized_layouts[] = {
    {"one line", "", "", "", "", "", "\n", "%c", ".", false},
    {"CSV with ids", "17,", "", "", "", "", ",easy\n", "%c", ".", false},
    {"a field of numbers", "17,", " ", " ", " ", "", ",easy\n", "%d", "0", false},
    {"rows split by slashes", "", "", "", "/", "", "\n", "%c", ".", false},
    {"dots", "", "", "", "\n", "", "\n", "%c", ".", false},
    {"dashes", "", "", "", "\n", "", "\n", "%c", "-", false},
    {"numbers", "", " ", " ", "\n", "", "\n", "%2d", " 0", false},
    {"stars, in bands", "", " ", "  ", "\n", "\n", "\n", "%c", "*", false},
    {"boxes", "", "", " ", "\n", "", "\n", "%c", ".", false},
    {"ruled", "", " ", " | ", "\n", "----+----\n", "\n", "%c", "_", false},
    {"boxed", "+--+--+\n|", " ", "|", "|\n|", "--+--|\n|", "|\n+--+--+\n", "%c", ".", false},
    {"a sheet of zeros", "", ",", ",", "\r\n", "", "\r\n", "%d", "0", false},
    {"a sheet of empty fields", "", ";", ";", "\n", "", "\n", "%d", "", false},
    {"savetxt", "", " ", " ", "\n", "", "\n", "%d.000000e+00", "0.000000e+00", false},
    {"pandas", "%d,", ",", ",", "\n%d,", "", "\n", "%d", "0", true},
    {"labelled rows", "Row %d: ", " ", " ", "\nRow %d: ", "", "\n", "%d", "_", false},
    {"a list of rows", "- ", " ", " ", "\n- ", "", "\n", "%d", "0", false},
    {"Markdown", "| ", " | ", " | ", " |\n| ", "", " |\n", "%d", " ", false},
    {"bold cells", "", " ", " ", "\n", "", "\n", "**%d**", "_", false},
    {"a table", "<table><tr>", "", "", "</tr>\n<tr>", "", "</tr></table>\n", "<td>%d</td>",
     "<td></td>", false},
    {"escapes", "{\"q\": \"Solve:\\n", " ", " ", "\\n", "", "\"}\n", "%d", "_", false},
    {"JSON Lines", "{\"id\": 1, \"grid\": [[", ", ", ", ", "], [", "", "]]}\n", "%d", "0", false},
    {"JSON strings", "[[", ",", ",", "],\n [", "", "]]\n", "\"%c\"", "\"\"", false},
    {"a flat array", "[\n", ",\n", ",\n", ",\n", "", "\n]\n", "%d", "null", false},
};

/* A %d counts up. */
static const char *const sized_titles[] = {"",
                                           "Grid %02d\n",
                                           "Puzzle #%d\n",
                                           "%d\n",
                                           "4 4\n",
                                           "2024-01-%02d\n",
                                           "No. %d, 6 clues\n",
                                           "--- Puzzle %d ---\n",
                                           "--- %d ---\n",
                                           "=== %d ===\n",
                                           "** Day %d **\n",
                                           "# %d\n",
                                           "c1,c2,c3,c4\n"};

enum {
  SIZED_LAYOUTS = sizeof sized_layouts / sizeof *sized_layouts,
  SIZED_TITLES = sizeof sized_titles / sizeof *sized_titles,
  SIZED_BOARDS = 3,
};

typedef struct {
  int side, boards;
  uint8_t cells[SIZED_BOARDS][625];
  int start[SIZED_BOARDS], end[SIZED_BOARDS];
  size_t size;
  char text[40000];
} SizedFile;

/* About half of a full grid, with a clue in every row and a blank too. */
static inline void draw_sized_board(uint64_t *seed, int side, uint8_t *cells) {
  static PlainGrid grid;
  draw_grid(seed, side, WITH_BOXES, &grid);
  for (int row = 0; row < side; row++) {
    const int clue = random_below(seed, side),
              blank = (clue + 1 + random_below(seed, side - 1)) % side;
    for (int column = 0; column < side; column++) {
      const bool is_blank = column == blank || (column != clue && random_below(seed, 2));
      cells[row * side + column] =
          (uint8_t)plain_symbols[is_blank ? 0 : grid.full[row * side + column]];
    }
  }
}

static inline int write_sized_board(const SizedLayout *layout, int side, const uint8_t *cells,
                                    char *text) {
  int size = 0, box_rows = 1;
  for (int rows = 2; rows * rows <= side; rows++) box_rows = side % rows ? box_rows : rows;
  for (int column = 0; column < side && layout->has_header; column++)
    size += sprintf(text + size, "%s%d%s", layout->cell, column, column == side - 1 ? "\n" : "");
  for (int i = 0; i < side * side; i++) {
    const int digit = (int)(strchr(plain_symbols, cells[i]) - plain_symbols);
    const char *gap = i == 0                       ? layout->before
                      : i % side == 0              ? layout->row
                      : i % (side / box_rows) == 0 ? layout->box
                                                   : layout->cell;
    size += sprintf(text + size, gap, i / side + !layout->has_header);
    if (i > 0 && i % (side * box_rows) == 0) size += sprintf(text + size, "%s", layout->rule);
    size += sprintf(text + size, digit ? layout->digit : layout->blank,
                    strchr(layout->digit, 'c') ? cells[i] : digit);
  }
  return size + sprintf(text + size, "%s", layout->after);
}

static inline void write_sized_file(const SizedLayout *layout, const char *title, const char *gap,
                                    uint64_t *seed, SizedFile *file) {
  int size = 0;
  for (int i = 0; i < file->boards; i++) {
    draw_sized_board(seed, file->side, file->cells[i]);
    size += sprintf(file->text + size, title, i + 1);
    file->start[i] = size;
    size += write_sized_board(layout, file->side, file->cells[i], file->text + size);
    file->end[i] = size;
    size += sprintf(file->text + size, "%s", gap);
  }
  file->size = (size_t)size;
}

#endif
