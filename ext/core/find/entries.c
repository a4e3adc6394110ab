/* Puts each solution with its puzzle. */
#include "steps.h"

/* The index in the ring of the nth find that waits. */
static int slot(const EntryReader *entries, int n) { return (entries->first + n) % LOOKAHEAD; }

/* The nth find that waits, or NULL past the last. */
static const Find *peek(EntryReader *entries, int n) {
  while (entries->waiting <= n) {
    int at = slot(entries, entries->waiting), previous_end = entries->finder.given;
    Find *find = &entries->ring[at];
    if (!finder_next(&entries->finder, find)) return NULL;
    Span between = span_of(&entries->text, previous_end, find->start, ~CH_LINE_END);
    entries->joined[at] = entries->has_found && between.end == find->start;
    entries->has_found = true;
    entries->waiting++;
  }
  return &entries->ring[slot(entries, n)];
}

static bool is_joined(EntryReader *entries, int n) {
  return peek(entries, n) && entries->joined[slot(entries, n)];
}

/* Of `9.56E+80`: a full board has no zero, and none was lost in front. */
static bool number_had_blanks(const Text *text, Span number) {
  Span mantissa = span_of(text, number.start, number.end, ~CH_LETTER);
  int exponent = span_of(text, mantissa.end, number.end, ~CH_DIGIT).end;
  bool has_zero = false;
  for (int at = mantissa.start; at < mantissa.end; at = char_at(text, at).next)
    has_zero |= char_at(text, at).symbol == '0';
  return has_zero || !text_take(text, &exponent, "80");
}

static bool has_blanks(const Text *text, const Find *find) {
  if (!find->damaged) return board_clues(&find->board) < CELLS;
  Span number, all = span_of(text, find->start, find->end, ~0);
  if (cut_destroyed_board(text, all.start, &number)) return number_had_blanks(text, number);
  for (Span word = empty_span(all.start); next_word(text, all, &word);) {
    int spelled = spelled_cell(text, word);
    if ((spelled ? symbol_meaning[spelled] : word.has) & ANY_BLANK) return true;
  }
  return false;
}

/* Whether finds n and n + 1 are alone on a line, one with blanks and one without. */
static bool is_pair_on_line(EntryReader *entries, int n) {
  if (is_joined(entries, n) || !is_joined(entries, n + 1) || is_joined(entries, n + 2))
    return false;
  return has_blanks(&entries->text, peek(entries, n)) !=
         has_blanks(&entries->text, peek(entries, n + 1));
}

static bool solves(const Kernel *kernel, const Find *full, const Find *puzzle) {
  return full && !full->damaged && !puzzle->damaged && board_is_solved(kernel, &full->board) &&
         board_clues(&puzzle->board) < CELLS && board_keeps_clues(&full->board, &puzzle->board);
}

void entries_open(EntryReader *entries, const Kernel *kernel, const Input *input) {
  Text text = text_open(input);
  *entries = (EntryReader){
      .text = text, .after_previous = text.start, .counted_to = text.start, .line = 1};
  finder_open(&entries->finder, kernel, input);
}

bool entries_next(EntryReader *entries) {
  if (entries->board) {
    int used = entries->solution ? 2 : 1;
    entries->after_previous = peek(entries, used - 1)->end;
    entries->first = slot(entries, used);
    entries->waiting -= used;
  }
  const Find *first = peek(entries, 0), *second = peek(entries, 1);
  entries->board = first;
  entries->solution = NULL;
  if (!first) return false;

  if (is_pair_on_line(entries, 0)) {
    bool puzzle_is_first = has_blanks(&entries->text, first);
    entries->board = puzzle_is_first ? first : second;
    entries->solution = puzzle_is_first ? second : first;
  } else if (solves(entries->finder.kernel, second, first) && !is_pair_on_line(entries, 1)) {
    entries->solution = second;
  }
  const Find *following = peek(entries, entries->solution ? 2 : 1);
  entries->before_next = following ? following->start : entries->text.end;
  return true;
}
