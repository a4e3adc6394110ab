/* sudoku_hint(puzzle, board [, marks]): a player's mistakes, or the steps to the next digit.
 * sudoku_moves(puzzle, board [, marks]): the same mistakes, or every move that is open now.
 *
 *   SELECT kind, nudge, message FROM games, sudoku_hint(puzzle, board, marks) WHERE id = 7;
 *
 * Words and JSON are worked out only when their column is read. */
#include "../core/classic/hint/hint.h"
#include "argument.h"
#include "deductions.h"
#include "table.h"

enum {
  HINT_STEP,
  HINT_KIND,
  HINT_TECHNIQUE,
  HINT_ROW,
  HINT_COL,
  HINT_DIGIT,
  HINT_REMOVES,
  HINT_PATTERN,
  HINT_CHAIN,
  HINT_UNITS,
  HINT_NUDGE,
  HINT_MESSAGE,
  HINT_MARKS_AFTER,
  HINT_COLUMNS
};

typedef struct {
  Cursor base;
  Helper helper;
  int step;
} HintCursor;

static int hints_start(Cursor *base, sqlite3_value **argv) {
  HintCursor *cursor = (HintCursor *)base;
  Input puzzle, board, marks;
  int rc = input_from_value(argv[0], &puzzle);
  if (rc == SQLITE_ROW) rc = input_from_value(argv[1], &board);
  if (rc != SQLITE_ROW) return rc;
  rc = base->argc > 2 ? input_from_value(argv[2], &marks) : SQLITE_DONE;
  if (rc == SQLITE_NOMEM) return rc;
  cursor->step = 1;
  help_start(&cursor->helper, loaded_kernel, &puzzle, &board, rc == SQLITE_ROW ? &marks : NULL,
             base->table == &moves_table, &base->loans.lender);
  return SQLITE_ROW;
}

static int hints_next(Cursor *base) {
  HintCursor *cursor = (HintCursor *)base;
  cursor->step++;
  return row_if(help_next(&cursor->helper));
}

static void result_units(sqlite3_context *context, unsigned units) {
  sqlite3_str *json = start_result(context);
  sqlite3_str_appendall(json, "[");
  FOR_BITS(unit, units)
    sqlite3_str_appendf(json, "%s[\"%s\",%d]", unit == mask_first(units) ? "" : ",",
                        unit_kind_name(unit_kind(unit)), unit % 9 + 1);
  sqlite3_str_appendall(json, "]");
  finish_result(context, json);
}

static void result_marks_after(sqlite3_context *context, const Helper *helper) {
  Marks marks = helper->marks;
  if (helper->kind == HELP_STEP) apply_deduction(&marks, &helper->move->deduction);
  char json[2 + CELLS * (9 + 3)], *end = json;
  for (int cell = 0; cell < CELLS; cell++) {
    *end++ = cell == 0 ? '[' : ',';
    *end++ = '"';
    FOR_BITS(digit, marks.digits[cell]) *end++ = (char)('1' + digit);
    *end++ = '"';
  }
  *end++ = ']';
  sqlite3_result_text(context, json, (int)(end - json), SQLITE_TRANSIENT);
}

static void result_words(sqlite3_context *context, const Helper *helper,
                         void (*write)(Words *, const Helper *)) {
  Words words;
  open_words(&words, &helper->marks, helper->game.workspace, "\n");
  write(&words, helper);
  if (words.size > 0) sqlite3_result_text(context, words.text, words.size, SQLITE_TRANSIENT);
}

/* The columns that say what a row does, or where the mistake is. */
static void result_effect(sqlite3_context *context, const Helper *helper, int column) {
  const Deduction *deduction = helper->kind == HELP_STEP ? &helper->move->deduction : NULL;
  if (column == HINT_TECHNIQUE) {
    if (deduction) sqlite3_result_text(context, deduction->technique, -1, SQLITE_STATIC);
  } else if (column == HINT_CHAIN) {
    if (deduction) result_chain(context, helper->game.workspace, deduction);
  } else if (column == HINT_REMOVES || column == HINT_PATTERN) {
    if (!deduction) sqlite3_result_text(context, "[]", -1, SQLITE_STATIC);
    if (deduction && column == HINT_REMOVES) result_candidates(context, &deduction->removes);
    if (deduction && column == HINT_PATTERN)
      result_pattern(context, helper->game.workspace, deduction);
  } else if (deduction) {
    result_candidate_part(context, deduction->fills, column - HINT_ROW);
  } else if (helper->kind == HELP_WRONG_DIGIT || helper->kind == HELP_MISSING_MARK) {
    if (column == HINT_DIGIT)
      result_digit(context, &classic_grid, helper->board.cells[helper->cell]);
    if (column != HINT_DIGIT)
      result_candidate_part(context, candidate_of(helper->cell, 0), column - HINT_ROW);
  }
}

static void hints_column(Cursor *base, sqlite3_context *context, int column) {
  static const char *const kinds[] = {[HELP_STEP] = "step",
                                      [HELP_WRONG_DIGIT] = "wrong digit",
                                      [HELP_MISSING_MARK] = "missing mark",
                                      [HELP_SOLVED] = "solved",
                                      [HELP_ERROR] = "error"};
  const HintCursor *cursor = (const HintCursor *)base;
  const Helper *helper = &cursor->helper;
  switch (column) {
  case HINT_STEP:
    sqlite3_result_int(context, cursor->step);
    break;
  case HINT_KIND:
    sqlite3_result_text(context, kinds[helper->kind], -1, SQLITE_STATIC);
    break;
  case HINT_UNITS:
    result_units(context, units_of_help(helper));
    break;
  case HINT_NUDGE:
  case HINT_MESSAGE:
    result_words(context, helper, column == HINT_NUDGE ? tell_nudge : tell_help);
    break;
  case HINT_MARKS_AFTER:
    if (helper->kind != HELP_ERROR) result_marks_after(context, helper);
    break;
  default:
    result_effect(context, helper, column);
  }
}

#define HELP_TABLE(table_name, rows)                                                               \
  {                                                                                                \
    .name = (table_name), .parameters = "puzzle, board [, marks]",                                 \
    .columns = "step INTEGER, kind TEXT, technique TEXT, \"row\" INTEGER, col INTEGER, digit "     \
               "INTEGER, removes TEXT, pattern TEXT, chain TEXT, units TEXT, nudge TEXT, message " \
               "TEXT, marks_after TEXT",                                                           \
    .visible_columns = HINT_COLUMNS, .arguments = 3,                                               \
    .hidden = {"sudoku_input", "sudoku_board", "sudoku_marks"}, .optional = 1,                     \
    .usual_rows = (rows), .order = {HINT_STEP}, .ordered_by = 1,                                   \
    .cursor_size = sizeof(HintCursor), .start = hints_start, .next = hints_next,                   \
    .column = hints_column,                                                                        \
  }

INTERNAL const Table hint_table = HELP_TABLE("sudoku_hint", 2),
                     moves_table = HELP_TABLE("sudoku_moves", 30);
