/* The grid of a call without rules. It is what empty rules give, written out so that such a call
 * builds nothing. */
#include "grid.h"

/* clang-format off */
#define EACH_OF_9(f, a) f(a, 0), f(a, 1), f(a, 2), f(a, 3), f(a, 4), f(a, 5), f(a, 6), f(a, 7), f(a, 8)
#define EACH_UNIT(f) f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7), f(8)

#define CELL_IN_ROW(row, i) (9 * (row) + (i))
#define CELL_IN_COLUMN(column, i) (9 * (i) + (column))
#define CELL_IN_BOX(box, i) ((box) / 3 * 27 + (box) % 3 * 3 + (i) / 3 * 9 + (i) % 3)
#define ROW_UNIT(i) {UNIT_ROW, (i) + 1, NULL, {EACH_OF_9(CELL_IN_ROW, i)}}
#define COLUMN_UNIT(i) {UNIT_COLUMN, (i) + 1, NULL, {EACH_OF_9(CELL_IN_COLUMN, i)}}
#define BOX_UNIT(i) {UNIT_BOX, (i) + 1, NULL, {EACH_OF_9(CELL_IN_BOX, i)}}

static const Unit classic_units[] = {EACH_UNIT(ROW_UNIT), EACH_UNIT(COLUMN_UNIT), EACH_UNIT(BOX_UNIT)};

#define HOMES_OF_CELL(r, c) {3, {r, 9 + (c), 18 + (r) / 3 * 3 + (c) / 3}, {c, r, (r) % 3 * 3 + (c) % 3}}
#define HOMES_OF_ROW(r) EACH_OF_9(HOMES_OF_CELL, r)

static const Homes classic_homes[] = {EACH_UNIT(HOMES_OF_ROW)};

#define EACH_OF_4(f, a) f(a), f((a) + 1), f((a) + 2), f((a) + 3)
#define EACH_OF_16(f, a) EACH_OF_4(f, a), EACH_OF_4(f, (a) + 4), EACH_OF_4(f, (a) + 8), EACH_OF_4(f, (a) + 12)
#define EACH_OF_64(f, a) EACH_OF_16(f, a), EACH_OF_16(f, (a) + 16), EACH_OF_16(f, (a) + 32), EACH_OF_16(f, (a) + 48)
#define EACH_BYTE(f) EACH_OF_64(f, 0), EACH_OF_64(f, 64), EACH_OF_64(f, 128), EACH_OF_64(f, 192)

#define DIGIT_OF(byte) ((byte) >= '1' && (byte) <= '9' ? (byte) & 15 : 0)
#define BIT_OF(byte) ((byte) == '.' ? IS_DOT : (byte) == '0' ? IS_ZERO : DIGIT_OF(byte) ? 1U << DIGIT_OF(byte) >> 1 : IS_OTHER)

INTERNAL const Grid classic_grid = {
    .size = 9, .cells = CELLS, .box_rows = 3, .box_columns = 3,
    .symbols = ".123456789", .has_classic_cells = true,
    .bit_of = {EACH_BYTE(BIT_OF)}, .digit_of = {EACH_BYTE(DIGIT_OF)}, .meanings = symbol_meaning,
    .unit_count = 27, .units = classic_units, .homes = classic_homes,
    .fast_path = FAST_PATH_9X9, .is_classic = true, .work = USUAL_WORK};
/* clang-format on */
