/* Without rules, a board of another size must not vanish. So the text between two whole 9x9 finds
 * is searched for the usual other grids. Each whole board of one is a damaged find, in the place of
 * any damage that the classic finder makes of it. */
#include "finder.h"

/* Of two that overlap, the earlier in this list wins: a row of a 16x16 may read as a 4x4. */
static const struct {
  int size;
  const char *symbols;
} other_grids[OTHER_GRIDS] = {{25, NULL}, {16, NULL}, {16, ALPHABET}, {16, &ALPHABET[10]},
                              {12, NULL}, {8, NULL},  {6, NULL},      {4, NULL}};

/* The clues that repeat an earlier one in their row or their column. */
static int count_repeats(const Grid *grid, const AnyBoard *board) {
  Digits in_row[LARGEST_SIZE] = {0}, in_column[LARGEST_SIZE] = {0};
  int repeats = 0;
  for (int cell = 0; cell < grid->cells; cell++) {
    const Digits digit = grid->bit_of[board->cells[cell]] & ANY_DIGIT;
    repeats += ((in_row[cell / grid->size] | in_column[cell % grid->size]) & digit) != 0;
    in_row[cell / grid->size] |= digit;
    in_column[cell % grid->size] |= digit;
  }
  return repeats;
}

/* Many tables of small numbers, and many hashes, read as a board. These signs tell them apart:
 * several digits, among them a high one; few repeats; and where the symbols are guessed, a blank.
 * An empty grid has rows. */
static bool is_plain_board(const Probe *probe, const Text *text, const AnyBoard *board) {
  const Grid *grid = &probe->grid;
  const Contents contents = contents_of(grid, board->cells, grid->cells);
  const Span written = span_of(text, probe->next.start, probe->next.end, ~0);
  if (!contents.clues) return written.has & CH_LINE_END && written.has & CH_BLANK;
  if ((grid->has_own_symbols && !contents.blanks) ||
      3 * count_repeats(grid, board) > count_clues(board, grid->cells))
    return false;
  const int fewest =
      written.has & (ANY_RARE_BLANK | CH_LINE_END) ||
              memchr(text->bytes + written.start, '.', (size_t)(written.end - written.start))
          ? 2
          : 3;
  return __builtin_popcount(contents.clues) >= fewest &&
         (grid->size == 4 || 2 * highest_digit(contents.clues) > grid->size);
}

/* No board has fewer digits and blanks than this stretch would need. Letters count only beside
 * those. */
static int count_possible_cells(const Text *stretch, int enough) {
  int count = 0;
  for (int at = stretch->start; at < stretch->end && count < enough; at = char_at(stretch, at).next)
    count += (meaning(char_at(stretch, at)) & (ANY_CELL | ANY_DELIMITER)) != 0;
  return count;
}

static int fewest_possible_cells(int size) { return size > 9 ? size * size / 3 : size * size; }

/* Moves a probe to the next passage that has room for its board. */
static bool open_passage(Probe *probe) {
  const int fewest = fewest_possible_cells(probe->grid.size);
  for (Text passage; next_passage(&probe->rest, probe->watch, &passage);) {
    if (count_possible_cells(&passage, fewest) < fewest) continue;
    sized_open(&probe->finder, &probe->grid, &passage, probe->watch);
    return true;
  }
  return false;
}

static void advance_probe(Probe *probe, const Text *text) {
  for (AnyBoard board; probe->has_next;) {
    if (!sized_next(&probe->finder, &probe->next, &board)) {
      probe->has_next = open_passage(probe);
    } else if (!probe->next.damaged && !probe->finder.is_noise &&
               is_plain_board(probe, text, &board)) {
      break;
    }
  }
  probe->next.damaged = true;
}

static void open_probes(OtherSizes *others, const Finder *finder, int end) {
  const Text stretch = text_part(&finder->text, others->given_to, end);
  const int possible = end - stretch.start < SMALLEST_SIZE * SMALLEST_SIZE
                           ? 0
                           : count_possible_cells(&stretch, MOST_CELLS);
  others->probed_to = end;
  others->is_probing = possible >= SMALLEST_SIZE * SMALLEST_SIZE;
  for (int i = 0; i < OTHER_GRIDS && others->is_probing; i++) {
    Probe *probe = &others->probes[i];
    const int size = other_grids[i].size;
    probe->has_next = possible >= fewest_possible_cells(size);
    if (!probe->has_next) continue;
    if (probe->grid.size == 0) {
      open_grid(&probe->grid, size, other_grids[i].symbols, probe->meanings);
      probe->grid.box_rows = usual_box_rows(size);
    }
    probe->rest = stretch;
    probe->watch = finder->scanner.lexer.watch;
    probe->has_next = open_passage(probe);
    advance_probe(probe, &finder->text);
  }
}

/* For a finder that has just given damage. */
static int start_of_next_whole(const Finder *finder) {
  Finder ahead = *finder;
  for (Find find; finder_next(&ahead, &find);) {
    if (!find.damaged) return find.start;
  }
  return finder->text.end;
}

/* The probe whose board comes first, or NULL. */
static const Probe *first_probe(OtherSizes *others, const Text *text) {
  const Probe *first = NULL;
  for (Probe *probe = others->probes; others->is_probing && probe < others->probes + OTHER_GRIDS;
       probe++) {
    while (probe->has_next && probe->next.start < others->given_to) advance_probe(probe, text);
    if (probe->has_next && (!first || probe->next.end <= first->next.start)) first = probe;
  }
  return first;
}

/* Four rows of a damaged 9x9 may read as a 6x6, and seven as an 8x8. So one board of another size
 * takes the place of damage only if it is nearly all of it, and several if they are half. */
static bool is_mostly_other_boards(const OtherSizes *others, const Text *text, const Find *damage) {
  const int bytes = damage->end - damage->start;
  for (const Probe *probe = others->probes; probe < others->probes + OTHER_GRIDS; probe++) {
    if (!probe->has_next || probe->next.start >= damage->end) continue;
    int boards = 0, covered = 0;
    for (Probe ahead = *probe; ahead.has_next && ahead.next.start < damage->end;
         advance_probe(&ahead, text)) {
      boards++;
      covered += ahead.next.end - ahead.next.start;
    }
    if (covered > (boards > 1 ? bytes / 2 : bytes - bytes / 8)) return true;
  }
  return false;
}

void others_open(OtherSizes *others, const Finder *finder) {
  for (int i = 0; i < OTHER_GRIDS; i++) others->probes[i].grid.size = 0;
  others->has_classic = others->is_probing = false;
  others->given_to = finder->text.start;
  others->probed_to = -1;
}

bool others_next(OtherSizes *others, Finder *finder, Find *find, bool *is_other_size) {
  const Find *classic = &others->classic;
  while (!others->has_classic || classic->start < others->given_to) {
    others->has_classic = finder_next(finder, &others->classic);
    if (!others->has_classic) break;
  }
  const int start = others->has_classic ? classic->start : finder->text.end;
  const bool is_damage = others->has_classic && classic->damaged;
  if (start > others->probed_to)
    open_probes(others, finder, is_damage ? start_of_next_whole(finder) : start);
  const Probe *first = first_probe(others, &finder->text);
  *is_other_size = first && first->next.start < (is_damage ? classic->end : start);
  if (*is_other_size && is_damage && first->next.start >= start)
    *is_other_size = is_mostly_other_boards(others, &finder->text, classic);
  if (!*is_other_size && !others->has_classic) return false;
  *find = *is_other_size ? first->next : *classic;
  others->has_classic &= *is_other_size;
  others->given_to = find->end;
  return true;
}
