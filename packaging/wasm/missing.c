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

/* As in SQLite, a NULL string is one that has run out of memory. */
struct sqlite3_str {
  char *text;
  int length, room, limit, error;
};

enum { SQLITE_OWN_LIMIT = 1000000000 };

sqlite3_str *sqlite3_str_new(sqlite3 *db) {
  sqlite3_str *string = sqlite3_malloc(sizeof *string);
  const int limit = db ? sqlite3_limit(db, SQLITE_LIMIT_LENGTH, -1) : SQLITE_OWN_LIMIT;
  if (string) *string = (sqlite3_str){.limit = limit};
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

static void append_doubling(sqlite3_str *string, const char *text, int quote) {
  for (; *text; text++) {
    if (*text == quote) sqlite3_str_append(string, text, 1);
    sqlite3_str_append(string, text, 1);
  }
}

/* Its letter is one of SQLite's for a text: s, z, w or Q. */
static void append_text(sqlite3_str *string, char letter, char *text) {
  if (letter == 'Q') sqlite3_str_appendall(string, text ? "'" : "NULL");
  if (!text) return;
  append_doubling(string, text, letter == 'Q' ? '\'' : letter == 'w' ? '"' : '\0');
  if (letter == 'Q') sqlite3_str_appendall(string, "'");
  if (letter == 'z') sqlite3_free(text);
}

/* `conversion` is such as "%.*s". */
static void append_conversion(sqlite3_str *string, const char *conversion, va_list *arguments) {
  const char letter = conversion[strlen(conversion) - 1];
  char number[400];
  if (strcmp(conversion, "%.*s") == 0) {
    const int length = va_arg(*arguments, int);
    const char *text = va_arg(*arguments, const char *);
    const char *end = memchr(text, '\0', (size_t)length);
    sqlite3_str_append(string, text, end ? (int)(end - text) : length);
  } else if (strchr("szwQ", letter)) {
    append_text(string, letter, va_arg(*arguments, char *));
  } else if (strchr(conversion, 'l')) {
    const long long wide = va_arg(*arguments, long long);
    snprintf(number, sizeof number, conversion, wide);
    sqlite3_str_appendall(string, number);
  } else {
    snprintf(number, sizeof number, conversion, va_arg(*arguments, int));
    sqlite3_str_appendall(string, number);
  }
}

void sqlite3_str_vappendf(sqlite3_str *string, const char *format, va_list arguments) {
  va_list rest;
  va_copy(rest, arguments);
  for (size_t length = 0; *format; format += length) {
    char conversion[16] = "";
    if (*format == '%') {
      length = 2 + strspn(format + 1, "0123456789.*l");
      append_conversion(string, memcpy(conversion, format, length), &rest);
    } else {
      length = strcspn(format, "%");
      sqlite3_str_append(string, format, (int)length);
    }
  }
  va_end(rest);
}

void sqlite3_str_appendf(sqlite3_str *string, const char *format, ...) {
  WITH_ARGUMENTS(sqlite3_str_vappendf(string, format, arguments));
}

char *sqlite3_str_finish(sqlite3_str *string) {
  if (!string) return NULL;
  char *text = string->error ? NULL : string->text;
  if (string->error) sqlite3_free(string->text);
  sqlite3_free(string);
  return text;
}

char *sqlite3_vmprintf(const char *format, va_list arguments) {
  sqlite3_str *string = sqlite3_str_new(NULL);
  sqlite3_str_append(string, "", 0); /* so that an empty result is not NULL */
  sqlite3_str_vappendf(string, format, arguments);
  return sqlite3_str_finish(string);
}

char *sqlite3_mprintf(const char *format, ...) {
  WITH_ARGUMENTS(char *text = sqlite3_vmprintf(format, arguments));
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

/* sudoku_audit asks these only whether any statement is writing. So the connection stands in for
 * its statements, as one that writes and is busy while a transaction does. */
sqlite3_stmt *sqlite3_next_stmt(sqlite3 *db, sqlite3_stmt *last) {
  return last ? NULL : (sqlite3_stmt *)db;
}
int sqlite3_stmt_readonly(sqlite3_stmt *statement) { return 0; }
int sqlite3_stmt_busy(sqlite3_stmt *statement) {
  return sqlite3_txn_state((sqlite3 *)statement, NULL) == SQLITE_TXN_WRITE;
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
