/* Seeded properties of the reader. */
#include "agreements.h"
#include "forms.h"
#include "slips.h"
#include "tap.h"

static void test_reads_back(const Form *form, uint64_t *seed) {
  uint8_t cells[81], wide[2 * FORM_SIZE];
  char text[FORM_SIZE];
  for (int i = 0; i < 300; i++) {
    some_board(seed, 10, i % 10 ? 60 : 70, cells);
    if (i == 0) random_solvable(seed, 81, cells);
    size_t size = write_form(form, cells, text);
    Input utf16 = {INPUT_BLOB, wide, to_utf16(text, size, i % 2, wide)};
    expect(reads_as(text_input(text, size), cells), text, size);
    expect(reads_as(utf16, cells), text, size);
  }
  report(form->name, "a board reads back as itself, in UTF-8 and UTF-16");
}

static void test_one_slip(const Form *form, uint64_t *seed) {
  uint8_t cells[81];
  char text[FORM_SIZE], slipped[FORM_SIZE];
  for (int boards = 0; boards < 6; boards++) {
    some_board(seed, 10, 79, cells);
    /* One blank leaves the least evidence. If it is a space at a row's end, it leaves none. */
    if (boards == 0) random_solvable(seed, strcmp(form->blank, " ") ? 80 : 81, cells);
    size_t size = write_form(form, cells, text);
    for (size_t i = 0; i / 7 < size; i++) {
      memcpy(slipped, text, size);
      Slip kind = i % 7 ? (Slip)(INSERT + i % 2) : DELETE;
      char typo = typos[random_below(seed, sizeof typos - 1)];
      Input input = text_input(slipped, slip(kind, slipped, size, i / 7, typo));
      Board board;
      bool refused = !read_board(&input, &board);
      expect(refused || cells_changed(board.cells, cells) <= 1, slipped, input.size);
    }
  }
  report(form->name, "one slip changes at most one cell, or is refused");
}

static void test_any_bytes(uint64_t *seed) {
  uint8_t cells[81];
  char text[FORM_SIZE];
  for (int i = 0; i < 20000; i++) {
    some_board(seed, 10, 81, cells);
    size_t size = write_form(&forms[i % FORMS], cells, text);
    for (int slips = random_below(seed, i % 7 ? 4 : 70); slips > 0; slips--) {
      char typo =
          (char)(i % 2 ? typos[random_below(seed, sizeof typos - 1)] : random_below(seed, 256));
      size_t at = (size_t)random_below(seed, (int)size);
      size = slip((Slip)random_below(seed, 3), text, size, at, typo);
    }
    if (i % 11 == 0) memcpy(text, (uint8_t[]){0xFF, 0xFE}, 2);
    expect(input_agrees((Input){INPUT_BLOB, (const uint8_t *)text, size}), text, size);
  }
  report("any bytes", "the checks agree, and messages are short UTF-8");
}

int main(void) {
  uint64_t seed = 4;
  for (int i = 0; i < FORMS; i++) {
    test_reads_back(&forms[i], &seed);
    test_one_slip(&forms[i], &seed);
  }
  test_any_bytes(&seed);
  return done_testing();
}
