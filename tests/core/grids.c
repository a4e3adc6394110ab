/* Other grids, against plain versions of the checker and the search. */
#include "grid_agreements.h"
#include "plain_grids.h"
#include "tap.h"

static PlainGrid grid;
static Grid rules;
static int digits[625];
static AnyBoard board;

static void expect_of_board(bool holds) {
  if (!holds) fprintf(stderr, "# under %.200s\n", grid.rules);
  expect(holds, board.cells, (size_t)grid.cells);
}

static void copy_digits(void) {
  for (int cell = 0; cell < grid.cells; cell++)
    board.cells[cell] = (uint8_t)plain_symbols[digits[cell]];
}

/* The full grid, with so many cells cleared, and then so many changed. */
static void draw_board(uint64_t *seed, int size, GridKind kind, int blanks, int changes) {
  int order[625];
  draw_grid(seed, size, kind, &grid);
  random_order(seed, order, grid.cells);
  for (int i = 0; i < grid.cells; i++) digits[order[i]] = i < blanks ? 0 : grid.full[order[i]];
  for (; changes > 0; changes--)
    digits[random_below(seed, grid.cells)] = 1 + random_below(seed, size);
  copy_digits();
  expect_of_board(grid_of(grid.rules, &rules) && !rules.fault);
}

static int conflict_key(int kind, int unit, int digit, int cell) {
  return ((kind * 700 + unit) * 26 + digit) * 625 + cell;
}

static int by_value(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

static void expect_plain_conflicts(void) {
  static const char *const kinds[] = {"row",      "column",   "box",  "region",
                                      "diagonal", "diagonal", "cage", "sum"};
  static Conflicts got;
  static int keys[8 * 625];
  int count = 0;
  for (int i = 0; i < (P_KINDS + 1) * grid.cells; i++) {
    int kind = i / grid.cells, cell = i % grid.cells,
        unit = grid.unit[kind < P_KINDS ? kind : P_CAGE][cell];
    if (plain_conflicts(&grid, digits, kind, cell))
      keys[count++] = conflict_key(kind, unit, digits[cell], cell);
  }
  qsort(keys, (size_t)count, sizeof *keys, by_value);
  open_conflicts(&got, &rules, &board);
  bool is_same = is_valid_on(cpu_kernel(0), &rules, &board) == (count == 0);
  for (int i = 0; i < count && is_same; i++) {
    int kind = keys[i] / 625 / 26 / 700;
    is_same = next_conflict(&got) && strcmp(got.kind, kinds[kind]) == 0 &&
              keys[i] == conflict_key(kind, got.number, digits[got.cell], got.cell);
  }
  expect_of_board(is_same && !next_conflict(&got));
}

static void expect_plain_candidates(int cell) {
  uint32_t candidates[MOST_CELLS], want = 0;
  find_candidates(&rules, &board, candidates);
  for (int digit = 1, own = digits[cell]; digit <= grid.size && !own; digits[cell] = 0, digit++) {
    digits[cell] = digit;
    want |= (uint32_t)plain_fits(&grid, digits, cell) << (digit - 1);
  }
  expect_of_board(candidates[cell] == want);
}

static void test_conflicts(uint64_t *seed) {
  for (int i = 0; i < 22 * GRID_KINDS * 3 * ROUNDS; i++) {
    int size = 4 + i % 22;
    draw_board(seed, size, (GridKind)(i / 22 % GRID_KINDS), random_below(seed, size * size),
               i / 132 % 3 * random_below(seed, size));
    expect_plain_conflicts();
    for (int tries = 0; tries < 3; tries++) expect_plain_candidates(random_below(seed, grid.cells));
  }
  report("conflicts",
         "on every size and kind they are the plain checker's, in order; so are candidates");
}

/* These two sizes have code of their own. */
static void test_every_pair_of_cells(uint64_t *seed) {
  for (int size = 4; size <= 16; size *= 4) {
    draw_board(seed, size, WITH_BOXES, size * size, 0);
    for (int a = 0; a < grid.cells; a++) {
      for (int b = 0; b < a; b++) {
        board.cells[a] = board.cells[b] = (uint8_t)plain_symbols[1 + random_below(seed, size)];
        bool sees = false;
        for (int kind = P_ROW; kind <= P_BOX; kind++)
          sees |= grid.unit[kind][a] == grid.unit[kind][b];
        expect_of_board(is_valid_on(cpu_kernel(0), &rules, &board) == !sees);
        board.cells[a] = board.cells[b] = BLANK;
      }
    }
  }
  report("4x4 and 16x16", "two equal digits conflict exactly if they share a unit");
}

static void test_counts(uint64_t *seed) {
  enum { LIMIT = 40 };
  for (int i = 0; i < 22 * GRID_KINDS * 4 * ROUNDS; i++) {
    int size = i < 22 * GRID_KINDS ? 4 + i % 22 : 4 + i % 6;
    GridKind kind = (GridKind)(i / 22 % GRID_KINDS);
    draw_board(seed, size, kind, 12 + random_below(seed, size < 7 ? 4 * size : 3 * size),
               i % 5 == 0);
    /* The full grid ignores the diagonals. */
    for (int cell = 0; cell < grid.cells && kind == WITH_DIAGONALS; cell++)
      digits[cell] *= plain_fits(&grid, digits, cell);
    copy_digits();
    int want = plain_is_valid(&grid, digits) ? plain_count(&grid, digits, 0, LIMIT) : 0;
    expect_of_board(count_solutions(cpu_kernel(0), &rules, &board, LIMIT, test_lender(0)) == want);
    expect_of_board(grid_agrees(&rules, text_input(board.cells, (size_t)grid.cells)));
  }
  report("solutions", "on every size and kind there are as many as the plain backtracker counts");
}

/* The 9x9 solver is fast enough to count where the search must learn, restart and flip. */
static void test_against_classic(uint64_t *seed) {
  grid_of("", &rules);
  rules.is_classic = false;
  for (int i = 0; i < 200 * ROUNDS; i++) {
    board.classic = random_puzzle(seed);
    for (int cleared = 0; cleared < i % 8; cleared++) board.cells[random_below(seed, 81)] = BLANK;
    if (i % 4 == 0) random_valid(seed, 20 + i % 7, board.cells);
    expect(count_solutions(cpu_kernel(0), &rules, &board, 500, test_lender(0)) ==
               solve_count(cpu_kernel(0), &board.classic, 500).solutions,
           board.cells, 81);
  }
  report("solutions", "under the classic rules there are as many as the 9x9 solver counts");
}

/* Too open for the plain backtracker. A count must equal the sum of those with one more cell
 * filled, which take other paths. */
static void test_open_killers(uint64_t *seed) {
  enum { LIMIT = 1500 };
  int counted = 0;
  for (int i = 0; i < 24 * ROUNDS; i++) {
    int size = i % 8 ? 6 + i % 4 : 16;
    draw_board(seed, size, KILLER, size < 16 ? size * size - 2 * (size - 6) * (size - 6) : 150, 0);
    int whole = count_solutions(cpu_kernel(0), &rules, &board, LIMIT, test_lender(0)), parts = 0,
        cell = 0;
    while (digits[cell]) cell++;
    for (int digit = 1; digit <= size && whole < LIMIT; digit++) {
      board.cells[cell] = (uint8_t)plain_symbols[digit];
      parts += count_solutions(cpu_kernel(0), &rules, &board, LIMIT, test_lender(0));
    }
    counted += whole < LIMIT;
    expect_of_board(whole > 0 && (whole == LIMIT || parts == whole));
  }
  expect(counted > 8, "too few counted", 15);
  report("solutions", "an open killer has its own, and its count adds up");
}

static void test_known_counts(void) {
  static const struct {
    const char *rules;
    int count;
  } known[] = {
      {"4x4", 288}, {"4x4 diagonal", 48}, {"4x4 boxes=none", 576}, {"5x5 boxes=none", 161280}};
  memset(board.cells, BLANK, sizeof board.cells);
  for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
    grid_of(known[i].rules, &rules);
    expect(count_solutions(cpu_kernel(0), &rules, &board, 1000000, test_lender(0)) ==
               known[i].count,
           known[i].rules, strlen(known[i].rules));
  }
  report("solutions", "the empty grids have their known numbers");
}

static void test_classic_grid(void) {
  const Grid *classic = &classic_grid;
  grid_of("", &rules);
  bool is_same = rules.is_classic && rules.work == classic->work &&
                 rules.fast_path == classic->fast_path &&
                 strcmp(rules.symbols, classic->symbols) == 0 &&
                 memcmp(rules.bit_of, classic->bit_of, sizeof rules.bit_of) == 0 &&
                 memcmp(rules.digit_of, classic->digit_of, 256) == 0 &&
                 memcmp(rules.meanings, classic->meanings, SYMBOLS * sizeof(int)) == 0 &&
                 memcmp(rules.homes, classic->homes, 81 * sizeof(Homes)) == 0;
  expect(is_same, "the cells", 9);
  for (int i = 0; i < 27; i++) {
    const Unit *unit = &rules.units[i], *written = &classic->units[i];
    expect(unit->kind == written->kind && unit->number == written->number &&
               memcmp(unit->cells, written->cells, sizeof unit->cells) == 0,
           "a unit", 6);
  }
  report("the classic grid", "as it is written out, it is what empty rules give");
}

static void test_refused_memory(void) {
  grid_of("greater=r1c1 r1c2", &rules);
  board.classic =
      board_of("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
  int allowed = 0;
  for (int count = GAVE_UP; count == GAVE_UP; allowed++) {
    Lender *lender = test_lender(0);
    ((TestLender *)lender)->allowed = allowed;
    count = count_solutions(cpu_kernel(0), &rules, &board, 2, lender);
    expect(count == (lender->has_failed ? GAVE_UP : 1), board.cells, 81);
  }
  expect(allowed > 4, "the blocks", 10);
  report("failures", "a search that is refused any block gives up");
}

int main(void) {
  uint64_t seed = 25;
  test_conflicts(&seed);
  test_every_pair_of_cells(&seed);
  test_counts(&seed);
  test_against_classic(&seed);
  test_open_killers(&seed);
  test_known_counts();
  test_classic_grid();
  test_refused_memory();
  return done_testing();
}
