/* `cages=` and `sums=`. Each cage is one rule that its digits differ, and one for its sum. */
#include "clues.h"

static const RuleType labelled_cage = {"cage", "cage", tell_cage},
                      labelled_sum = {"sum", "cage", tell_cage};

/* 0 for no sum, and -1 for what is no number. */
static int read_sum(const Text *text, Label label) {
  enum { LARGEST_SUM = 9999 };
  Text word = text_part(text, label.start, label.end);
  if (is_no_label(text, label) || is_named(&word, "x")) return 0;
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

/* `cage` may be NO_LABEL. The cages are the grid's first rules. */
static bool set_sum(Parser *parser, const Labels *entries, int entry, int cage, int *sums) {
  const Grid *grid = parser->builder.grid;
  int sum = read_sum(entries->text, entries->at[entry]);
  if (sum < 0) {
    say(blame_data(parser), "entry %d of sums= is not a whole number below 10000", entry + 1);
  } else if (sum > 0 && cage == NO_LABEL) {
    say(blame_data(parser), "%s has a sum, and is in no cage", name_cell(grid, entry).words);
  } else if (sum > 0 && sums[cage] && sums[cage] != sum) {
    say(blame_data(parser), "cage %s has two sums, %d and %d", grid->rules[cage].label, sums[cage],
        sum);
  } else if (sum > 0) {
    sums[cage] = sum;
  }
  return !parser->error[0];
}

static bool read_sums(Parser *parser, const Areas *cages, int *sums) {
  const int cells = parser->builder.grid->cells, count = cages->labels.count;
  Labels entries;
  if (!cut_for_count(&parser->given[SUMS].text, cells, count, &entries)) {
    say(blame_data(parser),
        "sums= has %s; give one for each of the %s, or for each of the %d cells",
        name_count(entries.count, "number").words, name_count(count, "cage").words, cells);
    return false;
  }
  uint16_t cage_at[MOST_CELLS] = {0};
  if (entries.count != cells) sort_cages(&cages->labels, cage_at);
  const uint16_t *cage_of = entries.count == cells ? cages->of_cell : cage_at;
  for (int entry = 0; entry < entries.count; entry++) {
    if (!set_sum(parser, &entries, entry, cage_of[entry], sums)) return false;
  }
  return true;
}

static bool add_sums_of_cages(Parser *parser, const Areas *cages) {
  Builder *builder = &parser->builder;
  int *sums = pool_take(&builder->pool, (size_t)cages->labels.count * sizeof *sums);
  if (!sums) return false;
  memset(sums, 0, (size_t)cages->labels.count * sizeof *sums);
  if (!read_sums(parser, cages, sums)) return false;
  for (int cage = 0; cage < cages->labels.count && !builder->pool.lender->has_failed; cage++) {
    Rule rule = builder->rules[cage];
    if (sums[cage] == 0) continue;
    if (!can_make_sum(builder->grid, rule.cell_count, sums[cage])) {
      say(blame_data(parser), "cage %s ", rule.label);
      say_sums_of_cage(parser->error, builder->grid, rule.cell_count, sums[cage]);
      return false;
    }
    rule.type = &labelled_sum;
    rule.numbers = &sums[cage];
    rule.number_count = 1;
    add_rule(builder, &rule);
    add_constraint(builder, &(Constraint){CONSTRAINT_SUM, FOR_BOTH, rule.cell_count, rule.cells,
                                          .total = sums[cage]});
  }
  return true;
}

bool add_cages(Parser *parser) {
  Builder *builder = &parser->builder;
  Areas cages;
  if (!parser->given[CAGES].is_given) say(blame_data(parser), "sums= needs cages=");
  if (parser->error[0] || !take_areas(parser, CAGES, &cages)) return false;
  for (int cage = 0; cage < cages.labels.count; cage++) {
    Rule rule = {&labelled_cage, cage + 1, keep_label(parser, &cages, cage),
                 .cell_count = cages.starts[cage + 1] - cages.starts[cage],
                 .cells = cages.cells + cages.starts[cage]};
    if (!rule.label) return false;
    if (rule.cell_count > builder->grid->size) {
      say(blame_data(parser), "cage %s has %d cells, and a cage has at most %d", rule.label,
          rule.cell_count, builder->grid->size);
      return false;
    }
    add_rule(builder, &rule);
    add_constraint(builder, &(Constraint){CONSTRAINT_DIFFER, FOR_BOTH, rule.cell_count, rule.cells,
                                          .set_count = 0});
  }
  return !parser->given[SUMS].is_given || add_sums_of_cages(parser, &cages);
}
