/* The files of titled.h: a seeded slice of them, or with an argument, all. */
#include "fates.h"
#include "tap.h"

static File clean, slipped;

static void expect_clean_file(Choice choice, uint64_t *seed) {
  write_titled(choice, seed, &clean);
  Fates fates = fates_in(&clean, 0);
  Fate least = has_lines_like_rows(choice) ? FLAGGED : READ;
  expect(!fates.has_made_up && worst_fate(&fates, &clean) >= least, clean.text, clean.size);
}

/* Returns how many boards are still read, over all the slips. */
static long expect_slips(Choice choice, uint64_t *seed) {
  long read = 0;
  write_titled(choice, seed, &clean);
  for (size_t at = 0; at < clean.size; at++) {
    make_slip(&clean, at, seed, &slipped);
    Fates fates = fates_in(&slipped, 1);
    expect(keeps_promises(&fates, &slipped, choice), slipped.text, slipped.size);
    for (int board = 0; board < slipped.boards; board++) read += fates.of[board] == READ;
  }
  return read;
}

/* Flagging every board would keep the promises too. So no layout may have fewer read than these. */
static void expect_enough_read(const long *read) {
  static const long fewest[GRID_LAYOUTS] = {9411,  9391,  9828,  16256, 16029, 16175, 11361, 26121,
                                            25768, 21114, 20417, 18328, 12207, 11884, 12354};
  for (int i = 0; i < GRID_LAYOUTS; i++) {
    const char *name = grid_layouts[i].form.name;
    printf("# %s: %ld read\n", name, read[i]);
    expect(read[i] >= fewest[i], name, strlen(name));
  }
  report("titled grids", "in each layout, enough boards are read after a slip");
}

int main(int argc, char **argv) {
  const bool takes_all = argc > 1;
  uint64_t seed = 23;
  long read[GRID_LAYOUTS] = {0};
  for (int i = 0; i < (takes_all ? CHOICES : 2500 * ROUNDS); i++)
    expect_clean_file(choice_at(takes_all ? i : random_below(&seed, CHOICES)), &seed);
  report("titled grids", "each board is read, or flagged if another line is written like a row");
  for (int i = 0; i < (takes_all ? 300 : 40 * ROUNDS); i++) {
    Choice choice = choice_at(random_below(&seed, CHOICES));
    choice.count = 2 + i % 2;
    choice.layout = &grid_layouts[i / 2 % GRID_LAYOUTS];
    read[i / 2 % GRID_LAYOUTS] += expect_slips(choice, &seed);
  }
  report("titled grids", "after a slip at any place, no board vanishes and none is made up");
  if (takes_all) expect_enough_read(read);
  return done_testing();
}
