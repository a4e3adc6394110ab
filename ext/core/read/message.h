/* Builds the sentence about a malformed value. */
#ifndef SUDOKU_MESSAGE_H
#define SUDOKU_MESSAGE_H

#include "reader.h"

/* causes.c. Names a value that is something else than a board's text, or returns false. */
INTERNAL bool say_what_it_is(char *message, const Grid *grid, const Input *input, const Text *text);

/* causes.c. Appends the likely cause of a fault, if there is one. */
INTERNAL void say_likely_cause(char *message, Lines *lines, Fault fault);

#endif
