/* How the units cross. */
#include "units.h"

/* The positions of a row, column or box `b` that lie in a row, column or box `a`. */
#define SAME(a, b) ((a) == (b) ? 0x1FF : 0)
#define LINE_IN_LINE(a, b) (1 << (a))
#define BOX_IN_ROW(a, b) ((b) / 3 == (a) / 3 ? 0x7 << (a) % 3 * 3 : 0)
#define BOX_IN_COLUMN(a, b) ((b) % 3 == (a) / 3 ? 0x49 << (a) % 3 : 0)
#define ROW_IN_BOX(a, b) ((b) / 3 == (a) / 3 ? 0x7 << (a) % 3 * 3 : 0)
#define COLUMN_IN_BOX(a, b) ((b) / 3 == (a) % 3 ? 0x7 << (a) / 3 * 3 : 0)

#define NINE(f, a) f(a, 0), f(a, 1), f(a, 2), f(a, 3), f(a, 4), f(a, 5), f(a, 6), f(a, 7), f(a, 8)
#define ROW(a)                                                                                     \
  { NINE(SAME, a), NINE(LINE_IN_LINE, a), NINE(BOX_IN_ROW, a) }
#define COLUMN(a)                                                                                  \
  { NINE(LINE_IN_LINE, a), NINE(SAME, a), NINE(BOX_IN_COLUMN, a) }
#define BOX(a)                                                                                     \
  { NINE(ROW_IN_BOX, a), NINE(COLUMN_IN_BOX, a), NINE(SAME, a) }
#define ALL(kind) kind(0), kind(1), kind(2), kind(3), kind(4), kind(5), kind(6), kind(7), kind(8)

INTERNAL const uint16_t unit_overlap[UNITS][PADDED_UNITS] = {ALL(ROW), ALL(COLUMN), ALL(BOX)};
