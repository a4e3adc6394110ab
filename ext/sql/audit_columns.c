/* Finds the columns of a table that hold rules, boards and solutions. It reads the same sample for
 * each of the three. A column's name counts only where its values cannot tell. */
#include "argument.h"
#include "audit.h"

#include <float.h>
#include <stdio.h>

typedef struct {
  int texts, rules;   /* its values that are not empty, and those of them that parse as rules */
  bool has_long_text; /* as long as a board */
  Survey survey;
} ColumnFacts;

typedef struct {
  const Source *source;
  const Grid *grid; /* that is given, or NULL */
  Layout *layout;
  int columns;
  ColumnFacts *facts;
  int only_column;    /* to survey, or NO_COLUMN for all */
  ParsedRules *rules; /* of the last value that had any */
} Inspection;

static bool name_has(const Inspection *inspection, int column, const char *const *words) {
  const char *name = sqlite3_column_name(inspection->source->all, column);
  for (; *words; words++) {
    if (sqlite3_strlike(*words, name, 0) == 0) return true;
  }
  return false;
}

static const char *const names_of_rules[] = {"rules", NULL};
static const char *const names_of_areas[] = {"%region%", "%cage%", "%jigsaw%", NULL};
static const char *const names_of_solutions[] = {"%solution%", "%solved%", "%answer%", NULL};
static const char *const names_of_puzzles[] = {"%puzzle%", "%board%",   "%grid%",     "%sudoku%",
                                               "%quiz%",   "%problem%", "%question%", "%given%",
                                               "%clues%",  NULL};

static bool is_named_for_boards(const Inspection *inspection, int column) {
  return name_has(inspection, column, names_of_puzzles) ||
         name_has(inspection, column, names_of_solutions);
}

/* Rules */

/* A bare 9 is rules only in a column of that name. Elsewhere it is a level, or a score. */
static int look_for_rules(void *data, sqlite3_stmt *row) {
  Inspection *inspection = data;
  for (int column = 0; column < inspection->columns; column++) {
    ColumnFacts *facts = &inspection->facts[column];
    Input text;
    char error[MESSAGE_SIZE];
    int rc = clauses_from_value(sqlite3_column_value(row, column), &text);
    if (rc == SQLITE_ROW && text.size > 0) {
      facts->texts++;
      facts->has_long_text |= text.size >= (size_t)SMALLEST_SIZE * SMALLEST_SIZE;
      bool may_be = has_letter(&text) || name_has(inspection, column, names_of_rules);
      rc = may_be ? keep_rules(&inspection->rules, &text, error) : SQLITE_DONE;
      facts->rules += rc == SQLITE_ROW;
    }
    if (rc == SQLITE_NOMEM) return rc;
  }
  return SQLITE_OK;
}

/* Rules that the sample lacks may be further on, so an empty column called `rules` counts. */
static void choose_rules_column(Inspection *inspection) {
  for (int column = 0; column < inspection->columns; column++) {
    const ColumnFacts *facts = &inspection->facts[column];
    bool is_named = name_has(inspection, column, names_of_rules);
    bool is_first = inspection->layout->rules_column == NO_COLUMN && facts->rules > 0;
    if (2 * facts->rules >= facts->texts && (is_named || is_first))
      inspection->layout->rules_column = column;
  }
}

/* Boards */

/* The grid of a row of the sample, if it is known. Returns SQLITE_OK or SQLITE_NOMEM. */
static int grid_of_row(Inspection *inspection, sqlite3_stmt *row, const Grid **grid) {
  Input text;
  char error[MESSAGE_SIZE];
  const int column = inspection->layout->rules_column;
  int rc = column == NO_COLUMN ? SQLITE_DONE
                               : clauses_from_value(sqlite3_column_value(row, column), &text);
  if (rc == SQLITE_ROW) rc = keep_rules(&inspection->rules, &text, error);
  *grid = rc == SQLITE_ROW ? &inspection->rules->grid : inspection->grid;
  return rc == SQLITE_NOMEM ? rc : SQLITE_OK;
}

static int survey_value(Survey *survey, sqlite3_value *value, const Grid *grid) {
  char digits[DBL_MAX_10_EXP + 3];
  Input input;
  int rc = input_from_value(value, &input);
  if (rc != SQLITE_ROW) return rc == SQLITE_DONE ? SQLITE_OK : rc;
  if (input.type != INPUT_NUMBER) {
    survey_text(survey, &input, grid);
  } else {
    double number = sqlite3_value_double(value);
    snprintf(digits, sizeof digits, "%016.0f", number); /* SQLite's may run out of memory */
    survey_number(survey, digits, number < 1e16);
  }
  return SQLITE_OK;
}

static int look_for_boards(void *data, sqlite3_stmt *row) {
  Inspection *inspection = data;
  const Grid *grid;
  int rc = grid_of_row(inspection, row, &grid);
  for (int column = 0; column < inspection->columns && rc == SQLITE_OK; column++) {
    if (inspection->only_column == NO_COLUMN || inspection->only_column == column)
      rc = survey_value(&inspection->facts[column].survey, sqlite3_column_value(row, column), grid);
  }
  return rc;
}

/* A column of boards may be NULL in all but a few rows. Only a telling name is worth a scan for
 * those. */
static int survey_columns(Inspection *inspection, int only) {
  int rc = visit_sample(inspection->source, NO_COLUMN, look_for_boards, inspection);
  for (int column = 0; column < inspection->columns && rc == SQLITE_OK; column++) {
    inspection->only_column = column;
    if (inspection->facts[column].texts == 0 &&
        (column == only || is_named_for_boards(inspection, column)))
      rc = visit_sample(inspection->source, column, look_for_boards, inspection);
  }
  return rc;
}

static bool may_hold_unread_rules(const Inspection *inspection, int column) {
  const ColumnFacts *facts = &inspection->facts[column];
  return 2 * facts->survey.maps > facts->survey.values ||
         name_has(inspection, column, names_of_rules) ||
         (facts->has_long_text && name_has(inspection, column, names_of_areas));
}

static int add_board_column(Inspection *inspection, int column, int size, bool is_wanted) {
  BoardColumn *boards = &inspection->layout->boards[inspection->layout->count++];
  *boards = (BoardColumn){column, size, NO_COLUMN, is_wanted, NULL};
  char error[MESSAGE_SIZE];
  Phrase rules = phrase_of("%dx%d%s", size, size, usual_box_rows(size) ? "" : " boxes=none");
  const Input text = text_input(rules.words, strlen(rules.words));
  int rc = keep_rules(&boards->rules, &text, error);
  return rc == SQLITE_ROW ? SQLITE_OK : rc;
}

static int choose_board_columns(Inspection *inspection, int only) {
  Layout *layout = inspection->layout;
  int rc = SQLITE_OK;
  for (int column = 0; column < inspection->columns && rc == SQLITE_OK; column++) {
    const Survey *survey = &inspection->facts[column].survey;
    bool counts_numbers = column == only || is_named_for_boards(inspection, column);
    int size = usual_size(survey, counts_numbers);
    if (column == only || has_many_boards(survey, counts_numbers)) {
      rc = add_board_column(inspection, column, size ? size : classic_grid.size,
                            only == NO_COLUMN || column == only);
    } else if (!inspection->grid && layout->rules_column == NO_COLUMN &&
               may_hold_unread_rules(inspection, column)) {
      layout->unread_column = column;
    }
  }
  return rc;
}

/* Solutions */

typedef struct {
  Inspection *inspection;
  const BoardColumn *solutions, *puzzles;
  sqlite3_int64 clues, kept;
} Pairing;

static int count_kept_clues(void *data, sqlite3_stmt *row) {
  Pairing *pairing = data;
  const BoardColumn *pair[] = {pairing->solutions, pairing->puzzles};
  const Grid *grid;
  AnyBoard boards[2];
  int rc = grid_of_row(pairing->inspection, row, &grid);
  if (!grid) grid = &pairing->solutions->rules->grid;
  for (int i = 0; i < 2 && rc == SQLITE_OK; i++) {
    rc = board_from_value(sqlite3_column_value(row, pair[i]->column), grid, &boards[i]);
    if (rc == SQLITE_DONE) return SQLITE_OK;
    if (rc == SQLITE_ROW) rc = SQLITE_OK;
  }
  for (int cell = 0; cell < grid->cells && rc == SQLITE_OK; cell++) {
    pairing->clues += boards[1].cells[cell] != BLANK;
    pairing->kept +=
        boards[1].cells[cell] != BLANK && boards[1].cells[cell] == boards[0].cells[cell];
  }
  return rc;
}

/* A player's progress fits the solution nearly as well as the puzzle does, but has more digits. */
static bool fits_better(const Pairing *a, const Pairing *b) {
  sqlite3_int64 lead = a->kept * b->clues - b->kept * a->clues;
  return !b->puzzles ||
         (a->clues > 0 && (b->clues == 0 || lead > 0 || (lead == 0 && a->clues < b->clues)));
}

static bool holds_full_boards(const Inspection *inspection, const BoardColumn *boards) {
  return has_mostly_full_boards(&inspection->facts[boards->column].survey);
}

/* Solutions that have slipped by a row keep no column's clues, and must not pass. So their name is
 * enough. */
static int find_puzzles_of(Inspection *inspection, BoardColumn *solutions) {
  const Layout *layout = inspection->layout;
  const bool is_named = name_has(inspection, solutions->column, names_of_solutions);
  Pairing best = {0};
  for (const BoardColumn *puzzles = layout->boards; puzzles < layout->boards + layout->count;
       puzzles++) {
    if (puzzles == solutions || puzzles->size != solutions->size ||
        holds_full_boards(inspection, puzzles))
      continue;
    Pairing pairing = {inspection, solutions, puzzles, 0, 0};
    int rc = visit_sample(inspection->source, NO_COLUMN, count_kept_clues, &pairing);
    if (rc != SQLITE_OK) return rc;
    if (fits_better(&pairing, &best)) best = pairing;
  }
  if (best.puzzles && (is_named || 2 * best.kept > best.clues))
    solutions->puzzles = (int)(best.puzzles - layout->boards);
  return SQLITE_OK;
}

static int inspect(Inspection *inspection, int only) {
  Layout *layout = inspection->layout;
  int rc = visit_sample(inspection->source, NO_COLUMN, look_for_rules, inspection);
  if (!inspection->grid) choose_rules_column(inspection);
  if (rc == SQLITE_OK) rc = survey_columns(inspection, only);
  if (rc == SQLITE_OK) rc = choose_board_columns(inspection, only);
  for (int i = 0; i < layout->count && rc == SQLITE_OK; i++) {
    BoardColumn *boards = &layout->boards[i];
    bool is_named = name_has(inspection, boards->column, names_of_solutions);
    if (is_named || holds_full_boards(inspection, boards)) rc = find_puzzles_of(inspection, boards);
  }
  return rc;
}

int find_layout(const Source *source, int only, const Grid *grid, Layout *layout) {
  const int columns = sqlite3_column_count(source->all);
  *layout =
      (Layout){0, sqlite3_malloc64((size_t)columns * sizeof(BoardColumn)), NO_COLUMN, NO_COLUMN};
  Inspection inspection = {
      source,    grid, layout, columns, sqlite3_malloc64((size_t)columns * sizeof(ColumnFacts)),
      NO_COLUMN, NULL};
  int rc = SQLITE_NOMEM;
  if (layout->boards && inspection.facts) {
    memset(inspection.facts, 0, (size_t)columns * sizeof(ColumnFacts));
    rc = inspect(&inspection, only);
  }
  sqlite3_free(inspection.facts);
  free_rules(inspection.rules);
  return rc;
}

void free_layout(Layout *layout) {
  for (int i = 0; i < layout->count; i++) free_rules(layout->boards[i].rules);
  sqlite3_free(layout->boards);
  *layout = (Layout){0};
}
