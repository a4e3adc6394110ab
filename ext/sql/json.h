/* JSON, parsed by SQLite. */
#ifndef SUDOKU_JSON_H
#define SUDOKU_JSON_H

#include "../core/fpuzzles/fpuzzles.h"
#include "loans.h"

/* Gives the value as a tree in borrowed memory. Returns SQLITE_ROW, SQLITE_DONE if the text is no
 * JSON, or an error, which is SQLITE_ERROR if the host has no JSON functions. */
INTERNAL int parse_json(Loans *loans, const Input *text, const Json **root);

#endif
