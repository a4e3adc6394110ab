/* What stands around an entry: its line number, and the text beside and above it. Nothing here is
 * worked out until it is asked for. */
#include "finder.h"

int entry_line(EntryReader *entries) {
  const Text *text = &entries->text;
  int start = entries->board->find.start;
  for (int at = entries->counted_to; (at = span_of(text, at, start, ~CH_LINE_END).end) < start;
       entries->line++) {
    text_take(text, &at, "\r");
    text_take(text, &at, "\n");
  }
  entries->counted_to = start;
  return entries->line;
}

/* What lies between two places, up to the first line end. */
static Text first_line_of(const Text *text, int from, int to) {
  return text_part(text, from, span_of(text, from, to, ~CH_LINE_END).end);
}

/* The same, after the last line end. */
static Text last_line_of(const Text *text, int from, int to) {
  int start = to;
  while (start > from && meaning_before(text, start) != CH_LINE_END) start -= code_unit(text);
  return text_part(text, start, to);
}

static bool is_trimmed(Char c) {
  return c.symbol == ':' || (meaning(c) & ANY_SEPARATOR && c.symbol != '!');
}

/* Returns whether anything is left. */
static bool trim(Text *part, bool at_start, bool at_end) {
  int start = part->end, end = part->start;
  for (int at = part->start; at < part->end; at = char_at(part, at).next) {
    if (is_trimmed(char_at(part, at))) continue;
    if (at < start) start = at;
    end = char_at(part, at).next;
  }
  if (at_start) part->start = start;
  if (at_end && end >= part->start) part->end = end;
  return start < end;
}

static Aside trimmed(Text first, Text second) {
  bool has_first = trim(&first, true, false);
  if (!trim(&second, !has_first, true)) trim(&first, false, true);
  return (Aside){{first, second}};
}

/* The solution if it comes before the board, or else the board. */
static const Placed *first_of(const EntryReader *entries) {
  const Placed *solution = entries->solution, *board = entries->board;
  return solution && solution->find.start < board->find.start ? solution : board;
}

Aside entry_prefix(const EntryReader *entries) {
  const Text *text = &entries->text;
  const Placed *first = first_of(entries), *board = entries->board;
  Text nearest = last_line_of(text, board->after_previous, board->find.start);
  if (first == board || !board->is_joined) return trimmed(nearest, (Text){0});
  return trimmed(last_line_of(text, first->after_previous, first->find.start), nearest);
}

Aside entry_suffix(const EntryReader *entries) {
  const Text *text = &entries->text;
  const Placed *board = entries->board, *solution = entries->solution;
  Text nearest = first_line_of(text, board->find.end, board->before_next);
  if (!solution || solution->find.start != nearest.end) return trimmed(nearest, (Text){0});
  return trimmed(nearest, first_line_of(text, solution->find.end, solution->before_next));
}

static bool says_something(const Text *text, Span line) {
  return line.has & ~ANY_SEPARATOR && !looks_like_rule(line) && !is_comment_or_fence(text, line) &&
         !starts_remark(text, text_skip(text, line.start, CH_SPACE | CH_TAB));
}

bool entry_next_above(const EntryReader *entries, Span *line) {
  const Placed *first = first_of(entries);
  const Text gap = text_part(&entries->text, entries->text.start, first->find.start);
  int at = line->end > first->after_previous ? line->end : first->after_previous;
  for (; at < gap.end; at = text_skip(&gap, line->end, CH_LINE_END)) {
    *line = span_of(&gap, at, gap.end, ~CH_LINE_END);
    bool is_whole_line = meaning_before(&gap, at) == CH_LINE_END && line->end < gap.end;
    if (is_whole_line && says_something(&gap, *line)) return true;
  }
  return false;
}
