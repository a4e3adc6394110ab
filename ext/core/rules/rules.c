/* Takes the clauses in the order in which they depend on one another: the size, the boxes and the
 * symbols, then the units, and then all that adds constraints. */
#include "../read/read.h"
#include "parser.h"

static bool take_size(Parser *parser, int *size) {
  int columns = 0, largest = parser->more ? parser->more->largest_size : LARGEST_SIZE;
  *size = 9;
  if (parser->size.is_given) read_dimensions(&parser->size.text, size, &columns);
  if (*size >= SMALLEST_SIZE && *size <= largest && (columns == 0 || columns == *size)) return true;
  say(blame(parser, &parser->size), "the size must be a square from %dx%d to %dx%d", SMALLEST_SIZE,
      SMALLEST_SIZE, largest, largest);
  return false;
}

static bool take_boxes(Parser *parser, int size, int *rows) {
  const Given *boxes = &parser->given[BOXES], *regions = &parser->given[REGIONS];
  int columns = 0;
  *rows = usual_box_rows(size);
  if (!boxes->is_given && *rows == 0 && !regions->is_given) {
    parser->blames_data = parser->size.is_data || boxes->is_data || regions->is_data;
    say(parser->error, "a %dx%d grid has no boxes; give regions=, or boxes=none for a Latin square",
        size, size);
    return false;
  }
  bool has_none = boxes->is_given && is_named(&boxes->text, "none");
  if (boxes->is_given && !has_none &&
      (!read_dimensions(&boxes->text, rows, &columns) || (int64_t)*rows * columns != size)) {
    say(blame(parser, boxes),
        "boxes= must be none, or rows x columns that make %d cells, such as 2x3 for 6", size);
    return false;
  }
  if (has_none || regions->is_given) *rows = 0;
  return true;
}

/* Moves *at past a digit or a letter, and gives its place in the alphabet. Else -1. */
static int take_symbol(const Text *text, int *at) {
  static const char alphabet[] = ALPHABET;
  if (*at == text->end) return -1;
  Char c = char_at(text, *at);
  const char *place =
      memchr(alphabet, c.symbol >= 'a' && c.symbol <= 'z' ? c.symbol - 'a' + 'A' : c.symbol,
             sizeof alphabet - 1);
  *at = c.next;
  return place ? (int)(place - alphabet) : -1;
}

static bool read_symbols(const Text *text, int size, char *symbols) {
  int count = 0;
  for (int at = text->start; at < text->end;) {
    int first = take_symbol(text, &at),
        last = text_take(text, &at, "-") ? take_symbol(text, &at) : first;
    if (first < 0 || last < first || count + last - first >= size) return false;
    for (; first <= last; first++) {
      if (memchr(symbols, ALPHABET[first], (size_t)count)) return false;
      symbols[count++] = ALPHABET[first];
    }
  }
  return count == size;
}

static bool take_shape(Parser *parser) {
  const Given *given = &parser->given[SYMBOLS_CLAUSE];
  int size, box_rows;
  char symbols[LARGEST_SIZE] = {0};
  if (!take_size(parser, &size) || !take_boxes(parser, size, &box_rows)) return false;
  if (given->is_given && !read_symbols(&given->text, size, symbols)) {
    say(blame(parser, given),
        "symbols= must be %d different digits or letters, written out or as a range such as 0-%c",
        size, ALPHABET[size - 1]);
    return false;
  }
  return start_grid(&parser->builder, size, box_rows, given->is_given ? symbols : NULL);
}

static bool take_effort(Parser *parser) {
  enum { MOST_EFFORT = 1000000 };
  const Given *effort = &parser->given[EFFORT];
  int64_t thousandths = 1000;
  int at = effort->text.start;
  if (effort->is_given &&
      (!take_thousandths(&effort->text, &at, &thousandths) || at < effort->text.end ||
       thousandths == 0 || thousandths / 1000 > MOST_EFFORT)) {
    say(blame(parser, effort), "effort= must be a number from 0.001 to %d", MOST_EFFORT);
    return false;
  }
  parser->builder.grid->work = USUAL_WORK / 1000 * thousandths;
  return true;
}

static bool add_regions(Parser *parser) {
  const int size = parser->builder.grid->size;
  Areas regions;
  if (!take_areas(parser, REGIONS, &regions)) return false;
  for (int i = 0; i < regions.labels.count; i++) {
    Unit unit = {UNIT_REGION, i + 1, keep_label(parser, &regions, i), {0}};
    int cells = regions.starts[i + 1] - regions.starts[i];
    if (!unit.label) return false;
    if (cells != size) {
      say(blame_data(parser), "region %s has %s, and a region has %d", unit.label,
          name_count(cells, "cell").words, size);
      return false;
    }
    memcpy(unit.cells, regions.cells + regions.starts[i], (size_t)size * sizeof *unit.cells);
    add_unit(&parser->builder, &unit);
  }
  return true;
}

static bool take_clauses(Parser *parser) {
  const Given *given = parser->given;
  if (!take_shape(parser) || !take_effort(parser) ||
      (given[REGIONS].is_given && !add_regions(parser)) || !add_more_units(parser) ||
      ((given[CAGES].is_given || given[SUMS].is_given) && !add_cages(parser)) || !add_clues(parser))
    return false;
  add_whole_grid_rules(parser);
  finish_grid(&parser->builder);
  return true;
}

bool parse_rules(Grid *grid, const Input *input, const MoreClauses *more, Lender *lender,
                 char error[MESSAGE_SIZE]) {
  error[0] = '\0';
  if (input->size > MAX_INPUT_BYTES) {
    say(error, "the %s are over the limit of %d bytes", more ? "wishes" : "rules", MAX_INPUT_BYTES);
    return false;
  }
  Parser parser = {.text = text_open(input),
                   .more = more,
                   .builder = {grid, .pool = {.lender = lender}},
                   .error = error};
  if (cut_clauses(&parser) && take_clauses(&parser)) return true;
  if (!parser.blames_data && !lender->has_failed) return false;
  *grid = classic_grid;
  grid->is_classic = false;
  grid->fault = keep_copy(&parser.builder, error, strlen(error) + 1);
  return true;
}
