/* What argument.h leaves out of line. */
#include "argument.h"

int input_from_any_value(sqlite3_value *value, int type, Input *input) {
  *input = (Input){INPUT_NUMBER, (const uint8_t *)"", 0};
  if (type == SQLITE_NULL) return SQLITE_DONE;
  if (type != SQLITE_TEXT && type != SQLITE_BLOB) return SQLITE_ROW;

  /* The size comes first, because fetching the bytes can copy them or expand a zeroblob. */
  input->type = type == SQLITE_TEXT ? INPUT_TEXT : INPUT_BLOB;
  input->size = (size_t)sqlite3_value_bytes(value);
  if (input->size > MAX_INPUT_BYTES || (type == SQLITE_BLOB && input->size == 0)) return SQLITE_ROW;

  /* sqlite3_value_text() would decode a BLOB in the database's encoding. */
  input->bytes = type == SQLITE_TEXT ? sqlite3_value_text(value) : sqlite3_value_blob(value);
  input->size = (size_t)sqlite3_value_bytes(value);
  return input->bytes ? SQLITE_ROW : SQLITE_NOMEM;
}

int board_from_value(sqlite3_value *value, const Grid *grid, AnyBoard *board) {
  Input input;
  int rc = input_from_value(value, &input);
  return rc == SQLITE_ROW && !read_on(grid, &input, board) ? SQLITE_DONE : rc;
}

/* Whether a REAL is exactly an integer. As in SQLite's affinity, the ends of the range do not
 * count: any number just past them is rounded to them. */
static bool is_whole(double real) {
  return real > (double)INT64_MIN && real < (double)INT64_MAX && real == (double)(int64_t)real;
}

static Number number_in(sqlite3_value *value) {
  int type = sqlite3_value_type(value);
  if (type != SQLITE_INTEGER && type != SQLITE_FLOAT) return (Number){.is_number = false};
  double real = sqlite3_value_double(value);
  return (Number){true, type == SQLITE_INTEGER || is_whole(real), real, sqlite3_value_int64(value)};
}

/* A text is a number if numeric affinity makes it one, which a comparison shows. There is no call
 * for this: sqlite3_value_numeric_type() converts the value that the rest of the query sees, and
 * on a copy from sqlite3_value_dup() it crashes in SQLite 3.53. */
int number_from_value(sqlite3 *db, sqlite3_value *value, Number *number) {
  *number = number_in(value);
  if (sqlite3_value_type(value) == SQLITE_NULL) return SQLITE_DONE;
  if (sqlite3_value_type(value) != SQLITE_TEXT) return SQLITE_ROW;
  const char *text = (const char *)sqlite3_value_text(value);
  if (!text) return SQLITE_NOMEM;
  sqlite3_stmt *cast;
  int rc = sqlite3_prepare_v2(db, "SELECT CAST(?1 AS NUMERIC) WHERE CAST(?1 AS NUMERIC) = ?1", -1,
                              &cast, NULL);
  if (rc == SQLITE_OK)
    rc = sqlite3_bind_text(cast, 1, text, sqlite3_value_bytes(value), SQLITE_STATIC);
  if (rc == SQLITE_OK) rc = sqlite3_step(cast);
  if (rc == SQLITE_ROW) *number = number_in(sqlite3_column_value(cast, 0));
  sqlite3_finalize(cast);
  return rc == SQLITE_DONE ? SQLITE_ROW : rc;
}
