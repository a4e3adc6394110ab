/* Two or three strong links on one digit, joined in a row. A link divides the digit's places in a
 * unit into two ends, so one end or the other holds the digit.
 *
 *   A . . | B . .     A or B is 5, and C or D is 5. A and C share a column, so not both are.
 *   . . . | . x .     Then B or D is 5, and no x, which sees both, is.
 *   C . . | . D . */
#include "patterns.h"

typedef struct {
  Cells cells; /* all the digit's places in the unit */
  Cells ends[2];
  Cells sees[2];  /* the other places that see all of each end, outside the unit */
  unsigned in[2]; /* the units that hold all of each end */
  int unit;
  bool is_grouped;
} Link;

typedef struct {
  const Marks *marks;
  int length, digit;
  int count;
  Link links[2 * 9 + 18]; /* boxes, rows, columns */
  uint64_t with_end_in[2]
                      [UNITS]; /* the links, as a set, whose end is in a unit and can be entered */
  bool has_find;               /* for this digit */
  Collector *collector;
} LinkSearch;

static void add_link(LinkSearch *search, int unit, unsigned first, unsigned second) {
  Link *link = &search->links[search->count++];
  Cells places = search->marks->all.of[search->digit];
  link->cells = places & cells_of_unit[unit];
  link->unit = unit;
  link->is_grouped = mask_size(search->marks->places[search->digit][unit]) > 2;
  for (int end = 0; end < 2; end++) {
    Cells cells = {0, 0}, sees = places & ~cells_of_unit[unit];
    unsigned in = ~(1U << unit);
    FOR_BITS(position, end == 0 ? first : second) {
      int cell = unit_cell(unit, position);
      cells |= cell_alone[cell];
      sees &= peers_of[cell];
      in &= home_of[cell].units;
    }
    link->ends[end] = cells;
    link->sees[end] = sees;
    link->in[end] = in;
  }
  /* A row can go on into a link only if the link's other end sees something. */
  for (int end = 0; end < 2; end++) {
    FOR_BITS(other, any_cell(link->sees[!end]) ? link->in[end] : 0)
      search->with_end_in[end][other] |= UINT64_C(1) << (search->count - 1);
  }
}

/* The rows of a box, or the boxes of a line, as positions; and the columns of a box. */
static const unsigned thirds[3] = {07, 070, 0700}, box_columns[3] = {0111, 0222, 0444};

/* If the places lie in exactly two of three parts, gives what each of those has. */
static bool split_in_two(unsigned places, const unsigned parts[3], unsigned halves[3]) {
  int count = 0;
  for (int i = 0; i < 3; i++) {
    halves[count] = places & parts[i];
    count += halves[count] != 0;
  }
  return count == 2;
}

static bool is_on_one_line(unsigned places) {
  int first = mask_first(places);
  return !(places & ~thirds[first / 3]) || !(places & ~box_columns[first % 3]);
}

/* Places that all lie on the row and the column through one cell of a box, the centre. */
static bool add_cross_links(LinkSearch *search, int box, unsigned places) {
  for (int centre = 0; centre < 9; centre++) {
    unsigned row = thirds[centre / 3], column = box_columns[centre % 3];
    if (places & ~(row | column)) continue;
    unsigned row_arm = places & row & ~column, column_arm = places & column & ~row;
    bool is_row_short = mask_size(row_arm) == 1, is_column_short = mask_size(column_arm) == 1;
    if (!is_row_short && !is_column_short) add_link(search, box, places & column, places & row);
    if (is_column_short && (!is_row_short || search->length == 2))
      add_link(search, box, column_arm, places & ~column_arm);
    if (is_row_short) add_link(search, box, row_arm, places & ~row_arm);
    return true;
  }
  return false;
}

static void add_links_of_unit(LinkSearch *search, int unit) {
  unsigned places = search->marks->places[search->digit][unit], halves[3];
  bool is_box = unit >= FIRST_BOX;
  if (is_box && is_on_one_line(places) && (search->length == 3 || mask_size(places) > 2)) return;
  if (mask_size(places) == 2) {
    add_link(search, unit, places & -places, places & (places - 1));
  } else if (!is_box) {
    if (!split_in_two(places, thirds, halves)) return;
    int first = mask_size(halves[1]) == 1; /* an end of one cell comes first */
    add_link(search, unit, halves[first], halves[!first]);
  } else if (!add_cross_links(search, unit, places) && search->length == 3) {
    for (int i = 0; i < 2; i++) {
      if (split_in_two(places, i == 0 ? thirds : box_columns, halves) && mask_size(halves[0]) > 1 &&
          mask_size(halves[1]) > 1)
        add_link(search, unit, halves[0], halves[1]);
    }
  }
}

/* A link in a row of them, with the end by which the row enters it. */
typedef struct {
  const Link *link;
  int entry;
} Leg;

/* The first of a column, a row and a box among some units. */
static int joining_unit(unsigned units) {
  unsigned columns = units & (unsigned)FULL_MASK << FIRST_COLUMN;
  return mask_first(columns ? columns : units);
}

static int unit_between(const StrongLink *link) {
  return joining_unit(common_units(link[0].out | link[1].in));
}

static void tell_strong_links(Words *words, const Deduction *deduction) {
  StrongLinks row;
  GET_DETAILS(&row, deduction);
  const StrongLink *first = row.links, *last = row.links + row.count - 1;
  for (const StrongLink *link = first; link <= last; link++) {
    tell(words, "In %s, %d is in %s or %s. ", unit_named(link->unit).text, row.digit + 1,
         cells_as_one(link->in).text, cells_as_one(link->out).text);
  }
  for (const StrongLink *link = first; link < last; link++) {
    tell(words, "%s in both %s and %s, which share %s", link == first ? "It cannot be" : ", nor",
         cells_as_one(link[0].out).text, cells_as_one(link[1].in).text,
         unit_named(unit_between(link)).text);
  }
  tell(words, ". So it is in %s or %s, and cannot be in %s, %s both.", cells_as_one(first->in).text,
       cells_as_one(last->out).text, cells_or(deduction->removes.of[row.digit]).text,
       which_see(deduction));
}

static void offer_links(LinkSearch *search, const Leg *legs, Cells losers) {
  StrongLinks row = {.digit = search->digit, .count = search->length};
  for (int i = 0; i < row.count; i++) {
    const Link *link = legs[i].link;
    row.links[i] =
        (StrongLink){link->unit,       link->ends[legs[i].entry],   link->ends[!legs[i].entry],
                     link->is_grouped, (int)(link - search->links), legs[i].entry};
  }
  Deduction deduction;
  BEGIN_DEDUCTION(&deduction, row.count == 2 ? "two strong links" : "three strong links",
                  tell_strong_links, &row);
  deduction.removes.of[row.digit] = losers;
  for (int i = 0; i < row.count; i++) {
    deduction.pattern.of[row.digit] |= legs[i].link->cells;
    deduction.units |= 1U << legs[i].link->unit;
  }
  search->has_find = true;
  offer(search->collector, &deduction);
}

/* A row of links holds in both directions, so only one is taken: a column comes before a row, and a
 * line before a box. Two boxes are left out. */
static void try_two_links(LinkSearch *search, Leg a, Leg b) {
  UnitKind first = unit_kind(a.link->unit), second = unit_kind(b.link->unit);
  if (first == UNIT_BOX || (first == second ? a.link > b.link : second == UNIT_COLUMN)) return;
  Cells losers = a.link->sees[a.entry] & b.link->sees[!b.entry];
  if (any_cell(losers)) offer_links(search, (Leg[]){a, b}, losers);
}

/* The first link is earlier in the list than the last. */
static void try_three_links(LinkSearch *search, Leg first, Leg middle, Leg last) {
  Cells losers = first.link->sees[first.entry] & last.link->sees[!last.entry] &
                 ~cells_of_unit[middle.link->unit];
  if (!any_cell(losers) || any_cell(first.link->cells & last.link->cells)) return;
  losers &=
      ~cells_of_unit[joining_unit(first.link->in[!first.entry] & middle.link->in[middle.entry])];
  losers &=
      ~cells_of_unit[joining_unit(middle.link->in[!middle.entry] & last.link->in[last.entry])];
  if (any_cell(losers)) offer_links(search, (Leg[]){first, middle, last}, losers);
}

/* Lists the links that can be entered from one end of a link. */
static int list_next_legs(const LinkSearch *search, const Link *link, int end, Leg *legs) {
  int count = 0;
  for (int entry = 0; entry < 2; entry++) {
    uint64_t joining = 0;
    FOR_BITS(unit, link->in[end]) joining |= search->with_end_in[entry][unit];
    for (; joining; joining &= joining - 1) {
      legs[count] = (Leg){&search->links[__builtin_ctzll(joining)], entry};
      count += !any_cell(legs[count].link->cells & link->cells);
    }
  }
  return count;
}

static void try_rows_through(LinkSearch *search, const Link *link) {
  Leg beside[2][2 * 36 + 1];
  int counts[2] = {list_next_legs(search, link, 0, beside[0]),
                   list_next_legs(search, link, 1, beside[1])};
  for (int end = 0; end < 2 && search->length == 2; end++) {
    for (int i = 0; i < counts[end]; i++) try_two_links(search, (Leg){link, !end}, beside[end][i]);
  }
  for (int i = 0; i < counts[0] && search->length == 3; i++) {
    for (int j = 0; j < counts[1]; j++) {
      bool is_forward = beside[0][i].link < beside[1][j].link;
      Leg first = is_forward ? beside[0][i] : beside[1][j],
          last = is_forward ? beside[1][j] : beside[0][i];
      try_three_links(search, (Leg){first.link, !first.entry}, (Leg){link, !is_forward}, last);
    }
  }
}

void find_strong_links(const Look *look, Variety variety, Collector *collector) {
  const int size = variety.size;
  const Marks *marks = look->marks;
  Cells *no_links = look->no_links && !look->is_thorough ? look->no_links[size - 2] : NULL;
  LinkSearch search;
  search.marks = marks;
  search.length = size;
  search.collector = collector;
  for (int digit = 0; digit < 9 && !collector->is_done; digit++) {
    /* The result for a digit depends on its places alone. */
    if (no_links && !any_cell(marks->all.of[digit] ^ no_links[digit])) continue;
    search.digit = digit;
    search.count = 0;
    memset(search.with_end_in, 0, sizeof search.with_end_in);
    unsigned turns = 0; /* the units with two places or more, boxes first */
#pragma GCC unroll 27
    for (int turn = 0; turn < UNITS; turn++)
      turns |= (unsigned)(mask_size(marks->places[digit][unit_in_turn(turn)]) > 1) << turn;
    FOR_BITS(turn, turns) add_links_of_unit(&search, unit_in_turn(turn));
    search.has_find = false;
    for (int i = 0; i < search.count; i++) try_rows_through(&search, &search.links[i]);
    if (no_links && !search.has_find) no_links[digit] = marks->all.of[digit];
  }
}
