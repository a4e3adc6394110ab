/* Lists the cells that repeat, and puts each in words. */
#include "board.h"

#include <stdio.h>

const char *unit_kind_name(UnitKind kind) {
  static const char names[][8] = {"row", "column", "box"};
  return names[kind];
}

/* Lists one unit's cells that hold `digit`. */
static void list_group(const uint8_t *cells, UnitKind kind, int unit, int digit, Conflicts *found) {
  static const uint8_t first[3][9] = {{0, 9, 18, 27, 36, 45, 54, 63, 72},
                                      {0, 1, 2, 3, 4, 5, 6, 7, 8},
                                      {0, 3, 6, 27, 30, 33, 54, 57, 60}};
  static const uint8_t step[3][9] = {{0, 1, 2, 3, 4, 5, 6, 7, 8},
                                     {0, 9, 18, 27, 36, 45, 54, 63, 72},
                                     {0, 1, 2, 9, 10, 11, 18, 19, 20}};
  /* Gathered into a mask first: a branch on each cell would often be mispredicted. */
  unsigned members = 0;
#pragma GCC unroll 9
  for (int i = 0; i < 9; i++) {
    members |= (unsigned)(cells[first[kind][unit] + step[kind][i]] == '0' + digit) << i;
  }
  for (; members; members &= members - 1) {
    int cell = first[kind][unit] + step[kind][__builtin_ctz(members)];
    found->at[found->count++] = (Conflict){(uint8_t)kind, (uint8_t)(unit + 1), (uint8_t)digit,
                                           (uint8_t)(cell / 9 + 1), (uint8_t)(cell % 9 + 1)};
  }
}

void conflicts_find(const uint8_t *cells, Conflicts *conflicts) {
  /* A 4-bit counter for each digit, by the character's low four bits. Blanks count nowhere. */
  static const uint64_t one[16] = {0,       0x1,      0x10,      0x100,      0x1000,
                                   0x10000, 0x100000, 0x1000000, 0x10000000, 0x100000000};
  const uint64_t above_one = UINT64_C(0xEEEEEEEEE);
  uint64_t counts[27] = {0}; /* rows, columns, boxes */
#pragma GCC unroll 81
  for (int cell = 0; cell < CELLS; cell++) {
    uint64_t count = one[cells[cell] & 15];
    counts[cell / 9] += count;
    counts[9 + cell % 9] += count;
    counts[18 + cell / 27 * 3 + cell % 9 / 3] += count;
  }
  unsigned units = 0;
#pragma GCC unroll 27
  for (int unit = 0; unit < 27; unit++)
    units |= (unsigned)((counts[unit] & above_one) != 0) << unit;

  conflicts->count = 0;
  for (; units; units &= units - 1) {
    int unit = __builtin_ctz(units);
    for (uint64_t repeated = counts[unit] & above_one; repeated;) {
      int digit = __builtin_ctzll(repeated) / 4;
      repeated &= ~(UINT64_C(15) << 4 * digit);
      list_group(cells, (UnitKind)(unit / 9), unit % 9, digit + 1, conflicts);
    }
  }
}

void conflicts_describe(const Conflicts *conflicts, int index, char message[MESSAGE_SIZE]) {
  const Conflict *self = &conflicts->at[index];
  int size = snprintf(message, MESSAGE_SIZE, "%d at r%dc%d repeats in %s %d", self->digit,
                      self->row, self->col, unit_kind_name(self->kind), self->unit);
  const char *lead = " (also";
  for (const Conflict *other = conflicts->at; other < conflicts->at + conflicts->count; other++) {
    if (other == self || other->kind != self->kind || other->unit != self->unit ||
        other->digit != self->digit)
      continue;
    size += snprintf(message + size, (size_t)(MESSAGE_SIZE - size), "%s r%dc%d", lead, other->row,
                     other->col);
    lead = ",";
  }
  message[size] = ')';
  message[size + 1] = '\0';
}
