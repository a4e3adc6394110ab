/* The finder against earlier releases of it, on the files of titled.h: releases NEW OLD...
 *
 * A board that an old one read or flagged must still be read or flagged. Reading counts for more
 * than flagging: on clean files no board may fall from one to the other, and after slips no layout
 * may have fewer boards read than under any release. */
#include "../core/tap.h"
#include "../core/titled.h"

#include <sqlite3.h>

enum { MOST_LIBRARIES = 4, SLIPPED_FILES = 300 };

static sqlite3_stmt *finders[MOST_LIBRARIES];
static int libraries;
static File clean, slipped;

static Fates fates_under(int library, const File *file, int slack) {
  sqlite3_stmt *rows = finders[library];
  Fates fates = {0};
  sqlite3_bind_blob(rows, 1, file->text, (int)file->size, SQLITE_STATIC);
  while (sqlite3_step(rows) == SQLITE_ROW) {
    note_find(&fates, file, sqlite3_column_int(rows, 0), sqlite3_column_int(rows, 1),
              sqlite3_column_text(rows, 2), slack);
  }
  sqlite3_reset(rows);
  return fates;
}

static void compare_clean_files(uint64_t *seed) {
  for (int i = 0; i < CHOICES; i++) {
    Choice choice = choice_at(i);
    write_titled(choice, seed, &clean);
    Fates now = fates_under(0, &clean, 0);
    Fate least = has_lines_like_rows(choice) ? FLAGGED : READ;
    /* Where all are read, no release did better. */
    expect(!now.has_made_up && worst_fate(&now, &clean) >= least, clean.text, clean.size);
  }
  report("every clean file", "each board is read, or flagged if a line is written like a row");
}

static void compare_slips(uint64_t *seed) {
  long read[GRID_LAYOUTS][MOST_LIBRARIES] = {0};
  for (int i = 0; i < SLIPPED_FILES; i++) {
    Choice choice = choice_at(random_below(seed, CHOICES));
    choice.count = 2 + i % 2;
    choice.layout = &grid_layouts[i / 2 % GRID_LAYOUTS];
    write_titled(choice, seed, &clean);
    for (size_t at = 0; at < clean.size; at++) {
      make_slip(&clean, at, seed, &slipped);
      Fates now = fates_under(0, &slipped, 1);
      expect(keeps_promises(&now, &slipped, choice), slipped.text, slipped.size);
      for (int library = 0; library < libraries; library++) {
        Fates then = library ? fates_under(library, &slipped, 1) : now;
        for (int board = 0; board < slipped.boards; board++) {
          read[choice.layout - grid_layouts][library] += then.of[board] == READ;
          bool is_kept = then.of[board] == LOST || now.of[board] != LOST;
          expect(is_kept || now.has_made_up, slipped.text, slipped.size);
        }
      }
    }
  }
  report("slips", "what a release read or flagged is still read or flagged");
  for (int i = 0; i < GRID_LAYOUTS; i++) {
    const char *name = grid_layouts[i].form.name;
    printf("# %s: %ld read, against", name, read[i][0]);
    for (int old = 1; old < libraries; old++) {
      printf(" %ld", read[i][old]);
      expect(read[i][0] >= read[i][old], name, strlen(name));
    }
    printf("\n");
  }
  report("slips", "in each layout, at least as many boards are read as before");
}

int main(int argc, char **argv) {
  const char *sql = "SELECT sudoku_key, sudoku_key + length(CAST(text AS BLOB)),"
                    " CASE WHEN sudoku_wellformed(board) THEN board END FROM sudoku_each(?)";
  if (argc < 3 || argc > 1 + MOST_LIBRARIES) return 2;
  for (sqlite3 *db; libraries < argc - 1; libraries++) {
    if (sqlite3_open(":memory:", &db) || sqlite3_enable_load_extension(db, 1) ||
        sqlite3_load_extension(db, argv[1 + libraries], NULL, NULL) ||
        sqlite3_prepare_v2(db, sql, -1, &finders[libraries], NULL))
      return 2;
  }
  uint64_t seed = 23;
  compare_clean_files(&seed);
  compare_slips(&seed);
  return done_testing();
}
