/* Shuffling and generating, step by step as docs/generating.md has them, with a solver of its own.
 * It shares no code with the extension. */
#ifndef TESTS_PLAIN_SEEDED_H
#define TESTS_PLAIN_SEEDED_H

#include "boards.h"

static inline int plain_draw(uint64_t *state, int bound) {
  *state += UINT64_C(0x9E3779B97F4A7C15);
  uint64_t z = *state;
  z = (z ^ (z >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
  z = (z ^ (z >> 27)) * UINT64_C(0x94D049BB133111EB);
  z = z ^ (z >> 31);
  return (int)(z / UINT64_C(0x100000000) * (uint64_t)bound / UINT64_C(0x100000000));
}

static inline void plain_order(uint64_t *state, int *order, int count) {
  for (int i = 0; i < count; i++) order[i] = i;
  for (int i = count - 1; i >= 1; i--) {
    int j = plain_draw(state, i + 1), kept = order[i];
    order[i] = order[j];
    order[j] = kept;
  }
}

static inline void plain_shuffle(const uint8_t *cells, uint64_t state, uint8_t out[81]) {
  int lines[2][9], bands[3], within[3], digits[9], transposed = plain_draw(&state, 2);
  for (int i = 0; i < 18; i++) {
    if (i % 9 == 0) plain_order(&state, bands, 3);
    if (i % 3 == 0) plain_order(&state, within, 3);
    lines[i / 9][i % 9] = 3 * bands[i % 9 / 3] + within[i % 3];
  }
  plain_order(&state, digits, 9);
  for (int i = 0; i < 81; i++) {
    int row = lines[0][i / 9], column = lines[1][i % 9];
    uint8_t cell = cells[transposed ? 9 * column + row : 9 * row + column];
    out[i] = is_clue(cell) ? (uint8_t)('1' + digits[cell - '1']) : '.';
  }
}

/* The digits that a blank's peers leave it, in order. Returns how many. */
static inline int plain_options(const uint8_t *cells, int cell, uint8_t options[9]) {
  bool taken[256] = {false};
  int count = 0, corner = cell / 27 * 27 + cell % 9 / 3 * 3;
  for (int i = 0; i < 9; i++)
    taken[cells[cell / 9 * 9 + i]] = taken[cells[9 * i + cell % 9]] =
        taken[cells[corner + i / 3 * 9 + i % 3]] = true;
  for (int digit = '1'; digit <= '9'; digit++) {
    if (!taken[digit]) options[count++] = (uint8_t)digit;
  }
  return count;
}

/* NOLINTNEXTLINE(misc-no-recursion): once for each cell */
static inline bool plain_fill_from(uint64_t *state, uint8_t *cells, int cell) {
  if (cell == 81) return true;
  uint8_t options[9];
  for (int count = plain_options(cells, cell, options); count > 0; count--) {
    int drawn = plain_draw(state, count);
    cells[cell] = options[drawn];
    if (plain_fill_from(state, cells, cell + 1)) return true;
    memmove(options + drawn, options + drawn + 1, (size_t)(count - drawn - 1));
  }
  cells[cell] = '.';
  return false;
}

/* Counts solutions, up to 2. */
/* NOLINTNEXTLINE(misc-no-recursion): once for each blank */
static inline int plain_solutions(uint8_t *cells) {
  uint8_t options[9];
  int best = -1, fewest = 10, solutions = 0;
  for (int cell = 0; cell < 81 && fewest > 1; cell++) {
    int count = cells[cell] == '.' ? plain_options(cells, cell, options) : 10;
    if (count < fewest) best = cell, fewest = count;
  }
  if (best < 0) return 1;
  for (int i = 0, count = plain_options(cells, best, options); i < count && solutions < 2; i++) {
    cells[best] = options[i];
    solutions += plain_solutions(cells);
  }
  cells[best] = '.';
  return solutions;
}

/* The symmetries are none, rotate180, rotate90, mirror and flip, from 0. */
static inline int plain_partner(int cell, int symmetry) {
  int r = cell / 9, c = cell % 9;
  const int rows[] = {r, 8 - r, c, r, 8 - r}, columns[] = {c, 8 - c, 8 - r, 8 - c, c};
  return 9 * rows[symmetry] + columns[symmetry];
}

static inline void plain_clear(uint8_t *cells, int cell, int symmetry) {
  for (int i = 0; i < 4; i++, cell = plain_partner(cell, symmetry)) cells[cell] = '.';
}

static inline void plain_generate(uint64_t state, int symmetry, uint8_t cells[81]) {
  int order[81];
  memset(cells, '.', 81);
  plain_fill_from(&state, cells, 0);
  plain_order(&state, order, 81);
  for (int i = 0; i < 81; i++) {
    uint8_t fewer[81];
    memcpy(fewer, cells, 81);
    plain_clear(fewer, order[i], symmetry);
    if (cells[order[i]] != '.' && plain_solutions(fewer) == 1) memcpy(cells, fewer, 81);
  }
}

#endif
