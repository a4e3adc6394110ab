/* The data in the clauses `regions=`, `cages=` and `sums=`. */
#ifndef SUDOKU_LABELS_H
#define SUDOKU_LABELS_H

#include "rules.h"

/* Whether a list has a label for each of so many cells. */
INTERNAL bool has_label_for_each(const Text *list, int cells);

/* These set the rules' regions or cages, or else their fault. `sums` may be NULL. */
INTERNAL void take_regions(Rules *rules, const Text *list);
INTERNAL void take_cages(Rules *rules, const Text *list, const Text *sums);

#endif
