/* From an SQL value to the core's bytes, and its verdict on them. */
#include "sql.h"

static bool input_from_value(sqlite3_value *value, Input *input) {
  int type = sqlite3_value_type(value);
  *input = (Input){INPUT_NUMBER, (const uint8_t *)"", 0};
  if (type != SQLITE_TEXT && type != SQLITE_BLOB) return true;

  /* The size comes first, because fetching the bytes can copy them or expand a zeroblob. */
  input->type = type == SQLITE_TEXT ? INPUT_TEXT : INPUT_BLOB;
  input->size = (size_t)sqlite3_value_bytes(value);
  if (input->size > MAX_INPUT_BYTES || (type == SQLITE_BLOB && input->size == 0)) return true;

  /* sqlite3_value_text() would decode a BLOB in the database's encoding. */
  input->bytes = type == SQLITE_TEXT ? sqlite3_value_text(value) : sqlite3_value_blob(value);
  input->size = (size_t)sqlite3_value_bytes(value);
  return input->bytes != NULL;
}

bool argument_from_value(sqlite3_value *value, Argument *argument) {
  if (!input_from_value(value, &argument->input)) return false;
  argument->verdict = board_read(loaded_kernel, &argument->input, &argument->board);
  return true;
}
