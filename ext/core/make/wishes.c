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
  if (!wishes->rules.is_classic) {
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

/* The ratings of a puzzle that needs a technique, or a later one up to the next line. The scale's
 * techniques below the lowest do no more than the earlier ones of the list, and those up to the
 * highest do no less than it. */
static const struct {
  const char *technique;
  int lowest, highest;
} needed_ratings[] = {
    {"last cell", 10, 10},
    {"hidden single", 12, 15},
    {"naked single", 17, 23},
    {"pointing", 17, 26},
    {"claiming", 20, 28},
    {"naked pair", 20, 30},
    {"hidden pair", 20, 34},
    {"naked triple", 25, 36},
    {"hidden triple", 25, 40},
    {"X-wing", 32, 40},
    {"skyscraper", 38, 44},
    {"unique rectangle 1", 40, HIGHEST_RATING},
    {"", 0, 0},
};

static bool take_needs(Wishes *wishes, const Text *text, char *error) {
  for (int technique = 0, line = 0; technique < PLAYER_TECHNIQUES; technique++) {
    char name[MESSAGE_SIZE] = "needs=";
    const char *value = name + strlen(name);
    spell_as_wish(player_techniques[technique].name, name);
    line += strcmp(needed_ratings[line + 1].technique, player_techniques[technique].name) == 0;
    int at = text->start;
    if (!text_take(text, &at, value) || at < text->end) continue;
    wishes->needed = technique;
    return narrow_ratings(wishes, name, needed_ratings[line].lowest, needed_ratings[line].highest,
                          error);
  }
  say(error, "needs= must be a technique of sudoku_hint, with - for a space, such as needs=x-wing "
             "or needs=naked-pair");
  return false;
}

/* Clues */

static void take_symmetries(Wishes *wishes, const Given *given) {
  const int size = wishes->rules.size, cells = wishes->rules.cells;
  memset(wishes->group_size, 0, sizeof wishes->group_size);
  memset(wishes->is_sum_of_groups, 0, sizeof wishes->is_sum_of_groups);
  wishes->is_sum_of_groups[0] = true;
  for (int first = 0; first < cells; first++) {
    if (wishes->group_size[first]) continue;
    int group[8] = {first}, count = 1;
    wishes->group_size[first] = 1;
    for (int i = 0; i < count * (SYMMETRY_FLIP + 1); i++) {
      Symmetry symmetry = (Symmetry)(i % (SYMMETRY_FLIP + 1));
      int partner = partner_of(size, group[i / (SYMMETRY_FLIP + 1)], symmetry);
      if (!given[symmetry].is_given || wishes->group_size[partner]) continue;
      wishes->group_size[partner] = 1;
      group[count++] = partner;
    }
    for (int i = 0; i < count; i++) {
      wishes->next_in_group[group[i]] = (uint8_t)group[(i + 1) % count];
      wishes->group_size[group[i]] = (uint8_t)count;
      wishes->is_first_of_group[group[i]] = i == 0;
    }
    for (int sum = cells; sum >= count; sum--)
      wishes->is_sum_of_groups[sum] |= wishes->is_sum_of_groups[sum - count];
  }
  for (int symmetry = SYMMETRY_ROTATE_180; symmetry <= SYMMETRY_FLIP; symmetry++) {
    if (given[symmetry].is_given)
      say(wishes->named, " %s", wish_clauses[FIRST_SYMMETRY + symmetry].name);
  }
}

/* Two digits without a clue could be swapped. With plain boxes, more is proved for three sizes. */
static int fewest_clues(const Rules *rules) {
  bool is_plain = rules->box_rows > 1 && rules->box_columns > 1 && !rules->has_diagonals;
  static const int proved[LARGEST_MADE + 1] = {[4] = 4, [6] = 8, [9] = 17};
  return is_plain && proved[rules->size] ? proved[rules->size] : rules->size - 1;
}

static bool take_clues(Wishes *wishes, const Text *text, char *error) {
  int64_t fewest, most;
  int least = fewest_clues(&wishes->rules), cells = wishes->rules.cells;
  if (!read_range(text, 1000, &fewest, &most) || fewest > cells || most < least) {
    say(error, "clues= must be a count from %d to %d, or a range of them, such as clues=%d-%d",
        least, cells, cells / 2, 2 * cells / 3);
    return false;
  }
  wishes->fewest = fewest < least ? least : (int)fewest;
  wishes->most = most > cells ? cells : (int)most;
  say(wishes->named, fewest == most ? " clues=%d" : " clues=%d-%d", (int)fewest, (int)most);
  int below = wishes->fewest;
  while (!wishes->is_sum_of_groups[below]) below--;
  while (!wishes->is_sum_of_groups[wishes->fewest]) wishes->fewest++;
  if (wishes->fewest <= wishes->most) return true;
  say(error, "no puzzle has%s; with that symmetry, the counts go from %d to %d", wishes->named,
      below, wishes->fewest);
  return false;
}

static uint64_t hash_wishes(const Wishes *wishes) {
  const Rules *rules = &wishes->rules;
  const int numbers[] = {rules->size,        rules->has_diagonals, wishes->lowest, wishes->highest,
                         wishes->needed + 1, wishes->fewest,       wishes->most};
  uint64_t hash = 0;
  for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
    hash = random_mix(hash, (uint64_t)numbers[i]);
  for (int cell = 0; cell < rules->cells; cell++) {
    hash = random_mix(hash, wishes->next_in_group[cell]);
    hash = random_mix(hash, has_boxes(rules) ? rules->box_of[cell] : 0);
  }
  for (int digit = 0; digit < rules->size; digit++)
    hash = random_mix(hash, (uint8_t)rules->symbols[digit]);
  return hash;
}

bool wishes_parse(Wishes *wishes, const Input *input, char error[MESSAGE_SIZE]) {
  Given given[WISH_CLAUSES] = {{0}};
  const MoreClauses more = {"wish", wish_clauses, WISH_CLAUSES, given, LARGEST_MADE};
  if (!rules_parse(&wishes->rules, input, &more, error)) return false;
  say(error, "%s", wishes->rules.fault);
  wishes->named[0] = '\0';
  wishes->lowest = wishes->fewest = 0;
  wishes->highest = HIGHEST_RATING;
  wishes->needed = NO_TECHNIQUE;
  wishes->counts_clues = given[CLUES].is_given;
  wishes->most = wishes->rules.cells;
  if (error[0] || !take_levels(wishes, given, error) ||
      (given[RATING].is_given && !take_rating(wishes, &given[RATING].text, error)) ||
      (given[NEEDS].is_given && !take_needs(wishes, &given[NEEDS].text, error)))
    return false;
  take_symmetries(wishes, given + FIRST_SYMMETRY);
  if (wishes->counts_clues && !take_clues(wishes, &given[CLUES].text, error)) return false;
  wishes->hash = hash_wishes(wishes);
  return true;
}
