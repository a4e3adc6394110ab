/* Turns rules into the engine's groups and totals.
 *
 * Beside the cages there are the sums that whole units leave. A row adds up to 45, so if its cages
 *
 *   [ 12  ][  9 ][ 17  ] a b        then a and b, its innies, add up to 7.
 *
 * The same holds for several rows, columns or boxes. If a cage sticks out of them, its cells
 * outside, the outies, can be subtracted instead. What is left over is a total, or a cage of its
 * own. */
#include "engine.h"

#include <string.h>

enum {
  MOST_SETS_OF_CAGE = 64, /* a 9x9 cage has 12 at most; one with more becomes a total */
  LONGEST_LEFTOVER = 4,   /* innies or outies; a longer total seldom rules anything out */
  SMALL_CAGE = 3, /* it is a total too, which knows that `3` in one cell means `7` in the other */
};

static void join_group(Engine *engine, int group, int slot) {
  Slot *member = &engine->slots[slot];
  member->group[member->groups] = (uint16_t)group;
  member->position[member->groups++] = (uint8_t)engine->groups[group].count;
  engine->groups[group].slots[engine->groups[group].count++] = (uint16_t)slot;
}

static int new_group(Engine *engine) {
  Group *group = &engine->groups[engine->group_count];
  group->count = group->sets = 0;
  group->is_waiting = false;
  return engine->group_count++;
}

static int new_slot(Engine *engine) {
  Slot *slot = &engine->slots[engine->slot_count];
  slot->groups = slot->units = slot->totals = 0;
  return engine->slot_count++;
}

/* Rows, then columns, boxes or regions, and diagonals. */
static void add_units(Engine *engine) {
  const Rules *rules = engine->rules;
  const int size = rules->size, first_diagonal = (2 + has_boxes(rules)) * size;
  engine->unit_count = first_diagonal + 2 * rules->has_diagonals;
  for (int unit = 0; unit < engine->unit_count; unit++) new_group(engine);
  for (int row = 0; row < size; row++) {
    for (int column = 0; column < size; column++) {
      int cell = new_slot(engine);
      join_group(engine, row, cell);
      join_group(engine, size + column, cell);
      if (has_boxes(rules)) join_group(engine, 2 * size + rules->box_of[cell], cell);
      if (rules->has_diagonals && row == column) join_group(engine, first_diagonal, cell);
      if (rules->has_diagonals && row + column == size - 1)
        join_group(engine, first_diagonal + 1, cell);
      engine->slots[cell].units = engine->slots[cell].groups;
    }
  }
}

/* Lists the ways to add `count` more digits below `limit` to a set, so that they add up to `sum`.
 * It stops after one too many. */
/* NOLINTNEXTLINE(misc-no-recursion): once for each cell of a cage */
static void list_digit_sets(Engine *engine, Group *cage, uint32_t set, int count, int sum,
                            int limit) {
  if (count == 0) {
    engine->sets[cage->first_set + cage->sets++] = set;
    return;
  }
  int rest = count - 1;
  for (int digit = rest; digit < limit && cage->sets <= MOST_SETS_OF_CAGE; digit++) {
    int least = rest * (rest - 1) / 2, most = rest * digit - rest * (rest + 1) / 2;
    if (sum - digit >= least && sum - digit <= most)
      list_digit_sets(engine, cage, set | UINT32_C(1) << digit, rest, sum - digit, digit);
  }
}

/* A total that does not fit is left out. Only those that are implied by others can fail to fit. */
static void add_total(Engine *engine, const Total *total, int room) {
  engine->is_exhausted |= total->sum < 0;
  for (int i = 0; i < total->count; i++) {
    if (engine->slots[total->cells[i]].totals == MOST_TOTALS_OF_CELL) return;
  }
  for (const Total *other = engine->totals; other < engine->totals + engine->total_count; other++) {
    if (other->count == total->count && other->sum == total->sum &&
        other->subtracted == total->subtracted &&
        memcmp(other->cells, total->cells, (size_t)total->count * sizeof *total->cells) == 0)
      return;
  }
  if (engine->total_count == room || engine->is_exhausted) return;
  for (int i = 0; i < total->count; i++) {
    Slot *cell = &engine->slots[total->cells[i]];
    cell->total[cell->totals++] = (uint16_t)engine->total_count;
  }
  engine->totals[engine->total_count++] = *total;
}

/* What is known while the groups are built. */
typedef struct {
  Engine *engine;
  int total_room, group_room;
  uint8_t inside[MOST_CELLS]; /* of each cage: its cells that are in the region */
  bool is_inside[MOST_CELLS]; /* of each cell */
  int units;                  /* of the region */
} Builder;

static void give_sum(Builder *builder, int group, int sum) {
  Engine *engine = builder->engine;
  Group *cage = &engine->groups[group];
  Total total = {.count = cage->count - 1, .sum = sum};
  memcpy(total.cells, cage->slots, (size_t)total.count * sizeof *total.cells);
  cage->first_set = engine->set_count;
  list_digit_sets(engine, cage, 0, total.count, sum, engine->size);
  engine->is_exhausted |= cage->sets == 0;
  if (cage->sets > MOST_SETS_OF_CAGE) cage->sets = 0;
  engine->set_count += cage->sets;
  if (cage->sets == 0 || (total.count <= SMALL_CAGE && cage->sets > 1))
    add_total(engine, &total, builder->total_room);
}

static const Group *cage_group(const Engine *engine, int cage) {
  return &engine->groups[engine->unit_count + cage];
}
static int cage_size(const Engine *engine, int cage) { return cage_group(engine, cage)->count - 1; }
static int cage_sum(const Engine *engine, int cage) {
  return engine->rules->sum_of[cage] - cage_size(engine, cage);
}

static int unit_sum(const Engine *engine) { return engine->size * (engine->size - 1) / 2; }

static void add_cages(Builder *builder) {
  Engine *engine = builder->engine;
  const Rules *rules = engine->rules;
  for (int cage = 0; cage < rules->cages; cage++) new_group(engine);
  for (int cell = 0; cell < rules->cells; cell++) {
    if (rules->cage_of[cell] != NO_CAGE)
      join_group(engine, engine->unit_count + rules->cage_of[cell], cell);
  }
  for (int cage = 0; cage < rules->cages; cage++) {
    join_group(engine, engine->unit_count + cage, new_slot(engine));
    if (rules->sum_of[cage]) {
      give_sum(builder, engine->unit_count + cage, cage_sum(engine, cage));
    } else if (cage_size(engine, cage) == engine->size) {
      give_sum(builder, engine->unit_count + cage, unit_sum(engine)); /* as in Windoku */
    }
  }
}

/* Innies and outies */

static void clear_region(Builder *builder) {
  memset(builder->inside, 0, (size_t)builder->engine->rules->cages);
  memset(builder->is_inside, 0, (size_t)builder->engine->cells);
  builder->units = 0;
}

/* Whether a cage is taken away from the region. With `crossing`, so is one that lies mostly inside:
 * its cells outside are then subtracted. */
static inline bool is_taken(const Builder *builder, int cage, bool crossing) {
  if (cage == NO_CAGE || builder->inside[cage] == 0 || builder->engine->rules->sum_of[cage] == 0)
    return false;
  int inside = builder->inside[cage], outside = cage_size(builder->engine, cage) - inside;
  return outside == 0 || (crossing && outside < inside);
}

/* Returns false if the leftover is too long to be of use. That of one unit may still be a cage. */
static bool find_leftover(const Builder *builder, bool crossing, Total *total) {
  const Engine *engine = builder->engine;
  int added = builder->units * engine->size, subtracted = 0,
      sum = builder->units * unit_sum(engine);
  for (int cage = 0; cage < engine->rules->cages; cage++) {
    if (!is_taken(builder, cage, crossing)) continue;
    added -= builder->inside[cage];
    subtracted += cage_size(engine, cage) - builder->inside[cage];
    sum -= cage_sum(engine, cage);
  }
  if (added + subtracted > (builder->units == 1 ? engine->size - 1 : LONGEST_LEFTOVER))
    return false;
  /* With nothing added, the outies are added instead. */
  *total = (Total){.sum = added == 0 ? -sum : sum + subtracted * (engine->size - 1)};
  for (int cell = 0; total->count < added + subtracted; cell++) {
    if (builder->is_inside[cell] == is_taken(builder, engine->rules->cage_of[cell], crossing))
      continue;
    total->subtracted |= (uint32_t)(added > 0 && !builder->is_inside[cell]) << total->count;
    total->cells[total->count++] = (uint16_t)cell;
  }
  return true;
}

static bool shares_group(const Slot *a, const Slot *b) {
  for (int i = 0; i < a->groups; i++) {
    for (int j = 0; j < b->groups; j++) {
      if (a->group[i] == b->group[j]) return true;
    }
  }
  return false;
}

/* Whether the cells cannot repeat a digit, and have room for another group. */
static bool can_be_cage(const Builder *builder, const Total *total) {
  const Slot *slots = builder->engine->slots;
  for (int i = 0; i < total->count; i++) {
    if (slots[total->cells[i]].groups == MOST_GROUPS_OF_SLOT) return false;
    for (int j = 0; j < i; j++) {
      if (!shares_group(&slots[total->cells[i]], &slots[total->cells[j]])) return false;
    }
  }
  return builder->engine->group_count < builder->group_room;
}

static bool is_cage_already(const Engine *engine, const Total *total) {
  const Slot *first = &engine->slots[total->cells[0]];
  for (int i = first->units; i < first->groups; i++) {
    const Group *cage = &engine->groups[first->group[i]];
    if (cage->sets > 0 && cage->count == total->count + 1 &&
        memcmp(cage->slots, total->cells, (size_t)total->count * sizeof *total->cells) == 0)
      return true;
  }
  return false;
}

static void add_leftover(Builder *builder, const Total *total) {
  Engine *engine = builder->engine;
  engine->is_exhausted |= total->count == 0 && total->sum != 0;
  if (total->count == 0 || (!total->subtracted && is_cage_already(engine, total))) return;
  if (total->count > 2 && !total->subtracted && can_be_cage(builder, total)) {
    int group = new_group(engine);
    for (int i = 0; i < total->count; i++) join_group(engine, group, total->cells[i]);
    join_group(engine, group, new_slot(engine));
    give_sum(builder, group, total->sum);
  } else if (total->count <= LONGEST_LEFTOVER) {
    add_total(engine, total, builder->total_room);
  }
}

/* Adds a unit to the region, which must not have any of its cells. */
static void extend_region(Builder *builder, int unit) {
  const Engine *engine = builder->engine;
  for (int i = 0; i < engine->size; i++) {
    int cell = engine->groups[unit].slots[i], cage = engine->rules->cage_of[cell];
    builder->is_inside[cell] = true;
    if (cage != NO_CAGE) builder->inside[cage]++;
  }
  builder->units++;
}

static void add_leftovers(Builder *builder) {
  Total total;
  if (find_leftover(builder, false, &total)) add_leftover(builder, &total);
  if (find_leftover(builder, true, &total)) add_leftover(builder, &total);
}

/* Each unit, each run of rows or of columns, and each two boxes that touch. */
static void add_all_leftovers(Builder *builder) {
  const Engine *engine = builder->engine;
  const int size = engine->size, stacks = engine->rules->box_rows;
  for (int first = 0; first < engine->unit_count; first++) {
    int end = first < 2 * size ? first - first % size + size : first + 1;
    clear_region(builder);
    for (int unit = first; unit < end; unit++) {
      extend_region(builder, unit);
      add_leftovers(builder);
    }
  }
  for (int box = 0; box < size && stacks > 0; box++) {
    const int neighbours[] = {(box + 1) % stacks ? box + 1 : size, box + stacks};
    for (int i = 0; i < 2; i++) {
      if (neighbours[i] >= size) continue;
      clear_region(builder);
      extend_region(builder, 2 * size + box);
      extend_region(builder, 2 * size + neighbours[i]);
      add_leftovers(builder);
    }
  }
}

/* Hands out the parts of one block. With a block of NULL, it only adds up their sizes. */
typedef struct {
  uint8_t *block;
  size_t used;
} Carver;

static void *carve(Carver *carver, int count, size_t size) {
  void *part = carver->block ? carver->block + carver->used : NULL;
  carver->used += ((size_t)count * size + 7) / 8 * 8;
  return part;
}

static void carve_lists(Engine *engine, Carver *carver, int cages, int totals) {
  int slots = engine->cells + cages, groups = 3 * engine->size + 2 + cages;
  engine->slots = carve(carver, slots, sizeof(Slot));
  engine->groups = carve(carver, groups, sizeof(Group));
  engine->totals = carve(carver, totals, sizeof(Total));
  engine->sets = carve(carver, cages * (MOST_SETS_OF_CAGE + 1), sizeof(uint32_t));
  engine->known = carve(carver, 2 * slots, sizeof(uint32_t));
  engine->places = carve(carver, groups * STRIDE, sizeof(uint32_t));
  engine->facts = carve(carver, slots * engine->size, sizeof(Fact));
  engine->trail = carve(carver, slots * engine->size, sizeof(Literal));
  engine->waiting = carve(carver, groups + totals, sizeof(uint16_t));
  engine->guesses = carve(carver, slots * engine->size + 1, sizeof(Guess));
}

bool build_groups(Engine *engine) {
  const Rules *rules = engine->rules;
  int cages = rules->cages > 0 ? rules->cages + 8 * rules->size : 0; /* with leftovers */
  int totals = rules->cages > 0 ? cages + rules->cells : 0;
  Carver carver = {NULL, 0};
  carve_lists(engine, &carver, cages, totals);
  carver = (Carver){borrow(engine->lender, carver.used), 0};
  if (!carver.block) return false;
  carve_lists(engine, &carver, cages, totals);
  add_units(engine);
  if (rules->cages == 0) return true;
  Builder builder = {
      .engine = engine, .total_room = totals, .group_room = engine->unit_count + cages};
  add_cages(&builder);
  add_all_leftovers(&builder);
  return true;
}
