/* Small questions about a board. On a 9x9 they take 16 cells at a time, as gcc's and clang's
 * generic vectors, in which a comparison gives -1 or 0 in each lane. The 81st cell goes by itself.
 */
#include "board.h"

enum { LANES = 16, LAST_CELL = CELLS - 1 };

typedef uint8_t Lanes __attribute__((vector_size(LANES)));

/* Runs a statement for each vector, with `at` as its first cell. */
#define FOR_EACH_VECTOR _Pragma("GCC unroll 5") for (int at = 0; at < LAST_CELL; at += LANES)

/* The same bytes as lanes, or as words for adding them up. */
typedef union {
  Lanes lanes;
  uint64_t words[2];
} Vector;

static Vector vector_at(const uint8_t *bytes) {
  Vector vector;
  memcpy(&vector, bytes, LANES);
  return vector;
}

/* The sum of the lanes, which must be below 256. Multiplying by 0x0101... adds all eight bytes of a
 * word into its top byte. */
static int sum_of_lanes(Vector counts) {
  return (int)((counts.words[0] + counts.words[1]) * UINT64_C(0x0101010101010101) >> 56);
}

bool board_from_plain(const uint8_t bytes[CELLS], Board *board) {
  Vector plain = {.words = {UINT64_MAX, UINT64_MAX}};
  FOR_EACH_VECTOR {
    Lanes cells = vector_at(bytes + at).lanes;
    plain.lanes &= (Lanes)((cells - '0' <= 9) | (cells == BLANK));
    cells -= (Lanes)(cells == '0') & ('0' - BLANK);
    memcpy(board->cells + at, &cells, LANES);
  }
  uint8_t last = bytes[LAST_CELL];
  bool last_is_plain = ((unsigned)(last - '0') <= 9) | (last == BLANK);
  board->cells[LAST_CELL] = last == '0' ? BLANK : last;
  return last_is_plain & ((plain.words[0] & plain.words[1]) == UINT64_MAX);
}

int board_clues(const Board *board) {
  Vector blanks = {0};
  FOR_EACH_VECTOR blanks.lanes -= (Lanes)(vector_at(board->cells + at).lanes == BLANK);
  return CELLS - sum_of_lanes(blanks) - (board->cells[LAST_CELL] == BLANK);
}

int board_distance(const Board *board, const Board *other) {
  Vector same = {0};
  FOR_EACH_VECTOR {
    same.lanes -= (Lanes)(vector_at(board->cells + at).lanes == vector_at(other->cells + at).lanes);
  }
  return CELLS - sum_of_lanes(same) - (board->cells[LAST_CELL] == other->cells[LAST_CELL]);
}

bool board_keeps_clues(const Board *board, const Board *puzzle) {
  Vector kept = {0};
  FOR_EACH_VECTOR {
    Lanes clues = vector_at(puzzle->cells + at).lanes;
    kept.lanes -= (Lanes)((clues == BLANK) | (clues == vector_at(board->cells + at).lanes));
  }
  uint8_t last = puzzle->cells[LAST_CELL];
  return sum_of_lanes(kept) == LAST_CELL && (last == BLANK || last == board->cells[LAST_CELL]);
}

int count_clues(const AnyBoard *board, int cells) {
  if (cells == CELLS) return board_clues(&board->classic);
  int clues = 0, cell = 0;
  for (; cell + LANES <= cells; cell += LANES)
    clues +=
        sum_of_lanes((Vector){.lanes = -(Lanes)(vector_at(board->cells + cell).lanes != BLANK)});
  for (; cell < cells; cell++) clues += board->cells[cell] != BLANK;
  return clues;
}

int count_differences(const AnyBoard *board, const AnyBoard *other, int cells) {
  if (cells == CELLS) return board_distance(&board->classic, &other->classic);
  int differences = 0;
  for (int cell = 0; cell < cells; cell++) differences += board->cells[cell] != other->cells[cell];
  return differences;
}

bool keeps_clues(const AnyBoard *board, const AnyBoard *puzzle, int cells) {
  if (cells == CELLS) return board_keeps_clues(&board->classic, &puzzle->classic);
  for (int cell = 0; cell < cells; cell++) {
    if (puzzle->cells[cell] != BLANK && puzzle->cells[cell] != board->cells[cell]) return false;
  }
  return true;
}
