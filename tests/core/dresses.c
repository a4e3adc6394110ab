/* Seeded properties of the finder: nothing vanishes, nothing is made up, and there is no noise.
 * Each form that the reader accepts is crossed with dresses, escapes, titles and gaps. */
#include "agreements.h"
#include "forms.h"
#include "slips.h"
#include "tap.h"

enum { MOST_BOARDS = 10, TEXT_SIZE = 200000 };

/* What stands before and after each line. A %d counts up. */
static const struct {
  const char *before, *after;
} dresses[] = {{"", ""},
               {"> ", ""},
               {"- ", ""},
               {"", " \\"},
               {"", "<br>"},
               {"Row %d: ", ""},
               {"%d) ", ""},
               {"    add(", ");"},
               {"  \"", "\" +"},
               {"<line>", "</line>"},
               {"2024-01-05 12:00:%02d INFO solver: ", ""}};

/* What comes before each board. A %d counts up. */
static const char *const titles[] = {
    "", "\n", "Grid %d\n", "%d\n", "## Day %d\n", "%d.01.2024\n", "2024/1/%d\n", "\n2024010%d\n"};

/* The forms that are not in forms.h, since the reader's own tests do not need them. */
static const Form more_forms[] = {
    {"three lines of 27", "", "", "", "", "\n", "\n", "%c", "."},
    {"three rows a line", "", "", "", " ", "\n", "\n", "%c", "0"},
    {"three rows a line, spaced out", "", " ", " ", " ", "\n", "\n", "%c", "."},
    {"a sheet with a wide margin", ",,,,,,,,,,,,", ",", ",", "\n,,,,,,,,,,,,", "\n,,,,,,,,,,,,",
     "\n", "%c", "0"},
};

typedef struct {
  int boards;
  uint8_t cells[MOST_BOARDS][81];
  int start[MOST_BOARDS], end[MOST_BOARDS];
  int size;
  char text[TEXT_SIZE];
} Dressed;

static Dressed file;

/* Adds a piece of text, as it would stand in a JSON string if `escaped`. */
static void append(const char *format, int number, bool escaped) {
  char piece[FORM_SIZE];
  snprintf(piece, sizeof piece, format, number);
  for (const char *c = piece; *c; c++) {
    const char *special = escaped ? strchr("\n\r\t\"\\", *c) : NULL;
    if (special) file.text[file.size++] = '\\';
    file.text[file.size++] = (char)(special ? (*c == '\n'   ? 'n'
                                               : *c == '\r' ? 'r'
                                               : *c == '\t' ? 't'
                                                            : *c)
                                            : *c);
  }
}

static void write_board(const Form *form, int index, size_t dress, bool escaped) {
  char plain[FORM_SIZE];
  write_form(form, file.cells[index], plain);
  file.start[index] = file.size;
  int line_number = 1;
  const char *line = plain + (plain[0] == '\xEF' ? 3 : 0);
  for (size_t length; *line; line += length + strspn(line + length, "\r\n")) {
    char cells[FORM_SIZE] = "";
    length = strcspn(line, "\r\n");
    memcpy(cells, line, length);
    append(dresses[dress].before, line_number++, escaped);
    append(cells, 0, escaped);
    append(dresses[dress].after, 0, escaped);
    append("\n", 0, escaped);
  }
  file.end[index] = file.size;
}

/* Returns how many boards were read. */
static int expect_read_or_flagged(void) {
  bool seen[MOST_BOARDS] = {false}, made_up = false, vanished = false;
  int read = 0;
  Finding search;
  search_in(&search, text_input(file.text, (size_t)file.size));
  for (Find find; finder_next(&search.finder, &find); read += !find.damaged) {
    bool known = find.damaged;
    for (int i = 0; i < file.boards; i++) {
      bool is_it = find.start < file.end[i] && find.end > file.start[i] &&
                   (find.damaged || !cells_changed(find.board.cells, file.cells[i]));
      seen[i] |= is_it;
      known |= is_it;
    }
    made_up |= !known;
  }
  for (int i = 0; i < file.boards; i++) vanished |= !seen[i];
  expect(!made_up && !vanished, file.text, (size_t)file.size);
  return read;
}

/* Nine or ten boards under titles make a count of lines that divides by nine. */
static void test_form(const Form *form, uint64_t *seed) {
  static const int counts[] = {2, 3, 9, 10};
  int boards = 0, read = 0;
  for (size_t i = 0; i < ROUNDS * 2 * sizeof dresses / sizeof *dresses * 8; i++) {
    size_t dress = i / 16 % (sizeof dresses / sizeof *dresses);
    bool escaped = i / 8 % 2;
    /* Out of reach: all but the plainest dress, if a line has one cell or its blanks are spaces. */
    if (dress > 1 &&
        (strchr(form->cell, '\n') || (form->blank[0] == ' ' && *form->row == '\n' && !*form->cell)))
      continue;
    file.size = 0;
    file.boards = counts[random_below(seed, 4)];
    append(escaped ? "{\"id\": 7, \"text\": \"Solve:\\n" : "", 0, false);
    for (int board = 0; board < file.boards; board++) {
      some_board(seed, 24, 40, file.cells[board]);
      append(titles[i % 8], board % 9 + 1, escaped);
      write_board(form, board, dress, escaped);
    }
    append(escaped ? "\"}\n" : "", 0, false);
    boards += file.boards;
    read += expect_read_or_flagged();
  }
  /* A quarter of some forms is only flagged: a dash before dashes, or spaces after a label. */
  expect(2 * read > boards || form->blank[0] == ' ' || strchr(form->cell, '\n'), "too few read",
         12);
  report(form->name, "in any dress, each board is read or flagged, and no other comes out");
}

static void test_no_noise(uint64_t *seed) {
  static const char *const items[] = {
      "17%08d\n",   "(%.1d, 5), ",           "[\n  3,\n  %.1d\n],\n",
      "l%d.5 -%d ", "user %09d logged in\n", "%d,%d\n"};
  static const int bounds[] = {100000000, 9, 9, 300, 1000000000, 9};
  for (int i = 0; i < 6 * 60; i++) {
    file.size = 0;
    for (int count = 1 + i / 6 * 3; count > 0; count--) {
      file.size += sprintf(file.text + file.size, items[i % 6], random_below(seed, bounds[i % 6]),
                           random_below(seed, bounds[i % 6]));
    }
    Finding search;
    Find find;
    expect(!finder_next(search_in(&search, text_input(file.text, (size_t)file.size)), &find),
           file.text, (size_t)file.size);
  }
  report("no noise", "lists of numbers, pairs and paths give no find");
}

int main(void) {
  uint64_t seed = 16;
  for (int i = 0; i < FORMS; i++) test_form(&forms[i], &seed);
  for (size_t i = 0; i < sizeof more_forms / sizeof *more_forms; i++)
    test_form(&more_forms[i], &seed);
  test_no_noise(&seed);
  return done_testing();
}
