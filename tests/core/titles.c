/* A seeded slice of the files of titled.h. tests/host/releases.c takes them all. */
#include "fates.h"
#include "tap.h"

static File clean, slipped;

static void test_clean_files(uint64_t *seed) {
  for (int i = 0; i < 2500 * ROUNDS; i++) {
    Choice choice = choice_at(random_below(seed, CHOICES));
    write_titled(choice, seed, &clean);
    Fates fates = fates_in(&clean, 0);
    Fate least = has_lines_like_rows(choice) ? FLAGGED : READ;
    expect(!fates.has_made_up && worst_fate(&fates, &clean) >= least, clean.text, clean.size);
  }
  report("titled grids", "each board is read, or flagged if another line is written like a row");
}

static void test_slips(uint64_t *seed) {
  for (int i = 0; i < 40 * ROUNDS; i++) {
    Choice choice = choice_at(random_below(seed, CHOICES));
    choice.count = 2 + i % 2;
    write_titled(choice, seed, &clean);
    for (size_t at = 0; at < clean.size; at++) {
      make_slip(&clean, at, seed, &slipped);
      Fates fates = fates_in(&slipped, 1);
      expect(keeps_promises(&fates, &slipped, choice), slipped.text, slipped.size);
    }
  }
  report("titled grids", "after a slip at any place, no board vanishes and none is made up");
}

int main(void) {
  uint64_t seed = 23;
  test_clean_files(&seed);
  test_slips(&seed);
  return done_testing();
}
