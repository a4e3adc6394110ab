/* What every part of the core stands on.
 *
 * Nothing in the core knows SQLite, allocates, does I/O or keeps state between calls. */
#ifndef SUDOKU_BASE_H
#define SUDOKU_BASE_H

/* As in SQLite itself, assert() is off unless a build asks for it. The test builds do. */
#if !defined(SUDOKU_DEBUG) && !defined(NDEBUG)
#define NDEBUG
#endif

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* These mark what files share. The amalgamation defines both as `static`. */
#ifndef INTERNAL
#define INTERNAL
#define INTERNAL_DATA extern
#endif

/* Runs a statement for each bit of a mask of up to 31, from the lowest up. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the loop's variable is being declared */
#define FOR_BITS(i, mask)                                                                          \
  for (int i = 0, i##_left = (int)(mask); i##_left && (i = __builtin_ctz((unsigned)i##_left), 1);  \
       i##_left &= i##_left - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

enum { MESSAGE_SIZE = 200 }; /* of any message about a board, with its NUL */

/* Appends to a message of MESSAGE_SIZE bytes, as printf() would print. */
INTERNAL __attribute__((format(printf, 2, 3))) void say(char *message, const char *format, ...);

/* A few words for a %s. Returned whole, so that a call can stand among say()'s arguments. */
typedef struct {
  char words[40];
} Phrase;

INTERNAL __attribute__((format(printf, 1, 2))) Phrase phrase_of(const char *format, ...);
INTERNAL Phrase name_count(int count, const char *noun); /* 1 cell, or 8 cells */

#include "lender.h"
#include "random.h"

#endif
