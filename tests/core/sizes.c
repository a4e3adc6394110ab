/* The finder at other sizes, on the files of sized_files.h. */
#include "grid_agreements.h"
#include "sized_files.h"
#include "tap.h"

static SizedFile clean, slipped;

typedef struct {
  int read, flagged, strays; /* boards of the file, and whole finds that are none of them */
  int finds;
} Harvest;

/* A slip may change `slack` cells of a board. Without a grid, the text is searched without rules.
 */
static Harvest search_file(const Grid *grid, const SizedFile *file, int slack) {
  static AnyFinder finder;
  Harvest harvest = {0};
  unsigned read = 0, flagged = 0;
  Watch watch = {0};
  any_finder_open(&finder, &(Quest){cpu_kernel(0), grid ? grid : &classic_grid, !grid,
                                    text_input(file->text, file->size), &watch});
  for (Find find; any_finder_next(&finder, &find); harvest.finds++) {
    bool is_known = find.damaged;
    for (int i = 0; i < file->boards; i++) {
      int changed = 0;
      for (int cell = 0; grid && !find.damaged && cell < grid->cells; cell++)
        changed += find.other->cells[cell] != file->cells[i][cell];
      if (find.start >= file->end[i] || find.end <= file->start[i] || changed > slack ||
          (!grid && !finder.is_other_size))
        continue;
      *(find.damaged ? &flagged : &read) |= 1U << i;
      is_known = true;
    }
    harvest.strays += !is_known;
  }
  harvest.read = __builtin_popcount(read);
  harvest.flagged = __builtin_popcount(flagged & ~read);
  return harvest;
}

static void write_choice(int choice, uint64_t *seed) {
  const SizedLayout *layout = &sized_layouts[choice % SIZED_LAYOUTS];
  const char *title = sized_titles[choice / SIZED_LAYOUTS % SIZED_TITLES];
  bool is_parted = choice / SIZED_LAYOUTS / SIZED_TITLES % 2 || (!*title && layout->has_header);
  write_sized_file(layout, title, is_parted ? "\n" : "", seed, &clean);
}

enum { SIZED_CHOICES = SIZED_LAYOUTS * SIZED_TITLES * 2 };

static void test_clean_files(const Grid *grid, int step, uint64_t *seed) {
  for (int choice = 0; choice < SIZED_CHOICES; choice += step) {
    clean.boards = 1 + random_below(seed, SIZED_BOARDS);
    write_choice(choice, seed);
    Harvest harvest = search_file(grid, &clean, 0);
    expect(harvest.read == clean.boards && harvest.finds == clean.boards, clean.text, clean.size);
  }
  report("every title and layout", "each board is read, and nothing else");
}

static void test_without_rules(uint64_t *seed) {
  for (int layout = 0; layout < SIZED_LAYOUTS; layout++) {
    clean.boards = SIZED_BOARDS;
    write_choice(layout + SIZED_LAYOUTS, seed);
    Harvest harvest = search_file(NULL, &clean, 0);
    expect(harvest.flagged == clean.boards && harvest.finds == clean.boards, clean.text,
           clean.size);
  }
  report("without rules", "each board is one damaged find");
}

static void make_sized_slip(size_t at, uint64_t *seed) {
  memcpy(&slipped, &clean, offsetof(SizedFile, text) + clean.size + 1);
  char typo = typos[random_below(seed, sizeof typos - 1)];
  slipped.size = slip((Slip)random_below(seed, 3), slipped.text, clean.size, at, typo);
  for (int i = 0, growth = (int)slipped.size - (int)clean.size; i < slipped.boards; i++) {
    slipped.start[i] += slipped.start[i] > (int)at ? growth : 0;
    slipped.end[i] += slipped.end[i] > (int)at ? growth : 0;
  }
}

/* A board on one line is gone if that line becomes a comment. */
static bool starts_comment(size_t at) {
  const char *line = slipped.text + at;
  while (line > slipped.text && line[-1] != '\n' && line[-1] != '\r') line--;
  return line[strspn(line, " \t")] == '#' &&
         (clean.text[line - slipped.text] != '#' || clean.text[at] == '\n');
}

static void test_slips(const Grid *grid, int files, uint64_t *seed) {
  for (int i = 0; i < files; i++) {
    clean.boards = 2 + i % 2;
    write_choice(i % SIZED_LAYOUTS + SIZED_LAYOUTS * random_below(seed, 2 * SIZED_TITLES), seed);
    for (int tries = 0; tries < 60; tries++) {
      const size_t at = (size_t)random_below(seed, (int)clean.size);
      make_sized_slip(at, seed);
      Harvest harvest = search_file(grid, &slipped, 1);
      const bool keeps_all = harvest.read + harvest.flagged == clean.boards || starts_comment(at);
      expect(keeps_all && harvest.strays == 0, slipped.text, slipped.size);
    }
  }
  report("slips", "no board vanishes, and none is made up");
}

int main(void) {
  static const int sides[] = {4, 6, 16, 25};
  uint64_t seed = 35;
  for (int i = 0; i < 4; i++) {
    Grid grid;
    char rules[8];
    clean.side = sides[i];
    sprintf(rules, "%d", clean.side);
    printf("# %sx%s\n", rules, rules);
    if (!grid_of(rules, &grid)) return 2;
    test_clean_files(&grid, ROUNDS > 1 || clean.side < 9 ? 1 : clean.side - 9 + (clean.side > 16),
                     &seed);
    test_without_rules(&seed);
    if (clean.side < 25)
      test_slips(&grid, ROUNDS * (clean.side < 9 ? 5 : 1) * SIZED_LAYOUTS, &seed);
  }
  return done_testing();
}
