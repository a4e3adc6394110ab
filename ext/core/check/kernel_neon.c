/* The NEON kernel. A digit becomes one bit, so two groups of cells share a digit if their ORs
 * intersect. Nine digits do not fit a byte, so there are two passes: 1-5, then 6-9. A triad is the
 * three cells that a row or column has in one box.
 *
 * Columns and boxes take a register for each row. Rows take a lane for each triad, from two loads
 * that split every three bytes over three registers:
 *
 *   lane           0  1  2  3  4  5  6  7  8  9  10 11 12 13 14 15
 *   a row          c1 c2 c3 c4 c5 c6 c7 c8 c9 -  -  -  -  -  -  -
 *   top triads     r1 r1 r1 r2 r2 r2 r3 r3 r3 r4 r4 r4 r5 r5 r5 -
 *   bottom triads  -  r5 r5 r5 r6 r6 r6 r7 r7 r7 r8 r8 r8 r9 r9 r9
 *
 * The lanes marked - hold other cells of the board. No load passes byte 80. */
#include "kernel.h"

#ifdef HAVE_KERNEL_NEON
#include <arm_neon.h>

enum { NO_LANE = 255 };

/* Looks up each character in a table that starts at '.'. All others give 0. */
static inline uint8x16_t look_up(uint8x16_t table, uint8x16_t cells) {
  return vqtbl1q_u8(table, cells - '.');
}

static inline uint8x16_t load_row(const uint8_t *bytes, int row) {
  if (row < 8) return vld1q_u8(bytes + 9 * (size_t)row);
  uint8x16_t last = vld1q_u8(bytes + CELLS - 16);
  return vextq_u8(last, last, 7);
}

/* Nonzero if a triad shares a bit with the one that `next` names. */
static inline uint8x16_t shared_with(uint8x16_t triads, uint8x16_t next) {
  return triads & vqtbl1q_u8(triads, next);
}

static inline uint8x16_t triad_bits(uint8x16_t bits, uint8x16x3_t cells) {
  return look_up(bits, cells.val[0]) | look_up(bits, cells.val[1]) | look_up(bits, cells.val[2]);
}

static inline uint8x16_t all_plain(uint8x16x3_t cells) {
  const uint8x16_t plain = {1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
  return look_up(plain, cells.val[0]) & look_up(plain, cells.val[1]) & look_up(plain, cells.val[2]);
}

Verdict check_neon(const uint8_t *bytes) {
  const uint8x16_t passes[2] = {{0, 0, 0, 1, 2, 4, 8, 16}, {0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8}};
  const uint8x16_t nine = {255, 255, 255, 255, 255, 255, 255, 255, 255};
  const uint8x16_t next_top = {1, 2, 0, 4, 5, 3, 7, 8, 6, 10, 11, 9, 13, 14, 12, NO_LANE};
  const uint8x16_t next_bottom = {NO_LANE, 2, 3, 1, 5, 6, 4, 8, 9, 7, 11, 12, 10, 14, 15, 13};

  uint8x16x3_t top = vld3q_u8(bytes), bottom = vld3q_u8(bytes + CELLS - 48);
  if (vminvq_u8(all_plain(top) & all_plain(bottom)) == 0) return BOARD_MALFORMED;

  uint8x16_t in_rows = {0}, in_columns_or_boxes = {0};
#pragma GCC unroll 2
  for (int pass = 0; pass < 2; pass++) {
    uint8x16_t bits = passes[pass], any = {0}, sum = {0};
    in_rows |= shared_with(triad_bits(bits, top), next_top) |
               shared_with(triad_bits(bits, bottom), next_bottom);
#pragma GCC unroll 3
    for (int row = 0; row < 9; row += 3) {
      uint8x16_t a = look_up(bits, load_row(bytes, row)),
                 b = look_up(bits, load_row(bytes, row + 1));
      uint8x16_t c = look_up(bits, load_row(bytes, row + 2));
      in_columns_or_boxes |= shared_with(a | b | c, next_top);
      any |= a | b | c;
      sum += a + b + c;
    }
    /* A sum equals the OR only if no bit came twice. It is at most 9 * 16, so it cannot wrap. */
    in_columns_or_boxes |= sum ^ any;
  }
  return vmaxvq_u8(in_rows | (in_columns_or_boxes & nine)) ? BOARD_INVALID : BOARD_VALID;
}
#endif
