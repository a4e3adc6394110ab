/* A board for people to look at. */
#ifndef SUDOKU_DRAW_H
#define SUDOKU_DRAW_H

#include "../check/check.h"

enum { MOST_PRETTY_SIZE = 2 * LARGEST_SIZE * 4 * LARGEST_SIZE };

/* pretty.c: as text that reads back as the same board, without a NUL. Returns its size. */
INTERNAL int write_pretty(const Grid *grid, const AnyBoard *board, char text[MOST_PRETTY_SIZE]);

/* Takes the text of a picture, a piece at a time. */
typedef void Printer(void *host, const char *piece, int size);

/* svg.c: as one <svg> element. Its numbers are all integers, so it is the same text everywhere. */
INTERNAL void write_svg(const Kernel *kernel, const Grid *grid, const AnyBoard *board,
                        Printer *print, void *host);

#endif
