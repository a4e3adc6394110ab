/* What stands around an entry: its line number, and the text beside and above it. Nothing here is
 * worked out until it is asked for. */
#include "steps.h"

#include <string.h>

/* Counts an ASCII character between two places. */
static int count_in_utf8(const Text *text, int from, int to, const char *ascii) {
  int count = 0;
  const uint8_t *at = text->bytes + from, *end = text->bytes + to;
  for (; (at = memchr(at, ascii[0], (size_t)(end - at))); at++) {
    count += !ascii[1] || (at + 1 < end && at[1] == (uint8_t)ascii[1]);
  }
  return count;
}

static int count_line_ends(const Text *text, int from, int to) {
  if (text->encoding == UTF8) {
    return count_in_utf8(text, from, to, "\n") + count_in_utf8(text, from, to, "\r") -
           count_in_utf8(text, from, to, "\r\n");
  }
  const Text before = text_part(text, from, to);
  int count = 0;
  for (int at = end_of_line(&before, from); at < to;
       at = end_of_line(&before, after_line_end(&before, at)))
    count++;
  return count;
}

int entry_line(EntryReader *entries) {
  entries->line += count_line_ends(&entries->text, entries->counted_to, entries->board->start);
  entries->counted_to = entries->board->start;
  return entries->line;
}

/* What lies between two places: up to the first line end, or after the last. */

static Text first_line_of(const Text *text, int from, int to) {
  return text_part(text, from, span_of(text, from, to, ~CH_LINE_END).end);
}

static Text last_line_of(const Text *text, int from, int to) {
  int start = to;
  while (start > from && meaning_before(text, start) != CH_LINE_END) start -= code_unit(text);
  return text_part(text, start, to);
}

static bool is_trimmed(Char c) {
  return c.symbol == ':' || (meaning(c) & ANY_SEPARATOR && c.symbol != '!');
}

/* Each returns whether anything is left. */

static bool trim_start(Text *part) {
  while (part->start < part->end && is_trimmed(char_at(part, part->start)))
    part->start = char_at(part, part->start).next;
  return part->start < part->end;
}

static bool trim_end(Text *part) {
  int end = part->start;
  for (int at = part->start; at < part->end;) {
    Char c = char_at(part, at);
    at = c.next;
    if (!is_trimmed(c)) end = at;
  }
  part->end = end;
  return part->start < part->end;
}

static Aside trimmed(Text first, Text second) {
  if (!trim_start(&first)) trim_start(&second);
  if (!trim_end(&second)) trim_end(&first);
  return (Aside){{first, second}};
}

static const Find *first_find(const EntryReader *entries) {
  const Find *solution = entries->solution;
  return solution && solution->start < entries->board->start ? solution : entries->board;
}

Aside entry_prefix(const EntryReader *entries) {
  const Text *text = &entries->text;
  const Find *first = first_find(entries), *board = entries->board;
  /* A solution that comes first is on the board's line. */
  return trimmed(last_line_of(text, entries->after_previous, first->start),
                 text_part(text, first == board ? board->start : first->end, board->start));
}

Aside entry_suffix(const EntryReader *entries) {
  const Text *text = &entries->text;
  const Find *board = entries->board;
  const Find *solution = first_find(entries) == board ? entries->solution : NULL;
  Text first = first_line_of(text, board->end, solution ? solution->start : entries->before_next);
  bool goes_on = solution && first.end == solution->start;
  return trimmed(first, goes_on ? first_line_of(text, solution->end, entries->before_next)
                                : text_part(text, first.end, first.end));
}

static bool says_something(const Text *text, Span line) {
  return line.has & ~ANY_SEPARATOR && !looks_like_rule(line) && !starts_comment(text, line.start) &&
         !is_comment_or_fence(text, line);
}

bool entry_next_above(const EntryReader *entries, Span *line) {
  const Text gap = text_part(&entries->text, entries->text.start, first_find(entries)->start);
  for (int at = line->end; at < gap.end; at = after_line_end(&gap, line->end)) {
    *line = span_of(&gap, at, gap.end, ~CH_LINE_END);
    bool is_whole_line = meaning_before(&gap, at) == CH_LINE_END && line->end < gap.end;
    if (is_whole_line && says_something(&gap, *line)) return true;
  }
  return false;
}
