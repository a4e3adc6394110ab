/* Makes a propagator of a sum. If its cells all differ, as a cage's do, then listing the sets of
 * digits that make the sum says the most:
 *
 *   three cells that add up to 8:   {1, 2, 5}  {1, 3, 4}
 *
 * Any other sum goes by its bounds, which are tighter for each clique of cells that differ. */
#include "model.h"

enum { MOST_SETS_OF_CAGE = 64 }; /* a 9x9 cage has 12 at most; one with more goes by its bounds */

typedef struct {
  int count;
  Digits at[MOST_SETS_OF_CAGE + 1];
} DigitSets;

/* Lists the ways to add `count` more digits up to `limit` to a set, so that they add up to `sum`.
 * It stops after one too many. */
/* NOLINTNEXTLINE(misc-no-recursion): once for each cell of a cage */
static void list_digit_sets(DigitSets *sets, Digits set, int count, int sum, int limit) {
  if (count == 0) {
    sets->at[sets->count++] = set;
    return;
  }
  const int rest = count - 1, least = rest * (rest + 1) / 2;
  for (int digit = count; digit <= limit && sets->count <= MOST_SETS_OF_CAGE; digit++) {
    if (sum - digit >= least && sum - digit <= rest * digit - least)
      list_digit_sets(sets, set | digit_bit(digit), rest, sum - digit, digit - 1);
  }
}

static void swap_terms(Terms *terms, int a, int b) {
  uint16_t cell = terms->cells[a];
  int weight = terms->weights[a];
  terms->cells[a] = terms->cells[b];
  terms->weights[a] = terms->weights[b];
  terms->cells[b] = cell;
  terms->weights[b] = weight;
}

static bool joins_clique(const Model *model, const Terms *terms, int start, int end, int term) {
  bool joins = terms->weights[term] == terms->weights[start];
  for (int i = start; i < end && joins; i++)
    joins = are_peers(model, terms->cells[i], terms->cells[term]);
  return joins;
}

/* Moves those terms to `start` that weigh the same as the one there, and lie in the unit that has
 * most of them. Returns where they end. */
static int gather_fullest_unit(const Model *model, Terms *terms, int start) {
  const int weight = terms->weights[start];
  uint8_t counts[MOST_UNITS] = {0};
  int fullest = 0, end = start;
  for (int term = start; term < terms->count; term++) {
    const Homes *homes = &model->grid->homes[terms->cells[term]];
    for (int i = 0; i < homes->count && terms->weights[term] == weight; i++) {
      if (++counts[homes->unit[i]] > counts[fullest]) fullest = homes->unit[i];
    }
  }
  for (int term = start; term < terms->count; term++) {
    const Homes *homes = &model->grid->homes[terms->cells[term]];
    if (terms->weights[term] == weight && memchr(homes->unit, fullest, homes->count))
      swap_terms(terms, end++, term);
  }
  return end;
}

/* Reorders the terms so that each clique is a run, and returns how many there are. */
static int form_cliques(const Model *model, Terms *terms, bool *starts_clique) {
  int cliques = 0;
  memset(starts_clique, false, (size_t)terms->count);
  for (int start = 0, end; start < terms->count; start = end, cliques++) {
    starts_clique[start] = true;
    end = gather_fullest_unit(model, terms, start);
    for (int term = end; term < terms->count; term++) {
      if (joins_clique(model, terms, start, end, term)) swap_terms(terms, end++, term);
    }
  }
  return cliques;
}

int slack_of(const Model *model, Terms *terms) {
  bool starts_clique[MOST_CELLS];
  int least = 0;
  form_cliques(model, terms, starts_clique);
  for (int term = 0, digit = 0; term < terms->count; term++) {
    digit = starts_clique[term] ? 1 : digit + 1;
    least += digit;
  }
  const int most = terms->count * (model->grid->size + 1) - least;
  return terms->total - least < most - terms->total ? terms->total - least : most - terms->total;
}

void add_terms(Model *model, Terms *terms) {
  bool starts_clique[MOST_CELLS];
  DigitSets sets;
  sets.count = 0;
  if (terms->count == 0) {
    model->has_no_solution |= terms->total != 0;
    return;
  }
  bool is_cage =
      form_cliques(model, terms, starts_clique) == 1 && terms->total % terms->weights[0] == 0;
  if (is_cage)
    list_digit_sets(&sets, 0, terms->count, terms->total / terms->weights[0], model->grid->size);
  Propagator sum = {.count = terms->count,
                    .cells =
                        keep_in_model(model, terms->cells, terms->count, sizeof *terms->cells)};
  if (is_cage && sets.count <= MOST_SETS_OF_CAGE) {
    sum.kind = BY_SETS;
    sum.set_count = sets.count;
    sum.sets = keep_in_model(model, sets.at, sets.count, sizeof *sets.at);
  } else {
    sum.kind = BY_SUM;
    sum.total = terms->total;
    sum.weights = keep_in_model(model, terms->weights, terms->count, sizeof *terms->weights);
    sum.starts_clique = keep_in_model(model, starts_clique, terms->count, sizeof *starts_clique);
  }
  add_propagator(model, &sum);
}

/* A cell that comes twice becomes one term, or none if its weights cancel. */
void add_sum_constraint(Model *model, const Constraint *sum) {
  Terms terms;
  terms.count = 0;
  terms.total = sum->total;
  for (int place = 0; place < sum->count; place++) {
    int term = 0;
    while (term < terms.count && terms.cells[term] != sum->cells[place]) term++;
    if (term == terms.count) terms.weights[terms.count++] = 0;
    terms.cells[term] = sum->cells[place];
    terms.weights[term] += weight_at(sum, place);
    if (terms.weights[term] == 0) swap_terms(&terms, term, --terms.count);
  }
  add_terms(model, &terms);
}
