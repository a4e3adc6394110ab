/* What each instruction set offers to dispatch.c. */
#ifndef SUDOKU_KERNEL_H
#define SUDOKU_KERNEL_H

#include "board.h"

INTERNAL Verdict check_portable(const uint8_t *bytes);
INTERNAL int search_portable(const Grid *start, int limit, Grid *solution);

/* gcc for Windows spills AVX registers with aligned moves to a stack that it does not align (gcc
 * bug 54412). The Makefile has the assembler rewrite those moves, and says so. */
#if defined(__x86_64__) &&                                                                         \
    (!defined(_WIN32) || defined(__clang__) || defined(SUDOKU_UNALIGNED_MOVES))
#define HAVE_KERNEL_AVX2 1
/* Per function, so that the rest of the library runs on any x86-64. */
#define TARGET_AVX2 __attribute__((target("avx2")))
INTERNAL Verdict check_avx2(const uint8_t *bytes);
INTERNAL int search_avx2(const Grid *start, int limit, Grid *solution);
#endif

/* Every 64-bit Arm CPU has NEON, so search_portable() is compiled to it already. */
#if defined(__aarch64__) && defined(__ARM_NEON) && !defined(__ARM_BIG_ENDIAN)
#define HAVE_KERNEL_NEON 1
INTERNAL Verdict check_neon(const uint8_t *bytes);
#endif

#endif
