/* Random numbers from a seed. Shuffled and generated boards are stored and indexed, so these steps
 * are fixed for good. docs/generating.md states them. */
#ifndef SUDOKU_RANDOM_H
#define SUDOKU_RANDOM_H

typedef struct {
  uint64_t state;
} Random;

/* SplitMix64, by Guy Steele, Doug Lea and Christine Flood. */
static inline uint64_t random_next(Random *random) {
  uint64_t z = random->state += UINT64_C(0x9E3779B97F4A7C15);
  z = (z ^ z >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
  z = (z ^ z >> 27) * UINT64_C(0x94D049BB133111EB);
  return z ^ z >> 31;
}

/* A hash of a value, and of an earlier hash. */
static inline uint64_t random_mix(uint64_t hash, uint64_t value) {
  Random first = {hash}, second = {random_next(&first) ^ value};
  return random_next(&second);
}

/* A number from 0 to bound - 1. */
static inline int random_draw(Random *random, int bound) {
  return (int)((random_next(random) >> 32) * (uint64_t)bound >> 32);
}

/* The numbers from 0 to count - 1 in a random order, by the Fisher-Yates shuffle. */
static inline void random_sequence(Random *random, uint8_t *order, int count) {
#pragma GCC unroll 9
  for (int i = 0; i < count; i++) order[i] = (uint8_t)i;
#pragma GCC unroll 9
  for (int i = count - 1; i > 0; i--) {
    int other = random_draw(random, i + 1);
    uint8_t last = order[i];
    order[i] = order[other];
    order[other] = last;
  }
}

#endif
