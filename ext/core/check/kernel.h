/* What each instruction set offers to dispatch.c. */
#ifndef SUDOKU_KERNEL_H
#define SUDOKU_KERNEL_H

#include "check.h"

INTERNAL Verdict check_portable(const uint8_t *bytes);

#ifdef HAVE_KERNEL_AVX2
INTERNAL Verdict check_avx2(const uint8_t *bytes);
#endif

/* Every 64-bit Arm CPU has NEON, so the portable code of other parts is compiled to it already. */
#if defined(__aarch64__) && defined(__ARM_NEON) && !defined(__ARM_BIG_ENDIAN)
#define HAVE_KERNEL_NEON 1
INTERNAL Verdict check_neon(const uint8_t *bytes);
#endif

#endif
