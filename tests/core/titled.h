/* Files of grids under titles, as a product of choices: title, layout, gap, padding and count. Also
 * the slips to make in them, and what became of each board. */
#ifndef TESTS_TITLED_H
#define TESTS_TITLED_H

#include "layouts.h"
#include "slips.h"

/* A %d counts up. */
static const char *const grid_titles[] = {"Grid %d",
                                          "Puzzle #%d",
                                          "Easy",
                                          "%d",
                                          "No. %d, 26 clues",
                                          "--- Puzzle %d ---",
                                          "--- %d ---",
                                          "----%d----",
                                          "--------- Puzzle %d ---------",
                                          "=== %d ===",
                                          "==== Level %d of 9 ====",
                                          "*** %d ***",
                                          "** Day %d **",
                                          "___Set %d___",
                                          "..... %d .....",
                                          "... Page %d ...",
                                          "-=-=- %d -=-=-"};

/* A spreadsheet fills out titles and empty lines with `fields`. Other files may have spaces. */
typedef struct {
  Form form;
  const char *fields;
} GridLayout;

static const GridLayout grid_layouts[] = {
    {LINES("dots", "", "\n", "."), "  "},
    {LINES("zeros", "", "\n", "0"), "  "},
    {LINES("dashes", "", "\n", "-"), "  "},
    {LINES("spaced dots", " ", "\n", "."), "  "},
    {LINES("spaced underscores", " ", "\n", "_"), "  "},
    {LINES("spaced stars, in bands", " ", "\n\n", "*"), "  "},
    {{"threes", "", "", " ", "\n", "\n", "\n", "%c", "."}, "  "},
    {RULED("ruled", "", "\n"), "  "},
    {{"ruled underscores", "", " ", " | ", "\n", "\n------+-------+------\n", "\n", "%c", "_"},
     " "},
    {{"boxed", "+---+---+---+\n|", "", "|", "|\n|", "|\n+---+---+---+\n|", "|\n+---+---+---+\n",
      "%c", "."},
     "  "},
    {{"numbered columns and labelled rows", "  1 2 3 4 5 6 7 8 9\nR ", " ", " ", "\nR ", "\nR ",
      "\n", "%c", "."},
     "  "},
    {LINES("a sheet of zeros", ",", "\n", "0"), ",,,,,,,,"},
    {LINES("a sheet of empty fields", ",", "\n", ""), ",,,,,,,,"},
    {LINES("a sheet with semicolons", ";", "\n", ""), ";;;;;;;;"},
    {LINES("a pasted sheet", "\t", "\n", ""), "\t\t\t\t\t\t\t\t"},
};

typedef enum { NO_GAP, GAP_BELOW_GRID, GAP_BELOW_TITLE, GAPS } Gap;

static const int grid_counts[] = {1, 2, 3, 9, 10}, first_numbers[] = {1, 98, 123};

enum {
  GRID_TITLES = sizeof grid_titles / sizeof *grid_titles,
  GRID_LAYOUTS = sizeof grid_layouts / sizeof *grid_layouts,
  GRID_COUNTS = sizeof grid_counts / sizeof *grid_counts,
  CHOICES = GRID_TITLES * GRID_LAYOUTS * GAPS * 2 * GRID_COUNTS * 3,
};

typedef struct {
  const char *title;
  const GridLayout *layout;
  Gap gap;
  bool is_padded;
  int count, first_number;
} Choice;

static inline int next_choice(int *index, int options) {
  int choice = *index % options;
  *index /= options;
  return choice;
}

/* For an index below CHOICES. */
static inline Choice choice_at(int index) {
  Choice choice;
  choice.title = grid_titles[next_choice(&index, GRID_TITLES)];
  choice.layout = &grid_layouts[next_choice(&index, GRID_LAYOUTS)];
  choice.gap = (Gap)next_choice(&index, GAPS);
  choice.is_padded = next_choice(&index, 2);
  choice.count = grid_counts[next_choice(&index, GRID_COUNTS)];
  choice.first_number = first_numbers[index];
  return choice;
}

static inline void write_titled(Choice choice, uint64_t *seed, File *file) {
  const char *padding = choice.is_padded ? choice.layout->fields : "";
  char *text = file->text;
  int size = 0;
  file->boards = choice.count;
  for (int i = 0; i < choice.count; i++) {
    some_board(seed, 22, 40, file->cells[i]);
    size += sprintf(text + size, choice.title, choice.first_number + i);
    size += sprintf(text + size, "%s\n", padding);
    if (choice.gap == GAP_BELOW_TITLE) size += sprintf(text + size, "%s\n", padding);
    file->start[i] = size;
    size += (int)write_form(&choice.layout->form, file->cells[i], text + size);
    file->end[i] = size;
    if (choice.gap == GAP_BELOW_GRID) size += sprintf(text + size, "%s\n", padding);
  }
  file->size = (size_t)size;
}

/* Whether a line that is no row is written just as a row of the layout is, such as `,,,,,,,,` among
 * empty fields. Then a slip can make the exact text of another board. */
static inline bool has_lines_like_rows(Choice choice) {
  const Form *form = &choice.layout->form;
  bool is_bare = strcmp(choice.title, "%d") == 0;
  if (!*form->blank) return choice.is_padded && (choice.gap != NO_GAP || is_bare);
  return *form->blank == '-' && strcmp(choice.title, "----%d----") == 0;
}

/* The file with one slip at `at`. Where a line starts, the slip may be that the line is lost. */
static inline void make_slip(const File *clean, size_t at, uint64_t *seed, File *file) {
  memcpy(file, clean, offsetof(File, text) + clean->size + 1);
  bool loses_line = (at == 0 || clean->text[at - 1] == '\n') && random_below(seed, 2);
  for (size_t left = loses_line ? strcspn(clean->text + at, "\n") + 1 : 0; left > 0; left--)
    file->size = slip(DELETE, file->text, file->size, at, 0);
  char typo = typos[random_below(seed, sizeof typos - 1)];
  if (!loses_line) file->size = slip((Slip)random_below(seed, 3), file->text, file->size, at, typo);
  file->text[file->size] = '\0';
  int growth = (int)file->size - (int)clean->size;
  for (int i = 0; i < file->boards; i++) {
    file->start[i] += file->start[i] > (int)at ? growth : 0;
    file->end[i] += file->end[i] > (int)at ? growth : 0;
  }
}

typedef enum { LOST, FLAGGED, READ } Fate;

typedef struct {
  Fate of[MOST_BOARDS];
  bool has_made_up;
} Fates;

/* Notes a find. `cells` is NULL for damage. A slip may change `slack` cells of a board. */
static inline void note_find(Fates *fates, const File *file, int start, int end,
                             const uint8_t *cells, int slack) {
  bool is_known = !cells;
  for (int i = 0; i < file->boards; i++) {
    int changed = 0;
    for (int cell = 0; cells && cell < 81; cell++) changed += cells[cell] != file->cells[i][cell];
    if (start >= file->end[i] || end <= file->start[i] || changed > slack) continue;
    if (fates->of[i] != READ) fates->of[i] = cells ? READ : FLAGGED;
    is_known = true;
  }
  fates->has_made_up |= !is_known;
}

static inline Fate worst_fate(const Fates *fates, const File *file) {
  Fate worst = READ;
  for (int i = 0; i < file->boards; i++) worst = fates->of[i] < worst ? fates->of[i] : worst;
  return worst;
}

/* After a slip. Where it can make the exact text of another board, that board may come out. */
static inline bool keeps_promises(const Fates *fates, const File *file, Choice choice) {
  if (fates->has_made_up) return has_lines_like_rows(choice);
  return worst_fate(fates, file) != LOST;
}

#endif
