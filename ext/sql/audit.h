/* The parts of sudoku_audit: the SQL that reads a user's table, and the search for its boards. */
#ifndef SUDOKU_AUDIT_H
#define SUDOKU_AUDIT_H

#include "../core/survey/survey.h"
#include "rules_argument.h"

enum { NO_COLUMN = -1 };

/* audit_source.c. These return SQLITE_OK or an error, whose message is the connection's. */

typedef struct {
  sqlite3 *db;
  char *schema, *name; /* the first may be NULL */
  char *quoted;        /* both, for a FROM */
  const char *rowid;   /* a name for it that no column has, or NULL */
  sqlite3_stmt *all;   /* SELECT *, which has the columns' names and types */
} Source;

/* `name` may start with a schema and a dot, unless a schema is given. Close it even after an error.
 */
INTERNAL int open_source(Source *source, sqlite3 *db, const char *schema, const char *name);
INTERNAL void close_source(Source *source);

/* The names of the main database's ordinary tables, in the order in which they were made. */
INTERNAL int prepare_table_names(sqlite3 *db, sqlite3_stmt **names);

/* Visits about a hundred rows, from all over the table if it has rowids. With a column, it visits
 * the first rows that have a value there instead, which may take a scan. */
typedef int VisitRow(void *data, sqlite3_stmt *row);
INTERNAL int visit_sample(const Source *source, int column, VisitRow *visit, void *data);

/* Selects the key of each row that the table has now, and then some of its columns. */
INTERNAL int prepare_scan(const Source *source, const int *columns, int count, sqlite3_stmt **scan);

/* audit_columns.c */

typedef struct {
  int column;
  int size;
  int puzzles;        /* for solutions, the place of their puzzles among the columns of boards */
  bool is_wanted;     /* else it is read only for its solutions' sake */
  ParsedRules *rules; /* for a row that has none of its own */
} BoardColumn;

typedef struct {
  int count;
  BoardColumn *boards;
  int rules_column;
  int unread_column; /* one that may hold regions, cages or rules, and cannot be used as it is */
} Layout;

/* `only` is the one column that is asked for, and `grid` the rules that are given. Either may be
 * absent. Free the layout even after an error. */
INTERNAL int find_layout(const Source *source, int only, const Grid *grid, Layout *layout);
INTERNAL void free_layout(Layout *layout);

#endif
