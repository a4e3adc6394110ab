/* The solver's one data type: a 16-bit value for each of the nine boxes, worked on all at once.
 *
 *   lane   0  1  2  3   4  5  6  7   8  9  10 11  12 13 14 15
 *   box    1  2  3  -   4  5  6  -   7  8  9  -   -  -  -  -
 *
 * A band is a 64-bit word. These are gcc's and clang's generic vectors: the compiler turns them
 * into whatever the target has, from AVX2 down to plain integers. */
#ifndef SUDOKU_BOXES_H
#define SUDOKU_BOXES_H

#include "../../grid/board.h"

/* Always inlined, so that the code takes on the instruction set of its caller. */
#define INLINED static inline __attribute__((always_inline))

/* Unrolled, so that small arrays of vectors live in registers. */
/* NOLINTNEXTLINE(bugprone-macro-parentheses): `i` is being declared */
#define FOR_EACH(i, count) _Pragma("GCC unroll 9") for (int i = 0; (i) < (count); (i)++)

/* Aligned to 16 only, so that code with and without AVX agrees on where a vector may lie. */
typedef int16_t Boxes __attribute__((vector_size(32), aligned(16)));
typedef uint64_t Bands __attribute__((vector_size(32), aligned(16)));

/* Macros, because passing such a vector to a function draws an ABI warning where AVX is off. */

#define BOXES_OF_BANDS(top, middle, bottom) ((Boxes)(Bands){top, middle, bottom, 0})
#define BAND(v, index) (((Bands)(v))[index])
#define ANY_BOX(v) ((BAND(v, 0) | BAND(v, 1) | BAND(v, 2)) != 0)

/* Each box gets the value of the box one or two to its right, or below it, wrapping around. */
#define RIGHT_1(v) ((Boxes)((Bands)(v) >> 16 | ((Bands)(v)&0xFFFF) << 32))
#define RIGHT_2(v) ((Boxes)((Bands)(v) >> 32 | ((Bands)(v)&0xFFFFFFFF) << 16))
#define BELOW_1(v) ((Boxes)(Bands){BAND(v, 1), BAND(v, 2), BAND(v, 0), BAND(v, 3)})
#define BELOW_2(v) ((Boxes)(Bands){BAND(v, 2), BAND(v, 0), BAND(v, 1), BAND(v, 3)})

/* These two are for values that are not negative. Shifting right by 15 spreads a lane's sign, so it
 * gives -1 for a negative lane and 0 for any other. They avoid == and >, for which gcc without AVX2
 * goes lane by lane. */
#define WHERE_ZERO(v) (((v)-1) >> 15)
#define LARGER(a, b) ((a) - (((a) - (b)) & ((a) - (b)) >> 15))

/* Clears the lowest bit that is set: 0110 becomes 0100. */
#define WITHOUT_LOWEST(v) ((v) & ((v)-1))

#endif
