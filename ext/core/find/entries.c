/* Puts each solution with its puzzle. */
#include "finder.h"

#include <string.h>

/* The nth find that waits, or NULL past the last. */
static const Placed *peek(EntryReader *entries, int n) {
  const Text *text = &entries->text;
  for (; entries->waiting <= n; entries->waiting++) {
    Placed *placed = &entries->finds[entries->waiting];
    if (!finder_next(&entries->finder, &placed->find)) return NULL;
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
static int count_filled(const Text *text, const Find *find) {
  if (!find->damaged) return board_clues(&find->board);
  int clues = 0, blanks = 0, at = find->start;
  for (; at < find->end && clues < CELLS; at = char_at(text, at).next) {
    if (blanks <= 1 && text_take(text, &(int){at}, "e+80")) return CELLS;
    clues += meaning(char_at(text, at)) == CH_DIGIT;
    blanks += (meaning(char_at(text, at)) & ANY_BLANK) != 0;
  }
  return blanks == 0 && 2 * clues > CELLS ? CELLS : clues;
}

/* A board can stand for the solution of an emptier one if it is full, or it alone is nearly so. */
static bool is_fuller(int filled, int fewer) {
  return filled > fewer &&
         (filled == CELLS || (filled >= NEARLY_A_BOARD && fewer < NEARLY_A_BOARD));
}

/* If finds n and n + 1 are alone on a line and one is the other's solution, right or wrong: which
 * of them. Else -1. */
static int solution_on_line(EntryReader *entries, int n) {
  if (is_joined(entries, n) || !is_joined(entries, n + 1) || is_joined(entries, n + 2)) return -1;
  int first = count_filled(&entries->text, &peek(entries, n)->find);
  int second = count_filled(&entries->text, &peek(entries, n + 1)->find);
  if (is_fuller(first, second)) return n;
  return is_fuller(second, first) ? n + 1 : -1;
}

static bool solves(EntryReader *entries, int solution, int puzzle) {
  if (!peek(entries, solution) || !peek(entries, puzzle)) return false;
  const Find *full = &peek(entries, solution)->find, *clues = &peek(entries, puzzle)->find;
  return !full->damaged && !clues->damaged &&
         board_is_solved(entries->finder.scanner.lexer.kernel, &full->board) &&
         board_clues(&clues->board) < CELLS && board_keeps_clues(&full->board, &clues->board);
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

void entries_open(EntryReader *entries, const Kernel *kernel, const Input *input, Watch *watch) {
  Text text = text_open(input);
  *entries = (EntryReader){.text = text, .last_end = -1, .counted_to = text.start, .line = 1};
  finder_open(&entries->finder, kernel, input, watch);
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
