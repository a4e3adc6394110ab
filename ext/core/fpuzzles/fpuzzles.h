/* The files and links of f-puzzles, as a board and its rules. The caller parses the JSON. */
#ifndef SUDOKU_FPUZZLES_H
#define SUDOKU_FPUZZLES_H

#include "../check/check.h"

enum { MOST_FILE_BYTES = 1 << 20 }; /* packed or unpacked */

#define SUDOKUPAD_PROBLEM                                                                          \
  "SudokuPad's own format, which holds drawings and no rules; use the puzzle's f-puzzles link"

/* unpack.c: the JSON that a value is or holds, as UTF-8 in borrowed memory. Returns false if the
 * lender fails, or with the reason why there is none. */
INTERNAL bool unpack_file(const Input *value, Lender *lender, Input *json,
                          char problem[MESSAGE_SIZE]);

/* lz_string.c: unpacks Base64 digits, each from 0 to 63, to UTF-16 in borrowed memory. */
typedef enum { UNPACKED, NOT_PACKED, UNPACKS_TOO_LONG } Unpacking;
INTERNAL Unpacking unpack_lz_string(const uint8_t *digits, int count, Lender *lender, Text *text);

typedef enum { JSON_NULL, JSON_ATOM, JSON_ARRAY, JSON_OBJECT } JsonType;

/* A JSON value. A string or a number has its text; `true` is "1", and `false` is "0". */
typedef struct Json Json;
struct Json {
  JsonType type;
  const char *key;          /* "" in an array */
  const char *text;         /* "" unless it is an atom */
  const Json *first, *next; /* of its members, and among its parent's */
};

/* A member that is missing is null. */
INTERNAL const Json *member_of(const Json *object, const char *key);

typedef struct {
  int size;
  AnyBoard board, solution;
  bool has_solution;
  char *rules;                /* in borrowed memory */
  char problem[MESSAGE_SIZE]; /* or empty */
} SetPuzzle;

/* puzzle.c: returns false if the lender fails, or with the problem of a file that does not read. */
INTERNAL bool read_fpuzzle(const Kernel *kernel, const Json *file, Lender *lender,
                           SetPuzzle *puzzle);

#endif
