/* Skips plain prose, so that the finders of eight grids need not each read it. */
#include "finder.h"

enum {
  MARGIN = 150,        /* bytes of prose that a passage keeps at each end, for titles and labels */
  LONGEST_PROSE = 400, /* within one, as in a reply that comments on each row */
  RUN_OF_SIGNS = 7,    /* `. . . .` with its spaces */
  RUN_OF_LETTERS = 16  /* a row of a 16x16 from A to P */
};

/* No grid that is looked for has these as symbols, and nor have `null`, `None` or `nan`. */
static bool is_letter_of_prose(int symbol) {
  const int small = symbol | 0x20;
  return small >= 'q' && small <= 'z' && small != 'u' && small != 'x';
}

/* Where the next sign of a board ends, or -1 if none comes before `limit`. That is a digit, markup,
 * or a run of what may be cells. */
static int next_sign(const Text *text, int at, int limit, Watch *watch) {
  for (int signs = 0, letters = 0; at < limit && watch_allows(watch, 1);) {
    const Char c = char_at(text, at);
    at = c.next;
    letters = is_letter_of_prose(c.symbol) ? 0 : letters + (meaning(c) != CH_SPACE);
    signs = meaning(c) == CH_LETTER ? 0 : signs + (signs > 0 || meaning(c) != CH_SPACE);
    if (meaning(c) & CH_DIGIT || c.symbol == '<' || c.symbol == '&' || c.symbol == '\\' ||
        signs >= RUN_OF_SIGNS || letters >= RUN_OF_LETTERS)
      return at;
  }
  return -1;
}

bool next_passage(Text *rest, Watch *watch, Text *passage) {
  int last = next_sign(rest, rest->start, rest->end, watch);
  if (last < 0) return false;
  const int start = last - rest->start > MARGIN ? last - MARGIN : rest->start;
  for (int next = last; next >= 0;) {
    last = next;
    next = next_sign(rest, last,
                     rest->end - last > LONGEST_PROSE ? last + LONGEST_PROSE : rest->end, watch);
  }
  *passage = text_part(rest, start, rest->end - last > MARGIN ? last + MARGIN : rest->end);
  rest->start = passage->end;
  return true;
}
