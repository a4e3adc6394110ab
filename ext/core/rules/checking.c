/* Whether a board of any grid repeats a digit or breaks a sum, and where. */
#include "rules.h"

#include <string.h>

static Verdict verdict_of(uint32_t seen, bool has_repeat) {
  return !is_plain(seen) ? BOARD_MALFORMED : has_repeat ? BOARD_INVALID : BOARD_VALID;
}

/* One word has four bits for each of the 12 units, and a cell puts its digit's bit in three of
 * those fields. Adding up such words gives the same as or-ing them only if no bit comes twice. */
static Verdict check_4x4(const Rules *rules, const uint8_t *bytes) {
  uint64_t sum = 0, any = 0;
  uint32_t seen = 0;
#pragma GCC unroll 16
  for (int cell = 0; cell < 16; cell++) {
    int row = cell / 4, column = cell % 4, box = row / 2 * 2 + column / 2;
    uint64_t fields =
        UINT64_C(1) << 4 * row | UINT64_C(1) << 4 * (4 + column) | UINT64_C(1) << 4 * (8 + box);
    uint32_t bit = rules->bit_of[bytes[cell]];
    seen |= bit;
    sum += (uint8_t)bit * fields;
    any |= (uint8_t)bit * fields;
  }
  return verdict_of(seen, sum != any);
}

/* Two quarters of a row of 16, with a 16-bit set of digits for each cell:
 *
 *   | c4 c3 c2 c1 | c8 c7 c6 c5 |      folding twice ors each quarter into its lowest cell */
typedef uint64_t Quarters __attribute__((vector_size(16)));

/* Ors two sets of digits, and notes those that they share. */
static inline Quarters joined(Quarters a, Quarters b, Quarters *repeats) {
  *repeats |= a & b;
  return a | b;
}

/* In the low 16 bits of each quarter. The other bits get some of the same digits and repeats. */
static inline Quarters folded(Quarters cells, Quarters *repeats) {
  cells = joined(cells, cells >> 32, repeats);
  return joined(cells & 0xFFFF, cells >> 16, repeats) & 0xFFFF;
}

static Verdict check_16x16(const Rules *rules, const uint8_t *bytes) {
  union {
    uint16_t cells[256];
    Quarters halves[16][2];
  } sets;
  uint32_t seen = 0;
#pragma GCC unroll 16
  for (int cell = 0; cell < 256; cell++) {
    seen |= rules->bit_of[bytes[cell]];
    sets.cells[cell] = (uint16_t)rules->bit_of[bytes[cell]];
  }
  Quarters repeats = {0, 0}, columns[2] = {{0, 0}, {0, 0}};
  for (int band = 0; band < 4; band++) {
    Quarters boxes[2] = {{0, 0}, {0, 0}}, rows = {0, 0};
#pragma GCC unroll 4
    for (int row = 4 * band; row < 4 * band + 4; row++) {
      const Quarters *halves = sets.halves[row];
      boxes[0] = joined(boxes[0], halves[0], &repeats);
      boxes[1] = joined(boxes[1], halves[1], &repeats);
      rows = rows << 16 | folded(joined(halves[0], halves[1], &repeats), &repeats);
    }
    repeats[0] |= rows[0] & rows[1];
    for (int half = 0; half < 2; half++) {
      columns[half] = joined(columns[half], boxes[half], &repeats);
      folded(boxes[half], &repeats);
    }
  }
  return verdict_of(seen, (repeats[0] | repeats[1]) != 0);
}

/* What a cage's filled cells hold. */
typedef struct {
  uint32_t digits;
  uint16_t total, blanks;
} CageState;

/* Returns the digits that a cage repeats. */
static uint32_t add_up_cages(const Rules *rules, const uint8_t *bytes,
                             CageState cages[NO_CAGE + 1]) {
  uint32_t repeats = 0;
  memset(cages, 0, (size_t)rules->cages * sizeof *cages);
  for (int cell = 0; cell < rules->cells; cell++) {
    if (rules->cage_of[cell] == NO_CAGE) continue;
    CageState *cage = &cages[rules->cage_of[cell]];
    uint32_t bit = rules->bit_of[bytes[cell]] & ANY_DIGIT;
    repeats |= cage->digits & bit;
    *cage = (CageState){cage->digits | bit, (uint16_t)(cage->total + __builtin_ffs((int)bit)),
                        (uint16_t)(cage->blanks + !bit)};
  }
  return repeats;
}

static bool breaks_sum(CageState cage, int sum) {
  return sum > 0 && (cage.blanks > 0 ? cage.total >= sum : cage.total != sum);
}

static bool breaks_cage(const Rules *rules, const uint8_t *bytes) {
  CageState cages[NO_CAGE + 1];
  bool is_broken = add_up_cages(rules, bytes, cages) != 0;
  for (int cage = 0; cage < rules->cages; cage++)
    is_broken |= breaks_sum(cages[cage], rules->sum_of[cage]);
  return is_broken;
}

static inline void note_digit(uint32_t *unit, uint32_t bit, uint32_t *repeats) {
  *repeats |= *unit & bit;
  *unit |= bit;
}

static Verdict check_any_grid(const Rules *rules, const uint8_t *bytes) {
  uint32_t columns[LARGEST_SIZE] = {0}, boxes[LARGEST_SIZE] = {0}, diagonals[2] = {0, 0}, seen = 0,
           repeats = 0;
  const int size = rules->size;
  const bool boxed = has_boxes(rules);
  for (int row = 0, cell = 0; row < size; row++) {
    uint32_t in_row = 0;
    if (rules->has_diagonals) {
      note_digit(&diagonals[0], rules->bit_of[bytes[cell + row]], &repeats);
      note_digit(&diagonals[1], rules->bit_of[bytes[cell + size - 1 - row]], &repeats);
    }
    for (int column = 0; column < size; column++, cell++) {
      uint32_t bit = rules->bit_of[bytes[cell]];
      note_digit(&in_row, bit, &repeats);
      note_digit(&columns[column], bit, &repeats);
      if (boxed) note_digit(&boxes[rules->box_of[cell]], bit, &repeats);
    }
    seen |= in_row;
  }
  return verdict_of(seen, repeats & ANY_DIGIT || (rules->cages > 0 && breaks_cage(rules, bytes)));
}

Verdict check_other_grid(const Rules *rules, const uint8_t *bytes) {
  bool has_only_boxes = !rules->has_diagonals && rules->cages == 0;
  if (has_only_boxes && rules->size == 4 && rules->box_rows == 2) return check_4x4(rules, bytes);
  if (has_only_boxes && rules->size == 16 && rules->box_rows == 4) return check_16x16(rules, bytes);
  return check_any_grid(rules, bytes);
}

/* Conflicts */

/* Keeps the list in order, from `first` on: by unit, digit and cell. */
static void insert_conflict(const Rules *rules, const AnyBoard *board, UnitKind kind, int unit,
                            int cell, int first, AnyConflicts *conflicts) {
  Conflict conflict = {.kind = (uint8_t)kind,
                       .unit = (uint16_t)(unit + 1),
                       .digit = (uint8_t)__builtin_ffs((int)rules->bit_of[board->cells[cell]]),
                       .row = (uint8_t)(cell / rules->size + 1),
                       .col = (uint8_t)(cell % rules->size + 1)};
  Conflict *at = &conflicts->at[conflicts->count++];
  for (;
       at > conflicts->at + first &&
       (at[-1].unit != conflict.unit ? at[-1].unit > conflict.unit : at[-1].digit > conflict.digit);
       at--)
    at[0] = at[-1];
  *at = conflict;
}

static void list_repeats(const Rules *rules, const AnyBoard *board, UnitKind kind,
                         AnyConflicts *conflicts) {
  uint32_t seen[MOST_CELLS] = {0}, repeats[MOST_CELLS] = {0};
  for (int cell = 0; cell < rules->cells; cell++) {
    int unit = unit_of_kind(rules, kind, cell);
    if (unit >= 0)
      note_digit(&seen[unit], rules->bit_of[board->cells[cell]] & ANY_DIGIT, &repeats[unit]);
  }
  for (int cell = 0, first = conflicts->count; cell < rules->cells; cell++) {
    int unit = unit_of_kind(rules, kind, cell);
    if (unit >= 0 && repeats[unit] & rules->bit_of[board->cells[cell]])
      insert_conflict(rules, board, kind, unit, cell, first, conflicts);
  }
}

void rules_find_conflicts(const Rules *rules, const AnyBoard *board, AnyConflicts *conflicts) {
  conflicts->count = rules ? 0 : conflicts_find(&board->classic, conflicts->at);
  if (!rules) return;
  for (UnitKind kind = UNIT_ROW; kind <= UNIT_CAGE; kind++)
    list_repeats(rules, board, kind, conflicts);
  if (rules->cages == 0) return;
  CageState cages[NO_CAGE + 1];
  add_up_cages(rules, board->cells, cages);
  for (int cell = 0, first = conflicts->count; cell < rules->cells; cell++) {
    int cage = rules->cage_of[cell];
    if (cage != NO_CAGE && board->cells[cell] != BLANK &&
        breaks_sum(cages[cage], rules->sum_of[cage]))
      insert_conflict(rules, board, UNIT_SUM, cage, cell, first, conflicts);
  }
}

void rules_describe_conflict(const Rules *rules, const AnyBoard *board,
                             const AnyConflicts *conflicts, int index, char message[MESSAGE_SIZE]) {
  const Conflict *self = &conflicts->at[index];
  char symbol = (char)(rules ? rules->symbols[self->digit - 1] : '0' + self->digit);
  if (!rules || self->kind != UNIT_SUM) {
    conflicts_describe(conflicts->at, conflicts->count, index, symbol, message);
    return;
  }
  CageState cages[NO_CAGE + 1];
  add_up_cages(rules, board->cells, cages);
  CageState cage = cages[self->unit - 1];
  message[0] = '\0';
  say(message, "%c at r%dc%d is in cage %d, which adds up to %d", symbol, self->row, self->col,
      self->unit, cage.total);
  if (cage.blanks > 0) say(message, " with %s left", name_count(cage.blanks, "blank").words);
  say(message, "; its sum is %d", rules->sum_of[self->unit - 1]);
}
