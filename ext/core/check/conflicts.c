/* Lists the cells that repeat, and puts each in words. */
#include "../classic/units.h"
#include "check.h"

#include <stdio.h>

/* Lists one unit's cells that hold `digit`, and returns where the list ends. */
static Conflict *list_group(const Board *board, int unit, int digit, Conflict *found) {
  /* Gathered into a mask first: a branch on each cell would often be mispredicted. */
  unsigned members = 0;
#pragma GCC unroll 9
  for (int i = 0; i < 9; i++)
    members |= (unsigned)(board->cells[unit_cell(unit, i)] == '0' + digit) << i;
  for (; members; members &= members - 1) {
    int cell = unit_cell(unit, __builtin_ctz(members));
    *found++ = (Conflict){.kind = (uint8_t)unit_kind(unit),
                          .unit = (uint16_t)(unit % 9 + 1),
                          .digit = (uint8_t)digit,
                          .row = (uint8_t)(row_of(cell) + 1),
                          .col = (uint8_t)(column_of(cell) + 1)};
  }
  return found;
}

int conflicts_find(const Board *board, Conflict conflicts[MOST_CONFLICTS]) {
  /* A 4-bit counter for each digit, by the character's low four bits. Blanks count nowhere. */
  static const uint64_t one[16] = {0,       0x1,      0x10,      0x100,      0x1000,
                                   0x10000, 0x100000, 0x1000000, 0x10000000, 0x100000000};
  const uint64_t above_one = UINT64_C(0xEEEEEEEEE);
  uint64_t counts[UNITS] = {0};
#pragma GCC unroll 81
  for (int cell = 0; cell < CELLS; cell++) {
    uint64_t count = one[board->cells[cell] & 15];
    counts[FIRST_ROW + row_of(cell)] += count;
    counts[FIRST_COLUMN + column_of(cell)] += count;
    counts[FIRST_BOX + box_of(cell)] += count;
  }
  unsigned units = 0;
#pragma GCC unroll 27
  for (int unit = 0; unit < UNITS; unit++)
    units |= (unsigned)((counts[unit] & above_one) != 0) << unit;

  Conflict *end = conflicts;
  for (; units; units &= units - 1) {
    int unit = __builtin_ctz(units);
    for (uint64_t repeated = counts[unit] & above_one; repeated;) {
      int digit = __builtin_ctzll(repeated) / 4;
      repeated &= ~(UINT64_C(15) << 4 * digit);
      end = list_group(board, unit, digit + 1, end);
    }
  }
  return (int)(end - conflicts);
}

void conflicts_describe(const Conflict *conflicts, int count, int index, char symbol,
                        char message[MESSAGE_SIZE]) {
  enum { MOST_NAMED = 8 }; /* all the others in a unit of nine */
  const Conflict *self = &conflicts[index];
  int named = 0, size = snprintf(message, MESSAGE_SIZE, "%c at r%dc%d repeats in %s %d", symbol,
                                 self->row, self->col, unit_kind_name(self->kind), self->unit);
  for (const Conflict *other = conflicts; other < conflicts + count; other++) {
    if (other == self || other->kind != self->kind || other->unit != self->unit ||
        other->digit != self->digit || ++named > MOST_NAMED)
      continue;
    size += snprintf(message + size, (size_t)(MESSAGE_SIZE - size), "%s r%dc%d",
                     named == 1 ? " (also" : ",", other->row, other->col);
  }
  if (named > MOST_NAMED)
    size +=
        snprintf(message + size, (size_t)(MESSAGE_SIZE - size), " and %d more", named - MOST_NAMED);
  message[size] = ')';
  message[size + 1] = '\0';
}
