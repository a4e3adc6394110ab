/* Regions, cages and sums, from lists as people store them. The number of cells settles how a list
 * is cut. For four cells, these are the same labels:
 *
 *   a a . b        ["a", "a", null, "b"]        aa.b        a,a,,b */
#include "labels.h"

#include <string.h>

typedef enum {
  CUT_WORDS,
  CUT_CHARACTERS,
  CUT_FIELDS,       /* words, and the empty fields of a CSV */
  CUT_ALPHANUMERIC, /* words, with any sign as a separator: `1-1-2`, or a grid with rules */
  CUTS,
} Cut;

typedef struct {
  int start, end; /* equal for an empty field */
} Label;

typedef struct {
  const Text *text;
  int count; /* even past MOST_CELLS */
  Label at[MOST_CELLS];
} Labels;

static void add_label(Labels *labels, int start, int end) {
  if (labels->count < MOST_CELLS) labels->at[labels->count] = (Label){start, end};
  labels->count++;
}

static bool separates_labels(Char c, Cut cut) {
  const int in_words = CH_DIGIT | CH_LETTER | CH_SMALL_X | CH_CAPITAL_X;
  if (cut == CUT_ALPHANUMERIC) return !(meaning(c) & in_words);
  return meaning(c) & (ANY_SEPARATOR | ANY_BRACKET | CH_SLASH | CH_LINE_END) && c.symbol != '!';
}

static void cut_labels(const Text *text, Cut cut, Labels *labels) {
  labels->text = text;
  labels->count = 0;
  bool is_field_empty = true, follows_delimiter = false;
  for (int at = text->start; at < text->end;) {
    Char c = char_at(text, at);
    int end = c.next;
    if (!separates_labels(c, cut)) {
      while (cut != CUT_CHARACTERS && end < text->end && !separates_labels(char_at(text, end), cut))
        end = char_at(text, end).next;
      add_label(labels, at, end);
      is_field_empty = false;
    } else if (cut == CUT_FIELDS && meaning(c) & (ANY_DELIMITER | CH_LINE_END)) {
      bool is_delimiter = meaning(c) != CH_LINE_END;
      if (is_field_empty && (is_delimiter || follows_delimiter)) add_label(labels, at, at);
      is_field_empty = true;
      follows_delimiter = is_delimiter;
    }
    at = end;
  }
  if (is_field_empty && follows_delimiter) add_label(labels, text->end, text->end);
}

/* If no cut fits, leaves the count that comes closest. */
static bool cut_for_cells(const Text *text, int cells, Labels *labels) {
  int closest = -cells;
  for (int cut = 0; cut < CUTS; cut++) {
    cut_labels(text, (Cut)cut, labels);
    if (labels->count == cells) return true;
    int off = labels->count - cells, least = closest - cells;
    if ((off < 0 ? -off : off) < (least < 0 ? -least : least) || cut == 0) closest = labels->count;
  }
  labels->count = closest;
  return false;
}

bool has_label_for_each(const Text *list, int cells) {
  Labels labels;
  return cut_for_cells(list, cells, &labels);
}

static bool cut_for_rules(Rules *rules, const char *clause, const Text *list, Labels *labels) {
  if (cut_for_cells(list, rules->cells, labels)) return true;
  say(rules->fault, "%s= has %s, and a %dx%d board has %d cells", clause,
      name_count(labels->count, "label").words, rules->size, rules->size, rules->cells);
  return false;
}

static bool is_same_label(const Text *text, Label a, Label b) {
  int size = a.end - a.start;
  return size == b.end - b.start &&
         (size == 0 || (text->bytes[a.end - 1] == text->bytes[b.end - 1] &&
                        memcmp(text->bytes + a.start, text->bytes + b.start, (size_t)size) == 0));
}

/* `.`, `-`, `null` or an empty field. */
static bool is_no_label(const Text *text, Label label) {
  int at = label.start;
  if (!text_take(text, &at, ".") && !text_take(text, &at, "-")) text_take(text, &at, "null");
  return at == label.end;
}

/* Numbers the different labels in the order of their first cells, and moves them to the front of
 * the list. Returns how many there are. */
static int number_labels(Labels *labels, bool allows_none, uint16_t *number_of) {
  int count = 0;
  for (int cell = 0; cell < labels->count; cell++) {
    Label label = labels->at[cell];
    int number = count - 1; /* backwards, since neighbours often share a label */
    while (number >= 0 && !is_same_label(labels->text, labels->at[number], label)) number--;
    if (number < 0 && allows_none && is_no_label(labels->text, label)) number = NO_CAGE;
    if (number < 0) labels->at[number = count++] = label;
    number_of[cell] = (uint16_t)number;
  }
  return labels->count = count;
}

static void count_members(const uint16_t *number_of, int cells, uint16_t sizes[MOST_CELLS + 1]) {
  memset(sizes, 0, (size_t)cells * sizeof *sizes);
  sizes[NO_CAGE] = 0;
  for (int cell = 0; cell < cells; cell++) sizes[number_of[cell]]++;
}

void take_regions(Rules *rules, const Text *list) {
  Labels labels;
  uint16_t region_of[MOST_CELLS], sizes[MOST_CELLS + 1];
  if (!cut_for_rules(rules, "regions", list, &labels)) return;
  int count = number_labels(&labels, false, region_of);
  count_members(region_of, rules->cells, sizes);
  for (int region = 0; region < count; region++) {
    if (sizes[region] == rules->size) continue;
    say(rules->fault, "region %d has %s, and a region has %d", region + 1,
        name_count(sizes[region], "cell").words, rules->size);
    return;
  }
  for (int cell = 0; cell < rules->cells; cell++) rules->box_of[cell] = (uint8_t)region_of[cell];
}

/* Sums */

/* 0 for no sum, and -1 for what is no number. */
static int read_sum(const Text *text, Label label) {
  enum { LARGEST_SUM = 9999 };
  if (is_no_label(text, label)) return 0;
  Text word = text_part(text, label.start, label.end);
  int64_t thousandths;
  bool is_number = take_thousandths(&word, &label.start, &thousandths) && label.start == label.end;
  return is_number && thousandths % 1000 == 0 && thousandths / 1000 <= LARGEST_SUM
             ? (int)(thousandths / 1000)
             : -1;
}

/* Whether `a` sorts before `b`, with runs of digits as numbers: 9 before 10, and c9 before c10.
 * With `small_first`, z comes before A. */
static bool sorts_before(const Text *text, Label a, Label b, bool small_first) {
  while (a.start < a.end && b.start < b.end) {
    int a_digits = span_of(text, a.start, a.end, CH_DIGIT).length,
        b_digits = span_of(text, b.start, b.end, CH_DIGIT).length;
    if (a_digits && b_digits && a_digits != b_digits) return a_digits < b_digits;
    int codes[2] = {text_decode(text, &a.start), text_decode(text, &b.start)};
    for (int i = 0; i < 2 && small_first; i++)
      codes[i] ^= (codes[i] | 0x20) >= 'a' && (codes[i] | 0x20) <= 'z' ? 0x20 : 0;
    if (codes[0] != codes[1]) return codes[0] < codes[1];
  }
  return a.start == a.end && b.start < b.end;
}

/* For each place in the order of the labels, its cage. Labels that run a-z and then A-Z across the
 * board are taken to be in order as they come. */
static void sort_cages(const Labels *cages, uint16_t *cage_at) {
  bool is_in_order = true;
  for (int cage = 1; cage < cages->count && is_in_order; cage++)
    is_in_order = sorts_before(cages->text, cages->at[cage - 1], cages->at[cage], true);
  for (int cage = 0; cage < cages->count; cage++) {
    int at = cage;
    for (; !is_in_order && at > 0 &&
           sorts_before(cages->text, cages->at[cage], cages->at[cage_at[at - 1]], false);
         at--)
      cage_at[at] = cage_at[at - 1];
    cage_at[at] = (uint16_t)cage;
  }
}

static bool set_sum(Rules *rules, const Labels *sums, int entry, int cage) {
  int sum = read_sum(sums->text, sums->at[entry]);
  if (sum < 0) {
    say(rules->fault, "entry %d of sums= is not a whole number below 10000", entry + 1);
  } else if (sum > 0 && cage == NO_CAGE) {
    say(rules->fault, "r%dc%d has a sum, and is in no cage", entry / rules->size + 1,
        entry % rules->size + 1);
  } else if (sum > 0 && rules->sum_of[cage] && rules->sum_of[cage] != sum) {
    say(rules->fault, "cage %d has two sums, %d and %d", cage + 1, rules->sum_of[cage], sum);
  } else if (sum > 0) {
    rules->sum_of[cage] = (uint16_t)sum;
  }
  return !rules->fault[0];
}

static void take_sums(Rules *rules, const Labels *cages, const Text *list) {
  Labels sums;
  cut_labels(list, CUT_WORDS, &sums);
  int words = sums.count;
  if (words != rules->cells && words != rules->cages) cut_labels(list, CUT_FIELDS, &sums);
  if (sums.count != rules->cells && sums.count != rules->cages) {
    say(rules->fault, "sums= has %s; give one for each of the %s, or for each of the %d cells",
        name_count(words, "number").words, name_count(rules->cages, "cage").words, rules->cells);
    return;
  }
  uint16_t cage_at[MOST_CELLS];
  bool is_by_cell = sums.count == rules->cells;
  if (!is_by_cell) sort_cages(cages, cage_at);
  const uint16_t *cage_of = is_by_cell ? rules->cage_of : cage_at;
  for (int entry = 0; entry < sums.count && set_sum(rules, &sums, entry, cage_of[entry]); entry++)
    continue;
}

void take_cages(Rules *rules, const Text *list, const Text *sums) {
  Labels labels;
  uint16_t sizes[MOST_CELLS + 1];
  if (!cut_for_rules(rules, "cages", list, &labels)) return;
  rules->cages = number_labels(&labels, true, rules->cage_of);
  count_members(rules->cage_of, rules->cells, sizes);
  for (int cage = 0; cage < rules->cages; cage++) {
    rules->sum_of[cage] = 0;
    if (sizes[cage] <= rules->size) continue;
    say(rules->fault, "cage %d has %d cells, and a cage has at most %d", cage + 1, sizes[cage],
        rules->size);
    return;
  }
  if (sums) take_sums(rules, &labels, sums);
}
