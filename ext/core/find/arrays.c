/* Groups in brackets. */
#include "steps.h"

enum {
  FEWEST_CELLS = 63,
  MOST_CELLS = 99,
  /* Each character is looked at once for each bracket around it, up to this many. */
  DEEPEST = 4,
  MOST_STRANGERS = 2,
  LONGEST_COMMENT = 200, /* in bytes */
};

typedef struct {
  int depth;
  int cells, strangers; /* a stranger is a word that is not cells, such as a key */
  int cells_before[DEEPEST];
  /* Since the last comma or opening bracket: */
  bool field_is_empty, has_quote;
} Group;

/* Returns false if the word shows that the group is no board. */
static bool add_to_group(const Text *text, Span word, Group *group) {
  if (spelled_cell(text, word)) {
    group->cells++;
  } else if (word.has & ~ANY_CELL) {
    group->strangers++;
  } else if (!looks_like_rule(word) || word.length <= 9) {
    group->cells += word.length;
  }
  group->field_is_empty = false;
  /* A longer run is a find by itself, as in `["53..7....6..195...", 2]`. */
  bool long_run = word.length > 27 && word.has & (CH_DIGIT | CH_BLANK);
  return !long_run && group->cells <= MOST_CELLS && group->strangers <= MOST_STRANGERS;
}

/* Returns false if a group inside is too deep, or holds the board itself. */
static bool add_punctuation(Char c, Group *group) {
  bool ends_field = meaning(c) & (CH_COMMA | CH_CLOSE);
  if (ends_field && group->field_is_empty && group->has_quote) group->cells++; /* `""` */
  if (meaning(c) == CH_QUOTE) group->has_quote = true;
  if (ends_field || meaning(c) == CH_OPEN) {
    group->field_is_empty = meaning(c) != CH_CLOSE;
    group->has_quote = false;
  }
  if (meaning(c) == CH_OPEN) {
    if (group->depth == DEEPEST) return false;
    group->cells_before[group->depth++] = group->cells;
  } else if (meaning(c) == CH_CLOSE) {
    int inside = group->cells - group->cells_before[--group->depth];
    return group->depth == 0 || inside < FEWEST_CELLS;
  }
  return true;
}

bool cut_array(const Text *text, int at, Span *cut) {
  Group group = {0};
  int next = at;
  do {
    if (next == text->end) return false;
    Char c = char_at(text, next);
    if (meaning(c) & ANY_WORD) {
      Span word = span_of(text, next, text->end, ANY_WORD);
      if (!add_to_group(text, word, &group)) return false;
      c.next = word.end;
    } else if (meaning(c) & (CH_HASH | CH_SLASH) && starts_comment(text, next)) {
      int limit = text->end - next > LONGEST_COMMENT ? next + LONGEST_COMMENT : text->end;
      c.next = span_of(text, next, limit, ~CH_LINE_END).end;
      if (c.next >= limit) return false;
    } else if (!add_punctuation(c, &group)) {
      return false;
    }
    next = c.next;
  } while (group.depth > 0);

  if (group.cells < FEWEST_CELLS) return false;
  *cut = (Span){.start = at, .end = next};
  return true;
}
