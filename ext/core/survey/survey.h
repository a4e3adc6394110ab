/* What a column of a table holds, judged by a sample of its values: boards of some size, maps of
 * regions, or something else. */
#ifndef SUDOKU_SURVEY_H
#define SUDOKU_SURVEY_H

#include "../read/read.h"

/* Start with zeros. */
typedef struct {
  int values;                    /* that say anything: a board with hardly a clue does not */
  int whole[LARGEST_SIZE + 1];   /* boards that read, by size */
  int damaged[LARGEST_SIZE + 1]; /* texts that nearly do */
  int ruined[LARGEST_SIZE + 1];  /* numbers that may have been boards */
  int full;                      /* whole boards with no blank */
  int maps;                      /* of regions */
} Survey;

/* `own` is the grid that the value's row is known to have, or NULL. */
INTERNAL void survey_text(Survey *survey, const Input *input, const Grid *own);

/* For a number, written out as its digits. Only those of an integer are exact. */
INTERNAL void survey_number(Survey *survey, const char *digits, bool is_exact);

/* The size of most of its boards, or 0 if it has none. Ruined numbers count only on request. */
INTERNAL int usual_size(const Survey *survey, bool counts_numbers);

/* Whether it has enough boards to be a column of them. */
INTERNAL bool has_many_boards(const Survey *survey, bool counts_numbers);
INTERNAL bool has_mostly_full_boards(const Survey *survey);

#endif
