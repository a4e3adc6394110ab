/* Whether a board of any grid has a conflict. */
#include "constraints.h"

static Verdict verdict_of(const Grid *grid, uint32_t seen, bool has_repeat) {
  if (seen & IS_OTHER || may_start_from_zero(grid, seen)) return BOARD_MALFORMED;
  return has_repeat ? BOARD_INVALID : BOARD_VALID;
}

/* One word has four bits for each of the 12 units, and a cell puts its digit's bit in three of
 * those fields. Adding up such words gives the same as or-ing them only if no bit comes twice. */
static Verdict check_4x4(const Grid *grid, const uint8_t *bytes) {
  uint64_t sum = 0, any = 0;
  uint32_t seen = 0;
#pragma GCC unroll 16
  for (int cell = 0; cell < 16; cell++) {
    int row = cell / 4, column = cell % 4, box = row / 2 * 2 + column / 2;
    uint64_t fields =
        UINT64_C(1) << 4 * row | UINT64_C(1) << 4 * (4 + column) | UINT64_C(1) << 4 * (8 + box);
    uint32_t bit = grid->bit_of[bytes[cell]];
    seen |= bit;
    sum += (uint8_t)bit * fields;
    any |= (uint8_t)bit * fields;
  }
  return verdict_of(grid, seen, sum != any);
}

/* Two quarters of a row of 16, with a 16-bit set of digits for each cell:
 *
 *   | c4 c3 c2 c1 | c8 c7 c6 c5 |      folding twice ors each quarter into its lowest cell */
typedef uint64_t Quarters __attribute__((vector_size(16)));

/* Ors two sets of digits, and notes those that they share. */
static inline Quarters joined(Quarters a, Quarters b, Quarters *repeats) {
  *repeats |= a & b;
  return a | b;
}

/* In the low 16 bits of each quarter. The other bits get some of the same digits and repeats. */
static inline Quarters folded(Quarters cells, Quarters *repeats) {
  cells = joined(cells, cells >> 32, repeats);
  return joined(cells & 0xFFFF, cells >> 16, repeats) & 0xFFFF;
}

static Verdict check_16x16(const Grid *grid, const uint8_t *bytes) {
  union {
    uint16_t cells[256];
    Quarters halves[16][2];
  } sets;
  uint32_t seen = 0;
#pragma GCC unroll 16
  for (int cell = 0; cell < 256; cell++) {
    seen |= grid->bit_of[bytes[cell]];
    sets.cells[cell] = (uint16_t)grid->bit_of[bytes[cell]];
  }
  Quarters repeats = {0, 0}, columns[2] = {{0, 0}, {0, 0}};
  for (int band = 0; band < 4; band++) {
    Quarters boxes[2] = {{0, 0}, {0, 0}}, rows = {0, 0};
#pragma GCC unroll 4
    for (int row = 4 * band; row < 4 * band + 4; row++) {
      const Quarters *halves = sets.halves[row];
      boxes[0] = joined(boxes[0], halves[0], &repeats);
      boxes[1] = joined(boxes[1], halves[1], &repeats);
      rows = rows << 16 | folded(joined(halves[0], halves[1], &repeats), &repeats);
    }
    repeats[0] |= rows[0] & rows[1];
    for (int half = 0; half < 2; half++) {
      columns[half] = joined(columns[half], boxes[half], &repeats);
      folded(boxes[half], &repeats);
    }
  }
  return verdict_of(grid, seen, (repeats[0] | repeats[1]) != 0);
}

/* For the rows alone. */
static Verdict check_rows(const Grid *grid, const uint8_t *bytes) {
  uint32_t seen = 0, repeated = 0;
  for (const uint8_t *row = bytes; row < bytes + grid->cells; row += grid->size) {
    uint32_t in_row = 0;
    for (int column = 0; column < grid->size; column++) {
      repeated |= in_row & grid->bit_of[row[column]];
      in_row |= grid->bit_of[row[column]];
    }
    seen |= in_row;
  }
  return verdict_of(grid, seen, repeated & ANY_DIGIT);
}

PartialSum add_up(const Grid *grid, const Constraint *sum, const uint8_t *cells) {
  PartialSum partial = {0};
  for (int place = 0; place < sum->count; place++) {
    int digit = grid->digit_of[cells[sum->cells[place]]], weight = weight_at(sum, place);
    partial.total += weight * digit;
    partial.blanks += digit == 0;
    partial.can_rise |= (digit == 0) & (weight > 0);
    partial.can_fall |= (digit == 0) & (weight < 0);
  }
  return partial;
}

uint32_t places_that_break(const Grid *grid, const Constraint *automaton, const uint8_t *board) {
  uint8_t digits[LARGEST_SIZE];
  uint32_t places = 0;
  for (int place = 0; place < automaton->count; place++)
    digits[place] = grid->digit_of[board[automaton->cells[place]]];
  for (int place = 0; place < automaton->count; place++) {
    if (digits[place] && automaton->automaton->is_broken_at(automaton, digits, place))
      places |= UINT32_C(1) << place;
  }
  return places;
}

static bool breaks_constraint(const Grid *grid, const Constraint *constraint,
                              const uint8_t *bytes) {
  bool is_broken = false;
  switch (constraint->kind) {
  case CONSTRAINT_DIFFER:
    return repeated_digits(grid, bytes, constraint->cells, constraint->count) != 0;
  case CONSTRAINT_PAIRS:
    for (int place = 0; place < constraint->count; place += 2)
      is_broken |= breaks_pair(grid, constraint, bytes, place);
    return is_broken;
  case CONSTRAINT_SUM: {
    PartialSum sum = add_up(grid, constraint, bytes);
    return (sum.blanks < constraint->count) & misses_total(sum, constraint->total);
  }
  default:
    return places_that_break(grid, constraint, bytes) != 0;
  }
}

/* The units from `first` on, and the constraints. Kept apart from the path of a plain grid. */
__attribute__((noinline)) static Verdict check_the_rest(const Grid *grid, const uint8_t *bytes,
                                                        int first) {
  for (int unit = first; unit < grid->unit_count; unit++) {
    if (repeated_digits(grid, bytes, grid->units[unit].cells, grid->size)) return BOARD_INVALID;
  }
  for (int i = 0; i < grid->constraint_count; i++) {
    const Constraint *constraint = &grid->constraints[i];
    if (constraint->purpose != FOR_SEARCH && breaks_constraint(grid, constraint, bytes))
      return BOARD_INVALID;
  }
  return BOARD_VALID;
}

Verdict check_cells(const Kernel *kernel, const Grid *grid, const uint8_t *bytes) {
  Verdict verdict = grid->fast_path == FAST_PATH_4X4     ? check_4x4(grid, bytes)
                    : grid->fast_path == FAST_PATH_9X9   ? kernel->check(bytes)
                    : grid->fast_path == FAST_PATH_16X16 ? check_16x16(grid, bytes)
                                                         : check_rows(grid, bytes);
  int checked = grid->fast_path == NO_FAST_PATH ? grid->size : 3 * grid->size;
  bool has_more = checked < grid->unit_count || grid->constraint_count > 0;
  return has_more && verdict == BOARD_VALID ? check_the_rest(grid, bytes, checked) : verdict;
}
