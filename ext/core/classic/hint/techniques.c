/* The techniques under the names that players use, easiest first. Most are a family's finds as they
 * come. Some are one shape among them, which a test picks out. */
#include "steps.h"

/* Two strong links have a name for each shape. */

static StrongLinks links_in(const Deduction *deduction) {
  StrongLinks row;
  GET_DETAILS(&row, deduction);
  return row;
}

static bool is_ungrouped(const StrongLinks *row) {
  return !row->links[0].is_grouped && !row->links[1].is_grouped;
}

static bool joins_in_line(const StrongLinks *row) {
  return common_units(row->links[0].out | row->links[1].in) & ((1U << FIRST_BOX) - 1);
}

/* Two parallel lines, joined by a crossing one. If the other ends lined up too, it would be an
 * X-wing. */
static bool is_skyscraper(const Deduction *deduction) {
  StrongLinks row = links_in(deduction);
  unsigned lines = common_units(row.links[0].in | row.links[1].out) & ((1U << FIRST_BOX) - 1);
  return is_ungrouped(&row) && unit_kind(row.links[0].unit) == unit_kind(row.links[1].unit) &&
         joins_in_line(&row) && !lines;
}

/* A column and a row, joined in a box. */
static bool is_kite(const Deduction *deduction) {
  StrongLinks row = links_in(deduction);
  return is_ungrouped(&row) && unit_kind(row.links[0].unit) == UNIT_COLUMN &&
         unit_kind(row.links[1].unit) == UNIT_ROW;
}

/* A line and a box. */
static bool is_turbot_fish(const Deduction *deduction) {
  StrongLinks row = links_in(deduction);
  return is_ungrouped(&row) && unit_kind(row.links[1].unit) == UNIT_BOX;
}

/* A line, and a box whose places lie on one of its rows and one of its columns. */
static bool is_empty_rectangle(const Deduction *deduction) {
  StrongLinks row = links_in(deduction);
  return !row.links[0].is_grouped && unit_kind(row.links[1].unit) == UNIT_BOX;
}

static bool is_bug_plus_one(const Deduction *deduction) {
  Bug bug;
  GET_DETAILS(&bug, deduction);
  return count_candidates(&bug.extras) == 1;
}

/* clang-format off */
INTERNAL const PlayerTechnique player_techniques[PLAYER_TECHNIQUES] = {
    {"a ",  "last cell",             find_last_cells,     {1},                             NULL,               FILLS,         10, 10},
    {"a ",  "hidden single",         find_hidden_singles, {1},                             NULL,               FILLS,         12, 15},
    {"a ",  "naked single",          find_naked_singles,  {1},                             NULL,               FILLS,         17, 23},
    {"",    "pointing",              find_pointing,       {2},                             NULL,               REMOVES,       17, 26},
    {"",    "claiming",              find_claiming,       {2},                             NULL,               REMOVES,       20, 28},
    {"a ",  "naked pair",            find_naked_sets,     {2},                             NULL,               REMOVES,       20, 30},
    {"a ",  "hidden pair",           find_hidden_sets,    {2},                             NULL,               REMOVES,       20, 34},
    {"a ",  "naked triple",          find_naked_sets,     {3},                             NULL,               REMOVES,       25, 36},
    {"a ",  "hidden triple",         find_hidden_sets,    {3},                             NULL,               REMOVES,       25, 40},
    {"an ", "X-wing",                find_fish,           {2},                             NULL,               REMOVES,       32, 40},
    {"a ",  "skyscraper",            find_strong_links,   {2},                             is_skyscraper,      REMOVES,       38, 44},
    {"a ",  "two-string kite",       find_strong_links,   {2},                             is_kite,            REMOVES,       38, 44},
    {"a ",  "turbot fish",           find_strong_links,   {2},                             is_turbot_fish,     REMOVES,       38, 44},
    {"an ", "XY-wing",               find_small_wings,    {2},                             NULL,               REMOVES,       38, 44},
    {"an ", "XYZ-wing",              find_small_wings,    {3},                             NULL,               REMOVES,       38, 44},
    {"a ",  "swordfish",             find_fish,           {3},                             NULL,               REMOVES,       38, 44},
    {"a ",  "unique rectangle 1",    find_rectangles,     {.rectangle = RECTANGLE_1},      NULL,               REMOVES,       40, HIGHEST_RATING},
    {"a ",  "unique rectangle 2",    find_rectangles,     {.rectangle = RECTANGLE_2},      NULL,               REMOVES,       40, HIGHEST_RATING},
    {"a ",  "unique rectangle 3",    find_rectangles,     {.rectangle = RECTANGLE_3},      NULL,               REMOVES,       40, HIGHEST_RATING},
    {"a ",  "unique rectangle 4",    find_rectangles,     {.rectangle = RECTANGLE_4},      NULL,               REMOVES,       40, HIGHEST_RATING},
    {"a ",  "unique rectangle 5",    find_rectangles,     {.rectangle = RECTANGLE_5},      NULL,               REMOVES,       40, HIGHEST_RATING},
    {"a ",  "unique rectangle 6",    find_rectangles,     {.rectangle = RECTANGLE_6},      NULL,               REMOVES,       40, HIGHEST_RATING},
    {"a ",  "hidden rectangle",      find_rectangles,     {.rectangle = HIDDEN_RECTANGLE}, NULL,               REMOVES,       40, HIGHEST_RATING},
    {"an ", "avoidable rectangle 1", find_rectangles,     {.rectangle = AVOIDABLE_1},      NULL,               REMOVES,       40, HIGHEST_RATING},
    {"an ", "avoidable rectangle 2", find_rectangles,     {.rectangle = AVOIDABLE_2},      NULL,               REMOVES,       40, HIGHEST_RATING},
    {"a ",  "BUG+1",                 find_bugs,           {0},                             is_bug_plus_one,    REMOVES,       40, HIGHEST_RATING},
    {"an ", "empty rectangle",       find_strong_links,   {2},                             is_empty_rectangle, REMOVES,       40, HIGHEST_RATING},
    {"a ",  "W-wing",                find_w_wings,        {0},                             NULL,               REMOVES,       40, HIGHEST_RATING},
    {"a ",  "remote pair",           find_colourings,     {2},                             NULL,               REMOVES,       40, HIGHEST_RATING},
    {"",    "simple colouring",      find_colourings,     {1},                             NULL,               REMOVES,       40, HIGHEST_RATING},
    {"a ",  "finned X-wing",         find_finned_fish,    {2},                             NULL,               REMOVES,       40, HIGHEST_RATING},
    {"a ",  "naked quad",            find_naked_sets,     {4},                             NULL,               REMOVES,       40, HIGHEST_RATING},
    {"a ",  "hidden quad",           find_hidden_sets,    {4},                             NULL,               REMOVES,       40, HIGHEST_RATING},
    {"a ",  "jellyfish",             find_fish,           {4},                             NULL,               REMOVES,       40, HIGHEST_RATING},
    {"a ",  "finned swordfish",      find_finned_fish,    {3},                             NULL,               REMOVES,       40, HIGHEST_RATING},
    {"a ",  "finned jellyfish",      find_finned_fish,    {4},                             NULL,               REMOVES,       40, HIGHEST_RATING},
    {"an ", "X-chain",               find_alternating,    {.alternating = X_CHAIN},        NULL,               FOLLOWS_LINKS, 40, HIGHEST_RATING},
    {"an ", "XY-chain",              find_alternating,    {.alternating = XY_CHAIN},       NULL,               FOLLOWS_LINKS, 40, HIGHEST_RATING},
    {"a ",  "Sue de Coq",            find_sue_de_coqs,    {0},                             NULL,               REMOVES,       40, HIGHEST_RATING},
    {"an ", "ALS-XZ",                find_als_pairs,      {0},                             NULL,               REMOVES,       40, HIGHEST_RATING},
    {"an ", "AIC",                   find_alternating,    {.alternating = ANY_CHAIN},      NULL,               FOLLOWS_LINKS, 40, HIGHEST_RATING},
};
/* clang-format on */

Look look_at_game(Game *game, const Marks *marks, bool wants_workspace) {
  if (wants_workspace && !game->workspace)
    game->workspace = workspace_open(game->lender, game->most_candidates, false);
  return (Look){marks,           &everywhere,    &game->entries,
                game->workspace, game->no_links, .wants_large_sets = true};
}

typedef struct {
  Collector base;
  const PlayerTechnique *technique;
  Collector *next;
} Namer;

static void name_find(Collector *collector, const Deduction *deduction) {
  Namer *namer = (Namer *)collector;
  if (namer->technique->is_meant && !namer->technique->is_meant(deduction)) return;
  Deduction named = *deduction;
  named.technique = namer->technique->name;
  offer(namer->next, &named);
  collector->is_done = namer->next->is_done;
}

void find_technique(Game *game, const Marks *marks, int technique, Collector *collector) {
  Namer namer = {{name_find, false, NO_RANK}, &player_techniques[technique], collector};
  bool follows_links = namer.technique->manner == FOLLOWS_LINKS;
  const Look look = look_at_game(game, marks, follows_links);
  if (watch_allows(&game->lender->watch, 40) && (look.workspace || !follows_links))
    namer.technique->find(&look, namer.technique->variety, &namer.base);
}
