/* The 9x9 finds of a whole value. They come about in stages, each of which pulls from the one
 * before. docs/architecture.md follows one input through them.
 *
 *   markup.c            characters to glyphs: `\n` is a line end, and `<b>5</b>` is a 5
 *   tokens.c            glyphs to tokens: cells, words, marks, and boards that are one run
 *   pieces.c            tokens to pieces: rows, and cells that are no rows
 *   gaps.c              drops the pieces that are titles, or that keep grids apart
 *   row_sets.c, piles.c pieces to windows of nine rows, or to damage
 *   windows.c           a window to a cleaned copy, which the reader judges
 *   pencil_marks.c      joins the finds that pencil marks happen to spell
 *   overlooked.c        damage in the text between the finds
 *   entries.c           finds to puzzles with their solutions */
#include "../read/read.h"
#include "finder.h"

#include <string.h>

/* Not white space, nor the escape of a colour code, nor the separators of the shell's ascii mode.
 */
static bool is_control(int byte) { return byte < '\t' || (byte > '\r' && byte < 0x1B); }

/* Binary formats have runs of control bytes near their start, such as the zeros of a small number.
 * Text has none, even in UTF-16, or else one where it is padded to a size. */
bool is_binary(const Text *text) {
  enum { BYTES_LOOKED_AT = 4096 };
  int runs = 0, length = 0;
  for (int at = text->start; at < text->end && at < BYTES_LOOKED_AT && text->encoding == UTF8;
       at++) {
    length = is_control(text->bytes[at]) ? length + 1 : 0;
    runs += length == 2;
  }
  return runs > 1;
}

static void finder_rewind(Finder *finder, const Kernel *kernel, Watch *watch) {
  finder->scanner =
      (Scanner){.lexer = {&finder->text, kernel, watch, finder->text.start, TOKEN_LINE_END}};
  finder->queued = finder->pile.pieces = finder->pieces_left = finder->waiting_count = 0;
  finder->swept = finder->text.start;
}

/* A value that reads as one board is that find. If the stages find it too, they know better where
 * it starts and ends, and whether a title or a comment is what a slip left of another board. */
void finder_open(Finder *finder, const Kernel *kernel, const Input *input, Watch *watch) {
  finder->text = text_open(input);
  Board board;
  Find find;
  bool is_missed = read_board(input, &board);
  if (!is_missed && is_binary(&finder->text)) finder->text.end = finder->text.start;
  finder_rewind(finder, kernel, watch);
  while (is_missed && next_laid_out(finder, &find))
    is_missed = find.damaged || board_distance(&find.board, &board) > 0;
  if (is_missed) {
    Text extent = read_extent(&classic_grid, &finder->text);
    finder->waiting[finder->waiting_count++] = (Find){extent.start, extent.end, false, board, NULL};
  } else {
    finder_rewind(finder, kernel, watch);
  }
}

/* Gives the first waiting find, or all those that are one board's pencil marks. */
static void take_waiting(Finder *finder, Find *find) {
  const Find *first = finder->waiting;
  int marks = may_be_marks(first) ? count_finds_of_marks(finder) : 0, used = marks ? marks : 1;
  *find = *first;
  if (marks) judge_as_written(&finder->text, first->start, first[marks - 1].end, find);
  finder->waiting_count -= used;
  if (finder->waiting_count > 0)
    memmove(finder->waiting, first + used, (size_t)finder->waiting_count * sizeof(Find));
}

bool finder_next(Finder *finder, Find *find) {
  const Find *next = waiting_find(finder, 0);
  Text gap = text_part(&finder->text, finder->swept, next ? next->start : finder->text.end);
  bool has_room = gap.end - gap.start >= NEARLY_A_BOARD;
  if (!has_room || !find_overlooked(&gap, finder->scanner.lexer.watch, find)) {
    finder->swept = gap.end;
    if (!next) return false;
    take_waiting(finder, find);
  }
  finder->swept = find->end;
  return true;
}
