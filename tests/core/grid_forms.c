/* The reader of other grids: each form comes back, and one slip never shifts a board. */
#include "forms.h"
#include "grid_agreements.h"
#include "plain_grids.h"
#include "slips.h"
#include "tap.h"

/* A digit's format is %c for its symbol, or has a d for its number. */
static const Form grid_forms[] = {
    {"one line", "", "", "", "", "", "\r\n", "%c", "."},
    {"one line of zeros, with a comment", "\xEF\xBB\xBF", "", "", "", "", " # easy", "%c", "0"},
    {"rows, under a title", "Grid 01\n", "", "", "\n", "\n", "\n", "%c", "-"},
    {"rows split by slashes", "", "", "", "/", "/", "", "%c", "*"},
    {"a ruled grid", "--- Puzzle 1 ---\n", " ", " | ", "\n", "\n----+----\n", "", "%c", "_"},
    {"numbers", "", " ", " ", "\n", "\n\n", "", "%d", "-"},
    {"aligned numbers", "// numbers\n", " ", "  ", "\n", "\n", "\n", "%2d", ".."},
    {"padded numbers", "", " ", " ", "\n", "\n", "", "%02d", "00"},
    {"CSV", "col1,col2\n", ",", ",", "\r\n", "\r\n", "\r\n", "%d", "0"},
    {"CSV with empty fields", "", ";", ";", "\n", "\n", "\n", "%d", ""},
    {"CSV of floats", "", ",", ",", "\n", "\n", "\n", "%d.0", ""},
    {"one line of fields", "", ",", ",", ",", ",", "", "%c", ""},
    {"tabs", "", "\t", "\t", "\n", "\n", "\n", "%c", ""},
    {"Markdown", "|c1|c2|\n|---|---|\n|", "|", "|", "|\n|", "|\n|", "|\n", " %d ", "   "},
    {"JSON", "[[", ",", ",", "],[", "],[", "]]", "%d", "null"},
    {"JSON strings", "[\n", ",\n", ",\n", ",\n", ",\n", "\n]", "\"%c\"", "\"\""},
    {"JSON rows", "[\"", "", "", "\",\n\"", "\",\n\"", "\"]", "%c", "."},
};

static Grid rules;
static PlainGrid grid;
static AnyBoard board;
static char text[8000], changed[8000];

static size_t write_grid(const Form *form) {
  int size = 0, width = rules.box_columns ? rules.box_columns : rules.size,
      band = rules.size * (rules.box_rows + !rules.box_rows);
  for (int i = 0; i < rules.cells; i++) {
    const char *gap = i == 0                ? form->before
                      : i % band == 0       ? form->band
                      : i % rules.size == 0 ? form->row
                      : i % width           ? form->cell
                                            : form->box;
    int number = (int)(strchr(plain_symbols, board.cells[i]) - plain_symbols);
    size += sprintf(text + size, "%s", gap);
    size += sprintf(text + size, number ? form->digit : form->blank,
                    strchr(form->digit, 'd') ? number : board.cells[i]);
  }
  return (size_t)size + (size_t)sprintf(text + size, "%s", form->after);
}

/* One in three has an empty row, which may look like a rule. */
static void draw_board(uint64_t *seed, int size) {
  draw_grid(seed, size, WITH_BOXES, &grid);
  grid_of(grid.rules, &rules);
  int empty_row = random_below(seed, 3 * size);
  for (int cell = 0; cell < grid.cells; cell++)
    board.cells[cell] = (uint8_t)
        plain_symbols[random_below(seed, 2) && cell / size != empty_row ? grid.full[cell] : 0];
}

static void test_form(const Form *form, uint64_t *seed) {
  static uint8_t wide[2 * sizeof text];
  for (int i = 0; i < 22 * 2 * ROUNDS; i++) {
    if (4 + i % 22 == 9) continue;
    draw_board(seed, 4 + i % 22);
    size_t size = write_grid(form);
    AnyBoard again;
    Input utf16 = {INPUT_BLOB, wide, to_utf16(text, size, i % 2, wide)};
    expect(reads_back(&rules, text, size, &board), text, size);
    expect(read_on(&rules, &utf16, &again) && count_differences(&board, &again, rules.cells) == 0,
           text, size);
  }
  for (int i = 0; i < 900 * ROUNDS; i++) {
    if (i % 100 == 0) draw_board(seed, (int[]){4, 6, 12}[i / 100 % 3]);
    rules.work = 1000;
    size_t size = write_grid(form);
    memcpy(changed, text, size);
    size = slip((Slip)random_below(seed, 3), changed, size, (size_t)random_below(seed, (int)size),
                typos[random_below(seed, sizeof typos - 1)]);
    AnyBoard again;
    Input input = text_input(changed, size);
    expect(grid_agrees(&rules, input) && (!read_on(&rules, &input, &again) ||
                                          count_differences(&board, &again, rules.cells) <= 1),
           changed, size);
  }
  report(form->name, "every size comes back, also in UTF-16; a slip changes one cell at most");
}

int main(void) {
  uint64_t seed = 25;
  for (size_t i = 0; i < sizeof grid_forms / sizeof *grid_forms; i++)
    test_form(&grid_forms[i], &seed);
  return done_testing();
}
