/* Writes a board in each of the forms that people store. */
#ifndef TESTS_FORMS_H
#define TESTS_FORMS_H

#include <stdint.h>
#include <stdio.h>

/* What comes before the board, between cells, boxes, rows and bands, and after it; then a digit's
 * format, and the blank. */
typedef struct {
  const char *name, *before, *cell, *box, *row, *band, *after, *digit, *blank;
} Form;

static const Form forms[] = {
    {"one line", "", "", "", "", "", "", "%c", "."},
    {"zeros and CRLF", "", "", "", "", "", "\r\n", "%c", "0"},
    {"mark, quotes and comment", "\xEF\xBB\xBF\"", "", "", "", "", "\" # 4.2", "%c", "x"},
    {"middle dots", "", "", "", "", "", "", "%c", "\xC2\xB7"},
    {"slashes", "", "", "", "/", "/", "", "%c", "*"},
    {"nine lines", "", "", "", "\n", "\n", "\n", "%c", "."},
    {"titled lines of dashes", "Grid 01\r", "", "", "\r", "\r", "", "%c", "-"},
    {"grid", "", " ", " | ", "\n", "\n------+-------+------\n", "", "%c", "."},
    {"tight grid", "```\n", "", "!", "\n", "\n---+---+---\n", "\n```", "%c", "_"},
    {"box drawing", "│", " ", "│", "│\n│", "│\n├─────┼─────┼─────┤\n│", "│", "%c", "?"},
    {"CSV", "c1,c2,c3\n", ",", ",", "\r\n", "\r\n", "\r\n", "%c", "0"},
    {"CSV with empty fields", "", ",", ",", "\n", "\n", "\n", "%c", ""},
    {"quoted CSV", "sep=;\n", ";", ";", "\n", "\n", "", "\"%c\"", "\"\""},
    {"CSV of floats", "", ",", ",", "\n", "\n", "\n", "%c.0", ""},
    {"81 fields", "", ",", ",", ",", ",", "", "%c", ""},
    {"tabs", "", "\t", "\t", "\r\n", "\r\n", "\r\n", "%c", ""},
    {"Markdown", "|A|B|\n|--|--|\n|", "|", "|", "|\n|", "|\n|", "|\n", " %c ", "   "},
    {"JSON", "[[", ",", ",", "],[", "],[", "]]", "%c", "0"},
    {"flat JSON", "[", ", ", ", ", ", ", ", ", "]", "%c", "null"},
    {"JSON strings", "[[", ",", ",", "],[", "],[", "]]", "\"%c\"", "\"\""},
    {"indented JSON", "[\n ", ",\n ", ",\n ", ",\n ", ",\n ", "\n]", "\"%c\"", "\"-\""},
    {"Java", "{{", ", ", ", ", "},\n{", "},\n{", "}};", "%c", "-1"},
    {"NumPy strings", "[", " ", " ", " ", " ", "]", "'%c'", "' '"},
    {"NumPy floats", "[[", " ", " ", "]\n [", "]\n [", "]]", "%c.", "0."},
    {"NumPy savetxt", "", " ", " ", "\n", "\n", "\n", "%c.000e+00", "nan"},
    {"spaces", "", "", "", "", "", "\n", "%c", " "},
    {"nine lines of spaces", "", "", "", "\n", "\n", "\n", "%c", " "},
};

enum { FORMS = sizeof forms / sizeof *forms, FORM_SIZE = 2000 };

static inline size_t write_form(const Form *form, const uint8_t *cells, char text[FORM_SIZE]) {
  int size = 0;
  for (int i = 0; i < 81; i++) {
    const char *gaps[] = {form->cell, form->box, form->row, form->band, form->before};
    size += sprintf(text + size, "%s", gaps[!(i % 3) + !(i % 9) + !(i % 27) + !i]);
    size += sprintf(text + size, cells[i] > '0' ? form->digit : form->blank, cells[i]);
  }
  return (size_t)size + (size_t)sprintf(text + size, "%s", form->after);
}

#endif
