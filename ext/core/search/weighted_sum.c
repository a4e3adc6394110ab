/* A weighted sum. A digit's value here is from 0, and a subtracted one counts down from the last
 * digit instead. Then every term only adds:
 *
 *   a - b = 3  on a 9x9   is   (a - 1) + (9 - b) = 11
 *
 * With many open cells, it goes by the least and the most that they can add up to. With up to three
 * of weight 1, it tries each value. */
#include "state.h"

#include <stdlib.h>

typedef struct {
  int term; /* its place in the sum */
  int weight;
  uint32_t values;
  bool starts_clique;
  uint32_t least, most; /* of a clique's first term: see bound_clique() */
} OpenTerm;

/* Bit i becomes bit size - 1 - i. */
static inline uint32_t mirrored(uint32_t bits, int size) {
  bits = __builtin_bswap32(bits);
  bits = (bits & 0x0F0F0F0F) << 4 | (bits >> 4 & 0x0F0F0F0F);
  bits = (bits & 0x33333333) << 2 | (bits >> 2 & 0x33333333);
  bits = (bits & 0x55555555) << 1 | (bits >> 1 & 0x55555555);
  return bits >> (32 - size);
}

static inline bool keep_values(Search *search, const Propagator *sum, const OpenTerm *open,
                               uint32_t values) {
  if (!(open->values & ~values)) return true;
  Digits digits = sum->weights[open->term] < 0 ? mirrored(values, search->grid->size) : values;
  return narrow_by_propagator(search, sum, sum->cells[open->term], digits);
}

/* Bounds */

/* The different values that a clique takes when it adds up to the least, and to the most. Each cell
 * takes its lowest value, or if another has that, the next that any of them can take. Returns false
 * if there are too few. */
static inline bool bound_clique(OpenTerm *first, const OpenTerm *end, int *least, int *most) {
  uint32_t any = 0, low = 0, high = 0;
  for (const OpenTerm *open = first; open < end; open++) any |= open->values;
  for (const OpenTerm *open = first; open < end; open++) {
    uint32_t above = any & ~low & (UINT32_MAX << __builtin_ctz(open->values));
    uint32_t below = any & ~high & (UINT32_MAX >> __builtin_clz(open->values));
    if (!above || !below) return false;
    low |= UINT32_C(1) << __builtin_ctz(above);
    high |= UINT32_C(0x80000000) >> __builtin_clz(below);
    *least += first->weight * __builtin_ctz(above);
    *most += first->weight * (31 - __builtin_clz(below));
  }
  first->least = low;
  first->most = high;
  return true;
}

/* The values that are at most so many steps above one of `least`, and so many below one of `most`.
 */
static inline uint32_t values_within(const OpenTerm *first, int steps_up, int steps_down,
                                     int size) {
  uint32_t above = steps_up >= size - 1 ? UINT32_MAX : first->least,
           below = steps_down >= size - 1 ? UINT32_MAX : first->most;
  for (int i = 0; i < steps_up && steps_up < size - 1; i++) above |= above << 1;
  for (int i = 0; i < steps_down && steps_down < size - 1; i++) below |= below >> 1;
  return above & below;
}

static bool narrow_to_bounds(Search *search, const Propagator *sum, OpenTerm *terms, int count,
                             int total) {
  const int size = search->grid->size;
  int least = 0, most = 0;
  for (int first = 0, end; first < count; first = end) {
    for (end = first + 1; end < count && !terms[end].starts_clique;) end++;
    if (!bound_clique(terms + first, terms + end, &least, &most)) return fail_by(search, sum);
  }
  if (total < least || total > most) return fail_by(search, sum);
  uint32_t values = 0;
  for (const OpenTerm *open = terms; open < terms + count; open++) {
    if (open->starts_clique)
      values = open->weight == 1 ? values_within(open, total - least, most - total, size)
                                 : values_within(open, (total - least) / open->weight,
                                                 (most - total) / open->weight, size);
    if (!keep_values(search, sum, open, values)) return false;
  }
  return true;
}

/* Few open cells */

/* The values that make `total` together with one of some others, given as mirrored(others, 32). */
static inline uint32_t partners(uint32_t mirror_of_others, int total) {
  if (total < 0) return 0;
  return (uint32_t)((uint64_t)mirror_of_others << total >> 31);
}

/* The value that the second term may not have while the first has one, as a bit, or 0. */
static inline uint32_t value_barred(int relation, int value, int size) {
  return relation == 0 ? 0 : UINT32_C(1) << (relation > 0 ? value : size - 1 - value);
}

/* 0 if two terms may have the same digit. Else 1 if they count it the same way, and -1 if not. */
static inline int relation_of(const Search *search, const Propagator *sum, const OpenTerm *a,
                              const OpenTerm *b) {
  if (!are_peers(search->model, sum->cells[a->term], sum->cells[b->term])) return 0;
  return sum->weights[a->term] * sum->weights[b->term];
}

/* The values of `b` that make `total` together with one of `c`. */
static inline uint32_t fitting_values(uint32_t b, uint32_t mirror_of_c, int total, int relation,
                                      int size) {
  if (total < 0 || total > 2 * (size - 1)) return 0;
  uint32_t values = b & partners(mirror_of_c, total);
  if (relation > 0 && total % 2 == 0) values &= ~(UINT32_C(1) << total / 2);
  return relation < 0 && total == size - 1 ? 0 : values;
}

static bool narrow_two(Search *search, const Propagator *sum, const OpenTerm *terms, int total) {
  uint32_t first = fitting_values(terms[0].values, mirrored(terms[1].values, 32), total,
                                  relation_of(search, sum, terms, terms + 1), search->grid->size);
  return keep_values(search, sum, terms, first) &&
         keep_values(search, sum, terms + 1, partners(mirrored(first, 32), total));
}

static bool narrow_three(Search *search, const Propagator *sum, const OpenTerm *terms, int total) {
  const int size = search->grid->size, ab = relation_of(search, sum, terms, terms + 1),
            ac = relation_of(search, sum, terms, terms + 2),
            bc = relation_of(search, sum, terms + 1, terms + 2);
  uint32_t kept[3] = {0, 0, 0};
  FOR_BITS(a, terms[0].values) {
    uint32_t b = terms[1].values & ~value_barred(ab, a, size),
             c = terms[2].values & ~value_barred(ac, a, size);
    b = fitting_values(b, mirrored(c, 32), total - a, bc, size);
    if (!b) continue;
    kept[0] |= UINT32_C(1) << a;
    kept[1] |= b;
    kept[2] |= partners(mirrored(b, 32), total - a);
  }
  search->work += 16;
  return keep_values(search, sum, terms, kept[0]) && keep_values(search, sum, terms + 1, kept[1]) &&
         keep_values(search, sum, terms + 2, kept[2]);
}

bool propagate_sum(Search *search, const Propagator *sum) {
  const int size = search->grid->size;
  OpenTerm terms[MOST_CELLS];
  int count = 0, total = sum->total, weights = 0;
  bool starts_clique = false;
  for (int term = 0; term < sum->count; term++) {
    Digits digits = search->candidates[sum->cells[term]];
    int weight = sum->weights[term];
    starts_clique |= sum->starts_clique[term];
    if (has_at_most_one(digits)) {
      total -= weight * lowest_digit(digits);
      continue;
    }
    total -= weight < 0 ? weight * size : weight;
    weights += abs(weight);
    terms[count].term = term;
    terms[count].weight = abs(weight);
    terms[count].values = weight < 0 ? mirrored(digits, size) : digits;
    terms[count++].starts_clique = starts_clique;
    starts_clique = false;
  }
  search->work += 4 + sum->count + 3 * count;
  if (count == 0) return total == 0 || fail_by(search, sum);
  if (count == 2 && weights == 2) return narrow_two(search, sum, terms, total);
  if (count == 3 && weights == 3) return narrow_three(search, sum, terms, total);
  return narrow_to_bounds(search, sum, terms, count, total);
}

/* Reasons */

/* The least that a sum's terms add up to, if each has at least its floor. */
static int least_above(const Propagator *sum, const int *floors) {
  int least = 0;
  uint64_t taken = 0;
  for (int term = 0; term < sum->count; term++) {
    if (sum->starts_clique[term]) taken = 0;
    int value = __builtin_ctzll(~taken & UINT64_MAX << floors[term]);
    taken |= UINT64_C(1) << value;
    least += abs(sum->weights[term]) * value;
  }
  return least;
}

/* With a sign of -1, the whole sum is negated, so that too little becomes too much. */
static bool explain_excess(Search *search, const Propagator *sum, int sign, Inference inference,
                           Digits *needed) {
  const int size = search->grid->size;
  int floors[MOST_CELLS], total = sign * sum->total;
  floors[0] = 0; /* gcc cannot tell that a sum has a term */
  for (int term = 0; term < sum->count; term++) {
    int weight = sign * sum->weights[term];
    Digits digits = sum->cells[term] == inference.cell ? inference.digits
                                                       : search->candidates[sum->cells[term]];
    floors[term] = weight > 0 ? lowest_digit(digits) - 1 : size - highest_digit(digits);
    total -= weight > 0 ? weight : weight * size;
  }
  search->work += 2 * sum->count;
  if (least_above(sum, floors) <= total) return false;
  for (int term = 0; term < sum->count; term++) {
    bool rises = sign * sum->weights[term] > 0;
    Digits at_root = search->root[sum->cells[term]];
    int own = floors[term],
        lowest = rises ? lowest_digit(at_root) - 1 : size - highest_digit(at_root);
    if (sum->cells[term] != inference.cell && lowest < own) {
      floors[term] = lowest;
      if (least_above(sum, floors) <= total) floors[term] = own;
      search->work += sum->count / 2;
    }
    needed[term] =
        rises ? digit_bit(floors[term] + 1) - 1 : ~(digit_bit(size - floors[term] + 1) - 1);
  }
  return true;
}

/* Most often the lowest digits of the cells are enough, or the highest. */
bool explain_sum(Search *search, const Propagator *sum, Inference inference, Digits *needed) {
  return explain_excess(search, sum, 1, inference, needed) ||
         explain_excess(search, sum, -1, inference, needed);
}
