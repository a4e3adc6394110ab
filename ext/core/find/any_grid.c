/* Chooses the stages for a quest's grid, and counts finds. */
#include "finder.h"

/* A value that reads as one board is that find. If the stages find it too, they know better where
 * it starts and ends. */
static void open_sized(AnyFinder *finder) {
  const Quest *quest = &finder->quest;
  const Grid *grid = quest->grid;
  Text text = text_open(&quest->input);
  AnyBoard *whole = &finder->waiting_board, *board = &finder->boards[0];
  bool is_missed = read_with_symbols(grid, &quest->input, whole);
  if (!is_missed && is_binary(&text)) text.end = text.start;
  sized_open(&finder->sized, grid, &text, quest->watch);
  for (Find find; is_missed && sized_next(&finder->sized, &find, board);)
    is_missed =
        find.damaged || finder->sized.is_noise || count_differences(whole, board, grid->cells) > 0;
  finder->has_waiting = is_missed;
  finder->swept = text.start;
  if (is_missed) {
    const Text extent = read_extent(grid, &text);
    finder->waiting = (Find){extent.start, extent.end, .damaged = false};
    finder->swept = extent.start;
    finder->sized.is_noise = false;
  } else {
    sized_open(&finder->sized, grid, &text, quest->watch);
  }
}

/* Returns false after the last. The text before each find is searched for loose cells first. */
static bool next_on_other_grid(AnyFinder *finder, Find *find, AnyBoard *board) {
  const Grid *grid = finder->quest.grid;
  const Text *text = &finder->sized.strips.reader.text;
  do {
    if (!finder->has_waiting)
      finder->has_waiting = sized_next(&finder->sized, &finder->waiting, &finder->waiting_board);
    const Text gap =
        text_part(text, finder->swept, finder->has_waiting ? finder->waiting.start : text->end);
    if (gap.end - gap.start >= grid->cells - grid->size &&
        find_loose_cells(grid, &gap, finder->quest.watch, find, board)) {
      finder->swept = find->end;
      return true;
    }
    finder->swept = finder->has_waiting ? finder->waiting.end : text->end;
    if (!finder->has_waiting) return false;
    finder->has_waiting = false;
  } while (finder->sized.is_noise);
  *find = (Find){finder->waiting.start, finder->waiting.end, .damaged = finder->waiting.damaged};
  if (!find->damaged) memcpy(board->cells, finder->waiting_board.cells, (size_t)grid->cells);
  return true;
}

void any_finder_open(AnyFinder *finder, const Quest *quest) {
  finder->quest = *quest;
  finder->next_board = 0;
  finder->is_other_size = false;
  if (quest->grid->has_classic_cells) {
    finder_open(&finder->classic, quest->kernel, &quest->input, quest->watch);
    others_open(&finder->others, &finder->classic);
  } else {
    open_sized(finder);
  }
}

bool any_finder_next(AnyFinder *finder, Find *find) {
  const Grid *grid = finder->quest.grid;
  if (finder->quest.minds_other_sizes)
    return others_next(&finder->others, &finder->classic, find, &finder->is_other_size);
  if (grid->has_classic_cells) return finder_next(&finder->classic, find);
  AnyBoard *board = &finder->boards[finder->next_board];
  if (!next_on_other_grid(finder, find, board)) return false;
  find->other = board;
  finder->next_board = (finder->next_board + 1) % (int)(sizeof finder->boards / sizeof *board);
  return true;
}

typedef struct {
  int64_t own, other_sizes;
  bool has_damage;
} FindCounts;

/* Goes up to the nth find of one kind, or to the last if there is no nth, and gives that. */
static FindCounts count_finds(const Quest *quest, bool of_other_sizes, int64_t n, Find *find,
                              AnyBoard *board) {
  AnyFinder finder;
  FindCounts counts = {0, 0, false};
  any_finder_open(&finder, quest);
  for (Find next; any_finder_next(&finder, &next);) {
    const int64_t count = ++*(finder.is_other_size ? &counts.other_sizes : &counts.own);
    counts.has_damage |= next.damaged;
    if (finder.is_other_size != of_other_sizes) continue;
    *find = next;
    if (!next.damaged)
      memcpy(board->cells, cells_of_find(quest->grid, &next), (size_t)quest->grid->cells);
    if (count == n) break;
  }
  return counts;
}

bool find_nth(const Quest *quest, int64_t n, Find *find, AnyBoard *board) {
  /* Other sizes can only take the place of damage, or of no find at all. So most texts need no
   * probes. */
  Quest own = *quest;
  own.minds_other_sizes = false;
  FindCounts counts = count_finds(&own, false, n, find, board);
  if (quest->minds_other_sizes && (counts.has_damage || counts.own == 0)) {
    own.minds_other_sizes = true;
    counts = count_finds(&own, false, n, find, board);
  }
  const bool takes_others = counts.own == 0;
  const int64_t count = takes_others ? counts.other_sizes : counts.own,
                place = n > 0 ? n : count + n + 1;
  if (place < 1 || place > count) return false;
  if (takes_others || place < count) count_finds(&own, takes_others, place, find, board);
  return true;
}
