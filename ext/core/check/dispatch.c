/* Chooses a kernel from the CPU that runs the code. */
#include "kernel.h"

#include <string.h>

#ifdef HAVE_KERNEL_AVX2
#include <cpuid.h>

/* Not __builtin_cpu_supports(), which needs a runtime library that some toolchains lack. */
static bool cpu_runs_avx2(void) {
  const unsigned avx_and_xgetbv = bit_AVX | bit_OSXSAVE, xmm_and_ymm = 2 | 4;
  unsigned eax, ebx, ecx, edx;
  __cpuid(1, eax, ebx, ecx, edx);
  if ((ecx & avx_and_xgetbv) != avx_and_xgetbv) return false;

  unsigned saved_by_the_system;
  __asm__ volatile("xgetbv" : "=a"(saved_by_the_system), "=d"(edx) : "c"(0));
  /* A CPU with xgetbv has leaf 13, and so leaf 7. */
  __cpuid_count(7, 0, eax, ebx, ecx, edx);
  return ((saved_by_the_system & xmm_and_ymm) == xmm_and_ymm) & ((ebx & bit_AVX2) != 0);
}
#endif

const Kernel *kernel_at(int index) {
  static const Kernel portable = {.name = "portable", .check = check_portable};
  if (index == 0) return &portable;
#ifdef HAVE_KERNEL_AVX2
  static const Kernel avx2 = {.name = "avx2", .check = check_avx2, .has_avx2 = true};
  if (index == 1 && cpu_runs_avx2()) return &avx2;
#endif
#ifdef HAVE_KERNEL_NEON
  static const Kernel neon = {.name = "neon", .check = check_neon};
  if (index == 1) return &neon;
#endif
  return NULL;
}

const Kernel *kernel_choose(const char *name) {
  const Kernel *chosen = NULL;
  for (int i = 0;; i++) {
    const Kernel *kernel = kernel_at(i);
    if (!kernel) return chosen;
    if (!name || !*name || strcmp(name, kernel->name) == 0) chosen = kernel;
  }
}
