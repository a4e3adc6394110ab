/* The plain-C kernel. It adds up words of counters, and never compares two cells.
 *
 * A word describes three neighbouring cells of a row, each in a field of nine 2-bit counters:
 *
 *   bit  63     57     53          36 35          18 17           0
 *       | plain  | .. |  third cell  |  second cell |  first cell  |
 *                      9 8 7 ... 2 1
 *
 * Only three words or fields are ever added at once. So while no count is above one, no counter
 * overflows, and the first repeat shows in a counter's high bit. */
#include "kernel.h"

#define PLAIN (UINT64_C(1) << 57)
#define COUNT(digit, field) (PLAIN | UINT64_C(1) << (2 * (digit)-2 + 18 * (field)))
#define FIELD(f)                                                                                   \
  {                                                                                                \
    ['.'] = PLAIN, ['0'] = PLAIN, ['1'] = COUNT(1, f), ['2'] = COUNT(2, f), ['3'] = COUNT(3, f),   \
    ['4'] = COUNT(4, f), ['5'] = COUNT(5, f), ['6'] = COUNT(6, f), ['7'] = COUNT(7, f),            \
    ['8'] = COUNT(8, f), ['9'] = COUNT(9, f)                                                       \
  }

static inline uint64_t count_three(const uint8_t *cell) {
  static const uint64_t counters[3][256] = {FIELD(0), FIELD(1), FIELD(2)};
  return counters[0][cell[0]] + counters[1][cell[1]] + counters[2][cell[2]];
}

/* The counters of a row or a box, overlaid with the sum of its fields, which lands in the third. */
static inline uint64_t count_unit(uint64_t fields) {
  const uint64_t each_field = 1 | UINT64_C(1) << 18 | UINT64_C(1) << 36;
  /* Bits above the fields change no counter. They keep gcc from trading one multiplication for
   * five shifts and additions. */
  return fields | fields * (each_field | UINT64_C(0x2B5) << 54);
}

Verdict check_portable(const uint8_t *bytes) {
  const uint64_t high_bits = UINT64_C(0x2AAAAAAAAAAAAA);
  uint64_t seen = 0, left = 0, middle = 0, right = 0;
  for (const uint8_t *band = bytes; band < bytes + CELLS; band += 27) {
    uint64_t box0 = 0, box1 = 0, box2 = 0;
#pragma GCC unroll 3
    for (int row = 0; row < 27; row += 9) {
      uint64_t a = count_three(band + row), b = count_three(band + row + 3);
      uint64_t c = count_three(band + row + 6);
      seen |= count_unit(a + b + c);
      box0 += a, box1 += b, box2 += c;
    }
    seen |= count_unit(box0) | count_unit(box1) | count_unit(box2);
    left += box0, middle += box1, right += box2;
  }
  if ((left + middle + right) / PLAIN != CELLS) return BOARD_MALFORMED;
  return (seen | left | middle | right) & high_bits ? BOARD_INVALID : BOARD_VALID;
}
