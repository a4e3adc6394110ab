/* From the text of some wishes to a Wishes. Each wish narrows the ratings or the clue counts that a
 * puzzle may have, and wishes that leave none are refused. */
#include "../classic/hint/hint.h"
#include "../classic/rate/rate.h"
#include "make.h"

enum { EASY, MEDIUM, HARD, DIABOLICAL, RATING, NEEDS, CLUES, FIRST_SYMMETRY };
enum { WISH_CLAUSES = FIRST_SYMMETRY + SYMMETRY_FLIP + 1 };

static const Clause wish_clauses[WISH_CLAUSES] = {
    [EASY] = {"easy", VALUE_NONE},
    [MEDIUM] = {"medium", VALUE_NONE},
    [HARD] = {"hard", VALUE_NONE},
    [DIABOLICAL] = {"diabolical", VALUE_NONE},
    [RATING] = {"rating", VALUE_WORD},
    [NEEDS] = {"needs", VALUE_WORD},
    [CLUES] = {"clues", VALUE_WORD},
    [FIRST_SYMMETRY + SYMMETRY_NONE] = {"none", VALUE_NONE},
    [FIRST_SYMMETRY + SYMMETRY_ROTATE_180] = {"rotate180", VALUE_NONE},
    [FIRST_SYMMETRY + SYMMETRY_ROTATE_90] = {"rotate90", VALUE_NONE},
    [FIRST_SYMMETRY + SYMMETRY_MIRROR] = {"mirror", VALUE_NONE},
    [FIRST_SYMMETRY + SYMMETRY_FLIP] = {"flip", VALUE_NONE},
};

/* Reads `4.2-4.4` or `24`, as whole multiples of some thousandths. */
static bool read_range(const Text *text, int thousandths, int64_t *low, int64_t *high) {
  int at = text->start;
  if (!take_thousandths(text, &at, low)) return false;
  *high = *low;
  if (text_take(text, &at, "-") && !take_thousandths(text, &at, high)) return false;
  bool is_whole = *low % thousandths == 0 && *high % thousandths == 0;
  *low /= thousandths;
  *high /= thousandths;
  return at == text->end && is_whole && *low <= *high;
}

/* Difficulty */

static void say_ratings(char *message, int lowest, int highest) {
  say(message, "%d.%d", lowest / 10, lowest % 10);
  if (highest == HIGHEST_RATING) say(message, " or more");
  if (highest > lowest && highest < HIGHEST_RATING)
    say(message, "-%d.%d", highest / 10, highest % 10);
}

/* `name` is the wish, as it is written. */
static bool narrow_ratings(Wishes *wishes, const char *name, int lowest, int highest, char *error) {
  if (!wishes->grid.is_classic) {
    say(error, "%s is for the classic 9x9 only; other grids take clues= and a symmetry", name);
    return false;
  }
  if (lowest > wishes->highest || highest < wishes->lowest) {
    say(error, "%s cannot hold with%s: it allows ratings of ", name, wishes->named);
    say_ratings(error, lowest, highest);
    say(error, ", not ");
    say_ratings(error, wishes->lowest, wishes->highest);
    return false;
  }
  if (lowest > wishes->lowest) wishes->lowest = lowest;
  if (highest < wishes->highest) wishes->highest = highest;
  say(wishes->named, " %s", name);
  return true;
}

static bool take_levels(Wishes *wishes, const Given *given, char *error) {
  static const int starts[] = {
      [EASY] = 10, [MEDIUM] = 15, [HARD] = 25, [DIABOLICAL] = 50, HIGHEST_RATING + 1};
  for (int level = EASY; level <= DIABOLICAL; level++) {
    if (given[level].is_given && !narrow_ratings(wishes, wish_clauses[level].name, starts[level],
                                                 starts[level + 1] - 1, error))
      return false;
  }
  return true;
}

static bool take_rating(Wishes *wishes, const Text *text, char *error) {
  int64_t lowest, highest;
  if (!read_range(text, 100, &lowest, &highest) || lowest > 120 || highest < 10) {
    say(error,
        "rating= must be a rating from 1.0 to 12.0, or a range of them, such as rating=4.2-4.4");
    return false;
  }
  if (highest > HIGHEST_RATING - 1) highest = HIGHEST_RATING - 1;
  char name[MESSAGE_SIZE] = "rating=";
  say_ratings(name, (int)lowest, (int)highest);
  int first = (int)lowest, below = first;
  while (!is_on_scale(first)) first++;
  if (first <= highest) return narrow_ratings(wishes, name, first, (int)highest, error);
  while (!is_on_scale(below)) below--;
  say(error, "no puzzle has %s; the scale goes from %d.%d to %d.%d", name, below / 10, below % 10,
      first / 10, first % 10);
  return false;
}

static void spell_as_wish(const char *technique, char *name) {
  for (; *technique; technique++)
    say(name, "%c",
        *technique == ' '                        ? '-'
        : *technique >= 'A' && *technique <= 'Z' ? *technique - 'A' + 'a'
                                                 : *technique);
}

static bool take_needs(Wishes *wishes, const Text *text, char *error) {
  for (int technique = 0; technique < PLAYER_TECHNIQUES; technique++) {
    char name[MESSAGE_SIZE] = "needs=";
    const char *value = name + strlen(name);
    spell_as_wish(player_techniques[technique].name, name);
    int at = text->start;
    if (!text_take(text, &at, value) || at < text->end) continue;
    wishes->needed = technique;
    return narrow_ratings(wishes, name, player_techniques[technique].lowest,
                          player_techniques[technique].highest, error);
  }
  say(error, "needs= must be a technique of sudoku_hint, with - for a space, such as needs=x-wing "
             "or needs=naked-pair");
  return false;
}

/* Clues */

static void take_symmetries(Wishes *wishes, const Given *given) {
  const int size = wishes->grid.size, cells = wishes->grid.cells;
  memset(wishes->orbit_size, 0, sizeof wishes->orbit_size);
  memset(wishes->is_sum_of_orbits, 0, sizeof wishes->is_sum_of_orbits);
  wishes->is_sum_of_orbits[0] = true;
  for (int first = 0; first < cells; first++) {
    if (wishes->orbit_size[first]) continue;
    int orbit[8] = {first}, count = 1;
    wishes->orbit_size[first] = 1;
    for (int i = 0; i < count * (SYMMETRY_FLIP + 1); i++) {
      Symmetry symmetry = (Symmetry)(i % (SYMMETRY_FLIP + 1));
      int partner = partner_of(size, orbit[i / (SYMMETRY_FLIP + 1)], symmetry);
      if (!given[symmetry].is_given || wishes->orbit_size[partner]) continue;
      wishes->orbit_size[partner] = 1;
      orbit[count++] = partner;
    }
    for (int i = 0; i < count; i++) {
      wishes->next_in_orbit[orbit[i]] = (uint8_t)orbit[(i + 1) % count];
      wishes->orbit_size[orbit[i]] = (uint8_t)count;
      wishes->is_first_of_orbit[orbit[i]] = i == 0;
    }
    for (int sum = cells; sum >= count; sum--)
      wishes->is_sum_of_orbits[sum] |= wishes->is_sum_of_orbits[sum - count];
  }
  for (int symmetry = SYMMETRY_ROTATE_180; symmetry <= SYMMETRY_FLIP; symmetry++) {
    if (given[symmetry].is_given)
      say(wishes->named, " %s", wish_clauses[FIRST_SYMMETRY + symmetry].name);
  }
}

/* Two digits without a clue could be swapped, unless a constraint tells them apart. With plain
 * boxes, more is proved for three sizes. */
static int fewest_clues(const Grid *grid) {
  if (grid->constraint_count > 0) return 1;
  static const int proved[LARGEST_MADE + 1] = {[4] = 4, [6] = 8, [9] = 17};
  return has_plain_units(grid) && proved[grid->size] ? proved[grid->size] : grid->size - 1;
}

/* A rating needs a blank, and one above 1.0 needs two in each unit that has any. The other two are
 * no proofs: they lie above all that searches of ten times the usual effort have found. */
static int most_clues(const Wishes *wishes) {
  if (wishes->lowest >= 50) return 69;
  if (wishes->lowest >= 15) return 72;
  if (wishes->lowest > 10) return 77;
  return wishes->grid.cells - (wishes->lowest > 0);
}

static bool take_clues(Wishes *wishes, const Text *text, char *error) {
  int64_t fewest, most;
  int least = fewest_clues(&wishes->grid), cells = wishes->grid.cells;
  if (!read_range(text, 1000, &fewest, &most) || fewest > cells || most < least) {
    say(error, "clues= must be a count from %d to %d, or a range of them, such as clues=%d-%d",
        least, cells, cells / 2, 2 * cells / 3);
    return false;
  }
  if (fewest > most_clues(wishes)) {
    say(error, "no puzzle with%s and more than %d clues can be made; lower clues=", wishes->named,
        most_clues(wishes));
    return false;
  }
  wishes->fewest = fewest < least ? least : (int)fewest;
  wishes->most = most > most_clues(wishes) ? most_clues(wishes) : (int)most;
  say(wishes->named, fewest == most ? " clues=%d" : " clues=%d-%d", (int)fewest, (int)most);
  int below = wishes->fewest;
  while (!wishes->is_sum_of_orbits[below]) below--;
  while (!wishes->is_sum_of_orbits[wishes->fewest]) wishes->fewest++;
  if (wishes->fewest <= wishes->most) return true;
  say(error, "no puzzle has%s; with that symmetry, the counts go from %d to %d", wishes->named,
      below, wishes->fewest);
  return false;
}

static uint64_t hash_wishes(const Wishes *wishes) {
  const Grid *grid = &wishes->grid;
  const int usual_units = (2 + has_boxes(grid)) * grid->size;
  const int numbers[] = {
      grid->size,         grid->unit_count - usual_units + grid->constraint_count,
      wishes->lowest,     wishes->highest,
      wishes->needed + 1, wishes->fewest,
      wishes->most};
  uint64_t hash = 0;
  for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
    hash = random_mix(hash, (uint64_t)numbers[i]);
  for (int cell = 0; cell < grid->cells; cell++) {
    hash = random_mix(hash, wishes->next_in_orbit[cell]);
    hash = random_mix(hash, has_boxes(grid) ? (uint64_t)box_holding(grid, cell) : 0);
  }
  for (int digit = 1; digit <= grid->size; digit++)
    hash = random_mix(hash, (uint8_t)grid->symbols[digit]);
  for (int unit = usual_units; unit < grid->unit_count; unit++)
    hash = random_mix(hash, grid->units[unit].cells[1]);
  for (int rule = 0; rule < grid->rule_count; rule++) {
    for (const char *letter = grid->rules[rule].type->name; *letter; letter++)
      hash = random_mix(hash, (uint8_t)*letter);
  }
  return hash;
}

bool parse_wishes(Wishes *wishes, const Input *input, Lender *lender, char error[MESSAGE_SIZE]) {
  Given given[WISH_CLAUSES] = {{0}};
  const MoreClauses more = {wish_clauses, WISH_CLAUSES, given, LARGEST_MADE};
  if (!parse_rules(&wishes->grid, input, &more, lender, error) || lender->has_failed) return false;
  if (wishes->grid.fault) return false; /* the error still holds it */
  prepare_to_search(&wishes->grid, lender);
  wishes->named[0] = '\0';
  wishes->lowest = wishes->fewest = 0;
  wishes->highest = HIGHEST_RATING;
  wishes->needed = NO_TECHNIQUE;
  wishes->counts_clues = given[CLUES].is_given;
  wishes->most = wishes->grid.cells;
  if (!take_levels(wishes, given, error) ||
      (given[RATING].is_given && !take_rating(wishes, &given[RATING].text, error)) ||
      (given[NEEDS].is_given && !take_needs(wishes, &given[NEEDS].text, error)))
    return false;
  take_symmetries(wishes, given + FIRST_SYMMETRY);
  if (wishes->counts_clues && !take_clues(wishes, &given[CLUES].text, error)) return false;
  wishes->hash = hash_wishes(wishes);
  return true;
}
