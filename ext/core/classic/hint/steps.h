/* The parts of hint/ that helper.c puts together. */
#ifndef SUDOKU_HINT_STEPS_H
#define SUDOKU_HINT_STEPS_H

#include "hint.h"

/* reading.c: reads a group of digits for each cell. Returns false, with the reason, if it cannot.
 */
INTERNAL bool read_mark_groups(const Input *input, uint16_t groups[CELLS],
                               char message[MESSAGE_SIZE]);

/* techniques.c */

enum { FORCING_CHAIN = PLAYER_TECHNIQUES };

/* What the techniques look at. It borrows the work space if that is wanted, and is NULL if refused.
 */
INTERNAL Look look_at_game(Game *game, const Marks *marks, bool wants_workspace);

/* steps.c */

/* The easiest single. Returns false if there is none. */
INTERNAL bool find_single(Game *game, const Marks *marks, PlayerStep *move);

/* The rating ladder's next forcing chain. Returns false if the lender or its watch has stopped it.
 */
INTERNAL bool find_forcing_move(Game *game, const Marks *marks, PlayerStep *move);

/* Writes the steps to the next digit, with room for one for each candidate. Returns how many. */
INTERNAL int find_hint_steps(Game *game, const Marks *start, PlayerStep *moves);

#endif
