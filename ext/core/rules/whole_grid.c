/* Rules that hold for the whole grid: more units, chess moves, and the absence of dots. */
#include "clues.h"

#include <stdlib.h>

/* diagonal, disjoint, windoku */

static void add_diagonal(Builder *builder, int number) {
  const int size = builder->grid->size;
  Unit unit = {.kind = UNIT_DIAGONAL, .number = number};
  for (int row = 0; row < size; row++)
    unit.cells[row] = (uint16_t)(row * size + (number == 1 ? row : size - 1 - row));
  add_unit(builder, &unit);
}

static void add_places_in_boxes(Builder *builder) {
  const int size = builder->grid->size;
  for (int place = 0; place < size; place++) {
    Unit unit = {.kind = UNIT_DISJOINT, .number = place + 1};
    for (int box = 0; box < size; box++)
      unit.cells[box] = builder->units[2 * size + box].cells[place];
    add_unit(builder, &unit);
  }
}

/* The root of the size, rounded up. */
static int window_side(const Grid *grid) {
  int side = 2;
  while (side * side < grid->size) side++;
  return side;
}

/* The rows fall into classes: those of each band of windows, and last those between the bands. So
 * do the columns. Where two classes cross there is a window, or else cells that the windows force
 * to differ too.
 *
 *   row of a 9x9   1 2 3 4 5 6 7 8 9
 *   class          2 0 0 0 2 1 1 1 2 */
static void list_crossing(const Grid *grid, int crossing, uint16_t *cells) {
  const int side = window_side(grid), classes[] = {crossing / side, crossing % side};
  for (int i = 0; i < grid->size; i++) {
    const int within[] = {i / side, i % side};
    int lines[2];
    for (int k = 0; k < 2; k++)
      lines[k] =
          classes[k] == side - 1 ? within[k] * (side + 1) : classes[k] * (side + 1) + 1 + within[k];
    cells[i] = (uint16_t)(lines[0] * grid->size + lines[1]);
  }
}

static bool is_window(int side, int crossing) {
  return crossing / side < side - 1 && crossing % side < side - 1;
}

static void add_windows(Builder *builder) {
  Unit unit = {.kind = UNIT_WINDOW};
  for (int crossing = 0; crossing < builder->grid->size; crossing++) {
    if (!is_window(window_side(builder->grid), crossing)) continue;
    list_crossing(builder->grid, crossing, unit.cells);
    unit.number++;
    add_unit(builder, &unit);
  }
}

static void add_hidden_windows(Builder *builder) {
  static const RuleType windoku = {"windoku", "windoku", NULL};
  const Grid *grid = builder->grid;
  add_rule(builder, &(Rule){.type = &windoku});
  for (int crossing = 0; crossing < grid->size; crossing++) {
    uint16_t cells[LARGEST_SIZE] = {0};
    if (is_window(window_side(grid), crossing)) continue;
    list_crossing(grid, crossing, cells);
    add_constraint(builder, &(Constraint){CONSTRAINT_DIFFER, FOR_SEARCH, grid->size,
                                          keep_copy(builder, cells, sizeof cells), .set_count = 0});
  }
}

bool add_more_units(Parser *parser) {
  Builder *builder = &parser->builder;
  const Given *disjoint = &parser->given[DISJOINT], *windoku = &parser->given[WINDOKU];
  if (disjoint->is_given && !builder->grid->box_rows) {
    parser->blames_data =
        disjoint->is_data || parser->given[REGIONS].is_data || parser->given[BOXES].is_data;
    say(parser->error, "disjoint needs a grid with boxes");
    return false;
  }
  const int side = window_side(builder->grid);
  if (windoku->is_given && side * side != builder->grid->size) {
    parser->blames_data = windoku->is_data || parser->size.is_data;
    say(parser->error, "windoku needs a size of 4x4, 9x9, 16x16 or 25x25");
    return false;
  }
  FOR_BITS(bit, parser->diagonals) add_diagonal(builder, bit + 1);
  if (disjoint->is_given) add_places_in_boxes(builder);
  if (windoku->is_given) add_windows(builder);
  return true;
}

/* antiknight, antiking, nonconsecutive, nonratio, nonxv */

static void tell_move(char *message, const Breach *breach) {
  say(message, " is a %s from %s", breach->rule->type->noun,
      name_digit_at(breach, partner_cell(breach)).words);
}

static void tell_missing_dot(char *message, const Breach *breach) {
  say(message, " and %s beside it %s between them",
      name_digit_at(breach, partner_cell(breach)).words, breach->rule->type->noun);
}

static bool are_not_consecutive(int a, int b, int number) { return abs(a - b) != 1; }
static bool are_not_doubled(int a, int b, int number) { return a != 2 * b && b != 2 * a; }
static bool make_no_x_or_v(int a, int b, int number) { return a + b != 5 && a + b != 10; }

typedef struct {
  GridClause clause;
  RuleType type;
  Allows *allows;
  const char *lifted_by[2]; /* the clues between two cells that free them from it */
  int moves[4][2];          /* down and across, to each later cell that it is about */
} MoveRule;

static const MoveRule move_rules[] = {
    {ANTIKNIGHT,
     {"antiknight", "knight's move", tell_move},
     are_different,
     {"", ""},
     {{1, -2}, {1, 2}, {2, -1}, {2, 1}}},
    {ANTIKING,
     {"antiking", "king's move", tell_move},
     are_different,
     {"", ""},
     {{0, 1}, {1, -1}, {1, 0}, {1, 1}}},
    {NONCONSECUTIVE,
     {"nonconsecutive", "are consecutive, with no dot", tell_missing_dot},
     are_not_consecutive,
     {"white", "black"},
     {{0, 1}, {1, 0}}},
    {NONRATIO,
     {"nonratio", "are in the ratio 1:2, with no dot", tell_missing_dot},
     are_not_doubled,
     {"white", "black"},
     {{0, 1}, {1, 0}}},
    {NONXV,
     {"nonxv", "add up to 5 or 10, with no V or X", tell_missing_dot},
     make_no_x_or_v,
     {"xv", ""},
     {{0, 1}, {1, 0}}},
};

/* For each cell, a bit for each of its moves that a clue has lifted: to the right, and down. */
static void find_lifted_moves(const Grid *grid, const MoveRule *move_rule, uint8_t *lifted) {
  for (const Rule *rule = grid->rules; rule < grid->rules + grid->rule_count; rule++) {
    if (strcmp(rule->type->name, move_rule->lifted_by[0]) != 0 &&
        strcmp(rule->type->name, move_rule->lifted_by[1]) != 0)
      continue;
    int a = rule->cells[0], b = rule->cells[1];
    lifted[a < b ? a : b] |= abs(a - b) == 1 ? 1 : 2;
  }
}

static void add_move_rule(Builder *builder, const MoveRule *rule) {
  const int size = builder->grid->size;
  uint8_t lifted[MOST_CELLS] = {0};
  uint16_t pairs[8 * MOST_CELLS];
  int count = 0;
  if (builder->grid->rule_count > 0) find_lifted_moves(builder->grid, rule, lifted);
  for (int cell = 0; cell < size * size; cell++) {
    for (int move = 0; move < 4; move++) {
      int row = cell / size + rule->moves[move][0], column = cell % size + rule->moves[move][1],
          other = row * size + column;
      if (other == cell || row >= size || column < 0 || column >= size || lifted[cell] >> move & 1)
        continue;
      pairs[count++] = (uint16_t)cell;
      pairs[count++] = (uint16_t)other;
    }
  }
  add_rule(builder, &(Rule){.type = &rule->type});
  add_pairs(builder, table_of(builder, rule->allows, 0), pairs, count, FOR_BOTH);
}

void add_whole_grid_rules(Parser *parser) {
  static const RuleType incomplete = {"incomplete", "incomplete", NULL};
  Builder *builder = &parser->builder;
  for (size_t i = 0;
       i < sizeof move_rules / sizeof *move_rules && !builder->pool.lender->has_failed; i++) {
    if (parser->given[move_rules[i].clause].is_given) add_move_rule(builder, &move_rules[i]);
  }
  if (parser->given[WINDOKU].is_given) add_hidden_windows(builder);
  builder->grid->is_incomplete = parser->given[INCOMPLETE].is_given;
  if (builder->grid->is_incomplete) add_rule(builder, &(Rule){.type = &incomplete});
}
