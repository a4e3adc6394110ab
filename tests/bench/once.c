/* Checks one board with each kernel, so that an emulator can count their instructions. */
#include "../../ext/core/check/check.h"
#include "../core/boards.h"

int main(void) {
  uint64_t seed = 7;
  uint8_t cells[81];
  random_solvable(&seed, 30, cells);
  for (int i = 0; kernel_at(i); i++) {
    if (kernel_at(i)->check(cells) != BOARD_VALID) return 1;
  }
  return 0;
}
