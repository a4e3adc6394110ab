/* Writes several boards in each of the layouts that files have. */
#ifndef TESTS_LAYOUTS_H
#define TESTS_LAYOUTS_H

#include "forms.h"

#include <stddef.h>
#include <string.h>

/* A form with its name, and what comes before all boards, between two, and after all. */
typedef struct {
  Form form;
  const char *head, *between, *tail;
} Layout;

#define RUN(name, before, after, blank)                                                            \
  { name, before, "", "", "", "", after, "%c", blank }
#define LINES(name, cell, band, blank)                                                             \
  { name, "", cell, cell, "\n", band, "\n", "%c", blank }
#define RULED(name, before, after)                                                                 \
  { name, before, " ", " | ", "\n", "\n------+-------+------\n", after, "%c", "." }
#define ARRAY(name, before, row, after, blank)                                                     \
  { name, before, ", ", ", ", row, row, after, "%c", blank }

static const Layout layouts[] = {
    {RUN("a list", "", "\n", "."), "", "", ""},
    {RUN("a list with ids and ratings", "0a1b2c ", "  7.2\n", "0"), "Week 7\n", "", ""},
    {RUN("a list of dashes", "", "\n", "-"), "", "", ""},
    {RUN("CSV", "17,\"", "\",3\n", "."), "id,puzzle,level\n", "", ""},
    {RUN("XML", "<game data=\"", "\"/>\n", "0"), "<set>\n", "", "</set>"},
    {RUN("JSON strings", "\"", "\"", "."), "[", ", ", "]"},
    {RUN("sentences", "Try “", "” now. ", "_"), "", "", ""},
    {RUN("lines with spaces", "", "\n", " "), "", "", ""},
    {{"81 fields", "", ",", ",", ",", ",", "\n", "%c", "0"}, "", "", ""},
    {{"81 fields, some empty", "", ";", ";", ";", ";", "\n", "%c", ""}, "", "", ""},
    {{"81 fields in quotes", "17,\"", " ", " ", " ", " ", "\"\n", "%c", "."}, "", "", ""},
    {{"rows split by slashes", "", "", "", "/", "/", "\n", "%c", "."}, "", "", ""},
    {ARRAY("JSON arrays", "[[", "], [", "]]", "0"), "[", ", ", "]"},
    {ARRAY("flat arrays", "[", ", ", "]", "null"), "[", ", ", "]"},
    {ARRAY("JSON Lines", "{\"id\": 1, \"grid\": [[", "], [", "]]}\n", "0"), "", "", ""},
    {ARRAY("arrays with a row a line", "[[", "],\n [", "]]", "0"), "[", ",\n", "]\n"},
    {ARRAY("printed lists", "[", "]\n[", "]\n", "0"), "", "\n", ""},
    {{"indented JSON", "[\n  ", ",\n  ", ",\n  ", ",\n  ", ",\n  ", "\n]", "\"%c\"", "\"\""},
     "[",
     ",\n",
     "]"},
    {LINES("titled grids", "", "\n", "0"), "Grid 01\n", "Grid 02\n", ""},
    {LINES("numbered grids", " ", "\n", "."), "1\n", "2\n", ""},
    {LINES("dated grids", "", "\n", "."), "2024-01-05\n", "2024-01-06\n", ""},
    {LINES("grids under comments", "", "\n", "."), "", "# next\n", ""},
    {LINES("grids split by empty lines", "", "\n", "."), "", "\n", ""},
    {LINES("grids split by rules", "", "\n", "0"), "", "========\n", ""},
    {LINES("grids split by nine dashes", "", "\n", "."), "", "---------\n", ""},
    {LINES("grids with nothing between", "", "\n", "."), "", "", ""},
    {LINES("grids of dashes", "", "\n", "-"), "", "\n", ""},
    {LINES("grids of underscores", " ", "\n", "_"), "", "", ""},
    {LINES("grids of spaces", "", "\n", " "), "", "\n", ""},
    {LINES("bands and grids split alike", " ", "\n\n", "0"), "", "\n", ""},
    {LINES("bands split, but not grids", "", "\n\n", "."), "", "", ""},
    {LINES("grids split wider than bands", "", "\n\n", "."), "", "\n\n", ""},
    {LINES("sheets", ",", "\n", ""), "", "\n", ""},
    {LINES("sheets of zeros with spacers", ",", "\n", "0"), "", ",,,,,,,,\n", ""},
    {LINES("pasted sheets", "\t", "\n", ""), "", "Next\n", ""},
    {RULED("ruled grids", "", "\n"), "", "\n", ""},
    {RULED("ruled grids with nothing between", "", "\n"), "", "", ""},
    {RULED("fenced grids", "```\n", "\n```\n"), "", "And then:\n", ""},
    {RULED("grids in tags", "<answer>", "</answer>\n"), "", "", ""},
    {{"grids in CSV fields", "12,\"", "", "", "\n", "\n", "\",easy\n", "%c", "."}, "", "", ""},
    {{"boxed grids", "+---+---+---+\n|", "", "|", "|\n|", "|\n+---+---+---+\n|",
      "|\n+---+---+---+\n", "%c", "."},
     "",
     "",
     ""},
    {{"Markdown tables", "|A|B|\n|--|--|\n|", "|", "|", "|\n|", "|\n|", "|\n", " %c ", "   "},
     "",
     "\n",
     ""},
};

enum {
  LAYOUTS = sizeof layouts / sizeof *layouts,
  MOST_BOARDS = 12,
  FILE_SIZE = 2 * FORM_SIZE * MOST_BOARDS
};

typedef struct {
  int boards;
  uint8_t cells[MOST_BOARDS][81];
  int start[MOST_BOARDS], end[MOST_BOARDS];
  size_t size;
  char text[FILE_SIZE];
} File;

/* Writes file->cells as file->text. */
static inline void write_layout(const Layout *layout, File *file) {
  int size = 0;
  for (int i = 0; i < file->boards; i++) {
    size += sprintf(file->text + size, "%s", i ? layout->between : layout->head);
    file->start[i] = size;
    size += (int)write_form(&layout->form, file->cells[i], file->text + size);
    file->end[i] = size;
  }
  file->size = (size_t)size + (size_t)sprintf(file->text + size, "%s", layout->tail);
}

#endif
