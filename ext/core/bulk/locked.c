/* Locked candidates: a digit's places in one unit, the base, all lie in another, the cover. So the
 * digit can go nowhere else in the cover. */
#include "techniques.h"

typedef void UseLock(Pencil *pencil, int digit, int base, int cover);

static void remove_from_cover(Pencil *pencil, int digit, int base, int cover) {
  pencil_remove(pencil, digit, cover, ~(unsigned)unit_overlap[base][cover]);
}

/* Fills the one place that a lock in a box leaves in another box on the line. */
static void fill_other_box(Pencil *pencil, int digit, int base, int cover) {
  for (int position = 0; position < 9; position += 3) {
    int box = unit_holding(UNIT_BOX, unit_cell(cover, position));
    unsigned left = pencil->places[digit][box] & ~(unsigned)unit_overlap[cover][box];
    if (box != base && is_single(left)) pencil_fill(pencil, first_cell(box, left), digit);
  }
}

static inline void find_locks(Pencil *pencil, UnitKind base_kind, UnitKind cover_kind,
                              UseLock *use) {
  int first = 9 * (int)base_kind;
  for (int digit = 0; digit < 9; digit++) {
    for (int base = first; base < first + 9; base++) {
      unsigned places = pencil->places[digit][base];
      int cover = unit_holding(cover_kind, first_cell(base, places | 0x100));
      bool is_locked = (places != 0) & ((places & ~(unsigned)unit_overlap[cover][base]) == 0);
      bool removes = (pencil->places[digit][cover] & ~(unsigned)unit_overlap[base][cover]) != 0;
      if (is_locked & removes) use(pencil, digit, base, cover);
    }
  }
}

void direct_pointing(Pencil *pencil) {
  find_locks(pencil, UNIT_BOX, UNIT_ROW, fill_other_box);
  find_locks(pencil, UNIT_BOX, UNIT_COLUMN, fill_other_box);
}

void pointing(Pencil *pencil) {
  find_locks(pencil, UNIT_BOX, UNIT_ROW, remove_from_cover);
  find_locks(pencil, UNIT_BOX, UNIT_COLUMN, remove_from_cover);
}

void claiming(Pencil *pencil) {
  find_locks(pencil, UNIT_ROW, UNIT_BOX, remove_from_cover);
  find_locks(pencil, UNIT_COLUMN, UNIT_BOX, remove_from_cover);
}
