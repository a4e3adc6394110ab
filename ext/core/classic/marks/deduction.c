/* What a deduction does to the marks. */
#include "marks.h"

INTERNAL const Scope everywhere = {{~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U}};

void apply_deduction(Marks *marks, const Deduction *deduction) {
  Candidates erased = deduction->removes;
  if (deduction->fills != NO_CANDIDATE) {
    int cell = cell_of(deduction->fills);
    add_marks(&erased, marks, marks->digits[cell], cell_alone[cell]);
    add_marks(&erased, marks, 1U << digit_of(deduction->fills), peers_of[cell]);
  }
  erase_marks(marks, &erased);
}
