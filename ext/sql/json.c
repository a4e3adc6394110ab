/* Builds a tree from the rows of json_tree(), which come parent first. */
#include "json.h"

enum { TREE_ID, TREE_PARENT, TREE_TYPE, TREE_KEY, TREE_ATOM };

typedef struct JsonBranch JsonBranch;
struct JsonBranch {
  Json json;
  int id;
  JsonBranch *parent, *last; /* of its members so far */
};

/* NULL if out of memory. */
static const char *keep_column(Pool *pool, sqlite3_stmt *row, int column) {
  if (sqlite3_column_type(row, column) == SQLITE_NULL) return "";
  const char *text = (const char *)sqlite3_column_text(row, column);
  return text ? pool_copy(pool, text, strlen(text) + 1) : NULL;
}

/* `previous` is the last row's branch, or NULL. Returns NULL if out of memory. */
static JsonBranch *add_branch(Pool *pool, sqlite3_stmt *row, JsonBranch *previous) {
  const Json json = {(JsonType)sqlite3_column_int(row, TREE_TYPE), keep_column(pool, row, TREE_KEY),
                     keep_column(pool, row, TREE_ATOM), NULL, NULL};
  JsonBranch *branch = pool_take(pool, sizeof *branch), *parent = previous;
  if (!branch || !json.key || !json.text) return NULL;
  while (parent && parent->parent && parent->id != sqlite3_column_int(row, TREE_PARENT))
    parent = parent->parent;
  *branch = (JsonBranch){json, sqlite3_column_int(row, TREE_ID), parent, NULL};
  if (!parent) return branch;
  *(parent->last ? &parent->last->json.next : &parent->json.first) = &branch->json;
  return parent->last = branch;
}

int parse_json(Loans *loans, const Input *text, const Json **root) {
  _Static_assert(JSON_NULL == 0 && JSON_ATOM == 1 && JSON_ARRAY == 2 && JSON_OBJECT == 3,
                 "as in the query");
  /* Not behind json_valid(), which gives 0 if it runs out of memory. */
  static const char query[] =
      "SELECT id, parent, CASE type WHEN 'null' THEN 0 WHEN 'array' THEN 2 WHEN 'object' THEN 3"
      " ELSE 1 END, CASE typeof(key) WHEN 'text' THEN key END, atom FROM json_tree(?)";
  sqlite3_stmt *rows;
  Pool pool = {.lender = &loans->lender};
  JsonBranch *branch = NULL;
  int rc = sqlite3_prepare_v2(loans->db, query, -1, &rows, NULL);
  if (rc != SQLITE_OK) return rc;
  rc = sqlite3_bind_text(rows, 1, (const char *)text->bytes, (int)text->size, SQLITE_STATIC);
  for (*root = NULL; rc == SQLITE_OK && (rc = sqlite3_step(rows)) == SQLITE_ROW;
       rc = branch ? SQLITE_OK : SQLITE_NOMEM) {
    branch = add_branch(&pool, rows, branch);
    if (branch && !*root) *root = &branch->json;
  }
  sqlite3_finalize(rows);
  if (rc == SQLITE_ERROR) { /* "malformed JSON" */
    *root = NULL;
    return SQLITE_DONE;
  }
  return rc == SQLITE_DONE && *root ? SQLITE_ROW : rc;
}
