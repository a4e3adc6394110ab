/* sudoku_conflicts(board): a table with a row for each repeated cell in each unit. */
#include "sql.h"

#include <string.h>

/* For OR, SQLite runs the table once per term and drops the rows whose key it has seen, so the key
 * must name a row across runs; no rowid can. The hidden column is TEXT, or all-digit boards in an
 * IN list would become numbers. */
static const char conflicts_schema[] =
    "CREATE TABLE x(kind TEXT, unit INTEGER, digit INTEGER, \"row\" INTEGER, col INTEGER,"
    " message TEXT, sudoku_input TEXT HIDDEN, PRIMARY KEY(sudoku_input, message)) WITHOUT ROWID";

enum {
  COLUMN_KIND,
  COLUMN_UNIT,
  COLUMN_DIGIT,
  COLUMN_ROW,
  COLUMN_COL,
  COLUMN_MESSAGE,
  COLUMN_INPUT
};

typedef struct {
  sqlite3_vtab_cursor base;
  int index, rows;
  bool malformed;
  sqlite3_value *input; /* a copy of the argument, or NULL if it is in `text` */
  char text[CELLS];
  char cause[MESSAGE_SIZE];
  Conflicts conflicts;
} Cursor;

static int table_connect(sqlite3 *db, void *data, int argc, const char *const *argv,
                         sqlite3_vtab **vtab, char **error) {
  int rc = sqlite3_declare_vtab(db, conflicts_schema);
  if (rc != SQLITE_OK) return rc;
  *vtab = sqlite3_malloc(sizeof **vtab);
  if (!*vtab) return SQLITE_NOMEM;
  memset(*vtab, 0, sizeof **vtab);
  return sqlite3_vtab_config(db, SQLITE_VTAB_INNOCUOUS);
}

static int table_disconnect(sqlite3_vtab *vtab) {
  sqlite3_free(vtab);
  return SQLITE_OK;
}

/* How well a constraint serves as the argument: 0 if not at all. One under NOCASE or the like
 * matches other texts than its own, so it gives way to an exact one, usable yet or not. */
static int argument_rank(sqlite3_index_info *plan, int i) {
  const struct sqlite3_index_constraint *term = &plan->aConstraint[i];
  if (term->iColumn != COLUMN_INPUT || term->op != SQLITE_INDEX_CONSTRAINT_EQ) return 0;
  bool exact = sqlite3_stricmp(sqlite3_vtab_collation(plan, i), "BINARY") == 0;
  return (exact ? 3 : 1) + (term->usable != 0);
}

static int table_best_index(sqlite3_vtab *vtab, sqlite3_index_info *plan) {
  int argument = -1, best = 0;
  for (int i = 0; i < plan->nConstraint; i++) {
    int rank = argument_rank(plan, i);
    plan->idxNum += rank > 0; /* cursor_filter() gets this as `candidates` */
    if (rank > best) argument = i, best = rank;
  }
  if (argument < 0) {
    /* No error yet: SQLite also asks about each OR term alone, and then picks another plan. */
    plan->estimatedCost = 1e50;
    plan->estimatedRows = INT32_MAX;
    return SQLITE_OK;
  }
  if (!plan->aConstraint[argument].usable) return SQLITE_CONSTRAINT;
  plan->aConstraintUsage[argument].argvIndex = 1;
  plan->aConstraintUsage[argument].omit = 1;
  plan->estimatedCost = 1;
  plan->estimatedRows = 2;
  return SQLITE_OK;
}

static int cursor_open(sqlite3_vtab *vtab, sqlite3_vtab_cursor **base) {
  Cursor *cursor = sqlite3_malloc(sizeof *cursor);
  if (!cursor) return SQLITE_NOMEM;
  memset(cursor, 0, sizeof *cursor);
  *base = &cursor->base;
  return SQLITE_OK;
}

static int cursor_close(sqlite3_vtab_cursor *base) {
  sqlite3_value_free(((Cursor *)base)->input);
  sqlite3_free(base);
  return SQLITE_OK;
}

/* Fills the cursor from any argument. SQLite may free the argument once this returns. */
__attribute__((noinline)) static int cursor_fill(Cursor *cursor, sqlite3_value *value) {
  Argument a;
  if (sqlite3_value_type(value) == SQLITE_NULL) return SQLITE_OK;
  if (!argument_from_value(value, &a)) return SQLITE_NOMEM;
  if (a.verdict == BOARD_VALID) return SQLITE_OK;

  sqlite3_value_free(cursor->input);
  cursor->input = NULL;
  cursor->malformed = a.verdict == BOARD_MALFORMED;
  if (!cursor->malformed && a.input.type == INPUT_TEXT && a.input.size == CELLS) {
    memcpy(cursor->text, a.input.bytes, CELLS);
  } else {
    cursor->input = sqlite3_value_dup(value);
    if (!cursor->input) return SQLITE_NOMEM;
  }
  if (cursor->malformed) {
    board_explain(&a.input, cursor->cause);
    cursor->rows = 1;
  } else {
    conflicts_find(a.board.cells, &cursor->conflicts);
    cursor->rows = cursor->conflicts.count;
  }
  return SQLITE_OK;
}

static int fail_query(sqlite3_vtab *vtab, const char *cause) {
  sqlite3_free(vtab->zErrMsg);
  vtab->zErrMsg = sqlite3_mprintf("sudoku_conflicts: %s", cause);
  return vtab->zErrMsg ? SQLITE_ERROR : SQLITE_NOMEM;
}

static bool is_number(sqlite3_value *value) {
  int type = sqlite3_value_type(value);
  return type == SQLITE_INTEGER || type == SQLITE_FLOAT;
}

static int cursor_filter(sqlite3_vtab_cursor *base, int candidates, const char *plan_name, int argc,
                         sqlite3_value **argv) {
  Cursor *cursor = (Cursor *)base;
  cursor->index = cursor->rows = 0;
  if (argc == 0)
    return fail_query(base->pVtab, "missing argument; call it as sudoku_conflicts(board)");
  /* SQLite does not say which of several values is the call's own. That matters only for a number,
   * which equals texts that it cannot stand in for. */
  if (candidates > 1 && is_number(argv[0]))
    return fail_query(base->pVtab, "sudoku_input is given twice, once as a number");
  return check_plain_text(argv[0]) == BOARD_VALID ? SQLITE_OK : cursor_fill(cursor, argv[0]);
}

static int cursor_next(sqlite3_vtab_cursor *base) {
  ((Cursor *)base)->index++;
  return SQLITE_OK;
}

static int cursor_eof(sqlite3_vtab_cursor *base) {
  const Cursor *cursor = (const Cursor *)base;
  return cursor->index >= cursor->rows;
}

static void result_conflict(sqlite3_context *context, const Cursor *cursor, int column) {
  const Conflict *conflict = &cursor->conflicts.at[cursor->index];
  if (column == COLUMN_KIND) {
    sqlite3_result_text(context, unit_kind_name(conflict->kind), -1, SQLITE_STATIC);
  } else if (column == COLUMN_MESSAGE) {
    char message[MESSAGE_SIZE];
    conflicts_describe(&cursor->conflicts, cursor->index, message);
    sqlite3_result_text(context, message, -1, SQLITE_TRANSIENT);
  } else {
    const int numbers[] = {conflict->unit, conflict->digit, conflict->row, conflict->col};
    sqlite3_result_int(context, numbers[column - COLUMN_UNIT]);
  }
}

static int cursor_column(sqlite3_vtab_cursor *base, sqlite3_context *context, int column) {
  const Cursor *cursor = (const Cursor *)base;
  if (column == COLUMN_INPUT && cursor->input) {
    sqlite3_result_value(context, cursor->input);
  } else if (column == COLUMN_INPUT) {
    sqlite3_result_text(context, cursor->text, CELLS, SQLITE_TRANSIENT);
  } else if (!cursor->malformed) {
    result_conflict(context, cursor, column);
  } else if (column == COLUMN_KIND) {
    sqlite3_result_text(context, "malformed", -1, SQLITE_STATIC);
  } else if (column == COLUMN_MESSAGE) {
    sqlite3_result_text(context, cursor->cause, -1, SQLITE_TRANSIENT);
  }
  return SQLITE_OK;
}

int register_conflicts(sqlite3 *db) {
  static const sqlite3_module module = {
      .xConnect = table_connect,
      .xBestIndex = table_best_index,
      .xDisconnect = table_disconnect,
      .xOpen = cursor_open,
      .xClose = cursor_close,
      .xFilter = cursor_filter,
      .xNext = cursor_next,
      .xEof = cursor_eof,
      .xColumn = cursor_column,
  };
  return sqlite3_create_module(db, "sudoku_conflicts", &module, NULL);
}
