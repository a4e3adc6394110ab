/* Walks the text once, and tries each step where its kind of find could start. Runs, arrays, lines
 * and grids are sure finds. What lies between two of them is then searched for remains. */
#include "../read/read.h"
#include "steps.h"

/* Has the reader judge a stretch. Always true, so that a step can end with it. */
static bool judge_cut(const Text *text, Span cut, Find *find) {
  Text stretch = text_part(text, cut.start, cut.end);
  find->start = cut.start;
  find->end = cut.end;
  find->damaged = !read_text(&stretch, &find->board);
  return true;
}

/* The short cut for lists: 81 plain bytes that touch nothing. */
static bool take_plain_run(const Text *text, int at, Find *find) {
  if (text->encoding != UTF8 || text->end - at < CELLS) return false;
  int end = at + CELLS;
  bool has_dot_at_end = text->bytes[at] == '.' || text->bytes[end - 1] == '.';
  if (!board_from_plain(text->bytes + at, &find->board)) return false;
  if (end < text->end && is_in_token(text, end)) return false;
  /* A dot at an end of a nearly full board may be a full stop. */
  if (has_dot_at_end && board_clues(&find->board) >= CELLS - 9) return false;
  find->start = at;
  find->end = end;
  find->damaged = false;
  return true;
}

static void advance_block(Finder *finder) {
  if (!cut_grid(&finder->text, &finder->block, &finder->grid))
    finder->grid = empty_span(finder->text.end);
}

/* Opens a block if `line` can start one, or gives it if it is a board. */
static bool take_line(Finder *finder, Line line, Find *find) {
  if (line.kind == LINE_ROW || line.kind == LINE_NEAR_ROW || line.kind == LINE_BLANK_ROW) {
    finder->block = block_from(&finder->text, line);
    advance_block(finder);
  }
  return line.kind == LINE_BOARD &&
         judge_cut(&finder->text, (Span){.start = line.start, .end = line.end}, find);
}

/* Tries the steps that start with a line, or with a field after a border. */
static bool try_line_steps(Finder *finder, Find *find) {
  const Text *text = &finder->text;
  int at = finder->at;
  if (at < finder->block.end) return false;
  if (meaning_before(text, at) == CH_LINE_END) return take_line(finder, line_at(text, at), find);
  return finder->after_border && take_line(finder, field_at(text, at), find);
}

/* Tries the steps that start with a character, and moves on if they find nothing. */
static bool try_character_steps(Finder *finder, Find *find) {
  const Text before_grid = text_part(&finder->text, finder->text.start, finder->grid.start);
  const Text *text = &before_grid;
  int at = finder->at;
  Char c = char_at(text, at);
  Span cut = {.end = c.next};
  bool found = false;
  if (meaning(c) == CH_OPEN) {
    found = cut_array(text, at, &cut);
  } else if (meaning(c) & (CH_DIGIT | CH_HASH) && cut_destroyed_board(text, at, &cut)) {
    found = true;
  } else if (is_in_token(text, at)) {
    found = cut_run(finder->kernel, text, at, &cut);
  }
  finder->at = cut.end;
  finder->after_border = is_border(c);
  return found && judge_cut(text, cut, find);
}

static bool next_sure_find(Finder *finder, Find *find) {
  const Text *text = &finder->text;
  while (finder->at < text->end) {
    int at = finder->at, here = meaning(char_at(text, at));
    if (at < finder->grid.start) {
      if (here & ANY_CELL && take_plain_run(text, at, find)) return true;
      if (meaning_before(text, at) == CH_LINE_END && starts_comment(text, at)) {
        finder->at = end_of_line(text, at);
        continue;
      }
      if (here != CH_LINE_END && try_line_steps(finder, find)) return true;
    }
    if (at == finder->grid.start) {
      judge_cut(text, finder->grid, find);
      advance_block(finder);
      return true;
    }
    if (try_character_steps(finder, find)) return true;
  }
  return false;
}

bool finder_next(Finder *finder, Find *find) {
  if (!finder->has_ahead) {
    finder->has_ahead = next_sure_find(finder, &finder->ahead);
    if (finder->has_ahead) finder->at = finder->ahead.end;
    finder->after_border = false;
  }
  Span remains;
  int limit = finder->has_ahead ? finder->ahead.start : finder->text.end;
  if (cut_remains(&finder->text, finder->given, limit, &remains)) {
    judge_cut(&finder->text, remains, find);
  } else if (finder->has_ahead) {
    *find = finder->ahead;
    finder->has_ahead = false;
  } else {
    finder->given = limit;
    return false;
  }
  finder->given = find->end;
  return true;
}

static bool steps_find_board(Finder finder, const Board *board) {
  for (Find find; finder_next(&finder, &find);) {
    if (!find.damaged && board_distance(&find.board, board) == 0) return true;
  }
  return false;
}

void finder_open(Finder *finder, const Kernel *kernel, const Input *input) {
  Text text = text_open(input);
  *finder = (Finder){.kernel = kernel,
                     .text = text,
                     .at = text.start,
                     .given = text.start,
                     .grid = empty_span(text.end)};

  /* A value that reads as one board is that find. If the steps find it too, they know better where
   * it starts and ends, and whether a title or a comment is what a slip left of another board. */
  Board board;
  if (!read_board(input, &board) || steps_find_board(*finder, &board)) return;
  Text extent = read_extent(&text);
  finder->ahead = (Find){.start = extent.start, .end = extent.end, .board = board};
  finder->has_ahead = true;
  finder->text.end = finder->at = extent.end;
  finder->given = extent.start;
}

bool find_nth(const Kernel *kernel, const Input *input, int64_t n, Find *find) {
  Finder finder;
  finder_open(&finder, kernel, input);
  if (n < 0) {
    int64_t count = 0;
    for (Finder counter = finder; finder_next(&counter, find);) count++;
    if (n == -1) return count > 0;
    n += count + 1;
  }
  for (; n > 0 && finder_next(&finder, find); n--) {
    if (n == 1) return true;
  }
  return false;
}
