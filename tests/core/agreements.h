/* What must hold of any input at all. The property tests and the fuzzer share it. */
#ifndef TESTS_AGREEMENTS_H
#define TESTS_AGREEMENTS_H

#include "../../ext/core/board.h"
#include "boards.h"

/* One line of valid UTF-8, and short enough that nothing was cut off. */
static inline bool is_good_message(const char *message) {
  for (const uint8_t *c = (const uint8_t *)message; *c;) {
    int lead = *c++, more = (lead >= 0xC0) + (lead >= 0xE0);
    if (lead < ' ' || (lead >= 0x7F && lead < 0xC2) || lead > 0xEF) return false;
    if ((lead == 0xE0 && *c < 0xA0) || (lead == 0xED && *c > 0x9F)) return false;
    while (more--) {
      if ((*c++ & 0xC0) != 0x80) return false;
    }
  }
  return message[0] && strlen(message) < MESSAGE_SIZE - 1;
}

static inline int cells_changed(const uint8_t *a, const uint8_t *b) {
  int changed = 0;
  for (int i = 0; i < 81; i++) changed += a[i] != b[i] && (is_clue(a[i]) || is_clue(b[i]));
  return changed;
}

static inline bool reads_as(const Kernel *kernel, Input input, const uint8_t *cells) {
  Board board;
  return board_read(kernel, &input, &board) != BOARD_MALFORMED &&
         !cells_changed(board.cells, cells);
}

static inline Input text_input(const void *text, size_t size) {
  return (Input){INPUT_TEXT, text, size};
}

static inline bool board_agrees(const Kernel *kernel, Verdict verdict, const uint8_t *cells) {
  char message[MESSAGE_SIZE], normal[CELLS], pretty[PRETTY_SIZE];
  Conflicts conflicts;
  conflicts_find(cells, &conflicts);
  if (conflicts.count != naive_conflict_count(cells)) return false;
  if ((conflicts.count == 0) != (verdict == BOARD_VALID)) return false;
  for (int i = 0; i < conflicts.count; i += 17) {
    conflicts_describe(&conflicts, i, message);
    if (!is_good_message(message)) return false;
  }
  cells_write_normal(cells, normal);
  cells_write_pretty(cells, pretty);
  return reads_as(kernel, text_input(normal, CELLS), cells) &&
         reads_as(kernel, text_input(pretty, PRETTY_SIZE), cells);
}

static inline bool solvers_agree(const uint8_t *cells) {
  uint8_t first[CELLS], other[CELLS];
  int count = solve_count(kernel_at(0), cells, 3);
  if (solve_smallest(kernel_at(0), cells, (char *)first) != (count > 0)) return false;
  for (int i = 1; kernel_at(i); i++) {
    if (solve_count(kernel_at(i), cells, 3) != count) return false;
    if (solve_smallest(kernel_at(i), cells, (char *)other) && memcmp(first, other, CELLS) != 0)
      return false;
  }
  return count == 0 || (cells_count_clues(first) == CELLS && !naive_conflict_count(first) &&
                        cells_keep_clues(first, cells));
}

static inline bool input_agrees(Input input) {
  Board board, other;
  Verdict verdict = board_read(kernel_at(0), &input, &board);
  for (int i = 1; kernel_at(i); i++) {
    if (board_read(kernel_at(i), &input, &other) != verdict) return false;
  }
  if (verdict != BOARD_MALFORMED) return board_agrees(kernel_at(0), verdict, board.cells);
  char message[MESSAGE_SIZE];
  board_explain(&input, message);
  return is_good_message(message);
}

#endif
