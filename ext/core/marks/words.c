/* Puts a deduction into words that a player can check on the board.
 *
 * In a sentence, % and a letter stand for a part of the deduction. A number picks among its digits,
 * units or cells.
 *
 *   %d0  2 and 7          %o0  2 or 7            %u0  rows 2 and 7
 *   %c0  r1c1 and r1c2    %k0  r1c1 or r1c2      %g0  r1c1/r1c2
 *   %m0  r1c1 (2/7) and r1c2 (2/9)               %n0  the same with `or`
 *   %F   the cell that it fills                  %D   the digit that goes there
 *   %X   the cells that lose a mark              %R   all that it concludes
 *   %E   a BUG's extras                          %C   its chain */
#include "../rate/rate.h"

#define SWAP "If %c0 held only %d0, those could be swapped for a second solution"
#define GRAVE                                                                                      \
  "Without %E, every blank would have two candidates and each digit two places in a unit, which "  \
  "never leaves exactly one solution"

static const char *const sentences[] = {
    [SAY_LAST_CELL] = "The last blank in %u0 is %F, so it is %D.",
    [SAY_HIDDEN_SINGLE] = "In %u0, only %F can hold %D.",
    [SAY_NAKED_SINGLE] = "The only candidate left in %F is %D.",
    [SAY_DIRECT_LOCK] = "In %u0, %d0 fits only in %u1, so in %u2 only %F can hold it.",
    [SAY_DIRECT_SET] = "In %u0, the digits %d0 fit only in %c0, so only %F is left for %D.",
    [SAY_LOCK] = "In %u0, %d0 fits only in %u1, so it cannot be in %X.",
    [SAY_NAKED_SET] = "In %u0, %c0 can hold only %d0, so %R.",
    [SAY_HIDDEN_SET] = "In %u0, the digits %d0 fit only in %c0, so %R.",
    [SAY_TWO_LINKS] = "In %u0, %d0 is in %g0 or %g1, and in %u1 it is in %g2 or %g3. It cannot be "
                      "in both %g1 and %g2, so it is in %g0 or %g3, and cannot be in %X.",
    [SAY_THREE_LINKS] = "In %u0, %d0 is in %g0 or %g1; in %u1, in %g2 or %g3; in %u2, in %g4 or "
                        "%g5. It cannot be in both %g1 and %g2, nor in both %g3 and %g4, so it is "
                        "in %g0 or %g5, and cannot be in %X.",
    [SAY_SMALL_WING] = "Since %m0 sees %m1, %k2 must be %d0, so %R.",
    [SAY_TIED_WING] = "Between them, %m0 hold only %d1, and none but %d0 could be used twice. So "
                      "one of them is %d0, and %R.",
    [SAY_DOUBLY_TIED_WING] =
        "Between them, %m0 hold only %d1, and none could be used twice. So they use each, and %R.",
    [SAY_LOOP_1] = SWAP ", so %R.",
    [SAY_LOOP_2] = SWAP ". So %k1 is %d1, and %R.",
    [SAY_LOOP_3_NAKED] = SWAP ". So %k1 is %o1. With %m2, that uses up %d2 in %u0, so %R.",
    [SAY_LOOP_3_HIDDEN] = SWAP
    ". So only one of %c1 can be %o0. Elsewhere in %u0, the digits %d2 fit only in %c2, so %R.",
    [SAY_LOOP_4] = SWAP ". In %u0, %d2 fits only in %c1, so %R.",
    [SAY_BUG_1] = GRAVE ". So %R.",
    [SAY_BUG_2] = GRAVE ". So one of those is true, and %R.",
    [SAY_BUG_3] = GRAVE ". So one of those is true. With %m0, that uses up %d0 in %u0, so %R.",
    [SAY_BUG_4] = GRAVE ". So one of those is true. The other of %c0 must then be %d0, so %R.",
    [SAY_ALIGNED] = "Of the ways to fill %m0, drop those that repeat a digit in a unit or leave "
                    "nothing for %n1. The rest show that %R.",
    [SAY_CHAIN] = "%C So %R.",
    [SAY_CYCLE] = "%C So either all of that holds or all the opposite, and both ways %R.",
    [SAY_CONTRADICTION] = "%C That is a contradiction, so %R.",
    [SAY_DOUBLE] = "%C Either way, %R.",
    [SAY_CELL] = "%C Those are all the candidates of %c0, so %R.",
    [SAY_UNIT] = "%C Those are all the places for %d0 in %u0, so %R.",
};

/* A longer chain gives only its assumptions and where they lead, but for branches of one link. */
enum { LONGEST_SPELLED_CHAIN = 16 };

typedef struct {
  const Explainer *explainer;
  char *text;
  size_t size;
} Writer;

static void put_text(Writer *writer, const char *text) {
  for (; *text && writer->size < SENTENCE_SIZE - 1; text++) writer->text[writer->size++] = *text;
}

/* From 0, as the numbers are kept. */
static void put_number(Writer *writer, int number) {
  put_text(writer, (char[]){(char)('1' + number), '\0'});
}

static void put_place(Writer *writer, int cell) {
  put_text(writer,
           (char[]){'r', (char)('1' + row_of(cell)), 'c', (char)('1' + column_of(cell)), '\0'});
}

/* What goes before an item of a list such as `a, b and c`, or `a/b/c`. */
static void put_separator(Writer *writer, int index, int count, const char *last) {
  if (index > 0) put_text(writer, index == count - 1 || last[0] == '/' ? last : ", ");
}

static void put_numbers(Writer *writer, unsigned mask, const char *last) {
  int index = 0;
  FOR_BITS(number, mask) {
    put_separator(writer, index++, mask_size(mask), last);
    put_number(writer, number);
  }
}

static void put_places(Writer *writer, Cells cells, const char *last, bool with_marks) {
  int index = 0;
  FOR_CELLS(cell, cells) {
    put_separator(writer, index++, count_cells(cells), last);
    put_place(writer, cell);
    if (!with_marks) continue;
    put_text(writer, " (");
    put_numbers(writer, writer->explainer->marks.digits[cell], "/");
    put_text(writer, ")");
  }
}

/* They are of one kind. */
static void put_units(Writer *writer, unsigned units) {
  UnitKind kind = unit_kind(mask_first(units));
  put_text(writer, unit_kind_name(kind));
  put_text(writer, units & (units - 1) ? "s " : " ");
  put_numbers(writer, units >> 9 * kind, " and ");
}

/* `5 and 7 cannot be in r1c1, and 2 cannot be in r1c2 or r1c3`, or `5 in r1c1 and 2 in r1c2`. */
static void put_candidates(Writer *writer, const Candidates *set, const char *verb,
                           const char *last_cell) {
  unsigned groups[9], done = 0;
  int count = 0;
  for (int digit = 0; digit < 9; digit++) {
    if (done >> digit & 1 || !any_cell(set->of[digit])) continue;
    groups[count] = 0;
    for (int other = digit; other < 9; other++)
      groups[count] |= (unsigned)!any_cell(set->of[digit] ^ set->of[other]) << other;
    done |= groups[count++];
  }
  for (int i = 0; i < count; i++) {
    put_separator(writer, i, count, ", and ");
    put_numbers(writer, groups[i], " and ");
    put_text(writer, verb);
    put_places(writer, set->of[mask_first(groups[i])], last_cell, false);
  }
}

static void put_node(Writer *writer, int candidate, bool is_on) {
  put_place(writer, cell_of(candidate));
  put_text(writer, is_on ? " is " : " is not ");
  put_number(writer, digit_of(candidate));
}

/* One sentence for an assumption at `first`, and the nodes from there to `end`. */
static void put_branch(Writer *writer, Chain chain, int first, int end) {
  Wording wording = writer->explainer->deduction.wording;
  const ChainNode *last = &chain.nodes[end - 1];
  put_text(writer, first == 0 ? "If " : " If ");
  put_node(writer, chain.nodes[first].candidate, chain.nodes[first].is_on);
  if (chain.count <= LONGEST_SPELLED_CHAIN || end - first <= 2) {
    for (int i = first + 1; i < end; i++) {
      put_text(writer, i == first + 1                         ? ", then "
                       : i == end - 1 && wording != SAY_CYCLE ? ", and "
                                                              : ", ");
      put_node(writer, chain.nodes[i].candidate, chain.nodes[i].is_on);
      if (!chain.nodes[i].is_inner) continue;
      put_text(writer, " (");
      put_text(writer, chain.nodes[i].rule);
      put_text(writer, ")");
    }
    if (end == first + 1) put_text(writer, ", that holds at once");
  } else if (wording == SAY_CYCLE) {
    put_text(writer, ", a chain leads round to where it began");
  } else {
    put_text(writer, ", a chain shows that ");
    put_node(writer, last->candidate, last->is_on || wording == SAY_CONTRADICTION);
    if (wording == SAY_CONTRADICTION) put_text(writer, ", and that it is not");
  }
  if (wording == SAY_CYCLE && chain.count <= LONGEST_SPELLED_CHAIN)
    put_text(writer, ", and so back to the start");
  put_text(writer, ".");
}

static void put_chain(Writer *writer) {
  Chain chain = explain_chain(writer->explainer);
  for (int first = 0, end = 1; end <= chain.count; end++) {
    if (end < chain.count && chain.nodes[end].parents > 0) continue;
    put_branch(writer, chain, first, end);
    first = end;
  }
}

static void put_conclusion(Writer *writer, const Deduction *deduction) {
  if (deduction->fills != NO_CANDIDATE) {
    put_node(writer, deduction->fills, true);
  } else {
    put_candidates(writer, &deduction->removes, " cannot be in ", " or ");
  }
}

static void put_part(Writer *writer, char letter, int index) {
  const Deduction *deduction = &writer->explainer->deduction;
  switch (letter) { /* clang-format off */
  case 'd': put_numbers(writer, deduction->digits[index], " and "); break;
  case 'o': put_numbers(writer, deduction->digits[index], " or "); break;
  case 'u': put_units(writer, deduction->units[index]); break;
  case 'c': put_places(writer, deduction->cells[index], " and ", false); break;
  case 'k': put_places(writer, deduction->cells[index], " or ", false); break;
  case 'g': put_places(writer, deduction->cells[index], "/", false); break;
  case 'm': put_places(writer, deduction->cells[index], " and ", true); break;
  case 'n': put_places(writer, deduction->cells[index], " or ", true); break;
  case 'F': put_place(writer, cell_of(deduction->fills)); break;
  case 'D': put_number(writer, digit_of(deduction->fills)); break;
  case 'X': put_places(writer, cells_with_any(&deduction->removes), " or ", false); break;
  case 'E': put_candidates(writer, &deduction->extras, " in ", " and "); break;
  case 'C': put_chain(writer); break;
  default: put_conclusion(writer, deduction);
  } /* clang-format on */
}

void explain_in_words(const Explainer *explainer, char sentence[SENTENCE_SIZE]) {
  Writer writer = {explainer, sentence, 0};
  for (const char *at = sentences[explainer->deduction.wording]; *at; at++) {
    if (*at != '%') {
      put_text(&writer, (char[]){*at, '\0'});
      continue;
    }
    char letter = *++at;
    put_part(&writer, letter, letter >= 'a' ? *++at - '0' : 0);
  }
  sentence[writer.size] = '\0';
}
