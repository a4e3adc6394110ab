/* Builds the sentence about a malformed value. */
#ifndef SUDOKU_MESSAGE_H
#define SUDOKU_MESSAGE_H

#include "reader.h"

typedef struct {
  const Text *source;
  char *bytes; /* MESSAGE_SIZE of them, and always a string */
  int size;
} Message;

/* Appends `format`, in which each of these takes an int:
 *
 *   %d  a number        %c  the character at an offset, quoted or as U+XXXX
 *   %s  "s" unless 1    %l  "line L" for an offset      %p  "line L, character C" */
INTERNAL void say(Message *message, const char *format, ...);

/* causes.c. Names a value that is something else than a board's text, or returns false. */
INTERNAL bool say_what_it_is(Message *message, const Input *input);

/* causes.c. Appends the likely cause of a fault, if there is one. */
INTERNAL void say_likely_cause(Message *message, Lines *lines, Fault fault);

#endif
