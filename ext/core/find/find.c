/* The finds of a whole value. They come about in stages, each of which pulls from the one before:
 *
 *   markup.c            characters to glyphs: `\n` is a line end, and `<b>5</b>` is a 5
 *   tokens.c, words.c   glyphs to tokens: cells, words, marks, and boards that are one run
 *   pieces.c            tokens to pieces: rows, and cells that are no rows
 *   grids.c, piles.c    pieces to windows of nine rows, or to damage
 *   windows.c           a window to a cleaned copy, which the reader judges
 *   entries.c           finds to puzzles with their solutions */
#include "../read/read.h"
#include "finder.h"

/* A value that reads as one board is that find. If the stages find it too, they know better where
 * it starts and ends, and whether a title or a comment is what a slip left of another board. */
void finder_open(Finder *finder, const Kernel *kernel, const Input *input, Watch *watch) {
  finder->text = text_open(input);
  const Scanner start = {
      .lexer = {&finder->text, kernel, watch, finder->text.start, TOKEN_LINE_END}};
  Board board;
  Find find;
  bool is_missed = read_board(input, &board);
  finder->scanner = start;
  finder->queued = finder->pile.pieces = finder->pieces_left = 0;
  while (is_missed && finder_next(finder, &find))
    is_missed = find.damaged || board_distance(&find.board, &board) > 0;
  finder->queued = finder->pile.pieces = finder->pieces_left = 0;
  if (!is_missed) finder->scanner = start;
  if (!is_missed) return;
  Text extent = read_extent(&finder->text);
  Find whole = {extent.start, extent.end, false, board};
  finder->queue[finder->queued++] = (Piece){PIECE_FIND, .find = whole};
}

bool find_nth(const Kernel *kernel, const Input *input, Watch *watch, int64_t n, Find *find) {
  Finder finder;
  if (n < 0) {
    int64_t count = 0;
    finder_open(&finder, kernel, input, watch);
    for (Find next; finder_next(&finder, &next); count++) *find = next;
    if (n == -1) return count > 0;
    n += count + 1;
  }
  finder_open(&finder, kernel, input, watch);
  for (; n > 0 && finder_next(&finder, find); n--) {
    if (n == 1) return true;
  }
  return false;
}
