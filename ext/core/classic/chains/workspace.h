/* The memory that the searches for chains share. */
#ifndef SUDOKU_WORKSPACE_H
#define SUDOKU_WORKSPACE_H

#include "claims.h"
#include "links.h"
#include "paths.h"

enum { MOST_CHAIN_NODES = 9 * (MOST_CANDIDATES + 1), MOST_CHAIN_PARENTS = 1 << 18 };

/* Room for the chain of a step that is explained. */
typedef struct {
  ChainNode nodes[MOST_CHAIN_NODES];
  uint16_t parents[MOST_CHAIN_PARENTS];
} ChainRoom;

/* Each part is borrowed by the first rung that needs it. */
struct Workspace {
  Lender *lender;
  int most_candidates; /* marks only get fewer, so no search has more than the first */
  bool is_thorough;    /* see Look */
  Links links;
  Path path, kept_path;
  Level *levels[DEPTHS];
  ChainRoom *chain;
};

#endif
