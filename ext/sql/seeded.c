/* The functions that take a seed. The same seed gives the same board, for good.
 *
 *   SELECT sudoku_shuffle(board, 7), sudoku_generate(7, 'rotate180') FROM puzzles; */
#include "../core/canonical/canonical.h"
#include "../core/make/make.h"
#include "results.h"
#include "scalars.h"

#include <string.h>

/* Returns false if the value settles the result: NULL, or an error. */
static bool require_seed(sqlite3_context *context, sqlite3_value *value, uint64_t *seed) {
  Number number;
  if (!get_number(context, value, &number)) return false;
  if (!number.is_whole)
    raise_error(context, "the seed must be a whole number that fits in 64 bits");
  *seed = (uint64_t)number.integer;
  return number.is_whole;
}

/* sudoku_shuffle(board, seed [, rules]): the same puzzle in disguise. */
void sql_shuffle(sqlite3_context *context, int argc, sqlite3_value **argv) {
  const Grid *grid;
  AnyBoard board, disguise;
  uint64_t seed;
  if (sqlite3_value_type(argv[0]) == SQLITE_NULL || !require_seed(context, argv[1], &seed) ||
      !require_any_board(context, argc, argv, 2, &grid, &board) ||
      !require_disguises(context, grid))
    return;
  shuffle_board(grid, &board, seed, &disguise);
  result_any_board(context, grid, &disguise);
}

static bool require_symmetry(sqlite3_context *context, sqlite3_value *value, Symmetry *symmetry) {
  static const char *const names[] = {"none", "rotate180", "rotate90", "mirror", "flip"};
  Input name;
  if (!get_input(context, value, &name)) return false;
  for (int i = SYMMETRY_NONE; i <= SYMMETRY_FLIP && name.type == INPUT_TEXT; i++) {
    *symmetry = (Symmetry)i;
    if (name.size == strlen(names[i]) && sqlite3_stricmp((const char *)name.bytes, names[i]) == 0)
      return true;
  }
  raise_error(context, "the symmetry must be none, rotate180, rotate90, mirror or flip");
  return false;
}

/* sudoku_generate(seed [, symmetry]): a proper puzzle with no clue to spare. */
void sql_generate(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Symmetry symmetry = SYMMETRY_NONE;
  uint64_t seed;
  if (sqlite3_value_type(argv[0]) == SQLITE_NULL ||
      (argc == 2 && !require_symmetry(context, argv[1], &symmetry)) ||
      !require_seed(context, argv[0], &seed))
    return;
  Board puzzle;
  generate_puzzle(loaded_kernel, seed, symmetry, &puzzle);
  result_board(context, &puzzle);
}
