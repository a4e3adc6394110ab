/* The routines that the extension calls and SQLite's WebAssembly build does not export. They cover
 * only what the extension asks of them.
 *
 * wasi-libc gives the string routines. Its printf is not position-independent, as a side module
 * must be, so stb_sprintf stands in. */
#include <sqlite3.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define STB_SPRINTF_IMPLEMENTATION
#define STB_SPRINTF_NOFLOAT
#define STB_SPRINTF_STATIC
#include <stb/stb_sprintf.h>

/* Runs a statement with the variadic arguments that follow `format` as `arguments`. */
#define WITH_ARGUMENTS(statement)                                                                  \
  va_list arguments;                                                                               \
  va_start(arguments, format);                                                                     \
  statement;                                                                                       \
  va_end(arguments)

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

char *getenv(const char *name) { return NULL; }

int vsnprintf(char *text, size_t size, const char *format, va_list arguments) {
  return stbsp_vsnprintf(text, (int)size, format, arguments);
}

int snprintf(char *text, size_t size, const char *format, ...) {
  WITH_ARGUMENTS(int length = vsnprintf(text, size, format, arguments));
  return length;
}

char *sqlite3_vsnprintf(int size, char *text, const char *format, va_list arguments) {
  stbsp_vsnprintf(text, size, format, arguments);
  return text;
}

char *sqlite3_snprintf(int size, char *text, const char *format, ...) {
  WITH_ARGUMENTS(stbsp_vsnprintf(text, size, format, arguments));
  return text;
}

/* Longer than any message of the extension. */
enum { LONGEST_FORMATTED = 400 };

char *sqlite3_vmprintf(const char *format, va_list arguments) {
  char *text = sqlite3_malloc(LONGEST_FORMATTED);
  return text ? sqlite3_vsnprintf(LONGEST_FORMATTED, text, format, arguments) : NULL;
}

char *sqlite3_mprintf(const char *format, ...) {
  WITH_ARGUMENTS(char *text = sqlite3_vmprintf(format, arguments));
  return text;
}

/* As in SQLite, a NULL string is one that has run out of memory. */
struct sqlite3_str {
  char *text;
  int length, room, limit, error;
};

sqlite3_str *sqlite3_str_new(sqlite3 *db) {
  sqlite3_str *string = sqlite3_malloc(sizeof *string);
  if (string) *string = (sqlite3_str){.limit = sqlite3_limit(db, SQLITE_LIMIT_LENGTH, -1)};
  return string;
}

int sqlite3_str_errcode(sqlite3_str *string) { return string ? string->error : SQLITE_NOMEM; }
int sqlite3_str_length(sqlite3_str *string) { return string ? string->length : 0; }

void sqlite3_str_append(sqlite3_str *string, const char *text, int length) {
  if (string && length > string->limit - string->length) string->error = SQLITE_TOOBIG;
  if (sqlite3_str_errcode(string) != SQLITE_OK) return;
  if (string->length + length >= string->room) {
    int room = 2 * (string->length + length) + 100;
    char *larger = sqlite3_realloc(string->text, room);
    if (!larger) string->error = SQLITE_NOMEM;
    if (!larger) return;
    string->text = larger;
    string->room = room;
  }
  memcpy(string->text + string->length, text, (size_t)length);
  string->length += length;
  string->text[string->length] = '\0';
}

void sqlite3_str_appendall(sqlite3_str *string, const char *text) {
  sqlite3_str_append(string, text, (int)strlen(text));
}

void sqlite3_str_appendf(sqlite3_str *string, const char *format, ...) {
  char text[LONGEST_FORMATTED];
  WITH_ARGUMENTS(sqlite3_vsnprintf(sizeof text, text, format, arguments));
  sqlite3_str_appendall(string, text);
}

char *sqlite3_str_finish(sqlite3_str *string) {
  char *text = string ? string->text : NULL;
  sqlite3_free(string);
  return text;
}

void sqlite3_result_value(sqlite3_context *context, sqlite3_value *value) {
  int type = sqlite3_value_type(value);
  if (type == SQLITE_INTEGER) sqlite3_result_int64(context, sqlite3_value_int64(value));
  if (type == SQLITE_FLOAT) sqlite3_result_double(context, sqlite3_value_double(value));
  if (type != SQLITE_TEXT && type != SQLITE_BLOB) return;
  const char *bytes = sqlite3_value_blob(value);
  int size = sqlite3_value_bytes(value);
  if (!bytes && size > 0) {
    sqlite3_result_error_nomem(context);
  } else if (type == SQLITE_TEXT) {
    sqlite3_result_text(context, bytes ? bytes : "", size, SQLITE_TRANSIENT);
  } else {
    sqlite3_result_blob(context, bytes ? bytes : "", size, SQLITE_TRANSIENT);
  }
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
