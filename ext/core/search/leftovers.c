/* The sums that whole units imply. A row adds up to 45, so if its cages are
 *
 *   [ 12  ][  9 ][ 17  ] a b        then a and b, its innies, add up to 7.
 *
 * The same holds for a zone of several rows, columns or boxes. If a cage sticks out of the zone,
 * its cells outside, the outies, can be subtracted instead.
 *
 * These only speed the search up, so it may leave out any. */
#include "model.h"

enum { NO_CAGE = MOST_CELLS };

/* A longer leftover is of use only if it lies in one unit, or is near the least or the most that
 * its cells can make, as eight cells that add up to 65 are. */
enum { LONGEST_LEFTOVER = 5, MOST_SLACK_OF_LONG_LEFTOVER = 8 };

typedef struct {
  Model *model;

  /* Plain sums that share no cell. */
  int cage_count;
  const Constraint *cages[MOST_CELLS];
  uint16_t cage_of[MOST_CELLS];

  int units;                       /* of the zone */
  bool is_inside[MOST_CELLS];      /* of each cell */
  uint16_t inside[MOST_CELLS + 1]; /* of each cage: its cells that are in the zone */
} Zone;

static void take_cage(Zone *zone, const Constraint *sum) {
  int taken = 0;
  while (taken < sum->count && zone->cage_of[sum->cells[taken]] == NO_CAGE)
    zone->cage_of[sum->cells[taken++]] = (uint16_t)zone->cage_count;
  if (taken == sum->count) zone->cages[zone->cage_count++] = sum;
  while (taken < sum->count && taken > 0) zone->cage_of[sum->cells[--taken]] = NO_CAGE;
}

static void clear_zone(Zone *zone) {
  memset(zone->inside, 0, (size_t)zone->cage_count * sizeof *zone->inside);
  memset(zone->is_inside, 0, (size_t)zone->model->grid->cells);
  zone->inside[NO_CAGE] = 0;
  zone->units = 0;
}

/* For a unit that has none of the zone's cells. */
static void extend_zone(Zone *zone, int unit) {
  const Grid *grid = zone->model->grid;
  for (int i = 0; i < grid->size; i++) {
    int cell = grid->units[unit].cells[i];
    zone->is_inside[cell] = true;
    zone->inside[zone->cage_of[cell]]++;
  }
  zone->units++;
}

/* Whether a cage is taken away from the zone. With `crossing`, so is one that lies mostly inside.
 */
static inline bool is_taken(const Zone *zone, int cage, bool crossing) {
  if (cage == NO_CAGE) return false;
  int inside = zone->inside[cage], outside = zone->cages[cage]->count - inside;
  return outside == 0 || (crossing && outside < inside);
}

/* Returns false if the leftover is too long to be of use, or says nothing new. */
static bool find_leftover(const Zone *zone, bool crossing, Terms *terms) {
  const int size = zone->model->grid->size;
  int innies = zone->units * size, outies = 0;
  terms->total = zone->units * size * (size + 1) / 2;
  for (int cage = 0; cage < zone->cage_count; cage++) {
    if (!is_taken(zone, cage, crossing)) continue;
    innies -= zone->inside[cage];
    outies += zone->cages[cage]->count - zone->inside[cage];
    terms->total -= zone->cages[cage]->total;
  }
  int longest = zone->units == 1 && !crossing ? size - 1 : LONGEST_LEFTOVER;
  const bool is_long = innies + outies > longest;
  if ((is_long && (crossing || innies > 2 * size)) || innies == zone->units * size ||
      (crossing && outies == 0))
    return false;
  terms->count = 0;
  for (int cell = 0; terms->count < innies + outies; cell++) {
    if (zone->is_inside[cell] == is_taken(zone, zone->cage_of[cell], crossing)) continue;
    terms->cells[terms->count] = (uint16_t)cell;
    terms->weights[terms->count++] = zone->is_inside[cell] ? 1 : -1;
  }
  return !is_long || slack_of(zone->model, terms) <= MOST_SLACK_OF_LONG_LEFTOVER;
}

/* Two zones often leave the same cells. So do a zone and a cage that is all that sticks out of it.
 */
static bool has_same_cells(const Model *model, const Terms *terms) {
  for (int index = 0; index < model->propagator_count; index++) {
    const Propagator *other = &model->propagators[index];
    int same = 0;
    for (int i = 0; other->count == terms->count && same == i && i < terms->count; i++) {
      for (int k = 0; k < other->count; k++) same += other->cells[k] == terms->cells[i];
    }
    if (same == terms->count && same > 0) return true;
  }
  return false;
}

static void add_leftovers_of_zone(Zone *zone) {
  Terms terms;
  for (int crossing = 0; crossing < 2 && !zone->model->pool.lender->has_failed; crossing++) {
    if (find_leftover(zone, crossing, &terms) && !has_same_cells(zone->model, &terms))
      add_terms(zone->model, &terms);
  }
}

/* Each unit, and each run of rows or of columns. */
static void try_units(Zone *zone) {
  const Grid *grid = zone->model->grid;
  for (int first = 0; first < grid->unit_count; first++) {
    int end = first < 2 * grid->size ? first - first % grid->size + grid->size : first + 1;
    clear_zone(zone);
    for (int unit = first; unit < end; unit++) {
      extend_zone(zone, unit);
      add_leftovers_of_zone(zone);
    }
  }
}

static void try_boxes_that_touch(Zone *zone) {
  const int size = zone->model->grid->size, stacks = zone->model->grid->box_rows;
  for (int box = 0; box < size && stacks > 0; box++) {
    const int neighbours[] = {(box + 1) % stacks ? box + 1 : size, box + stacks};
    for (int i = 0; i < 2; i++) {
      if (neighbours[i] >= size) continue;
      clear_zone(zone);
      extend_zone(zone, 2 * size + box);
      extend_zone(zone, 2 * size + neighbours[i]);
      add_leftovers_of_zone(zone);
    }
  }
}

void add_leftovers(Model *model) {
  const Grid *grid = model->grid;
  Zone zone;
  zone.model = model;
  zone.cage_count = 0;
  for (int cell = 0; cell < grid->cells; cell++) zone.cage_of[cell] = NO_CAGE;
  for (int i = 0; i < grid->constraint_count; i++) {
    const Constraint *sum = &grid->constraints[i];
    if (sum->kind == CONSTRAINT_SUM && !sum->weights) take_cage(&zone, sum);
  }
  if (zone.cage_count == 0) return;
  try_units(&zone);
  try_boxes_that_touch(&zone);
}
