/* Seeded boards, and a naive checker that shares no code with the extension. */
#ifndef TESTS_BOARDS_H
#define TESTS_BOARDS_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* A number from 0 to bound - 1, from the high bits of a linear congruential generator. */
static inline int random_below(uint64_t *seed, int bound) {
  *seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
  return (int)((*seed >> 32) * (uint64_t)bound >> 32);
}

static inline void random_order(uint64_t *seed, int *order, int count) {
  for (int i = 0; i < count; i++) {
    int j = random_below(seed, i + 1);
    order[i] = i;
    order[i] = order[j];
    order[j] = i;
  }
}

/* The number, from 0, of a cell's row (kind 0), column (1) or box (2). */
static inline int naive_unit(int kind, int cell) {
  if (kind == 0) return cell / 9;
  return kind == 1 ? cell % 9 : cell / 27 * 3 + cell % 9 / 3;
}

static inline bool is_clue(uint8_t cell) { return cell >= '1' && cell <= '9'; }

static inline bool naive_repeats(const uint8_t *cells, int kind, int cell) {
  if (!is_clue(cells[cell])) return false;
  for (int other = 0; other < 81; other++) {
    if (cells[other] == cells[cell] && other != cell &&
        naive_unit(kind, other) == naive_unit(kind, cell))
      return true;
  }
  return false;
}

static inline bool naive_clashes(const uint8_t *cells, int cell) {
  return naive_repeats(cells, 0, cell) || naive_repeats(cells, 1, cell) ||
         naive_repeats(cells, 2, cell);
}

/* How many rows sudoku_conflicts should give. */
static inline int naive_conflict_count(const uint8_t *cells) {
  int count = 0;
  for (int i = 0; i < 3 * 81; i++) count += naive_repeats(cells, i / 81, i % 81);
  return count;
}

/* An order of nine rows or columns that keeps each three together. */
static inline void random_lines(uint64_t *seed, int lines[9]) {
  int bands[3], within[3];
  random_order(seed, bands, 3);
  for (int i = 0; i < 9; i++) {
    if (i % 3 == 0) random_order(seed, within, 3);
    lines[i] = bands[i / 3] * 3 + within[i % 3];
  }
}

/* The same puzzle, with its lines reordered, its digits renamed, and perhaps transposed. */
static inline void random_disguise(uint64_t *seed, const uint8_t *cells, uint8_t out[81]) {
  int rows[9], cols[9], digits[9];
  random_lines(seed, rows);
  random_lines(seed, cols);
  random_order(seed, digits, 9);
  bool transposed = random_below(seed, 2);
  for (int i = 0; i < 81; i++) {
    int row = rows[i / 9], col = cols[i % 9];
    uint8_t cell = cells[transposed ? 9 * col + row : 9 * row + col];
    out[i] = is_clue(cell) ? (uint8_t)('1' + digits[cell - '1']) : '.';
  }
}

/* A solvable board: some cells of a shuffled full grid. */
static inline void random_solvable(uint64_t *seed, int clues, uint8_t cells[81]) {
  static const char grid[] =
      "721856934569347218348219756983721465657934821412568397234175689875693142196482573";
  int rows[9], cols[9], digits[9], order[81];
  random_lines(seed, rows);
  random_lines(seed, cols);
  random_order(seed, digits, 9);
  random_order(seed, order, 81);
  memset(cells, '.', 81);
  for (int i = 0; i < clues; i++) {
    int cell = order[i];
    cells[cell] = (uint8_t)('1' + digits[grid[rows[cell / 9] * 9 + cols[cell % 9]] - '1']);
  }
}

/* A valid board of up to 40 random clues, which may have no solution. */
static inline void random_valid(uint64_t *seed, int clues, uint8_t cells[81]) {
  memset(cells, '.', 81);
  while (clues > 0) {
    int cell = random_below(seed, 81);
    if (cells[cell] != '.') continue;
    cells[cell] = (uint8_t)('1' + random_below(seed, 9));
    if (naive_clashes(cells, cell)) {
      cells[cell] = '.';
    } else {
      clues--;
    }
  }
}

#endif
