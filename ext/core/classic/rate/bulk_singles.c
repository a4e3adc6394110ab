/* The techniques that need one cell or one digit. */
#include "bulk_techniques.h"

/* The lowest digit that may go at some positions of a unit. Any digit will do if none may, since
 * the board then has no solution. */
static int first_digit(const BulkMarks *bulk, int unit, unsigned positions) {
  unsigned digits = 1U << 8;
#pragma GCC unroll 9
  for (int digit = 0; digit < 9; digit++)
    digits |= (unsigned)((bulk->places[digit][unit] & positions) != 0) << digit;
  return __builtin_ctz(digits);
}

/* 1 in the lanes where a set has one cell. */
#define HAS_ONE(set) ((((set) & ((set)-1)) - 1) >> 15 ^ ((set)-1) >> 15)

/* Both list the units first, since a branch on each would often be mispredicted. */

/* The only open cell of a unit. */
void last_cell(BulkMarks *bulk) {
  CellSet open = bulk->open;
  CellSet has_one = HAS_ONE(open);
  uint8_t units[UNITS];
  unsigned count = 0;
#pragma GCC unroll 27
  for (int unit = 0; unit < UNITS; unit++) {
    units[count] = (uint8_t)unit;
    count += has_one[unit];
  }
  for (const uint8_t *unit = units; unit < units + count; unit++)
    bulk_place(bulk, first_cell(*unit, open[*unit]), first_digit(bulk, *unit, open[*unit]));
}

/* A digit's only place in a unit. */
static inline __attribute__((always_inline)) void hidden_single(BulkMarks *bulk, int first,
                                                                int end) {
  uint16_t singles[9 * UNITS]; /* PADDED_UNITS * digit + unit */
  unsigned count = 0;
  for (int digit = 0; digit < 9; digit++) {
    CellSet has_one = HAS_ONE(bulk->places[digit]);
#pragma GCC unroll 18
    for (int unit = first; unit < end; unit++) {
      singles[count] = (uint16_t)(PADDED_UNITS * digit + unit);
      count += has_one[unit];
    }
  }
  for (const uint16_t *single = singles; single < singles + count; single++) {
    int digit = *single / PADDED_UNITS, unit = *single % PADDED_UNITS;
    unsigned place = bulk->places[digit][unit]; /* gone, if another unit has filled it */
    if (place) bulk_place(bulk, first_cell(unit, place), digit);
  }
}

void hidden_single_in_box(BulkMarks *bulk) { hidden_single(bulk, FIRST_BOX, UNITS); }
void hidden_single_in_line(BulkMarks *bulk) { hidden_single(bulk, FIRST_ROW, FIRST_BOX); }

/* A cell's only candidate. */
void naked_single(BulkMarks *bulk) {
  CellSet once = {0}, twice = {0};
  for (int digit = 0; digit < 9; digit++) {
    twice |= once & bulk->places[digit];
    once |= bulk->places[digit];
  }
  for (int row = FIRST_ROW; row < FIRST_COLUMN; row++) {
    for (unsigned single = once[row] & ~twice[row]; single; single &= single - 1)
      bulk_place(bulk, first_cell(row, single), first_digit(bulk, row, single & -single));
  }
}
