/* Finned fish. But for its fins, a digit's places in some lines lie on as many crossing lines. The
 * fins are in one box, so either way the crossing lines lose the digit there.
 *
 *   . 5 . | . . . | 5 f f      If no fin f is 5, this is an X-wing, and no x is 5.
 *   . . . | . . . | x . .      If one is, no x is 5 either, since they share its box.
 *   . . . | . . . | x . .
 *   . 5 . | . . . | 5 . .
 *
 * In a sashimi fish, the corner beside the fins is missing. */
#include "patterns.h"

typedef struct {
  int digit, box;
  unsigned base_units, cover_units;
  Cells fins;
} FinnedFish;

static void tell_finned_fish(Words *words, const Deduction *deduction) {
  FinnedFish fish;
  GET_DETAILS(&fish, deduction);
  int digit = fish.digit + 1;
  tell(words, "If %s is %d, no other cell of %s is. ", cells_or(fish.fins).text, digit,
       unit_named(fish.box).text);
  Wording cover = units_named(fish.cover_units);
  tell(words, "If not, then in %s, %d fits only in %s, so it is nowhere else in %s. ",
       units_named(fish.base_units).text, digit, cover.text, cover.text);
  tell(words, "Either way, %s.", conclusion(deduction).text);
}

typedef struct {
  const Marks *marks;
  int size, digit;
  int first_base, first_cover; /* FIRST_ROW and FIRST_COLUMN, one way round or the other */
  Collector *collector;
} FishSearch;

static void offer_finned_fish(const FishSearch *search, unsigned base, unsigned cover) {
  static const char *const names[] = {"finned X-wing", "finned swordfish", "finned jellyfish"};
  FinnedFish fish = {
      search->digit, 0, base << search->first_base, cover << search->first_cover, {0, 0}};
  Cells places = search->marks->all.of[fish.digit];
  Cells in_base = cells_of_units(fish.base_units), in_cover = cells_of_units(fish.cover_units);
  fish.fins = places & in_base & ~in_cover;
  if (!any_cell(fish.fins)) return;
  fish.box = FIRST_BOX + box_of(lowest_cell(fish.fins));
  Cells losers = places & in_cover & ~in_base & cells_of_unit[fish.box];
  if (!any_cell(losers)) return;
  Deduction deduction;
  BEGIN_DEDUCTION(&deduction, names[search->size - 2], tell_finned_fish, &fish);
  deduction.removes.of[fish.digit] = losers;
  deduction.pattern.of[fish.digit] = places & in_base;
  deduction.units = fish.base_units | fish.cover_units | 1U << fish.box;
  offer(search->collector, &deduction);
}

/* Tries each box for the fins. The cover takes in every place outside it, and some of its own
 * lines. */
static void try_fin_boxes(const FishSearch *search, unsigned base) {
  unsigned in_band[3] = {0, 0, 0};
  FOR_BITS(line, base)
    in_band[line / 3] |= search->marks->places[search->digit][search->first_base + line];
  for (int band = 0; band < 3; band++) {
    unsigned elsewhere = in_band[(band + 1) % 3] | in_band[(band + 2) % 3];
    for (unsigned stack = 7; stack < FULL_MASK && mask_size(elsewhere) <= search->size;
         stack <<= 3) {
      unsigned needed = elsewhere | (in_band[band] & ~stack), free = stack & ~needed, more = 0;
      if (mask_size(needed) > search->size || !(in_band[band] & free)) continue;
      do {
        if (mask_size(needed | more) == search->size)
          offer_finned_fish(search, base, needed | more);
      } while ((more = next_submask(more, free)));
    }
  }
}

void find_finned_fish(const Look *look, Variety variety, Collector *collector) {
  const int size = variety.size;
  for (int turn = 0; turn < 18 && !collector->is_done; turn++) {
    int first_base = turn % 2 ? FIRST_COLUMN : FIRST_ROW;
    FishSearch search = {
        look->marks, size, turn / 2, first_base, FIRST_ROW + FIRST_COLUMN - first_base, collector};
    unsigned lines = 0; /* a line with one place has a single */
    for (int line = 0; line < 9; line++)
      lines |= (unsigned)(mask_size(look->marks->places[search.digit][first_base + line]) > 1)
               << line;
    for (unsigned base = next_submask(0, lines); base; base = next_submask(base, lines)) {
      if (mask_size(base) == size) try_fin_boxes(&search, base);
    }
  }
}
