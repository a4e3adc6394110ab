/* One board for all disguises of a puzzle. */
#ifndef SUDOKU_CANONICAL_H
#define SUDOKU_CANONICAL_H

#include "../board.h"

/* Of all boards that a valid one becomes by renaming digits, transposing, and reordering bands,
 * stacks, and the lines within them: the smallest as text. */
INTERNAL void canonical_form(const Board *board, Board *smallest);

/* One of those, each as likely as any other. Conflicts do not matter. */
INTERNAL void shuffle_board(const Board *board, uint64_t seed, Board *disguise);

#endif
