/* Table-valued functions. table.c does the planning, arguments and cursors for all of them. */
#ifndef SUDOKU_TABLE_H
#define SUDOKU_TABLE_H

#include "loans.h"

enum { MAX_ARGUMENTS = 3 };

typedef struct Table Table;
typedef struct ParsedRules ParsedRules;

/* The first member of each table's own cursor. Only table.c changes it, but for `rules`. */
typedef struct {
  sqlite3_vtab_cursor base;
  const Table *table;
  bool at_end;
  int argc;           /* of this call */
  sqlite3_int64 row;  /* its number among the rows of this call */
  ParsedRules *rules; /* of the last call that had any, or NULL */
  /* For long work. What is borrowed lasts until the call's last row has been read. If the watch
   * stops or a block is refused, table.c raises the error. */
  Loans loans;
  /* Each argument is kept for its hidden column: as a copy, or if that is NULL, in `texts`. */
  sqlite3_value *copies[MAX_ARGUMENTS];
  char texts[MAX_ARGUMENTS][CELLS];
} Cursor;

struct Table {
  const char *name;
  const char *parameters; /* as a call shows them: "board, other" */
  const char *columns;    /* the visible ones, as in CREATE TABLE; table.c adds the hidden ones */
  int visible_columns, arguments;
  const char *hidden[MAX_ARGUMENTS]; /* the arguments' columns */
  int optional; /* so many of the last arguments are; one that is left out or NULL shows as '' */
  int numbers;  /* so many of the first arguments are */

  /* About how many rows a call gives, for the planner. From some dozens up, it will index the other
   * side of a join instead of scanning it for each row. */
  int usual_rows;

  /* The columns by which a call's rows ascend, as SQL would sort them; the first `ordered_by` of
   * them. The planner then sorts nothing, so `ORDER BY step LIMIT 1` works out one row. */
  int order[3], ordered_by;

  size_t cursor_size;
  /* Whether the cursor points into its arguments. If so, start() gets copies that last. */
  bool borrows_arguments;
  /* If so, no view or trigger can use it, since a hostile schema could turn it on any table. */
  bool reads_tables;

  /* Goes to the first row. Returns SQLITE_ROW, SQLITE_DONE if there is none, or an error. */
  int (*start)(Cursor *cursor, sqlite3_value **argv);
  /* Goes to the next row, and returns the same. */
  int (*next)(Cursor *cursor);
  /* Gives any column but an argument's. */
  void (*column)(Cursor *cursor, sqlite3_context *context, int column);
  /* May be NULL. Frees what a call holds, and may come twice. Such a table's cursor starts as
   * zeros. */
  void (*finish)(Cursor *cursor);
};

static inline int row_if(bool has_row) { return has_row ? SQLITE_ROW : SQLITE_DONE; }

INTERNAL_DATA const Table conflicts_table, each_table, diff_table, repairs_table, steps_table;
INTERNAL_DATA const Table explain_table, candidates_table, solutions_table, hint_table, moves_table;
INTERNAL_DATA const Table puzzles_table, audit_table, fpuzzles_table;

INTERNAL int table_register(sqlite3 *db, const Table *table);
INTERNAL void table_remove(sqlite3 *db, const Table *table);

/* For start() to return: raises an error, in sqlite3_mprintf()'s format, under the table's name. */
INTERNAL int table_fail(sqlite3_vtab *vtab, const char *format, ...);

#endif
