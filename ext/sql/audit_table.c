/* sudoku_audit([table [, column [, rules]]]): a row for each value in each column of boards, with
 * what is wrong with it.
 *
 *   SELECT tbl, col, key, problem FROM sudoku_audit WHERE problem IS NOT NULL;
 *
 * For each table it finds the columns from a sample (audit_columns.c), and then steps through one
 * SELECT on the caller's connection (audit_source.c). */
#include "../core/search/search.h"
#include "argument.h"
#include "audit.h"
#include "results.h"

enum {
  AUDIT_TBL,
  AUDIT_COL,
  AUDIT_KEY,
  AUDIT_RULES,
  AUDIT_BOARD,
  AUDIT_STATUS,
  AUDIT_PROBLEM,
  AUDIT_COLUMNS
};

typedef struct {
  Cursor base;
  sqlite3_stmt *names; /* of the tables, or NULL if one is asked for */
  bool has_found_boards;

  /* The table. Its scan gives the key, then each column of boards, and then any rules. */
  Source source;
  Layout layout;
  sqlite3_stmt *scan;
  int place; /* among the columns of boards */

  /* The value. */
  ParsedRules *rules; /* NULL if its row's own do not parse */
  bool is_null;
  Status status;
  AnyBoard board;
  char rules_error[MESSAGE_SIZE];
} AuditCursor;

static const char *column_name(const AuditCursor *cursor, int column) {
  return sqlite3_column_name(cursor->source.all, column);
}
static sqlite3_value *value_at(const AuditCursor *cursor, int place) {
  return sqlite3_column_value(cursor->scan, 1 + place);
}

static bool has_own_rules(const AuditCursor *cursor) {
  return cursor->layout.rules_column != NO_COLUMN &&
         sqlite3_column_type(cursor->scan, 1 + cursor->layout.count) != SQLITE_NULL;
}

/* Raises the connection's error under the table's name, and keeps its code. */
static int fail_to_read(AuditCursor *cursor, int rc, const char *name) {
  if (rc == SQLITE_NOMEM) return rc;
  const char *advice = rc != SQLITE_ERROR ? ""
                       : cursor->names    ? "; name the tables to audit, one in each call"
                                          : "; name a table or a view, or none for every table";
  int failure = table_fail(cursor->base.base.pVtab, "cannot read '%.30s': %.90s%s", name,
                           sqlite3_errmsg(cursor->base.loans.db), advice);
  return failure == SQLITE_ERROR ? rc : failure;
}

/* Tables */

static void close_table(AuditCursor *cursor) {
  sqlite3_finalize(cursor->scan);
  cursor->scan = NULL;
  free_layout(&cursor->layout);
  close_source(&cursor->source);
}

static int start_scan(AuditCursor *cursor) {
  const Layout *layout = &cursor->layout;
  int *columns = borrow(&cursor->base.loans.lender, (size_t)(layout->count + 1) * sizeof *columns);
  if (!columns) return SQLITE_NOMEM;
  for (int i = 0; i < layout->count; i++) columns[i] = layout->boards[i].column;
  columns[layout->count] = layout->rules_column;
  cursor->has_found_boards = true;
  cursor->place = layout->count;
  return prepare_scan(&cursor->source, columns, layout->count + (layout->rules_column != NO_COLUMN),
                      &cursor->scan);
}

/* `column` is empty for all of them. There is a scan afterwards only if the table has boards. */
static int open_table(AuditCursor *cursor, const char *name, const char *column) {
  int rc = open_source(&cursor->source, cursor->base.loans.db, cursor->names ? "main" : NULL, name);
  int only = NO_COLUMN;
  for (int i = 0; rc == SQLITE_OK && *column && i < sqlite3_column_count(cursor->source.all); i++) {
    if (sqlite3_stricmp(column_name(cursor, i), column) == 0) only = i;
  }
  if (rc == SQLITE_OK && *column && only == NO_COLUMN)
    return table_fail(
        cursor->base.base.pVtab,
        "'%.40s' has no column '%.40s'; name one of its columns, or none to have them found", name,
        column);
  if (rc == SQLITE_OK)
    rc = find_layout(&cursor->source, only,
                     cursor->base.argc > 2 ? &cursor->base.rules->grid : NULL, &cursor->layout);
  if (rc == SQLITE_OK && cursor->layout.count > 0) rc = start_scan(cursor);
  return rc == SQLITE_OK ? rc : fail_to_read(cursor, rc, name);
}

/* Returns SQLITE_OK, SQLITE_DONE after the last table, or an error. */
static int open_next_table(AuditCursor *cursor) {
  close_table(cursor);
  int rc = cursor->names ? sqlite3_step(cursor->names) : SQLITE_DONE;
  if (rc == SQLITE_DONE && !cursor->has_found_boards)
    return table_fail(
        cursor->base.base.pVtab,
        "found no column of boards; to audit one anyway, call sudoku_audit('table', 'column')");
  if (rc != SQLITE_ROW) return rc;
  const char *name = (const char *)sqlite3_column_text(cursor->names, 0);
  return name ? open_table(cursor, name, "") : SQLITE_NOMEM;
}

/* Verdicts */

/* Sets cursor->rules to the given ones, the row's own, or the column's size. */
static int choose_rules(AuditCursor *cursor) {
  cursor->rules =
      cursor->base.argc > 2 ? cursor->base.rules : cursor->layout.boards[cursor->place].rules;
  if (!has_own_rules(cursor)) return SQLITE_ROW;
  Input text;
  int rc = clauses_from_value(value_at(cursor, cursor->layout.count), &text);
  if (rc == SQLITE_ROW) rc = keep_rules(&cursor->base.rules, &text, cursor->rules_error);
  cursor->rules = rc == SQLITE_ROW ? cursor->base.rules : NULL;
  return rc == SQLITE_ERROR ? SQLITE_ROW : rc;
}

static int judge_value(AuditCursor *cursor) {
  sqlite3_value *value = value_at(cursor, cursor->place);
  cursor->is_null = sqlite3_value_type(value) == SQLITE_NULL;
  cursor->status = STATUS_UNKNOWN;
  int rc = choose_rules(cursor);
  if (rc != SQLITE_ROW || !cursor->rules) return rc;
  const Grid *grid = &cursor->rules->grid;
  rc = board_from_value(value, grid, &cursor->board);
  if (rc == SQLITE_DONE) cursor->status = STATUS_MALFORMED;
  if (rc != SQLITE_ROW || cursor->layout.unread_column != NO_COLUMN)
    return rc == SQLITE_DONE ? SQLITE_ROW : rc;
  if (!prepare_rules(cursor->rules)) return SQLITE_NOMEM;
  cursor->status = status_of(loaded_kernel, grid, &cursor->board, &cursor->base.loans.lender);
  recall_loans(&cursor->base.loans);
  return SQLITE_ROW;
}

static int audit_next(Cursor *base) {
  AuditCursor *cursor = (AuditCursor *)base;
  for (;;) {
    while (cursor->scan && ++cursor->place < cursor->layout.count) {
      if (cursor->layout.boards[cursor->place].is_wanted) return judge_value(cursor);
    }
    cursor->place = -1;
    int step = cursor->scan ? sqlite3_step(cursor->scan) : SQLITE_DONE;
    if (step == SQLITE_ROW) continue;
    int rc = step == SQLITE_DONE ? open_next_table(cursor)
                                 : fail_to_read(cursor, step, cursor->source.name);
    if (rc != SQLITE_OK) return rc;
  }
}

static int audit_start(Cursor *base, sqlite3_value **argv) {
  AuditCursor *cursor = (AuditCursor *)base;
  const char *names[2] = {"", ""};
  const Grid *grid;
  for (int i = 0; i < base->argc && i < 2; i++) {
    if (sqlite3_value_type(argv[i]) == SQLITE_NULL) return SQLITE_DONE;
    names[i] = (const char *)sqlite3_value_text(argv[i]);
    if (!names[i]) return SQLITE_NOMEM;
  }
  int rc = cursor_grid(base, argv, 2, &grid);
  if (rc != SQLITE_ROW) return rc;
  cursor->has_found_boards = false;
  if (base->argc > 0) {
    rc = open_table(cursor, names[0], names[1]);
  } else if ((rc = prepare_table_names(base->loans.db, &cursor->names)) != SQLITE_OK) {
    rc = fail_to_read(cursor, rc, "sqlite_master");
  }
  return rc == SQLITE_OK ? audit_next(base) : rc;
}

static void audit_finish(Cursor *base) {
  AuditCursor *cursor = (AuditCursor *)base;
  close_table(cursor);
  sqlite3_finalize(cursor->names);
  cursor->names = NULL;
}

/* Problems. Each of these appends one, or returns SQLITE_NOMEM. */

static int tell_malformed(const AuditCursor *cursor, sqlite3_str *problem) {
  Input input;
  char cause[MESSAGE_SIZE];
  if (input_from_value(value_at(cursor, cursor->place), &input) != SQLITE_ROW) return SQLITE_NOMEM;
  explain_malformed(&cursor->rules->grid, &input, cause);
  sqlite3_str_appendall(problem, cause);
  if (input.type != INPUT_NUMBER) return SQLITE_OK;
  const Source *source = &cursor->source;
  const char *name = column_name(cursor, cursor->layout.boards[cursor->place].column);
  const char *type = NULL; /* as it stays for a view */
  int rc = sqlite3_table_column_metadata(source->db, source->schema, source->name, name, &type,
                                         NULL, NULL, NULL, NULL);
  if (type) sqlite3_str_appendf(problem, "; this one is declared %s", type);
  return rc == SQLITE_NOMEM ? rc : SQLITE_OK;
}

/* For a valid board in a column of solutions. A puzzle that does not read has a problem of its own.
 */
static int tell_wrong_solution(const AuditCursor *cursor, int puzzles, sqlite3_str *problem) {
  const Grid *grid = &cursor->rules->grid;
  const char *name = column_name(cursor, cursor->layout.boards[puzzles].column);
  AnyBoard puzzle;
  int blanks = grid->cells - count_clues(&cursor->board, grid->cells), cell = 0;
  int rc = board_from_value(value_at(cursor, puzzles), grid, &puzzle);
  if (blanks > 0) {
    sqlite3_str_appendf(problem, "the solution to %s has %s", name,
                        name_count(blanks, "blank").words);
  } else if (rc == SQLITE_ROW && !keeps_clues(&cursor->board, &puzzle, grid->cells)) {
    while (puzzle.cells[cell] == BLANK || puzzle.cells[cell] == cursor->board.cells[cell]) cell++;
    sqlite3_str_appendf(problem, "the solution has %c at %s, where %s has the clue %c",
                        cursor->board.cells[cell], name_cell(grid, cell).words, name,
                        puzzle.cells[cell]);
  }
  return rc == SQLITE_NOMEM ? rc : SQLITE_OK;
}

static void tell_unknown(const AuditCursor *cursor, sqlite3_str *problem) {
  if (!cursor->rules) {
    sqlite3_str_appendf(problem, "its rules do not read: %s", cursor->rules_error);
  } else if (cursor->layout.unread_column != NO_COLUMN) {
    sqlite3_str_appendf(problem,
                        "not judged, since the column %s may change the rules; pass rules, or "
                        "audit a view that has a column of rules",
                        column_name(cursor, cursor->layout.unread_column));
  } else {
    sqlite3_str_appendall(problem, cursor->rules->grid.is_incomplete
                                       ? "not judged, since its rules are incomplete"
                                       : GAVE_UP_MESSAGE);
  }
}

static int tell_problem(const AuditCursor *cursor, sqlite3_str *problem) {
  const int puzzles = cursor->layout.boards[cursor->place].puzzles;
  char cause[MESSAGE_SIZE];
  if (cursor->is_null) {
    if (puzzles == NO_COLUMN) sqlite3_str_appendall(problem, "no board");
  } else if (cursor->status == STATUS_MALFORMED) {
    return tell_malformed(cursor, problem);
  } else if (cursor->status == STATUS_CONFLICTING) {
    describe_first_conflict(&cursor->rules->grid, &cursor->board, cause);
    sqlite3_str_appendall(problem, cause);
  } else if (cursor->status == STATUS_UNKNOWN) {
    tell_unknown(cursor, problem);
  } else if (puzzles != NO_COLUMN) {
    return tell_wrong_solution(cursor, puzzles, problem);
  } else if (cursor->status == STATUS_UNSOLVABLE || cursor->status == STATUS_AMBIGUOUS) {
    sqlite3_str_appendall(problem, cursor->status == STATUS_UNSOLVABLE ? "no solution"
                                                                       : "more than one solution");
  }
  return SQLITE_OK;
}

static void result_problem(const AuditCursor *cursor, sqlite3_context *context) {
  if (cursor->status == STATUS_PROPER && cursor->layout.boards[cursor->place].puzzles == NO_COLUMN)
    return;
  sqlite3_str *problem = start_result(context);
  int rc = tell_problem(cursor, problem);
  finish_result(context, problem);
  if (rc != SQLITE_OK) sqlite3_result_error_nomem(context);
}

static void audit_column(Cursor *base, sqlite3_context *context, int column) {
  const AuditCursor *cursor = (const AuditCursor *)base;
  if (column == AUDIT_TBL) {
    sqlite3_result_value(context,
                         cursor->names ? sqlite3_column_value(cursor->names, 0) : base->copies[0]);
  } else if (column == AUDIT_COL) {
    sqlite3_result_text(context, column_name(cursor, cursor->layout.boards[cursor->place].column),
                        -1, SQLITE_TRANSIENT);
  } else if (column == AUDIT_KEY) {
    sqlite3_result_value(context, sqlite3_column_value(cursor->scan, 0));
  } else if (column == AUDIT_RULES && has_own_rules(cursor)) {
    sqlite3_result_value(context, value_at(cursor, cursor->layout.count));
  } else if (column == AUDIT_RULES) {
    sqlite3_result_text(context, (const char *)cursor->rules->text.bytes,
                        (int)cursor->rules->text.size, SQLITE_TRANSIENT);
  } else if (column == AUDIT_BOARD) {
    sqlite3_result_value(context, value_at(cursor, cursor->place));
  } else if (column == AUDIT_PROBLEM) {
    result_problem(cursor, context);
  } else if (!cursor->is_null) {
    sqlite3_result_text(context, status_name(cursor->status), -1, SQLITE_STATIC);
  }
}

INTERNAL const Table audit_table = {
    .name = "sudoku_audit",
    .parameters = "[table [, column [, rules]]]",
    .columns = "tbl TEXT, col TEXT, \"key\", rules TEXT, board, status TEXT, problem TEXT",
    .visible_columns = AUDIT_COLUMNS,
    .arguments = 3,
    .hidden = {"sudoku_table", "sudoku_column", "sudoku_rules"},
    .optional = 3,
    .usual_rows = 100000,
    .cursor_size = sizeof(AuditCursor),
    .borrows_arguments = true,
    .reads_tables = true,
    .start = audit_start,
    .next = audit_next,
    .column = audit_column,
    .finish = audit_finish,
};
