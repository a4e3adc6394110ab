/* One eponymous virtual table module, which serves every Table. sudoku_conflicts(board [, rules])
 * has these columns:
 *
 *   kind, ..., message | sudoku_input, sudoku_argument2 | sudoku_key | sudoku_rules
 *   visible            | filled by the call's arguments | row number | the optional one, by name
 *
 * The table is WITHOUT ROWID. For OR, SQLite runs it once for each term and drops the rows whose
 * key it has seen. So the key is the arguments and the row's number, which no rowid could hold.
 *
 * An optional argument has two columns because SQLite does not tell of an argument that the order
 * of a join keeps from being ready. All that shows is that its column is used. So no query should
 * have another use for that column, and the name that queries do read is a second one. */
#include "table.h"

#include "rules_argument.h"

#include <stdarg.h>

typedef struct {
  sqlite3_vtab base;
  const Table *table;
  sqlite3 *db;
} Connected;

static int required_arguments(const Table *table) { return table->arguments - table->optional; }
static int key_column(const Table *table) { return table->visible_columns + table->arguments; }
static int column_by_place(const Table *table, int argument) {
  return table->visible_columns + argument;
}

static int column_by_name(const Table *table, int argument) {
  int required = required_arguments(table);
  return argument < required ? column_by_place(table, argument)
                             : key_column(table) + 1 + argument - required;
}

/* A text argument's column is TEXT, or all-digit boards in an IN list would become numbers. */
static int declare_table(sqlite3 *db, const Table *table) {
  sqlite3_str *sql = sqlite3_str_new(db);
  sqlite3_str_appendf(sql, "CREATE TABLE x(%s", table->columns);
  for (int i = 0; i < required_arguments(table); i++)
    sqlite3_str_appendf(sql, ", %s %s HIDDEN", table->hidden[i],
                        i < table->numbers ? "INTEGER" : "TEXT");
  for (int i = required_arguments(table); i < table->arguments; i++)
    sqlite3_str_appendf(sql, ", sudoku_argument%d TEXT HIDDEN", i + 1);
  sqlite3_str_appendall(sql, ", sudoku_key INTEGER HIDDEN");
  for (int i = required_arguments(table); i < table->arguments; i++)
    sqlite3_str_appendf(sql, ", %s TEXT HIDDEN", table->hidden[i]);
  sqlite3_str_appendall(sql, ", PRIMARY KEY(");
  for (int i = 0; i < table->arguments; i++) sqlite3_str_appendf(sql, "%s, ", table->hidden[i]);
  sqlite3_str_appendall(sql, "sudoku_key)) WITHOUT ROWID");
  char *text = sqlite3_str_finish(sql);
  int rc = text ? sqlite3_declare_vtab(db, text) : SQLITE_NOMEM;
  sqlite3_free(text);
  return rc;
}

static int table_connect(sqlite3 *db, void *data, int argc, const char *const *argv,
                         sqlite3_vtab **vtab, char **error) {
  const Table *table = data;
  int rc = declare_table(db, table);
  if (rc != SQLITE_OK) return rc;
  Connected *connected = sqlite3_malloc(sizeof *connected);
  if (!connected) return SQLITE_NOMEM;
  *connected = (Connected){.table = table, .db = db};
  *vtab = &connected->base;
  return sqlite3_vtab_config(db,
                             table->reads_tables ? SQLITE_VTAB_DIRECTONLY : SQLITE_VTAB_INNOCUOUS);
}

static int table_disconnect(sqlite3_vtab *vtab) {
  sqlite3_free(vtab);
  return SQLITE_OK;
}

int table_fail(sqlite3_vtab *vtab, const char *format, ...) {
  char cause[MESSAGE_SIZE];
  va_list arguments;
  va_start(arguments, format);
  sqlite3_vsnprintf(sizeof cause, cause, format, arguments);
  va_end(arguments);
  sqlite3_free(vtab->zErrMsg);
  vtab->zErrMsg = sqlite3_mprintf("%s: %s", ((Connected *)vtab)->table->name, cause);
  return vtab->zErrMsg ? SQLITE_ERROR : SQLITE_NOMEM;
}

/* Planning */

/* What a plan tells cursor_filter(), in idxNum. The last is shifted left by the argument. */
enum { PLAN_LACKS_ARGUMENT = 1, PLAN_GETS_ARGUMENT_LATE = 2, PLAN_GIVES_TWICE = 4 };

static bool equates_column(const sqlite3_index_info *plan, int term, int column) {
  return plan->aConstraint[term].iColumn == column &&
         plan->aConstraint[term].op == SQLITE_INDEX_CONSTRAINT_EQ;
}

/* How well a term serves as an argument. One under NOCASE or the like matches other texts than its
 * own, so it gives way to an exact one, usable yet or not. */
static int argument_rank(sqlite3_index_info *plan, int term) {
  bool exact = sqlite3_stricmp(sqlite3_vtab_collation(plan, term), "BINARY") == 0;
  return (exact ? 2 : 0) + (plan->aConstraint[term].usable != 0);
}

static bool has_term_for(const sqlite3_index_info *plan, int column) {
  bool has = false;
  for (int term = 0; term < plan->nConstraint; term++) has |= equates_column(plan, term, column);
  return has;
}

/* The term that gives an argument, or -1. If the call has it, a term that names it only filters. */
static int choose_term(const Table *table, sqlite3_index_info *plan, int argument) {
  int chosen = -1, column = column_by_place(table, argument);
  bool is_in_call = has_term_for(plan, column) || plan->colUsed >> column & 1;
  if (!is_in_call) column = column_by_name(table, argument);
  for (int term = 0; term < plan->nConstraint; term++) {
    if (!equates_column(plan, term, column)) continue;
    if (chosen >= 0) plan->idxNum |= PLAN_GIVES_TWICE << argument;
    if (chosen < 0 || argument_rank(plan, term) > argument_rank(plan, chosen)) chosen = term;
  }
  return chosen;
}

/* This holds for one call. SQLite itself sorts again if it makes several, for an IN list, for the
 * terms of an OR, or for the rows of an outer loop. */
static bool gives_order(const Table *table, const sqlite3_index_info *plan) {
  bool is_same = plan->nOrderBy > 0 && plan->nOrderBy <= table->ordered_by;
  for (int i = 0; is_same && i < plan->nOrderBy; i++)
    is_same = plan->aOrderBy[i].iColumn == table->order[i] && !plan->aOrderBy[i].desc;
  return is_same;
}

/* Why a call cannot run with only its first so many arguments, or 0. */
static int what_is_missing(const Table *table, const sqlite3_index_info *plan, int given) {
  if (given < required_arguments(table)) return PLAN_LACKS_ARGUMENT;
  if (given < table->arguments && plan->colUsed >> column_by_place(table, given) & 1)
    return PLAN_GETS_ARGUMENT_LATE;
  for (int i = given + 1; i < table->arguments; i++) {
    if (has_term_for(plan, column_by_name(table, i))) return PLAN_LACKS_ARGUMENT;
  }
  return 0;
}

static int table_best_index(sqlite3_vtab *vtab, sqlite3_index_info *plan) {
  const Table *table = ((Connected *)vtab)->table;
  /* SQLite takes a spare argument for the next hidden column, and would filter the rows by it. */
  if (has_term_for(plan, key_column(table)))
    return table_fail(vtab, "too many arguments; call it as %s(%s)", table->name,
                      table->parameters);

  int terms[MAX_ARGUMENTS], given = 0;
  for (; given < table->arguments; given++) {
    terms[given] = choose_term(table, plan, given);
    if (terms[given] < 0) break;
  }
  int missing = what_is_missing(table, plan, given);
  if (missing) {
    /* No error yet: SQLite also asks about each OR term alone, and then picks another plan. */
    plan->idxNum = missing;
    plan->estimatedCost = 1e50;
    plan->estimatedRows = INT32_MAX;
    return SQLITE_OK;
  }
  for (int i = 0; i < given; i++) {
    if (!plan->aConstraint[terms[i]].usable) return SQLITE_CONSTRAINT;
    plan->aConstraintUsage[terms[i]].argvIndex = i + 1;
    plan->aConstraintUsage[terms[i]].omit = 1;
  }
  plan->orderByConsumed = gives_order(table, plan);
  /* If only the terms of an OR give an optional argument, running once for each term must win. */
  plan->estimatedCost = table->usual_rows;
  for (int i = given; i < table->arguments; i++) plan->estimatedCost *= 1000;
  plan->estimatedRows = table->usual_rows;
  return SQLITE_OK;
}

/* Arguments */

static bool is_number(sqlite3_value *value) {
  int type = sqlite3_value_type(value);
  return type == SQLITE_INTEGER || type == SQLITE_FLOAT;
}

/* Only for a plan with a flag, and kept apart from the path of a scan. */
__attribute__((noinline)) static int check_arguments(Cursor *cursor, int plan,
                                                     sqlite3_value **argv) {
  const Table *table = cursor->table;
  if (plan == PLAN_LACKS_ARGUMENT)
    return table_fail(cursor->base.pVtab, "missing argument; call it as %s(%s)", table->name,
                      table->parameters);
  if (plan == PLAN_GETS_ARGUMENT_LATE)
    return table_fail(cursor->base.pVtab, "an argument comes from a table that is joined after it; "
                                          "reorder the join, so that that table comes first");
  /* SQLite does not say which of several values is the call's own. That matters only for a number,
   * which equals texts that it cannot stand in for. */
  for (int i = table->numbers; i < cursor->argc; i++) {
    if (plan & PLAN_GIVES_TWICE << i && is_number(argv[i]))
      return table_fail(cursor->base.pVtab, "%s is given twice, once as a number",
                        table->hidden[i]);
  }
  return SQLITE_OK;
}

/* The bytes of a TEXT of a board's size, which is kept without an allocation, or NULL. */
static const uint8_t *board_sized_text(sqlite3_value *value) {
  bool fits = sqlite3_value_type(value) == SQLITE_TEXT && sqlite3_value_bytes(value) == CELLS;
  return fits ? sqlite3_value_text(value) : NULL;
}

/* SQLite may free the arguments once xFilter returns. Returns false if out of memory. */
static bool keep_arguments(Cursor *cursor, sqlite3_value **argv) {
  for (int i = 0; i < cursor->argc; i++) {
    const uint8_t *text = cursor->table->borrows_arguments ? NULL : board_sized_text(argv[i]);
    if (text) memcpy(cursor->texts[i], text, CELLS);
    sqlite3_value_free(cursor->copies[i]);
    cursor->copies[i] = text ? NULL : sqlite3_value_dup(argv[i]);
    if (!text && !cursor->copies[i]) return false;
  }
  return true;
}

/* Cursors */

static int cursor_open(sqlite3_vtab *vtab, sqlite3_vtab_cursor **base) {
  const Table *table = ((Connected *)vtab)->table;
  Cursor *cursor = sqlite3_malloc64(table->cursor_size);
  if (!cursor) return SQLITE_NOMEM;
  if (table->finish) memset(cursor, 0, table->cursor_size);
  *cursor = (Cursor){.table = table};
  open_loans(&cursor->loans, ((Connected *)vtab)->db);
  *base = &cursor->base;
  return SQLITE_OK;
}

static inline void end_call(Cursor *cursor) {
  if (cursor->table->finish) cursor->table->finish(cursor);
  if (cursor->loans.blocks) recall_loans(&cursor->loans);
}

static int cursor_close(sqlite3_vtab_cursor *base) {
  end_call((Cursor *)base);
  free_rules(((Cursor *)base)->rules);
  for (int i = 0; i < MAX_ARGUMENTS; i++) sqlite3_value_free(((Cursor *)base)->copies[i]);
  sqlite3_free(base);
  return SQLITE_OK;
}

/* Takes what start() or next() returned. */
static inline int arrive(Cursor *cursor, int rc) {
  if (__builtin_expect(is_void(&cursor->loans.lender), 0)) rc = loans_status(&cursor->loans);
  cursor->at_end = rc != SQLITE_ROW;
  if (cursor->at_end) end_call(cursor);
  return rc == SQLITE_ROW || rc == SQLITE_DONE ? SQLITE_OK : rc;
}

static int cursor_filter(sqlite3_vtab_cursor *base, int plan, const char *plan_name, int argc,
                         sqlite3_value **argv) {
  Cursor *cursor = (Cursor *)base;
  const Table *table = cursor->table;
  cursor->argc = argc;
  cursor->row = 0;
  end_call(cursor); /* the last one may have been cut short */
  cursor->at_end = true;
  int rc = plan ? check_arguments(cursor, plan, argv) : SQLITE_OK;
  if (rc != SQLITE_OK) return rc;

  /* Unless the table borrows them, a call that gives no rows copies nothing. */
  if (table->borrows_arguments && !keep_arguments(cursor, argv)) return SQLITE_NOMEM;
  rc = table->start(cursor, table->borrows_arguments ? cursor->copies : argv);
  if (rc == SQLITE_ROW && !table->borrows_arguments && !keep_arguments(cursor, argv))
    rc = SQLITE_NOMEM;
  return arrive(cursor, rc);
}

static int cursor_next(sqlite3_vtab_cursor *base) {
  Cursor *cursor = (Cursor *)base;
  cursor->row++;
  return arrive(cursor, cursor->table->next(cursor));
}

static int cursor_eof(sqlite3_vtab_cursor *base) { return ((Cursor *)base)->at_end; }

static void result_argument(const Cursor *cursor, sqlite3_context *context, int argument) {
  sqlite3_value *copy = cursor->copies[argument];
  if (argument >= cursor->argc || (copy && sqlite3_value_type(copy) == SQLITE_NULL)) {
    sqlite3_result_text(context, "", 0, SQLITE_STATIC); /* a column of the key is never NULL */
  } else if (copy) {
    sqlite3_result_value(context, copy);
  } else {
    sqlite3_result_text(context, cursor->texts[argument], CELLS, SQLITE_TRANSIENT);
  }
}

static int cursor_column(sqlite3_vtab_cursor *base, sqlite3_context *context, int column) {
  Cursor *cursor = (Cursor *)base;
  const Table *table = cursor->table;
  int argument = column - table->visible_columns;
  if (argument < 0) {
    table->column(cursor, context, column);
  } else if (argument == table->arguments) {
    sqlite3_result_int64(context, cursor->row);
  } else if (argument > table->arguments) {
    result_argument(cursor, context, argument - 1 - table->optional);
  } else if (argument < cursor->argc) {
    result_argument(cursor, context, argument);
  } else {
    /* An old SQLite leaves the argument's column out of colUsed, so this is the first sign of it.
     */
    return check_arguments(cursor, PLAN_GETS_ARGUMENT_LATE, NULL);
  }
  return SQLITE_OK;
}

int table_register(sqlite3 *db, const Table *table) {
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
  return sqlite3_create_module(db, table->name, &module, (void *)table);
}

void table_remove(sqlite3 *db, const Table *table) {
  sqlite3_create_module(db, table->name, NULL, NULL);
}
