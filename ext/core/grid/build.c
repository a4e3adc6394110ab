/* Puts a grid together, and is the one place that chooses its fast path. */
#include "grid.h"

Phrase name_cell(const Grid *grid, int cell) {
  return phrase_of("r%dc%d", cell / grid->size + 1, cell % grid->size + 1);
}

void open_grid(Grid *grid, int size, const char *symbols, int meanings[SYMBOLS]) {
  *grid = (Grid){.size = size, .cells = size * size, .meanings = meanings, .work = USUAL_WORK};
  grid->has_own_symbols = symbols != NULL;
  grid->symbols[0] = BLANK;
  memcpy(grid->symbols + 1, symbols ? symbols : &ALPHABET[1], (size_t)size);
  grid->has_classic_cells = strcmp(grid->symbols, classic_grid.symbols) == 0;
  for (int byte = 0; byte < 256; byte++) grid->bit_of[byte] = IS_OTHER;
  grid->bit_of[BLANK] = IS_DOT;
  grid->bit_of['0'] = IS_ZERO;
  memcpy(meanings, symbol_meaning, SYMBOLS * sizeof *meanings);
  for (int digit = 1; digit <= size; digit++) {
    int capital = (uint8_t)grid->symbols[digit], small = capital | 0x20; /* a digit is both */
    grid->bit_of[capital] = grid->bit_of[small] = digit_bit(digit);
    grid->digit_of[capital] = grid->digit_of[small] = (uint8_t)digit;
    meanings[capital] = meanings[small] = CH_DIGIT;
  }
}

int usual_box_rows(int size) {
  int rows = 0;
  for (int divisor = 2; divisor * divisor <= size; divisor++)
    rows = size % divisor ? rows : divisor;
  return rows;
}

void add_unit(Builder *builder, const Unit *unit) {
  Grid *grid = builder->grid;
  for (int position = 0; position < grid->size; position++) {
    Homes *homes = &builder->homes[unit->cells[position]];
    assert(homes->count < MOST_UNITS_OF_CELL);
    homes->unit[homes->count] = (uint8_t)grid->unit_count;
    homes->position[homes->count++] = (uint8_t)position;
  }
  builder->units[grid->unit_count++] = *unit;
}

/* Cuts the grid into rectangles, and makes each a unit. */
static void add_rectangles(Builder *builder, UnitKind kind, int height, int width) {
  const int size = builder->grid->size;
  Unit unit = {.kind = kind};
  for (int top = 0; top < size; top += height) {
    for (int left = 0; left < size; left += width) {
      uint16_t *cell = unit.cells;
      for (int row = top; row < top + height; row++) {
        for (int column = left; column < left + width; column++)
          *cell++ = (uint16_t)(row * size + column);
      }
      unit.number++;
      add_unit(builder, &unit);
    }
  }
}

bool start_grid(Builder *builder, int size, int box_rows, const char *symbols) {
  Grid *grid = builder->grid;
  int *meanings = pool_take(&builder->pool, SYMBOLS * sizeof *meanings);
  builder->homes = pool_take(&builder->pool, (size_t)(size * size) * sizeof(Homes));
  builder->units = pool_take(&builder->pool, (size_t)(5 * size + 2) * sizeof(Unit));
  if (!builder->units) return false;
  open_grid(grid, size, symbols, meanings);
  memset(builder->homes, 0, (size_t)grid->cells * sizeof(Homes));
  grid->homes = builder->homes;
  grid->units = builder->units;
  grid->box_rows = box_rows;
  grid->box_columns = box_rows ? size / box_rows : 0;
  add_rectangles(builder, UNIT_ROW, 1, size);
  add_rectangles(builder, UNIT_COLUMN, size, 1);
  if (box_rows) add_rectangles(builder, UNIT_BOX, box_rows, grid->box_columns);
  return true;
}

void add_rule(Builder *builder, const Rule *rule) {
  Grid *grid = builder->grid;
  if (builder->pool.lender->has_failed) return;
  grid->rules = builder->rules =
      pool_extend(&builder->pool, builder->rules, grid->rule_count, sizeof *rule);
  if (!builder->rules) return;
  Rule *added = &builder->rules[grid->rule_count++];
  *added = *rule;
  added->first_constraint = grid->constraint_count;
  added->constraint_count = 0;
}

void add_constraint(Builder *builder, const Constraint *constraint) {
  Grid *grid = builder->grid;
  if (builder->pool.lender->has_failed || constraint->count == 0) return;
  grid->constraints = builder->constraints =
      pool_extend(&builder->pool, builder->constraints, grid->constraint_count, sizeof *constraint);
  if (!builder->constraints) return;
  builder->constraints[grid->constraint_count++] = *constraint;
  builder->rules[grid->rule_count - 1].constraint_count++;
}

void *keep_copy(Builder *builder, const void *bytes, size_t size) {
  return pool_copy(&builder->pool, bytes, size);
}

static FastPath choose_fast_path(const Grid *grid) {
  if (grid->box_rows != grid->box_columns) return NO_FAST_PATH;
  if (grid->box_rows == 2) return FAST_PATH_4X4;
  if (grid->box_rows == 3 && grid->has_classic_cells) return FAST_PATH_9X9;
  return grid->box_rows == 4 ? FAST_PATH_16X16 : NO_FAST_PATH;
}

/* Whatever a clause adds is a unit or a rule, so none can be overlooked here. */
void finish_grid(Builder *builder) {
  Grid *grid = builder->grid;
  grid->fast_path = choose_fast_path(grid);
  grid->is_classic = grid->fast_path == FAST_PATH_9X9 &&
                     grid->unit_count == classic_grid.unit_count && grid->rule_count == 0;
}
