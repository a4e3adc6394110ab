/* Every kernel, and the list of conflicts, against the naive checker. */
#include "agreements.h"
#include "tap.h"

static Verdict naive_verdict(const uint8_t *cells) {
  for (int i = 0; i < 81; i++) {
    if (!is_clue(cells[i]) && cells[i] != '.' && cells[i] != '0') return BOARD_MALFORMED;
  }
  return naive_conflict_count(cells) ? BOARD_INVALID : BOARD_VALID;
}

static void expect_verdict(const Kernel *kernel, const uint8_t *cells) {
  Board board;
  Verdict verdict = naive_verdict(cells);
  expect(kernel->check(cells) == verdict, cells, 81);
  expect(board_from_plain(cells, &board) == (verdict != BOARD_MALFORMED), cells, 81);
}

/* Any number of clues, up to three cells overwritten, and both kinds of blank. */
static void random_board(uint64_t *seed, uint8_t *cells) {
  random_solvable(seed, random_below(seed, 82), cells);
  for (int n = random_below(seed, 4); n > 0; n--) {
    int cell = random_below(seed, 81);
    cells[cell] = (uint8_t)('1' + random_below(seed, 9));
  }
  for (int i = 0; i < 81; i++) {
    if (cells[i] == '.' && random_below(seed, 2)) cells[i] = '0';
  }
}

/* Puts `digit` in those cells of a unit (0-26) that `members` has a bit for. */
static void fill_unit(uint8_t *cells, int unit, int members, int digit) {
  memset(cells, '.', 81);
  for (int cell = 0; cell < 81; cell++) {
    if (naive_unit(unit / 9, cell) != unit % 9) continue;
    if (members & 1) cells[cell] = (uint8_t)('0' + digit);
    members >>= 1;
  }
}

static void test_pairs(const Kernel *kernel) {
  uint8_t cells[81];
  for (int digit = '1'; digit <= '9'; digit++) {
    for (int a = 0; a < 81; a++) {
      for (int b = 0; b < a; b++) {
        memset(cells, '.', 81);
        cells[a] = cells[b] = (uint8_t)digit;
        expect_verdict(kernel, cells);
      }
    }
  }
  report(kernel->name, "all 3,240 pairs of cells, for each digit");
}

static void test_bytes(const Kernel *kernel) {
  uint8_t boards[3][81], cells[81];
  uint64_t seed = 1;
  memset(boards[0], '0', 81);
  random_solvable(&seed, 30, boards[1]);
  memset(boards[2], '9', 81); /* every counter at its highest */
  for (int i = 0; i < 3 * 81 * 256; i++) {
    memcpy(cells, boards[i % 3], 81);
    cells[i / 3 % 81] = (uint8_t)(i / 3 / 81);
    expect_verdict(kernel, cells);
  }
  report(kernel->name, "every byte value in every position");
}

static void test_repeats(const Kernel *kernel) {
  uint8_t cells[81];
  for (int i = 0; i < 27 * 512 * 9; i++) {
    int members = i / 27 % 512;
    fill_unit(cells, i % 27, members, 1 + i / 27 / 512);
    expect(kernel->check(cells) == (members & (members - 1) ? BOARD_INVALID : BOARD_VALID), cells,
           81);
  }
  report(kernel->name, "a digit up to nine times, in every way, in every unit");
}

/* Row 1, column 2 and box 1 get four each, so a 2-bit count wraps to 0 in all of them. */
static void test_wrapping(const Kernel *kernel) {
  static const int crowd[] = {0, 1, 4, 7, 10, 19, 37};
  uint8_t cells[81];
  for (int digit = '1'; digit <= '9'; digit++) {
    memset(cells, '.', 81);
    for (int i = 0; i < 7; i++) cells[crowd[i]] = (uint8_t)digit;
    expect_verdict(kernel, cells);
  }
  report(kernel->name, "repeats that would hide each other in a small counter");
}

static void test_random(const Kernel *kernel) {
  uint8_t cells[81];
  uint64_t seed = 2;
  for (int i = 0; i < 20000; i++) {
    random_board(&seed, cells);
    expect_verdict(kernel, cells);
  }
  report(kernel->name, "random boards from empty to full");
}

static void expect_conflicts(const uint8_t *cells) {
  static const char *const kinds[] = {"row", "column", "box"};
  static Conflicts got;
  AnyBoard board = {.classic = board_of(cells)};
  bool same = true;
  open_conflicts(&got, &classic_grid, &board);
  for (int i = 0; i < 27 * 9 * 81 && same; i++) {
    int kind = i / 6561, unit = i / 729 % 9, digit = 1 + i / 81 % 9, cell = i % 81;
    if (cells[cell] != '0' + digit || naive_unit(kind, cell) != unit) continue;
    if (!naive_repeats(cells, kind, cell)) continue;
    same = next_conflict(&got) && strcmp(got.kind, kinds[kind]) == 0 && got.number == unit + 1 &&
           got.cell == cell;
  }
  expect(same && !next_conflict(&got), cells, 81);
}

static void test_conflicts(void) {
  uint8_t cells[81];
  uint64_t seed = 3;
  for (int i = 0; i < 1000; i++) {
    random_board(&seed, cells);
    expect_conflicts(cells);
    for (int cell = 0; cell < 81; cell++)
      cells[cell] = (uint8_t)('9' - random_below(&seed, 1 + i % 10));
    expect_conflicts(cells);
  }
  report("conflicts", "the right rows in the right order");
}

static void test_small_questions(void) {
  uint8_t cells[81];
  uint64_t seed = 8;
  for (int i = 0; i < 2 * 81 * 10; i++) {
    random_board(&seed, cells);
    Board board = board_of(cells), other = board;
    int clues = 0, cell = i % 81;
    for (int at = 0; at < 81; at++) {
      clues += is_clue(cells[at]);
      expect(board.cells[at] == (is_clue(cells[at]) ? cells[at] : '.'), cells, 81);
    }
    other.cells[cell] = (uint8_t) ".123456789"[random_below(&seed, 10)];
    bool kept = other.cells[cell] == '.' || other.cells[cell] == board.cells[cell];
    expect(board_clues(&board) == clues, cells, 81);
    expect(board_distance(&board, &other) == cells_changed(cells, other.cells), cells, 81);
    expect(board_keeps_clues(&board, &other) == kept, cells, 81);
  }
  report("boards", "the normal form, clues, and a change in each cell");
}

static void test_units(void) {
  for (int i = 0; i < UNITS * UNITS * 9; i++) {
    int a = i / 9 / UNITS, b = i / 9 % UNITS, cell = unit_cell(b, i % 9);
    expect(naive_unit(b / 9, cell) == b % 9 && unit_holding(unit_kind(b), cell) == b, "a cell", 6);
    expect((unit_overlap[a][b] >> i % 9 & 1) == (naive_unit(a / 9, cell) == a % 9), "an overlap",
           10);
  }
  report("units", "their cells, and how they cross");
}

int main(void) {
  for (int i = 0; cpu_kernel(i); i++) {
    test_pairs(cpu_kernel(i));
    test_bytes(cpu_kernel(i));
    test_repeats(cpu_kernel(i));
    test_wrapping(cpu_kernel(i));
    test_random(cpu_kernel(i));
  }
  test_conflicts();
  test_small_questions();
  test_units();
  return done_testing();
}
