/* Writes the clues of a file. Each kind is a list under its own key:
 *
 *   "thermometer": [{"lines": [["R1C1", "R1C2"]]}]             thermo=r1c1 r1c2
 *   "killercage": [{"cells": ["R1C1", "R1C2"], "value": "3"}]  cage=3 r1c1 r1c2
 *
 * An entry that says nothing which a clause can state, such as a cage with the value "<10", is a
 * drawing. */
#include "translator.h"

typedef struct {
  int row, column; /* from 1; a clue outside the grid has 0, or the size plus 1 */
} Spot;

/* Sets the problem unless the cell is on the grid, or within a margin around it. Then it gives
 * r1c1. */
static Spot spot_of(Translator *translator, const Json *name, int margin) {
  const Text text = text_of(name->text, strlen(name->text));
  int at = text.start, numbers[2] = {0, 0};
  bool is_cell = true;
  for (int i = 0; i < 2; i++) {
    is_cell = is_cell && text_take(&text, &at, i ? "c" : "r") && name->text[at] >= '0' &&
              name->text[at] <= '9';
    for (; is_cell && numbers[i] < 100 && name->text[at] >= '0' && name->text[at] <= '9'; at++)
      numbers[i] = 10 * numbers[i] + name->text[at] - '0';
    is_cell &= numbers[i] >= 1 - margin && numbers[i] <= translator->size + margin;
  }
  if (is_cell && at == text.end) return (Spot){numbers[0], numbers[1]};
  char shown[17];
  shorten_text(text, shown, sizeof shown);
  if (!translator->puzzle->problem[0])
    say(translator->puzzle->problem, "%s has '%s', which is no cell of a %dx%d grid",
        translator->section->key, shown, translator->size, translator->size);
  return (Spot){1, 1};
}

static int cell_of_name(Translator *translator, const Json *name) {
  const Spot spot = spot_of(translator, name, 0);
  return (spot.row - 1) * translator->size + spot.column - 1;
}

static void write_cells(Translator *translator, const Json *first) {
  for (const Json *name = first; name; name = name->next)
    write_cell(translator, cell_of_name(translator, name));
}

static int count_members(const Json *list) {
  int count = 0;
  FOR_MEMBERS(member, list) count++;
  return count;
}

/* Writes `name=` and the entry's value, if it has one. Returns false, and writes nothing, if that
 * is no number. */
static bool start_clue(Translator *translator, const char *name, const Json *entry) {
  const Json *value = member_of(entry, "value");
  const int number = whole_number_in(value);
  if (number == NOT_A_NUMBER && is_set(value)) return false;
  write_rules(translator, " %s=", name);
  if (number != NOT_A_NUMBER) write_rules(translator, "%d", number);
  return true;
}

/* Each of these writes one entry, and returns whether all of it is read. */

static bool write_lines(Translator *translator, const char *name, const Json *entry) {
  const Json *lines = member_of(entry, "lines");
  const bool takes_value = is_among(name, "whisper lockout modular ");
  bool is_read = lines->first != NULL;
  FOR_MEMBERS(line, lines) {
    const bool is_line = count_members(line) >= (strcmp(name, "doublearrow") == 0 ? 3 : 2);
    if (is_line && start_clue(translator, name, takes_value ? entry : line)) {
      write_cells(translator, line->first);
    } else {
      is_read = false;
    }
  }
  return is_read;
}

static bool write_group(Translator *translator, const char *name, const Json *entry) {
  if (!member_of(entry, "cells")->first || !start_clue(translator, name, entry)) return false;
  write_cells(translator, member_of(entry, "cells")->first);
  return true;
}

/* Its digits differ, whatever its value says. */
static bool write_cage(Translator *translator, const char *name, const Json *entry) {
  const Json *cells = member_of(entry, "cells"), *value = member_of(entry, "value");
  if (whole_number_in(value) > 0 || !cells->first) return write_group(translator, name, entry);
  write_rules(translator, " %s=", name);
  write_cells(translator, cells->first);
  return !is_set(value);
}

static bool write_little_killer(Translator *translator, const char *name, const Json *entry) {
  return whole_number_in(member_of(entry, "value")) != NOT_A_NUMBER &&
         write_group(translator, name, entry);
}

static bool write_x_or_v(Translator *translator, const char *name, const Json *entry) {
  const char *value = member_of(entry, "value")->text;
  if (!is_among(value, "X x V v ")) return false;
  write_rules(translator, " %s=%d", name, (*value | 0x20) == 'x' ? 10 : 5);
  write_cells(translator, member_of(entry, "cells")->first);
  return true;
}

static bool write_quadruple(Translator *translator, const char *name, const Json *entry) {
  const Json *values = member_of(entry, "values");
  bool is_read = values->first != NULL;
  FOR_MEMBERS(value, values) is_read &= whole_number_in(value) != NOT_A_NUMBER;
  if (!is_read) return false;
  write_rules(translator, " %s=", name);
  FOR_MEMBERS(value, values)
  write_rules(translator, value == values->first ? "%d" : " %d", whole_number_in(value));
  write_cells(translator, member_of(entry, "cells")->first);
  return true;
}

static bool write_parity(Translator *translator, const char *name, const Json *entry) {
  write_rules(translator, " %s=", name);
  write_cell(translator, cell_of_name(translator, member_of(entry, "cell")));
  return true;
}

/* A pill is read in reading order, however it was drawn. Each line starts inside it. */
static bool write_arrow(Translator *translator, const char *name, const Json *entry) {
  const Json *lines = member_of(entry, "lines");
  bool is_in_pill[MOST_CELLS] = {false}, is_read = lines->first != NULL;
  int length = 0;
  FOR_MEMBERS(cell, member_of(entry, "cells")) is_in_pill[cell_of_name(translator, cell)] = true;
  for (int cell = 0; cell < MOST_CELLS; cell++) length += is_in_pill[cell];
  FOR_MEMBERS(line, lines) {
    const bool is_arrow = length > 0 && count_members(line) >= 2;
    is_read &= is_arrow;
    if (!is_arrow) continue;
    write_rules(translator, " %s=", name);
    if (length > 1) write_rules(translator, "%d", length);
    for (int cell = 0; cell < MOST_CELLS; cell++) {
      if (is_in_pill[cell]) write_cell(translator, cell);
    }
    write_cells(translator, is_in_pill[cell_of_name(translator, line->first)] ? line->first->next
                                                                              : line->first);
  }
  return is_read;
}

static bool write_clone(Translator *translator, const char *name, const Json *entry) {
  const Json *cell = member_of(entry, "cells")->first,
             *clone = member_of(entry, "cloneCells")->first;
  for (; cell && clone; cell = cell->next, clone = clone->next) {
    write_rules(translator, " %s=", name);
    write_cell(translator, cell_of_name(translator, cell));
    write_cell(translator, cell_of_name(translator, clone));
  }
  return !cell && !clone;
}

/* A maximum is greater than each of its neighbours that is no maximum itself. */
static bool write_extreme(Translator *translator, const char *name, const Json *entry) {
  const int size = translator->size, cell = cell_of_name(translator, member_of(entry, "cell"));
  int neighbours[] = {cell - size, cell % size > 0 ? cell - 1 : -1,
                      cell % size < size - 1 ? cell + 1 : -1, cell + size};
  bool has_started = false;
  int entries = 0;
  for (const Json *other = translator->section->first; other; other = other->next) {
    if (++entries > MOST_CELLS) return false; /* each would be compared with all the others */
  }
  for (int i = 0; i < 4; i++) {
    bool is_plain = neighbours[i] >= 0 && neighbours[i] < size * size;
    FOR_MEMBERS(other, translator->section)
    is_plain &= cell_of_name(translator, member_of(other, "cell")) != neighbours[i];
    if (!is_plain) continue;
    if (!has_started) write_parity(translator, name, entry);
    has_started = true;
    write_cell(translator, neighbours[i]);
  }
  return true;
}

/* The line runs from the side where the clue stands. */
static bool write_outside(Translator *translator, const char *name, const Json *entry) {
  const int size = translator->size, number = whole_number_in(member_of(entry, "value"));
  const Spot spot = spot_of(translator, member_of(entry, "cell"), 1);
  const bool is_of_column = spot.row < 1 || spot.row > size,
             is_of_row = spot.column < 1 || spot.column > size;
  if (number == NOT_A_NUMBER || is_of_column == is_of_row) return false;
  const int first = (is_of_row ? spot.column : spot.row) == 0 ? 1 : size, last = size + 1 - first;
  write_rules(translator, " %s=%d r%dc%d-r%dc%d", name, number, is_of_row ? spot.row : first,
              is_of_row ? first : spot.column, is_of_row ? spot.row : last,
              is_of_row ? last : spot.column);
  return true;
}

/* Here the name is that of the unit in which each cell is an index. */
static bool write_indexers(Translator *translator, const char *unit, const Json *entry) {
  const int size = translator->size;
  FOR_MEMBERS(name, member_of(entry, "cells")) {
    const int own = cell_of_name(translator, name);
    int cells[MOST_CELLS], count = 0, place = 0;
    for (int cell = 0; cell < size * size; cell++) {
      const bool is_inside = *unit == 'r'   ? cell / size == own / size
                             : *unit == 'c' ? cell % size == own % size
                                            : translator->regions[cell] == translator->regions[own];
      if (is_inside) cells[count++] = cell;
      if (cell == own) place = count;
    }
    if (count != size) return false;
    write_rules(translator, " index=%d", place);
    for (int i = 0; i < count; i++) write_cell(translator, cells[i]);
  }
  return true;
}

/* clang-format off */
static const struct {
  const char *key, *name;
  bool (*write)(Translator *translator, const char *name, const Json *entry);
} sections[] = {
    {"thermometer",     "thermo",      write_lines},
    {"slowthermometer", "slowthermo",  write_lines},
    {"palindrome",      "palindrome",  write_lines},
    {"renban",          "renban",      write_lines},
    {"nabner",          "nabner",      write_lines},
    {"whispers",        "whisper",     write_lines},
    {"betweenline",     "between",     write_lines},
    {"lockout",         "lockout",     write_lines},
    {"regionsumline",   "regionsum",   write_lines},
    {"zipperline",      "zipper",      write_lines},
    {"entropicline",    "entropic",    write_lines},
    {"modularline",     "modular",     write_lines},
    {"doublearrow",     "doublearrow", write_lines},
    {"arrow",           "arrow",       write_arrow},
    {"killercage",      "cage",        write_cage},
    {"extraregion",     "cage",        write_cage},
    {"littlekillersum", "sum",         write_little_killer},
    {"difference",      "white",       write_group},
    {"ratio",           "black",       write_group},
    {"xv",              "xv",          write_x_or_v},
    {"quadruple",       "quad",        write_quadruple},
    {"odd",             "odd",         write_parity},
    {"even",            "even",        write_parity},
    {"clone",           "equal",       write_clone},
    {"maximum",         "greater",     write_extreme},
    {"minimum",         "less",        write_extreme},
    {"sandwichsum",     "sandwich",    write_outside},
    {"xsum",            "xsum",        write_outside},
    {"skyscraper",      "skyscraper",  write_outside},
    {"columnindexer",   "row",         write_indexers},
    {"rowindexer",      "column",      write_indexers},
    {"boxindexer",      "box",         write_indexers},
};
/* clang-format on */

bool write_section(Translator *translator) {
  for (size_t i = 0;
       i < sizeof sections / sizeof *sections && translator->section->type == JSON_ARRAY; i++) {
    if (strcmp(sections[i].key, translator->section->key) != 0) continue;
    FOR_MEMBERS(entry, translator->section) {
      if (translator->length <= MAX_INPUT_BYTES &&
          !sections[i].write(translator, sections[i].name, entry))
        translator->unread |= HAS_DRAWINGS;
      FOR_MEMBERS(member, entry) {
        if (!is_among(member->key, "lines cells cell value values cloneCells direction "))
          note_unknown_key(translator, member->key);
      }
    }
    return true;
  }
  return false;
}
