/* The search, compiled once for each kernel. */
#include "search.h"

#include "kernel.h"

int search_portable(const Grid *start, int limit, Grid *solution) {
  return search(start, limit, solution);
}

#ifdef HAVE_KERNEL_AVX2
TARGET_AVX2 int search_avx2(const Grid *start, int limit, Grid *solution) {
  return search(start, limit, solution);
}
#endif
