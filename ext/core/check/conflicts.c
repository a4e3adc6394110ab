/* Lists the cells that take part in a conflict, one unit or rule at a time, and puts each in words.
 */
#include "constraints.h"

/* Keeps the list in order. A cell that is in it already keeps its first conflict. */
static void note_conflict(Conflicts *conflicts, int cell, int constraint, int place) {
  const uint8_t *digit_of = conflicts->grid->digit_of, *cells = conflicts->board->cells;
  int at = conflicts->count, rank = digit_of[cells[cell]] * MOST_CELLS + cell;
  for (; at > 0; at--) {
    int earlier = conflicts->at[at - 1].cell;
    if (earlier == cell) return;
    if (digit_of[cells[earlier]] * MOST_CELLS + earlier < rank) break;
  }
  for (int i = conflicts->count++; i > at; i--) conflicts->at[i] = conflicts->at[i - 1];
  conflicts->at[at].cell = cell;
  conflicts->at[at].constraint = constraint;
  conflicts->at[at].place = place;
}

static inline void list_repeats(Conflicts *conflicts, const uint16_t *cells, int count,
                                int constraint) {
  const uint8_t *board = conflicts->board->cells;
  Digits repeated = repeated_digits(conflicts->grid, board, cells, count);
  for (int i = 0; repeated && i < count; i++) {
    if (conflicts->grid->bit_of[board[cells[i]]] & repeated)
      note_conflict(conflicts, cells[i], constraint, i);
  }
}

static void list_breaches(Conflicts *conflicts, int index) {
  const Grid *grid = conflicts->grid;
  const Constraint *constraint = &grid->constraints[index];
  const uint8_t *board = conflicts->board->cells;
  const uint16_t *cells = constraint->cells;
  if (constraint->kind == CONSTRAINT_DIFFER) {
    list_repeats(conflicts, cells, constraint->count, index);
  } else if (constraint->kind == CONSTRAINT_PAIRS) {
    for (int i = 0; i < constraint->count; i++) {
      if (breaks_pair(grid, constraint, board, i - i % 2))
        note_conflict(conflicts, cells[i], index, i);
    }
  } else if (constraint->kind == CONSTRAINT_AUTOMATON) {
    FOR_BITS(i, places_that_break(grid, constraint, board))
      note_conflict(conflicts, cells[i], index, i);
  } else if (misses_total(add_up(grid, constraint, board), constraint->total)) {
    for (int i = 0; i < constraint->count; i++) {
      if (board[cells[i]] != BLANK) note_conflict(conflicts, cells[i], index, i);
    }
  }
}

void open_conflicts(Conflicts *conflicts, const Grid *grid, const AnyBoard *board) {
  conflicts->grid = grid;
  conflicts->board = board;
  conflicts->source = -1;
  conflicts->count = conflicts->next = 0;
}

/* Goes to the next unit or rule that is broken. */
static bool next_broken_source(Conflicts *conflicts) {
  const Grid *grid = conflicts->grid;
  conflicts->count = conflicts->next = 0;
  while (++conflicts->source < grid->unit_count) {
    const Unit *unit = &grid->units[conflicts->source];
    list_repeats(conflicts, unit->cells, grid->size, 0);
    if (conflicts->count == 0) continue;
    conflicts->kind = unit_kind_name(unit->kind);
    conflicts->number = unit->kind <= UNIT_DIAGONAL ? unit->number : 0;
    return true;
  }
  for (; conflicts->source < grid->unit_count + grid->rule_count; conflicts->source++) {
    const Rule *rule = &grid->rules[conflicts->source - grid->unit_count];
    for (int i = rule->first_constraint; i < rule->first_constraint + rule->constraint_count; i++) {
      if (grid->constraints[i].purpose != FOR_SEARCH) list_breaches(conflicts, i);
    }
    if (conflicts->count == 0) continue;
    conflicts->kind = rule->type->name;
    conflicts->number = rule->number;
    return true;
  }
  return false;
}

bool next_conflict(Conflicts *conflicts) {
  if (conflicts->next == conflicts->count && !next_broken_source(conflicts)) return false;
  conflicts->cell = conflicts->at[conflicts->next++].cell;
  return true;
}

void say_equal_cells(char *message, const Breach *breach, const uint16_t *cells, int count) {
  enum { MOST_NAMED = 8 }; /* all the others in a unit of nine */
  int named = 0;
  for (int i = 0; i < count; i++) {
    bool is_equal =
        cells[i] != breach->cell && breach->cells[cells[i]] == breach->cells[breach->cell];
    if (is_equal && ++named <= MOST_NAMED)
      say(message, "%s %s", named == 1 ? " (also" : ",", name_cell(breach->grid, cells[i]).words);
  }
  if (named > MOST_NAMED) say(message, " and %d more", named - MOST_NAMED);
  say(message, ")");
}

static void tell_repeat_in_unit(char *message, const Breach *breach, const Unit *unit) {
  if (unit->kind == UNIT_DISJOINT) {
    say(message, " repeats at the same place of another box");
  } else if (unit->label) {
    say(message, " repeats in %s %s", unit_kind_name(unit->kind), unit->label);
  } else {
    say(message, " repeats in %s %d",
        unit->kind == UNIT_WINDOW ? "window" : unit_kind_name(unit->kind), unit->number);
  }
  say_equal_cells(message, breach, unit->cells, breach->grid->size);
}

void describe_conflict(const Conflicts *conflicts, char message[MESSAGE_SIZE]) {
  const Grid *grid = conflicts->grid;
  Breach breach = {grid, conflicts->board->cells, .cell = conflicts->cell,
                   .place = conflicts->at[conflicts->next - 1].place};
  message[0] = '\0';
  say(message, "%c at %s", breach.cells[breach.cell], name_cell(grid, breach.cell).words);
  if (conflicts->source < grid->unit_count) {
    tell_repeat_in_unit(message, &breach, &grid->units[conflicts->source]);
  } else {
    breach.rule = &grid->rules[conflicts->source - grid->unit_count];
    breach.constraint = &grid->constraints[conflicts->at[conflicts->next - 1].constraint];
    breach.rule->type->tell(message, &breach);
  }
}

void describe_first_conflict(const Grid *grid, const AnyBoard *board, char message[MESSAGE_SIZE]) {
  Conflicts conflicts;
  open_conflicts(&conflicts, grid, board);
  message[0] = '\0';
  if (next_conflict(&conflicts)) describe_conflict(&conflicts, message);
}
