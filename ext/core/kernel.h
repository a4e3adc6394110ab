/* What each instruction set offers to dispatch.c. */
#ifndef SUDOKU_KERNEL_H
#define SUDOKU_KERNEL_H

#include "board.h"

INTERNAL Verdict check_portable(const uint8_t *bytes);
INTERNAL int search_portable(const Grid *start, int limit, Grid *solution);

#if defined(__x86_64__)
#define HAVE_KERNEL_AVX2 1
/* Per function, so that the rest of the library runs on any x86-64. */
#define TARGET_AVX2 __attribute__((target("avx2")))
INTERNAL Verdict check_avx2(const uint8_t *bytes);
INTERNAL int search_avx2(const Grid *start, int limit, Grid *solution);
#endif

#endif
