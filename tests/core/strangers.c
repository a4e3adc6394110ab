/* Boards that hold more than digits, or a stranger, between two plain ones: each is read or
 * flagged, and no other board comes out. */
#include "fates.h"
#include "tap.h"

static File file;

/* How a cell's pencil marks are written: what comes before, between and after its digits, and what
 * stands for a digit that it lacks. A filled cell is written the same way if `wraps_filled`. */
static const struct {
  const char *open, *between, *close, *lacking;
  bool wraps_filled;
} spellings[] = {
    {"", "", "", "", false},     {"{", "", "}", "", false},  {"(", ",", ")", "", false},
    {"[", ", ", "]", "", false}, {"[", ", ", "]", "", true}, {"\"", "", "\"", "", true},
    {"", "/", "", "", false},    {"", ",", "", "", false},   {"{", " ", "}", "", false},
    {"", "", "", ".", true},     {"", "", "", "0", true},
};

/* Here the cells' own format is left to the caller. */
static const Form frames[] = {
    {"spaced", "", " ", " ", "\n", "\n", "\n", "", ""},
    {"one line", "", " ", " ", " ", " ", "\n", "", ""},
    {"ruled", "| ", "  ", " | ", " |\n| ", " |\n:-------+-------+-------:\n| ", " |\n", "", ""},
    {"a table", "| ", " | ", " | ", " |\n| ", " |\n| ", " |\n", "", ""},
    {"a sheet", "", ";", ";", "\n", "\n", "\n", "", ""},
    {"JSON", "[[", ", ", ", ", "], [", "], [", "]]\n", "", ""},
    {"flat JSON", "{\"id\": 4, \"cells\": [", ",", ",", ",", ",", "]}\n", "", ""},
    {"a cell a line", "", "\n", "\n", "\n", "\n", "\n", "", ""},
    {"indented JSON", "{\n  \"id\": 4,\n  \"board\": [\n    [\n      ", ",\n      ", ",\n      ",
     "\n    ],\n    [\n      ", "\n    ],\n    [\n      ", "\n    ]\n  ]\n}\n", "", ""},
    /* These two only for cells of one width. */
    {"nine lines", "", "", "", "\n", "\n", "\n", "", ""},
    {"one run", "", "", "", "", "", "\n", "", ""},
};

enum { FRAMES = sizeof frames / sizeof *frames, SEPARATED_FRAMES = FRAMES - 2 };

typedef char CellText[40];

/* Writes the second board's cells in a frame, between two plain boards. */
static void write_file(const Form *frame, CellText cells[81]) {
  int size = sprintf(file.text, "%.81s\n\nThe next one is harder.\n\n", file.cells[0]);
  file.boards = 3;
  file.start[0] = 0;
  file.end[0] = 81;
  file.start[1] = size;
  for (int i = 0; i < 81; i++) {
    const char *gaps[] = {frame->cell, frame->box, frame->row, frame->band, frame->before};
    size += sprintf(file.text + size, "%s%s", gaps[!(i % 3) + !(i % 9) + !(i % 27) + !i], cells[i]);
  }
  file.end[1] = size += sprintf(file.text + size, "%s", frame->after);
  file.start[2] = size += sprintf(file.text + size, "\nAnd the last one:\n\n");
  file.end[2] = size += sprintf(file.text + size, "%.81s\n", file.cells[2]);
  file.size = (size_t)size;
}

static void draw_boards(uint64_t *seed, int most_clues) {
  for (int i = 0; i < 3; i++) some_board(seed, 22, most_clues, file.cells[i]);
}

static void expect_all_seen(int slack) {
  Fates fates = fates_in(&file, slack);
  expect(!fates.has_made_up && fates.of[0] == READ && fates.of[1] != LOST && fates.of[2] == READ,
         file.text, file.size);
}

static bool has_mark(const uint8_t *cells, int cell, int digit) {
  uint8_t tried[81];
  memcpy(tried, cells, 81);
  tried[cell] = (uint8_t)digit;
  return is_clue(cells[cell]) ? cells[cell] == digit : !naive_clashes(tried, cell);
}

static void spell_marks(size_t spelling, int cell, CellText text) {
  bool is_wrapped = spellings[spelling].wraps_filled || !is_clue(file.cells[1][cell]);
  const char *between = "";
  text += sprintf(text, "%s", is_wrapped ? spellings[spelling].open : "");
  for (int digit = '1'; digit <= '9'; digit++) {
    bool is_marked = has_mark(file.cells[1], cell, digit);
    text += is_marked ? sprintf(text, "%s%c", between, digit)
                      : sprintf(text, "%s", spellings[spelling].lacking);
    if (is_marked) between = spellings[spelling].between;
  }
  sprintf(text, "%s", is_wrapped ? spellings[spelling].close : "");
}

static void test_pencil_marks(uint64_t *seed) {
  CellText cells[81];
  for (int round = 0; round < 4 * ROUNDS; round++) {
    for (size_t spelling = 0; spelling < sizeof spellings / sizeof *spellings; spelling++) {
      for (int i = 0; i < (*spellings[spelling].lacking ? FRAMES : SEPARATED_FRAMES); i++) {
        draw_boards(seed, 50);
        for (int cell = 0; cell < 81; cell++) spell_marks(spelling, cell, cells[cell]);
        write_file(&frames[i], cells);
        expect_all_seen(0);
      }
    }
  }
  report("pencil marks", "in any spelling and frame they are flagged, and spell no board");
}

/* Three lines for each row, and three places on each for a cell. */
static void test_marks_in_squares(uint64_t *seed) {
  CellText cells[81];
  for (int round = 0; round < 10 * ROUNDS; round++) {
    draw_boards(seed, 40);
    memset(cells, 0, sizeof cells);
    for (int i = 0; i < 729; i++) {
      int digit = '1' + i / 27 % 3 * 3 + i % 3;
      char *end = strchr(cells[i / 9], '\0');
      *end = (char)(has_mark(file.cells[1], i / 81 * 9 + i % 27 / 3, digit) ? digit : '.');
      if (i % 27 == 26 || (round % 2 && i % 3 == 2)) end[1] = i % 27 == 26 ? '\n' : ' ';
    }
    write_file(&frames[FRAMES - 1], cells);
    expect_all_seen(0);
  }
  report("pencil marks", "so are those drawn as squares");
}

static void spell_cells(const char *digit, const char *blank, CellText cells[81]) {
  for (int cell = 0; cell < 81; cell++)
    sprintf(cells[cell], is_clue(file.cells[1][cell]) ? digit : blank, file.cells[1][cell]);
}

static void test_unknown_blanks(uint64_t *seed) {
  static const char *const blanks[] = {"+", "#", "o", "@", "~", "=", "$", "□", "NA", "nil"};
  CellText cells[81];
  for (int round = 0; round < 4 * ROUNDS; round++) {
    for (size_t blank = 0; blank < sizeof blanks / sizeof *blanks; blank++) {
      bool is_word = blanks[blank][0] == 'N' || blanks[blank][0] == 'n';
      for (int i = 0; i < (is_word ? SEPARATED_FRAMES : FRAMES); i++) {
        draw_boards(seed, 40);
        spell_cells("%c", blanks[blank], cells);
        write_file(&frames[i], cells);
        expect_all_seen(0);
      }
    }
  }
  report("strangers", "a blank that the reader does not know hides no board");
}

static void test_bad_cell(uint64_t *seed) {
  static const char *const words[] = {"Infinity", "undefined", "N/A", "10", "3.5", "true", "+4"};
  CellText cells[81];
  for (int i = 0; i < 81 * SEPARATED_FRAMES * ROUNDS; i++) {
    draw_boards(seed, 40);
    spell_cells("%c", "0", cells);
    sprintf(cells[i % 81], "%s", words[random_below(seed, sizeof words / sizeof *words)]);
    write_file(&frames[i / 81 % SEPARATED_FRAMES], cells);
    expect_all_seen(1);
  }
  report("strangers", "nor does a bad word in any cell");
}

static void test_lost_bracket(uint64_t *seed) {
  CellText cells[81];
  for (int i = 0; i < FRAMES * ROUNDS; i++) {
    draw_boards(seed, 40);
    spell_cells("%c", "0", cells);
    write_file(&frames[i % FRAMES], cells);
    for (size_t at = 0, size = file.size; at < size; at++) {
      if (!strchr("[]{}", file.text[at])) continue;
      file.text[at] = ' ';
      expect_all_seen(0);
      write_file(&frames[i % FRAMES], cells);
    }
  }
  report("strangers", "nor does a lost bracket");
}

/* As HoDoKu saves a game: a plus before each digit that the player filled in. */
static void test_marked_digits(uint64_t *seed) {
  static const Form line = {"", ":0100:4:", "", "", "", "", ":415 427:436::\n", "", ""};
  CellText cells[81];
  for (int i = 0; i < 200 * ROUNDS; i++) {
    draw_boards(seed, 75);
    spell_cells("%c", ".", cells);
    for (int cell = 0, marked = 0; cell < 81; cell++) {
      if (!is_clue(file.cells[1][cell]) || (marked && random_below(seed, 4) >= i % 4)) continue;
      marked = sprintf(cells[cell], "+%c", file.cells[1][cell]);
    }
    write_file(&line, cells);
    expect_all_seen(0);
    expect(fates_in(&file, 0).of[1] == FLAGGED, file.text, file.size);
  }
  report("strangers", "marked digits are flagged, and never taken for clues");
}

int main(void) {
  uint64_t seed = 23;
  test_pencil_marks(&seed);
  test_marks_in_squares(&seed);
  test_unknown_blanks(&seed);
  test_bad_cell(&seed);
  test_lost_bracket(&seed);
  test_marked_digits(&seed);
  return done_testing();
}
