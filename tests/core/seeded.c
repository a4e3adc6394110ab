/* Shuffled and generated boards. */
#include "agreements.h"
#include "plain_seeded.h"
#include "tap.h"

#include <stdlib.h>

/* Small seeds, the largest and smallest signed ones, and -1. */
static uint64_t seed_at(int index) {
  const uint64_t edges[] = {INT64_MAX, (uint64_t)INT64_MAX + 1, UINT64_MAX};
  return index < 3 ? edges[index] : (uint64_t)index - 3;
}

static void test_documented_steps(uint64_t *seed) {
  Board ours, plain, board;
  for (int i = 0; i < 40 * ROUNDS; i++) {
    plain_generate(seed_at(i / 5), i % 5, plain.cells);
    for (int k = 0; cpu_kernel(k); k++) {
      generate_puzzle(cpu_kernel(k), seed_at(i / 5), (Symmetry)(i % 5), &ours);
      expect(same_board(&ours, &plain), plain.cells, 81);
    }
  }
  for (int i = 0; i < 2000 * ROUNDS; i++) {
    random_solvable(seed, i % 82, board.cells);
    shuffle_classic(&board, seed_at(i), &ours);
    plain_shuffle(board.cells, seed_at(i), plain.cells);
    expect(same_board(&ours, &plain), board.cells, 81);
  }
  report("seeds", "the documented steps give the same boards, on every kernel");
}

static void test_shuffles_keep_pairs(uint64_t *seed) {
  for (int i = 0; i < 100 * ROUNDS; i++) {
    Board puzzle = random_puzzle(seed), solution, disguised, disguised_solution;
    solve_only(cpu_kernel(0), &puzzle, &solution);
    shuffle_classic(&puzzle, seed_at(i), &disguised);
    shuffle_classic(&solution, seed_at(i), &disguised_solution);
    expect(solve_only(cpu_kernel(0), &disguised, &solution) &&
               same_board(&solution, &disguised_solution),
           puzzle.cells, 81);
    expect(shuffle_agrees(&puzzle, seed_at(i)) && !same_board(&puzzle, &disguised), puzzle.cells,
           81);
  }
  report("shuffle", "a puzzle and its solution stay a pair, with the same canonical form");
}

/* With 728 degrees of freedom, chi-square is 728 give or take 38. We allow four times that. */
static bool is_even(const int counts[729], int total) {
  double expected = total / 729.0, sum = 0;
  for (int i = 0; i < 729; i++) sum += (counts[i] - expected) * (counts[i] - expected) / expected;
  return sum > 576 && sum < 880;
}

static void test_shuffles_are_even(void) {
  enum { SEEDS = 729 * 50 };
  for (int clue = 0; clue < 81; clue += 37) {
    Board board, disguise;
    int landings[729] = {0}, moves[729] = {0}, last = 0;
    memset(board.cells, BLANK, CELLS);
    board.cells[clue] = (uint8_t)('1' + clue % 9);
    for (int seed = 0; seed < SEEDS; seed++) {
      shuffle_classic(&board, (uint64_t)seed, &disguise);
      int cell = 0;
      while (disguise.cells[cell] == BLANK) cell++;
      int landing = 9 * cell + disguise.cells[cell] - '1';
      landings[landing]++;
      moves[(landing + 729 - last) % 729]++;
      last = landing;
    }
    expect(is_even(landings, SEEDS) && is_even(moves, SEEDS), board.cells, 81);
  }
  report("shuffle", "a lone clue lands everywhere equally often, wherever the seed before put it");
}

static void test_generated_are_minimal(void) {
  for (int i = 0; i < 250 * ROUNDS; i++) {
    Board puzzle;
    generate_puzzle(cpu_kernel(0), (uint64_t)i, (Symmetry)(i % 5), &puzzle);
    expect(solve_count(cpu_kernel(0), &puzzle, 2).solutions == 1, puzzle.cells, 81);
    for (int cell = 0; cell < 81; cell++) {
      if (puzzle.cells[cell] == BLANK) continue;
      Board fewer = puzzle;
      plain_clear(fewer.cells, cell, i % 5);
      expect(puzzle.cells[plain_partner(cell, i % 5)] != BLANK &&
                 solve_count(cpu_kernel(0), &fewer, 2).solutions == 2,
             puzzle.cells, 81);
    }
  }
  report("generate", "a puzzle is proper, has its symmetry, and is minimal under it");
}

static int compare_boards(const void *a, const void *b) { return memcmp(a, b, CELLS); }

static void test_generated_differ(void) {
  enum { SEEDS = 5000 };
  static Board forms[SEEDS];
  for (int seed = 0; seed < SEEDS; seed++) {
    Board puzzle, solution;
    generate_puzzle(cpu_kernel(1) ? cpu_kernel(1) : cpu_kernel(0), (uint64_t)seed,
                    SYMMETRY_ROTATE_90, &puzzle);
    solve_only(cpu_kernel(0), &puzzle, &solution);
    canonical_form(&solution, &forms[seed]);
  }
  qsort(forms, SEEDS, sizeof *forms, compare_boards);
  for (int i = 1; i < SEEDS; i++) expect(!same_board(&forms[i - 1], &forms[i]), forms[i].cells, 81);
  report("generate", "no two solutions are disguises of one grid");
}

int main(void) {
  uint64_t seed = 19;
  test_documented_steps(&seed);
  test_shuffles_keep_pairs(&seed);
  test_shuffles_are_even();
  test_generated_are_minimal();
  test_generated_differ();
  return done_testing();
}
