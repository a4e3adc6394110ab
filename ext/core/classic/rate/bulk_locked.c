/* Locked candidates: a digit's places in one unit, the base, all lie in another, the cover. So the
 * digit can go nowhere else in the cover. */
#include "bulk_techniques.h"

typedef void UseLock(BulkMarks *bulk, int digit, int base, int cover);

static void remove_from_cover(BulkMarks *bulk, int digit, int base, int cover) {
  bulk_strike(bulk, digit, cover, ~(unsigned)unit_overlap[base][cover]);
}

/* Fills the one place that a lock in a box leaves in another box on the line. */
static void fill_other_box(BulkMarks *bulk, int digit, int base, int cover) {
  for (int position = 0; position < 9; position += 3) {
    int box = unit_holding(UNIT_BOX, unit_cell(cover, position));
    unsigned left = bulk->places[digit][box] & ~(unsigned)unit_overlap[cover][box];
    if (box != base && is_single(left)) bulk_place(bulk, first_cell(box, left), digit);
  }
}

static inline void find_locks(BulkMarks *bulk, UnitKind base_kind, UnitKind cover_kind,
                              UseLock *use) {
  int first = 9 * (int)base_kind;
  for (int digit = 0; digit < 9; digit++) {
    for (int base = first; base < first + 9; base++) {
      unsigned places = bulk->places[digit][base];
      int cover = unit_holding(cover_kind, first_cell(base, places | 0x100));
      bool is_locked = (places != 0) & ((places & ~(unsigned)unit_overlap[cover][base]) == 0);
      bool removes = (bulk->places[digit][cover] & ~(unsigned)unit_overlap[base][cover]) != 0;
      if (is_locked & removes) use(bulk, digit, base, cover);
    }
  }
}

void direct_pointing(BulkMarks *bulk) {
  find_locks(bulk, UNIT_BOX, UNIT_ROW, fill_other_box);
  find_locks(bulk, UNIT_BOX, UNIT_COLUMN, fill_other_box);
}

void pointing(BulkMarks *bulk) {
  find_locks(bulk, UNIT_BOX, UNIT_ROW, remove_from_cover);
  find_locks(bulk, UNIT_BOX, UNIT_COLUMN, remove_from_cover);
}

void claiming(BulkMarks *bulk) {
  find_locks(bulk, UNIT_ROW, UNIT_BOX, remove_from_cover);
  find_locks(bulk, UNIT_COLUMN, UNIT_BOX, remove_from_cover);
}
