/* Gives each clue its look, and names under the grid what has none. A clue that has no usual look,
 * or does not lie where that needs, gets a letter in each of its cells, and the key says what the
 * letter stands for. */
#include "picture.h"

/* NULL if it has none. */
static const ClueLook *usual_look(const Rule *rule) {
  static const ClueLook *const lists[] = {line_looks, cell_looks, edge_looks};
  /* What `sums=` gives is a cage's sum, and no little killer. */
  const char *name =
      rule->label && strcmp(rule->type->name, "sum") == 0 ? "sums" : rule->type->name;
  for (size_t i = 0; i < sizeof lists / sizeof(const ClueLook *); i++) {
    for (const ClueLook *look = lists[i]; look->name; look++) {
      if (strcmp(look->name, name) == 0) return look;
    }
  }
  return NULL;
}

static bool is_tagged(const Picture *picture, int rule) {
  return picture->plan.is_tagged[rule / 8] >> rule % 8 & 1;
}

void plan_clues(Picture *picture) {
  const Grid *grid = picture->grid;
  assert(grid->rule_count <= MOST_RULES);
  memset(&picture->plan, 0, sizeof picture->plan);
  memset(&picture->taken, 0, sizeof picture->taken);
  for (int i = 0; i < grid->rule_count; i++) {
    const Rule *rule = &grid->rules[i];
    const ClueLook *look = usual_look(rule);
    if (rule->cell_count > 0 && (!look || (look->fits && !look->fits(picture, rule))))
      picture->plan.is_tagged[i / 8] |= (uint8_t)(1 << i % 8);
  }
}

/* a to z, and then a2 to z2. */
static Phrase name_tag(int tag) {
  return tag < 26 ? phrase_of("%c", 'a' + tag) : phrase_of("%c%d", 'a' + tag % 26, tag / 26 + 1);
}

/* They fill the foot of a cell from the left, and then the line above. */
static void put_tags(Picture *picture, const Rule *rule, int tag) {
  enum { IN_LINE = 3, LINES_OF_TAGS = 4 };
  for (int i = 0; i < rule->cell_count; i++) {
    const int place = picture->taken.tags[rule->cells[i]]++;
    const Point middle = moved(corner_of(picture, rule->cells[i]), 9 + place % IN_LINE * 11,
                               33 - place / IN_LINE % LINES_OF_TAGS * 9);
    put_words(picture, middle, 10, name_tag(tag).words);
  }
}

void put_clues(Picture *picture, Layer layer) {
  const Grid *grid = picture->grid;
  for (int i = 0, tag = 0; i < grid->rule_count; i++) {
    const Rule *rule = &grid->rules[i];
    const ClueLook *look = is_tagged(picture, i) ? NULL : usual_look(rule);
    if (rule->cell_count == 0 || layer != (look ? look->layer : LAYER_OF_MARKS)) continue;
    put(picture, "<g class=\"clue %s%s\">", rule->type->name, look ? "" : " tagged");
    if (look) {
      look->draw(picture, rule, look);
    } else {
      put_tags(picture, rule, tag++);
    }
    put(picture, "</g>");
  }
}

/* The key */

enum { KEY_LINE = 17, KEY_LETTER = 6, KEY_GAP = 14, SAMPLE_WIDTH = 32 };

typedef struct {
  Picture *picture;
  int width;
  Point at; /* where the next entry starts, on its baseline */
  bool is_empty;
} Key;

static void make_room_in_key(Key *key, int width) {
  if (key->is_empty || (key->at.x > 0 && key->at.x + width > key->width))
    key->at = (Point){0, key->at.y + KEY_LINE};
  key->is_empty = false;
}

/* An entry is broken between its words if it is longer than a line. */
static void put_entry(Key *key, const ClueLook *sample, const char *words) {
  const int indent = sample ? SAMPLE_WIDTH : 0, most = (key->width - indent) / KEY_LETTER;
  for (int length; *words; words += length + (words[length] == ' '), sample = NULL) {
    length = (int)strlen(words);
    while (length > most || (words[length] && words[length] != ' ')) length--;
    char line[MESSAGE_SIZE] = "";
    say(line, "%.*s", length, words);
    make_room_in_key(key, indent + length * KEY_LETTER);
    if (sample) put_sample(key->picture, sample, moved(key->at, 0, -4));
    put(key->picture, "<text x=\"%d\" y=\"%d\">%s</text>", key->at.x + indent, key->at.y, line);
    key->at.x += indent + length * KEY_LETTER + KEY_GAP;
  }
}

/* `b: arrow 2, r1c1 r5c5 r9c1`. The cells show their order, if that is not the reading order. */
static void put_tagged_entry(Key *key, const Rule *rule, int tag) {
  enum { CELLS_IN_ENTRY = 20 };
  char words[MESSAGE_SIZE] = "";
  bool is_in_order = true;
  say(words, "%s: %s", name_tag(tag).words, rule->type->name);
  for (int i = 0; i < rule->number_count; i++) say(words, " %d", rule->numbers[i]);
  for (int i = 1; i < rule->cell_count; i++) is_in_order &= rule->cells[i - 1] < rule->cells[i];
  for (int i = 0; i < rule->cell_count && !is_in_order; i++) {
    say(words, "%s%s",
        i == 0   ? ", "
        : *words ? " "
                 : "",
        name_cell(key->picture->grid, rule->cells[i]).words);
    if (i % CELLS_IN_ENTRY > 0) continue;
    if (i == 0 && strlen(words) < MESSAGE_SIZE / 5) continue;
    put_entry(key, NULL, words);
    words[0] = '\0';
  }
  put_entry(key, NULL, words);
}

/* Whether an earlier rule has put the same look in the key. */
static bool is_in_key(const ClueLook **looks, const ClueLook *look) {
  while (*looks && *looks != look) looks++;
  const bool is = *looks != NULL;
  *looks = look;
  return is;
}

int put_key(Picture *picture, int top) {
  enum { MOST_LOOKS = 40 };
  const Grid *grid = picture->grid;
  const ClueLook *looks[MOST_LOOKS] = {NULL};
  Key key = {picture, grid->size * CELL_WIDTH, {0, top - 4}, true};
  put(picture, "<g class=\"key\" font-size=\"11\" text-anchor=\"start\">");
  if (!has_boxes(grid)) put_entry(&key, NULL, "no boxes");
  for (int unit = 0; unit < grid->unit_count; unit++) {
    if (grid->units[unit].kind == UNIT_DISJOINT && grid->units[unit].number == 1)
      put_entry(&key, NULL, "disjoint");
  }
  for (int i = 0; i < grid->rule_count; i++) {
    const Rule *rule = &grid->rules[i];
    const ClueLook *look = is_tagged(picture, i) ? NULL : usual_look(rule);
    if (rule->cell_count == 0) put_entry(&key, NULL, rule->type->name);
    if (look && look->key && !is_in_key(looks, look))
      put_entry(&key, look->colour ? look : NULL, look->key);
  }
  for (int i = 0, tag = 0; i < grid->rule_count; i++) {
    if (is_tagged(picture, i)) put_tagged_entry(&key, &grid->rules[i], tag++);
  }
  put(picture, "</g>");
  return key.is_empty ? top : key.at.y + 8;
}
