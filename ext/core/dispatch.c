/* Chooses a kernel from the CPU that runs the code. */
#include "kernel.h"

#include <string.h>

const Kernel *kernel_at(int index) {
  static const Kernel portable = {"portable", check_portable, search_portable};
  if (index == 0) return &portable;
#ifdef HAVE_KERNEL_AVX2
  static const Kernel avx2 = {"avx2", check_avx2, search_avx2};
  if (index == 1 && __builtin_cpu_supports("avx2")) return &avx2;
#endif
#ifdef HAVE_KERNEL_NEON
  static const Kernel neon = {"neon", check_neon, search_portable};
  if (index == 1) return &neon;
#endif
  return NULL;
}

const Kernel *kernel_choose(const char *name) {
  const Kernel *chosen = NULL;
  for (int i = 0; kernel_at(i); i++) {
    if (!name || !*name || strcmp(name, kernel_at(i)->name) == 0) chosen = kernel_at(i);
  }
  return chosen;
}
