/* Builds the sentence about a malformed value. */
#ifndef SUDOKU_MESSAGE_H
#define SUDOKU_MESSAGE_H

#include "reader.h"

/* Appends to a message of MESSAGE_SIZE bytes, as printf() would print. */
INTERNAL __attribute__((format(printf, 2, 3))) void say(char *message, const char *format, ...);

/* A few words for a %s. Returned whole, so that a call can stand among say()'s arguments. */
typedef struct {
  char words[40];
} Phrase;

INTERNAL Phrase name_character(const Text *text, int at); /* 'o', or U+200B */
INTERNAL Phrase name_line(const Text *text, int at);      /* line 4 */
INTERNAL Phrase name_place(const Text *text, int at);     /* line 4, character 12 */
INTERNAL Phrase name_count(int count, const char *noun);  /* 1 cell, or 8 cells */

/* causes.c. Names a value that is something else than a board's text, or returns false. */
INTERNAL bool say_what_it_is(char *message, const Input *input, const Text *text);

/* causes.c. Appends the likely cause of a fault, if there is one. */
INTERNAL void say_likely_cause(char *message, Lines *lines, Fault fault);

#endif
