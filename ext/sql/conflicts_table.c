/* sudoku_conflicts(board [, rules]): a row for each repeated cell in each unit, or one for a
 * malformed value.
 *
 *   SELECT id, message FROM puzzles, sudoku_conflicts(board); */
#include "argument.h"
#include "rules_argument.h"

enum {
  CONFLICT_KIND,
  CONFLICT_UNIT,
  CONFLICT_DIGIT,
  CONFLICT_ROW,
  CONFLICT_COL,
  CONFLICT_MESSAGE,
  CONFLICT_COLUMNS
};

typedef struct {
  Cursor base;
  int index;
  bool malformed;
  char cause[MESSAGE_SIZE]; /* if malformed */
  const Rules *rules;       /* these three if not */
  AnyBoard board;
  AnyConflicts conflicts;
} ConflictsCursor;

/* Kept apart from the path of a scan. */
__attribute__((noinline)) static int list_conflicts(ConflictsCursor *cursor, const Rules *rules,
                                                    const Input *input) {
  cursor->rules = rules;
  cursor->index = 0;
  cursor->malformed = !rules_read(rules, input, &cursor->board);
  if (cursor->malformed) {
    rules_explain(rules, input, cursor->cause);
  } else {
    if (rules_is_valid(loaded_kernel, rules, &cursor->board)) return SQLITE_DONE;
    rules_find_conflicts(rules, &cursor->board, &cursor->conflicts);
  }
  return SQLITE_ROW;
}

static int conflicts_start(Cursor *base, sqlite3_value **argv) {
  Input input;
  int rc = input_from_value(argv[0], &input);
  const Rules *rules;
  if (rc == SQLITE_ROW) rc = optional_rules(base, argv, &rules);
  if (rc != SQLITE_ROW) return rc;
  if (rules_judge_plain(loaded_kernel, rules, &input) == BOARD_VALID) return SQLITE_DONE;
  return list_conflicts((ConflictsCursor *)base, rules, &input);
}

static int conflicts_next(Cursor *base) {
  ConflictsCursor *cursor = (ConflictsCursor *)base;
  return row_if(!cursor->malformed && ++cursor->index < cursor->conflicts.count);
}

static void result_conflict(sqlite3_context *context, const ConflictsCursor *cursor, int column) {
  const Conflict *conflict = &cursor->conflicts.at[cursor->index];
  if (column == CONFLICT_KIND) {
    sqlite3_result_text(context, unit_kind_name(conflict->kind), -1, SQLITE_STATIC);
  } else if (column == CONFLICT_MESSAGE) {
    char message[MESSAGE_SIZE];
    rules_describe_conflict(cursor->rules, &cursor->board, &cursor->conflicts, cursor->index,
                            message);
    sqlite3_result_text(context, message, -1, SQLITE_TRANSIENT);
  } else {
    const int numbers[] = {conflict->unit, conflict->digit, conflict->row, conflict->col};
    sqlite3_result_int(context, numbers[column - CONFLICT_UNIT]);
  }
}

static void conflicts_column(Cursor *base, sqlite3_context *context, int column) {
  const ConflictsCursor *cursor = (const ConflictsCursor *)base;
  if (!cursor->malformed) {
    result_conflict(context, cursor, column);
  } else if (column == CONFLICT_KIND) {
    sqlite3_result_text(context, "malformed", -1, SQLITE_STATIC);
  } else if (column == CONFLICT_MESSAGE) {
    sqlite3_result_text(context, cursor->cause, -1, SQLITE_TRANSIENT);
  }
}

INTERNAL const Table conflicts_table = {
    .name = "sudoku_conflicts",
    .parameters = "board [, rules]",
    .schema = "CREATE TABLE x(kind TEXT, unit INTEGER, digit INTEGER, \"row\" INTEGER, col INTEGER,"
              " message TEXT, sudoku_input TEXT HIDDEN, sudoku_rules TEXT HIDDEN,"
              " PRIMARY KEY(sudoku_input, sudoku_rules, message)) WITHOUT ROWID",
    .visible_columns = CONFLICT_COLUMNS,
    .arguments = 2,
    .hidden = {"sudoku_input", "sudoku_rules"},
    .is_last_optional = true,
    .usual_rows = 2,
    .cursor_size = sizeof(ConflictsCursor),
    .start = conflicts_start,
    .next = conflicts_next,
    .column = conflicts_column,
};
