/* The AVX2 kernel. A digit becomes one bit, so two groups of cells share a digit if their ORs
 * intersect. A triad is the three cells that a row or column has in one box.
 *
 * Columns and boxes take a register for each row. Nine digits do not fit a byte, so both halves
 * hold the row:
 *
 *   lane   0  1  2  3  4  5  6  7  8  ...   16 17 18 19 20 21 22 23 24  ...
 *          c1 c2 c3 c4 c5 c6 c7 c8 c9       c1 c2 c3 c4 c5 c6 c7 c8 c9
 *          digits 1-5                       digits 6-9
 *
 * Rows take a lane for each of their 27 triads, with the three bands (a, b, c) interleaved:
 *
 *   lane   0  1  2  3  4  5  6  7  8  9  10 ... 24 25 26 27 28 29 30 31
 *          a0 -  b0 a1 -  b1 a2 c0 b2 a3 c1 ... a8 c6 b8 -  c7 -  -  c8
 *
 * The lanes marked - hold other cells of the board. No load passes byte 80. */
#include "kernel.h"

#ifdef HAVE_KERNEL_AVX2
#include <immintrin.h>

#define BOTH_HALVES(...) _mm256_setr_epi8(__VA_ARGS__, __VA_ARGS__)

TARGET_AVX2 static inline __m256i or3(__m256i a, __m256i b, __m256i c) { return a | b | c; }

TARGET_AVX2 static inline __m256i add3(__m256i a, __m256i b, __m256i c) {
  return _mm256_add_epi8(_mm256_add_epi8(a, b), c);
}

TARGET_AVX2 static inline __m256i row_bits(const uint8_t *bytes, int row) {
  const __m256i bits = _mm256_setr_epi8(0, 1, 2, 4, 8, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, //
                                        0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 0, 0, 0, 0, 0, 0);
  const uint8_t *from = row < 8 ? bytes + 9 * (size_t)row : bytes + CELLS - 16;
  __m256i cells = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)from));
  return _mm256_shuffle_epi8(bits, row < 8 ? cells : _mm256_srli_si256(cells, 7));
}

/* Nonzero if a column repeats a digit, or two columns of a box share one. */
TARGET_AVX2 static inline __m256i column_and_box_repeats(const uint8_t *bytes) {
  const __m256i next_in_box = BOTH_HALVES(1, 2, 0, 4, 5, 3, 7, 8, 6, -1, -1, -1, -1, -1, -1, -1);
  const __m256i nine = BOTH_HALVES(-1, -1, -1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0);
  __m256i any = _mm256_setzero_si256(), sum = any, repeats = any;
#pragma GCC unroll 3
  for (int row = 0; row < 9; row += 3) {
    __m256i a = row_bits(bytes, row), b = row_bits(bytes, row + 1), c = row_bits(bytes, row + 2);
    __m256i triads = or3(a, b, c);
    repeats |= triads & _mm256_shuffle_epi8(triads, next_in_box);
    any |= triads;
    sum = _mm256_add_epi8(sum, add3(a, b, c));
  }
  /* A sum equals the OR only if no bit came twice. It is at most 9 * 16, so it cannot wrap. */
  return repeats | ((sum ^ any) & nine);
}

/* The cell at `bytes`, and the same cell of the other 26 triads. */
TARGET_AVX2 static inline __m256i triad_cells(const uint8_t *bytes) {
  const __m256i band_b = _mm256_setr_epi8(0, 0, -1, 0, 0, -1, 0, 0, -1, 0, 0, -1, 0, 0, -1, 0, //
                                          0, -1, 0, 0, -1, 0, 0, -1, 0, 0, -1, 0, 0, -1, 0, 0);
  const __m256i band_c = _mm256_setr_epi8(0, -1, 0, 0, -1, 0, 0, -1, 0, 0, -1, 0, 0, -1, 0, 0, //
                                          -1, 0, 0, -1, 0, 0, -1, 0, 0, -1, 0, 0, -1, 0, 0, -1);
  __m256i cells = _mm256_loadu_si256((const __m256i *)bytes);
  cells = _mm256_blendv_epi8(cells, _mm256_loadu_si256((const __m256i *)(bytes + 25)), band_b);
  return _mm256_blendv_epi8(cells, _mm256_loadu_si256((const __m256i *)(bytes + 47)), band_c);
}

/* Nonzero if a triad shares a bit with the next one of its row. Row 5 straddles the halves. */
TARGET_AVX2 static inline __m256i row_repeats(__m256i triads) {
  const __m256i near = _mm256_setr_epi8(3, -1, 5, 6, -1, 8, 0, 10, 2, 12, 13, 14, 15, 7, -1, 9, //
                                        3, -1, 5, 6, 7, 8, 0, 10, 2, 12, 4, -1, 15, -1, -1, 9);
  const __m256i far =
      _mm256_setr_epi8(-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1, -1, -1, 11, -1,
                       -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1);
  __m256i swapped = _mm256_permute4x64_epi64(triads, 0x4E);
  return triads & (_mm256_shuffle_epi8(triads, near) | _mm256_shuffle_epi8(swapped, far));
}

/* Nonzero where a byte differs from the one plain character that has its low four bits. */
TARGET_AVX2 static inline __m256i strangers(__m256i cells) {
  const __m256i plain =
      BOTH_HALVES('0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 0, 0, 0, 0, '.', 0);
  return cells ^ _mm256_shuffle_epi8(plain, cells);
}

TARGET_AVX2 Verdict check_avx2(const uint8_t *bytes) {
  const __m256i bits = BOTH_HALVES(0, 1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0);
  __m256i a = triad_cells(bytes), b = triad_cells(bytes + 1), c = triad_cells(bytes + 2);
  __m256i strange = or3(strangers(a), strangers(b), strangers(c));
  if (!_mm256_testz_si256(strange, strange)) return BOARD_MALFORMED;

  __m256i one_to_eight =
      or3(_mm256_shuffle_epi8(bits, a), _mm256_shuffle_epi8(bits, b), _mm256_shuffle_epi8(bits, c));
  __m256i highest = _mm256_max_epu8(_mm256_max_epu8(a, b), c);
  __m256i nines = _mm256_cmpeq_epi8(highest, _mm256_set1_epi8('9'));
  __m256i repeats =
      or3(row_repeats(one_to_eight), row_repeats(nines), column_and_box_repeats(bytes));
  return _mm256_testz_si256(repeats, repeats) ? BOARD_VALID : BOARD_INVALID;
}
#endif
