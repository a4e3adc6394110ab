/* Puts each solution with its puzzle. */
#include "finder.h"

#include <string.h>

/* The nth find that waits, or NULL past the last. */
static const Placed *peek(EntryReader *entries, int n) {
  const Text *text = &entries->text;
  for (; entries->waiting <= n; entries->waiting++) {
    Placed *placed = &entries->finds[entries->waiting];
    if (!any_finder_next(&entries->finder, &placed->find)) return NULL;
    int start = placed->find.start, after = entries->last_end < 0 ? text->start : entries->last_end;
    placed->after_previous = after;
    placed->before_next = text->end;
    placed->is_joined =
        entries->last_end >= 0 && span_of(text, after, start, ~CH_LINE_END).end == start;
    if (entries->waiting > 0) placed[-1].before_next = start;
    entries->last_end = placed->find.end;
  }
  return &entries->finds[n];
}

static bool is_joined(EntryReader *entries, int n) {
  return peek(entries, n) && peek(entries, n)->is_joined;
}

/* Damage is full if it shows no blank and has half the digits, or is a number such as `9.56E+80`
 * that lost no zeros in front. */
static int count_filled(const EntryReader *entries, const Find *find) {
  const Grid *grid = entries->finder.quest.grid;
  if (!find->damaged)
    return grid->has_classic_cells ? board_clues(&find->board)
                                   : count_clues(find->other, grid->cells);
  Text text = entries->text;
  text.meanings = grid->meanings;
  int clues = 0, blanks = 0, at = find->start;
  for (; at < find->end && clues < grid->cells; at = char_at(&text, at).next) {
    if (blanks <= 1 && text_take(&text, &(int){at}, "e+80")) return grid->cells;
    clues += meaning(char_at(&text, at)) == CH_DIGIT;
    blanks += (meaning(char_at(&text, at)) & ANY_BLANK) != 0;
  }
  return blanks == 0 && 2 * clues > grid->cells ? grid->cells : clues;
}

/* A board can stand for the solution of an emptier one if it is full, or it alone lacks at most a
 * row. */
static bool is_fuller(const Grid *grid, int filled, int fewer) {
  const int nearly_full = grid->cells - grid->size;
  return filled > fewer &&
         (filled == grid->cells || (filled >= nearly_full && fewer < nearly_full));
}

/* If finds n and n + 1 are alone on a line and one is the other's solution, right or wrong: which
 * of them. Else -1. */
static int solution_on_line(EntryReader *entries, int n) {
  if (is_joined(entries, n) || !is_joined(entries, n + 1) || is_joined(entries, n + 2)) return -1;
  int first = count_filled(entries, &peek(entries, n)->find);
  int second = count_filled(entries, &peek(entries, n + 1)->find);
  if (is_fuller(entries->finder.quest.grid, first, second)) return n;
  return is_fuller(entries->finder.quest.grid, second, first) ? n + 1 : -1;
}

static bool solves(EntryReader *entries, int solution, int puzzle) {
  if (!peek(entries, solution) || !peek(entries, puzzle)) return false;
  const Find *full = &peek(entries, solution)->find, *clues = &peek(entries, puzzle)->find;
  const Quest *quest = &entries->finder.quest;
  const int cells = quest->grid->cells;
  if (full->damaged || clues->damaged || count_filled(entries, full) < cells ||
      count_filled(entries, clues) == cells)
    return false;
  const bool keeps = quest->grid->has_classic_cells ? board_keeps_clues(&full->board, &clues->board)
                                                    : keeps_clues(full->other, clues->other, cells);
  return keeps &&
         check_cells(quest->kernel, quest->grid, cells_of_find(quest->grid, full)) == BOARD_VALID;
}

/* Which of the first two finds is the other's solution, or -1. */
static int choose_solution(EntryReader *entries) {
  int on_line = solution_on_line(entries, 0);
  if (on_line >= 0) return on_line;
  bool is_after = solves(entries, 1, 0);
  bool is_before = solves(entries, 0, 1) && (!is_joined(entries, 0) || is_joined(entries, 1));
  if (!is_after && (!is_before || solves(entries, 2, 1))) return -1;
  return solution_on_line(entries, 1) < 0 ? is_after : -1;
}

size_t entries_size(void) { return sizeof(EntryReader); }

void entries_open(EntryReader *entries, const Quest *quest) {
  entries->text = text_open(&quest->input);
  entries->waiting = 0;
  entries->last_end = -1;
  entries->board = entries->solution = NULL;
  entries->counted_to = entries->text.start;
  entries->line = 1;
  any_finder_open(&entries->finder, quest);
}

bool entries_next(EntryReader *entries, const Find **board, const Find **solution) {
  int used = (entries->board != NULL) + (entries->solution != NULL);
  entries->waiting -= used;
  memmove(entries->finds, entries->finds + used, (size_t)entries->waiting * sizeof(Placed));
  if (!peek(entries, 0)) return false;
  int chosen = choose_solution(entries);
  peek(entries, chosen < 0 ? 1 : 2); /* so that the entry knows where the next one starts */
  entries->board = &entries->finds[chosen == 0];
  entries->solution = chosen < 0 ? NULL : &entries->finds[chosen];
  *board = &entries->board->find;
  *solution = chosen < 0 ? NULL : &entries->solution->find;
  return true;
}
