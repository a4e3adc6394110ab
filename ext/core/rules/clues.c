/* Reads a clue's numbers and cells, and hands them to its type:
 *
 *   arrow=2 r5c5 r5c6 r6c6-r9c9        arrow=[2, "R5C5", "R5C6", "R6C6-R9C9"] */
#include "clues.h"

#include <stdlib.h>

enum { BETWEEN_ITEMS = ANY_SEPARATOR | ANY_BRACKET | CH_LINE_END, LARGEST_NUMBER = 99999 };

const ClueType *find_clue_type(const Text *name) {
  static const ClueType *const families[] = {sum_clues, dot_clues, cell_clues, line_clues,
                                             outside_clues};
  int initial = name->start < name->end ? char_at(name, name->start).symbol | 0x20 : 0;
  for (size_t family = 0; family < sizeof families / sizeof(const ClueType *); family++) {
    for (const ClueType *type = families[family]; type->rule.name; type++) {
      if (type->rule.name[0] == initial && is_named(name, type->rule.name)) return type;
    }
  }
  return NULL;
}

/* One more than any clue may have, so that too many show. */
typedef struct {
  int numbers[LARGEST_SIZE + 1];
  uint16_t cells[MOST_CELLS + 1];
} Items;

static bool take_whole_number(const Text *text, int *at, int *number) {
  int start = *at;
  *number = 0;
  for (Char c; *at < text->end && meaning(c = char_at(text, *at)) & CH_DIGIT; *at = c.next)
    *number = *number > LARGEST_NUMBER ? *number : 10 * *number + c.symbol - '0';
  return *at > start;
}

typedef struct {
  int row, column; /* from 1 */
} CellName;

static bool take_cell_name(const Text *text, int *at, CellName *cell) {
  return text_take(text, at, "r") && take_whole_number(text, at, &cell->row) &&
         text_take(text, at, "c") && take_whole_number(text, at, &cell->column);
}

static bool is_on_grid(Clue *clue, CellName cell) {
  const int size = clue->grid->size;
  bool is_on = cell.row >= 1 && cell.row <= size && cell.column >= 1 && cell.column <= size;
  if (!is_on)
    refuse_clue(clue, "has r%dc%d, which is off the %dx%d grid", cell.row, cell.column, size, size);
  return is_on;
}

static int sign_of(int number) { return (number > 0) - (number < 0); }

/* A run that starts where the line has ended so far only bends it: `r1c1-r1c3 r1c3-r3c3`. */
static bool add_run_of_cells(Clue *clue, CellName from, CellName to) {
  int down = to.row - from.row, across = to.column - from.column,
      steps = abs(down) > abs(across) ? abs(down) : abs(across);
  if (!is_on_grid(clue, from) || !is_on_grid(clue, to)) return false;
  if (down && across && abs(down) != abs(across)) {
    refuse_clue(clue, "has r%dc%d-r%dc%d, which is not along a row, a column or a diagonal",
                from.row, from.column, to.row, to.column);
    return false;
  }
  int cell = (from.row - 1) * clue->grid->size + from.column - 1,
      step = sign_of(down) * clue->grid->size + sign_of(across);
  bool bends = steps > 0 && clue->count > 0 && clue->cells[clue->count - 1] == cell;
  for (int i = bends; i <= steps && clue->count <= MOST_CELLS; i++)
    clue->cells[clue->count++] = (uint16_t)(cell + i * step);
  return true;
}

static bool ends_item(const Text *text, int at) {
  return at == text->end || meaning(char_at(text, at)) & BETWEEN_ITEMS;
}

/* Reads the number, the cell or the run at *at, and moves past it. */
static bool read_item(Clue *clue, const Text *text, int *at) {
  const int start = *at;
  int number;
  CellName from, to;
  if (take_whole_number(text, at, &number)) {
    text_take(text, at, ".0"); /* as a REAL column gives it */
    if (ends_item(text, *at) && clue->count == 0 && number <= LARGEST_NUMBER) {
      if (clue->number_count <= LARGEST_SIZE) clue->numbers[clue->number_count++] = number;
      return true;
    }
  } else if (take_cell_name(text, at, &from)) {
    to = from;
    if ((!text_take(text, at, "-") || take_cell_name(text, at, &to)) && ends_item(text, *at))
      return add_run_of_cells(clue, from, to);
  }
  char shown[17];
  shorten_text(text_part(text, start, text_skip(text, start, ~BETWEEN_ITEMS)), shown, sizeof shown);
  refuse_clue(clue, "has '%s'; write any numbers first, and then cells such as r1c2 or r1c1-r1c4",
              shown);
  return false;
}

static void drop_repeated_cells(Clue *clue) {
  uint64_t seen[MOST_CELLS / 64 + 1] = {0};
  int count = 0;
  for (int i = 0; i < clue->count; i++) {
    int cell = clue->cells[i];
    if (!(seen[cell / 64] >> cell % 64 & 1)) clue->cells[count++] = (uint16_t)cell;
    seen[cell / 64] |= UINT64_C(1) << cell % 64;
  }
  clue->count = count;
}

static bool has_right_count(Clue *clue, int count, int fewest, int most, const char *noun) {
  if (count >= fewest && count <= most) return true;
  const char *bound = fewest == most ? "" : count < fewest ? "at least " : "at most ";
  refuse_clue(clue, "takes %s%s, and has %s", bound,
              name_count(count < fewest ? fewest : most, noun).words,
              count > most && most >= LARGEST_SIZE ? "more" : phrase_of("%d", count).words);
  return false;
}

static bool add_clue(Parser *parser, const WrittenClue *written, int number) {
  Builder *builder = &parser->builder;
  const ClueType *type = written->type;
  const Text *text = &written->text;
  Items items;
  Clue clue = {parser, builder->grid, .numbers = items.numbers, .cells = items.cells};
  items.numbers[0] = 0;
  add_rule(builder, &(Rule){.type = &type->rule, .number = number});
  if (builder->pool.lender->has_failed) return false;
  for (int at = text->start; (at = text_skip(text, at, BETWEEN_ITEMS)) < text->end;) {
    if (!read_item(&clue, text, &at)) return false;
  }
  if (type->is_area && clue.count <= MOST_CELLS) drop_repeated_cells(&clue);
  int most_cells = type->most_cells == ONE_FOR_EACH_DIGIT ? clue.grid->size : type->most_cells;
  if (!has_right_count(&clue, clue.number_count, type->fewest_numbers, type->most_numbers,
                       "number") ||
      !has_right_count(&clue, clue.count, type->fewest_cells, most_cells, "cell"))
    return false;
  clue.numbers = keep_copy(builder, items.numbers,
                           (size_t)(clue.number_count + !clue.number_count) * sizeof(int));
  clue.cells = keep_copy(builder, items.cells, (size_t)clue.count * sizeof(uint16_t));
  if (!clue.cells) return false;
  type->compile(&clue);
  Rule *rule = &builder->rules[builder->grid->rule_count - 1];
  rule->cells = clue.cells;
  rule->cell_count = clue.count;
  rule->numbers = clue.numbers;
  rule->number_count = clue.number_count;
  rule->usual_number = clue.usual_number;
  return !parser->error[0];
}

bool add_clues(Parser *parser) {
  for (int i = 0; i < parser->clue_count; i++) {
    if (!add_clue(parser, &parser->clues[i], i + 1)) return false;
  }
  return true;
}
