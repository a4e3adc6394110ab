/* The SQL with which sudoku_audit reads a table. Every name goes through %w, so it stays a name. */
#include "audit.h"

#include <stdarg.h>

static int prepare_format(sqlite3 *db, sqlite3_stmt **statement, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *sql = sqlite3_vmprintf(format, arguments);
  va_end(arguments);
  *statement = NULL;
  int rc = sql ? sqlite3_prepare_v2(db, sql, -1, statement, NULL) : SQLITE_NOMEM;
  sqlite3_free(sql);
  return rc;
}

/* An index of full text or an R-tree keeps its data in tables that are named after it. */
int prepare_table_names(sqlite3 *db, sqlite3_stmt **names) {
  return prepare_format(
      db, names, "%s",
      "SELECT name FROM main.sqlite_master AS t WHERE type = 'table' AND rootpage > 0"
      " AND substr(name, 1, 7) <> 'sqlite_' AND NOT EXISTS (SELECT 1 FROM main.sqlite_master AS v"
      " WHERE v.type = 'table' AND v.rootpage = 0 AND substr(t.name, 1, length(v.name)) = v.name"
      " AND substr(t.name, length(v.name) + 1) IN ('_content', '_data', '_idx', '_docsize', "
      "'_config',"
      " '_segments', '_segdir', '_stat', '_node', '_parent', '_rowid'))");
}

/* Opening */

void close_source(Source *source) {
  sqlite3_finalize(source->all);
  sqlite3_free(source->schema);
  sqlite3_free(source->name);
  sqlite3_free(source->quoted);
  *source = (Source){.db = source->db};
}

/* `schema_size` is 0 for a name without one. */
static int try_name(Source *source, const char *schema, int schema_size, const char *name) {
  close_source(source);
  if (schema_size > 0) source->schema = sqlite3_mprintf("%.*s", schema_size, schema);
  source->name = sqlite3_mprintf("%s", name);
  source->quoted = source->schema ? sqlite3_mprintf("\"%w\".\"%w\"", source->schema, name)
                                  : sqlite3_mprintf("\"%w\"", name);
  if ((schema_size > 0 && !source->schema) || !source->name || !source->quoted) return SQLITE_NOMEM;
  return prepare_format(source->db, &source->all, "SELECT * FROM %s", source->quoted);
}

static int find_rowid(Source *source) {
  static const char *const names[] = {"rowid", "_rowid_", "oid"};
  for (int i = 0; i < 3; i++) {
    bool is_taken = false;
    for (int column = 0; column < sqlite3_column_count(source->all); column++) {
      const char *name = sqlite3_column_name(source->all, column);
      if (!name) return SQLITE_NOMEM;
      is_taken |= sqlite3_stricmp(name, names[i]) == 0;
    }
    if (is_taken || source->rowid) continue;
    int rc = sqlite3_table_column_metadata(source->db, source->schema, source->name, names[i], NULL,
                                           NULL, NULL, NULL, NULL);
    if (rc == SQLITE_NOMEM) return rc;
    if (rc == SQLITE_OK) source->rowid = names[i];
  }
  return SQLITE_OK;
}

/* A table whose own name has a dot comes before one in a schema. */
int open_source(Source *source, sqlite3 *db, const char *schema, const char *name) {
  *source = (Source){.db = db};
  int rc = try_name(source, schema, schema ? (int)strlen(schema) : 0, name);
  for (const char *dot = name; rc == SQLITE_ERROR && !schema && (dot = strchr(dot, '.')); dot++)
    rc = try_name(source, name, (int)(dot - name), dot + 1);
  return rc == SQLITE_OK ? find_rowid(source) : rc;
}

/* Sampling */

enum {
  FIRST_ROWS = 32,
  STRETCHES = 16,
  ROWS_OF_STRETCH = 4,
  SAMPLE_ROWS = FIRST_ROWS + STRETCHES * ROWS_OF_STRETCH
};

/* Visits each row of a statement that may have failed to prepare, and finalizes it. */
static int visit_rows(int rc, sqlite3_stmt *rows, VisitRow *visit, void *data) {
  while (rc == SQLITE_OK && (rc = sqlite3_step(rows)) == SQLITE_ROW) rc = visit(data, rows);
  sqlite3_finalize(rows);
  return rc == SQLITE_DONE ? SQLITE_OK : rc;
}

typedef struct {
  sqlite3_int64 first, last;
} RowidRange;

static int take_range(void *data, sqlite3_stmt *row) {
  *(RowidRange *)data = (RowidRange){sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1)};
  return SQLITE_OK;
}

static int find_range(const Source *source, RowidRange *range) {
  sqlite3_stmt *ends;
  int rc =
      prepare_format(source->db, &ends, "SELECT (SELECT min(%s) FROM %s), (SELECT max(%s) FROM %s)",
                     source->rowid, source->quoted, source->rowid, source->quoted);
  return visit_rows(rc, ends, take_range, range);
}

/* The first rows, and the last few of each of some equal stretches of rowids. */
static int prepare_spread_sample(const Source *source, sqlite3_stmt **rows) {
  RowidRange range = {0, 0};
  int rc = find_range(source, &range);
  if (rc != SQLITE_OK) return rc;
  const char *rowid = source->rowid, *table = source->quoted;
  const uint64_t stretch = ((uint64_t)range.last - (uint64_t)range.first) / STRETCHES;
  sqlite3_str *sql = sqlite3_str_new(source->db);
  sqlite3_str_appendf(
      sql, "SELECT * FROM %s WHERE %s IN (SELECT * FROM (SELECT %s FROM %s ORDER BY 1 LIMIT %d)",
      table, rowid, rowid, table, FIRST_ROWS);
  for (uint64_t i = 0; i < STRETCHES; i++) {
    sqlite3_str_appendf(
        sql,
        " UNION ALL SELECT * FROM (SELECT %s FROM %s WHERE %s <= %lld ORDER BY 1 DESC LIMIT %d)",
        rowid, table, rowid, (sqlite3_int64)((uint64_t)range.last - i * stretch), ROWS_OF_STRETCH);
  }
  char *text = sqlite3_str_finish(sql);
  return text ? prepare_format(source->db, rows, "%z)", text) : SQLITE_NOMEM;
}

int visit_sample(const Source *source, int column, VisitRow *visit, void *data) {
  sqlite3_stmt *rows = NULL;
  int rc;
  if (column != NO_COLUMN) {
    rc = prepare_format(source->db, &rows, "SELECT * FROM %s AS t WHERE t.\"%w\" <> '' LIMIT %d",
                        source->quoted, sqlite3_column_name(source->all, column), SAMPLE_ROWS);
  } else if (source->rowid) {
    rc = prepare_spread_sample(source, &rows);
  } else {
    rc =
        prepare_format(source->db, &rows, "SELECT * FROM %s LIMIT %d", source->quoted, SAMPLE_ROWS);
  }
  return visit_rows(rc, rows, visit, data);
}

/* Scanning */

typedef struct {
  int count;
  sqlite3_str *only, *list; /* the key if it has one column, and the arguments of json_array() */
} KeyParts;

/* JSON cannot hold a BLOB. The plus sign keeps an ORDER BY from using the key's index. */
static int take_key_column(void *data, sqlite3_stmt *row) {
  KeyParts *key = data;
  const unsigned char *name = sqlite3_column_text(row, 0);
  if (!name) return SQLITE_NOMEM;
  sqlite3_str_appendf(key->only, "+t.\"%w\"", name);
  sqlite3_str_appendf(key->list,
                      "%sCASE typeof(t.\"%w\") WHEN 'blob' THEN hex(t.\"%w\") ELSE t.\"%w\" END",
                      key->count++ ? ", " : "json_array(", name, name, name);
  return SQLITE_OK;
}

/* For a table without rowids, or a view. */
static int append_other_key(const Source *source, sqlite3_str *sql) {
  KeyParts key = {0, sqlite3_str_new(source->db), sqlite3_str_new(source->db)};
  sqlite3_stmt *names;
  int rc = prepare_format(source->db, &names,
                          "SELECT name FROM pragma_table_info(%Q, %Q) WHERE pk ORDER BY pk",
                          source->name, source->schema);
  rc = visit_rows(rc, names, take_key_column, &key);
  sqlite3_str_appendall(key.list, ")");
  char *only = sqlite3_str_finish(key.only), *list = sqlite3_str_finish(key.list);
  const char *text = key.count == 0 ? "row_number() OVER ()" : key.count == 1 ? only : list;
  if (text) sqlite3_str_appendall(sql, text);
  sqlite3_free(only);
  sqlite3_free(list);
  return text || rc != SQLITE_OK ? rc : SQLITE_NOMEM;
}

static bool is_being_written(sqlite3 *db) {
  bool is = false;
  for (sqlite3_stmt *each = NULL; (each = sqlite3_next_stmt(db, each));)
    is |= sqlite3_stmt_busy(each) && !sqlite3_stmt_readonly(each);
  return is;
}

/* `INSERT INTO t SELECT ... FROM sudoku_audit('t')` must end. So a scan stops at the last rowid. If
 * there is none, a sort reads every row before the first is given. */
int prepare_scan(const Source *source, const int *columns, int count, sqlite3_stmt **scan) {
  RowidRange range = {0, 0};
  sqlite3_str *sql = sqlite3_str_new(source->db);
  sqlite3_str_appendf(sql, "SELECT %s", source->rowid);
  int rc = source->rowid ? find_range(source, &range) : append_other_key(source, sql);
  for (int i = 0; i < count; i++)
    sqlite3_str_appendf(sql, ", t.\"%w\"", sqlite3_column_name(source->all, columns[i]));
  sqlite3_str_appendf(sql, " FROM %s AS t", source->quoted);
  if (source->rowid) {
    sqlite3_str_appendf(sql, " WHERE %s <= %lld ORDER BY 1", source->rowid, range.last);
  } else if (is_being_written(source->db)) {
    sqlite3_str_appendall(sql, " ORDER BY 1");
  }
  char *text = sqlite3_str_finish(sql);
  if (rc == SQLITE_OK)
    rc = text ? sqlite3_prepare_v2(source->db, text, -1, scan, NULL) : SQLITE_NOMEM;
  sqlite3_free(text);
  return rc;
}
