/* Sums that run side by side, such as little killers, pass through the same boxes. Each may have
 * room to spare, and yet together they may need nearly the highest digits of those boxes. So a
 * bundle of them is added as one more sum, if it has hardly more slack than its first part has
 * alone.
 *
 * These only speed the search up, so it may leave out any. */
#include "model.h"

enum { MOST_STRANDS = 32 };

typedef struct {
  const Propagator *sum;
  int slack;
  bool is_bundled;
} Strand;

static bool is_plain_sum(const Propagator *sum) {
  bool is_plain = sum->kind == BY_SUM;
  for (int term = 0; term < sum->count && is_plain; term++) is_plain = sum->weights[term] == 1;
  return is_plain;
}

/* The slack of some strands together, or INT32_MAX if two of them share a cell. */
static int join_strands(const Model *model, const Strand *strands, uint32_t chosen, Terms *terms) {
  uint64_t seen[MOST_WORDS_OF_CELLS] = {0};
  terms->count = terms->total = 0;
  for (; chosen; chosen &= chosen - 1) {
    const Propagator *sum = strands[__builtin_ctz(chosen)].sum;
    terms->total += sum->total;
    for (const uint16_t *cell = sum->cells; cell < sum->cells + sum->count; cell++) {
      if (seen[*cell / 64] >> *cell % 64 & 1) return INT32_MAX;
      seen[*cell / 64] |= UINT64_C(1) << *cell % 64;
      terms->cells[terms->count] = *cell;
      terms->weights[terms->count++] = 1;
    }
  }
  return slack_of(model, terms);
}

/* Grows a bundle by the strand that leaves it the least slack, for as long as one fits. Returns the
 * tightest on the way, or 0. */
static uint32_t grow_bundle(const Model *model, Strand *strands, int count, int first,
                            Terms *terms) {
  uint32_t bundle = UINT32_C(1) << first, tightest = 0;
  for (int bar = strands[first].slack + model->grid->size;;) {
    int next = -1, least = INT32_MAX;
    for (int i = 0; i < count; i++) {
      int slack = bundle >> i & 1 ? INT32_MAX
                                  : join_strands(model, strands, bundle | UINT32_C(1) << i, terms);
      if (slack < least) next = i, least = slack;
    }
    if (next < 0) return tightest;
    bundle |= UINT32_C(1) << next;
    strands[next].is_bundled = true;
    if (least < bar) tightest = bundle, bar = least;
  }
}

void add_bundles(Model *model) {
  Strand strands[MOST_STRANDS];
  Terms terms;
  int count = 0;
  if (model->pool.lender->has_failed) return;
  for (int i = 0; i < model->propagator_count && count < MOST_STRANDS; i++) {
    if (!is_plain_sum(&model->propagators[i])) continue;
    strands[count] = (Strand){.sum = &model->propagators[i]};
    strands[count].slack = join_strands(model, strands, UINT32_C(1) << count, &terms);
    count += strands[count].slack > model->grid->size;
  }
  for (int first = 0; first < count; first++) {
    uint32_t bundle =
        strands[first].is_bundled ? 0 : grow_bundle(model, strands, count, first, &terms);
    if (!bundle) continue;
    join_strands(model, strands, bundle, &terms);
    add_terms(model, &terms);
  }
}
