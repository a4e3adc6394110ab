/* The parts of fpuzzles/ that write a file's rules. Only numbers and cells that have been parsed go
 * into them, so no text of the file can add a clause. */
#ifndef SUDOKU_TRANSLATOR_H
#define SUDOKU_TRANSLATOR_H

#include "../read/read.h"
#include "fpuzzles.h"

/* What a file has beside its declared rules. */
enum { HAS_PROSE = 1, HAS_DRAWINGS = 2, HAS_COLOURS = 4 };

enum { RULES_ROOM = MAX_INPUT_BYTES + MESSAGE_SIZE, NOT_A_NUMBER = -1 };

typedef struct {
  SetPuzzle *puzzle;
  int size, length;        /* of the grid, and of the rules so far */
  int regions[MOST_CELLS]; /* of each cell, or NOT_A_NUMBER */
  const Json *section;     /* the member of the file that is being read */
  unsigned unread;
  const char *unknown_key; /* the first, or NULL */
} Translator;

#define FOR_MEMBERS(member, json)                                                                  \
  for (const Json *member = (json)->first; member; member = member->next) /* NOLINT */

/* translator.c */

/* Appends to the rules, until they are too long. */
INTERNAL __attribute__((format(printf, 2, 3))) void write_rules(Translator *translator,
                                                                const char *format, ...);
INTERNAL void write_cell(Translator *translator, int cell);

INTERNAL int
whole_number_in(const Json *json);      /* a whole one, as a number or a string; or NOT_A_NUMBER */
INTERNAL bool is_set(const Json *json); /* not null, false, white or empty */
INTERNAL bool is_among(const char *key, const char *keys); /* each of those with a space after it */
INTERNAL void note_unknown_key(Translator *translator, const char *key);

/* constraints.c: writes the clues of the current section. Returns false if it is no known kind. */
INTERNAL bool write_section(Translator *translator);

#endif
