/* Parses the argument `rules`, and keeps the outcome. */
#include "rules_argument.h"

#include "scalars.h"

#include <string.h>

int clauses_from_value(sqlite3_value *value, Input *input) {
  *input = (Input){INPUT_TEXT, (const uint8_t *)"", 0};
  int rc = value ? input_from_value(value, input) : SQLITE_ROW;
  if (rc != SQLITE_ROW || input->type != INPUT_NUMBER) return rc;
  *input = (Input){INPUT_TEXT, sqlite3_value_text(value), 0}; /* a size, such as 16 */
  input->size = (size_t)sqlite3_value_bytes(value);
  return input->bytes ? SQLITE_ROW : SQLITE_NOMEM;
}

/* SQLite keeps them with the argument while that is a constant, and else frees them after the call.
 */
const Rules *parse_rules_argument(sqlite3_context *context, sqlite3_value **argv, int index) {
  Input input;
  char error[MESSAGE_SIZE];
  int rc = clauses_from_value(argv[index], &input);
  if (rc == SQLITE_DONE) return NULL;
  Rules *rules = rc == SQLITE_ROW ? sqlite3_malloc(sizeof *rules) : NULL;
  if (rules && !rules_parse(rules, &input, NULL, error)) {
    sqlite3_free(rules);
    raise_error(context, error);
    return NULL;
  }
  if (rules) sqlite3_set_auxdata(context, index, rules, sqlite3_free);
  rules = sqlite3_get_auxdata(context, index);
  if (!rules) sqlite3_result_error_nomem(context);
  return rules;
}

typedef struct {
  Rules rules;
  InputType type;
  size_t size;
  uint8_t text[];
} KeptRules;

int cursor_rules(Cursor *cursor, sqlite3_value *value, const Rules **rules) {
  Input input;
  char error[MESSAGE_SIZE];
  int rc = clauses_from_value(value, &input);
  if (rc != SQLITE_ROW) return rc;
  KeptRules *kept = cursor->kept;
  if (!kept || kept->type != input.type || kept->size != input.size ||
      memcmp(kept->text, input.bytes, input.size) != 0) {
    sqlite3_free(kept);
    cursor->kept = NULL;
    kept = sqlite3_malloc64(sizeof *kept + (input.size <= MAX_INPUT_BYTES ? input.size : 0));
    if (!kept) return SQLITE_NOMEM;
    if (!rules_parse(&kept->rules, &input, NULL, error)) {
      sqlite3_free(kept);
      return table_fail(cursor->base.pVtab, "%s", error);
    }
    kept->type = input.type;
    kept->size = input.size;
    memcpy(kept->text, input.bytes, input.size);
    cursor->kept = kept;
  }
  *rules = &kept->rules;
  return SQLITE_ROW;
}
