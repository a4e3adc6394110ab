/* What the finder makes of the boards of a generated file. */
#ifndef TESTS_FATES_H
#define TESTS_FATES_H

#include "agreements.h"
#include "titled.h"

static inline Fates fates_in(const File *file, int slack) {
  Fates fates = {0};
  Finding search;
  Finder *finder = search_in(&search, text_input(file->text, file->size));
  for (Find find; finder_next(finder, &find);)
    note_find(&fates, file, find.start, find.end, find.damaged ? NULL : find.board.cells, slack);
  return fates;
}

#endif
