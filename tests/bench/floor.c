/* An extension for the benchmark: the floors, which fetch their argument and do nothing with it,
 * the seeded input, and slow versions that give the right answers. Loaded like the real one, so
 * that it pays for the same indirect calls. */
#include "../core/boards.h"
#include "../core/plain_canonical.h"
#include "../core/plain_rater.h"

#include <sqlite3ext.h>
SQLITE_EXTENSION_INIT1

static int fetch(sqlite3_value *value) {
  return sqlite3_value_text(value) != NULL && sqlite3_value_bytes(value) > 0;
}

/* floor_function(board): 1. */
static void floor_function(sqlite3_context *context, int argc, sqlite3_value **argv) {
  sqlite3_result_int(context, fetch(argv[0]));
}

/* floor_of_two(board, other): 1. */
static void floor_of_two(sqlite3_context *context, int argc, sqlite3_value **argv) {
  sqlite3_result_int(context, fetch(argv[0]) && fetch(argv[1]));
}

/* floor_table(board): no rows. */
static int floor_connect(sqlite3 *db, void *data, int argc, const char *const *argv,
                         sqlite3_vtab **vtab, char **error) {
  static sqlite3_vtab table;
  *vtab = &table;
  return sqlite3_declare_vtab(db, "CREATE TABLE x(digit, board HIDDEN)");
}

static int floor_best_index(sqlite3_vtab *vtab, sqlite3_index_info *plan) {
  if (plan->nConstraint != 1 || !plan->aConstraint[0].usable) return SQLITE_CONSTRAINT;
  plan->aConstraintUsage[0].argvIndex = 1;
  plan->aConstraintUsage[0].omit = 1;
  plan->estimatedCost = 1;
  return SQLITE_OK;
}

static int floor_open(sqlite3_vtab *vtab, sqlite3_vtab_cursor **cursor) {
  static sqlite3_vtab_cursor only;
  *cursor = &only;
  return SQLITE_OK;
}

static int floor_filter(sqlite3_vtab_cursor *cursor, int plan, const char *plan_name, int argc,
                        sqlite3_value **argv) {
  return fetch(argv[0]) ? SQLITE_OK : SQLITE_ERROR;
}

static int floor_disconnect(sqlite3_vtab *vtab) { return SQLITE_OK; }
static int floor_close(sqlite3_vtab_cursor *cursor) { return SQLITE_OK; }
static int floor_eof(sqlite3_vtab_cursor *cursor) { return 1; }

static uint64_t seed_of(sqlite3_value *value) {
  uint64_t seed = (uint64_t)sqlite3_value_int64(value) * UINT64_C(0x9E3779B97F4A7C15);
  return seed ^ seed >> 29;
}

/* bank_board(n): 17-40 clues. One board in twenty has a repeat. */
static void bank_board(sqlite3_context *context, int argc, sqlite3_value **argv) {
  uint64_t seed = seed_of(argv[0]);
  uint8_t cells[81];
  random_solvable(&seed, 17 + random_below(&seed, 24), cells);
  for (bool spoil = random_below(&seed, 20) == 0; spoil;) {
    int cell = random_below(&seed, 81);
    uint8_t was = cells[cell];
    if (!is_clue(was)) continue;
    cells[cell] = (uint8_t)('1' + random_below(&seed, 9));
    spoil = !naive_clashes(cells, cell);
    if (spoil) cells[cell] = was;
  }
  sqlite3_result_text(context, (const char *)cells, 81, SQLITE_TRANSIENT);
}

/* sparse_board(n): valid, with 5-24 random clues. */
static void sparse_board(sqlite3_context *context, int argc, sqlite3_value **argv) {
  uint64_t seed = seed_of(argv[0]);
  uint8_t cells[81];
  random_valid(&seed, 5 + random_below(&seed, 20), cells);
  sqlite3_result_text(context, (const char *)cells, 81, SQLITE_TRANSIENT);
}

/* shuffled(board, n): the nth arrangement of a plain board, as the same puzzle. */
static void shuffled(sqlite3_context *context, int argc, sqlite3_value **argv) {
  uint64_t seed = seed_of(argv[1]);
  uint8_t cells[81];
  random_disguise(&seed, sqlite3_value_text(argv[0]), cells);
  sqlite3_result_text(context, (const char *)cells, 81, SQLITE_TRANSIENT);
}

/* naive_conflicts(board): the right number of conflict rows. */
static void naive_conflicts(sqlite3_context *context, int argc, sqlite3_value **argv) {
  sqlite3_result_int(context, naive_conflict_count(sqlite3_value_text(argv[0])));
}

/* plain_canonical(board), of a board in normal form. */
static void plain_canonical(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Board board;
  memcpy(board.cells, sqlite3_value_text(argv[0]), 81);
  board = plain_search(&board);
  sqlite3_result_text(context, (const char *)board.cells, 81, SQLITE_TRANSIENT);
}

/* plain_tenths(board): its rating, up to 40. */
static void plain_tenths(sqlite3_context *context, int argc, sqlite3_value **argv) {
  sqlite3_result_int(context, plain_rating(sqlite3_value_text(argv[0]), &(int){0}));
}

int sqlite3_floor_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
  static const sqlite3_module module = {.xConnect = floor_connect,
                                        .xBestIndex = floor_best_index,
                                        .xDisconnect = floor_disconnect,
                                        .xOpen = floor_open,
                                        .xClose = floor_close,
                                        .xFilter = floor_filter,
                                        .xEof = floor_eof};
  const int flags = SQLITE_UTF8 | SQLITE_DETERMINISTIC;
  SQLITE_EXTENSION_INIT2(api)
  return sqlite3_create_function(db, "floor_function", 1, flags, 0, floor_function, 0, 0) ||
         sqlite3_create_function(db, "bank_board", 1, flags, 0, bank_board, 0, 0) ||
         sqlite3_create_function(db, "naive_conflicts", 1, flags, 0, naive_conflicts, 0, 0) ||
         sqlite3_create_function(db, "sparse_board", 1, flags, 0, sparse_board, 0, 0) ||
         sqlite3_create_function(db, "shuffled", 2, flags, 0, shuffled, 0, 0) ||
         sqlite3_create_function(db, "floor_of_two", 2, flags, 0, floor_of_two, 0, 0) ||
         sqlite3_create_function(db, "plain_canonical", 1, flags, 0, plain_canonical, 0, 0) ||
         sqlite3_create_function(db, "plain_tenths", 1, flags, 0, plain_tenths, 0, 0) ||
         sqlite3_create_module(db, "floor_table", &module, NULL);
}
