/* Locked candidates, sets and fish. All are one idea: a base that lies within a cover.
 *
 *   pointing      5 . 5 | . x . | x . .    the box has 5 only in this row, so no x is 5
 *   claiming      the same, with the row as the base and the box as the cover
 *   naked pair    12  12  123  34          two cells hold 1 and 2, so no other cell does
 *   hidden pair   123 124  34  45          1 and 2 fit in only two cells, so nothing else does
 *   X-wing        . 5 . . 5 .              two rows have 5 only in two columns,
 *                 . x . . x .              so no x is 5
 *                 . 5 . . 5 . */
#include "patterns.h"

typedef struct {
  unsigned base_digits, cover_digits;
  Cells base, cover;
} Regions;

static Regions regions_of(const Set *set) {
  Cells units = cells_of_units(set->base_units);
  if (set->kind != HIDDEN_SET && set->kind != NAKED_SET)
    return (Regions){set->digits, set->digits, units, cells_of_units(set->cover_units)};
  Cells cells = cells_at(mask_first(set->base_units), set->positions);
  if (set->kind == HIDDEN_SET) return (Regions){set->digits, FULL_MASK, units, cells};
  return (Regions){FULL_MASK, set->digits, cells, units};
}

static void keep_difference(unsigned digits, Cells cells, unsigned but_digits, Cells but_cells,
                            const Candidates *marks, Candidates *result) {
  *result = (Candidates){{{0, 0}}};
  FOR_BITS(digit, digits) result->of[digit] = marks->of[digit] & cells;
  FOR_BITS(digit, digits & but_digits) result->of[digit] &= ~but_cells;
}

void set_outside_base(const Set *set, const Candidates *marks, Candidates *result) {
  Regions is = regions_of(set);
  keep_difference(is.cover_digits, is.cover, is.base_digits, is.base, marks, result);
}

void set_outside_cover(const Set *set, const Candidates *marks, Candidates *result) {
  Regions is = regions_of(set);
  keep_difference(is.base_digits, is.base, is.cover_digits, is.cover, marks, result);
}

/* No board has more sets of one kind and size that remove something than there is room for. */
static void append_set(Sets *sets, Set set) {
  assert(sets->count < MOST_SETS);
  if (sets->count < MOST_SETS) sets->at[sets->count++] = set;
}

static void list_locks(const Marks *marks, UnitKind base_kind, UnitKind cover_kind,
                       const Scope *scope, Sets *sets) {
  /* Where home_of has a cell's unit of each kind. */
  const int in_home = cover_kind == UNIT_BOX ? 0 : 1 + (int)cover_kind;
  for (int digit = 0; digit < 9; digit++) {
    FOR_BITS(base, scope->units[digit] & (unsigned)FULL_MASK << 9 * base_kind) {
      unsigned places = marks->places[digit][base];
      if (mask_size(places) < 2 || mask_size(places) > 3) continue;
      int cover = home_of[unit_cell(base, mask_first(places))].unit[in_home];
      if (places & ~(unsigned)unit_overlap[cover][base] ||
          !(marks->places[digit][cover] & ~unit_overlap[base][cover]))
        continue;
      SetKind kind = base_kind == UNIT_BOX ? POINTING : CLAIMING;
      append_set(sets, (Set){kind, 1U << digit, 1U << base, 1U << cover, 0});
    }
  }
}

/* Nine members each need a slot of their own: digits need positions, positions need digits, and
 * lines need crossing lines. Some members are tight if they can take only as many slots. */
typedef struct {
  int count;
  struct {
    uint16_t members, slots;
  } at[126];
} Tight;

/* Adds `more` members from `eligible`, the highest first, so that they come out in mask order. */
/* NOLINTNEXTLINE(misc-no-recursion): at most four deep */
static void extend_tight(const uint16_t can_take[9], unsigned eligible, int more, unsigned members,
                         unsigned slots, Tight *tight) {
  int size = mask_size(members) + more;
  FOR_BITS(member, eligible) {
    unsigned wider = slots | can_take[member], with = members | 1U << member;
    if (mask_size(wider) > size) continue;
    if (more > 1) {
      extend_tight(can_take, eligible & ((1U << member) - 1), more - 1, with, wider, tight);
    } else if (mask_size(wider) == size) {
      tight->at[tight->count].members = (uint16_t)with;
      tight->at[tight->count++].slots = (uint16_t)wider;
    }
  }
}

/* Lists the tight members whose slots another member could take. There must be at least
 * `fewest_open` members with any slot. */
static void list_tight(const uint16_t can_take[9], int size, int fewest_open, Tight *tight) {
  unsigned open = 0, eligible = 0;
#pragma GCC unroll 9
  for (int member = 0; member < 9; member++) {
    int slots = mask_size(can_take[member]);
    open |= (unsigned)(slots > 0) << member;
    eligible |= (unsigned)(slots >= 2 && slots <= size) << member;
  }
  tight->count = 0;
  if (mask_size(open) < fewest_open || mask_size(eligible) < size) return;
  extend_tight(can_take, eligible, size, 0, 0, tight);
  int kept = 0;
  for (int i = 0; i < tight->count; i++) {
    unsigned others = 0;
    FOR_BITS(member, open & ~(unsigned)tight->at[i].members) others |= can_take[member];
    if (others & tight->at[i].slots) tight->at[kept++] = tight->at[i];
  }
  tight->count = kept;
}

static void list_sets_of_unit(const Marks *marks, SetKind kind, int size, int fewest_open, int unit,
                              Sets *sets) {
  uint16_t can_take[9];
  Tight tight;
#pragma GCC unroll 9
  for (int i = 0; i < 9; i++)
    can_take[i] = kind == HIDDEN_SET ? marks->places[i][unit] : marks->digits[unit_cell(unit, i)];
  list_tight(can_take, size, fewest_open, &tight);
  for (int i = 0; i < tight.count; i++) {
    unsigned members = tight.at[i].members, slots = tight.at[i].slots;
    append_set(sets, kind == HIDDEN_SET ? (Set){kind, members, 1U << unit, 0, slots}
                                        : (Set){kind, slots, 1U << unit, 0, members});
  }
}

/* By the base lines in mask order, and then by digit. */
static void list_fish(const Marks *marks, int size, int first_base, int fewest_open,
                      const Scope *scope, Sets *sets) {
  int start = sets->count, first_cover = FIRST_ROW + FIRST_COLUMN - first_base;
  for (int digit = 0; digit < 9; digit++) {
    if (!(scope->units[digit] >> first_base & FULL_MASK)) continue;
    Tight tight;
    list_tight(marks->places[digit] + first_base, size, fewest_open, &tight);
    for (int i = 0; i < tight.count; i++) {
      Set fish = {FISH, 1U << digit, (unsigned)tight.at[i].members << first_base,
                  (unsigned)tight.at[i].slots << first_cover, 0};
      append_set(sets, fish);
      int at = sets->count - 1;
      for (; at > start && sets->at[at - 1].base_units > fish.base_units; at--)
        sets->at[at] = sets->at[at - 1];
      sets->at[at] = fish;
    }
  }
}

/* In a unit with fewer blanks than `fewest_open`, the other blanks make a set of the other kind
 * that is no larger. */
static void list_unit_sets(const Marks *marks, SetKind kind, int size, int fewest_open,
                           const Scope *scope, Sets *sets) {
  unsigned units = 0;
  for (int digit = 0; digit < 9; digit++) units |= scope->units[digit];
  for (int first = FIRST_BOX; first >= FIRST_ROW; first -= 9) {
    FOR_BITS(unit, units & (unsigned)FULL_MASK << first)
      list_sets_of_unit(marks, kind, size, fewest_open, unit, sets);
  }
}

void list_sets(const Look *look, SetKind kind, int size, Sets *sets) {
  const Marks *marks = look->marks;
  const Scope *scope = look->scope;
  int fewest_open = look->wants_large_sets ? 0 : 2 * size + (kind == HIDDEN_SET);
  if (kind == POINTING) {
    list_locks(marks, UNIT_BOX, UNIT_COLUMN, scope, sets);
    list_locks(marks, UNIT_BOX, UNIT_ROW, scope, sets);
  } else if (kind == CLAIMING) {
    list_locks(marks, UNIT_COLUMN, UNIT_BOX, scope, sets);
    list_locks(marks, UNIT_ROW, UNIT_BOX, scope, sets);
  } else if (kind == FISH) {
    list_fish(marks, size, FIRST_COLUMN, fewest_open, scope, sets);
    list_fish(marks, size, FIRST_ROW, fewest_open, scope, sets);
  } else {
    list_unit_sets(marks, kind, size, fewest_open, scope, sets);
  }
}

const char *set_name(SetKind kind, int size) {
  static const char *const names[][3] = {
      [HIDDEN_SET] = {"hidden pair", "hidden triple", "hidden quad"},
      [NAKED_SET] = {"naked pair", "naked triple", "naked quad"},
      [FISH] = {"X-wing", "swordfish", "jellyfish"}};
  if (kind == POINTING || kind == CLAIMING) return kind == POINTING ? "pointing" : "claiming";
  return names[kind][size - 2];
}

/* Sentences */

void tell_set_itself(Words *words, const Set *set, const char *start) {
  Wording base = units_named(set->base_units), digits = digits_and(set->digits);
  if (set->kind != HIDDEN_SET && set->kind != NAKED_SET) {
    tell(words, "%s %s, %s fits only in %s", start, base.text, digits.text,
         units_named(set->cover_units).text);
    return;
  }
  Wording cells = cells_and(cells_at(mask_first(set->base_units), set->positions));
  if (set->kind == NAKED_SET)
    tell(words, "%s %s, %s can hold only %s", start, base.text, cells.text, digits.text);
  if (set->kind == HIDDEN_SET)
    tell(words, "%s %s, the digits %s fit only in %s", start, base.text, digits.text, cells.text);
}

static void tell_set(Words *words, const Deduction *deduction) {
  Set set;
  GET_DETAILS(&set, deduction);
  tell_set_itself(words, &set, "In");
  if (set.kind == HIDDEN_SET || set.kind == NAKED_SET) {
    tell(words, ", so %s.", conclusion(deduction).text);
  } else {
    tell(words, ", so it cannot be in %s.", cells_or(cells_with_any(&deduction->removes)).text);
  }
}

typedef struct {
  Set set;
  int unit; /* in which it leaves a digit one place */
} DirectSet;

static void tell_direct_set(Words *words, const Deduction *deduction) {
  DirectSet direct;
  GET_DETAILS(&direct, deduction);
  Wording cell = cell_named(cell_of(deduction->fills));
  tell_set_itself(words, &direct.set, "In");
  if (direct.set.kind == POINTING) {
    tell(words, ", so in %s only %s can hold it.", unit_named(direct.unit).text, cell.text);
  } else {
    tell(words, ", so only %s is left for %d.", cell.text, digit_of(deduction->fills) + 1);
  }
}

/* Deductions */

static void highlight_set(const Marks *marks, const Set *set, Deduction *deduction) {
  Regions is = regions_of(set);
  add_marks(&deduction->pattern, marks, is.base_digits, is.base);
  deduction->units |= set->base_units | set->cover_units;
}

static void offer_sets(const Look *look, SetKind kind, int size, Collector *collector) {
  Sets sets;
  sets.count = 0;
  list_sets(look, kind, size, &sets);
  for (const Set *set = sets.at; set < sets.at + sets.count && !collector->is_done; set++) {
    Deduction deduction;
    BEGIN_DEDUCTION(&deduction, set_name(kind, size), tell_set, set);
    highlight_set(look->marks, set, &deduction);
    set_outside_base(set, &look->marks->all, &deduction.removes);
    offer(collector, &deduction);
  }
}

void find_pointing(const Look *look, Variety variety, Collector *collector) {
  offer_sets(look, POINTING, variety.size, collector);
}
void find_claiming(const Look *look, Variety variety, Collector *collector) {
  offer_sets(look, CLAIMING, variety.size, collector);
}
void find_naked_sets(const Look *look, Variety variety, Collector *collector) {
  offer_sets(look, NAKED_SET, variety.size, collector);
}
void find_hidden_sets(const Look *look, Variety variety, Collector *collector) {
  offer_sets(look, HIDDEN_SET, variety.size, collector);
}
void find_fish(const Look *look, Variety variety, Collector *collector) {
  offer_sets(look, FISH, variety.size, collector);
}

/* Looks in some units for the digits that have one place left once a set has removed its marks. */
static void offer_fills_after(const Marks *marks, const char *technique, const Set *set,
                              unsigned units, Collector *collector) {
  Candidates removed;
  set_outside_base(set, &marks->all, &removed);
  FOR_BITS(unit, collector->is_done ? 0 : units) {
    for (int digit = 0; digit < 9; digit++) {
      Cells places = marks->all.of[digit] & cells_of_unit[unit], left = places & ~removed.of[digit];
      if (!any_cell(places & removed.of[digit]) || count_cells(left) != 1) continue;
      DirectSet direct = {*set, unit};
      Deduction deduction;
      BEGIN_DEDUCTION(&deduction, technique, tell_direct_set, &direct);
      deduction.fills = candidate_of(lowest_cell(left), digit);
      deduction.units = 1U << unit;
      highlight_set(marks, set, &deduction);
      include_candidate(&deduction.pattern, deduction.fills);
      offer(collector, &deduction);
    }
  }
}

void find_direct_pointing(const Look *look, Variety variety, Collector *collector) {
  Sets sets;
  sets.count = 0;
  list_sets(look, POINTING, variety.size, &sets);
  for (int i = 0; i < sets.count; i++)
    offer_fills_after(look->marks, "direct pointing", &sets.at[i], (unsigned)FULL_MASK << FIRST_BOX,
                      collector);
}

void find_direct_hidden_sets(const Look *look, Variety variety, Collector *collector) {
  const int size = variety.size;
  const char *technique = size == 2 ? "direct hidden pair" : "direct hidden triple";
  Sets sets;
  sets.count = 0;
  list_unit_sets(look->marks, HIDDEN_SET, size, 0, look->scope, &sets);
  for (int i = 0; i < sets.count; i++)
    offer_fills_after(look->marks, technique, &sets.at[i], sets.at[i].base_units, collector);
}
