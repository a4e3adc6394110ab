/* Seeded properties of the finder. */
#include "agreements.h"
#include "layouts.h"
#include "slips.h"
#include "tap.h"

static File file;
static char changed[2 * FILE_SIZE];
static uint8_t wide[4 * FILE_SIZE];

static void fill_file(const Layout *layout, int boards, uint64_t *seed) {
  file.boards = boards;
  for (int i = 0; i < boards; i++) some_board(seed, 22, 40, file.cells[i]);
  write_layout(layout, &file);
}

static bool finds_the_boards(Input input) {
  Finding search;
  Finder *finder = search_in(&search, input);
  Find find;
  for (int i = 0; i < file.boards; i++) {
    if (!finder_next(finder, &find) || find.damaged ||
        cells_changed(find.board.cells, file.cells[i]))
      return false;
  }
  return !finder_next(finder, &find);
}

static size_t with_line_ends(const char *line_end) {
  size_t size = 0;
  for (size_t at = 0; at < file.size; at++) {
    const char *piece = file.text[at] == '\n' ? line_end : (char[]){file.text[at], '\0'};
    while (*piece) changed[size++] = *piece++;
  }
  return size;
}

static void test_come_back(const Layout *layout, uint64_t *seed) {
  static const char *const line_ends[] = {"\n", "\r\n", "\r"};
  for (int i = 0; i < 36 * ROUNDS; i++) {
    fill_file(layout, 1 + i % MOST_BOARDS, seed);
    size_t size = with_line_ends(line_ends[i / MOST_BOARDS % 3]);
    Input utf16 = {INPUT_BLOB, wide, to_utf16(changed, size, i % 2, wide)};
    expect(finds_the_boards(text_input(changed, size)), changed, size);
    expect(finds_the_boards(utf16), changed, size);
  }
  report(layout->form.name,
         "the boards come back in order, in UTF-8 and UTF-16, with any line end");
}

/* Whether the line that holds `at` is a comment. */
static bool is_in_comment(size_t at) {
  while (at > 0 && changed[at - 1] != '\n' && changed[at - 1] != '\r') at--;
  return changed[at + strspn(changed + at, " \t")] == '#';
}

static void expect_no_shift_or_loss(size_t size, size_t at) {
  Input input = text_input(changed, size);
  bool shifted = false, seen[MOST_BOARDS] = {false}, vanished = false;
  Finding search;
  Finder *finder = search_in(&search, input);
  for (Find find; finder_next(finder, &find);) {
    bool known = find.damaged;
    for (int i = 0; i < file.boards; i++) {
      bool is_it = find.damaged ? find.start < file.end[i] && find.end > file.start[i]
                                : cells_changed(find.board.cells, file.cells[i]) <= 1;
      seen[i] |= is_it;
      known |= is_it;
    }
    shifted |= !known;
  }
  for (int i = 0; i < file.boards; i++) vanished |= !seen[i];
  expect(!shifted, changed, size);
  expect(!vanished || is_in_comment(at) || is_in_comment(at + 1), changed, size);
}

static void test_one_slip(const Layout *layout, uint64_t *seed) {
  for (int round = 0; round < 2 * ROUNDS; round++) {
    fill_file(layout, 2 + round % 2, seed);
    for (size_t at = 0; at < file.size; at++) {
      memcpy(changed, file.text, file.size);
      char typo = typos[random_below(seed, sizeof typos - 1)];
      size_t size = slip((Slip)random_below(seed, 3), changed, file.size, at, typo);
      changed[size] = '\0';
      expect_no_shift_or_loss(size, at);
    }
  }
  report(layout->form.name, "after one slip nothing shifts, and nothing vanishes");
}

static void test_any_bytes(uint64_t *seed) {
  for (int i = 0; i < 3000 * ROUNDS; i++) {
    fill_file(&layouts[i % LAYOUTS], 1 + i % 4, seed);
    for (int slips = random_below(seed, 30); slips > 0; slips--) {
      char typo =
          (char)(i % 2 ? typos[random_below(seed, sizeof typos - 1)] : random_below(seed, 256));
      size_t at = (size_t)random_below(seed, (int)file.size);
      file.size = slip((Slip)random_below(seed, 3), file.text, file.size, at, typo);
    }
    if (i % 11 == 0) memcpy(file.text, (uint8_t[]){0xFF, 0xFE}, 2);
    expect(finds_agree((Input){INPUT_BLOB, (const uint8_t *)file.text, file.size}), file.text,
           file.size);
  }
  report("any bytes", "finds are in order, apart, and judged as the reader judges them");
}

int main(void) {
  uint64_t seed = 9;
  for (int i = 0; i < LAYOUTS; i++) {
    test_come_back(&layouts[i], &seed);
    test_one_slip(&layouts[i], &seed);
  }
  test_any_bytes(&seed);
  return done_testing();
}
