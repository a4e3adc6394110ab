/* The parts that the techniques' sentences are made of. */
#include "marks.h"

#include <stdarg.h>
#include <stdio.h>

void tell(Words *words, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  words->size += vsnprintf(words->text + words->size, (size_t)(LONGEST_STORY - words->size), format,
                           arguments);
  va_end(arguments);
  assert(words->size < LONGEST_STORY);
  if (words->size >= LONGEST_STORY) words->size = LONGEST_STORY - 1;
}

void tell_line(Words *words, int number) {
  tell(words, "%s%d. ", words->size > 0 ? words->line_break : "", number);
}

typedef struct {
  Wording wording;
  size_t size;
} Writer;

static void put_text(Writer *writer, const char *text) {
  for (; *text && writer->size < sizeof writer->wording.text - 1; text++)
    writer->wording.text[writer->size++] = *text;
  writer->wording.text[writer->size] = '\0';
}

static void start_writer(Writer *writer) {
  writer->size = 0;
  writer->wording.text[0] = '\0';
}

/* What goes before an item of a list such as `a, b and c`, or `a/b/c`. */
static void put_separator(Writer *writer, int index, int count, const char *last) {
  if (index > 0) put_text(writer, index == count - 1 || last[0] == '/' ? last : ", ");
}

/* They are kept from 0, and written from 1. */
static void put_numbers(Writer *writer, unsigned mask, const char *last) {
  int index = 0;
  FOR_BITS(number, mask) {
    put_separator(writer, index++, mask_size(mask), last);
    put_text(writer, (char[]){(char)('1' + number), '\0'});
  }
}

/* With each cell's marks, unless `marks` is NULL. */
static void put_places(Writer *writer, Cells cells, const char *last, const Marks *marks) {
  int index = 0;
  FOR_CELLS(cell, cells) {
    put_separator(writer, index++, count_cells(cells), last);
    put_text(writer,
             (char[]){'r', (char)('1' + row_of(cell)), 'c', (char)('1' + column_of(cell)), '\0'});
    if (!marks) continue;
    put_text(writer, " (");
    put_numbers(writer, marks->digits[cell], "/");
    put_text(writer, ")");
  }
}

static Wording numbers_named(const char *noun, const char *plural, unsigned mask,
                             const char *last) {
  Writer writer;
  start_writer(&writer);
  put_text(&writer, noun);
  put_text(&writer, plural);
  put_numbers(&writer, mask, last);
  return writer.wording;
}

static Wording places_named(Cells cells, const char *last, const Marks *marks) {
  Writer writer;
  start_writer(&writer);
  put_places(&writer, cells, last, marks);
  return writer.wording;
}

Wording digits_and(unsigned digits) { return numbers_named("", "", digits, " and "); }
Wording digits_or(unsigned digits) { return numbers_named("", "", digits, " or "); }

Wording units_named(unsigned units) {
  UnitKind kind = unit_kind(mask_first(units));
  const char *plural = !(units & (units - 1)) ? " " : kind == UNIT_BOX ? "es " : "s ";
  return numbers_named(unit_kind_name(kind), plural, units >> 9 * kind, " and ");
}

Wording unit_named(int unit) { return units_named(1U << unit); }
Wording cell_named(int cell) { return places_named(cell_alone[cell], "", NULL); }
Wording cells_and(Cells cells) { return places_named(cells, " and ", NULL); }
Wording cells_or(Cells cells) { return places_named(cells, " or ", NULL); }
Wording cells_as_one(Cells cells) { return places_named(cells, "/", NULL); }
Wording with_marks(const Marks *marks, Cells cells) { return places_named(cells, " and ", marks); }

/* Digits that are in the same cells go together. */
static Wording grouped_by_cells(const Candidates *set, const char *verb, const char *last_cell) {
  unsigned groups[9], done = 0;
  int count = 0;
  for (int digit = 0; digit < 9; digit++) {
    if (done >> digit & 1 || !any_cell(set->of[digit])) continue;
    groups[count] = 0;
    for (int other = digit; other < 9; other++)
      groups[count] |= (unsigned)!any_cell(set->of[digit] ^ set->of[other]) << other;
    done |= groups[count++];
  }
  Writer writer;
  start_writer(&writer);
  for (int i = 0; i < count; i++) {
    put_separator(&writer, i, count, ", and ");
    put_numbers(&writer, groups[i], " and ");
    put_text(&writer, verb);
    put_places(&writer, set->of[mask_first(groups[i])], last_cell, NULL);
  }
  return writer.wording;
}

Wording candidates_named(const Candidates *set) { return grouped_by_cells(set, " in ", " and "); }

Wording conclusion(const Deduction *deduction) {
  if (deduction->fills == NO_CANDIDATE)
    return grouped_by_cells(&deduction->removes, " cannot be in ", " or ");
  return numbers_named(cell_named(cell_of(deduction->fills)).text, " is ",
                       1U << digit_of(deduction->fills), "");
}
