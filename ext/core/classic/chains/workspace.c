/* Borrows the work space, and each level when it is first opened. */
#include "workspace.h"

Workspace *workspace_open(Lender *lender, int most_candidates, bool is_thorough) {
  Workspace *workspace = borrow(lender, sizeof *workspace);
  if (!workspace) return NULL;
  workspace->lender = lender;
  workspace->most_candidates = most_candidates;
  workspace->is_thorough = is_thorough;
  workspace->links.built_for = (Candidates){{{0, 0}}};
  for (int depth = 0; depth < DEPTHS; depth++) workspace->levels[depth] = NULL;
  workspace->chain = NULL;
  return workspace;
}

Level *open_level(Workspace *workspace, int depth, Forcing forcing, const Marks *marks) {
  assert(depth < DEPTHS && (depth < DEPTHS - 1 || !forcing_rules[forcing].uses_patterns));
  Level *level = workspace->levels[depth];
  if (!level) {
    level =
        borrow(workspace->lender, sizeof *level + (size_t)workspace->most_candidates * sizeof(Run));
    if (!level) return NULL;
    workspace->levels[depth] = level;
    level->workspace = workspace;
    level->depth = depth;
    level->reason_room = level->parent_room = 0;
    level->reasons = NULL;
    level->parents = NULL;
    level->inner = NULL;
  }
  level->forcing = forcing;
  level->marks = marks;
  level->order = level->reason_count = level->parent_count = 0;
  level->off_run.state = RUN_NOT_MADE;
  int slot = 0;
  for (int digit = 0; digit < 9; digit++) {
    FOR_CELLS(cell, marks->all.of[digit]) {
      level->runs[slot].state = RUN_NOT_MADE;
      level->slot[candidate_of(cell, digit)] = (uint16_t)slot++;
    }
  }
  assert(slot <= workspace->most_candidates);
  if (forcing == MULTIPLE) links_open(&workspace->links, marks);
  return level;
}
