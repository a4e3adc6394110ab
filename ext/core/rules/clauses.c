/* Cuts the text of some rules into clauses:
 *
 *   9x9, Diagonal cages='a a b b ...' thermo=r1c1-r1c4 sums=3 17 ...
 *   ---  -------- ------------------- ---------------- -------------
 *
 * A mistake of the query raises. But a quoted value may come from a row, and so may all that
 * follows a list without quotes. A mistake in those only makes the row's board malformed. */
#include "parser.h"

static const Clause grid_clauses[GRID_CLAUSES] = {
    [BOXES] = {"boxes", VALUE_WORD},           [DIAGONAL] = {"diagonal", VALUE_WORD_OR_NONE},
    [REGIONS] = {"regions", VALUE_LIST},       [SYMBOLS_CLAUSE] = {"symbols", VALUE_WORD},
    [EFFORT] = {"effort", VALUE_WORD},         [ANTIKNIGHT] = {"antiknight", VALUE_NONE},
    [ANTIKING] = {"antiking", VALUE_NONE},     [DISJOINT] = {"disjoint", VALUE_NONE},
    [WINDOKU] = {"windoku", VALUE_NONE},       [NONCONSECUTIVE] = {"nonconsecutive", VALUE_NONE},
    [NONRATIO] = {"nonratio", VALUE_NONE},     [NONXV] = {"nonxv", VALUE_NONE},
    [CAGES] = {"cages", VALUE_LIST},           [SUMS] = {"sums", VALUE_LIST},
    [INCOMPLETE] = {"incomplete", VALUE_NONE},
};

enum { BETWEEN_CLAUSES = ANY_WHITE | CH_COMMA };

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

bool read_dimensions(const Text *text, int *rows, int *columns) {
  int at = text->start;
  int64_t first, second = 0;
  if (!take_thousandths(text, &at, &first)) return false;
  bool has_second = text_take(text, &at, "x");
  if (has_second && (!take_thousandths(text, &at, &second) || second == 0)) return false;
  *rows = (int)(first / 1000);
  *columns = (int)(second / 1000);
  return at == text->end && first % 1000 == 0 && second % 1000 == 0;
}

/* Words */

static Text word_from(const Text *text, int at) {
  int end = at;
  for (Char c;
       end < text->end && !(meaning(c = char_at(text, end)) & BETWEEN_CLAUSES) && c.symbol != '=';)
    end = c.next;
  return text_part(text, at, end);
}

/* Moves *at past an equals sign, and the spaces around it. */
static bool take_equals(const Text *text, int *at) {
  int next = text_skip(text, *at, CH_SPACE);
  if (!text_take(text, &next, "=")) return false;
  *at = text_skip(text, next, CH_SPACE);
  return true;
}

bool is_named(const Text *word, const char *name) {
  int at = word->start;
  return text_take(word, &at, name) && at == word->end;
}

/* The clause of a name, or NULL. Sets *given to the place for its value. */
static const Clause *find_clause(Parser *parser, const Text *name, Given **given) {
  for (int i = 0; i < (parser->more ? CAGES : GRID_CLAUSES); i++) {
    *given = &parser->given[i];
    if (is_named(name, grid_clauses[i].name)) return &grid_clauses[i];
  }
  for (int i = 0; parser->more && i < parser->more->count; i++) {
    *given = &parser->more->given[i];
    if (is_named(name, parser->more->clauses[i].name)) return &parser->more->clauses[i];
  }
  return NULL;
}

/* Values */

/* Inside a list, a bare number is a label, and so is any other word that names no clause. A label
 * may be `=` too, so one or two letters before that are a clause only if they are `xv`. */
static bool starts_clause(Parser *parser, const Text *word) {
  enum { SHORTEST_NAME = 3 };
  Given *given;
  int rows, columns, at = word->end;
  if (word->end == word->start) return false;
  Char first = char_at(word, word->start);
  if (meaning(first) & CH_DIGIT)
    return word->end - word->start >= SHORTEST_NAME && read_dimensions(word, &rows, &columns) &&
           columns > 0;
  if (take_equals(&parser->text, &at))
    return word->end - word->start >= SHORTEST_NAME || find_clue_type(word);
  if (first.next == word->end || meaning(char_at(word, first.next)) & CH_DIGIT)
    return false; /* `r1c1` */
  const Clause *clause = find_clause(parser, word, &given);
  return clause && (clause->value == VALUE_NONE || clause->value == VALUE_WORD_OR_NONE);
}

static Text list_from(Parser *parser, int start) {
  const Text *text = &parser->text;
  int at = start;
  while (at < text->end) {
    Text word = word_from(text, at);
    if (starts_clause(parser, &word)) break;
    at = word.end < text->end ? char_at(text, word.end).next : word.end;
  }
  return text_part(text, start, at);
}

/* Takes a value as SQL quotes it, with two quotes for one inside. In `'a', 'a', 'b'` the quotes
 * belong to a list's labels. */
static bool take_quoted(const Text *text, int *at, Text *value) {
  int start = *at;
  if (!text_take(text, &start, "'")) return false;
  for (int end = start; end < text->end; end = char_at(text, end).next) {
    int next = end;
    if (char_at(text, end).symbol != '\'' || text_decode(text, &next) != '\'') continue;
    if (next < text->end && text_decode(text, &(int){next}) == '\'') {
      end = next;
      continue;
    }
    if (text_take(text, &(int){text_skip(text, next, BETWEEN_CLAUSES)}, "'")) return false;
    *value = text_part(text, start, end);
    *at = next;
    return true;
  }
  return false;
}

/* `X'6162'`, as quote() writes a BLOB. */
static bool take_quoted_blob(Parser *parser, int *at, Text *value) {
  int end = *at, nibbles = 0;
  Text hex;
  if (!text_take(&parser->text, &end, "x") || !take_quoted(&parser->text, &end, &hex)) return false;
  uint8_t *bytes = pool_take(&parser->builder.pool, (size_t)(hex.end - hex.start));
  for (int i = hex.start; bytes && i < hex.end; i = char_at(&hex, i).next, nibbles++) {
    const char *place = memchr(ALPHABET, char_at(&hex, i).symbol, 16);
    if (!place) return false;
    bytes[nibbles / 2] = (uint8_t)((nibbles % 2 ? bytes[nibbles / 2] << 4 : 0) |
                                   (place[0] <= '9' ? place[0] - '0' : place[0] - 'A' + 10));
  }
  if (!bytes || nibbles % 2) return false;
  *value = text_open(&(Input){INPUT_BLOB, bytes, (size_t)nibbles / 2});
  *at = end;
  return true;
}

static bool is_null(const Text *value) {
  int at = text_skip(value, value->start, BETWEEN_CLAUSES);
  return text_take(value, &at, "null") && text_skip(value, at, BETWEEN_CLAUSES) == value->end;
}

/* Cuts the value at *at, and moves past it. */
static Given cut_value(Parser *parser, ValueKind kind, int *at) {
  Text value;
  if (take_quoted(&parser->text, at, &value) || take_quoted_blob(parser, at, &value))
    return (Given){true, true, value};
  value = kind == VALUE_LIST ? list_from(parser, *at) : word_from(&parser->text, *at);
  *at = value.end;
  if (is_null(&value)) return (Given){.is_data = true};
  parser->is_after_list |= kind == VALUE_LIST;
  return (Given){true, parser->is_after_list, value};
}

/* Clauses */

static void say_clauses(char *message, const Clause *clauses, int count) {
  for (int i = 0; i < count; i++)
    say(message, "%s%s, ", clauses[i].name,
        clauses[i].value == VALUE_WORD || clauses[i].value == VALUE_LIST ? "=" : "");
}

static bool refuse_unknown(const Parser *parser, Text word) {
  char shown[17];
  shorten_text(word, shown, sizeof shown);
  say(parser->error, "unknown %s '%s'; use ", parser->more ? "wish" : "clause", shown);
  if (parser->more) say_clauses(parser->error, parser->more->clauses, parser->more->count);
  say_clauses(parser->error, grid_clauses, ANTIKNIGHT);
  if (!parser->more) say(parser->error, "cages=, sums=, a variant such as antiknight or thermo=, ");
  say(parser->error, "or a size");
  return false;
}

static bool cut_clue(Parser *parser, const ClueType *type, int *at) {
  Given value = cut_value(parser, VALUE_LIST, at);
  if (!value.is_given) return true;
  parser->clues =
      pool_extend(&parser->builder.pool, parser->clues, parser->clue_count, sizeof(WrittenClue));
  if (parser->clues) parser->clues[parser->clue_count++] = (WrittenClue){type, value.text};
  return parser->clues != NULL;
}

/* `diagonal=1 diagonal=2` is no repeat. */
static bool take_diagonal(Parser *parser, Given value, bool has_value) {
  unsigned diagonals = !has_value ? 3 : !value.is_given ? 0 : is_named(&value.text, "1") ? 1 : 2;
  if (has_value && diagonals == 2 && !is_named(&value.text, "2")) {
    say(blame(parser, &value), "diagonal= must be 1, for the one from r1c1, or 2");
  } else if (parser->diagonals & diagonals) {
    say(parser->error, "diagonal is given twice");
  }
  parser->diagonals |= diagonals;
  return !parser->error[0];
}

/* Cuts the clause at *at, and moves past it. */
static bool cut_clause(Parser *parser, int *at) {
  Text name = word_from(&parser->text, *at);
  *at = name.end;
  bool has_value = take_equals(&parser->text, at);
  parser->blames_data = parser->is_after_list;
  const ClueType *clue = parser->more ? NULL : find_clue_type(&name);
  if (clue && has_value) return cut_clue(parser, clue, at);

  Given *given;
  const Clause *clause = find_clause(parser, &name, &given);
  int rows, columns;
  bool is_size = !has_value && read_dimensions(&name, &rows, &columns) &&
                 (columns > 0 || !parser->is_after_list);
  if (is_size) given = &parser->size;
  if (!clause && !clue && !is_size) return refuse_unknown(parser, name);
  char shown[17];
  shorten_text(name, shown, sizeof shown);
  const char *own_name = clause ? clause->name : clue ? shown : "the size";
  ValueKind kind = clause ? clause->value : clue ? VALUE_LIST : VALUE_NONE;
  if (kind != VALUE_WORD_OR_NONE && has_value != (kind != VALUE_NONE)) {
    say(parser->error, has_value ? "%s takes no value" : "%s needs = and a value", own_name);
    return false;
  }
  if (given->is_given) {
    say(parser->error, "%s is given twice", own_name);
    return false;
  }
  Given value =
      has_value ? cut_value(parser, kind, at) : (Given){true, parser->is_after_list, name};
  if (given == &parser->given[DIAGONAL]) return take_diagonal(parser, value, has_value);
  *given = value;
  return true;
}

bool cut_clauses(Parser *parser) {
  const Text *text = &parser->text;
  for (int at = text->start; (at = text_skip(text, at, BETWEEN_CLAUSES)) < text->end;) {
    if (!cut_clause(parser, &at)) return false;
  }
  return true;
}
