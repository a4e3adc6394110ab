/* Single chains and cycles. */
#ifndef SUDOKU_PATHS_H
#define SUDOKU_PATHS_H

#include "nodes.h"

typedef struct {
  uint64_t rank;
  const char *technique;
  int tenths; /* which is part of its rank, since inner steps are taken in that order too */
  bool is_cycle;
  Candidates removes; /* of a cycle */
  int count;
  uint16_t nodes[2 * MOST_CANDIDATES];
  uint8_t rules[2 * MOST_CANDIDATES]; /* in a cycle, the first is that of the closing link */
} Path;

typedef struct PathTaker PathTaker;
struct PathTaker {
  void (*take)(PathTaker *taker, const Path *path);
  uint64_t bar; /* it wants only paths of a lower rank */
};

INTERNAL void search_paths(Workspace *workspace, const Marks *marks, PathTaker *taker);

#endif
