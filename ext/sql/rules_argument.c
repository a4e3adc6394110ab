/* Parses the argument `rules`, and keeps the outcome. */
#include "rules_argument.h"

#include "scalars.h"

int clauses_from_value(sqlite3_value *value, Input *input) {
  *input = text_input("", 0);
  int rc = value ? input_from_value(value, input) : SQLITE_ROW;
  if (rc != SQLITE_ROW || input->type != INPUT_NUMBER) return rc;
  *input = (Input){INPUT_TEXT, sqlite3_value_text(value), 0}; /* a size, such as 16 */
  input->size = (size_t)sqlite3_value_bytes(value);
  return input->bytes ? SQLITE_ROW : SQLITE_NOMEM;
}

ParsedRules *new_rules(void) {
  ParsedRules *rules = sqlite3_malloc(sizeof *rules);
  if (rules) open_loans(&rules->loans, NULL); /* parsing is never long enough to be watched */
  return rules;
}

void free_rules(void *rules) {
  if (rules) recall_loans(&((ParsedRules *)rules)->loans);
  sqlite3_free(rules);
}

/* Returns what keep_rules() does. *rules is NULL unless they are parsed. */
static int parse_anew(const Input *text, ParsedRules **rules, char error[MESSAGE_SIZE]) {
  *rules = new_rules();
  if (!*rules) return SQLITE_NOMEM;
  Lender *lender = &(*rules)->loans.lender;
  bool is_parsed = parse_rules(&(*rules)->grid, text, NULL, lender, error);
  int rc = lender->has_failed ? SQLITE_NOMEM : is_parsed ? SQLITE_ROW : SQLITE_ERROR;
  if (rc == SQLITE_ROW) return rc;
  free_rules(*rules);
  *rules = NULL;
  return rc;
}

/* SQLite keeps them with the argument while that is a constant, and else frees them after the call.
 */
ParsedRules *parse_rules_argument(sqlite3_context *context, sqlite3_value **argv, int index) {
  Input text;
  ParsedRules *rules = NULL;
  char error[MESSAGE_SIZE];
  int rc = clauses_from_value(argv[index], &text);
  if (rc == SQLITE_ROW) rc = parse_anew(&text, &rules, error);
  if (rc == SQLITE_ERROR) raise_error(context, error);
  if (rc == SQLITE_ERROR || rc == SQLITE_DONE) return NULL;
  if (rules) sqlite3_set_auxdata(context, index, rules, free_rules);
  rules = sqlite3_get_auxdata(context, index);
  if (!rules) sqlite3_result_error_nomem(context);
  return rules;
}

bool prepare_rules(ParsedRules *rules) {
  prepare_to_search(&rules->grid, &rules->loans.lender);
  return !rules->loans.lender.has_failed;
}

bool get_grid_to_search(sqlite3_context *context, int argc, sqlite3_value **argv, int index,
                        const Grid **grid) {
  if (!get_grid(context, argc, argv, index, grid)) return false;
  if (argc <= index || prepare_rules(sqlite3_get_auxdata(context, index))) return true;
  sqlite3_result_error_nomem(context);
  return false;
}

int keep_rules(ParsedRules **kept, const Input *text, char error[MESSAGE_SIZE]) {
  const Input *last = *kept ? &(*kept)->text : NULL;
  if (last && last->type == text->type && last->size == text->size &&
      memcmp(last->bytes, text->bytes, text->size) == 0)
    return SQLITE_ROW;
  ParsedRules *rules;
  int rc = parse_anew(text, &rules, error);
  if (rc != SQLITE_ROW) return rc;
  uint8_t *copy = borrow(&rules->loans.lender, text->size);
  if (copy) rules->text = (Input){text->type, memcpy(copy, text->bytes, text->size), text->size};
  free_rules(copy ? *kept : rules);
  if (copy) *kept = rules;
  return copy ? SQLITE_ROW : SQLITE_NOMEM;
}

int cursor_grid_of_value(Cursor *cursor, sqlite3_value *value, const Grid **grid) {
  Input text;
  char error[MESSAGE_SIZE];
  int rc = clauses_from_value(value, &text);
  if (rc == SQLITE_ROW) rc = keep_rules(&cursor->rules, &text, error);
  if (rc == SQLITE_ROW) *grid = &cursor->rules->grid;
  return rc == SQLITE_ERROR ? table_fail(cursor->base.pVtab, "%s", error) : rc;
}

int cursor_grid_to_search(Cursor *cursor, sqlite3_value **argv, int index, const Grid **grid) {
  int rc = cursor_grid(cursor, argv, index, grid);
  if (rc != SQLITE_ROW || cursor->argc <= index) return rc;
  return prepare_rules(cursor->rules) ? rc : SQLITE_NOMEM;
}
