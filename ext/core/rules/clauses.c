/* From the text of some rules to a Rules. The text is first cut into clauses:
 *
 *   9x9, Diagonal cages=a a b b ... sums=3 17 ...
 *   ---  -------- ----------------- -------------
 *
 * Then each value is taken, in the order in which they depend on one another. */
#include "labels.h"

#include <string.h>

/* Some seconds of search. A step takes about 20 ns. */
#define USUAL_WORK INT64_C(200000000)

enum { BOXES, DIAGONAL, REGIONS, SYMBOLS_CLAUSE, EFFORT, CAGES, SUMS, GRID_CLAUSES };

static const Clause grid_clauses[GRID_CLAUSES] = {
    [BOXES] = {"boxes", VALUE_WORD},     [DIAGONAL] = {"diagonal", VALUE_NONE},
    [REGIONS] = {"regions", VALUE_LIST}, [SYMBOLS_CLAUSE] = {"symbols", VALUE_WORD},
    [EFFORT] = {"effort", VALUE_WORD},   [CAGES] = {"cages", VALUE_LIST},
    [SUMS] = {"sums", VALUE_LIST},
};

enum { BETWEEN_CLAUSES = CH_SPACE | CH_TAB | CH_LINE_END | CH_COMMA };

typedef struct {
  Text text;
  MoreClauses lists[2]; /* the grid's own, and the caller's */
  Given given[GRID_CLAUSES], size;
  char *error;
} Parser;

bool take_thousandths(const Text *text, int *at, int64_t *thousandths) {
  enum { MOST_DIGITS = 9 };
  Span whole = span_of(text, *at, text->end, CH_DIGIT), fraction = empty_span(whole.end);
  if (text_take(text, &fraction.end, "."))
    fraction = span_of(text, fraction.end, text->end, CH_DIGIT);
  if (whole.length == 0 || whole.length > MOST_DIGITS || fraction.length > 3) return false;
  for (*thousandths = 0; *at < fraction.end; *at = char_at(text, *at).next) {
    int symbol = char_at(text, *at).symbol;
    if (symbol != '.') *thousandths = 10 * *thousandths + symbol - '0';
  }
  for (int i = fraction.length; i < 3; i++) *thousandths *= 10;
  return true;
}

/* Reads `3x2`, or `16` as 16 by 0. */
static bool read_dimensions(const Text *text, int *rows, int *columns) {
  int at = text->start;
  int64_t first, second = 0;
  if (!take_thousandths(text, &at, &first)) return false;
  bool has_second = text_take(text, &at, "x");
  if (has_second && (!take_thousandths(text, &at, &second) || second == 0)) return false;
  *rows = (int)(first / 1000);
  *columns = (int)(second / 1000);
  return at == text->end && first % 1000 == 0 && second % 1000 == 0;
}

/* Cutting */

static Text word_from(const Text *text, int at) {
  int end = at;
  while (end < text->end && !(meaning(char_at(text, end)) & BETWEEN_CLAUSES) &&
         char_at(text, end).symbol != '=')
    end = char_at(text, end).next;
  return text_part(text, at, end);
}

/* Moves *at past an equals sign, and the spaces around it. */
static bool take_equals(const Text *text, int *at) {
  int next = text_skip(text, *at, CH_SPACE);
  if (!text_take(text, &next, "=")) return false;
  *at = text_skip(text, next, CH_SPACE);
  return true;
}

static bool is_named(const Text *word, const char *name) {
  int at = word->start;
  return text_take(word, &at, name) && at == word->end;
}

/* The clause of a name, or NULL. Sets *given to the place for its value. */
static const Clause *find_clause(const Parser *parser, const Text *name, Given **given) {
  for (const MoreClauses *list = parser->lists; list < parser->lists + 2; list++) {
    for (int i = 0; i < list->count; i++) {
      *given = &list->given[i];
      if (is_named(name, list->clauses[i].name)) return &list->clauses[i];
    }
  }
  return NULL;
}

/* Inside a list, a bare number is a label, and so is any other word that names no clause. */
static bool starts_clause(const Parser *parser, const Text *word) {
  enum { SHORTEST_NAME = 3 };
  Given *given;
  int rows, columns, at = word->end;
  if (word->end - word->start < SHORTEST_NAME) return false;
  if (meaning(char_at(word, word->start)) & CH_DIGIT)
    return read_dimensions(word, &rows, &columns) && columns > 0;
  const Clause *clause = find_clause(parser, word, &given);
  return take_equals(&parser->text, &at) || (clause && clause->value == VALUE_NONE);
}

static Text list_from(const Parser *parser, int start) {
  const Text *text = &parser->text;
  int at = start;
  while (at < text->end) {
    Text word = word_from(text, at);
    if (starts_clause(parser, &word)) break;
    at = word.end > at ? word.end : char_at(text, at).next;
  }
  return text_part(text, start, at);
}

static bool refuse_unknown(const Parser *parser, Text word) {
  char shown[16];
  int size = text_take_utf8(&word, shown, sizeof shown);
  for (int i = 0; i < size; i++) shown[i] = (char)(shown[i] == '\0' ? '?' : shown[i]);
  say(parser->error, "unknown %s '%.*s%s'; use ", parser->lists[1].noun, size, shown,
      word.start < word.end ? "..." : "");
  for (int list = 1; list >= 0; list--) {
    for (int i = 0; i < parser->lists[list].count; i++) {
      const Clause *clause = &parser->lists[list].clauses[i];
      say(parser->error, "%s%s, ", clause->name, clause->value == VALUE_NONE ? "" : "=");
    }
  }
  say(parser->error, "or a size");
  return false;
}

/* Cuts the clause at *at, and moves past it. */
static bool cut_clause(Parser *parser, int *at) {
  const Text *text = &parser->text;
  Text name = word_from(text, *at), value = name;
  Given *given;
  const Clause *clause = find_clause(parser, &name, &given);
  *at = name.end;
  bool has_value = take_equals(text, at);
  int rows, columns;
  if (!clause && (has_value || !read_dimensions(&name, &rows, &columns)))
    return refuse_unknown(parser, name);
  if (!clause) given = &parser->size;
  if (given->is_given) {
    say(parser->error, "%s is given twice", clause ? clause->name : "the size");
    return false;
  }
  if (clause && has_value != (clause->value != VALUE_NONE)) {
    say(parser->error, has_value ? "%s takes no value" : "%s needs = and a value", clause->name);
    return false;
  }
  if (has_value)
    value = clause->value == VALUE_WORD ? word_from(text, *at) : list_from(parser, *at);
  *given = (Given){true, value};
  *at = value.end;
  return true;
}

/* In `regions=1 1 2 ... 6 6`, the last number is the size if the labels before it fit that. */
static void cut_size_from_list(Parser *parser, Text *list) {
  Text word = *list;
  for (int at = list->start; (at = text_skip(list, at, BETWEEN_CLAUSES)) < list->end;
       at = text_skip(list, at, ~BETWEEN_CLAUSES))
    word = word_from(list, at);
  int size, columns;
  if (!read_dimensions(&word, &size, &columns) || size < SMALLEST_SIZE || size > LARGEST_SIZE)
    return;
  Text rest = text_part(list, list->start, word.start);
  bool is_sums = list == &parser->given[SUMS].text;
  if (is_sums ? size == 9 || !has_label_for_each(&parser->given[CAGES].text, size * size)
              : !has_label_for_each(&rest, size * size))
    return;
  *list = rest;
  parser->size = (Given){true, word};
}

static bool cut_clauses(Parser *parser) {
  const Text *text = &parser->text;
  for (int at = text->start; (at = text_skip(text, at, BETWEEN_CLAUSES)) < text->end;) {
    if (!cut_clause(parser, &at)) return false;
  }
  for (int i = 0; i < GRID_CLAUSES && !parser->size.is_given; i++) {
    if (grid_clauses[i].value == VALUE_LIST && parser->given[i].is_given)
      cut_size_from_list(parser, &parser->given[i].text);
  }
  return true;
}

/* Values */

static bool take_size(const Parser *parser, Rules *rules) {
  int size = 9, columns = 0, largest = parser->lists[1].largest_size;
  if (parser->size.is_given) read_dimensions(&parser->size.text, &size, &columns);
  if (size < SMALLEST_SIZE || size > largest || (columns > 0 && columns != size)) {
    say(parser->error, "the size must be a square from %dx%d to %dx%d", SMALLEST_SIZE,
        SMALLEST_SIZE, largest, largest);
    return false;
  }
  rules->size = size;
  rules->cells = size * size;
  return true;
}

static bool take_boxes(const Parser *parser, Rules *rules) {
  const Given *boxes = &parser->given[BOXES];
  int size = rules->size, rows = 0, columns = 0;
  for (int divisor = 2; divisor * divisor <= size; divisor++)
    rows = size % divisor ? rows : divisor;
  rules->has_regions = parser->given[REGIONS].is_given;
  if (!boxes->is_given && rows == 0 && !rules->has_regions) {
    say(parser->error, "a %dx%d grid has no boxes; give regions=, or boxes=none for a Latin square",
        size, size);
    return false;
  }
  if (boxes->is_given && is_named(&boxes->text, "none")) {
    rows = 0;
  } else if (boxes->is_given &&
             (!read_dimensions(&boxes->text, &rows, &columns) || (int64_t)rows * columns != size)) {
    say(parser->error,
        "boxes= must be none, or rows x columns that make %d cells, such as 2x3 for 6", size);
    return false;
  }
  rules->box_rows = rules->has_regions ? 0 : rows;
  rules->box_columns = rules->box_rows ? size / rows : 0;
  uint8_t *box = rules->box_of;
  for (int row = 0; row < size && rules->box_rows; row++) {
    for (int stack = 0; stack < rows; stack++, box += rules->box_columns)
      memset(box, row / rows * rows + stack, (size_t)rules->box_columns);
  }
  return true;
}

/* A range of symbols runs through these. */
static const char alphabet[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/* Moves *at past a digit or a letter, and gives its place in the alphabet. Else -1. */
static int take_symbol(const Text *text, int *at) {
  if (*at == text->end) return -1;
  Char c = char_at(text, *at);
  const char *place =
      c.symbol
          ? strchr(alphabet, c.symbol >= 'a' && c.symbol <= 'z' ? c.symbol - 'a' + 'A' : c.symbol)
          : NULL;
  *at = c.next;
  return place ? (int)(place - alphabet) : -1;
}

static bool read_symbols(const Text *text, Rules *rules) {
  int count = 0;
  for (int at = text->start; at < text->end;) {
    int first = take_symbol(text, &at),
        last = text_take(text, &at, "-") ? take_symbol(text, &at) : first;
    if (first < 0 || last < first || count + last - first >= rules->size) return false;
    for (; first <= last; first++) {
      if (memchr(rules->symbols, alphabet[first], (size_t)count)) return false;
      rules->symbols[count++] = alphabet[first];
    }
  }
  return count == rules->size;
}

static bool take_symbols(const Parser *parser, Rules *rules) {
  const Given *given = &parser->given[SYMBOLS_CLAUSE];
  memcpy(rules->symbols, alphabet + 1, (size_t)rules->size);
  rules->symbols[rules->size] = '\0';
  if (given->is_given && !read_symbols(&given->text, rules)) {
    say(parser->error,
        "symbols= must be %d different digits or letters, written out or as a range such as 0-%c",
        rules->size, alphabet[rules->size - 1]);
    return false;
  }
  for (int byte = 0; byte < 256; byte++) rules->bit_of[byte] = IS_OTHER;
  rules->bit_of[BLANK] = IS_DOT;
  rules->bit_of['0'] = IS_ZERO;
  for (int digit = 0; digit < rules->size; digit++) {
    int symbol = (uint8_t)rules->symbols[digit];
    rules->bit_of[symbol] = rules->bit_of[symbol >= 'A' ? symbol - 'A' + 'a' : symbol] = UINT32_C(1)
                                                                                         << digit;
  }
  rules->has_classic_cells = strcmp(rules->symbols, "123456789") == 0;
  return true;
}

static bool take_effort(const Parser *parser, Rules *rules) {
  enum { MOST_EFFORT = 1000000 };
  const Given *effort = &parser->given[EFFORT];
  int64_t thousandths = 1000;
  int at = effort->text.start;
  if (effort->is_given &&
      (!take_thousandths(&effort->text, &at, &thousandths) || at < effort->text.end ||
       thousandths == 0 || thousandths / 1000 > MOST_EFFORT)) {
    say(parser->error, "effort= must be a number from 0.001 to %d", MOST_EFFORT);
    return false;
  }
  rules->work = USUAL_WORK / 1000 * thousandths;
  return true;
}

bool rules_parse(Rules *rules, const Input *input, const MoreClauses *more,
                 char error[MESSAGE_SIZE]) {
  error[0] = rules->fault[0] = '\0';
  if (input->size > MAX_INPUT_BYTES) {
    say(error, "the %s are over the limit of %d bytes", more ? "wishes" : "rules", MAX_INPUT_BYTES);
    return false;
  }
  Parser parser = {.text = text_open(input), .error = error};
  const Given *given = parser.given;
  parser.lists[0] = (MoreClauses){
      .clauses = grid_clauses, .count = more ? CAGES : GRID_CLAUSES, .given = parser.given};
  parser.lists[1] = more ? *more : (MoreClauses){.noun = "clause", .largest_size = LARGEST_SIZE};
  if (!cut_clauses(&parser) || !take_size(&parser, rules) || !take_boxes(&parser, rules) ||
      !take_symbols(&parser, rules) || !take_effort(&parser, rules))
    return false;
  if (given[SUMS].is_given && !given[CAGES].is_given) {
    say(error, "sums= needs cages=");
    return false;
  }
  rules->has_diagonals = given[DIAGONAL].is_given;
  rules->is_classic = rules->has_classic_cells && rules->box_rows == 3 && !rules->has_diagonals &&
                      !given[CAGES].is_given;
  rules->cages = 0;
  if (rules->has_regions) take_regions(rules, &given[REGIONS].text);
  if (given[CAGES].is_given && !rules->fault[0])
    take_cages(rules, &given[CAGES].text, given[SUMS].is_given ? &given[SUMS].text : NULL);
  return true;
}
